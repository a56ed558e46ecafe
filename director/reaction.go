package director

import "chessuhc/director/cards"

// happening is something that cards can answer.
type happening struct {
	on      cards.Event
	subject *Seat // who was hit, died or entered
	source  *Seat // who did it
	sword   bool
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
		unit := r.unit(holder.Role)
		if !all(unit.Reactions, "") {
			return
		}
		for _, o := range r.orders(holder) {
			if !all(o.Reactions, o.ID) {
				return
			}
		}
		for _, c := range unit.Countermeasures {
			if !yield(response{holder: holder, reaction: &c.Reaction, counter: c}) {
				return
			}
		}
	}
}

// triggered returns the cards that answer h: its subject's, then the others in
// seat order. They are listed before any fires, so that a role got from a
// capture does not answer that same capture.
func (v *view) triggered(h happening) []response {
	var found []response
	collect := func(holder *Seat) {
		for r := range v.rules.responses(holder) {
			for i := range r.reaction.Triggers {
				if v.sets(h, holder, &r.reaction.Triggers[i]) {
					found = append(found, r)
					break
				}
			}
		}
	}
	if h.subject != nil {
		collect(h.subject)
	}
	for holder := range v.living {
		if holder != h.subject {
			collect(holder)
		}
	}
	return found
}

// sets says whether h sets off one of holder's triggers.
func (v *view) sets(h happening, holder *Seat, t *cards.Trigger) bool {
	switch {
	case t.On != h.on, t.Before != h.before, t.Sword && !h.sword:
		return false
	case h.subject == nil:
		return true
	case h.on == cards.OnDeath && !h.before && holder == h.subject && t.Subject.Filter != cards.Holder:
		return false
	}
	return v.passes(holder, t.Source, h.source) && v.matches(holder, &t.Subject, h.subject)
}

// ready says whether r would fire now.
func (v *view) ready(r response) bool {
	if c := r.counter; c != nil && (r.holder.spent(c.ID, c.Uses) || v.rules.kredits(r.holder) < c.Cost) {
		return false
	}
	return v.hold(r.holder, r.reaction.When)
}

// react fires every card that answers h.
func (g *game) react(h happening) {
	for _, r := range g.view().triggered(h) {
		g.fire(r, h)
	}
}

func (g *game) fire(r response, h happening) {
	p := &play{holder: r.holder, order: r.order, attacker: h.source, defender: h.subject}
	switch {
	case h.on == cards.OnBreach:
		p.attacker, p.defender = h.subject, nil
	case h.on == cards.OnDeath && !h.before:
		p.cause = h.subject.Number
	}
	if !r.holder.Alive && p.cause != r.holder.Number || !g.view().ready(r) || g.tooDeep() {
		return
	}
	if c := r.counter; c != nil {
		g.pay(r.holder, c.Card, c.Uses)
		if c.Uses.Count > 0 {
			g.record(p.cause, gain{Seat: r.holder.Number, Spent: c.ID})
		}
		other := p.defender
		if other == nil || other == r.holder {
			other = p.attacker
		}
		g.note(Moment{Kind: MomentPower, Seat: r.holder.Number, Card: c.ID, Target: other.number(), Square: g.SquareOf(*r.holder).String()})
		g.tell(r.holder.Player, ToneInfo, msg("power.fires", withPower(c.Card)))
	}
	g.run(p, r.reaction.Effects)
}

// number is 0 for nobody.
func (s *Seat) number() int {
	if s == nil {
		return 0
	}
	return s.Number
}

func (g *game) hit(ev Hit) {
	attacker, victim := g.seatOf(ev.Attacker), g.seatOf(ev.Victim)
	if g.Phase != Playing || attacker == nil || victim == nil || attacker == victim || !victim.Alive {
		return
	}
	victim.HitBy, victim.HitAt = attacker.Number, g.Played
	g.react(happening{on: cards.OnHit, subject: victim, source: attacker, sword: ev.Sword})
}

// rescuable says, by seat, who would be resurrected if they died now. Who the
// killer will be is not known, so any will do.
func (v *view) rescuable() []bool {
	saved := make([]bool, len(v.Seats))
	for holder := range v.living {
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
