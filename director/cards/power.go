package cards

import (
	"slices"
	"time"

	"chessuhc/internal/files/yamlfile"
)

// ReservedVerbs returns the triggers that exist whatever the cards: those of the
// players' menus and of the admin panel. No order can take one.
func ReservedVerbs() []string {
	return []string{"role", "menu", "position", "player", "hud", "lang", "help", "admin", "structures"}
}

const maxAliases = 8

func (c *compiler) order(id string) *Order {
	var spec orderSpec
	d := c.open(c.lineage(c.orders.byID[id]), &spec)
	order := &Order{Uses: spec.Uses.uses(), Chance: float64(spec.Chance), Params: d.params(spec.Params), Abilities: d.abilities(spec.Abilities)}
	for i := range spec.When {
		order.When = append(order.When, d.orderCondition(&spec.When[i]))
	}
	read := map[ParamType]bool{}
	order.Effects = d.effects(spec.Effects, setting{isOrder: true, params: order.Params, read: read})
	for i, p := range order.Params {
		if !read[p.Type] {
			c.warn(spec.Params[i].At, "no effect uses this answer; name it with %s", paramUses[p.Type])
		}
	}
	order.Confirm = valueOr(spec.Confirm, order.cannotBeUndone())
	order.Card = d.close(id, "order", &spec.cardSpec, 0)
	order.Cooldown, order.Hidden = time.Duration(spec.Cooldown), spec.Hidden
	if d.sound && len(spec.Effects) == 0 {
		c.incomplete(&c.orders, id, "order_effects")
	}
	c.camps(spec.At)

	c.checkVerb(id, spec.At.Key("id"))
	for _, at := range spec.At.Key("aliases").Items() {
		if len(order.Aliases) == maxAliases {
			at.Errorf("each alias takes a trigger on the server; use %d at most", maxAliases)
			break
		}
		if alias := readID(at); alias != id && !slices.Contains(order.Aliases, alias) {
			c.checkVerb(alias, at)
			order.Aliases = append(order.Aliases, alias)
		}
	}
	order.Common = slices.ContainsFunc(collect(c.commonLayers(), "orders"), func(v yamlfile.Value) bool {
		return yamlfile.Fold(v.Text()) == id
	})
	return order
}

// cannotBeUndone reports whether one stray click on o would cost its user something for good.
// An order that asks a question takes more than a stray click.
func (o *Order) cannotBeUndone() bool {
	costsUser := func(e Effect) bool {
		loses := e.Action == AddHearts && e.Amount < 0
		return e.Target.Kind == Self && (loses || slices.Contains([]Action{Damage, Destroy, RemoveKeyword, Promote, EndDuel, Convert, Revoke, ClearCounter}, e.Action))
	}
	return len(o.Params) == 0 && (o.Uses.PerGame || slices.ContainsFunc(o.Effects, costsUser))
}

// checkVerb reports a trigger that is taken, by the menus or by an earlier order.
func (c *compiler) checkVerb(verb string, at yamlfile.Value) {
	if slices.Contains(ReservedVerbs(), verb) {
		at.Errorf("the game's own menus use /trigger chess.%s; choose another id", verb)
	}
	if other := c.set.FindOrder(verb); other != nil {
		if isBuiltin(at) { // blame the alias that the host gave
			at = c.orders.byID[other.ID].Key("aliases")
		}
		at.Errorf("two orders answer to /trigger chess.%s, of which one is %q; rename one", verb, other.ID)
	}
}

// incomplete reports a power that lacks a key: a new card, or a slip in the id of an old one.
func (c *compiler) incomplete(s *section, id, key string) {
	at := s.byID[id].Key("id")
	if meant := yamlfile.Closest(id, s.ids[:slices.Index(s.ids, id)]); meant != "" && !s.byID[id].Key(key).Exists() {
		at.Errorf("no card %q to change; did you mean %q? A new card needs %q", id, meant, key)
		return
	}
	at.Errorf("%q needs at least one entry under %q", id, key)
}

// orderCondition compiles a test that may refuse an order, and so must give away no secret.
func (d *draft) orderCondition(spec *testSpec) Test {
	test := d.test(spec, spec.usualFilter())
	forbid(spec.At, onlyTargetsPick, "random")
	test.MinCount, test.Refusal = 1, spec.Refusal.words(d.values, maxText)
	if test.Filter != Holder || (test.Source != Unfiltered && test.Source != Holder) || test.Bound != "" {
		spec.At.Errorf(`an order's "when" may test only its holder, since a refusal would give away someone else's secret; limit a param or a target instead`)
	} else {
		forbid(spec.At, "there is only one holder", "min_count", "max_count")
	}
	return test
}

func (c *compiler) countermeasure(id string) *Countermeasure {
	var spec counterSpec
	d := c.open(c.lineage(c.countermeasures.byID[id]), &spec)
	counter := &Countermeasure{Uses: spec.Uses.uses(), Reaction: d.reaction(spec.At, spec.Triggers, spec.When, spec.Effects)}
	counter.Card = d.close(id, "countermeasure", &spec.cardSpec, 0)
	counter.Cooldown, counter.Hidden, counter.Chance = time.Duration(spec.Cooldown), spec.Hidden, float64(spec.Chance)
	c.camps(spec.At)
	switch {
	case len(spec.Params) > 0:
		forbid(spec.At, "a countermeasure fires by itself, so only an order can ask a question", "params")
	case d.sound && len(spec.Triggers) == 0:
		c.incomplete(&c.countermeasures, id, "trigger_conditions")
	case d.sound && len(spec.Effects) == 0:
		c.incomplete(&c.countermeasures, id, "counter_effects")
	}
	if order, taken := c.orders.byID[id]; taken {
		at := spec.At.Key("id")
		if isBuiltin(at) {
			at = order.Key("id")
		}
		at.Errorf("%q is the id of both an order and a countermeasure; rename one", id)
	}
	return counter
}

func (spec *usesSpec) uses() Uses {
	if spec == nil || spec.At.IsEmpty() {
		return Uses{}
	}
	return Uses{Count: valueOr(spec.Count, 1), PerGame: spec.Per == "game"}
}
