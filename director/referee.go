package director

func (g *game) pause() *Text {
	switch g.Phase {
	case Playing:
		g.Phase = Paused
		g.announce(ToneBanner, msg("pause.banner"))
		return nil
	case Paused:
		return refusal("host.paused")
	default:
		return refusal("host.no_game")
	}
}

func (g *game) resume() *Text {
	if g.Phase != Paused {
		return refusal("host.not_paused")
	}
	g.Phase = Playing
	for seat := range g.living {
		to := Place{Spot: seat.standing()}
		switch {
		case seat.Adrift:
			continue // their move to the ground is still waiting
		case seat.Moved == g.Played && seat.Rival == 0:
			// Moved during the pause, perhaps out of the lava that their spot is in.
			to = g.groundNear(seat)
		}
		g.commit(Move{Player: seat.Player, To: to})
	}
	g.announce(ToneBanner, msg("referee.resumed"))
	return nil
}

// inPlay returns the seat of a living player of a running game, or why there is none.
func (g *game) inPlay(name string) (*Seat, *Text) {
	seat := g.seatNamed(name)
	switch {
	case !g.Phase.Running():
		return nil, refusal("host.no_game")
	case seat == nil:
		return nil, refusal("host.no_seat", withName(name))
	case !seat.Alive:
		return nil, refusal("host.captured", withName(seat.Name))
	}
	return seat, nil
}

func (g *game) eliminate(name string) *Text {
	seat, refused := g.inPlay(name)
	if refused != nil {
		return refused
	}
	// Another death of an earlier capture's tick may still be on its way.
	waiting := g.Unjudged && g.Phase == Playing
	g.announce(ToneInfo, msg("referee.eliminated", withName(seat.Name)))
	g.takeOff(seat, nil, ReasonReferee)
	if !waiting {
		g.judge()
	}
	return nil
}

func (g *game) refund(name string) *Text {
	seat, refused := g.inPlay(name)
	if refused != nil {
		return refused
	}
	seat.Uses, seat.Scouted, seat.Kredits = nil, false, max(seat.Kredits, 0)
	g.announce(ToneInfo, msg("referee.refunded", withName(seat.Name)))
	return nil
}

func (g *game) substitute(ev Substitute) *Text {
	seat, refused := g.inPlay(ev.Player)
	if refused != nil {
		return refused
	}
	p := g.personNamed(ev.With)
	switch {
	case p == nil || !p.Online:
		return refusal("host.not_connected", withName(ev.With))
	case !SafeName(p.Name):
		return refusal("host.bad_name", withName(p.label()))
	case g.seatOf(p.Player) != nil:
		return refusal("host.seated", withName(p.Name))
	}
	g.announce(ToneAlert, msg("referee.substituted", withName(seat.Name), With("With", Plain(p.Name))))
	g.note(Moment{Kind: MomentSubstitute, Seat: seat.Number, Name: p.Name})
	if !g.online(seat.Player) {
		// They are about to be forgotten, and may have left from a platform.
		g.move(seat, g.groundNear(seat))
	}
	seat.Player, seat.Name, p.Spectator = p.Player, p.Name, false
	g.resetAbsence(seat)
	if seat.Rival != 0 {
		g.carry(seat, Place{Spot: seat.Arena})
	} else {
		g.carry(seat, g.groundNear(seat))
	}
	g.outfit(seat)
	g.brief(seat)
	return nil
}
