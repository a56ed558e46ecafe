package cards

import (
	"regexp"
	"slices"

	"chessuhc/internal/files/yamlfile"
)

// The operands that tie a player to a camp, a power, a place or another player.
var (
	campOperand = operand{
		hint: ": a camp, " + yamlfile.Or(campSources),
		read: readCamp,
		say: func(s summariser, e *Effect) any {
			if e.Name == "" {
				return s.sayOwned(factPhrases[FactCamp], e.Other)
			}
			return s.sayCamps([]string{e.Name})
		},
	}
	bondOperand = operand{
		keys: []string{"to"},
		hint: ": a keyword that names the bond, such as love",
		read: func(d *draft, e *Effect, spec *effectSpec, in setting) {
			e.Keyword = d.mention(spec.At.Key("value"), bonded)
			if at := spec.At.Key("to"); at.IsEmpty() {
				at.Errorf(`bind needs a "to": self binds the target to the holder, and selected_units as both binds those players to each other`)
			} else if e.To = d.players(spec.To, at, in); samePlayer(e.To, e.Target) {
				at.Errorf(`this binds one player to themselves; name the other as the "target"`)
			}
		},
		say: func(s summariser, e *Effect) any {
			if e.To.Kind == e.Target.Kind && e.To.Kind != Matching {
				return say("the others", "les autres")
			}
			return s.sayTarget(e.To)
		},
	}
	powerOperand = operand{
		hint: ": an order or a countermeasure",
		read: readPower,
		say:  func(s summariser, e *Effect) any { return s.sayPower(e.Name) },
	}
	goalOperand = operand{
		hint: ": a player as in a target, selected_position, or a square such as e4",
		read: readGoal,
		say:  func(s summariser, e *Effect) any { return s.sayGoal(e) },
	}
)

// campSources are the words that stand for one player, and so for their camp.
var campSources = []string{string(Self), string(SelectedUnit), string(Attacker), string(Defender)}

// samePlayer says whether two targets can only be one and the same player.
func samePlayer(a, b Target) bool {
	return a.Kind == b.Kind && slices.Contains(campSources, string(a.Kind))
}

func readCamp(d *draft, e *Effect, spec *effectSpec, in setting) {
	at := spec.At.Key("value")
	name := yamlfile.Fold(at.Text())
	switch _, isCamp := d.nations.byID[name]; {
	case isCamp:
		e.Name = name
	case slices.Contains(campSources, name):
		e.Other = d.target(targetSpec{word: name}, at, in)
	case d.unitNames[name] != "" && yamlfile.Closest(name, d.nations.ids) == "":
		at.Errorf("%s is a role, and convert takes a camp; use promote, or %s", yamlfile.Quote(at.Text()), yamlfile.Or(d.nations.ids))
	default:
		at.Errorf(`no camp named %s%s (a new camp goes under "nations")`, yamlfile.Quote(at.Text()), yamlfile.Hint(name, slices.Concat(d.nations.ids, campSources)))
	}
}

func readPower(d *draft, e *Effect, spec *effectSpec, _ setting) {
	at := spec.At.Key("value")
	name, powers := yamlfile.Fold(at.Text()), slices.Concat(d.orders.ids, d.countermeasures.ids)
	switch {
	case slices.Contains(powers, name):
		e.Name = name
	case d.unitNames[name] != "":
		at.Errorf("%s is a role, and %s takes an order or a countermeasure; use promote to change a role", yamlfile.Quote(at.Text()), e.Action)
	case !at.Flooded():
		at.Errorf("no order or countermeasure named %s%s", yamlfile.Quote(at.Text()), yamlfile.Hint(name, powers))
	}
}

var squareName = regexp.MustCompile(`^[a-z][0-9]+$`)

func readGoal(d *draft, e *Effect, spec *effectSpec, in setting) {
	at := spec.At.Key("value")
	switch name := yamlfile.Fold(at.Text()); {
	case name == string(ToPosition):
		in.has(Position, at)
		e.Destination.Kind = ToPosition
	case squareName.MatchString(name):
		if e.Name = name; len(name) > 2 || name[0] > 'h' || name[1] < '1' || name[1] > '8' {
			at.Errorf("%s is not on the board; use a1 to h8", name)
		}
	default:
		var goal targetSpec
		at.Decode(&goal)
		if e.Other = d.players(goal, at, in); !goal.bad && e.Other.Kind == Self && e.Target.Kind == Self {
			at.Errorf(`this arrow leads the holder to the holder; the "target" gets the arrow, and the "value" is where it leads`)
		} else if samePlayer(e.Other, e.Target) {
			d.warn(at, `this arrow leads a player to themselves; the "target" gets the arrow, and the "value" is where it leads`)
		}
	}
}

func checkPromotion(d *draft, effect *Effect, at yamlfile.Value, _ setting) {
	if effect.Role.ID != "" {
		d.promotions = append(d.promotions, at.Key("value"))
	}
}
