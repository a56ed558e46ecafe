package director

import "chessuhc/director/cards"

// maxSeconds is the furthest that the clock can be set: 1,000 hours.
const maxSeconds = 1000 * 3600

func (g *game) advance(ev Advance) {
	if ev.Ticks > 0 {
		g.judge()
	}
	g.sight(ev.Seen)
	// Time stops at each deadline, so one long step plays out like many short ones.
	for left := ev.Ticks; left > 0 && g.Phase == Playing; {
		n := max(1, g.untilDeadline(left))
		left -= n
		g.pass(n, left)
	}
}

// untilDeadline returns the time to the next thing that happens by itself, up to limit.
func (g *game) untilDeadline(limit Ticks) Ticks {
	r := g.rules
	at := func(left Ticks, applies bool) {
		if applies {
			limit = min(limit, left)
		}
	}
	at(g.EpisodeStart+r.Episode-g.Clock, r.Episode > 0)
	at(r.ScoutingFrom-g.Clock, r.ScoutingFrom > g.Clock)
	at(r.ShrinkFrom-g.Clock, r.ShrinkFrom > g.Clock)
	at(g.truceLeft(), !g.Fighting)
	if r.RevealEvery > 0 {
		at(r.RevealEvery-g.Clock%r.RevealEvery, true)
	}
	for _, a := range g.Delayed {
		at(a.Due-g.Played, true)
	}
	for _, d := range g.Duels {
		at(g.duelLeft(d))
	}
	for seat := range g.living {
		at(g.absenceLeft(seat))
		at(g.desertionLeft(seat))
		for _, m := range seat.Marks {
			at(g.timeLeft(m))
		}
	}
	return limit
}

// pass lets n ticks go by. With more to follow in the same step, as after an
// outage, only the last episode and the last reveal are announced.
func (g *game) pass(n, more Ticks) {
	r, before := g.rules, g.Clock
	g.Clock += n
	g.Played += n
	for seat := range g.living {
		if seat.Absence != nil {
			seat.Away += n
		}
	}
	g.dropEverywhere(g.expired)
	g.performDue()
	g.endLongDuels()
	g.settleAbsences()
	if g.judge(); g.Phase != Playing {
		return
	}
	// An episode that has been cut short under the clock ends now, and the next gets its full length.
	if r.Episode > 0 && g.Clock >= g.EpisodeStart+r.Episode {
		g.enterEpisode(g.Episode+1, g.Clock, more < r.Episode)
	}
	g.milestones(before)
	if r.RevealEvery > 0 && g.Clock%r.RevealEvery == 0 && more < r.RevealEvery {
		g.reveal()
	}
	g.judge()
}

// truceLeft returns the time until players can hurt each other.
func (g *game) truceLeft() Ticks {
	return max(g.rules.LandingImmunity-g.Played, g.rules.PvPDelay-g.Clock)
}

// milestones announces what the clock has reached since it read before.
func (g *game) milestones(before Ticks) {
	reached := func(t Ticks) bool { return before < t && t <= g.Clock }
	if !g.Fighting && g.truceLeft() <= 0 {
		g.Fighting = true
		g.announce(ToneAlert, msg("fighting"))
	}
	if reached(g.rules.ScoutingFrom) {
		g.announce(ToneInfo, msg("scouting.opens"))
	}
	if reached(g.rules.ShrinkFrom) && g.rules.ShrinkTo < Side*g.Square {
		g.announce(ToneAlert, msg("shrinking", withCount(g.rules.ShrinkTo)))
	}
}

// enterEpisode starts an episode. Only one that was never reached recharges powers or sets off cards.
func (g *game) enterEpisode(number int, start Ticks, aloud bool) {
	fresh := number > g.Reached
	if fresh {
		g.react(happening{on: cards.OnTurnEnd})
	}
	if number > g.Episode {
		g.dropEverywhere(func(m mark) bool { return m.Turn })
	}
	g.Episode, g.EpisodeStart, g.Reached = number, start, max(g.Reached, number)
	g.note(Moment{Kind: MomentEpisode, Number: number})
	if aloud {
		g.announce(ToneBanner, msg("episode", With("Number", Number(number))))
	}
	if fresh {
		for i := range g.Seats {
			g.recharge(&g.Seats[i])
		}
		g.react(happening{on: cards.OnTurnStart})
	}
}

func (g *game) reveal() {
	var pool []*Seat
	for seat := range g.living {
		if seat.Number != g.Revealed {
			pool = append(pool, seat)
		}
	}
	if pool == nil {
		return
	}
	seat := pool[g.pick(len(pool))]
	g.Revealed = seat.Number
	q := g.SquareOf(*seat)
	g.note(Moment{Kind: MomentReveal, Seat: seat.Number, Role: seat.Shown(), Square: q.String()})
	g.announce(ToneAlert, msg("reveal", g.rules.withRole(seat.Shown()), withSquare(q)))
}

func (g *game) setClock(seconds int) *Text {
	switch {
	case !g.Phase.Running():
		return refusal("host.no_game")
	case seconds < 0 || seconds > maxSeconds:
		return refusal("host.bad_clock", withCount(maxSeconds))
	}
	before := g.Clock
	g.Clock = Ticks(seconds) * Second
	g.note(Moment{Kind: MomentClock, Number: int(before / Second)})
	g.announce(ToneInfo, msg("referee.clock", withTime(g.Clock)))
	g.dropEverywhere(g.expired)
	// Episodes may have had another length, so they are counted from the current one.
	switch length := g.rules.Episode; {
	case length <= 0:
	case g.Clock >= g.EpisodeStart+length:
		skipped := (g.Clock - g.EpisodeStart) / length
		g.enterEpisode(g.Episode+int(skipped), g.EpisodeStart+skipped*length, true)
	case g.Clock < g.EpisodeStart:
		g.enterEpisode(max(1, min(g.Episode-1, int(g.Clock/length)+1)), g.Clock/length*length, true)
	}
	g.milestones(before)
	return nil
}
