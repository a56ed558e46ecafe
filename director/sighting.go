package director

import "chessuhc/director/cards"

// sight takes in where players stand.
func (g *game) sight(seen []Sighting) {
	if len(seen) == 0 || !g.Phase.Running() {
		return
	}
	seats := make(map[UUID]*Seat, len(g.Seats))
	for seat := range g.living {
		seats[seat.Player] = seat
	}
	// All move before any card answers, so that cards see one moment of the game.
	type walk struct {
		seat *Seat
		from Spot
	}
	var walks []walk
	for _, s := range seen {
		if seat := seats[s.Player]; seat != nil {
			from, landed := seat.Spot, !seat.Adrift
			if g.see(seat, s); landed && g.breached(from, seat.Spot) {
				walks = append(walks, walk{seat, from})
			}
		}
	}
	for _, w := range walks {
		g.checkBreach(w.seat, w.from)
	}
}

func (g *game) see(seat *Seat, s Sighting) {
	switch {
	case g.Phase == Paused && (!seat.Adrift || s.Elsewhere):
		// Resume puts everyone back.
	case seat.Rival != 0:
		d := g.Duels[g.duelIndex(seat)]
		if !s.Elsewhere && duelPlatform(d.Slot).holds(s.At) {
			seat.Arena = s.At
		} else if g.mayCorrect(seat) {
			seat.Arena = d.corner(seat)
			g.emit(Move{Player: seat.Player, To: Place{Spot: seat.Arena}})
		}
	case s.Elsewhere:
		if g.mayCorrect(seat) {
			g.emit(Move{Player: seat.Player, To: g.groundNear(seat)})
			g.tell(seat.Player, ToneRefusal, msg("dimension"))
		}
	case g.aloft(s.At):
		// The move down from a platform has not happened yet.
	default:
		seat.Spot, seat.Adrift = s.At, false
	}
}

// mayCorrect leaves each move a second to take effect before seat is moved again.
func (g *game) mayCorrect(seat *Seat) bool {
	if g.Played < seat.Moved+Second {
		return false
	}
	seat.Moved = g.Played
	return true
}

// stand puts seat on a spot.
func (g *game) stand(seat *Seat, at Spot) {
	from, landed := seat.Spot, !seat.Adrift
	seat.Spot, seat.Adrift = at, false
	if landed {
		g.checkBreach(seat, from)
	}
}

func (g *game) breached(from, to Spot) bool {
	_, outer := ringsOf(cards.Frontline)
	return SquareAt(g.Square, from.X, from.Z).ring() >= outer && SquareAt(g.Square, to.X, to.Z).ring() < outer
}

func (g *game) checkBreach(seat *Seat, from Spot) {
	if seat.Alive && g.breached(from, seat.Spot) {
		g.react(happening{on: cards.OnBreach, subject: seat})
	}
}
