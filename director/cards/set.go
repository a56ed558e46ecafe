package cards

import (
	"slices"
	"time"
)

// Set is all the cards in force, each list in the order of the files.
type Set struct {
	Nations         []*Nation
	Units           []*Unit
	Orders          []*Order
	Countermeasures []*Countermeasure
	GameCards       []*GameCard
	Keywords        []*Keyword
	Kredits         int   // what each player has at the start of each episode
	Honour          Words // the rule of honour, if it is not that of Chess UHC

	night     bool      // a card depends on the time of day
	alarms    []Trigger // every OnClock
	warnings  []string
	deck      deck
	roles     []Role
	roleNames map[string]Role // by folded id, alias and name
}

// Role is a unit in one camp: what a composition counts and a seat is dealt.
type Role struct {
	ID     string // the unit's id, after "<camp>_" if several camps field it
	Unit   *Unit
	Nation *Nation
}

// Nation returns the camp with the given id, or nil.
func (s *Set) Nation(id string) *Nation {
	return find(s.Nations, func(n *Nation) bool { return n.ID == id })
}

// Unit returns the unit card with the given id, or nil.
func (s *Set) Unit(id string) *Unit {
	return find(s.Units, func(u *Unit) bool { return u.ID == id })
}

// Order returns the order card with the given id, or nil.
func (s *Set) Order(id string) *Order {
	return find(s.Orders, func(o *Order) bool { return o.ID == id })
}

// Countermeasure returns the countermeasure card with the given id, or nil.
func (s *Set) Countermeasure(id string) *Countermeasure {
	return find(s.Countermeasures, func(c *Countermeasure) bool { return c.ID == id })
}

// Keyword returns the entry of a keyword that players are told of, or nil.
func (s *Set) Keyword(id string) *Keyword {
	return find(s.Keywords, func(k *Keyword) bool { return k.ID == id })
}

// FindOrder returns the order that has verb as its id or an alias, or nil.
func (s *Set) FindOrder(verb string) *Order {
	return find(s.Orders, func(o *Order) bool { return o.ID == verb || slices.Contains(o.Aliases, verb) })
}

// Verbs returns the id and the aliases of every order. Each is made of a to z,
// digits and underscores, so it can be part of an objective's name.
func (s *Set) Verbs() []string {
	var verbs []string
	for _, o := range s.Orders {
		verbs = append(append(verbs, o.ID), o.Aliases...)
	}
	return verbs
}

// Items returns every stack that a card can hand out, by a kit of its own or by Give.
func (s *Set) Items() []Item {
	var items []Item
	for _, unit := range s.Units {
		items = append(items, unit.Kit...)
	}
	for _, e := range s.effects() {
		if e.Action == Give {
			items = append(items, e.Item)
		}
	}
	return items
}

// Potions returns the id of every potion effect that a card can give, each once and with its namespace.
func (s *Set) Potions() []string { return s.names(Potion) }

// Sounds returns the id of every sound that a card can play, each once and with its namespace.
func (s *Set) Sounds() []string { return s.names(PlaySound) }

// UsesNight reports whether a card depends on day and night.
func (s *Set) UsesNight() bool { return s.night }

// NextAlarm returns the first time on the game clock, later than after, that a card waits for.
func (s *Set) NextAlarm(after time.Duration) (at time.Duration, ok bool) {
	for i := range s.alarms {
		if next, coming := s.alarms[i].Next(after); coming && (!ok || next < at) {
			at, ok = next, true
		}
	}
	return at, ok
}

// Warnings lists what loads but can do nothing, each with its file and line.
func (s *Set) Warnings() []string { return slices.Clone(s.warnings) }

func (s *Set) names(action Action) (names []string) {
	for _, e := range s.effects() {
		if e.Action == action {
			names = append(names, e.Name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// effects returns those of every card.
func (s *Set) effects() (all []Effect) {
	for _, unit := range s.Units {
		all = append(all, unit.effects()...)
	}
	for _, order := range s.Orders {
		all = append(all, order.effects()...)
	}
	for _, counter := range s.Countermeasures {
		all = append(all, counter.Effects...)
	}
	for _, card := range s.GameCards {
		all = append(all, card.effects()...)
	}
	return all
}

// Roles returns every role, camp by camp.
func (s *Set) Roles() []Role { return slices.Clone(s.roles) }

func find[T any](list []*T, match func(*T) bool) *T {
	if i := slices.IndexFunc(list, match); i >= 0 {
		return list[i]
	}
	return nil
}
