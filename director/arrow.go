package director

import (
	"cmp"
	"math"
	"slices"

	"chessuhc/director/cards"
)

// arrows owns Seat.Goal: where the arrow on a player's HUD leads.
type arrows struct {
	*table
	ground *ground
	marks  *marks
}

// point leads seat to q. Its own square, or the one that it is being led to, takes the arrow away.
func (as *arrows) point(seat *Seat, q Square) *Text {
	_, open := q.Area(as.state.Square).clip(as.ground.inside())
	here := !seat.Adrift && as.squareOf(seat) == q
	switch {
	case seat.Goal != "" && (here || seat.Goal == q.String()):
		seat.Goal = ""
		as.out.tell(seat.Player, ToneInfo, msg("arrow.removed"))
	case here:
		as.out.tell(seat.Player, ToneInfo, msg("position.own", withSquare(q)))
	case !open:
		return refusal("arrow.outside", withSquare(q))
	case as.hides(seat.Player):
		seat.Goal = q.String()
		as.prompt(seat.Player, ToneInfo, msg("arrow.hidden", withSquare(q)), hudButton(true))
	default:
		seat.Goal = q.String()
		as.out.tell(seat.Player, ToneGood, msg("arrow.leads", withSquare(q)))
	}
	return nil
}

// give stores a card's arrow. It takes the place of seat's own, until seat chooses another square.
func (as *arrows) give(seat *Seat, a act) {
	if a.Near == 0 {
		a.Name = cmp.Or(a.Name, a.Square)
	}
	if !as.marks.store(seat, a, 0) {
		return
	}
	seat.Goal = ""
	switch {
	case as.hides(seat.Player):
		as.prompt(seat.Player, ToneInfo, msg("hidden.arrow"), hudButton(true))
	case a.Name == unnamed:
		as.out.tell(seat.Player, ToneGood, msg("arrow.follows_someone"))
	case a.Near != 0:
		as.out.tell(seat.Player, ToneGood, msg("arrow.follows", withName(as.seat(a.Near).Name)))
	default:
		as.out.tell(seat.Player, ToneGood, msg("arrow.leads", With("Square", Plain(a.Name))))
	}
}

func (as *arrows) untilDue() Ticks { return never }

// tick takes the arrow from those who have arrived.
func (as *arrows) tick(span) {
	for seat := range as.living {
		if q, ok := ParseSquare(seat.Goal); ok && !seat.Adrift && as.squareOf(seat) == q {
			seat.Goal = ""
			as.out.tell(seat.Player, ToneGood, msg("arrow.arrived", withSquare(q)))
		}
	}
}

// goal returns the name of what seat's arrow leads to and its nearest spot, if there is an arrow
// to show: seat's own, or else the latest from a card. A duellist is where they stood before.
func (v *view) goal(seat *Seat) (name string, at Spot, ok bool) {
	if seat.Adrift || seat.Rival != 0 {
		return "", Spot{}, false
	}
	name, at, ok = v.toSquare(seat, seat.Goal)
	for _, m := range slices.Backward(seat.Marks) {
		switch other := v.seat(m.Seat); {
		case ok || m.Kind != cards.Point:
		case other == nil:
			name, at, ok = v.toSquare(seat, m.Name)
		default:
			name, at, ok = cmp.Or(m.Name, other.Name), other.Spot, other.Alive && !other.Adrift
		}
	}
	return name, at, ok
}

func (v *view) toSquare(seat *Seat, square string) (name string, at Spot, ok bool) {
	q, ok := ParseSquare(square)
	if !ok || v.square(seat) == q {
		return "", Spot{}, false
	}
	// A step inside the square, so that the arrow is steady at its edge.
	const inset = 2
	a := q.Area(v.Square)
	nearest := func(from float64, lo, hi int) float64 { return min(max(from, float64(lo+inset)), float64(hi-inset)) }
	return square, Spot{X: nearest(seat.Spot.X, a.MinX, a.MaxX), Z: nearest(seat.Spot.Z, a.MinZ, a.MaxZ)}, true
}

// heading returns the yaw and the distance from one spot to another, heights aside, rounded for the HUD.
func heading(from, to Spot) (yaw, blocks int) {
	const yawStep, nearStep, farStep, far = 5, 5, 10, 50
	x, z := to.X-from.X, to.Z-from.Z
	yaw = (int(math.Round(math.Atan2(-x, z)*180/math.Pi/yawStep))*yawStep + 360) % 360
	step := nearStep
	if math.Hypot(x, z) > far {
		step = farStep
	}
	return yaw, roundUp(max(1, int(math.Ceil(math.Hypot(x, z)))), step)
}

func roundUp(n, step int) int { return (n + step - 1) / step * step }
