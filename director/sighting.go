package director

// sightings takes in where the server says that players stand.
type sightings struct {
	*table
	ground *ground
	mover  *mover
	duels  *duels
}

func (ss *sightings) take(seen []Sighting) {
	if len(seen) == 0 || !ss.phase().Running() {
		return
	}
	seats := make(map[UUID]*Seat, len(ss.state.Seats))
	for seat := range ss.living {
		seats[seat.Player] = seat
	}
	// All move before any card answers, so that cards see one moment of the game.
	var entered []*Seat
	for _, s := range seen {
		switch seat := seats[s.Player]; {
		case seat == nil:
		case ss.phase() == Paused && (!seat.Adrift || s.Elsewhere):
			// Resume puts everyone back.
		case seat.Rival != 0:
			ss.duels.see(seat, s)
		case s.Elsewhere:
			if ss.mover.putBack(seat, ss.ground.near(seat)) {
				ss.out.tell(seat.Player, ToneRefusal, msg("dimension"))
			}
		case ss.state.aloft(s.At):
			// The move down from a platform has not happened yet.
		case ss.mover.land(seat, s.At):
			entered = append(entered, seat)
		}
	}
	for _, seat := range entered {
		ss.mover.breach(seat)
	}
}
