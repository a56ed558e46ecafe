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

func (p *parser) entityPredicate(c nbt.Compound) predicate {
	tests := []predicate{func(e *entity) bool { return e != nil }}
	for _, key := range c.Keys() {
		if name, known := p.entityKey(key); known {
			tests = append(tests, p.entityTests(name, c[key])...)
		}
	}
	return allOf(tests)
}

// entityKey gives a key the name that it has from 26.2. Before that the newer ones are ignored, so that they match anything.
func (p *parser) entityKey(key string) (name string, known bool) {
	name, qualified := strings.CutPrefix(key, "minecraft:")
	switch {
	case p.s.version.since("26.2") && isOneOf(name, "type type_specific"):
		p.badStructure("Unknown entity sub-predicate minecraft:" + name)
	case p.s.version.since("26.2"):
	case key == "type":
		return "entity_type", true
	case qualified || isOneOf(name, "entity_type entity_tags type_specific/player"):
		return "", false
	}
	return name, true
}

func (p *parser) entityTests(name string, t nbt.Tag) (tests []predicate) {
	c, _ := t.(nbt.Compound)
	switch name {
	case "entity_type":
		types := p.idsOf("entity_type", t, p.s.ids.EntityTypes)
		return []predicate{func(e *entity) bool { return types[e.Kind.id()] }}
	case "type_specific":
		if kind := syntax.Qualify(c.Text("type")); kind != "minecraft:player" {
			p.unmodelled("the entity sub-predicate " + kind)
		}
		c = c.Clone()
		delete(c, "type")
		fallthrough
	case "type_specific/player":
		return p.playerTests(c)
	case "vehicle":
		holds := p.entityPredicate(c)
		return []predicate{func(e *entity) bool { return e.player != nil && holds(e.player.vehicle) }}
	}
	read := map[string]func(string, nbt.Tag) predicate{
		"effects": p.effectPredicate, "flags": p.flagPredicate, "equipment": p.equipmentPredicate, "entity_tags": p.tagsPredicate,
	}[name]
	if read == nil {
		p.unmodelled("the entity predicate " + name)
	}
	for _, key := range c.Keys() {
		tests = append(tests, read(key, c[key]))
	}
	return tests
}

func (p *parser) effectPredicate(id string, t nbt.Tag) predicate {
	c, _ := t.(nbt.Compound)
	p.only(c, "amplifier duration visible")
	which, amplifier, duration := p.effectNamed(syntax.Qualify(id)), spanOf(c["amplifier"]), spanOf(c["duration"])
	return func(e *entity) bool {
		if e.player == nil || len(e.player.Effects[which]) == 0 {
			return false
		}
		active := e.player.Effects[which][0]
		return amplifier.has(float64(active.Amplifier)) && duration.has(float64(active.Ticks)) && fits(c["visible"], !active.Hidden)
	}
}

var playerFlags = map[string]func(*player) bool{
	"is_on_ground": func(p *player) bool { return p.onGround },
	"is_on_fire":   func(p *player) bool { return p.Fire > 0 },
	"is_sneaking":  (*player).crouching,
}

func (p *parser) flagPredicate(name string, wanted nbt.Tag) predicate {
	flag := playerFlags[name]
	if flag == nil {
		p.unmodelled("the predicate flag " + name)
	}
	return func(e *entity) bool { return fits(wanted, e.player != nil && flag(e.player)) }
}

func (p *parser) equipmentPredicate(place string, t nbt.Tag) predicate {
	slot, known := slotNames["armor."+place]
	if !known {
		if slot, known = slotNames["weapon."+place]; !known {
			p.unmodelled("the equipment " + place)
		}
	}
	c, _ := t.(nbt.Compound)
	matches := p.itemPredicate(c)
	return func(e *entity) bool { return e.player != nil && matches(e.slot(slot)) }
}

func (p *parser) tagsPredicate(rule string, t nbt.Tag) predicate {
	p.only(nbt.Compound{rule: t}, "all_of any_of none_of")
	tags := oneOrList(t)
	return func(e *entity) bool {
		has := 0
		for _, tag := range tags {
			has += bit(slices.Contains(e.Tags, fmt.Sprint(tag)))
		}
		return rule == "all_of" && has == len(tags) || rule == "any_of" && has > 0 || rule == "none_of" && has == 0
	}
}

func (p *parser) playerTests(c nbt.Compound) []predicate {
	s := p.s
	p.only(c, "looking_at advancements input gamemode")
	tests := []predicate{func(e *entity) bool { return e.player != nil }}
	if modes := c.Items("gamemode"); modes != nil {
		tests = append(tests, func(e *entity) bool { return slices.Contains(modes, nbt.Tag(nbt.String(modeNames[e.player.Mode]))) })
	}
	for id, done := range c.Child("advancements") {
		if _, isFlag := nbt.Number(done); !isFlag {
			p.unmodelled("a test of an advancement's criteria")
		}
		id = syntax.Qualify(id)
		tests = append(tests, func(e *entity) bool {
			return s.packs.advancements[id] != nil && fits(done, slices.Contains(e.player.Granted, id))
		})
	}
	if input := c.Child("input"); input != nil && s.version.since("1.21.2") { // an unknown key is ignored
		p.only(input, "sneak")
		tests = append(tests, func(e *entity) bool { return fits(input["sneak"], e.player.sneaking()) })
	}
	if target := c.Child("looking_at"); target != nil {
		holds := p.entityPredicate(target)
		tests = append(tests, func(e *entity) bool { return holds(s.lookingAt(e.player)) })
	}
	return tests
}
