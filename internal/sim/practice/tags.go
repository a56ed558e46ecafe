package practice

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"chessuhc/internal/sim/practice/catalog"
	"chessuhc/internal/sim/practice/nbt"
	"chessuhc/internal/sim/practice/syntax"
)

func (s *Server) loadTags(files resources) {
	s.packs.tags = map[string]map[string]catalog.Set{}
	for _, registry := range []struct {
		name  string
		known catalog.Set
	}{{"block", s.ids.Blocks}, {"entity_type", s.ids.EntityTypes}, {"item", s.ids.Items}, {"damage_type", s.ids.DamageTypes}} {
		vanilla := s.ids.Tags[registry.name]
		tags := maps.Clone(vanilla)
		for id, members := range s.resolveTags(files["tags/"+registry.name], registry.known, vanilla) {
			tags[id] = catalog.Set{}
			for _, member := range members {
				tags[id][member] = true
			}
		}
		s.packs.tags[registry.name] = tags
	}
}

// resolveTags lists the members of each tag. A tag that requires something missing is dropped.
func (s *Server) resolveTags(files map[string][][]byte, known catalog.Set, vanilla map[string]catalog.Set) map[string][]string {
	r, tags := tagResolver{files, known, vanilla}, map[string][]string{}
	for _, id := range slices.Sorted(maps.Keys(files)) {
		if members, err := r.members(id, 0); err != nil {
			s.reject("Couldn't load tag "+id, err)
		} else {
			tags[id] = members
		}
	}
	return tags
}

type tagResolver struct {
	files   map[string][][]byte
	known   catalog.Set
	vanilla map[string]catalog.Set
}

func (r tagResolver) members(id string, depth int) ([]string, error) {
	if depth > 16 || r.files[id] == nil && r.vanilla[id] == nil {
		return nil, fmt.Errorf("it is missing following references: #%s", id)
	}
	members := slices.Sorted(maps.Keys(r.vanilla[id]))
	for _, data := range r.files[id] {
		file, err := parseJSON(data)
		if err != nil {
			return nil, err
		}
		if file.Int("replace") != 0 {
			members = nil
		}
		for _, value := range file.Items("values") {
			more, err := r.entry(value, depth)
			if err != nil {
				return nil, err
			}
			more = slices.DeleteFunc(more, func(member string) bool { return slices.Contains(members, member) })
			members = append(members, more...)
		}
	}
	return members, nil
}

func (r tagResolver) entry(value nbt.Tag, depth int) (members []string, err error) {
	id, required := fmt.Sprint(value), true
	if c, ok := value.(nbt.Compound); ok {
		id, required = c.Text("id"), c["required"] == nil || c.Int("required") != 0
	}
	switch tag, isTag := strings.CutPrefix(syntax.Qualify(id), "#"); {
	case isTag:
		members, err = r.members(tag, depth+1)
	case r.known[tag]:
		members = []string{tag}
	default:
		err = fmt.Errorf("it is missing following references: %s", tag)
	}
	if !required {
		return members, nil
	}
	return members, err
}
