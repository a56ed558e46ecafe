package director

import (
	"slices"

	"chessuhc/director/cards"
)

// mark is something that a card has stored on a player. One of Keyword, Buff and Kind is set.
type mark struct {
	Keyword string       `json:"keyword,omitempty"`
	Buff    cards.Action `json:"buff,omitempty"`
	Kind    cards.Action `json:"kind,omitempty"` // the action that stored it, with its Name
	Name    string       `json:"name,omitempty"`
	Amount  int          `json:"amount,omitempty"`

	Source int    `json:"source"`          // the seat that set it
	Order  string `json:"order,omitempty"` // the order that did, if it was one
	Cause  int    `json:"cause,omitempty"` // the seat whose capture it came of

	Ends  Ticks `json:"ends,omitempty"`  // on Played
	Until Ticks `json:"until,omitempty"` // on the Clock
	Turn  bool  `json:"turn,omitempty"`  // ends with the episode
}

// timeLeft returns how long m has to run, or never if only an episode or a card can end it.
func (s *State) timeLeft(m mark) Ticks {
	switch {
	case m.Ends > 0:
		return m.Ends - s.Played
	case m.Until > 0:
		return m.Until - s.Clock
	}
	return never
}

func (s *Seat) stores(keyword string) bool {
	return slices.ContainsFunc(s.Marks, func(m mark) bool { return m.Keyword == keyword })
}

// marks owns Seat.Marks, and tells players when a named keyword starts or ends.
type marks struct{ *table }

// markOf returns the mark that a stores, with no amount yet.
func (ms *marks) markOf(a act) mark {
	m := mark{Keyword: a.Keyword, Source: a.Holder, Order: a.Order, Cause: a.Cause, Until: a.Until, Turn: a.Turn}
	if a.Name != "" {
		m.Kind, m.Name = a.Action, a.Name
	} else if a.Keyword == "" {
		m.Buff = a.Action
	}
	if a.For > 0 {
		m.Ends = ms.played() + a.For
	}
	return m
}

func (ms *marks) buff(seat *Seat, a act, percent int) {
	if percent == 0 {
		return
	}
	m := ms.markOf(a)
	// Buffs that end together share a mark, so that one per hit does not swell the state.
	for i, old := range seat.Marks {
		if m.Amount = old.Amount; m == old {
			seat.Marks[i].Amount += percent
			return
		}
	}
	m.Amount = percent
	ms.add(seat, m)
}

// renew stores the mark of a, in place of one that differs only in when it ends.
func (ms *marks) renew(seat *Seat, a act, amount int) {
	m := ms.markOf(a)
	if m.Amount = amount; ms.expired(m) {
		return
	}
	seat.Marks = append(slices.DeleteFunc(seat.Marks, func(old mark) bool {
		old.Ends, old.Until, old.Turn = m.Ends, m.Until, m.Turn
		return old == m
	}), m)
}

func (ms *marks) addKeyword(seat *Seat, a act) { ms.add(seat, ms.markOf(a)) }

func (ms *marks) removeKeyword(seat *Seat, keyword string) {
	ms.drop(seat, func(m mark) bool { return m.Keyword == keyword })
}

func (ms *marks) toggleKeyword(seat *Seat, a act) {
	if seat.stores(a.Keyword) {
		ms.removeKeyword(seat, a.Keyword)
	} else {
		ms.addKeyword(seat, a)
	}
}

// add stores m on seat. A keyword replaces the one from the same source.
func (ms *marks) add(seat *Seat, m mark) {
	if ms.expired(m) {
		return
	}
	had := m.Keyword == "" || seat.stores(m.Keyword)
	if m.Keyword != "" {
		seat.Marks = slices.DeleteFunc(seat.Marks, func(old mark) bool {
			return old.Keyword == m.Keyword && old.Source == m.Source
		})
	}
	seat.Marks = append(seat.Marks, m)
	switch k := ms.rules.Cards.Keyword(m.Keyword); {
	case had || ms.dealing || !seat.Alive:
	case k != nil:
		ms.out.tell(seat.Player, ToneInfo, msg("keyword.starts", withKeyword(k)))
	case m.Keyword == cards.Blind && m.Source != seat.Number:
		ms.out.tellAloud(seat.Player, soundWarning, ToneAlert, msg("blinded"))
	}
}

// drop removes the marks of seat that gone picks, and returns them.
func (ms *marks) drop(seat *Seat, gone func(mark) bool) []mark {
	dropped := Seat{Marks: extract(&seat.Marks, gone)}
	if dropped.Marks == nil || !seat.Alive {
		return dropped.Marks
	}
	for _, k := range ms.rules.Cards.Keywords {
		if dropped.stores(k.ID) && !seat.stores(k.ID) {
			ms.out.tell(seat.Player, ToneInfo, msg("keyword.ends", withKeyword(k)))
		}
	}
	return dropped.Marks
}

func (ms *marks) dropEverywhere(gone func(mark) bool) {
	for seat := range ms.seats {
		ms.drop(seat, gone)
	}
}

func (ms *marks) expired(m mark) bool { return ms.state.timeLeft(m) <= 0 }

func (ms *marks) untilDue() Ticks {
	left := never
	for seat := range ms.living {
		left = min(left, soonest(seat.Marks, ms.state.timeLeft))
	}
	return left
}

func (ms *marks) tick(span) { ms.dropEverywhere(ms.expired) }
