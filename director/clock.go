package director

import "math"

const (
	maxSeconds = 1000 * 3600 // the furthest that the clock can be set
	never      = Ticks(math.MaxInt64)
)

// timer is a part that acts by itself as time passes.
type timer interface {
	// untilDue returns the time until it next has something to do, or never.
	untilDue() Ticks
	// tick lets it act. The clock already shows the end of the span.
	tick(span)
}

// span is one move of the clock.
type span struct {
	from, to Ticks // on the Clock
	set      bool  // the host set the clock, so no time was played
	more     Ticks // what is still to pass in this step: a lot, after an outage
}

func (s span) reaches(t Ticks) bool { return s.from < t && t <= s.to }

// clock owns State.Clock and Played, and runs the timers.
type clock struct {
	*table
	shown, total *Ticks
	sightings    *sightings
	skies        *skies
	verdict      *verdict
	timers       []timer // in the order in which they act within a tick
	followers    []timer // those that also act when the host sets the clock
}

func (c *clock) advance(ev Advance) {
	if ev.Ticks > 0 {
		c.verdict.judge()
	}
	c.sightings.take(ev.Seen)
	c.skies.see(ev.Sky)
	// Time stops whenever a timer is due, so one long step plays out like many short ones.
	for left := ev.Ticks; left > 0 && c.phase() == Playing; {
		n := left
		for _, t := range c.timers {
			n = max(1, min(n, t.untilDue()))
		}
		left -= n
		*c.shown += n
		*c.total += n
		for _, t := range c.timers {
			if c.phase() == Playing {
				t.tick(span{from: *c.shown - n, to: *c.shown, more: left})
			}
		}
	}
}

func (c *clock) set(seconds int) *Text {
	switch {
	case !c.phase().Running():
		return refusal("host.no_game")
	case seconds < 0 || seconds > maxSeconds:
		return refusal("host.bad_clock", withCount(maxSeconds))
	}
	jump := span{from: *c.shown, to: Ticks(seconds) * Second, set: true}
	*c.shown = jump.to
	c.out.note(Moment{Kind: MomentClock, Number: int(jump.from / Second)})
	c.out.announce(ToneInfo, msg("referee.clock", withTime(jump.to)))
	for _, t := range c.followers {
		t.tick(jump)
	}
	return nil
}

// until returns the time until the clock reads at, or never if it has.
func (s *State) until(at Ticks) Ticks {
	if at <= s.Clock {
		return never
	}
	return at - s.Clock
}

// untilLeft returns the time until what has so long left has only mark left, or never if that is past.
func untilLeft(left, mark Ticks) Ticks {
	if left <= mark || left == never {
		return never
	}
	return left - mark
}

// soonest returns the least time left of any item, or never.
func soonest[T any](items []T, left func(T) Ticks) Ticks {
	least := never
	for _, item := range items {
		least = min(least, left(item))
	}
	return least
}
