package cards

import (
	"cmp"
	"slices"
)

// lineup chooses the cards of one camp.
type lineup struct {
	deck   *deck
	units  []*Unit
	size   int // seats of the camp
	game   int // seats of the game
	counts map[*Unit]int
	taken  int
}

// commonShare is how much of a camp goes to the cards that have no limit of
// copies, once every card is in.
const commonShare = 0.4

func (l *lineup) fill() {
	l.introduce()
	for l.taken < l.size {
		l.grow()
	}
}

func (l *lineup) add(unit *Unit, count int) {
	l.counts[unit] += count
	l.taken += count
}

func (l *lineup) isCommon(unit *Unit) bool { return l.deck.copies[unit.Rarity] == 0 }

// step returns how many copies of a unit come in together.
func (l *lineup) step(unit *Unit) int {
	if l.deck.isPaired(unit) && l.game >= l.deck.smallGame {
		return 2
	}
	return 1
}

func (l *lineup) fits(unit *Unit, count, room int) bool {
	total := l.counts[unit] + count
	return l.taken+count <= room && total <= l.deck.mostCopies(unit, l.game) && !l.deck.crowds(total, l.size)
}

// introduce brings each card in once, as far as they fit. The staple gets a quarter of the camp, and
// the unique cards half, before the plentiful ones come in. What is left out then takes the rest.
func (l *lineup) introduce() {
	bring := func(room int, wanted func(*Unit) bool) {
		for _, unit := range l.units {
			if wanted(unit) && l.counts[unit] == 0 {
				l.try(unit, l.step(unit), room)
			}
		}
	}
	rarity := func(n int) func(*Unit) bool { return func(u *Unit) bool { return u.Rarity == n && !l.isCommon(u) } }
	if staple := l.staple(); staple != nil {
		l.try(staple, max(min(2, l.size/3), l.size/4), l.size)
	}
	bring(min(l.size, l.taken+max(2, l.size/2)), rarity(rarest))
	for n := 1; n < rarest; n++ {
		bring(l.size, rarity(n))
	}
	bring(l.size, func(*Unit) bool { return true })
}

// staple returns the first card that has no limit of copies, or nil.
func (l *lineup) staple() *Unit { return find(l.units, l.isCommon) }

// try adds copies of a unit if they fit. A card that is scarce but not unique stays
// fewer than the staple, so it may bring some of those with it.
func (l *lineup) try(unit *Unit, count, room int) bool {
	const scarce = rarest - 1
	staple, escort := l.staple(), 0
	if staple != nil && unit.Rarity == scarce && !l.isCommon(unit) {
		escort = max(0, l.counts[unit]+count+1-l.counts[staple])
	}
	if count == 0 || !l.fits(unit, count, room-escort) || escort > 0 && !l.fits(staple, escort, room) {
		return false
	}
	if l.add(unit, count); escort > 0 {
		l.add(staple, escort)
	}
	return true
}

// grow adds at least one card, keeping each in proportion to its limit.
func (l *lineup) grow() {
	var common, limited []*Unit
	commons := 0
	for _, unit := range l.units {
		if l.isCommon(unit) {
			common, commons = append(common, unit), commons+l.counts[unit]
		} else {
			limited = append(limited, unit)
		}
	}
	fullness := func(unit *Unit) float64 {
		return float64(l.counts[unit]+l.step(unit)) / float64(l.deck.mostCopies(unit, l.game))
	}
	emptiestFirst := func(a, b *Unit) int { return cmp.Compare(fullness(a), fullness(b)) }
	slices.SortStableFunc(common, emptiestFirst)
	slices.SortStableFunc(limited, emptiestFirst)

	// An odd seat goes to a common card rather than to a second Queen.
	first := min(1, len(limited))
	order := slices.Concat(limited[:first], common, limited[first:])
	if float64(commons+1) <= commonShare*float64(l.size) {
		order = slices.Concat(common, limited)
	}
	for _, unit := range order {
		if l.try(unit, l.step(unit), l.size) {
			return
		}
	}
	third := func(unit *Unit) bool { return l.counts[unit] > 0 && l.fits(unit, 1, l.size) }
	l.add(order[max(0, slices.IndexFunc(order, third))], 1) // if none fits, Advise turns the camp down
}
