package director

import "chessuhc/director/cards"

// alarms sets off the cards that wait for a time on the clock. It changes nothing itself.
type alarms struct {
	*table
	engine *engine
}

// next returns the first time after from that a card waits for, or never.
func (a *alarms) next(from Ticks) Ticks {
	if at, ok := a.rules.Cards.NextAlarm(durationOf(from)); ok {
		return ticksOf(at)
	}
	return never
}

func (a *alarms) untilDue() Ticks {
	if at := a.next(a.clock()); at != never {
		return at - a.clock()
	}
	return never
}

func (a *alarms) tick(s span) {
	if s.reaches(a.next(s.from)) {
		a.engine.react(happening{on: cards.OnClock, passed: s})
	}
}

// rings says whether s sets off a trigger of the clock. Of one that repeats, an outage makes up only the last.
func (s span) rings(t *cards.Trigger) bool {
	at, ok := t.Next(durationOf(s.from))
	return ok && s.reaches(ticksOf(at)) && (t.Every == 0 || s.more < ticksOf(t.Every))
}
