package director

// border announces the world border's move.
type border struct{ *table }

func (b *border) size() float64 { return b.state.border(b.rules).Size }

func (b *border) untilDue() Ticks { return b.state.until(b.rules.ShrinkFrom) }

func (b *border) tick(s span) {
	if s.reaches(b.rules.ShrinkFrom) && b.rules.ShrinkTo < Side*b.state.Square {
		b.out.announce(ToneAlert, msg("shrinking", withCount(b.rules.ShrinkTo)))
	}
}

func (s *State) border(r *Rules) Border {
	full := float64(Side * s.Square)
	final := min(float64(r.ShrinkTo), full)
	elapsed := s.Clock - r.ShrinkFrom
	switch {
	case r.ShrinkFrom <= 0 || elapsed < 0 || final <= 0 || final == full:
		return Border{Size: full, Target: full}
	case elapsed >= r.ShrinkOver:
		return Border{Size: final, Target: final}
	}
	size := full - (full-final)*float64(elapsed)/float64(r.ShrinkOver)
	if s.Phase != Playing {
		return Border{Size: size, Target: size}
	}
	return Border{Size: size, Target: final, Left: r.ShrinkOver - elapsed}
}
