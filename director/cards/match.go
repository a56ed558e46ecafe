package cards

import (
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
	test := Test{
		Filter: d.filter(spec.Filter, spec.At.Key("filter"), usual), Within: spec.Within, MinHearts: spec.MinHearts, MaxCount: NoLimit,
		Camps: d.nations.referAll(spec.At.Key("camp").Items(), "camp"), NotCamps: d.nations.referAll(spec.At.Key("not_camp").Items(), "camp"),
		Day: spec.Time == "day", Night: spec.Time == "night",
	}
	d.set.night = d.set.night || spec.Time != ""
	test.Roles, test.SameRole = d.roles(spec.At)
	if spec.Zone != "board" {
		test.Zone = Zone(spec.Zone)
	}
	keyword := func(key string, use keywordUse) string {
		if at := spec.At.Key(key); at.Exists() {
			return d.mention(at, use)
		}
		return ""
	}
	test.Keyword, test.NotKeyword, test.Bound = keyword("keyword", tested), keyword("not_keyword", tested), keyword("bound", bondTested)
	d.matchCounter(&test, spec)
	fromHolder := func(key string, is bool) {
		if at := spec.At.Key(key); is {
			d.needsHolder(at, yamlfile.Quote(key+": "+at.Text()))
		}
	}
	fromHolder("role", test.SameRole)
	fromHolder("within", test.Within > 0)
	fromHolder("bound", test.Bound != "")
	fromHolder("zone", slices.Contains([]Zone{SameSquare, Line, Diagonal}, test.Zone))
	if test.Bound != "" && test.Filter == Holder {
		spec.At.Key("bound").Errorf(`nobody is bound to themselves; for a holder who is bound to anyone, use "keyword: %s"`, test.Bound)
	}
	return test
}

func (d *draft) matchCounter(test *Test, spec *matchSpec) {
	at := spec.At.Key("counter")
	if !at.Exists() {
		forbid(spec.At, `it is a limit on a "counter", and there is none; a number of players is min_count or max_count`, "at_least", "at_most")
		return
	}
	test.Counter, test.AtLeast, test.AtMost = d.counter(at, tested), valueOr(spec.AtLeast, 0), valueOr(spec.AtMost, MaxCounter)
	if spec.AtLeast == nil && spec.AtMost == nil {
		test.AtLeast = 1
	}
	if test.AtMost < test.AtLeast {
		spec.At.Key("at_most").Errorf("%d is under at_least, which is %d", test.AtMost, test.AtLeast)
	}
}

// aboutOthers reports whether the keys would be pointless if they described the holder.
func (spec *matchSpec) aboutOthers() bool {
	relative := slices.Contains([]Zone{SameSquare, Line, Diagonal, "board"}, Zone(spec.Zone))
	return relative || spec.Within > 0 || spec.Bound != "" || len(spec.Role)+len(spec.UnitType) > 0
}

// usualFilter is the filter of a condition that gives none.
func (spec *testSpec) usualFilter() Filter {
	if spec.aboutOthers() || spec.MinCount != nil || spec.MaxCount != nil {
		return Any
	}
	return Holder
}

func (d *draft) test(spec *testSpec, usual Filter) Test {
	most := spec.At.Key("most")
	if most.Exists() {
		usual = All
	}
	test := d.match(&spec.matchSpec, usual)
	test.Source, test.Random = d.filter(spec.Source, spec.At.Key("source"), Unfiltered), spec.Random
	if most.Exists() {
		if test.Most = d.counter(most, tested); test.Filter == Holder {
			most.Errorf(`"most" compares several players, and self is one; use "target: {most: %s}" with "only: {filter: self}"`, test.Most)
		}
	}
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
		forbid(spec.At, onlyTargetsPick, "random")
		tests = append(tests, test)
	}
	return tests
}

const onlyTargetsPick = "only a target is picked by chance"

// selection compiles a test that picks players rather than holding or failing.
func (d *draft) selection(spec *testSpec, usual Filter) Test {
	forbid(spec.At, `this test picks every player that it matches; a condition goes under "when"`, "min_count", "max_count", "refusal")
	return d.test(spec, usual)
}

func checkCounts(at yamlfile.Value, least, most int) {
	if most != NoLimit && most < least {
		at.Key("max_count").Errorf("%d is under min_count, which is %d", most, least)
	}
}
