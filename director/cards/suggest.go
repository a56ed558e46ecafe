package cards

import (
	"fmt"
	"math"
	"slices"
)

// The sizes of game that Suggest serves.
const (
	fewestSeats = 4
	mostSeats   = 100
)

// Suggest proposes a composition for n players, as counts by role id. It draws
// no Advice, keeps each camp near its share and fields as many roles as it can.
func (s *Set) Suggest(n int) (map[string]int, error) {
	if n < fewestSeats || n > mostSeats {
		return nil, fmt.Errorf("a suggestion is for %d to %d players, not %d", fewestSeats, mostSeats, n)
	}
	var best map[string]int
	least, obstacle := math.Inf(1), "the cards left in cannot fill two camps"
	for _, seats := range s.splits(n) {
		composition := s.compose(seats, n)
		if composition == nil {
			continue
		}
		if advice := s.Advise(composition); len(advice) > 0 {
			obstacle = advice[0].Text["en"]
			continue
		}
		const roleWorth = 0.35 // of one more role, in seats away from a share
		if cost := s.drift(seats, composition, n) - roleWorth*float64(len(composition)); cost < least {
			best, least = composition, cost
		}
	}
	if best == nil {
		return nil, fmt.Errorf("no composition for %d players meets the deck_rules; loosen them or add cards (%s)", n, obstacle)
	}
	return best, nil
}

// Playable returns the units that players can expect to meet, whatever the composition: all of them,
// unless the deck_rules give no built-in one a seat. The cards are then another game, and those are left out.
func (s *Set) Playable() []*Unit {
	builtin := func(unit *Unit) bool { return Builtin().Unit(unit.ID) != nil }
	seated := func(n *Nation) bool { return s.deck.shares[n.ID] > 0 || slices.Contains(s.deck.mirrored, n.ID) }
	own := slices.DeleteFunc(slices.Clone(s.Units), builtin)
	if len(own) == 0 || slices.ContainsFunc(s.Units, func(u *Unit) bool { return builtin(u) && slices.ContainsFunc(u.Nations, seated) }) {
		return slices.Clone(s.Units)
	}
	return own
}

// target returns the seats that a camp's share gives it, out of n.
func (s *Set) target(camp string, n int) float64 {
	whole := 1.0
	if len(s.deck.mirrored) == 0 { // nobody takes the rest, so the shares are all there is
		whole = math.SmallestNonzeroFloat64
		for _, nation := range s.Nations {
			whole += s.deck.shares[nation.ID]
		}
	}
	return s.deck.shares[camp] / whole * float64(n)
}

// drift returns how many seats a split is away from the shares.
func (s *Set) drift(seats, composition map[string]int, n int) float64 {
	const leeway = 1.5 // seats that count for little, in a camp that fields all its cards
	total := 0.0
	for _, nation := range s.Nations {
		away := math.Abs(float64(seats[nation.ID]) - s.target(nation.ID, n))
		absent := func(unit *Unit) bool { return composition[Role{Unit: unit, Nation: nation}.qualify(unit.ID)] == 0 }
		switch {
		case slices.Contains(s.deck.mirrored, nation.ID):
		case nation.WinsAlone: // a game is whole without the odd one
			total += max(0, away-1)
		case away > leeway || slices.ContainsFunc(s.pool(nation), absent):
			total += away
		default:
			total += away / 10
		}
		if seats[nation.ID] == 1 && !nation.WinsAlone { // a team of one is the last resort
			total += float64(n)
		}
	}
	return total
}

// splits returns ways to divide n seats among the camps, around their shares.
func (s *Set) splits(n int) []map[string]int {
	const mostVaried = 3 // camps; the rest stay on their share, which bounds the search
	var camps []string
	partial := [][]int{nil}
	for _, nation := range s.Nations {
		target := int(math.Round(s.target(nation.ID, n)))
		if s.deck.shares[nation.ID] == 0 {
			continue
		}
		sizes := []int{target}
		if len(camps) < mostVaried {
			sizes = []int{0, target - 2, target - 1, target, target + 1, target + 2}
		}
		var longer [][]int
		for _, size := range sizes {
			if size < 0 {
				continue
			}
			for _, start := range partial {
				longer = append(longer, append(slices.Clone(start), size))
			}
		}
		camps, partial = append(camps, nation.ID), longer
	}
	var splits []map[string]int
	for _, sizes := range partial {
		if seats := s.deck.complete(camps, sizes, n); seats != nil {
			splits = append(splits, seats)
		}
	}
	return splits
}

// complete gives the mirrored camps what the others leave, or returns nil if that does not divide.
func (d *deck) complete(camps []string, sizes []int, n int) map[string]int {
	seats := map[string]int{}
	for i, camp := range camps {
		if sizes[i] > 0 {
			seats[camp], n = sizes[i], n-sizes[i]
		}
	}
	each := n / max(len(d.mirrored), 1)
	for _, camp := range d.mirrored {
		seats[camp], n = each, n-each
	}
	if n != 0 || len(seats) < 2 || (len(d.mirrored) > 0 && each < 1) {
		return nil
	}
	return seats
}

// compose fills each camp's seats, or returns nil if one has no cards.
func (s *Set) compose(seats map[string]int, n int) map[string]int {
	composition := map[string]int{}
	for _, nation := range s.Nations {
		if seats[nation.ID] == 0 {
			continue
		}
		team := lineup{deck: &s.deck, units: s.pool(nation), size: seats[nation.ID], game: n, counts: map[*Unit]int{}}
		if len(team.units) == 0 {
			return nil
		}
		team.fill()
		for unit, count := range team.counts {
			composition[Role{Unit: unit, Nation: nation}.qualify(unit.ID)] = count
		}
	}
	return composition
}

// pool returns the units that may be suggested for a camp. A mirrored camp
// only gets those that all its mirrors field too.
func (s *Set) pool(nation *Nation) []*Unit {
	camps := []string{nation.ID}
	if slices.Contains(s.deck.mirrored, nation.ID) {
		camps = s.deck.mirrored
	}
	return slices.DeleteFunc(slices.Clone(s.Units), func(unit *Unit) bool {
		barred := func(camp string) bool { return !slices.Contains(unit.Nations, s.Nation(camp)) }
		return slices.Contains(s.deck.leaveOut, unit.ID) || slices.ContainsFunc(camps, barred)
	})
}
