package director

import (
	"slices"
	"strconv"

	"chessuhc/director/cards"
)

// endOfAnswer, among a button's Args, skips a question or closes a list of players.
const endOfAnswer = "-"

// answers are what a player chose for an order's params.
type answers struct {
	unit   *Seat
	units  []*Seat
	square *Square
	choice string
	slot   *int
}

func (a answers) players() []*Seat {
	if a.unit == nil {
		return a.units
	}
	return append([]*Seat{a.unit}, a.units...)
}

// forms is what every form needs.
type forms struct {
	*table
	ground *ground
}

// form asks a power's questions. It keeps nothing between clicks: each button
// carries all the answers so far, and all are checked again every time.
type form struct {
	*forms
	user       *Seat
	verb       string
	title      Text
	params     []cards.Param
	args       []string
	offlineToo bool // players who are offline can be chosen
	answers
}

// read sets the args to the answers that a click carries, or that a typed number stands for.
func (f *form) read(ev Request) *Text {
	n := ev.Number
	switch {
	case n == 0 || n == 1:
		f.args = ev.Args
		return nil
	case len(f.params) == 0:
		return refusal("refused.no_number", withVerb(f.verb))
	}
	switch p := f.params[0]; {
	case p.Type == cards.UnitTarget || p.Type == cards.MultiUnitTarget:
		if _, refused := f.chosen(ev); refused != nil {
			return refused
		}
	case p.Type != cards.Slot || n < p.Min || n > p.Max:
		return refusal("refused.bad_number", With("Number", Number(n)))
	}
	f.args = []string{strconv.Itoa(n)}
	return nil
}

// fill reads the args. If they do not answer every question, it asks the next or refuses.
func (f *form) fill() (done bool, refused *Text) {
	rest := f.args
	for i := range f.params {
		p := &f.params[i]
		for answered := false; !answered; rest = rest[1:] {
			if len(rest) == 0 {
				return false, f.ask(p)
			}
			if answered, refused = f.take(p, rest[0]); refused != nil {
				return false, refused
			}
		}
	}
	if len(rest) > 0 {
		return false, refusal("refused.stale")
	}
	return true, nil
}

// take reads one arg, and says whether p is now answered.
func (f *form) take(p *cards.Param, arg string) (answered bool, refused *Text) {
	if arg == endOfAnswer && f.mayEnd(p) {
		return true, nil
	}
	n, err := strconv.Atoi(arg)
	q, isSquare := ParseSquare(arg)
	switch other := f.seat(n); {
	case p.Type == cards.UnitTarget && other != nil:
		f.unit = other
		return true, f.cannotChoose(other)
	case p.Type == cards.MultiUnitTarget && other != nil && !slices.Contains(f.units, other):
		f.units = append(f.units, other)
		return len(f.units) >= p.Max, f.cannotChoose(other)
	case p.Type == cards.Position && isSquare:
		if !f.reaches(p, q) {
			return false, refusal("refused.out_of_reach", withSquare(q))
		}
		f.square = &q
	case p.Type == cards.Choice && slices.ContainsFunc(p.Options, func(o cards.Option) bool { return o.ID == arg }):
		f.choice = arg
	case p.Type == cards.Slot && err == nil && p.Min <= n && n <= p.Max:
		f.slot = &n
	default:
		return false, refusal("refused.stale")
	}
	return true, nil
}

// mayEnd says whether p can be left as it is.
func (f *form) mayEnd(p *cards.Param) bool {
	if p.Type == cards.MultiUnitTarget && len(f.units) > 0 {
		return len(f.units) >= p.Min
	}
	return !p.Required
}

func (f *form) cannotChoose(other *Seat) *Text {
	switch {
	case other == f.user:
		return refusal("refused.yourself")
	case other.Alive && f.offlineToo:
		return nil
	}
	return f.absent(other)
}

// absent returns why seat is not there to be chosen, or nil.
func (t *table) absent(seat *Seat) *Text {
	switch {
	case !seat.Alive:
		return refusal("refused.target_captured", withName(seat.Name))
	case !t.online(seat.Player):
		return refusal("refused.target_offline", withName(seat.Name))
	}
	return nil
}

// chosen returns the seat that ev names, by its number or its first arg, or nil if it names none.
func (t *table) chosen(ev Request) (*Seat, *Text) {
	n := ev.Number
	if n == 0 || n == 1 {
		n, _ = strconv.Atoi(ev.arg(0))
	}
	if n != 0 && t.seat(n) == nil {
		return nil, refusal("refused.no_seat", With("Number", Number(n)))
	}
	return t.seat(n), nil
}

// arg returns one of a click's args, or nothing.
func (ev Request) arg(i int) string {
	if i >= len(ev.Args) {
		return ""
	}
	return ev.Args[i]
}

func (f *form) reaches(p *cards.Param, q Square) bool {
	v := f.view()
	_, open := q.Area(f.state.Square).clip(f.ground.inside())
	return open && (len(p.Zones) == 0 || slices.ContainsFunc(p.Zones, func(z cards.Zone) bool { return v.covers(f.user, z, q) }))
}
