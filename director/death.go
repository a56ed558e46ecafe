package director

import (
	"cmp"
	"slices"

	"chessuhc/director/cards"
)

// death is one that is being resolved.
type death struct {
	victim, killer *Seat
	at             Spot   // where the body is, which may be a platform
	kept           bool   // the items are still on it
	reason         string // of the Moment
	undone         bool
}

func (g *game) died(ev Died) {
	victim := g.seatOf(ev.Victim)
	if !g.Phase.Running() || victim == nil || !victim.Alive {
		return
	}
	switch {
	case victim.Rival != 0:
		victim.Arena = ev.At
	case ev.At != (Spot{}) && !g.aloft(ev.At):
		victim.Spot, victim.Adrift = ev.At, false
	}
	g.die(&death{victim: victim, killer: g.seatOf(ev.Killer), at: ev.At, kept: ev.Kept})
}

// die lets cards undo a death, and otherwise makes it a capture.
func (g *game) die(d *death) {
	if g.deathOf(d.victim) != nil {
		return
	}
	if d.killer == nil || d.killer == d.victim {
		d.killer = g.lastAttacker(d.victim)
	}
	g.dying = append(g.dying, d)
	h := happening{on: cards.OnDeath, subject: d.victim, source: d.killer, before: true}
	for _, r := range g.view().triggered(h) {
		if !d.undone {
			g.fire(r, h)
		}
	}
	g.dying = g.dying[:len(g.dying)-1]
	if !d.undone {
		g.capture(d)
	}
}

// lastAttacker returns who hit seat within the combat window, or nil. The game itself forgets after 5 s.
func (g *game) lastAttacker(seat *Seat) *Seat {
	if g.Played-seat.HitAt > g.rules.CombatWindow {
		return nil
	}
	return g.seat(seat.HitBy)
}

// deathOf returns the death of seat that may yet be undone, or nil.
func (g *game) deathOf(seat *Seat) *death {
	if i := slices.IndexFunc(g.dying, func(d *death) bool { return d.victim == seat && !d.undone }); i >= 0 {
		return g.dying[i]
	}
	return nil
}

func (g *game) resurrect(seat *Seat) {
	d := g.deathOf(seat)
	if d == nil {
		return
	}
	d.undone = true
	seat.HitBy, seat.HitAt = 0, 0
	g.note(Moment{Kind: MomentResurrection, Seat: seat.Number, Target: d.killer.number(), Square: g.SquareOf(*seat).String()})
	g.endDuel(seat, seat)
	g.scatter(seat, g.zones(nil))
	if d.kept {
		g.heal(seat, float64(g.rules.hearts(seat)))
	} else {
		g.outfit(seat)
	}
	g.tell(seat.Player, ToneGood, msg("resurrected"))
}

// capture takes the victim off the board, and pays the rewards.
func (g *game) capture(d *death) {
	victim, online := d.victim, g.online(d.victim.Player)
	h := happening{on: cards.OnDeath, subject: victim, source: d.killer}
	rewards := g.view().triggered(h)

	// The loser of a duel comes down with the winner.
	site := cmp.Or(g.seat(victim.Rival), victim)
	g.endDuel(victim, victim)
	victim.Alive, victim.Announced, victim.Absence = false, victim.Shown(), nil
	victim.Capture = &capture{Dropped: online || !d.kept, At: g.Played}
	victim.Capture.Delayed = g.cancel(func(a act) bool { return a.Holder == victim.Number })
	g.Unjudged = true

	g.note(Moment{
		Kind: MomentCapture, Seat: victim.Number, Target: d.killer.number(),
		Role: victim.Shown(), Camp: victim.Camp, Square: g.SquareOf(*victim).String(), Reason: d.reason,
	})
	g.announce(ToneAlert, msg("captured", withName(victim.Name), g.rules.withRole(victim.Shown()), g.rules.withCamp(victim.Camp)))
	if d.kept && online {
		g.commit(Drop{Player: victim.Player, From: d.at, To: g.groundNear(site)})
	}
	g.move(victim, g.returnOf(site))
	if online && g.rules.KickCaptured {
		g.commit(Kick{Player: victim.Player, Reason: msg("kicked")})
	} else if online {
		g.tell(victim.Player, ToneInfo, msg("spectating"))
	}
	for _, r := range rewards {
		g.fire(r, h)
	}
}

// takeOff captures a player whom no card may save.
func (g *game) takeOff(victim, killer *Seat, reason string) {
	g.capture(&death{victim: victim, killer: killer, at: victim.standing(), kept: true, reason: reason})
}

// judge ends the game if the captures so far have left one camp, or none.
func (g *game) judge() {
	if !g.Unjudged || !g.Phase.Running() {
		return
	}
	g.Unjudged = false
	if winner := g.outcome(); winner != "" {
		g.finish(winner)
	}
}

// outcome returns the camp that is left alone, or Draw, or nothing while several are.
func (g *game) outcome() string {
	var first *Seat
	v := g.view()
	for seat := range g.living {
		if first == nil {
			first = seat
		} else if !v.allied(first, seat) {
			return ""
		}
	}
	if first == nil {
		return Draw
	}
	return first.Camp
}

func (g *game) finish(winner string) {
	for len(g.Duels) > 0 {
		g.endDuel(g.seat(g.Duels[0].Challenger), nil)
	}
	g.Phase, g.Winner = Ended, winner
	for i := range g.Seats {
		g.Seats[i].Announced = g.Seats[i].Role
	}
	if winner == Draw {
		g.announce(ToneBanner, msg("end.draw"))
	} else {
		g.announce(ToneBanner, msg("end.victory", g.rules.withCamp(winner)))
	}
	for _, line := range g.cast() {
		g.announce(ToneInfo, line)
	}
	g.note(Moment{Kind: MomentEnd, Camp: winner})
}

// cast lists everyone's true role, a line for each camp.
func (g *game) cast() []Text {
	var camps []string
	members := map[string][]Text{}
	for i := range g.Seats {
		seat := &g.Seats[i]
		if members[seat.Camp] == nil {
			camps = append(camps, seat.Camp)
		}
		members[seat.Camp] = append(members[seat.Camp], g.entry(seat))
	}
	lines := make([]Text, len(camps))
	for i, camp := range camps {
		lines[i] = msg("end.camp", g.rules.withCamp(camp), withList(members[camp]))
	}
	return lines
}
