package practice

import (
	"fmt"
	"slices"
	"strings"

	"chessuhc/internal/sim/practice/nbt"
	"chessuhc/internal/sim/practice/syntax"
)

// condition is what the game calls a predicate: it judges a source.
type condition func(*source) bool

func allOf[T any, F ~func(T) bool](tests []F) F {
	return func(subject T) bool {
		for _, holds := range tests {
			if !holds(subject) {
				return false
			}
		}
		return true
	}
}

func (p *parser) badStructure(why string) { p.Failf("Failed to parse structure: %s", why) }

// only refuses any key but those listed.
func (p *parser) only(c nbt.Compound, keys string) {
	for _, key := range c.Keys() {
		if !isOneOf(key, keys) {
			p.unmodelled("the key " + key + " in " + p.s.version.nbt.Compact(c))
		}
	}
}

// inlineOrByID reads an argument that is spelled out in SNBT, or names a pack's file.
func inlineOrByID[T any](p *parser, registry string, files map[string]T, read func(nbt.Tag) T) T {
	if p.space(); p.Peek() == '{' || p.Peek() == '[' {
		return read(p.s.version.nbt.Read(&p.Reader))
	}
	id := p.ID()
	found, ok := files[id]
	if !ok {
		p.Failf("Can't find element '%s' in registry 'minecraft:%s'", id, registry)
	}
	return found
}

func (p *parser) ifPredicate() test {
	holds := inlineOrByID(p, "predicate", p.s.packs.predicates, p.lootCondition)
	return func(src *source) (int, error) { return bit(holds(src)), nil }
}

// namedCondition is looked up when it is judged. One that is missing does not hold.
func namedCondition(id string) condition {
	return func(src *source) bool {
		holds := src.server.packs.predicates[id]
		return holds != nil && holds(src)
	}
}

func (p *parser) lootConditions(terms []nbt.Tag) (all []condition) {
	for _, term := range terms {
		all = append(all, p.lootCondition(term))
	}
	return all
}

func (p *parser) lootCondition(t nbt.Tag) condition {
	if list, ok := t.(*nbt.List); ok && !p.s.version.since("26.3") {
		return allOf(p.lootConditions(list.Items))
	}
	c, _ := t.(nbt.Compound)
	switch kind := p.kindOf(c, "condition"); {
	case kind == "inverted":
		term := p.lootCondition(c["term"])
		return func(src *source) bool { return !term(src) }
	case kind == "all_of":
		return allOf(p.lootConditions(c.Items("terms")))
	case kind == "any_of":
		terms := p.lootConditions(c.Items("terms"))
		return func(src *source) bool {
			return slices.ContainsFunc(terms, func(holds condition) bool { return holds(src) })
		}
	case kind == "weather_check":
		return func(src *source) bool {
			w, open := &src.server.Weather, src.dim.index == overworld
			return fits(c["raining"], open && w.raining()) && fits(c["thundering"], open && w.thundering())
		}
	case kind == "entity_properties" && c.Text("entity") == "":
		p.badStructure("No key entity")
	case kind == "entity_properties" && c.Text("entity") == "this":
		holds := p.entityPredicate(c.Child("predicate"))
		return func(src *source) bool { return holds(src.entity) }
	}
	p.unmodelled("the predicate " + p.s.version.nbt.Compact(c))
	return nil
}

// fits reports whether an optional boolean allows a value.
func fits(wanted nbt.Tag, value bool) bool {
	n, given := nbt.Number(wanted)
	return !given || n != 0 == value
}

// kindOf reads which loot condition or function c is. The key for that is "type" from 26.3.
func (p *parser) kindOf(c nbt.Compound, oldKey string) string {
	key := p.s.version.from("26.3", "type", oldKey)
	if c.Text(key) == "" {
		p.Failf("Failed to parse structure: No key %s in MapLike[%s]", key, p.s.version.nbt.Compact(c))
	}
	return strings.TrimPrefix(c.Text(key), "minecraft:")
}

// spanOf reads a number or {min, max}. Nothing at all allows any value.
func spanOf(t nbt.Tag) span {
	if n, ok := nbt.Number(t); ok {
		return span{n, n}
	}
	r := anything
	c, _ := t.(nbt.Compound)
	if n, ok := nbt.Number(c["min"]); ok {
		r.low = n
	}
	if n, ok := nbt.Number(c["max"]); ok {
		r.high = n
	}
	return r
}

// idsOf reads an id, a #tag or a list of ids.
func (p *parser) idsOf(registry string, t nbt.Tag, known map[string]bool) map[string]bool {
	names := []nbt.Tag{t}
	if list, ok := t.(*nbt.List); ok {
		names = list.Items
	}
	ids := map[string]bool{}
	for _, name := range names {
		id := syntax.Qualify(fmt.Sprint(name))
		if tag, isTag := strings.CutPrefix(id, "#"); isTag && len(names) == 1 {
			return p.tagged(registry, tag)
		}
		if ids[id] = true; !known[id] {
			p.Failf("Failed to parse structure: Failed to get element %s", id)
		}
	}
	return ids
}

// tagged returns the members of a tag. One of the game's own that the catalog lacks is not modelled.
func (p *parser) tagged(registry, id string) map[string]bool {
	members := p.s.packs.tags[registry][id]
	if members == nil && strings.HasPrefix(id, "minecraft:") {
		p.unmodelled("the " + registry + " tag #" + id)
	}
	if members == nil && registry != "entity_type" {
		p.Failf("Unknown %s tag '%s'", registry, id)
	}
	return members
}
