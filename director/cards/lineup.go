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

// introduce brings each card in once: the unique ones, then the others from
// the most plentiful. If they cannot all come, the common ones keep a quarter of the camp.
func (l *lineup) introduce() {
	order := slices.Clone(l.units)
	slices.SortStableFunc(order, func(a, b *Unit) int { return a.Rarity%rarest - b.Rarity%rarest })
	needed := 0
	for _, unit := range order {
		needed += l.step(unit)
	}
	room := l.size
	if slices.ContainsFunc(order, l.isCommon) && needed > l.size {
		room -= (l.size + 1) / 4
	}
	for _, unit := range order {
		if l.isCommon(unit) && l.fits(unit, l.step(unit), l.size) {
			l.add(unit, l.step(unit))
			room = min(l.size, room+l.step(unit))
		} else if l.fits(unit, l.step(unit), room) {
			l.add(unit, l.step(unit))
		}
	}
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
		if l.fits(unit, l.step(unit), l.size) {
			l.add(unit, l.step(unit))
			return
		}
	}
	third := func(unit *Unit) bool { return l.counts[unit] > 0 && l.fits(unit, 1, l.size) }
	l.add(order[max(0, slices.IndexFunc(order, third))], 1) // if none fits, Advise turns the camp down
}
