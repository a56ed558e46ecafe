package director

import "chessuhc/director/cards"

const (
	borderMargin = 4  // blocks kept between a landing and the border
	groundReach  = 16 // how far to look for safe ground around a spot
)

// ground works out Places inside the border. It changes nothing.
type ground struct {
	*table
	dice   *dice
	border *border
}

// inside returns the blocks where a player may be put.
func (g *ground) inside() Area {
	half := max(1, int(g.border.size()/2)-borderMargin)
	return Area{-half, -half, half, half}
}

func (a Area) clip(to Area) (Area, bool) {
	a = Area{max(a.MinX, to.MinX), max(a.MinZ, to.MinZ), min(a.MaxX, to.MaxX), min(a.MaxZ, to.MaxZ)}
	return a, a.MinX < a.MaxX && a.MinZ < a.MaxZ
}

// within returns the parts of areas that are inside the border. If none is, it returns the whole inside.
func (g *ground) within(areas ...Area) []Area {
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
func (g *ground) zones(zones []cards.Zone) []Area {
	var areas []Area
	for _, zone := range zones {
		inner, outer := ringsOf(zone)
		in, out := inner*g.state.Square, outer*g.state.Square
		// Four strips of one size, each turned a quarter from the last.
		areas = append(areas, Area{-out, -out, in, -in}, Area{in, -out, out, in}, Area{-in, in, out, out}, Area{-out, -in, -in, out})
	}
	return g.within(areas...)
}

// around returns random safe ground near a column. It rolls no dice, so that
// two things sent there in one step land together.
func (g *ground) around(x, z, reach, salt int) Place {
	return Place{Areas: g.within(Area{x - reach, z - reach, x + reach, z + reach}), Seed: g.dice.peek(salt)}
}

// anywhere returns safe ground near the centre, for someone with no spot of their own.
func (g *ground) anywhere() Place { return g.around(0, 0, 2*chunk, len(g.out.intents)) }

// near returns the safe ground inside the border that is nearest to seat's spot.
func (g *ground) near(seat *Seat) Place {
	if seat.Adrift {
		return g.anywhere()
	}
	in, spot := g.inside(), seat.Spot
	spot.X = min(max(spot.X, float64(in.MinX)), float64(in.MaxX))
	spot.Z = min(max(spot.Z, float64(in.MinZ)), float64(in.MaxZ))
	if spot == seat.Spot {
		return Place{Spot: spot, Within: groundReach}
	}
	// The height of the ground there is not known.
	return g.around(int(spot.X), int(spot.Z), groundReach, seat.Number)
}

// returnOf returns seat's very spot, unless the border has passed it.
func (g *ground) returnOf(seat *Seat) Place {
	if at := seat.Spot; seat.Adrift || max(at.X, -at.X, at.Z, -at.Z) > g.border.size()/2 {
		return g.near(seat)
	}
	return Place{Spot: seat.Spot}
}
