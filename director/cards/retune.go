package cards

import (
	"reflect"
	"slices"
)

// Retunes reports whether s differs from old in nothing that can outlast the
// difference: only in the percentages of passives, in the names, descriptions
// and symbols of cards, and in what makes a good composition.
func (s *Set) Retunes(old *Set) bool {
	return s == old || reflect.DeepEqual(s.workings(), old.workings())
}

// workings returns a copy of s without what Retunes lets differ.
func (s *Set) workings() Set {
	w := *s
	w.deck, w.roles, w.roleNames = deck{}, nil, nil
	order := func(o *Order) {
		o.Name, o.Description, o.Passives = nil, nil, withoutPercentages(o.Passives)
		o.Params = editedValues(o.Params, func(p *Param) { p.Options = editedValues(p.Options, func(o *Option) { o.Name = nil }) })
	}
	counter := func(c *Countermeasure) { c.Name, c.Description = nil, nil }
	w.Orders, w.Countermeasures = edited(s.Orders, order), edited(s.Countermeasures, counter)
	w.Units = edited(s.Units, func(u *Unit) {
		u.Card, u.Symbol, u.Rarity, u.Passives = Card{ID: u.ID}, "", 0, withoutPercentages(u.Passives)
		u.Orders, u.Countermeasures = edited(u.Orders, order), edited(u.Countermeasures, counter)
	})
	return w
}

func withoutPercentages(passives []Passive) []Passive {
	return editedValues(passives, func(p *Passive) { p.Effects = editedValues(p.Effects, func(e *Effect) { e.Amount = 0 }) })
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
