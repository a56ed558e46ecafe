package terrain

import (
	"fmt"

	"chessuhc/director"
	"chessuhc/internal/world"
)

// box is a volume of blocks. Both corners are in it.
type box struct{ low, high world.Pos }

func boxOver(a director.Area, bottom, top int) box {
	return box{world.Pos{X: a.MinX, Y: bottom, Z: a.MinZ}, world.Pos{X: a.MaxX - 1, Y: top, Z: a.MaxZ - 1}}
}

// String spells the box as fill and fillbiome do.
func (b box) String() string { return b.low.String() + " " + b.high.String() }

// kill removes the entities of a type that touch the box.
func (b box) kill(entityType string) string {
	return fmt.Sprintf("kill @e[type=%s,x=%d,y=%d,z=%d,dx=%d,dy=%d,dz=%d]", entityType,
		b.low.X, b.low.Y, b.low.Z, b.high.X-b.low.X, b.high.Y-b.low.Y, b.high.Z-b.low.Z)
}

// slabs cuts the box, from the top down, into pieces that one command may
// cover. All but the last are a multiple of step in height.
func (b box) slabs(step int) []box {
	floor := (b.high.X - b.low.X + 1) * (b.high.Z - b.low.Z + 1)
	height := max(maxVolume/floor/step, 1) * step
	var slabs []box
	for top := b.high.Y; top >= b.low.Y; top -= height {
		slab := b
		slab.low.Y, slab.high.Y = max(top-height+1, b.low.Y), top
		slabs = append(slabs, slab)
	}
	return slabs
}

// square is the area within half blocks of 0, 0.
func square(half int) director.Area {
	return director.Area{MinX: -half, MinZ: -half, MaxX: half, MaxZ: half}
}

func intersect(a, b director.Area) director.Area {
	return director.Area{MinX: max(a.MinX, b.MinX), MinZ: max(a.MinZ, b.MinZ), MaxX: min(a.MaxX, b.MaxX), MaxZ: min(a.MaxZ, b.MaxZ)}
}

func grow(a director.Area, by int) director.Area {
	return director.Area{MinX: a.MinX - by, MinZ: a.MinZ - by, MaxX: a.MaxX + by, MaxZ: a.MaxZ + by}
}

// size counts an area's columns.
func size(a director.Area) int { return max(a.MaxX-a.MinX, 0) * max(a.MaxZ-a.MinZ, 0) }

func (c Column) in(a director.Area) bool {
	return c.X >= a.MinX && c.X < a.MaxX && c.Z >= a.MinZ && c.Z < a.MaxZ
}

// centre is the middle of the column's block at height y.
func (c Column) centre(y int) director.Spot {
	return director.Spot{X: float64(c.X) + 0.5, Y: float64(y), Z: float64(c.Z) + 0.5}
}
