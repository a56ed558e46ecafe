package director

// How long before players can hurt each other they are warned, and the countdown starts.
const (
	truceWarning = 60 * Second
	countFrom    = 5 * Second
)

// truce owns State.Fighting. Once it is over, it is over for the game.
type truce struct {
	*table
	over *bool
}

// truceLeft returns the time until players can hurt each other.
func (s *State) truceLeft(r *Rules) Ticks { return max(r.LandingImmunity-s.Played, r.PvPDelay-s.Clock) }

func (t *truce) untilDue() Ticks {
	if *t.over {
		return never
	}
	left := t.state.truceLeft(t.rules)
	nextCount := min(countFrom, (left-1)/Second*Second)
	return min(left-nextCount, untilLeft(left, truceWarning), untilLeft(t.immunityLeft(), expiryWarning))
}

func (t *truce) immunityLeft() Ticks { return t.rules.LandingImmunity - t.played() }

// tick leaves out the warnings that an outage has made stale.
func (t *truce) tick(s span) {
	switch left := t.state.truceLeft(t.rules); {
	case *t.over:
	case left <= 0:
		*t.over = true
		t.out.announceAloud(soundWarning, ToneAlert, msg("fighting"))
	case s.set || s.more >= left:
	case left <= countFrom && left%Second == 0:
		if s.more < Second {
			t.out.countDown(int(left / Second))
		}
	case left == truceWarning:
		t.out.announceAloud(soundWarning, ToneAlert, msg("truce", withTime(left-s.more)))
	}
	// When the two end together, the countdown is the warning.
	if left := t.immunityLeft(); !*t.over && !s.set && left == expiryWarning && s.more < left && left < t.state.truceLeft(t.rules) {
		t.out.announceAloud(soundWarning, ToneAlert, msg("immunity_ending", withLength(left-s.more/Second*Second)))
	}
}
