package director

import "chessuhc/director/cards"

// episodes owns State.Episode, Reached and EpisodeStart.
type episodes struct {
	*table
	number, reached *int
	start           *Ticks
	marks           *marks
	engine          *engine
}

func (e *episodes) untilDue() Ticks {
	if e.rules.Episode <= 0 {
		return never
	}
	return *e.start + e.rules.Episode - e.clock()
}

func (e *episodes) tick(s span) {
	// Episodes may have had another length, so they are counted from the current one.
	switch length := e.rules.Episode; {
	case length <= 0:
	case s.set && s.to >= *e.start+length:
		skipped := (s.to - *e.start) / length
		e.enter(*e.number+int(skipped), *e.start+skipped*length, true)
	case s.set && s.to < *e.start:
		e.enter(max(1, min(*e.number-1, int(s.to/length)+1)), s.to/length*length, true)
	case e.untilDue() <= 0:
		// One that the host has shortened under the clock ends now, and the next gets its full length.
		// Of several in one step, only the last is announced.
		e.enter(*e.number+1, s.to, s.more < length)
	}
}

// enter starts an episode. Only one that was never reached recharges powers or sets off cards.
func (e *episodes) enter(number int, start Ticks, aloud bool) {
	fresh := number > *e.reached
	if fresh {
		e.engine.react(happening{on: cards.OnTurnEnd})
	}
	if number > *e.number {
		e.marks.dropEverywhere(func(m mark) bool { return m.Turn })
	}
	*e.number, *e.start, *e.reached = number, start, max(*e.reached, number)
	e.out.note(Moment{Kind: MomentEpisode, Number: number})
	if aloud {
		e.out.announce(ToneBanner, msg("episode", With("Number", Number(number))))
	}
	if fresh {
		for seat := range e.seats {
			seat.recharge(e.rules.Cards)
		}
		e.engine.react(happening{on: cards.OnTurnStart})
	}
}
