package director

import "slices"

// dice owns State.Chance. It is SplitMix64: its whole state is one number, and
// no release of Go can change its output.
type dice uint64

func (d *dice) roll() uint64 {
	*d += 0x9e3779b97f4a7c15
	return d.peek(0)
}

// pick returns a number from 0 to n-1.
func (d *dice) pick(n int) int { return int(d.roll() % uint64(n)) }

// lucky says whether something with a chance in percent happens. A chance of 0 is no limit, and rolls nothing.
func (d *dice) lucky(percent float64) bool {
	const steps = 100 // in one percent
	return percent == 0 || float64(d.pick(100*steps)) < percent*steps
}

// draw keeps n of the seats at most, in their order. An n of 0 keeps all.
func (d *dice) draw(seats []*Seat, n int) []*Seat {
	for n > 0 && len(seats) > n {
		out := d.pick(len(seats))
		seats = slices.Delete(seats, out, out+1)
	}
	return seats
}

// peek returns a number without rolling, so one salt gives the same number until the next roll.
func (d *dice) peek(salt int) uint64 {
	z := uint64(*d) + uint64(salt)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}
