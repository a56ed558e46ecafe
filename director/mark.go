package director

import (
	"slices"

	"chessuhc/director/cards"
)

// cooling is the Kind of the mark that keeps a power from being used again.
const cooling cards.Action = "cooldown"

// mark is something that a card has stored on a player. One of Keyword, Buff and Kind is set.
type mark struct {
	Keyword string       `json:"keyword,omitempty"`
	Buff    cards.Action `json:"buff,omitempty"`
	Kind    cards.Action `json:"kind,omitempty"` // any other action that stored it, or cooling
	Name    string       `json:"name,omitempty"` // the potion effect, counter, power or goal of a Kind
	Seat    int          `json:"seat,omitempty"` // whom an arrow follows
	Amount  int          `json:"amount,omitempty"`

	Source int    `json:"source"`          // the seat that set it, or 0 for a card of the game
	Order  string `json:"order,omitempty"` // the order that did, if it was one
	Cause  int    `json:"cause,omitempty"` // the seat whose capture it came of

	Ends  Ticks `json:"ends,omitempty"`  // on Played
	Until Ticks `json:"until,omitempty"` // on the Clock
	Turn  bool  `json:"turn,omitempty"`  // ends with the episode
}

// replaces says whether storing m removes old. A keyword replaces the one from the same
// source, buffs and counters add up, and any other mark replaces one that differs only in its end.
func (m mark) replaces(old mark) bool {
	if m.Keyword != "" {
		return old.Keyword == m.Keyword && old.Source == m.Source
	}
	old.Ends, old.Until, old.Turn = m.Ends, m.Until, m.Turn
	return old == m && m.Buff == "" && m.Kind != cards.AddCounter
}

func (m mark) changesHand() bool { return m.Kind == cards.Grant || m.Kind == cards.Revoke }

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

// cooldownLeft returns how long seat must wait before it can use a power again.
func (s *State) cooldownLeft(seat *Seat, card string) (left Ticks) {
	for _, m := range seat.Marks {
		if m.Kind == cooling && m.Name == card {
			left = max(left, s.timeLeft(m))
		}
	}
	return left
}

func (s *Seat) stores(keyword string) bool {
	return slices.ContainsFunc(s.Marks, func(m mark) bool { return m.Keyword == keyword })
}

// bound says whether two seats each store a keyword that the other set.
func bound(a, b *Seat, keyword string) bool {
	from := func(other *Seat) func(mark) bool {
		return func(m mark) bool { return m.Keyword == keyword && m.Source == other.Number }
	}
	return a != b && slices.ContainsFunc(a.Marks, from(b)) && slices.ContainsFunc(b.Marks, from(a))
}

// count returns where one of s's counters stands.
func (s *Seat) count(counter string) int { return min(max(s.sum(counter), 0), cards.MaxCounter) }

// sum is count without its bounds, which it can pass when something that was added ends.
func (s *Seat) sum(counter string) (n int) {
	for _, m := range s.Marks {
		if m.Kind == cards.AddCounter && m.Name == counter {
			n += m.Amount
		}
	}
	return n
}

// marks owns Seat.Marks, and tells players when a named keyword or a power comes or goes.
type marks struct {
	*table
	briefing *briefing
}

// markOf returns the mark that a stores.
func (ms *marks) markOf(a act, amount int) mark {
	m := mark{Keyword: a.Keyword, Amount: amount, Source: a.Holder, Order: a.Order, Cause: a.Cause, Until: a.Until, Turn: a.Turn}
	switch {
	case a.Name != "" || a.Near != 0:
		m.Kind, m.Name, m.Seat = a.Action, a.Name, a.Near
	case a.Keyword == "":
		m.Buff = a.Action
	}
	if a.For > 0 {
		m.Ends = ms.played() + a.For
	}
	return m
}

// store reports whether it stored the mark of a, which may have ended already.
func (ms *marks) store(seat *Seat, a act, amount int) bool { return ms.add(seat, ms.markOf(a, amount)) }

// accumulate stores a buff or adds to a counter. Those that end together share a
// mark, so that one per hit does not swell the state.
func (ms *marks) accumulate(seat *Seat, a act, amount int) {
	if amount == 0 {
		return
	}
	m := ms.markOf(a, 0)
	for i, old := range seat.Marks {
		if m.Amount = old.Amount; m == old {
			seat.Marks[i].Amount += amount
			return
		}
	}
	ms.store(seat, a, amount)
}

func (ms *marks) addCounter(seat *Seat, a act, n int) {
	ms.accumulate(seat, a, min(max(seat.count(a.Name)+n, 0), cards.MaxCounter)-seat.sum(a.Name))
}

func (ms *marks) clearCounter(seat *Seat, a act) {
	ms.remove(seat, a.Cause, func(m mark) bool { return m.Kind == cards.AddCounter && m.Name == a.Name })
}

func (ms *marks) removeKeyword(seat *Seat, a act) {
	ms.remove(seat, a.Cause, func(m mark) bool { return m.Keyword == a.Keyword })
}

func (ms *marks) toggleKeyword(seat *Seat, a act) {
	if seat.stores(a.Keyword) {
		ms.removeKeyword(seat, a)
	} else {
		ms.store(seat, a, 0)
	}
}

// bind stores a's keyword on seat and on each of the others, as if they had set it on each other.
func (ms *marks) bind(seat *Seat, a act) {
	for _, number := range a.To {
		if other := ms.seat(number); other != seat && other.Alive {
			a.Holder = other.Number
			ms.store(seat, a, 0)
			a.Holder = seat.Number
			ms.store(other, a, 0)
		}
	}
}

// coolDown starts the wait that follows a use of a power, if it has one.
func (ms *marks) coolDown(seat *Seat, card cards.Card, cause int) {
	if card.Cooldown > 0 {
		ms.store(seat, act{Action: cooling, Name: card.ID, Holder: seat.Number, Cause: cause, For: ticksOf(card.Cooldown)}, 0)
	}
}

// add stores m on seat, unless it has ended.
func (ms *marks) add(seat *Seat, m mark) bool {
	if ms.expired(m) {
		return false
	}
	if m.changesHand() {
		defer ms.briefing.compareHands(seat, ms.rules.powers(seat))
	}
	had := m.Keyword == "" || seat.stores(m.Keyword)
	seat.Marks = append(slices.DeleteFunc(seat.Marks, m.replaces), m)
	switch k := ms.rules.Cards.Keyword(m.Keyword); {
	case had || ms.dealing || !seat.Alive:
	case k != nil:
		ms.out.tell(seat.Player, ToneInfo, msg("keyword.starts", withKeyword(k)))
	case m.Keyword == cards.Blind && m.Source != seat.Number:
		ms.out.tellAloud(seat.Player, soundWarning, ToneAlert, msg("blinded"))
	}
	return true
}

// remove is drop, for a card. If that came of a capture, a revive puts the marks back.
func (ms *marks) remove(seat *Seat, cause int, gone func(mark) bool) {
	for _, m := range ms.drop(seat, gone) {
		ms.seat(cause).record(gain{Seat: seat.Number, Lost: &m})
	}
}

// drop removes the marks of seat that gone picks, and returns them.
func (ms *marks) drop(seat *Seat, gone func(mark) bool) []mark {
	if slices.ContainsFunc(seat.Marks, func(m mark) bool { return m.changesHand() && gone(m) }) {
		defer ms.briefing.compareHands(seat, ms.rules.powers(seat))
	}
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
