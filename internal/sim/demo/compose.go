package demo

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"chessuhc/director/cards"
)

// compose is the suggested composition, except that the seed picks among the
// unique roles that belong to one camp alone: not all of them fit in most games.
func compose(opts Options) (map[string]int, error) {
	set, err := cards.Load(opts.Cards)
	if err != nil {
		return nil, fmt.Errorf("the cards have mistakes:\n%w", err)
	}
	counts, err := set.Suggest(opts.Players)
	if err != nil {
		return nil, err
	}
	const unique = 4 // a rarity
	chance := rand.New(rand.NewPCG(uint64(opts.Seed), 0))
	for _, camp := range set.Nations {
		own := slices.DeleteFunc(set.Roles(), func(r cards.Role) bool { return r.Nation != camp || len(r.Unit.Nations) > 1 || r.Unit.Rarity != unique })
		chance.Shuffle(len(own), func(i, j int) { counts[own[i].ID], counts[own[j].ID] = counts[own[j].ID], counts[own[i].ID] })
	}
	seatNewRoles(set.Roles(), counts)
	maps.DeleteFunc(counts, func(_ string, n int) bool { return n == 0 })
	return counts, nil
}

// seatNewRoles gives each role of the host's own a seat of the commonest role, as long as that has several.
func seatNewRoles(roles []cards.Role, counts map[string]int) {
	for _, role := range roles {
		commonest := slices.MaxFunc(roles, func(a, b cards.Role) int { return counts[a.ID] - counts[b.ID] })
		if counts[role.ID] == 0 && cards.Builtin().Unit(role.Unit.ID) == nil && counts[commonest.ID] > 1 {
			counts[commonest.ID]--
			counts[role.ID]++
		}
	}
}
