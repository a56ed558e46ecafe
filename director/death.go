package director

import (
	"cmp"
	"slices"

	"chessuhc/director/cards"
)

// death is one death, from when it happens until it is a capture or undone.
type death struct {
	victim, killer *Seat
	at             Spot   // where the body is, which may be a platform
	kept           bool   // the items are still on it
	reason         string // for the Moment
	byCard         bool   // it has not happened on the server
	undone         bool
	cause          int // the seat whose capture set off that card
}

// dying lists the deaths that cards are answering, innermost last.
type dying []*death

// of returns the death of seat that may yet be undone, or nil.
func (list dying) of(seat *Seat) *death {
	if i := slices.IndexFunc(list, func(d *death) bool { return d.victim == seat && !d.undone }); i >= 0 {
		return list[i]
	}
	return nil
}

// deaths turns hits and deaths into captures, and writes Seat.Alive, Announced and Capture when it does.
type deaths struct {
	*table
	dying   *dying
	ground  *ground
	bodies  *bodies
	agenda  *agenda
	engine  *engine
	mover   *mover
	duels   *duels
	verdict *verdict
}

func (ds *deaths) hit(ev Hit) {
	attacker, victim := ds.seatOf(ev.Attacker), ds.seatOf(ev.Victim)
	if ds.phase() != Playing || attacker == nil || victim == nil || attacker == victim || !victim.Alive {
		return
	}
	ds.bodies.strike(attacker, victim)
	ds.engine.react(happening{on: cards.OnHit, subject: victim, source: attacker, sword: ev.Sword})
}

func (ds *deaths) died(ev Died) {
	if victim := ds.seatOf(ev.Victim); ds.phase().Running() && victim != nil && victim.Alive {
		ds.mover.fell(victim, ev.At)
		ds.die(&death{victim: victim, killer: ds.seatOf(ev.Killer), at: ev.At, kept: ev.Kept})
	}
}

// destroy is a death by a card, whose holder is the killer. A card of the game has none,
// and nor has a player's own card, whoever hit them last.
func (ds *deaths) destroy(victim, killer *Seat, cause int) {
	ds.die(&death{victim: victim, killer: killer, at: victim.bodyAt(), kept: true, byCard: true, cause: cause})
}

// takeOff captures a player whom no card may save.
func (ds *deaths) takeOff(victim, killer *Seat, reason string) {
	ds.capture(&death{victim: victim, killer: killer, at: victim.bodyAt(), kept: true, reason: reason})
}

// die lets cards undo a death, and otherwise makes it a capture.
func (ds *deaths) die(d *death) {
	if ds.dying.of(d.victim) != nil {
		return
	}
	if d.killer == d.victim {
		d.killer = nil
	}
	if d.killer == nil && !d.byCard {
		d.killer = ds.view().lastAttacker(d.victim)
	}
	*ds.dying = append(*ds.dying, d)
	h := happening{on: cards.OnDeath, subject: d.victim, source: d.killer, before: true}
	for _, r := range ds.view().triggered(h) {
		if !d.undone {
			ds.engine.fire(r, h)
		}
	}
	*ds.dying = (*ds.dying)[:len(*ds.dying)-1]
	// A chain that is cut must not cost the life that the next card would have saved.
	if forgiven := d.byCard && ds.engine.stopped(); !d.undone && !forgiven {
		ds.capture(d)
	}
}

func (ds *deaths) resurrect(seat *Seat) {
	d := ds.dying.of(seat)
	if d == nil {
		return
	}
	d.undone = true
	seat.forgetHit()
	ds.out.note(Moment{Kind: MomentResurrection, Seat: seat.Number, Target: d.killer.number(), Square: ds.squareOf(seat).String()})
	ds.duels.end(seat, seat)
	ds.mover.scatter(seat, nil)
	ds.bodies.restore(seat, d.kept)
	ds.out.tell(seat.Player, ToneGood, msg("resurrected"))
}

// capture takes the victim off the board, and pays the rewards.
func (ds *deaths) capture(d *death) {
	victim, online := d.victim, ds.online(d.victim.Player)
	h := happening{on: cards.OnDeath, subject: victim, source: d.killer}
	rewards := ds.view().triggered(h)

	// The loser of a duel comes down with the winner.
	site := cmp.Or(ds.seat(victim.Rival), victim)
	ds.duels.end(victim, victim)
	victim.Alive, victim.Announced, victim.Absence = false, victim.Shown(), nil
	victim.Capture = &capture{Dropped: online || !d.kept, At: ds.played(), By: new(d.killer.number()), Cause: d.cause}
	victim.Capture.Delayed = ds.agenda.cancel(func(a act) bool { return a.Holder == victim.Number })
	ds.verdict.request()

	ds.out.note(Moment{
		Kind: MomentCapture, Seat: victim.Number, Target: d.killer.number(),
		Role: victim.Shown(), Camp: victim.Camp, Square: ds.squareOf(victim).String(), Reason: d.reason,
	})
	ds.out.announceAloud(soundCapture, ToneAlert, msg("captured", withName(victim.Name), ds.rules.withRole(victim.Shown()), ds.rules.withCamp(victim.Camp)))
	if d.kept && online {
		ds.out.commit(Drop{Player: victim.Player, From: d.at, To: ds.ground.near(site)})
	}
	ds.mover.move(victim, ds.ground.returnOf(site))
	if online && ds.rules.KickCaptured {
		ds.out.commit(Kick{Player: victim.Player, Reason: msg("kicked")})
	} else if online {
		ds.prompt(victim.Player, ToneInfo, msg("spectating"), spectatorButtons()...)
	}
	for _, r := range rewards {
		ds.engine.fire(r, h)
	}
}
