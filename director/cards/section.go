package cards

import (
	"regexp"
	"slices"

	"chessuhc/internal/files/yamlfile"
)

// section is the entries of one kind from all the files, those of one id merged.
type section struct {
	ids  []string
	byID map[string]yamlfile.Value
}

// maxEntries bounds a section, and with it the menus and the work of compiling.
const maxEntries = 500

// gather adds the entries of one file to s.
func gather[T any](s *section, entries []entry[T]) {
	if s.byID == nil {
		s.byID = map[string]yamlfile.Value{}
	}
	lines := map[string]int{}
	for _, e := range entries {
		at := e.Key("id")
		if !at.Exists() {
			e.Errorf(`an entry needs an id, as in "- id: spy", with its other keys lined up under "id"`)
			continue
		}
		id := readID(at)
		old, exists := s.byID[id]
		switch first, repeated := lines[id]; {
		case id == "":
			continue
		case repeated:
			at.Errorf("%q is already on line %d of this file; join the two entries", id, first)
			continue
		case !exists && len(s.ids) == maxEntries:
			at.Errorf("there are over %d entries of this kind; remove some", maxEntries)
			return
		case !exists:
			s.ids = append(s.ids, id)
		}
		lines[id], s.byID[id] = at.Line(), overlay(old, e.Value)
	}
}

// overlay lays over on base. New effects void the old description, which would
// go on quoting numbers that are no longer in force.
func overlay(base, over yamlfile.Value) yamlfile.Value {
	for _, key := range []string{"card_effects", "order_effects", "counter_effects", "trigger_conditions"} {
		if base.Exists() && base.Key(key).Exists() && over.Key(key).Exists() {
			base = base.Without("description")
		}
	}
	return base.Merge(over)
}

var validID = regexp.MustCompile(`^[a-z][a-z0-9_]{0,31}$`)

// readID returns the id that v gives to something new, or "" after reporting it.
func readID(v yamlfile.Value) string {
	id := yamlfile.Fold(v.Text())
	if !validID.MatchString(id) {
		v.Errorf("%s cannot be an id; use up to 32 letters, digits and underscores, starting with a letter", yamlfile.Quote(v.Text()))
		return ""
	}
	return id
}

// refer returns the id in s that v names, or "" after reporting it.
func (s *section) refer(v yamlfile.Value, kind string) string {
	id := yamlfile.Fold(v.Text())
	if _, ok := s.byID[id]; !ok {
		if !v.Flooded() {
			v.Errorf("no %s named %s%s", kind, yamlfile.Quote(v.Text()), yamlfile.Hint(id, s.ids))
		}
		return ""
	}
	return id
}

// referAll returns the ids that a list names, each once.
func (s *section) referAll(list []yamlfile.Value, kind string) []string {
	var ids []string
	for _, v := range list {
		if id := s.refer(v, kind); id != "" && !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids
}
