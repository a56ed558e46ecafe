package terrain

import (
	"context"
	"slices"

	"chessuhc/director"
)

// improvise answers searches whose areas have almost no land.
func (f *finder) improvise(ctx context.Context, pending []*scatterSearch) error {
	pending = slices.DeleteFunc(pending, f.share)
	for _, s := range pending {
		s.areas = []director.Area{f.inside}
	}
	pending, err := f.scatter(ctx, pending)
	if err != nil {
		return err
	}
	water := slices.DeleteFunc(slices.Clone(f.drawn), func(c Column) bool {
		return !f.known[c].Water || f.known[c].Y >= director.SkyFloor
	})
	for _, s := range pending {
		if !f.share(s) && !f.takeRoomiest(s, water) {
			*s.found = f.lastResort()
		}
	}
	return nil
}

// lastResort is for a world of nothing but lava or void: on top of whatever was seen first.
func (f *finder) lastResort() director.Spot {
	for _, c := range f.drawn {
		if y := f.known[c].Y; y > worldBottom && y < director.SkyFloor {
			return c.centre(y)
		}
	}
	return Column{}.centre(seaLevel)
}
