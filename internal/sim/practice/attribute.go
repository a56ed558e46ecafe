package practice

import (
	"slices"
	"strings"

	"chessuhc/internal/sim/practice/catalog"
	"chessuhc/internal/sim/practice/nbt"
)

// Indexes into attributeTypes.
const (
	maxHealth = iota
	attackDamage
	attackSpeed
	movementSpeed
	jumpStrength
	fallMultiplier
	knockbackResistance
	_
	entityReach
)

var attributeTypes = [...]struct {
	name            string
	base, low, high float64
}{
	{"max_health", 20, 1, 1024},
	{"attack_damage", 1, 0, 2048},
	{"attack_speed", 4, 0, 1024},
	{"movement_speed", float64(float32(0.1)), 0, 1024},
	{"jump_strength", float64(float32(0.42)), 0, 32},
	{"fall_damage_multiplier", 1, 0, 100},
	{"knockback_resistance", 0, 0, 1},
	{"explosion_knockback_resistance", 0, 0, 1},
	{"entity_interaction_range", 3, 0, 64},
	{"block_interaction_range", 4.5, 0, 64},
}

const otherAttributes = `armor armor_toughness attack_knockback max_absorption scale luck gravity step_height
	safe_fall_distance oxygen_bonus burning_time water_movement_efficiency sweeping_damage_ratio`

type attribute struct {
	Base      float64
	Modifiers []Modifier `json:",omitempty"`
}

// Modifier is a change to an attribute.
type Modifier struct {
	ID        string
	Amount    float64
	Operation string // add_value, add_multiplied_base or add_multiplied_total
}

// attribute returns the value in force, with what the held item and effects add.
func (p *player) attribute(which int) float64 {
	a := &p.Attributes[which]
	value, share, factor := a.Base, 1.0, 1.0
	switch which {
	case maxHealth:
		value += 4 * float64(p.level(healthBoost))
	case attackDamage:
		value += catalog.GearOf(p.hand().ID).Damage + 3*float64(p.level(strength)) - 4*float64(p.level(weakness))
	case attackSpeed:
		value += catalog.GearOf(p.hand().ID).Speed
		factor = (1 + 0.1*float64(p.level(haste))) * (1 - 0.1*float64(p.level(miningFatigue)))
	case movementSpeed:
		factor = (1 + 0.2*float64(p.level(speed))) * (1 - 0.15*float64(p.level(slowness)))
	}
	for _, m := range a.Modifiers {
		switch m.Operation {
		case "add_value":
			value += m.Amount
		case "add_multiplied_base":
			share += m.Amount
		default:
			factor *= 1 + m.Amount
		}
	}
	return max(attributeTypes[which].low, min(attributeTypes[which].high, value*share*factor))
}

// presetAttributes adds those that the player has no value for.
func (p *player) presetAttributes() {
	for _, a := range attributeTypes[len(p.Attributes):] {
		p.Attributes = append(p.Attributes, attribute{Base: a.base})
	}
}

func (p *parser) attributeType() int {
	id := p.id()
	prefix := p.s.version.from("1.21.2", "minecraft:", "minecraft:generic.")
	for i, a := range attributeTypes {
		if i >= entityReach {
			prefix = p.s.version.from("1.21.2", "minecraft:", "minecraft:player.")
		}
		if id == prefix+a.name {
			return i
		}
	}
	if name, ok := strings.CutPrefix(id, p.s.version.from("1.21.2", "minecraft:", "minecraft:generic.")); ok && isOneOf(name, otherAttributes) {
		p.unmodelled("the attribute " + id)
	}
	p.Failf("Can't find element '%s' of type 'minecraft:attribute'", id)
	return 0
}

// attributeAction is what `attribute` does once it has its player.
type attributeAction func(src *source, p *player) (int, error)

func (p *parser) attribute() action {
	target, which := p.entity(), p.attributeType()
	label := titled(attributeTypes[which].name)
	if which == movementSpeed {
		label = "Speed"
	}
	var run attributeAction
	switch p.choice("get base modifier", "") {
	case "get":
		scale, format := p.scale(), p.s.version.from("1.21.9", "The value", "Value")+" of attribute %s for entity %s is %s"
		run = func(src *source, p *player) (int, error) {
			src.answerf(format, label, p.Name, nbt.JavaFloat(p.attribute(which), 64))
			return toInt(p.attribute(which) * scale), nil
		}
	case "base":
		run = p.attributeBase(which, label)
	default:
		run = p.attributeModifier(which, label)
	}
	return func(src *source) (int, error) {
		e, err := target.one(src)
		if err != nil {
			return 0, err
		}
		if e.Kind&mobs != 0 {
			return 0, src.server.notModelled("a mob's attributes")
		}
		if e.player == nil {
			return 0, failf("%s is not a valid entity for this command", e.name())
		}
		result, err := run(src, e.player)
		e.player.Health = min(e.player.Health, e.player.attribute(maxHealth))
		return result, err
	}
}

func (p *parser) attributeBase(which int, label string) attributeAction {
	subject := p.s.version.from("1.21.9", "The base value", "Base value")
	verb, value := p.choice(p.s.version.from("1.21.4", "get set reset", "get set"), ""), attributeTypes[which].base
	done := "reset to default"
	switch verb {
	case "get":
		scale := p.scale()
		return func(src *source, p *player) (int, error) {
			base := p.Attributes[which].Base
			if src.heard() {
				src.answerf("%s of attribute %s for entity %s is %s", subject, label, p.Name, nbt.JavaFloat(base, 64))
			}
			return toInt(base * scale), nil
		}
	case "set":
		value, done = p.number(), "set to"
	}
	return func(src *source, p *player) (int, error) {
		p.Attributes[which].Base = value
		src.answerf("%s for attribute %s for entity %s %s %s", subject, label, p.Name, done, nbt.JavaFloat(value, 64))
		return 1, nil
	}
}

func (p *parser) attributeModifier(which int, label string) attributeAction {
	verb := p.choice("add remove value", "")
	if verb == "value" {
		p.choice("get", "")
	}
	m, scale := Modifier{ID: p.id()}, 1.0
	switch verb {
	case "add":
		m.Amount, m.Operation = p.number(), p.choice("add_value add_multiplied_base add_multiplied_total", "")
	case "value":
		scale = p.scale()
	}
	subject := p.s.version.from("1.21.9", "The value", "Value")
	return func(src *source, p *player) (int, error) {
		a := &p.Attributes[which]
		i := slices.IndexFunc(a.Modifiers, func(other Modifier) bool { return other.ID == m.ID })
		switch {
		case verb == "add" && i >= 0:
			return 0, failf("Modifier %s is already present on attribute %s for entity %s", m.ID, label, p.Name)
		case verb == "add":
			a.Modifiers = append(a.Modifiers, m)
			src.answerf("Added modifier %s to attribute %s for entity %s", m.ID, label, p.Name)
		case i < 0:
			return 0, failure("Attribute " + label + " for entity " + p.Name + " has no modifier " + m.ID)
		case verb == "remove":
			a.Modifiers = slices.Delete(a.Modifiers, i, i+1)
			src.answerf("Removed modifier %s from attribute %s for entity %s", m.ID, label, p.Name)
		default:
			amount := a.Modifiers[i].Amount
			if src.heard() {
				src.answerf("%s of modifier %s on attribute %s for entity %s is %s", subject, m.ID, label, p.Name, nbt.JavaFloat(amount, 64))
			}
			return toInt(amount * scale), nil
		}
		return 1, nil
	}
}
