package director

import (
	"slices"

	"chessuhc/director/cards"
)

// mark is a keyword or a buff that is stored on a player.
type mark struct {
	Keyword string       `json:"keyword,omitempty"`
	Buff    cards.Action `json:"buff,omitempty"`
	Amount  int          `json:"amount,omitempty"`

	Source int    `json:"source"`          // the seat that set it
	Order  string `json:"order,omitempty"` // the order that did, if it was one
	Cause  int    `json:"cause,omitempty"` // the seat whose capture it came of

	Ends  Ticks `json:"ends,omitempty"`  // on Played
	Until Ticks `json:"until,omitempty"` // on the Clock
	Turn  bool  `json:"turn,omitempty"`  // ends with the episode
}

// timeLeft returns how long m has to run, unless only an episode or a card can end it.
func (s *State) timeLeft(m mark) (Ticks, bool) {
	switch {
	case m.Ends > 0:
		return m.Ends - s.Played, true
	case m.Until > 0:
		return m.Until - s.Clock, true
	}
	return 0, false
}

func (s *State) expired(m mark) bool {
	left, timed := s.timeLeft(m)
	return timed && left <= 0
}

func (s *Seat) stores(keyword string) bool {
	return slices.ContainsFunc(s.Marks, func(m mark) bool { return m.Keyword == keyword })
}

// addMark stores m on seat. A keyword replaces the one from the same source.
func (g *game) addMark(seat *Seat, m mark) {
	if g.expired(m) {
		return
	}
	g.changed = true
	had := m.Keyword == "" || seat.stores(m.Keyword)
	if m.Keyword != "" {
		seat.Marks = slices.DeleteFunc(seat.Marks, func(old mark) bool {
			return old.Keyword == m.Keyword && old.Source == m.Source
		})
	}
	seat.Marks = append(seat.Marks, m)
	if k := g.rules.Cards.Keyword(m.Keyword); k != nil && !had && !g.dealing && seat.Alive {
		g.tell(seat.Player, ToneInfo, msg("keyword.starts", With("Keyword", local(k.Name))))
	}
}

// dropMarks removes the marks of seat that gone picks, and returns them.
func (g *game) dropMarks(seat *Seat, gone func(mark) bool) []mark {
	var dropped []mark
	seat.Marks = slices.DeleteFunc(seat.Marks, func(m mark) bool {
		if !gone(m) {
			return false
		}
		dropped = append(dropped, m)
		return true
	})
	if len(dropped) == 0 {
		return nil
	}
	g.changed = true
	before := Seat{Marks: dropped}
	for _, k := range g.rules.Cards.Keywords {
		if seat.Alive && before.stores(k.ID) && !seat.stores(k.ID) {
			g.tell(seat.Player, ToneInfo, msg("keyword.ends", With("Keyword", local(k.Name))))
		}
	}
	return dropped
}

// dropEverywhere is dropMarks for every seat.
func (g *game) dropEverywhere(gone func(mark) bool) {
	for i := range g.Seats {
		g.dropMarks(&g.Seats[i], gone)
	}
}
