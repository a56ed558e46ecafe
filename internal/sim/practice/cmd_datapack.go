package practice

import (
	"slices"
	"strings"
)

func (p *parser) reload() action {
	return func(src *source) (int, error) {
		src.announcef("Reloading!")
		src.reload(src.server.withNewPacks())
		return 0, nil
	}
}

// reload also saves the players, though not their scores.
func (src *source) reload(names []string) {
	s := src.server
	s.stats.Reloads++
	if err := s.loadPacks(names); err != nil {
		s.logf("WARN", "Failed to execute reload\n%v", err)
		s.reply(src.sender, "Reload failed; keeping old data")
		return
	}
	s.savePlayers()
}

func (p *parser) packName() string {
	p.space()
	return p.Phrase()
}

func (s *Server) packLabel(name string) phrase {
	return bracketed(name, " (", []string{"world", "built-in"}[bit(s.available[name].builtIn)], ")")
}

// checkPack goes by the latest scan. Only `reload` and `datapack list` make another.
func (s *Server) checkPack(name string, wantEnabled bool) error {
	switch enabled := slices.Contains(s.Enabled, name); {
	case s.available[name] == nil:
		return failf("Unknown data pack '%s'", name)
	case enabled && !wantEnabled:
		return failf("Pack '%s' is already enabled!", name)
	case !enabled && wantEnabled:
		return failf("Pack '%s' is not enabled!", name)
	}
	return nil
}

func (p *parser) datapack() action {
	switch p.choice("list enable disable", "create") {
	case "list":
		return p.listPacks()
	case "enable":
		return p.enablePack()
	}
	s, name := p.s, p.packName()
	return func(src *source) (int, error) {
		if err := s.checkPack(name, true); err != nil {
			return 0, err
		}
		if s.available[name].builtIn {
			return 0, s.notModelled("disabling a built-in pack")
		}
		names := slices.DeleteFunc(slices.Clone(s.Enabled), func(other string) bool { return other == name })
		src.announcef("Disabling data pack %s", s.packLabel(name))
		src.reload(names)
		return len(names), nil
	}
}

func (p *parser) enablePack() action {
	s, name, place, other := p.s, p.packName(), "last", ""
	if p.More() {
		place = p.choice("first last before after", "")
	}
	beside := place == "before" || place == "after"
	if beside {
		other = p.packName()
	}
	return func(src *source) (int, error) {
		err, at := s.checkPack(name, false), len(s.Enabled)*bit(place == "last")
		if err == nil && beside {
			err, at = s.checkPack(other, true), slices.Index(s.Enabled, other)+bit(place == "after")
		}
		if err != nil {
			return 0, err
		}
		names := slices.Insert(slices.Clone(s.Enabled), at, name)
		src.announcef("Enabling data pack %s", s.packLabel(name))
		src.reload(names)
		return len(names), nil
	}
}

func (p *parser) listPacks() action {
	s, which := p.s, "enabled available"
	if p.More() {
		which = p.choice(which, "")
	}
	return func(src *source) (count int, err error) {
		s.scan()
		for state := range strings.FieldsSeq(which) {
			names := s.Enabled
			if state == "available" {
				names = s.notEnabled()
			}
			if count += len(names); len(names) == 0 {
				src.answerf("There are no more data packs available")
			} else {
				src.answerf("There are %d data pack(s) "+state+": %s", len(names), listed(names, s.packLabel))
			}
		}
		return count, nil
	}
}
