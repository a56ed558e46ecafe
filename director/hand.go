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

// orders returns the orders that seat holds: its role's, those that its façade lends, then those granted.
func (r *Rules) orders(seat *Seat) []*cards.Order {
	orders := r.unit(seat.Role).Orders
	if seat.Facade != "" {
		orders = slices.Clone(orders)
		for _, lent := range r.unit(seat.Facade).Orders {
			if !hasOrder(orders, lent.ID) {
				orders = append(orders, lent)
			}
		}
	}
	return afterGrants(seat, orders, r.Cards.Order)
}

// countermeasures returns those that seat holds: its role's, then those granted.
func (r *Rules) countermeasures(seat *Seat) []*cards.Countermeasure {
	return afterGrants(seat, r.unit(seat.Role).Countermeasures, r.Cards.Countermeasure)
}

// afterGrants returns a list of powers as seat's grants and revokes leave it.
func afterGrants[T any](seat *Seat, list []*T, find func(id string) *T) []*T {
	for i := range seat.Marks {
		m := &seat.Marks[i]
		if !m.changesHand() {
			continue
		}
		switch card := find(m.Name); {
		case card == nil || slices.Contains(list, card) == (m.Kind == cards.Grant):
		case m.Kind == cards.Grant:
			list = append(slices.Clip(list), card)
		default:
			list = slices.DeleteFunc(slices.Clone(list), func(held *T) bool { return held == card })
		}
	}
	return list
}

// powers returns the cards of the orders and countermeasures that seat knows it holds.
func (r *Rules) powers(seat *Seat) (list []*cards.Card) {
	for _, o := range r.orders(seat) {
		list = append(list, &o.Card)
	}
	for _, c := range r.countermeasures(seat) {
		list = append(list, &c.Card)
	}
	return slices.DeleteFunc(list, func(c *cards.Card) bool { return c.Hidden })
}

// noHolder stands in as the holder of the game's own cards. Nothing in them is seen from it.
func noHolder() *Seat { return &Seat{Alive: true, Adrift: true} }

func hasOrder(orders []*cards.Order, id string) bool {
	return slices.ContainsFunc(orders, func(o *cards.Order) bool { return o.ID == id })
}

// hearts returns seat's maximum health.
func (r *Rules) hearts(seat *Seat) int { return max(1, r.unit(seat.Role).Hearts+seat.Hearts) }

// team is the same for two seats only if they win together.
func (r *Rules) team(camp string, number int) string {
	if r.nation(camp).WinsAlone {
		return fmt.Sprint(camp, " ", number)
	}
	return camp
}

// wayOut returns the order by which seat can leave a duel, or nil.
func (r *Rules) wayOut(seat *Seat) *cards.Order {
	for _, o := range r.orders(seat) {
		if o.Does(cards.EndDuel) && !o.Hidden && !slices.ContainsFunc(o.Params, func(p cards.Param) bool { return p.Required }) {
			return o
		}
	}
	return nil
}
