package director

import "math"

const (
	lobbyRadius = 15
	duelRadius  = 7
	duelFloor   = SkyFloor + 15
	chunk       = 16
)

var lobbyPlatform = Platform{Y: SkyFloor, Radius: lobbyRadius}

// SceneryOf returns what should be true of the world. When idle the game has no
// hold on it: there is no border, and players can hurt each other.
func SceneryOf(r *Rules, s State) Scenery {
	if s.Phase == Idle {
		return Scenery{PvP: true}
	}
	scenery := Scenery{Border: s.border(r), PvP: s.Fighting}
	if s.Phase == Lobby {
		scenery.Platforms = append(scenery.Platforms, lobbyPlatform)
	}
	for _, d := range s.Duels {
		scenery.Platforms = append(scenery.Platforms, duelPlatform(d.Slot))
	}
	return scenery
}

// duelPlatform gives each slot a chunk of its own, the lowest nearest the centre.
func duelPlatform(slot int) Platform {
	x, z := spiral(slot)
	return Platform{X: chunk*x + chunk/2, Y: duelFloor, Z: chunk*z + chunk/2, Radius: duelRadius, Duel: true}
}

// lobbySpot returns where the nth player waits: two blocks from the next, until the floor is full.
func lobbySpot(n int) Spot {
	const across = lobbyRadius - 1
	x, z := spiral(n % (across * across))
	return Spot{X: float64(2*x) + 1.5, Y: SkyFloor + 1, Z: float64(2*z) + 1.5}
}

// spiral numbers the cells of a grid ring by ring. The first four touch the origin.
func spiral(n int) (x, z int) {
	ring := spiralRing(n)
	n -= 4 * (ring - 1) * (ring - 1)
	edge := 2*ring - 1
	along := n % edge
	switch n / edge {
	case 0:
		return along - ring, -ring
	case 1:
		return ring - 1, along - ring
	case 2:
		return ring - 1 - along, ring - 1
	}
	return -ring, ring - 1 - along
}

// spiralRing returns the ring of a cell, from 1.
func spiralRing(n int) int { return int(math.Sqrt(float64(n)))/2 + 1 }

// middle returns where a player stands at the middle of p.
func (p Platform) middle() Spot {
	return Spot{X: float64(p.X) + 0.5, Y: float64(p.Y + 1), Z: float64(p.Z) + 0.5}
}

// encloses says whether a player at spot is between p's walls.
func (p Platform) encloses(spot Spot) bool {
	const headroom = 8
	m := p.middle()
	return max(math.Abs(spot.X-m.X), math.Abs(spot.Z-m.Z)) < float64(p.Radius) && spot.Y > m.Y-1 && spot.Y < m.Y+headroom
}

// aloft says whether spot is in the part of the sky where this game's platforms can be.
func (s *State) aloft(spot Spot) bool {
	reach := float64(chunk * spiralRing(len(s.Seats)/2))
	return spot.Y >= SkyFloor && max(math.Abs(spot.X), math.Abs(spot.Z)) <= reach
}
