package director

// lobby opens and closes games, each time replacing the whole State, and owns Person.Spectator and Assigned.
type lobby struct {
	*table
	ground  *ground
	mover   *mover
	verdict *verdict
}

func (l *lobby) start() *Text {
	switch {
	case l.phase() == Lobby:
		return refusal("host.lobby_open")
	case l.phase().Running():
		return refusal("host.running")
	}
	l.open()
	return nil
}

func (l *lobby) rematch(fresh bool) *Text {
	news := msg("referee.rematch")
	if fresh {
		news = msg("referee.fresh")
	} else if l.phase() == Idle && l.state.Game == 0 || l.phase() == Lobby {
		return refusal("host.no_rematch")
	}
	l.verdict.judge()
	l.out.announceAloud(soundNeutral, ToneAlert, news)
	l.open()
	return nil
}

func (l *lobby) open() {
	l.release(false)
	l.state.Phase, l.state.Square = Lobby, l.rules.Square
	n := 0
	for i := range l.state.People {
		if p := &l.state.People[i]; p.Online {
			l.gather(p, n)
			n++
		}
	}
	l.out.announce(ToneInfo, msg("lobby.opens"))
}

// gather puts p on the nth spot of the lobby.
func (l *lobby) gather(p *Person, n int) {
	l.out.commit(Move{Player: p.Player, To: Place{Spot: lobbySpot(n)}})
}

func (l *lobby) stop() *Text {
	if l.phase() == Idle {
		return refusal("host.nothing_to_stop")
	}
	if l.verdict.judge(); l.phase().Running() {
		l.out.announceAloud(soundNeutral, ToneAlert, msg("referee.stopped_at", withTime(l.clock()/Second*Second)))
	} else {
		l.out.announceAloud(soundNeutral, ToneAlert, msg("referee.stopped"))
	}
	l.release(true)
	return nil
}

// release makes the game idle. Whoever is on a platform or spectating is sent
// to the ground: the offline always, and the online only if onlineToo.
func (l *lobby) release(onlineToo bool) {
	if l.phase().Running() {
		l.out.note(Moment{Kind: MomentEnd})
	}
	for _, p := range l.state.People {
		if l.phase() == Idle || p.Online && !onlineToo {
			continue
		}
		switch seat := l.seatOf(p.Player); {
		case seat == nil && p.Online:
			l.out.commit(Move{Player: p.Player, To: l.ground.anywhere()})
		case seat != nil && (!seat.Alive || seat.Rival != 0 || seat.Adrift):
			l.mover.move(seat, l.ground.near(seat))
		}
	}
	*l.state = State{Revision: l.state.Revision, Game: l.state.Game, People: l.state.People, Chance: l.state.Chance}
}

func (l *lobby) assign(ev Assign) *Text {
	p := l.personNamed(ev.Player)
	switch {
	case l.phase().Running():
		return refusal("host.dealt")
	case p == nil:
		return refusal("host.not_connected", withName(ev.Player))
	case ev.Role == "":
		p.Assigned = ""
		l.out.tellHost(msg("host.unassigned", withName(p.label())))
		return nil
	case !SafeName(p.Name):
		return refusal("host.bad_name", withName(p.label()))
	case p.Spectator:
		return refusal("host.spectator", withName(p.Name))
	}
	role, err := l.rules.Cards.FindRole(ev.Role)
	if err != nil {
		return refusal("host.no_role", With("Role", Plain(ev.Role)))
	}
	taken := 0
	for _, other := range l.state.People {
		if other.Assigned == role.ID && other.Player != p.Player {
			taken++
		}
	}
	// A role that the composition lacks may yet be added, so only the deal can refuse that.
	if seats := l.rules.Composition[role.ID]; seats > 0 && taken >= seats {
		return refusal("host.role_taken", With("Role", Plain(ev.Role)))
	}
	p.Assigned = role.ID
	// Admins hear this, and may be playing.
	l.out.tellHost(msg("host.assigned", withName(p.Name)))
	return nil
}

func (l *lobby) spectate(ev Spectate) *Text {
	p := l.personNamed(ev.Player)
	if p == nil {
		return refusal("host.not_connected", withName(ev.Player))
	}
	switch seat := l.seatOf(p.Player); {
	case ev.Undo && !p.Spectator:
		return refusal("host.not_spectator", withName(p.label()))
	case ev.Undo:
		p.Spectator = false
		l.out.announce(ToneInfo, msg("referee.plays", withName(p.label())))
		if l.phase() == Lobby && p.Online {
			l.gather(p, l.state.Playable())
		}
	case seat != nil && seat.Alive && l.phase().Running():
		return refusal("host.playing", withName(p.Name))
	default:
		if p.Assigned != "" {
			l.out.tellHost(msg("host.unassigned", withName(p.label())))
		}
		p.Spectator, p.Assigned = true, ""
		l.out.announce(ToneInfo, msg("referee.spectates", withName(p.label())))
	}
	return nil
}
