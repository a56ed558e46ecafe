package board

import (
	"slices"

	"chessuhc/director"
	"chessuhc/internal/world/terrain"
)

// mostUsed is how many boards are remembered: years of weekly games.
const mostUsed = 256

// ground is the land under one board.
type ground struct {
	Centre terrain.Origin `json:"center"`
	Square int            `json:"square"`
}

func (g ground) overlaps(o ground) bool {
	x, z := g.Centre.X-o.Centre.X, g.Centre.Z-o.Centre.Z
	return max(x, -x, z, -z) < director.Side/2*(g.Square+o.Square)
}

func (b *Board) remember(g ground) {
	if !slices.Contains(b.notes.Used, g) {
		used := append(slices.Clone(b.notes.Used), g)
		b.notes.Used = used[max(0, len(used)-mostUsed):]
	}
}

// Fresh returns the first centre east of from that no lobby has used. The config
// alone cannot say, since the host may have put an older copy of it back.
func (b *Board) Fresh(from terrain.Origin, square int) terrain.Origin {
	next := ground{from.Next(square), square}
	for slices.ContainsFunc(b.notes.Used, next.overlaps) {
		next.Centre = next.Centre.Next(square)
	}
	return next.Centre
}
