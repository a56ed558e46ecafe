package director

func (g *game) start() *Text {
	switch {
	case g.Phase == Lobby:
		return refusal("host.lobby_open")
	case g.Phase.Running():
		return refusal("host.running")
	}
	g.openLobby()
	return nil
}

func (g *game) rematch() *Text {
	if g.Phase == Idle || g.Phase == Lobby {
		return refusal("host.no_rematch")
	}
	g.judge()
	g.announce(ToneAlert, msg("referee.rematch"))
	g.openLobby()
	return nil
}

func (g *game) openLobby() {
	g.release(false)
	g.Phase, g.Square = Lobby, g.rules.Square
	n := 0
	for i := range g.People {
		if p := &g.People[i]; p.Online {
			g.gather(p, n)
			n++
		}
	}
	g.announce(ToneInfo, msg("lobby.opens"))
}

// gather puts p on the nth spot of the lobby.
func (g *game) gather(p *Person, n int) {
	g.commit(Move{Player: p.Player, To: Place{Spot: lobbySpot(n)}})
}

func (g *game) stop() *Text {
	if g.Phase == Idle {
		return refusal("host.nothing_to_stop")
	}
	if g.judge(); g.Phase.Running() {
		g.announce(ToneAlert, msg("referee.stopped_at", withTime(g.Clock/Second*Second)))
	} else {
		g.announce(ToneAlert, msg("referee.stopped"))
	}
	g.release(true)
	return nil
}

// release makes the game idle. Whoever is on a platform or spectating is sent
// to the ground: the offline always, and the online if asked.
func (g *game) release(online bool) {
	if g.Phase.Running() {
		g.note(Moment{Kind: MomentEnd})
	}
	for _, p := range g.People {
		if g.Phase == Idle || p.Online && !online {
			continue
		}
		switch seat := g.seatOf(p.Player); {
		case seat == nil && p.Online:
			g.commit(Move{Player: p.Player, To: g.anywhere()})
		case seat != nil && (!seat.Alive || seat.Rival != 0 || seat.Adrift):
			g.move(seat, g.groundNear(seat))
		}
	}
	g.State = State{Revision: g.Revision, Game: g.Game, People: g.People, Chance: g.Chance}
}

func (g *game) assign(ev Assign) *Text {
	p := g.personNamed(ev.Player)
	switch {
	case g.Phase.Running():
		return refusal("host.dealt")
	case p == nil:
		return refusal("host.not_connected", withName(ev.Player))
	case ev.Role == "":
		p.Assigned, g.changed = "", true
		g.tellHost(msg("host.unassigned", withName(p.label())))
		return nil
	case !SafeName(p.Name):
		return refusal("host.bad_name", withName(p.label()))
	case p.Spectator:
		return refusal("host.spectator", withName(p.Name))
	}
	role, err := g.rules.Cards.FindRole(ev.Role)
	if err != nil {
		return refusal("host.no_role", With("Role", Plain(ev.Role)))
	}
	p.Assigned, g.changed = role.ID, true
	// Admins hear this, and may be playing.
	g.tellHost(msg("host.assigned", withName(p.Name)))
	return nil
}

func (g *game) spectate(ev Spectate) *Text {
	p := g.personNamed(ev.Player)
	if p == nil {
		return refusal("host.not_connected", withName(ev.Player))
	}
	switch seat := g.seatOf(p.Player); {
	case ev.Undo && !p.Spectator:
		return refusal("host.not_spectator", withName(p.label()))
	case ev.Undo:
		p.Spectator = false
		g.announce(ToneInfo, msg("referee.plays", withName(p.label())))
		if g.Phase == Lobby && p.Online {
			g.gather(p, g.Playable())
		}
	case seat != nil && seat.Alive && g.Phase.Running():
		return refusal("host.playing", withName(p.Name))
	default:
		p.Spectator, p.Assigned = true, ""
		g.announce(ToneInfo, msg("referee.spectates", withName(p.label())))
	}
	return nil
}
