package director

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
	return t.state.truceLeft(t.rules)
}

func (t *truce) tick(span) {
	if t.untilDue() <= 0 {
		*t.over = true
		t.out.announce(ToneAlert, msg("fighting"))
	}
}
