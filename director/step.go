// Package director referees Chess UHC: who holds which role, what their cards
// do, which episode is running, and what each player may know.
//
// It opens no socket, reads no clock and starts no goroutine, so the same rules
// and events always replay to the same game. No code in it names a role: it
// plays whatever package cards compiled.
//
// The caller feeds it events through Step, stores the State whenever its
// Revision has gone up, and only then carries out the intents, in order. It
// also keeps the server in line with Standings and SceneryOf, and does so before
// a Heal, since the hearts to fill may be new. Rules that change during a game
// go through InForce.
package director

import (
	"reflect"
	"slices"
)

// Step returns the state after ev, and what to do about it. It leaves s
// untouched. An illegal move is not an error: it yields a Tell to the player
// who tried it, or a Refuse to the host.
func Step(r *Rules, s State, ev Event) (State, []Intent) {
	if ev == nil {
		return s, []Intent{Refuse{Reason: msg("host.no_event")}}
	}
	next := s.clone()
	g := newGame(r, &next)
	if len(next.Seats) > 0 {
		// A game stored by an earlier release may have no course for its border, and lists of any length.
		g.border.pin()
		g.limits.trim()
	}
	if refused := ev.apply(g); refused != nil {
		return s, []Intent{Refuse{Reason: *refused}}
	}
	g.verdict.judgeConversions()
	g.limits.trim()
	g.watchers.release()
	g.discretion.cover()
	if g.out.mustStore || changed(s, next) {
		g.attendance.forgetStrangers()
		next.Revision++
	}
	return next, g.out.intents
}

// changed reports whether two states differ in anything but what moves at every
// poll or hit, which a crash may lose. A new field counts unless it is listed here.
func changed(a, b State) bool {
	var x, y Seat
	sameSeat := func(before, after Seat) bool {
		x, y = before.clone(), after.clone()
		y.Spot, y.Arena, y.Adrift, y.Moved, y.HitBy, y.HitAt, y.Away = x.Spot, x.Arena, x.Adrift, x.Moved, x.HitBy, x.HitAt, x.Away
		y.Struck = x.Struck
		return reflect.DeepEqual(&x, &y)
	}
	rest := func(s State) State {
		s.People, s.Seats, s.Clock, s.Played, s.Unjudged = nil, nil, 0, 0, false
		return s.clone()
	}
	return !slices.Equal(a.People, b.People) || !slices.EqualFunc(a.Seats, b.Seats, sameSeat) || !reflect.DeepEqual(rest(a), rest(b))
}
