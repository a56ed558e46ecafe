package cards

import (
	"slices"

	"chessuhc/internal/files/yamlfile"
)

func (d *draft) target(spec targetSpec, at yamlfile.Value, in setting) Target {
	filter, isFilter := filters[spec.word]
	switch {
	case spec.test != nil:
		return Target{Kind: Matching, Test: d.selection(spec.test)}
	case spec.word == "" || filter == Holder:
		return Target{Kind: Self}
	case isFilter:
		return Target{Kind: Matching, Test: Test{Filter: filter, MaxCount: NoLimit}}
	}
	in.check(TargetKind(spec.word), at)
	return Target{Kind: TargetKind(spec.word)}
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
		return true
	case !in.isOrder:
		at.Errorf("%s needs an answer from the player, so it belongs in an order's order_effects", yamlfile.Quote(at.Text()))
	case findParam(in.params, "") == nil:
		at.Errorf(`%s needs a param to answer it; add {type: %s} under "params"`, yamlfile.Quote(at.Text()), kind)
	}
	return false
}

func checkOneOther(effect *Effect, at yamlfile.Value, _ setting) {
	if kind := effect.Target.Kind; kind != SelectedUnit && kind != Attacker && kind != Defender {
		at.Key("target").Errorf("%s needs one other player as its target: selected_unit, attacking_unit or defending_unit", effect.Action)
	}
}

func checkResurrect(effect *Effect, at yamlfile.Value, in setting) {
	if len(in.triggers) == 0 || slices.ContainsFunc(in.triggers, func(t Trigger) bool { return t.On != "" && !t.Before }) {
		at.Key("action").Errorf(`resurrect answers only unit_destroyed, with "timing: before_combat"`)
		return
	}
	ownDeath := !slices.ContainsFunc(in.triggers, func(t Trigger) bool { return t.Subject.Filter != Holder })
	if kind := effect.Target.Kind; kind != Defender && (kind != Self || !ownDeath) {
		at.Key("target").Errorf(`resurrect is for the one who died: use "target: defending_unit", or give the trigger "filter: self"`)
	}
}
