package cards

import (
	"cmp"
	"slices"

	"chessuhc/internal/files/yamlfile"
)

const sameRole = "same"

// roles reads the role and unit_type_filter of v.
func (c *compiler) roles(v yamlfile.Value) (ids []string, same bool) {
	list := slices.Concat(v.Key("role").Items(), v.Key("unit_type_filter").Items())
	for _, at := range list {
		if yamlfile.Fold(at.Text()) != sameRole {
			ids = append(ids, c.unitID(at))
			continue
		}
		if same = true; len(list) > 1 {
			at.Errorf(`"same" cannot be in a list of roles; name the unit card`)
		}
	}
	return ids, same
}

// match compiles what tests and triggers have in common.
func (d *draft) match(spec *matchSpec, usual Filter) Test {
	test := Test{Filter: cmp.Or(Filter(spec.Filter), usual), Within: spec.Within, MinHearts: spec.MinHearts, MaxCount: NoLimit}
	test.Roles, test.SameRole = d.roles(spec.At)
	test.Day, test.Night = spec.Time == "day", spec.Time == "night"
	d.set.night = d.set.night || spec.Time != ""
	if spec.Zone != "board" {
		test.Zone = Zone(spec.Zone)
	}
	if at := spec.At.Key("keyword"); at.Exists() {
		test.Keyword = d.mention(at, tested)
	}
	if at := spec.At.Key("not_keyword"); at.Exists() {
		test.NotKeyword = d.mention(at, tested)
	}
	return test
}

// aboutOthers reports whether the keys would be pointless if they described the holder.
func (spec *matchSpec) aboutOthers() bool {
	relative := slices.Contains([]Zone{SameSquare, Line, Diagonal, "board"}, Zone(spec.Zone))
	return relative || spec.Within > 0 || len(spec.Role)+len(spec.UnitType) > 0
}

// usualFilter is the filter of a condition that gives none.
func (spec *testSpec) usualFilter() Filter {
	if spec.aboutOthers() || spec.MinCount != nil || spec.MaxCount != nil {
		return Any
	}
	return Holder
}

func (d *draft) test(spec *testSpec, usual Filter) Test {
	test := d.match(&spec.matchSpec, usual)
	test.Source = Filter(spec.Source)
	if spec.Keyword == "" {
		forbid(spec.At, `in a test it says who set the "keyword", and there is none`, "source")
	}
	return test
}

// conditions compiles a `when`, other than an order's.
func (d *draft) conditions(specs []testSpec) []Test {
	var tests []Test
	for i := range specs {
		spec := &specs[i]
		test := d.test(spec, spec.usualFilter())
		test.MaxCount = valueOr(spec.MaxCount, NoLimit)
		if test.MinCount = valueOr(spec.MinCount, 0); spec.MinCount == nil && spec.MaxCount == nil {
			test.MinCount = 1
		}
		checkCounts(spec.At, test.MinCount, test.MaxCount)
		if test.Filter == Holder && test.MinCount > 1 {
			spec.At.Key("min_count").Errorf("self matches one player at most, so this test never holds")
		}
		forbid(spec.At, `only an order's "when" refuses`, "refusal")
		tests = append(tests, test)
	}
	return tests
}

// selection compiles a test that picks players rather than holding or failing.
func (d *draft) selection(spec *testSpec) Test {
	forbid(spec.At, `this test picks every player that it matches; a condition goes under "when"`, "min_count", "max_count", "refusal")
	return d.test(spec, Any)
}

func checkCounts(at yamlfile.Value, least, most int) {
	if most != NoLimit && most < least {
		at.Key("max_count").Errorf("%d is under min_count, which is %d", most, least)
	}
}

func (d *draft) trigger(spec *triggerSpec) Trigger {
	trigger := Trigger{Source: Filter(spec.Source), Sword: spec.Weapon != ""}
	usual := Unfiltered
	switch spec.Type {
	case "unit_attacks":
		trigger.On = OnHit
		if Filter(spec.Filter) != Holder {
			trigger.Source = cmp.Or(trigger.Source, Holder)
		}
	case "unit_attacked":
		trigger.On = OnHit
		if !spec.aboutOthers() && trigger.Source != Holder {
			usual = Holder
		}
	case "unit_destroyed":
		trigger.On = OnDeath
		forbid(spec.At, "only a hit has a weapon", "weapon")
	case "frontline_breached":
		trigger.On = OnBreach
		forbid(spec.At, "nobody is hit when someone enters the frontline", "source", "weapon")
	case "turn_start", "turn_end", "nightfall", "daybreak":
		trigger.On = Event(spec.Type)
		d.set.night = d.set.night || trigger.On == OnNightfall || trigger.On == OnDaybreak
		forbid(spec.At, `a turn is about no player; a condition goes under "when"`,
			"filter", "role", "unit_type_filter", "zone", "within", "keyword", "not_keyword", "min_hearts", "time", "source", "weapon")
	}
	trigger.Subject = d.match(&spec.matchSpec, usual)
	if trigger.On == OnHit && trigger.Source == Holder && trigger.Subject.Filter == Holder {
		spec.At.Key("source").Errorf(`players do not hit themselves; "filter" is who is hit, and "source" who hits`)
	}
	return trigger
}
