package cards

import (
	"slices"
	"strings"

	"chessuhc/internal/files/yamlfile"
)

func (d *draft) target(spec targetSpec, at yamlfile.Value, in setting) Target {
	filter, isFilter := filters[spec.word]
	switch {
	case spec.test != nil:
		if in.isPassive {
			forbid(at, `a passive with no trigger is worked out all the time; give it a "trigger"`, "random")
		}
		return Target{Kind: Matching, Test: d.selection(spec.test, Any)}
	case spec.word == "" || filter == Holder:
		if key := at.Path[strings.LastIndex(at.Path, ".")+1:]; d.ofGame && !spec.bad {
			at.Errorf(`a game card has no holder, so its %q cannot be self, the default; give one, as in "%[1]s: all"`, key)
		}
		return Target{Kind: Self}
	case isFilter:
		return Target{Kind: Matching, Test: Test{Filter: d.filter(filterWord(filter), at, Any), MaxCount: NoLimit}}
	}
	in.check(TargetKind(spec.word), at)
	return Target{Kind: TargetKind(spec.word)}
}

// players is target, for a key that cannot be everyone.
func (d *draft) players(spec targetSpec, at yamlfile.Value, in setting) Target {
	target := d.target(spec, at, in)
	if target.Kind == Everyone {
		at.Errorf(`"everyone" includes spectators, so it is only for the "to" of disclose, for tell and for sound; use all, or any for all the other players`)
	}
	return target
}

// check reports a word that names nobody in this setting.
func (in setting) check(kind TargetKind, at yamlfile.Value) {
	switch kind {
	case SelectedUnit:
		in.has(UnitTarget, at)
	case SelectedUnits:
		in.has(MultiUnitTarget, at)
	case Attacker:
		if !in.answers(OnHit, OnDeath, OnBreach) {
			at.Errorf("attacking_unit needs a trigger that has one: unit_attacks, unit_attacked, unit_destroyed or frontline_breached")
		}
	case Defender:
		if !in.answers(OnHit, OnDeath) {
			at.Errorf("defending_unit needs a trigger that has one: unit_attacks, unit_attacked or unit_destroyed")
		}
	case Previous:
		if !in.hasPrevious {
			at.Errorf("previous is the players of the effect just before this one, and there are none; name the target")
		}
	default:
	}
}

// answers reports whether one of the events runs the effects. A trigger that
// was not understood gets the benefit of the doubt.
func (in setting) answers(events ...Event) bool {
	return slices.ContainsFunc(in.triggers, func(t Trigger) bool { return t.On == "" || slices.Contains(events, t.On) })
}

// has reports whether the order has the param that the word at needs, and reports the word if not.
func (in setting) has(kind ParamType, at yamlfile.Value) bool {
	switch {
	case findParam(in.params, kind) != nil:
		in.read[kind] = true
		return true
	case !in.isOrder:
		at.Errorf("%s needs an answer from the player, so it belongs in an order's order_effects", yamlfile.Quote(at.Text()))
	case findParam(in.params, "") == nil:
		at.Errorf(`%s needs a param to answer it; add {type: %s} under "params"`, yamlfile.Quote(at.Text()), kind)
	}
	return false
}

func checkOneOther(d *draft, effect *Effect, at yamlfile.Value, _ setting) {
	d.needsHolder(at.Key("action"), string(effect.Action))
	if kind := effect.Target.Kind; kind != SelectedUnit && kind != Attacker && kind != Defender && effect.Target.Test.Random != 1 {
		at.Key("target").Errorf("%s needs one other player as its target: selected_unit, attacking_unit, defending_unit or {random: 1}", effect.Action)
	}
}

func checkResurrect(_ *draft, effect *Effect, at yamlfile.Value, in setting) {
	if len(in.triggers) == 0 || slices.ContainsFunc(in.triggers, func(t Trigger) bool { return t.On != "" && !t.Before }) {
		at.Key("action").Errorf(`resurrect answers only unit_destroyed, with "timing: before_combat"`)
		return
	}
	ownDeath := !slices.ContainsFunc(in.triggers, func(t Trigger) bool { return t.Subject.Filter != Holder })
	if kind := effect.Target.Kind; kind != Defender && (kind != Self || !ownDeath) {
		at.Key("target").Errorf(`resurrect is for the one who died: use "target: defending_unit", or give the trigger "filter: self"`)
	}
}
