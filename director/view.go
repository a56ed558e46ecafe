package director

import (
	"slices"

	"chessuhc/director/cards"
)

// view answers the questions that cards ask of a game. It changes nothing, and
// remembers what it has worked out.
type view struct {
	*State
	rules *Rules

	squares   []Square             // by seat
	occupants *[Side][Side][]*Seat // the living, by file and rank
	granted   [][]grant            // by seat: the keywords that passives grant
	firstPass bool                 // granted is being worked out, so tests do not see it
}

func (v *view) square(seat *Seat) Square {
	if v.squares == nil {
		v.squares = make([]Square, len(v.Seats))
		for i := range v.Seats {
			v.squares[i] = SquareAt(v.Square, v.Seats[i].Spot.X, v.Seats[i].Spot.Z)
		}
	}
	return v.squares[seat.Number-FirstSeat]
}

// on returns the living who stand on q.
func (v *view) on(q Square) []*Seat {
	if v.occupants == nil {
		v.occupants = new([Side][Side][]*Seat)
		for seat := range v.living {
			if at := v.square(seat); !seat.Adrift {
				v.occupants[at.File][at.Rank] = append(v.occupants[at.File][at.Rank], seat)
			}
		}
	}
	return v.occupants[q.File][q.Rank]
}

// allMet says whether all the tests are met.
func (v *view) allMet(holder *Seat, tests []cards.Test) bool { return v.failing(holder, tests) == nil }

// failing returns the first test that is not met, or nil.
func (v *view) failing(holder *Seat, tests []cards.Test) *cards.Test {
	for i := range tests {
		// Counting any further could not change the answer.
		if t := &tests[i]; !t.Holds(v.count(holder, t, max(t.MinCount, t.MaxCount+1))) {
			return t
		}
	}
	return nil
}

// count returns how many players t matches, but stops counting at enough.
func (v *view) count(holder *Seat, t *cards.Test, enough int) int {
	n := 0
	v.each(holder, t, func(*Seat) bool { n++; return n < enough })
	return n
}

// each visits the living players that t matches, in seat order, until visit
// returns false. A holder who has just been captured still matches a test of themselves.
func (v *view) each(holder *Seat, t *cards.Test, visit func(*Seat) bool) {
	most := 1
	if t.Most != "" {
		for other := range v.living {
			if v.matches(holder, t, other) {
				most = max(most, other.count(t.Most))
			}
		}
	}
	try := func(other *Seat) bool {
		return !v.matches(holder, t, other) || t.Most != "" && other.count(t.Most) < most || visit(other)
	}
	switch {
	case t.Filter == cards.Holder:
		try(holder)
	case t.Zone == cards.SameSquare:
		slices.Values(v.on(v.square(holder)))(try)
	default:
		v.living(try)
	}
}

// matches says whether other meets t, as holder sees it. The cheap checks come first.
func (v *view) matches(holder *Seat, t *cards.Test, other *Seat) bool {
	switch {
	case t.Day && v.Night, t.Night && !v.Night,
		t.SameRole && other.Role != holder.Role,
		len(t.Roles) > 0 && !slices.Contains(t.Roles, other.Role),
		t.Camps != nil && !slices.Contains(t.Camps, other.Camp), slices.Contains(t.NotCamps, other.Camp),
		t.Within > 0 && !inRange(holder, other, t.Within),
		t.Zone != "" && !v.standsIn(holder, t.Zone, other),
		!v.passes(holder, t.Filter, other),
		t.MinHearts > 0 && v.rules.hearts(other) < t.MinHearts,
		t.Bound != "" && !bound(holder, other, t.Bound),
		t.Counter != "" && (other.count(t.Counter) < t.AtLeast || other.count(t.Counter) > t.AtMost),
		t.Keyword != "" && !v.bearsFrom(other, t.Keyword, holder, t.Source),
		t.NotKeyword != "" && v.bears(other, t.NotKeyword):
		return false
	}
	return true
}

// passes says whether other, who may be nobody, meets a filter as holder sees it.
func (v *view) passes(holder *Seat, filter cards.Filter, other *Seat) bool {
	switch {
	case filter == cards.Unfiltered:
		return true
	case other == nil:
		return false
	case filter == cards.All:
		return true
	case other == holder:
		return filter == cards.Holder
	case filter == cards.Friendly:
		return v.allied(holder, other)
	case filter == cards.Enemy:
		return !v.allied(holder, other)
	}
	return filter == cards.Any
}

func (v *view) allied(a, b *Seat) bool {
	return a.Camp == b.Camp && !v.rules.nation(a.Camp).WinsAlone
}

// inRange keeps duellists in range of each other only, and those who have not landed in range of nobody.
func inRange(a, b *Seat, blocks float64) bool {
	switch {
	case a == b:
		return true
	case a.Rival != 0 || b.Rival != 0:
		return a.Rival == b.Number && distance(a.Arena, b.Arena) <= blocks
	}
	return !a.Adrift && !b.Adrift && distance(a.Spot, b.Spot) <= blocks
}

func (v *view) standsIn(holder *Seat, zone cards.Zone, other *Seat) bool {
	return !other.Adrift && v.covers(holder, zone, v.square(other))
}

// covers says whether a zone, as holder sees it, includes q.
func (v *view) covers(holder *Seat, zone cards.Zone, q Square) bool {
	switch zone {
	case cards.SameSquare:
		return !holder.Adrift && v.square(holder) == q
	case cards.Line:
		return !holder.Adrift && v.square(holder).inLine(q)
	case cards.Diagonal:
		return !holder.Adrift && v.square(holder).onDiagonal(q)
	default:
		inner, outer := ringsOf(zone)
		return inner <= q.ring() && q.ring() < outer
	}
}

// ringsOf returns the rings of a fixed zone, from inner up to but not including outer.
func ringsOf(zone cards.Zone) (inner, outer int) {
	switch zone {
	case cards.Frontline:
		return 0, 2
	case cards.Support:
		return 2, 3
	case cards.HQ:
		return 3, 4
	default:
		return 0, 0
	}
}

func (v *view) bears(seat *Seat, keyword string) bool {
	return v.bearsFrom(seat, keyword, seat, cards.Unfiltered)
}

// bearsFrom says whether seat bears a keyword set by someone who passes source, as holder sees it.
func (v *view) bearsFrom(seat *Seat, keyword string, holder *Seat, source cards.Filter) bool {
	if keyword == cards.Dueling {
		return seat.Rival != 0 && v.passes(holder, source, v.seat(seat.Rival))
	}
	fits := func(g grant) bool { return g.keyword == keyword && v.passes(holder, source, v.seat(g.source)) }
	for i := range seat.Marks {
		if m := &seat.Marks[i]; fits(grant{m.Keyword, m.Source}) {
			return true
		}
	}
	return !v.firstPass && slices.ContainsFunc(v.grantedTo(seat), fits)
}
