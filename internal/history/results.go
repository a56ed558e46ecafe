package history

import (
	"cmp"
	"slices"

	"chessuhc/director"
)

// Result is how a game went for one person.
type Result struct {
	UUID string // empty in a file that an older release wrote
	Name string

	// Their last seat, as they left it. Dealt is the role that it had when they took it.
	Seat              int
	Dealt, Role, Mask string // card ids; Mask is the façade
	Camp              string

	Captures int     // those that stood, made while they held a seat
	Survived float64 // seconds in a seat, up to a capture that stood
	Won      bool    // they held a winning seat at the end, captured or not

	// With neither of these, they were alive at the end.
	Capture  *Capture
	Replaced *Moment // the substitution that took their seat

	Stints []Stint
}

// Capture is one that no revive undid.
type Capture struct {
	Moment
	By *Result // nil with no killer
}

// Stint is a time for which one person held one seat, in seconds played.
type Stint struct {
	Seat        int
	From, Until float64
}

// Alive reports whether they were still on the board at the end.
func (r *Result) Alive() bool { return r.Capture == nil && r.Replaced == nil }

// Results has an entry for each person who held a seat: those who were dealt one, in its order, then the substitutes.
func (g *Game) Results() []*Result {
	t := tally{holders: map[int]*Result{}}
	for _, seat := range g.Seats {
		deal := g.Deal(seat)
		t.seat(deal, Result{Role: deal.Role, Camp: deal.Camp})
	}
	for _, m := range g.Moments {
		t.follow(m)
	}
	for _, seat := range g.Seats {
		r := t.holders[seat.Seat]
		r.UUID, r.Name, r.Camp = cmp.Or(seat.UUID, r.UUID), seat.Name, seat.Camp
		r.Won = r.Camp == g.Winner && (r.Alive() || !g.winsAlone(seat))
		if r.Capture == nil {
			r.leave(float64(g.Length))
			continue
		}
		r.leave(r.Capture.At)
		if r.Capture.By != nil {
			r.Capture.By.Captures++
		}
	}
	return t.people
}

// Deal is the moment that gave a seat its role. What a file leaves out of it is taken from the seat.
func (g *Game) Deal(seat Seat) Moment {
	deal := Moment{Seat: seat.Seat, Role: seat.Role}
	if i := slices.IndexFunc(g.Moments, func(m Moment) bool { return m.Seat == seat.Seat && m.Is(director.MomentDeal) }); i >= 0 {
		deal = g.Moments[i]
	}
	deal.Name, deal.Camp = cmp.Or(deal.Name, seat.Name), cmp.Or(deal.Camp, seat.Camp)
	return deal
}

// winsAlone reports whether a seat has no ally. A file with no UUIDs does not say, but its "solo" is such a camp.
func (g *Game) winsAlone(seat Seat) bool {
	return seat.UUID == "" && seat.Camp == "solo" || slices.ContainsFunc(g.Camps, func(c Named) bool { return c.ID == seat.Camp && c.WinsAlone })
}

// leave ends their latest stint.
func (r *Result) leave(at float64) {
	stint := &r.Stints[len(r.Stints)-1]
	stint.Until = at
	r.Survived += stint.Until - stint.From
}

// tally is the results part of the way through a game.
type tally struct {
	people  []*Result
	holders map[int]*Result // by seat
}

// seat gives the seat of a deal or a substitution, which stands as in was, to the person named there.
func (t *tally) seat(m Moment, was Result) {
	i := slices.IndexFunc(t.people, func(r *Result) bool {
		if r.UUID == "" || m.UUID == "" {
			return r.Replaced != nil && r.Name == m.Name
		}
		return r.UUID == m.UUID
	})
	if i < 0 {
		i, t.people = len(t.people), append(t.people, new(Result))
	}
	r := t.people[i]
	r.UUID, r.Name, r.Seat, r.Replaced = m.UUID, m.Name, m.Seat, nil
	r.Dealt, r.Role, r.Mask, r.Camp = was.Role, was.Role, was.Mask, was.Camp
	r.Stints = append(r.Stints, Stint{Seat: m.Seat, From: m.At})
	t.holders[m.Seat] = r
}

func (t *tally) follow(m Moment) {
	r := t.holders[m.Seat]
	if r == nil {
		return
	}
	switch director.MomentKind(m.Kind) {
	case director.MomentCapture:
		r.Capture = &Capture{m, t.holders[m.Target]}
	case director.MomentRevive:
		r.Capture = nil
	case director.MomentPromotion:
		r.Role, r.Mask = m.Role, ""
	case director.MomentFacade:
		r.Mask = m.Role
	case director.MomentConversion:
		r.Camp = m.Camp
	case director.MomentSubstitute:
		r.Replaced = &m
		r.leave(m.At)
		t.seat(m, *r)
	default:
	}
}
