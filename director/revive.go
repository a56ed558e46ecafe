package director

import "slices"

// capture holds what a revive needs to undo one.
type capture struct {
	At      Ticks  `json:"at,omitempty"`      // on Played
	By      *int   `json:"by,omitempty"`      // the seat that has the credit, or 0; nil from a release that did not store it
	Former  string `json:"former,omitempty"`  // who had that seat, if they have been substituted since
	Cause   int    `json:"cause,omitempty"`   // the seat whose capture set off the card that did this one
	Dropped bool   `json:"dropped,omitempty"` // the items are gone
	Gains   []gain `json:"gains,omitempty"`
	Delayed []act  `json:"delayed,omitempty"` // the victim's, which the capture cancelled
}

// gain is one thing that a capture did to a seat. Marks and delayed acts carry their own Cause instead.
type gain struct {
	Seat    int     `json:"seat"`
	Hearts  int     `json:"hearts,omitempty"`
	Spent   string  `json:"spent,omitempty"` // a countermeasure's use
	Role    string  `json:"role,omitempty"`  // a promotion, from Was
	Was     *former `json:"was,omitempty"`
	Camp    string  `json:"camp,omitempty"` // a conversion, from WasCamp
	WasCamp string  `json:"was_camp,omitempty"`
	Lost    *mark   `json:"lost,omitempty"`
	Held    string  `json:"held,omitempty"` // an order whose deploy effects ran
}

// record remembers something that came of the capture of s. It does nothing if s is nobody, or not captured.
func (s *Seat) record(what gain) {
	if s != nil && s.Capture != nil {
		c := *s.Capture
		c.Gains = append(slices.Clip(c.Gains), what)
		s.Capture = &c
	}
}

// loseItems notes that a player who was captured offline is back, and so has had their inventory emptied.
func (s *Seat) loseItems() {
	if s.Capture != nil {
		c := *s.Capture
		c.Dropped = true
		s.Capture = &c
	}
}

// revivals undoes captures, from what Seat.Capture holds.
type revivals struct {
	*table
	ground   *ground
	bodies   *bodies
	marks    *marks
	agenda   *agenda
	mover    *mover
	roles    *roles
	camps    *camps
	verdict  *verdict
	absences *absences
}

func (r *revivals) revive(name string) *Text {
	seat := r.seatNamed(name)
	switch {
	case !r.phase().Running() && r.phase() != Ended:
		return refusal("host.no_game")
	case seat == nil:
		return refusal("host.no_seat", withName(name))
	case seat.Alive:
		return refusal("host.alive", withName(seat.Name))
	}
	r.bringBack(seat)
	if r.phase() == Ended {
		r.verdict.reconsider()
	}
	return nil
}

// bringBack revives seat, and those whom cards killed because it was captured.
func (r *revivals) bringBack(seat *Seat) {
	c := seat.Capture
	seat.Capture = nil
	for other := range r.seats {
		if other.Capture != nil && other.Capture.Cause == seat.Number {
			r.bringBack(other)
		}
	}
	r.out.announceAloud(soundNeutral, ToneAlert, msg("referee.revived", withName(seat.Name)))
	r.out.note(Moment{Kind: MomentRevive, Seat: seat.Number})
	r.undo(seat, c)

	seat.Alive, seat.Announced = true, ""
	r.absences.reset(seat)
	r.mover.carry(seat, r.ground.near(seat))
	r.bodies.restore(seat, !c.Dropped)
}

// undo takes back what came of victim's capture.
func (r *revivals) undo(victim *Seat, c *capture) {
	r.agenda.cancel(func(a act) bool { return a.Cause == victim.Number })
	sameEpisode := r.played()-c.At <= r.clock()-r.state.EpisodeStart
	for _, what := range slices.Backward(c.Gains) {
		seat := r.seat(what.Seat)
		r.bodies.addHearts(seat, -what.Hearts)
		seat.giveBack(what.Spent)
		// A role that has changed again since is no longer this capture's doing.
		if what.Was != nil && seat.Role == what.Role {
			r.roles.demote(seat, what.Was)
		}
		if what.Camp == seat.Camp {
			r.camps.convert(seat, what.WasCamp, 0)
		}
		if what.Lost != nil && (!what.Lost.Turn || sameEpisode) {
			r.marks.add(seat, *what.Lost)
		}
		seat.Held = slices.DeleteFunc(seat.Held, func(id string) bool { return id == what.Held })
	}
	r.marks.dropEverywhere(func(m mark) bool { return m.Cause == victim.Number })
	for _, a := range c.Delayed {
		a.Due += r.played() - c.At
		r.agenda.add(a)
	}
}
