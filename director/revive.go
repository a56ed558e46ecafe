package director

import "slices"

// capture is what it takes to undo one.
type capture struct {
	At      Ticks  `json:"at,omitempty"`      // on Played
	Dropped bool   `json:"dropped,omitempty"` // the items are gone
	Gains   []gain `json:"gains,omitempty"`
	Delayed []act  `json:"delayed,omitempty"` // the victim's, which it cancelled
}

// gain is one thing that a capture did to a seat. Marks carry their own cause.
type gain struct {
	Seat   int     `json:"seat"`
	Hearts int     `json:"hearts,omitempty"`
	Spent  string  `json:"spent,omitempty"` // a countermeasure's use
	Role   string  `json:"role,omitempty"`  // a promotion, from Was
	Was    *former `json:"was,omitempty"`
}

// former is what a promotion took away.
type former struct {
	Role   string   `json:"role"`
	Facade string   `json:"facade,omitempty"`
	Marks  []mark   `json:"marks,omitempty"`
	Uses   []use    `json:"uses,omitempty"`
	Held   []string `json:"held,omitempty"`
}

// record remembers what came of the capture of the seat numbered cause, if any.
func (g *game) record(cause int, what gain) {
	victim := g.seat(cause)
	if victim == nil || victim.Capture == nil {
		return
	}
	c := *victim.Capture
	c.Gains = append(slices.Clip(c.Gains), what)
	victim.Capture = &c
}

// loseItems notes that a player who was captured offline is back, and so has had their inventory emptied.
func (s *Seat) loseItems() {
	if s.Capture != nil {
		c := *s.Capture
		c.Dropped = true
		s.Capture = &c
	}
}

func (g *game) revive(name string) *Text {
	if !g.Phase.Running() && g.Phase != Ended {
		return refusal("host.no_game")
	}
	seat := g.seatNamed(name)
	switch {
	case seat == nil:
		return refusal("host.no_seat", withName(name))
	case seat.Alive:
		return refusal("host.alive", withName(seat.Name))
	}
	c := seat.Capture
	g.announce(ToneAlert, msg("referee.revived", withName(seat.Name)))
	g.note(Moment{Kind: MomentRevive, Seat: seat.Number})
	g.undo(seat, c)

	seat.Alive, seat.Announced, seat.Capture = true, "", nil
	g.resetAbsence(seat)
	g.carry(seat, g.groundNear(seat))
	if c.Dropped {
		g.outfit(seat)
	} else {
		g.heal(seat, float64(g.rules.hearts(seat)))
	}
	if g.Phase == Ended {
		g.reopen()
	}
	return nil
}

// undo takes back what came of victim's capture.
func (g *game) undo(victim *Seat, c *capture) {
	g.cancel(func(a act) bool { return a.Cause == victim.Number })
	for _, what := range slices.Backward(c.Gains) {
		seat := g.seat(what.Seat)
		g.addHearts(seat, -what.Hearts)
		if i := seat.useIndex(what.Spent); i >= 0 {
			seat.Uses[i].Count = max(0, seat.Uses[i].Count-1)
		}
		// A role that has changed again since is no longer this capture's doing.
		if what.Was != nil && seat.Role == what.Role {
			g.demote(seat, what.Was)
		}
	}
	g.dropEverywhere(func(m mark) bool { return m.Cause == victim.Number })
	for _, a := range c.Delayed {
		a.Due += g.Played - c.At
		g.Delayed = append(g.Delayed, a)
	}
}

func (g *game) demote(seat *Seat, was *former) {
	g.shed(seat)
	seat.Role, seat.Facade = was.Role, was.Facade
	seat.Uses, seat.Held = slices.Clone(was.Uses), slices.Clone(was.Held)
	for _, m := range was.Marks {
		g.addMark(seat, m)
	}
	g.note(Moment{Kind: MomentPromotion, Seat: seat.Number, Role: seat.Role})
	g.tell(seat.Player, ToneInfo, msg("demoted", g.rules.withRole(seat.Role)))
}

// reopen judges an ended game again, now that someone is back.
func (g *game) reopen() {
	winner := g.outcome()
	if winner != "" && winner != g.Winner {
		g.finish(winner)
		return
	}
	for i := range g.Seats {
		switch seat := &g.Seats[i]; {
		case winner != "":
			seat.Announced = seat.Role
		case seat.Alive:
			seat.Announced = ""
		}
	}
	if winner == "" {
		g.Phase, g.Winner = Playing, ""
		g.announce(ToneBanner, msg("referee.reopened"))
	}
}
