package cards

import (
	"slices"

	"chessuhc/internal/files/yamlfile"
)

var (
	counterOperand = operand{
		keys:  []string{"for_each", "counter"},
		usual: 1,
		read: func(d *draft, e *Effect, spec *effectSpec, in setting) {
			if e.Name = d.counterOf(spec, added); e.Name != "" && !spec.At.Key("value").IsEmpty() {
				amount(e, &e.Amount, true, spec, in)
			}
		},
		say: func(_ summariser, e *Effect) any {
			return say("%+.0f “%s”", "%+.0f « %s »", e.Amount, spaced(e.Name))
		},
	}
	clearedOperand = operand{
		keys: []string{"counter"}, noValue: true,
		read: func(d *draft, e *Effect, spec *effectSpec, _ setting) {
			if !spec.At.Key("value").Exists() || spec.At.Key("counter").Exists() {
				e.Name = d.counterOf(spec, removed)
			}
		},
		say: func(_ summariser, e *Effect) any { return quoted(spaced(e.Name)) },
	}
)

// counterOf returns the counter that an effect must name.
func (d *draft) counterOf(spec *effectSpec, use keywordUse) string {
	at := spec.At.Key("counter")
	if at.IsEmpty() {
		at.Errorf(`%s needs the name of a "counter", as in "counter: votes"; a "value" is a number`, spec.Action)
		return ""
	}
	return d.counter(at, use)
}

// counter notes a place where a card names a counter.
func (c *compiler) counter(at yamlfile.Value, use keywordUse) string {
	name := readID(at)
	c.counters = append(c.counters, mention{name, use, at})
	return name
}

// checkCounters finds slips in counters, which need no declaration.
func (c *compiler) checkCounters() {
	counted := mentioned(c.counters, added)
	for _, m := range c.counters {
		if !slices.Contains(counted, m.name) && !m.at.Flooded() {
			m.at.Errorf("no add_counter adds to the counter %q%s", m.name, yamlfile.Hint(m.name, counted))
		}
	}
}
