package director

import (
	"slices"

	"chessuhc/director/cards"
)

// The methods of this file keep count of Seat.Uses and Kredits.

// use counts how often a player has used a power since it was last recharged.
type use struct {
	Card  string `json:"card"`
	Count int    `json:"n"`
}

func (s *Seat) useIndex(card string) int {
	return slices.IndexFunc(s.Uses, func(u use) bool { return u.Card == card })
}

// left returns the uses that remain of a limited power.
func (s *Seat) left(card string, limit cards.Uses) int {
	if i := s.useIndex(card); i >= 0 {
		return max(0, limit.Count-s.Uses[i].Count)
	}
	return limit.Count
}

func (s *Seat) spent(card string, limit cards.Uses) bool {
	return limit.Count > 0 && s.left(card, limit) == 0
}

func (s *Seat) kredits(r *Rules) int { return max(0, r.Cards.Kredits+s.Kredits) }

func (s *Seat) addKredits(r *Rules, n int) { s.Kredits = max(0, s.kredits(r)+n) - r.Cards.Kredits }

// pay takes one use of a power, and its Kredits.
func (s *Seat) pay(card cards.Card, limit cards.Uses) {
	s.Kredits -= card.Cost
	switch i := s.useIndex(card.ID); {
	case limit.Count == 0:
	case i >= 0:
		s.Uses[i].Count++
	default:
		s.Uses = append(s.Uses, use{Card: card.ID, Count: 1})
	}
}

// giveBack returns one use of a power.
func (s *Seat) giveBack(card string) {
	if i := s.useIndex(card); i >= 0 {
		s.Uses[i].Count = max(0, s.Uses[i].Count-1)
	}
}

// refund returns every use, and the Kredits spent.
func (s *Seat) refund() { s.Uses, s.Scouted, s.Kredits = nil, false, max(s.Kredits, 0) }

// recharge returns what is counted per episode.
func (s *Seat) recharge(set *cards.Set) {
	s.Scouted, s.Kredits = false, 0
	s.Uses = slices.DeleteFunc(s.Uses, func(u use) bool {
		if o := set.Order(u.Card); o != nil {
			return !o.Uses.PerGame
		}
		c := set.Countermeasure(u.Card)
		return c != nil && !c.Uses.PerGame
	})
}
