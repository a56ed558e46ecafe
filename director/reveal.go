package director

// reveals owns State.Revealed, and announces a random player's role and square at intervals.
type reveals struct {
	*table
	last *int
	dice *dice
}

func (r *reveals) untilDue() Ticks {
	if r.rules.RevealEvery <= 0 {
		return never
	}
	return r.rules.RevealEvery - r.clock()%r.rules.RevealEvery
}

// tick makes up no reveal that the clock skipped, and after an outage only the last.
func (r *reveals) tick(s span) {
	if every := r.rules.RevealEvery; every <= 0 || s.set || s.to%every != 0 || s.more >= every {
		return
	}
	var pool []*Seat
	for seat := range r.living {
		if seat.Number != *r.last {
			pool = append(pool, seat)
		}
	}
	if pool == nil {
		return
	}
	seat := pool[r.dice.pick(len(pool))]
	*r.last = seat.Number
	q := r.squareOf(seat)
	r.out.note(Moment{Kind: MomentReveal, Seat: seat.Number, Role: seat.Shown(), Square: q.String()})
	r.out.announce(ToneAlert, msg("reveal", r.rules.withRole(seat.Shown()), withSquare(q)))
}
