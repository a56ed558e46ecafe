package cards

import (
	"reflect"
	"slices"
)

// Retunes reports whether s differs from old in nothing that can outlast the difference: only
// in passives that change figures, in what cards are called and say, in what makes a good
// composition, and by new cards that no old role holds and no old card grants.
func (s *Set) Retunes(old *Set) bool {
	return s == old || reflect.DeepEqual(s.workings(old), old.workings(old))
}

// workings returns a copy of s without what Retunes lets differ from old.
func (s *Set) workings(old *Set) Set {
	w := Set{Kredits: s.Kredits}
	isNewRole := func(o Option) bool { return s.Unit(o.ID) != nil && old.Unit(o.ID) == nil }
	order := func(o *Order) {
		o.Name, o.Description, o.Confirm, o.Passives = nil, nil, false, withoutFigures(o.Passives)
		o.When = editedValues(o.When, func(t *Test) { t.Refusal = nil })
		o.Params = editedValues(o.Params, func(p *Param) {
			p.Description, p.Options = nil, editedValues(without(p.Options, isNewRole), func(o *Option) { o.Name = nil })
		})
	}
	counter := func(c *Countermeasure) { c.Name, c.Description = nil, nil }
	w.Units = edited(without(s.Units, func(u *Unit) bool { return old.Unit(u.ID) == nil }), func(u *Unit) {
		u.Card, u.Symbol, u.Rarity, u.Passives = Card{ID: u.ID}, "", 0, withoutFigures(u.Passives)
		u.Orders, u.Countermeasures = edited(u.Orders, order), edited(u.Countermeasures, counter)
		u.Nations = edited(u.Nations, func(n *Nation) { n.Name = nil })
	})
	granted := old.names(Grant)
	w.Orders = edited(without(s.Orders, func(o *Order) bool { return !slices.Contains(granted, o.ID) }), order)
	w.Countermeasures = edited(without(s.Countermeasures, func(c *Countermeasure) bool { return !slices.Contains(granted, c.ID) }), counter)
	w.GameCards = edited(s.GameCards, func(g *GameCard) { g.Name, g.Description, g.Passives = nil, nil, withoutFigures(g.Passives) })
	// Naming a keyword shows a secret mark to its bearer, if an old card can set it.
	effects := old.effects()
	unused := func(k *Keyword) bool {
		return !slices.ContainsFunc(effects, func(e Effect) bool { return e.Keyword == k.ID })
	}
	w.Keywords = edited(without(s.Keywords, unused), func(k *Keyword) { k.Name = nil })
	return w
}

// withoutFigures leaves out the passives that only change strength, speed and resistance.
func withoutFigures(passives []Passive) []Passive {
	return without(editedValues(passives, func(p *Passive) {
		p.Effects = without(p.Effects, func(e Effect) bool { return e.Action != AddKeyword && e.Action != Potion || e.Keyword == Silenced })
	}), func(p Passive) bool { return p.Effects == nil })
}

// without returns a copy of list less the items that gone picks, or nil if none is left.
func without[T any](list []T, gone func(T) bool) []T {
	return append([]T(nil), slices.DeleteFunc(slices.Clone(list), gone)...)
}

// editedValues returns a copy of list, with each item changed by edit.
func editedValues[T any](list []T, edit func(*T)) []T {
	list = slices.Clone(list)
	for i := range list {
		edit(&list[i])
	}
	return list
}

// edited is editedValues for a list of cards, which it copies too.
func edited[T any](list []*T, edit func(*T)) []*T {
	return editedValues(list, func(card **T) { *card = new(**card); edit(*card) })
}
