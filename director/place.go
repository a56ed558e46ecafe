package director

import "chessuhc/director/cards"

const (
	borderMargin = 4  // blocks kept between a landing and the border
	groundReach  = 16 // how far to look for safe ground around a spot
)

// standing returns where seat's body is.
func (s *Seat) standing() Spot {
	if s.Rival != 0 {
		return s.Arena
	}
	return s.Spot
}

// inside returns the blocks where a player may be put.
func (g *game) inside() Area {
	half := max(1, int(g.border(g.rules).Size/2)-borderMargin)
	return Area{-half, -half, half, half}
}

func (a Area) clip(to Area) (Area, bool) {
	a = Area{max(a.MinX, to.MinX), max(a.MinZ, to.MinZ), min(a.MaxX, to.MaxX), min(a.MaxZ, to.MaxZ)}
	return a, a.MinX < a.MaxX && a.MinZ < a.MaxZ
}

// within returns the parts of areas that are inside the border, or failing any, all that is.
func (g *game) within(areas ...Area) []Area {
	var parts []Area
	for _, a := range areas {
		if part, ok := a.clip(g.inside()); ok {
			parts = append(parts, part)
		}
	}
	if parts == nil {
		return []Area{g.inside()}
	}
	return parts
}

// zones returns the areas of some fixed zones; with none, of the whole board.
func (g *game) zones(zones []cards.Zone) []Area {
	var areas []Area
	for _, zone := range zones {
		inner, outer := ringsOf(zone)
		in, out := inner*g.Square, outer*g.Square
		// Four strips of one size, each turned a quarter from the last.
		areas = append(areas, Area{-out, -out, in, -in}, Area{in, -out, out, in}, Area{-in, in, out, out}, Area{-out, -in, -in, out})
	}
	return g.within(areas...)
}

// around returns random safe ground near a column. It draws nothing from the
// generator, so that two things sent there in one step land together.
func (g *game) around(x, z, reach, salt int) Place {
	return Place{Areas: g.within(Area{x - reach, z - reach, x + reach, z + reach}), Seed: mix(g.Chance + uint64(salt))}
}

// anywhere returns safe ground near the centre, for someone with no spot of their own.
func (g *game) anywhere() Place { return g.around(0, 0, 2*chunk, len(g.intents)) }

// groundNear returns the safe ground inside the border that is nearest to seat's spot.
func (g *game) groundNear(seat *Seat) Place {
	if seat.Adrift {
		return g.anywhere()
	}
	in := g.drawIn(seat.Spot)
	if in == seat.Spot {
		return Place{Spot: in, Within: groundReach}
	}
	// The height of the ground there is not known.
	return g.around(int(in.X), int(in.Z), groundReach, seat.Number)
}

// returnOf returns seat's very spot, unless the border has passed it.
func (g *game) returnOf(seat *Seat) Place {
	half := g.border(g.rules).Size / 2
	if at := seat.Spot; seat.Adrift || max(at.X, -at.X, at.Z, -at.Z) > half {
		return g.groundNear(seat)
	}
	return Place{Spot: seat.Spot}
}

func (g *game) drawIn(spot Spot) Spot {
	in := g.inside()
	spot.X = min(max(spot.X, float64(in.MinX)), float64(in.MaxX))
	spot.Z = min(max(spot.Z, float64(in.MinZ)), float64(in.MaxZ))
	return spot
}

func (g *game) move(seat *Seat, to Place) {
	seat.Moved = g.Played
	g.commit(Move{Player: seat.Player, To: to})
}

// carry moves seat, and spares it the fall.
func (g *game) carry(seat *Seat, to Place) {
	seat.Cushion = g.Played + g.rules.FallGrace
	g.move(seat, to)
}

// scatter sends seat to random ground. It is nowhere until it is seen there.
func (g *game) scatter(seat *Seat, areas []Area) {
	seat.Adrift = true
	g.carry(seat, Place{Areas: areas, Seed: g.roll()})
}

// movable says whether a power can move seat.
func (g *game) movable(seat *Seat) bool {
	return seat.Alive && seat.Rival == 0 && g.online(seat.Player) && g.deathOf(seat) == nil
}

func (g *game) moveByPower(holder, target *Seat, a act) {
	near := g.seat(a.Near)
	if !g.movable(target) || near != nil && near.Adrift {
		return
	}
	if target != holder {
		g.tell(target.Player, ToneInfo, msg("moved"))
	}
	q, aimed := ParseSquare(a.Square)
	switch {
	case near != nil:
		g.carry(target, Place{Spot: near.Spot, Within: a.Within})
		g.stand(target, near.Spot)
	case aimed:
		// Where on the square is not known yet, so the next sighting tells.
		g.carry(target, Place{Areas: g.within(q.Area(g.Square)), Seed: g.roll()})
	default:
		g.scatter(target, g.zones(nil))
	}
}

func (g *game) swap(a, b *Seat) {
	if a == b || !g.movable(a) || !g.movable(b) || a.Adrift || b.Adrift {
		return
	}
	a.Spot, b.Spot = b.Spot, a.Spot
	g.carry(a, Place{Spot: a.Spot})
	g.carry(b, Place{Spot: b.Spot})
	g.tell(b.Player, ToneInfo, msg("moved"))
	fromA, fromB := b.Spot, a.Spot
	g.checkBreach(a, fromA)
	g.checkBreach(b, fromB)
}
