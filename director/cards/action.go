package cards

import (
	"cmp"
	"math"
	"slices"
	"time"

	"chessuhc/internal/files/yamlfile"
)

// setting is where effects are written, which decides what they can name.
type setting struct {
	isOrder, isPassive, isReaction bool
	params                         []Param
	triggers                       []Trigger
}

func (a Action) isBuff() bool { return a == BuffAttack || a == BuffDefense || a == BuffSpeed }

func (a Action) isStored() bool { return a.isBuff() || a == AddKeyword || a == ToggleKeyword }

func (a Action) hasAmount() bool {
	return a.isBuff() || a == Damage || a == Heal || a == AddHearts || a == AddKredits
}

func (d *draft) effects(specs []effectSpec, in setting) []Effect {
	var effects []Effect
	for i := range specs {
		d.note(specs[i].Description)
		if specs[i].Action != "" {
			effects = append(effects, d.effect(&specs[i], in))
		}
	}
	return effects
}

func (d *draft) effect(spec *effectSpec, in setting) Effect {
	effect := Effect{
		Action:   Action(spec.Action),
		Target:   d.target(spec.Target, spec.At.Key("target"), in),
		Lifetime: Lifetime(spec.Duration),
		Delay:    time.Duration(spec.Delay),
	}
	if spec.Until != nil {
		effect.Lifetime.Until = time.Duration(*spec.Until)
		forbid(spec.At, `"until" already says when it ends`, "duration")
	}
	if spec.ForEach.test != nil {
		effect.ForEach = new(d.selection(spec.ForEach.test))
	}
	if spec.ForEach.slot {
		effect.PerSlot = in.has(Slot, spec.At.Key("for_each"))
	}
	if at := spec.At.Key("on_choice"); at.Exists() && in.has(Choice, at) {
		effect.OnChoice = word(at, findParam(in.params, Choice).optionIDs())
	}
	d.operand(&effect, spec, in)
	checkKeys(effect.Action, spec.At, in)
	if !spec.Target.bad {
		checkTarget(&effect, spec.At, in)
	}
	return effect
}

// operand reads what an action needs beside its target.
func (d *draft) operand(effect *Effect, spec *effectSpec, in setting) {
	value := spec.At.Key("value")
	switch effect.Action {
	case Move:
		effect.Destination = destination(spec, in)
		fallthrough
	case Swap, Destroy, StartDuel, EndDuel, Resurrect:
		forbid(spec.At, spec.Action+" takes none", "value")
		return
	case Promote, Disguise:
		effect.Role = d.roleRef(effect.Action, value, in)
		return
	default:
		if value.IsEmpty() {
			value.Errorf(`%s needs a "value"`, spec.Action)
			return
		}
	}
	switch effect.Action {
	case AddKeyword, ToggleKeyword:
		effect.Keyword = d.mention(value, added)
	case RemoveKeyword:
		effect.Keyword = d.mention(value, removed)
	case Give:
		var stack itemSpec
		value.Decode(&stack)
		effect.Item = stack.item()
	case Disclose:
		effect.Fact = Fact(word(value, []string{string(FactRole), string(FactSquare), string(FactNationList)}))
		effect.To = d.target(spec.To, spec.At.Key("to"), in)
	default:
		amount(effect, value, in)
	}
}

func amount(effect *Effect, value yamlfile.Value, in setting) {
	const most = 1000
	if yamlfile.Fold(value.Text()) == selectedSlot {
		effect.Amount, effect.PerSlot = 1, in.has(Slot, value)
		return
	}
	var target any = &effect.Amount
	if effect.Action.isBuff() {
		target = (*yamlfile.Percent)(&effect.Amount)
	}
	fractional := effect.Action == Damage || effect.Action == Heal
	switch ok := value.Decode(target); {
	case !ok:
	case math.Abs(effect.Amount) > most:
		value.Errorf("%s is out of range; use %d at most, either way", value.Text(), most)
	case fractional && effect.Amount < 0:
		value.Errorf("%s takes a number of hearts from 0 up, not %s", effect.Action, value.Text())
	case !fractional && effect.Amount != math.Trunc(effect.Amount):
		value.Errorf("%s takes a whole number, not %s", effect.Action, value.Text())
	}
}

func destination(spec *effectSpec, in setting) Destination {
	const usualDistance = 5
	at := spec.At.Key("destination")
	if near := spec.Destination.near; near != nil {
		in.check(TargetKind(near.Near), at.Key("near"))
		return Destination{Kind: ToNear, Near: TargetKind(near.Near), Within: cmp.Or(near.Within, usualDistance)}
	}
	kind := DestinationKind(spec.Destination.word)
	if kind == ToPosition {
		in.has(Position, at)
	}
	if !at.Exists() {
		at.Errorf(`move needs a "destination": random, selected_position or {near: selected_unit, within: 5}`)
	}
	return Destination{Kind: kind}
}

// roleSources are the words that stand for a role not known until the card is played.
var roleSources = []string{selectedChoice, string(SelectedUnit), string(Attacker), string(Defender)}

func (d *draft) roleRef(action Action, value yamlfile.Value, in setting) RoleRef {
	name := yamlfile.Fold(value.Text())
	switch {
	case name == "":
		value.Errorf(`%s needs a "value": a unit card, %s`, action, yamlfile.Or(roleSources))
		return RoleRef{}
	case name == selectedChoice:
		if in.has(Choice, value) {
			for _, id := range findParam(in.params, Choice).optionIDs() {
				if _, ok := d.units.byID[id]; !ok {
					value.Errorf("the choice %q is not a unit card%s", id, yamlfile.Hint(id, d.units.ids))
				}
			}
		}
		return RoleRef{Chosen: true}
	case slices.Contains(roleSources, name):
		in.check(TargetKind(name), value)
		return RoleRef{Of: TargetKind(name)}
	case d.unitNames[name] == "" && yamlfile.Closest(name, roleSources) != "":
		word(value, roleSources)
	}
	return RoleRef{ID: d.unitID(value)}
}

func (p *Param) optionIDs() []string {
	ids := make([]string, len(p.Options))
	for i, option := range p.Options {
		ids[i] = option.ID
	}
	return ids
}

// checkKeys reports the keys that the action or its setting would ignore.
func checkKeys(action Action, at yamlfile.Value, in setting) {
	if in.isPassive {
		if !action.isBuff() && action != AddKeyword {
			at.Key("action").Errorf(`a passive with no trigger can only buff or add a keyword; give %s a "trigger", or use "type: deploy"`, action)
		}
		forbid(at, `a passive with no trigger lasts as long as its "when" holds`, "duration", "until", "delay")
	}
	for _, rule := range []struct {
		allowed bool
		why     string
		keys    []string
	}{
		{action.isStored(), "only a buff or a keyword lasts", []string{"duration", "until"}},
		{action.hasAmount(), string(action) + " has no number to multiply", []string{"for_each"}},
		{action == Move, "it is for move", []string{"destination"}},
		{action == Disclose, "it is for disclose", []string{"to"}},
		{action != Resurrect, "a death cannot wait", []string{"delay"}},
		{in.isReaction, "nothing triggers this effect", []string{"timing"}},
		{false, "only an effect of a passive that has no trigger can have its own", []string{"trigger"}},
	} {
		if !rule.allowed {
			forbid(at, rule.why, rule.keys...)
		}
	}
}
