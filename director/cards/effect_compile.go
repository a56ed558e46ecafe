package cards

import (
	"slices"
	"time"

	"chessuhc/internal/files/yamlfile"
)

// setting is where effects are written, which decides what they can name.
type setting struct {
	isOrder, isPassive, isReaction bool
	hasPrevious                    bool // the effect before this one is for some players
	params                         []Param
	read                           map[ParamType]bool // the params that an effect has named
	triggers                       []Trigger
}

func (d *draft) effects(specs []effectSpec, in setting) []Effect {
	var effects []Effect
	for i := range specs {
		d.note(specs[i].Description)
		if specs[i].Action != "" {
			effects = append(effects, d.effect(&specs[i], in))
		}
		in.hasPrevious = !in.isPassive && specs[i].Target.word != string(Everyone)
	}
	return effects
}

func (d *draft) effect(spec *effectSpec, in setting) Effect {
	effect := Effect{Action: Action(spec.Action), Lifetime: Lifetime(spec.Duration), Delay: time.Duration(spec.Delay)}
	rule := effect.Action.rule()
	if rule.has(public) {
		effect.Target = d.target(spec.Target, spec.At.Key("target"), in)
	} else {
		effect.Target = d.players(spec.Target, spec.At.Key("target"), in)
	}
	if spec.Until != nil {
		effect.Lifetime.Until = time.Duration(*spec.Until)
		forbid(spec.At, `"until" already says when it ends`, "duration")
	}
	if test := spec.ForEach.test; test != nil {
		effect.ForEach = new(d.selection(test, Any))
		forbid(test.At, onlyTargetsPick, "random")
	}
	if spec.ForEach.slot {
		effect.PerSlot = in.has(Slot, spec.At.Key("for_each"))
	}
	d.limit(&effect, spec, in)
	rule.operand.compile(d, &effect, spec, in)
	checkKeys(rule, spec.At, in)
	if rule.check != nil && !spec.Target.bad {
		rule.check(d, &effect, spec.At, in)
	}
	return effect
}

// limit compiles the keys that can keep an effect from running.
func (d *draft) limit(effect *Effect, spec *effectSpec, in setting) {
	effect.When, effect.Chance = d.conditions(spec.When), float64(spec.Chance)
	if at := spec.At.Key("on_choice"); at.Exists() && in.has(Choice, at) {
		effect.OnChoice = word(at, findParam(in.params, Choice).optionIDs())
	}
	if spec.Only != nil {
		effect.Only = new(d.selection(spec.Only, All))
		forbid(spec.Only.At, `"only" looks at one target at a time; put it in the "target"`, "most", "random")
	}
	if effect.Target.Kind == Everyone {
		forbid(spec.At, `everyone is not picked player by player; use "target: all"`, "only")
	}
}

// checkKeys reports the keys that the action or its setting would ignore.
func checkKeys(action *actionRule, at yamlfile.Value, in setting) {
	if in.isPassive {
		if !action.has(standing) {
			at.Key("action").Errorf(`a passive with no trigger can only buff, add a keyword or give a potion effect; give %s a "trigger", or use "type: deploy"`, action.word)
		}
		forbid(at, `a passive with no trigger lasts as long as its "when" holds`, "duration", "until", "delay", "chance")
		forbid(at, `in a passive with no trigger, put the test under the passive's "when" or in the "target"`, "when", "only")
	}
	takes := func(key string) bool { return slices.Contains(action.operand.keys, key) }
	for _, rule := range []struct {
		allowed bool
		why     string
		keys    []string
	}{
		{action.has(lasts), string(action.word) + " happens once, and does not last", []string{"duration", "until"}},
		{takes("for_each"), string(action.word) + " has no number to multiply", []string{"for_each"}},
		{takes("destination"), "it is for move", []string{"destination"}},
		{takes("to"), `it is for disclose, tell and bind; the player acted on is the "target"`, []string{"to"}},
		{takes("level"), "it is for potion", []string{"level"}},
		{takes("counter"), "it is for add_counter, clear_counter and tell", []string{"counter"}},
		{action.word != Resurrect, "a death cannot wait", []string{"delay"}},
		{in.isReaction, "nothing triggers this effect", []string{"timing"}},
		{false, "only an effect of a passive that has no trigger can have its own", []string{"trigger"}},
	} {
		if !rule.allowed {
			forbid(at, rule.why, rule.keys...)
		}
	}
}
