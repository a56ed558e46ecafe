package director

import "math"

// arrows owns Seat.Goal: where the arrow on a player's HUD leads.
type arrows struct {
	*table
	ground *ground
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

// goal returns the name of what seat's arrow leads to and its nearest spot, if there is an arrow to show.
func (v *view) goal(seat *Seat) (name string, at Spot, ok bool) {
	q, ok := ParseSquare(seat.Goal)
	if !ok || seat.Adrift || seat.Rival != 0 || v.square(seat) == q {
		return "", Spot{}, false
	}
	// A step inside the square, so that the arrow is steady at its edge.
	const inset = 2
	a := q.Area(v.Square)
	nearest := func(from float64, lo, hi int) float64 { return min(max(from, float64(lo+inset)), float64(hi-inset)) }
	return seat.Goal, Spot{X: nearest(seat.Spot.X, a.MinX, a.MaxX), Z: nearest(seat.Spot.Z, a.MinZ, a.MaxZ)}, true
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
	return yaw, roundUp(int(math.Ceil(math.Hypot(x, z))), step)
}

func roundUp(n, step int) int { return (n + step - 1) / step * step }
