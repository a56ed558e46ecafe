package director

import "chessuhc/director/cards"

// mover owns Seat.Spot, Adrift, Moved and Cushion, and teleports players.
type mover struct {
	*table
	dice   *dice
	ground *ground
	dying  *dying
	engine *engine
}

// bodyAt returns where the player really is, which in a duel is not their Spot.
func (s *Seat) bodyAt() Spot {
	if s.Rival != 0 {
		return s.Arena
	}
	return s.Spot
}

func (m *mover) move(seat *Seat, to Place) {
	seat.Moved = m.played()
	m.out.commit(Move{Player: seat.Player, To: to})
}

// carry moves seat, and spares it the fall.
func (m *mover) carry(seat *Seat, to Place) {
	seat.Cushion = m.played() + m.rules.FallGrace
	m.move(seat, to)
}

// scatter sends seat to random ground in the zones, or anywhere. It is on no square until it is seen there.
func (m *mover) scatter(seat *Seat, zones []cards.Zone) {
	seat.Adrift = true
	m.carry(seat, Place{Areas: m.ground.zones(zones), Seed: m.dice.roll()})
}

// putBack moves seat from where it must not be, unless its last move has had under a second to take effect.
func (m *mover) putBack(seat *Seat, to Place) bool {
	if m.played() < seat.Moved+Second {
		return false
	}
	seat.Moved = m.played()
	m.out.emit(Move{Player: seat.Player, To: to})
	return true
}

// land notes that seat stands at a spot. It reports whether that took it into
// the frontline from another square, which the caller then passes to breach.
func (m *mover) land(seat *Seat, at Spot) bool {
	_, outer := ringsOf(cards.Frontline)
	outside := !seat.Adrift && m.squareOf(seat).ring() >= outer
	seat.Spot, seat.Adrift = at, false
	return outside && m.squareOf(seat).ring() < outer
}

// breach sets off the cards that answer an entry into the frontline.
func (m *mover) breach(seat *Seat) {
	if seat.Alive {
		m.engine.react(happening{on: cards.OnBreach, subject: seat})
	}
}

// fell notes where seat died.
func (m *mover) fell(seat *Seat, at Spot) {
	switch {
	case seat.Rival != 0:
		seat.Arena = at
	case at != (Spot{}) && !m.state.aloft(at):
		m.land(seat, at)
	}
}

// movable says whether a power can move seat.
func (m *mover) movable(seat *Seat) bool {
	return seat.Alive && seat.Rival == 0 && m.online(seat.Player) && m.dying.of(seat) == nil
}

// canPair says whether a power can move two players who must both have landed.
func (m *mover) canPair(a, b *Seat) bool {
	return a != b && m.movable(a) && m.movable(b) && !a.Adrift && !b.Adrift
}

func (m *mover) byPower(holder, target *Seat, a act) {
	near := m.seat(a.Near)
	if !m.movable(target) || near != nil && near.Adrift {
		return
	}
	if target != holder {
		m.out.tellAloud(target.Player, soundWarning, ToneInfo, msg("moved"))
	}
	q, aimed := ParseSquare(a.Square)
	switch {
	case near != nil:
		m.carry(target, Place{Spot: near.Spot, Within: a.Within})
		if m.land(target, near.Spot) {
			m.breach(target)
		}
	case aimed:
		// Where on the square is not known yet, so the next sighting tells.
		m.carry(target, Place{Areas: m.ground.within(q.Area(m.state.Square)), Seed: m.dice.roll()})
	default:
		m.scatter(target, nil)
	}
}

func (m *mover) swap(a, b *Seat) {
	if !m.canPair(a, b) {
		return
	}
	toA, toB := b.Spot, a.Spot
	aEnters, bEnters := m.land(a, toA), m.land(b, toB)
	m.carry(a, Place{Spot: toA})
	m.carry(b, Place{Spot: toB})
	m.out.tellAloud(b.Player, soundWarning, ToneInfo, msg("moved"))
	if aEnters {
		m.breach(a)
	}
	if bEnters {
		m.breach(b)
	}
}
