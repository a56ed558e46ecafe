package terrain

import (
	"context"
	"slices"
)

// Atlas remembers the ground that has been surveyed, for as long as nobody can change it: while players wait in the lobby.
type Atlas struct {
	known map[Column]Ground
	land  []Column // the standable ones, in order of discovery
}

// Over returns a Survey that asks the server only about what the atlas lacks.
func (a *Atlas) Over(survey Survey) Survey {
	if a.known == nil {
		a.known = map[Column]Ground{}
	}
	return func(ctx context.Context, columns []Column) ([]Ground, error) {
		fresh := slices.DeleteFunc(slices.Clone(columns), func(c Column) bool { _, known := a.known[c]; return known })
		found, err := survey(ctx, fresh)
		if err != nil {
			return nil, err
		}
		for i, ground := range found {
			if a.known[fresh[i]] = ground; ground.standable() {
				a.land = append(a.land, fresh[i])
			}
		}
		grounds := make([]Ground, len(columns))
		for i, c := range columns {
			grounds[i] = a.known[c]
		}
		return grounds, nil
	}
}

// plenty is how many known columns an area must have for a pick among them to be as good as a random one.
const plenty = 16

// fromAtlas answers the searches that it can with land that is already known, and returns the rest.
func (f *finder) fromAtlas(atlas *Atlas, pending []*scatterSearch) []*scatterSearch {
	if 100*len(atlas.land) < 2*minLandPercent*len(atlas.known) {
		return pending // whether there is land enough must be measured
	}
	return slices.DeleteFunc(pending, func(s *scatterSearch) bool {
		land := slices.DeleteFunc(slices.Clone(atlas.land), func(c Column) bool { return !s.covers(c) || !f.allowed(c) })
		if len(land) < plenty {
			return false
		}
		c := f.spaced(func() Column { return land[s.chance.IntN(len(land))] }, f.taken)
		f.known[c] = atlas.known[c]
		return !slices.Contains(f.taken, c) && f.takeRoomiest(s, []Column{c})
	})
}
