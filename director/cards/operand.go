package cards

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"chessuhc/internal/files/yamlfile"
)

// operand is what an action needs beside its target. The zero operand is nothing.
type operand struct {
	keys    []string // the other keys of the effect that it takes
	noValue bool     // it is not written under "value"
	usual   float64  // if not 0, the Amount when the value is left out
	hint    string   // follows the complaint that the value is missing
	read    func(d *draft, e *Effect, spec *effectSpec, in setting)
	say     func(s summariser, e *Effect) any // a string or Words
}

func (o operand) compile(d *draft, e *Effect, spec *effectSpec, in setting) {
	if value := spec.At.Key("value"); o.read == nil || o.noValue {
		why := string(e.Action) + " takes none"
		if o.noValue {
			why += "; use " + yamlfile.Quote(o.keys[0])
		}
		forbid(spec.At, why, "value")
	} else if e.Amount = o.usual; value.IsEmpty() && o.usual == 0 {
		value.Errorf(`%s needs a "value"%s`, e.Action, o.hint)
		return
	}
	if o.read != nil {
		o.read(d, e, spec, in)
	}
}

// The operands.
var (
	healthOperand = operand{
		keys: []string{"for_each"},
		read: func(_ *draft, e *Effect, spec *effectSpec, in setting) { amount(e, &e.Amount, false, spec, in) },
		say:  func(_ summariser, e *Effect) any { return sayNumber(e.Amount) },
	}
	percentOperand = operand{
		keys: []string{"for_each"},
		read: func(_ *draft, e *Effect, spec *effectSpec, in setting) {
			amount(e, (*yamlfile.Percent)(&e.Amount), true, spec, in)
		},
		say: func(_ summariser, e *Effect) any { return fmt.Sprintf("%+.0f", e.Amount) },
	}
	stackOperand = operand{
		read: func(_ *draft, e *Effect, spec *effectSpec, _ setting) {
			var stack itemSpec
			spec.At.Key("value").Decode(&stack)
			e.Item = stack.item()
		},
		say: func(_ summariser, e *Effect) any {
			return fmt.Sprintf("%d × %s", e.Item.Count, spaced(strings.TrimPrefix(e.Item.ID, vanilla)))
		},
	}
	placeOperand = operand{
		keys: []string{"destination"}, noValue: true,
		read: func(d *draft, e *Effect, spec *effectSpec, in setting) { e.Destination = d.destination(spec, in) },
		say:  func(s summariser, e *Effect) any { return s.sayDestination(e.Destination) },
	}
	roleOperand = operand{
		hint: ": a unit card, " + yamlfile.Or(roleSources),
		read: func(d *draft, e *Effect, spec *effectSpec, in setting) { e.Role = d.roleRef(spec.At.Key("value"), in) },
		say:  func(s summariser, e *Effect) any { return s.sayRole(e.Role) },
	}
	factOperand = operand{
		keys: []string{"to"},
		hint: ": " + yamlfile.Or(factWords),
		read: func(d *draft, e *Effect, spec *effectSpec, in setting) {
			if e.Fact = FactCamp; yamlfile.Fold(spec.At.Key("value").Text()) != "nation" {
				e.Fact = Fact(word(spec.At.Key("value"), factWords))
			}
			e.To = d.target(spec.To, spec.At.Key("to"), in)
		},
		say: func(s summariser, e *Effect) any {
			return s.sayOwned(factPhrases[e.Fact], e.Target)
		},
	}
)

var factWords = []string{string(FactRole), string(FactCamp), string(FactSquare), string(FactNationList)}

// countOf is a whole number of things, named in the singular.
func countOf(english, french string) operand {
	return operand{
		keys: []string{"for_each"},
		read: func(_ *draft, e *Effect, spec *effectSpec, in setting) { amount(e, &e.Amount, true, spec, in) },
		say: func(_ summariser, e *Effect) any {
			if math.Abs(e.Amount) == 1 {
				return say("%+.0f "+english, "%+.0f "+french, e.Amount)
			}
			return say("%+.0f "+english+"s", "%+.0f "+strings.ReplaceAll(french, " ", "s ")+"s", e.Amount)
		},
	}
}

func keywordOperand(use keywordUse) operand {
	return operand{
		read: func(d *draft, e *Effect, spec *effectSpec, _ setting) {
			e.Keyword = d.mention(spec.At.Key("value"), use)
		},
		say: func(s summariser, e *Effect) any { return s.sayKeyword(e.Keyword) },
	}
}

// amount decodes the value through into, which points at e.Amount. It is whole, or else not negative.
func amount(e *Effect, into any, whole bool, spec *effectSpec, in setting) {
	const most = 1000
	switch value := spec.At.Key("value"); {
	case yamlfile.Fold(value.Text()) == selectedSlot:
		e.Amount, e.PerSlot = 1, in.has(Slot, value)
	case !value.Decode(into):
	case math.Abs(e.Amount) > most:
		value.Errorf("%s is out of range; use %d at most, either way", value.Text(), most)
	case !whole && e.Amount < 0:
		value.Errorf("%s takes a number of hearts from 0 up, not %s", e.Action, value.Text())
	case whole && e.Amount != math.Trunc(e.Amount):
		value.Errorf("%s takes a whole number, not %s", e.Action, value.Text())
	}
}

func (d *draft) destination(spec *effectSpec, in setting) Destination {
	const usualDistance = 5
	at := spec.At.Key("destination")
	if near := spec.Destination.near; near != nil {
		in.check(TargetKind(near.Near), at.Key("near"))
		if TargetKind(near.Near) == Self {
			d.needsHolder(at.Key("near"), `"near: self"`)
		}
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

func (d *draft) roleRef(value yamlfile.Value, in setting) RoleRef {
	name := yamlfile.Fold(value.Text())
	switch {
	case name == "":
		value.Errorf("expected one word: a unit card, %s", yamlfile.Or(roleSources))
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
