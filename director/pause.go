package director

// pauses takes State.Phase from Playing to Paused and back.
type pauses struct {
	*table
	current *Phase
	ground  *ground
}

func (p *pauses) pause() *Text {
	switch *p.current {
	case Playing:
		*p.current = Paused
		p.out.announceAloud(soundNeutral, ToneBanner, msg("pause.banner"))
		return nil
	case Paused:
		return refusal("host.paused")
	default:
		return refusal("host.no_game")
	}
}

// resume puts everyone back where the pause found them.
func (p *pauses) resume() *Text {
	if *p.current != Paused {
		return refusal("host.not_paused")
	}
	*p.current = Playing
	for seat := range p.living {
		to := Place{Spot: seat.bodyAt()}
		switch {
		case seat.Adrift:
			continue // their move to the ground is still waiting
		case seat.Moved == p.played() && seat.Rival == 0:
			// Moved during the pause, perhaps out of the lava that their spot is in.
			to = p.ground.near(seat)
		}
		p.out.commit(Move{Player: seat.Player, To: to})
	}
	p.out.announceAloud(soundNeutral, ToneBanner, msg("referee.resumed"))
	return nil
}
