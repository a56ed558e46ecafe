package director

// reveals owns State.Revealed, and announces a random player's role and square at intervals.
type reveals struct {
	*table
	last      *int
	dice      *dice
	knowledge *knowledge
}

// untilReveal returns the time until the next reveal, or never.
func (s *State) untilReveal(r *Rules) Ticks {
	if r.RevealEvery <= 0 {
		return never
	}
	return r.RevealEvery - s.Clock%r.RevealEvery
}

func (r *reveals) untilDue() Ticks { return r.state.untilReveal(r.rules) }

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
	r.knowledge.publish(entry{At: r.played(), Fact: factReveal, Role: seat.Shown(), Square: q.String()})
}
