package director

import (
	"slices"

	"chessuhc/director/cards"
)

// engine plays cards: it fires those that answer a happening, and performs
// their effects now or when they are due.
type engine struct {
	*table
	dice    *dice
	marks   *marks
	agenda  *agenda
	limits  *limits
	perform func(act)

	depth int  // how many cards have set each other off
	cut   bool // the chain is being unwound, and no card of it starts
	work  int  // done by cards in this step
	spent bool // the step has done too much, and no card acts until the next
}

// react fires every card that answers h.
func (e *engine) react(h happening) {
	for _, r := range e.view().triggered(h) {
		e.fire(r, h)
	}
}

// fire plays one card that h triggered, if it still can.
func (e *engine) fire(r response, h happening) {
	p := &play{holder: r.holder, order: r.order, attacker: h.source, defender: h.subject}
	switch {
	case h.on == cards.OnBreach:
		p.attacker, p.defender = h.subject, nil
	case h.on == cards.OnDeath && !h.before:
		p.cause = h.subject.Number
	}
	if !e.mayWork() || !r.holder.Alive && p.cause != r.holder.Number || !e.view().ready(r) || e.tooDeep() || !e.dice.lucky(r.reaction.Chance) {
		return
	}
	if c := r.counter; c != nil {
		r.holder.pay(c.Card, c.Uses)
		e.marks.coolDown(r.holder, c.Card, p.cause)
		if c.Uses.Count > 0 {
			e.seat(p.cause).record(gain{Seat: r.holder.Number, Spent: c.ID})
		}
		other := p.defender
		if other == nil || other == r.holder {
			other = p.attacker
		}
		e.out.note(Moment{Kind: MomentPower, Seat: r.holder.Number, Card: c.ID, Target: other.number(), Square: e.squareOf(r.holder).String()})
		if !c.Hidden {
			e.out.tellAloud(r.holder.Player, soundPower, ToneInfo, firing(c))
		}
	}
	e.run(p, r.reaction.Effects)
}

// firing says that c fires, and what it does if that will only show later.
func firing(c *cards.Countermeasure) Text {
	text := msg("power.fires", withPower(c.Card))
	if len(c.Description) > 0 && slices.ContainsFunc(c.Effects, func(e cards.Effect) bool { return e.Delay > 0 }) {
		return both(text, local(c.Description))
	}
	return text
}

// run plays a card's effects in order.
func (e *engine) run(p *play, effects []cards.Effect) {
	if len(effects) == 0 || e.tooDeep() {
		return
	}
	e.depth++
	p.dice = e.dice
	for i := 0; i < len(effects) && e.mayWork(); i++ {
		for _, a := range e.view().actsOf(p, &effects[i]) {
			switch {
			case !e.mayWork():
			case a.Due > e.played():
				a.Depth = e.depth
				e.agenda.add(a)
			default:
				e.perform(a)
			}
		}
	}
	if e.depth--; e.depth == 0 {
		e.cut = false
	}
}

// tooDeep cuts a chain of cards. Once it has, no other branch of that chain
// starts either, or a card with many targets would still take for ever.
func (e *engine) tooDeep() bool {
	if e.depth >= cards.MaxDepth && !e.cut {
		e.cut = true
		e.limits.warn(msg("host.too_deep", withCount(cards.MaxDepth)))
	}
	return e.cut
}

// mayWork counts one piece of work, unless the step has done too much. The first
// time that it has, the acts that are due or could carry on a chain are dropped.
func (e *engine) mayWork() bool {
	if e.work++; !e.spent && e.limits.exceeded(e.work) {
		e.spent = true
		e.agenda.cancel(func(a act) bool { return a.chained() || a.Due <= e.played() })
		e.limits.warn(msg("host.too_much"))
	}
	return !e.spent
}

// stopped says whether cards that should have fired have been kept from it.
func (e *engine) stopped() bool { return e.cut || e.spent }

func (e *engine) untilDue() Ticks {
	if e.spent {
		return never
	}
	return e.agenda.until(e.played())
}

// tick performs the acts that are due, one by one, since one may cancel the next.
func (e *engine) tick(span) {
	for !e.spent {
		a, due := e.agenda.takeDue(e.played())
		if !due || !e.mayWork() {
			return
		}
		e.depth = a.Depth
		e.perform(a)
		e.depth, e.cut = 0, false
	}
}
