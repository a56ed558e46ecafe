package practice

import (
	"fmt"
	"slices"
	"strings"

	"chessuhc/internal/sim/practice/nbt"
	"chessuhc/internal/sim/practice/syntax"
)

// predicate judges an entity, which may be nil.
type predicate func(*entity) bool

func allOf(tests []predicate) predicate {
	return func(e *entity) bool { return !slices.ContainsFunc(tests, func(t predicate) bool { return !t(e) }) }
}

func (p *parser) ifPredicate() test {
	s := p.s
	p.space()
	if p.Peek() != '{' {
		p.unmodelled("a predicate that is not inline")
	}
	holds := p.lootCondition(s.version.nbt.ReadCompound(&p.Reader))
	return func(src *source) (int, error) { return bit(holds(src.entity)), nil }
}

// kindOf reads which loot condition or function c is. The key for that is "type" from 26.3.
func (p *parser) kindOf(c nbt.Compound, oldKey string) string {
	key := p.s.version.from("26.3", "type", oldKey)
	if c.Text(key) == "" {
		p.Failf("Failed to parse structure: No key %s in MapLike[%s]", key, p.s.version.nbt.Compact(c))
	}
	return strings.TrimPrefix(c.Text(key), "minecraft:")
}

func (p *parser) lootCondition(c nbt.Compound) predicate {
	switch kind := p.kindOf(c, "condition"); {
	case kind == "inverted":
		term := p.lootCondition(c.Child("term"))
		return func(e *entity) bool { return !term(e) }
	case kind == "entity_properties" && c.Text("entity") == "":
		p.Failf("Failed to parse structure: No key entity")
	case kind == "entity_properties" && c.Text("entity") == "this":
		return p.entityPredicate(c.Child("predicate"))
	default:
		p.unmodelled("the predicate " + p.s.version.nbt.Compact(c))
	}
	return nil
}

func (p *parser) entityPredicate(c nbt.Compound) predicate {
	tests := []predicate{func(e *entity) bool { return e != nil }}
	for _, key := range c.Keys() {
		switch renamed := p.s.version.since("26.2"); {
		case key == "effects":
			for _, id := range c.Child(key).Keys() {
				tests = append(tests, p.effectPredicate(id, c.Child(key).Child(id)))
			}
		case key == "flags":
			for _, flag := range c.Child(key).Keys() {
				tests = append(tests, p.flagPredicate(flag, c.Child(key).Int(flag) != 0))
			}
		case key == "equipment" && len(c.Child(key)) == 1 && len(c.Child(key).Child("mainhand")) == 1:
			held := p.idsOf("item", c.Child(key).Child("mainhand")["items"], p.s.ids.Items)
			tests = append(tests, func(e *entity) bool { return e.player != nil && held[e.player.hand().ID] })
		case key == "type" && !renamed, key == "entity_type" && renamed:
			types := p.idsOf("entity_type", c[key], p.s.ids.EntityTypes)
			tests = append(tests, func(e *entity) bool { return types[e.Kind.id()] })
		case key == "type":
			p.Failf("Failed to parse structure: Unknown entity sub-predicate minecraft:type")
		case key == "entity_type": // unknown keys are ignored before 26.2
		default:
			p.unmodelled("the entity predicate " + key)
		}
	}
	return allOf(tests)
}

func (k kind) id() string {
	for id, each := range kinds {
		if each == k {
			return id
		}
	}
	return ""
}

func (p *parser) effectPredicate(id string, c nbt.Compound) predicate {
	which, amplifier, duration := p.effectNamed(syntax.Qualify(id)), spanOf(c["amplifier"]), spanOf(c["duration"])
	if c["ambient"] != nil || c["visible"] != nil {
		p.unmodelled("the look of an effect in a predicate")
	}
	return func(e *entity) bool {
		if e.player == nil || len(e.player.Effects[which]) == 0 {
			return false
		}
		active := e.player.Effects[which][0]
		return amplifier.has(float64(active.Amplifier)) && duration.has(float64(active.Ticks))
	}
}

func (p *parser) flagPredicate(flag string, wanted bool) predicate {
	if !isOneOf(flag, "is_on_ground is_on_fire") {
		p.unmodelled("the predicate flag " + flag)
	}
	if flag == "is_on_fire" {
		return func(e *entity) bool { return (e.player != nil && e.player.Fire > 0) == wanted }
	}
	return func(e *entity) bool { return (e.player != nil && e.player.onGround) == wanted }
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
