package director

import "chessuhc/director/cards"

// NextEpisode returns the time on the Clock at which the next episode starts,
// which need not be a whole second. It reports false if none is coming.
func NextEpisode(r *Rules, s State) (at Ticks, ok bool) {
	if !s.Phase.Running() || r.Episode <= 0 {
		return 0, false
	}
	return max(s.Clock, s.EpisodeStart+r.Episode), true
}

// EpisodeAt returns the episode that a SetClock to seconds would land in.
func EpisodeAt(r *Rules, s State, seconds int) int {
	number, _ := s.episodeAt(r, Ticks(min(max(seconds, 0), maxSeconds))*Second)
	return number
}

// episodeAt returns the episode that a time falls in, and its start. Earlier
// episodes may have had another length, so it counts from the current one.
func (s *State) episodeAt(r *Rules, clock Ticks) (number int, start Ticks) {
	if !s.Phase.Running() || r.Episode <= 0 {
		return s.Episode, s.EpisodeStart
	}
	steps := (clock - s.EpisodeStart) / r.Episode
	if s.EpisodeStart+steps*r.Episode > clock {
		steps--
	}
	if start = s.EpisodeStart + steps*r.Episode; start <= 0 {
		return 1, 0
	}
	return max(1, s.Episode+int(steps)), start
}

// episodes owns State.Episode, Reached and EpisodeStart.
type episodes struct {
	*table
	number, reached *int
	start           *Ticks
	marks           *marks
	engine          *engine
}

func (e *episodes) untilDue() Ticks {
	if at, ok := NextEpisode(e.rules, *e.state); ok {
		return at - e.clock()
	}
	return never
}

func (e *episodes) tick(s span) {
	if s.set {
		if number, start := e.state.episodeAt(e.rules, s.to); start != *e.start {
			e.enter(number, start, true)
		}
	} else if e.untilDue() <= 0 {
		// One that the host has shortened under the clock ends now, and the next gets its full length.
		// Of several in one step, only the last is announced.
		e.enter(*e.number+1, s.to, s.more < e.rules.Episode)
	}
}

// enter starts an episode. Going back to an earlier one recharges nothing and sets off no card.
func (e *episodes) enter(number int, start Ticks, aloud bool) {
	forward := number > *e.number
	if forward {
		e.engine.react(happening{on: cards.OnTurnEnd})
		e.marks.dropEverywhere(func(m mark) bool { return m.Turn })
	}
	*e.number, *e.reached, *e.start = number, number, start
	e.out.note(Moment{Kind: MomentEpisode, Number: number})
	if aloud {
		e.out.announceAloud(soundEpisode, ToneBanner, msg("episode", With("Number", Number(number))))
	}
	if forward {
		for seat := range e.seats {
			seat.recharge(e.rules.Cards)
		}
		e.engine.react(happening{on: cards.OnTurnStart})
	}
}
