package director

import (
	"errors"
	"fmt"
	"slices"

	"chessuhc/director/cards"
)

// vanillaHearts is the health of a player on whom the game has no hold.
const vanillaHearts = 10

// Fits returns an error unless r can serve the game in s: every role, façade
// and camp in play must still exist. The error names none of them, since which
// ones are in play is a secret.
func Fits(r *Rules, s State) error {
	if !s.Phase.Running() {
		return nil
	}
	for _, seat := range s.Seats {
		if r.Cards.Nation(seat.Camp) == nil {
			return errors.New("a camp of the running game is missing from the cards")
		}
		if r.Cards.Unit(seat.Role) == nil || r.Cards.Unit(seat.Shown()) == nil {
			return errors.New("a role of the running game is missing from the cards")
		}
	}
	return nil
}

// unit returns a unit card, or a blank one in place of a card that is gone.
func (r *Rules) unit(id string) *cards.Unit {
	if u := r.Cards.Unit(id); u != nil {
		return u
	}
	return &cards.Unit{Card: cards.Card{ID: id, Name: cards.Words{"en": id}}, Hearts: vanillaHearts}
}

// nation returns a camp, or a plain one in place of a camp that is gone.
func (r *Rules) nation(id string) *cards.Nation {
	if n := r.Cards.Nation(id); n != nil {
		return n
	}
	return &cards.Nation{ID: id, Name: cards.Words{"en": id}}
}

// orders returns the orders that seat holds: its role's, then those that its façade lends.
func (r *Rules) orders(seat *Seat) []*cards.Order {
	orders := r.unit(seat.Role).Orders
	if seat.Facade == "" {
		return orders
	}
	orders = slices.Clone(orders)
	for _, lent := range r.unit(seat.Facade).Orders {
		if !hasOrder(orders, lent.ID) {
			orders = append(orders, lent)
		}
	}
	return orders
}

func hasOrder(orders []*cards.Order, id string) bool {
	return slices.ContainsFunc(orders, func(o *cards.Order) bool { return o.ID == id })
}

// hearts returns seat's maximum health.
func (r *Rules) hearts(seat *Seat) int { return max(1, r.unit(seat.Role).Hearts+seat.Hearts) }

func (r *Rules) kredits(seat *Seat) int { return max(0, r.Cards.Kredits+seat.Kredits) }

// team is the same for two seats only if they win together.
func (r *Rules) team(camp string, number int) string {
	if r.nation(camp).WinsAlone {
		return fmt.Sprint(camp, " ", number)
	}
	return camp
}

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

// pay takes one use of a power, and its Kredits.
func (g *game) pay(seat *Seat, card cards.Card, limit cards.Uses) {
	g.changed = true
	seat.Kredits -= card.Cost
	if limit.Count == 0 {
		return
	}
	if i := seat.useIndex(card.ID); i >= 0 {
		seat.Uses[i].Count++
		return
	}
	seat.Uses = append(seat.Uses, use{Card: card.ID, Count: 1})
}

// recharge gives back what lasts one episode.
func (g *game) recharge(seat *Seat) {
	seat.Scouted, seat.Kredits = false, 0
	seat.Uses = slices.DeleteFunc(seat.Uses, func(u use) bool {
		if o := g.rules.Cards.Order(u.Card); o != nil {
			return !o.Uses.PerGame
		}
		c := g.rules.Cards.Countermeasure(u.Card)
		return c != nil && !c.Uses.PerGame
	})
}
