package director

import "chessuhc/director/cards"

// happening is something that cards can answer.
type happening struct {
	on      cards.Event
	subject *Seat // who was hit, died or entered
	source  *Seat // who did it
	sword   bool
	passed  span // of the clock
	before  bool // a death that is not yet a capture
}

// response is a card whose trigger matched.
type response struct {
	holder   *Seat
	reaction *cards.Reaction
	order    string                // the order that it is part of, if any
	counter  *cards.Countermeasure // or the countermeasure that it is
}

// responses yields everything of holder's that can fire by itself.
func (r *Rules) responses(holder *Seat) func(yield func(response) bool) {
	return func(yield func(response) bool) {
		all := func(reactions []cards.Reaction, order string) bool {
			for i := range reactions {
				if !yield(response{holder: holder, reaction: &reactions[i], order: order}) {
					return false
				}
			}
			return true
		}
		if holder.Number == 0 {
			for _, card := range r.Cards.GameCards {
				if !all(card.Reactions, "") {
					break
				}
			}
			return
		}
		if !all(r.unit(holder.Role).Reactions, "") {
			return
		}
		for _, o := range r.orders(holder) {
			if !all(o.Reactions, o.ID) {
				return
			}
		}
		for _, c := range r.countermeasures(holder) {
			if !yield(response{holder: holder, reaction: &c.Reaction, counter: c}) {
				return
			}
		}
	}
}

// holders yields the living, then the stand-in that holds the game's cards, if there are any.
func (v *view) holders(yield func(*Seat) bool) {
	for seat := range v.living {
		if !yield(seat) {
			return
		}
	}
	if v.rules.Cards.GameCards != nil {
		yield(noHolder())
	}
}

// triggered returns the cards that answer h: its subject's, the others in seat order,
// then the game's. They are listed before any fires, so that a role got from a
// capture does not answer that same capture.
func (v *view) triggered(h happening) []response {
	var found []response
	collect := func(holder *Seat) {
		for r := range v.rules.responses(holder) {
			for i := range r.reaction.Triggers {
				if v.setsOff(h, holder, &r.reaction.Triggers[i]) {
					found = append(found, r)
					break
				}
			}
		}
	}
	if h.subject != nil {
		collect(h.subject)
	}
	for holder := range v.holders {
		if holder != h.subject {
			collect(holder)
		}
	}
	return found
}

// setsOff says whether h sets off one of holder's triggers.
func (v *view) setsOff(h happening, holder *Seat, t *cards.Trigger) bool {
	switch {
	case t.On != h.on, t.Before != h.before, t.Sword && !h.sword:
		return false
	case h.on == cards.OnClock:
		return h.passed.rings(t)
	case h.subject == nil:
		return true
	case h.on == cards.OnDeath && !h.before && holder == h.subject && t.Subject.Filter != cards.Holder:
		return false
	}
	return v.passes(holder, t.Source, h.source) && v.matches(holder, &t.Subject, h.subject)
}

// ready says whether r would fire now.
func (v *view) ready(r response) bool {
	if c := r.counter; c != nil && (r.holder.spent(c.ID, c.Uses) || r.holder.kredits(v.rules) < c.Cost || v.cooldownLeft(r.holder, c.ID) > 0) {
		return false
	}
	return v.allMet(r.holder, r.reaction.When)
}

// rescuable says, by seat, who would be resurrected if they died now. Who the
// killer will be is not known, so any will do.
func (v *view) rescuable() []bool {
	saved := make([]bool, len(v.Seats))
	for holder := range v.holders {
		for r := range v.rules.responses(holder) {
			if !r.reaction.Does(cards.Resurrect) || !v.ready(r) {
				continue
			}
			for i := range r.reaction.Triggers {
				v.each(holder, &r.reaction.Triggers[i].Subject, func(seat *Seat) bool { saved[seat.Number-FirstSeat] = true; return true })
			}
		}
	}
	return saved
}
