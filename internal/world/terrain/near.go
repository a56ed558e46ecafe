package terrain

import (
	"context"
	"math"
	"slices"

	"chessuhc/director"
)

// rings are the radii searched around a spot, nearest first, in eight directions each.
var rings = []float64{0, 1, 2, 3, 4, 5, 7, 10, 14, 20, 30, 45, 70, 100, 150}

// nearSearch looks for the ground of a place with Within.
type nearSearch struct {
	director.Place
	found *director.Spot
}

// approach widens every search one ring at a time, so that they share surveys.
// A search that finds nothing leaves its Spot as the answer.
func (f *finder) approach(ctx context.Context, pending []*nearSearch) error {
	for _, radius := range rings {
		var columns []Column
		for _, s := range pending {
			columns = append(columns, f.ring(s, radius)...)
		}
		if err := f.learn(ctx, columns); err != nil {
			return err
		}
		pending = slices.DeleteFunc(pending, func(s *nearSearch) bool { return f.takeNearest(s, f.ring(s, radius)) })
	}
	return nil
}

// ring lists the allowed columns in reach. It turns about the spot, or for a
// spot outside the border about the nearest column inside.
func (f *finder) ring(s *nearSearch, radius float64) []Column {
	clamp := func(v float64, low, high int) int { return int(min(max(math.Floor(v), float64(low)), float64(high-1))) }
	x, z := clamp(s.Spot.X, f.inside.MinX, f.inside.MaxX), clamp(s.Spot.Z, f.inside.MinZ, f.inside.MaxZ)
	straight, slant := int(radius), int(math.Round(radius/math.Sqrt2))
	columns := []Column{
		{x + straight, z}, {x, z + straight}, {x - straight, z}, {x, z - straight},
		{x + slant, z + slant}, {x - slant, z + slant}, {x - slant, z - slant}, {x + slant, z - slant},
	}
	return slices.DeleteFunc(columns, func(c Column) bool { return !f.allowed(c) || s.across(c) > s.Within })
}

func (f *finder) takeNearest(s *nearSearch, columns []Column) bool {
	best := math.Inf(1)
	for _, c := range columns {
		ground := f.known[c]
		rise := math.Abs(float64(ground.Y) - s.Spot.Y)
		if s.Spot.Y >= director.SkyFloor {
			rise = 0 // from a platform, any ground below will do
		}
		distance := math.Hypot(s.across(c), rise)
		// Ground far above or below is the roof of a cave, or the foot of a pillar.
		if ground.standable() && rise <= max(s.Within/2, 2) && distance <= s.Within && distance < best {
			best, *s.found = distance, c.centre(ground.Y)
		}
	}
	return best <= s.Within
}

// across is the distance to a column's middle, seen from above.
func (s *nearSearch) across(c Column) float64 {
	to := c.centre(0)
	return math.Hypot(to.X-s.Spot.X, to.Z-s.Spot.Z)
}
