package terrain

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"chessuhc/director"
)

const (
	openRounds  = 10 // draw columns anywhere in the areas
	shoreRounds = 4  // then draw them near the land already seen
	shoreReach  = 24 // blocks
	openBatch   = 16 // columns a round at least, after a first round of one batch

	minLandPercent = 5
	doubtSample    = 48  // columns that must be mostly unsafe before the share of land is measured
	fairSample     = 128 // columns that measure it

	elbowRoom   = 48 // blocks between two players, if the areas allow
	spacedDraws = 12 // columns drawn in search of that room, for each one surveyed

	seaLevel = 63
)

// scatterSearch looks for the ground of a place with Areas.
type scatterSearch struct {
	areas  []director.Area // inside the border, none empty
	chance *rand.Rand
	found  *director.Spot
}

func (f *finder) newScatterSearch(place director.Place, index int, found *director.Spot) *scatterSearch {
	// The index parts two places that were given one seed.
	s := &scatterSearch{chance: rand.New(rand.NewPCG(place.Seed, uint64(index))), found: found} //nolint:gosec // not negative
	for _, area := range place.Areas {
		if area = intersect(area, f.inside); size(area) > 0 {
			s.areas = append(s.areas, area)
		}
	}
	if len(s.areas) == 0 { // the border has closed past them
		s.areas = []director.Area{f.inside}
	}
	return s
}

func (s *scatterSearch) covers(c Column) bool { return slices.ContainsFunc(s.areas, c.in) }

// anywhere draws a column of the areas, all being equally likely.
func (s *scatterSearch) anywhere() Column {
	var picked director.Area
	total := 0
	for _, area := range s.areas {
		if total += size(area); s.chance.IntN(total) < size(area) {
			picked = area
		}
	}
	return Column{picked.MinX + s.chance.IntN(picked.MaxX-picked.MinX), picked.MinZ + s.chance.IntN(picked.MaxZ-picked.MinZ)}
}

// scatter answers the searches, and returns those for which there is no land.
func (f *finder) scatter(ctx context.Context, pending []*scatterSearch) ([]*scatterSearch, error) {
	f.drawn = nil
	gauged := false
	for round := 0; round < openRounds+shoreRounds && len(pending) > 0; round++ {
		if !gauged && len(f.drawn) >= doubtSample && f.landPercent() < 2*minLandPercent {
			gauged = true
			if err := f.gauge(ctx, pending); err != nil || f.landPercent() < minLandPercent {
				return pending, err
			}
		}
		var err error
		if pending, err = f.scatterRound(ctx, pending, round); err != nil {
			return nil, err
		}
	}
	return slices.DeleteFunc(pending, f.share), nil
}

// gauge replaces the columns drawn so far with a fair sample. Those kept away
// from the players already placed, and so from the land.
func (f *finder) gauge(ctx context.Context, pending []*scatterSearch) error {
	f.drawn = make([]Column, fairSample)
	for i := range f.drawn {
		f.drawn[i] = pending[i%len(pending)].anywhere()
	}
	if err := f.learn(ctx, f.drawn); err != nil {
		return err
	}
	f.land = append(f.land, f.usableOf(f.drawn)...)
	return nil
}

func (f *finder) usableOf(columns []Column) []Column {
	return slices.DeleteFunc(slices.Clone(columns), func(c Column) bool { return !f.known[c].standable() || !f.allowed(c) })
}

// scatterRound surveys a few columns for each search, and returns the searches that remain.
func (f *finder) scatterRound(ctx context.Context, pending []*scatterSearch, round int) ([]*scatterSearch, error) {
	each, open := max(min(surveyBatch<<round, openBatch)/len(pending), 1), round < openRounds
	var columns []Column
	for _, s := range pending {
		draw := s.anywhere
		if !open {
			draw = f.byTheShore(s)
		}
		others := slices.Concat(f.taken, columns)
		for range each {
			columns = append(columns, f.spaced(draw, others))
		}
	}
	if err := f.learn(ctx, columns); err != nil {
		return nil, err
	}
	if open {
		f.drawn = append(f.drawn, columns...)
	}
	var left []*scatterSearch
	for i, s := range pending {
		land := f.usableOf(columns[i*each : (i+1)*each])
		f.land = append(f.land, land...)
		if !f.takeRoomiest(s, land) {
			left = append(left, s)
		}
	}
	return left, nil
}

// byTheShore returns a way to draw columns near the land already seen in s's areas.
func (f *finder) byTheShore(s *scatterSearch) func() Column {
	land := f.landFor(s)
	return func() Column {
		if len(land) > 0 {
			c := land[s.chance.IntN(len(land))]
			c.X += s.chance.IntN(2*shoreReach+1) - shoreReach
			c.Z += s.chance.IntN(2*shoreReach+1) - shoreReach
			if s.covers(c) {
				return c
			}
		}
		return s.anywhere()
	}
}

func (f *finder) landFor(s *scatterSearch) []Column {
	return slices.DeleteFunc(slices.Clone(f.land), func(c Column) bool { return !s.covers(c) })
}

// spaced draws until a column has elbow room, and else returns the roomiest. It costs no survey.
func (f *finder) spaced(draw func() Column, others []Column) Column {
	var best Column
	most := math.Inf(-1)
	for try := 0; try < spacedDraws && most < elbowRoom; try++ {
		c := draw()
		space := room(c, others)
		if !f.allowed(c) {
			space = -1
		}
		if space > most {
			best, most = c, space
		}
	}
	return best
}

// room is the distance to the nearest of others, up to elbowRoom.
func room(c Column, others []Column) float64 {
	nearest := elbowRoom * elbowRoom
	for _, o := range others {
		nearest = min(nearest, (c.X-o.X)*(c.X-o.X)+(c.Z-o.Z)*(c.Z-o.Z))
	}
	return math.Sqrt(float64(nearest))
}

// takeRoomiest answers s with the column that is farthest from everyone, if there is any.
func (f *finder) takeRoomiest(s *scatterSearch, columns []Column) bool {
	if len(columns) == 0 {
		return false
	}
	best, most := columns[0], 0.0
	for _, c := range columns {
		if space := room(c, f.taken); space > most {
			best, most = c, space
		}
	}
	*s.found, f.taken = best.centre(f.known[best].Y), append(f.taken, best)
	return true
}

// share answers s with land that was seen before, even if someone stands there.
func (f *finder) share(s *scatterSearch) bool { return f.takeRoomiest(s, f.landFor(s)) }

func (f *finder) landPercent() int {
	land := 0
	for _, c := range f.drawn {
		if f.known[c].standable() {
			land++
		}
	}
	return 100 * land / max(len(f.drawn), 1)
}
