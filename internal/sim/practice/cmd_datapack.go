package practice

import (
	"maps"
	"slices"
	"strings"
)

func (p *parser) reload() action {
	return func(src *source) (int, error) {
		src.announcef("Reloading!")
		src.reload()
		return 0, nil
	}
}

func (src *source) reload() {
	if err := src.server.loadPacks(); err != nil {
		src.server.logf("WARN", "Failed to execute reload\n%v", err)
		src.server.reply(src.sender, "Reload failed; keeping old data")
	}
}

func (p *parser) datapack() action {
	s, verb := p.s, p.choice("list enable disable", "create")
	if verb == "list" {
		which := "enabled available"
		if p.More() {
			which = p.choice(which, "")
		}
		return func(src *source) (int, error) { return s.listPacks(src, which), nil }
	}
	p.space()
	name := p.Phrase()
	p.end()
	return func(src *source) (int, error) {
		switch enabled := slices.Contains(s.packs.enabled, name); {
		case s.discover()[name] == nil:
			return 0, failf("Unknown data pack '%s'", name)
		case verb == "enable" && enabled:
			return 0, failf("Pack '%s' is already enabled!", name)
		case verb == "enable":
			s.Disabled = slices.DeleteFunc(s.Disabled, func(other string) bool { return other == name })
			src.announcef("Enabling data pack [%s (world)]", name)
		case !enabled:
			return 0, failf("Pack '%s' is not enabled!", name)
		default:
			s.Disabled = append(s.Disabled, name)
			src.announcef("Disabling data pack [%s (world)]", name)
		}
		src.reload()
		return len(s.packs.enabled) + 1, nil
	}
}

func (s *Server) listPacks(src *source, which string) (count int) {
	lists := map[string][]string{"enabled": {"[vanilla (built-in)]"}}
	for _, name := range s.packs.enabled {
		lists["enabled"] = append(lists["enabled"], "["+name+" (world)]")
	}
	for _, name := range slices.Sorted(maps.Keys(s.discover())) {
		if !slices.Contains(s.packs.enabled, name) {
			lists["available"] = append(lists["available"], "["+name+" (world)]")
		}
	}
	for state := range strings.FieldsSeq(which) {
		if names := lists[state]; names == nil {
			src.answerf("There are no more data packs available")
		} else {
			src.answerf("There are %d data pack(s) %s: %s", len(names), state, strings.Join(names, ", "))
		}
		count += len(lists[state])
	}
	return count
}
