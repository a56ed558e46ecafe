package terrain

import (
	"context"
	"fmt"
	"slices"

	"chessuhc/director"
)

// NoLandError says that the areas to scatter players over have almost no safe ground.
type NoLandError struct {
	Percent int // of the columns seen at random
}

func (e *NoLandError) Error() string {
	return fmt.Sprintf("only %d%% of the board is safe ground; choose a world with more land, or a larger board.square", e.Percent)
}

// Find turns each place into a spot: the middle of a block of safe ground inside
// the border and off the sites to avoid, or the place's own Spot where its
// doc says so. Places with Areas are kept apart where there is room. The same
// places and ground give the same spots. It may return a *NoLandError.
// Land that is in the atlas costs no survey.
func (a *Atlas) Find(ctx context.Context, survey Survey, places []director.Place, borderHalf int, avoid []Site) ([]director.Spot, error) {
	return newFinder(a.Over(survey), borderHalf, avoid).find(ctx, places, a)
}

// FindAnyway is Find for a game in progress, which cannot be refused. Short of
// land in a place's Areas it looks inside the whole border, and then settles
// for the surface of water. It fails only when the survey does.
func FindAnyway(ctx context.Context, survey Survey, places []director.Place, borderHalf int, avoid []Site) ([]director.Spot, error) {
	return newFinder(survey, borderHalf, avoid).find(ctx, places, nil)
}

type finder struct {
	*surveyor
	inside director.Area
	avoid  []Site

	// What scattering has seen and done.
	drawn []Column // columns picked at random
	land  []Column // usable columns, in order of discovery
	taken []Column
}

func newFinder(survey Survey, borderHalf int, avoid []Site) *finder {
	// One block of margin keeps a player's shoulders off the border.
	return &finder{surveyor: newSurveyor(survey), inside: square(max(borderHalf-1, 1)), avoid: avoid}
}

// find has an atlas only for a deal.
func (f *finder) find(ctx context.Context, places []director.Place, atlas *Atlas) ([]director.Spot, error) {
	spots := make([]director.Spot, len(places))
	var near []*nearSearch
	var scattered []*scatterSearch
	for i, place := range places {
		spots[i] = place.Spot
		switch {
		case len(place.Areas) > 0:
			scattered = append(scattered, f.newScatterSearch(place, i, &spots[i]))
		case place.Within > 0:
			near = append(near, &nearSearch{place, &spots[i]})
		}
	}
	if atlas != nil {
		scattered = f.fromAtlas(atlas, scattered)
	}
	left, err := f.scatter(ctx, scattered)
	switch {
	case err == nil && len(left) > 0 && atlas == nil:
		err = f.improvise(ctx, left)
	case err == nil && len(left) > 0:
		err = &NoLandError{f.landPercent()}
	}
	if err == nil {
		err = f.approach(ctx, near)
	}
	if err != nil {
		return nil, err
	}
	return spots, nil
}

// allowed reports whether a column is worth a survey.
func (f *finder) allowed(c Column) bool {
	return c.in(f.inside) && !slices.ContainsFunc(f.avoid, func(s Site) bool { return c.in(grow(s.footprint(), 1)) })
}
