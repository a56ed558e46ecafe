package cards

import (
	"slices"

	"chessuhc/internal/files/yamlfile"
)

// abilities compiles the card_effects of a unit or an order.
func (d *draft) abilities(specs []abilitySpec) Abilities {
	var abilities Abilities
	for i := range specs {
		spec := &specs[i]
		d.note(spec.Description)
		if spec.At.Key("effect").Exists() && len(spec.Effects) == 0 {
			spec.At.Key("effect").Errorf("the effect is missing; give one, as in {action: buff_speed, value: 10}")
		}
		switch {
		case spec.Type == "deploy":
			forbid(spec.At, `a deploy effect runs once, on getting the card; use "type: passive"`, "when", "trigger")
			forbid(spec.At, "put it on the effect", "chance")
			abilities.Deploy = append(abilities.Deploy, d.effects(spec.Effects, setting{})...)
		case spec.Type == "passive" && len(spec.Triggers) > 0:
			reaction := d.reaction(spec.At, spec.Triggers, spec.When, spec.Effects)
			reaction.Chance = float64(spec.Chance)
			abilities.Reactions = append(abilities.Reactions, reaction)
		case spec.Type == "passive":
			forbid(spec.At, `it needs a "trigger" beside it, to say when the dice are rolled`, "chance")
			d.passive(&abilities, spec)
		}
	}
	return abilities
}

// passive compiles a passive with no trigger, though each of its effects may have one.
func (d *draft) passive(abilities *Abilities, spec *abilitySpec) {
	var standing []effectSpec
	for _, effect := range spec.Effects {
		if len(effect.Triggers) == 0 {
			standing = append(standing, effect)
			continue
		}
		triggers := effect.Triggers
		effect.At = effect.At.Without("trigger")
		abilities.Reactions = append(abilities.Reactions, d.reaction(spec.At, triggers, spec.When, []effectSpec{effect}))
	}
	if len(standing) > 0 {
		abilities.Passives = append(abilities.Passives, Passive{
			When: d.conditions(spec.When), Effects: d.effects(standing, setting{isPassive: true}),
		})
	}
}

// reaction compiles the effects that some triggers run, all written under at.
func (d *draft) reaction(at yamlfile.Value, triggers []triggerSpec, when []testSpec, effects []effectSpec) Reaction {
	reaction := Reaction{When: d.conditions(when)}
	timings := []yamlfile.Value{at.Key("timing")}
	for i := range triggers {
		reaction.Triggers = append(reaction.Triggers, d.trigger(&triggers[i]))
		timings = append(timings, triggers[i].At.Key("timing"))
	}
	for i := range effects {
		timings = append(timings, effects[i].At.Key("timing"))
	}
	if isBefore(timings) {
		for i := range reaction.Triggers {
			reaction.Triggers[i].Before = reaction.Triggers[i].On == OnDeath
		}
	}
	reaction.Effects = d.effects(effects, setting{isReaction: true, triggers: reaction.Triggers})
	return reaction
}

// isBefore reads the one timing of a reaction, wherever it is written.
func isBefore(timings []yamlfile.Value) bool {
	timings = slices.DeleteFunc(timings, yamlfile.Value.IsEmpty)
	if len(timings) == 0 {
		return false
	}
	first := yamlfile.Fold(timings[0].Text())
	for _, other := range timings[1:] {
		if yamlfile.Fold(other.Text()) != first {
			other.Errorf("line %d has the timing %s, and a card has only one; split it into two cards", timings[0].Line(), first)
		}
	}
	return first == "before_combat"
}
