package director

import (
	"slices"
	"strconv"

	"chessuhc/director/cards"
)

// confirmWithin is how long a second click has to confirm the first.
const confirmWithin = 5 * Second

// primed is a first click that waits for a second.
type primed struct {
	Order  string `json:"order"`
	Target int    `json:"target,omitempty"` // the seat aimed at
	At     Ticks  `json:"at"`               // on Played
}

// clicks decides which power a click means, and owns Seat.Primed.
type clicks struct {
	*table
	powers    *powers
	roleCards *roleCards
}

// takesAim says whether the first thing that o asks for is a player.
func takesAim(o *cards.Order) bool {
	return len(o.Params) > 0 && (o.Params[0].Type == cards.UnitTarget || o.Params[0].Type == cards.MultiUnitTarget)
}

// aimArgs returns the answer that aiming at a seat, or at nobody, gives to o.
func aimArgs(o *cards.Order, aim *Seat) []string {
	if aim == nil || !takesAim(o) {
		return nil
	}
	return []string{strconv.Itoa(aim.Number)}
}

// serve uses a's power, asks which, or says why none can be used.
func (cs *clicks) serve(a asker) *Text {
	if refused := cannotAct(cs.phase(), a.seat); refused != nil {
		return refused
	}
	if a.aim != nil && cs.absent(a.aim) != nil || a.aim == a.seat {
		a.aim = nil
	}
	v := cs.view()
	hand := v.hand(a.seat)
	ready := slices.DeleteFunc(slices.Clone(hand), func(o *cards.Order) bool { return v.cannotUse(a.seat, o) != nil })
	switch {
	case len(hand) == 0:
		return refusal("refused.no_power")
	case len(ready) == 0:
		for _, o := range hand[1:] {
			cs.out.tell(a.Player, ToneRefusal, *v.cannotUse(a.seat, o))
		}
		return v.cannotUse(a.seat, hand[0])
	// The last ready one of several may not be the one meant, so it must ask again or be chosen.
	case len(hand) == 1, len(ready) == 1 && ready[0].Confirm:
		return cs.use(a, ready[0])
	}
	cs.show(a.Player, cs.roleCards.powerMenu(a.seat, a.aim))
	return nil
}

func (cs *clicks) use(a asker, o *cards.Order) *Text {
	seat, aim := a.seat, a.aim
	if !takesAim(o) {
		aim = nil
	}
	// A power that has more to ask is confirmed by its menu.
	if atOnce := len(o.Params) == 0 || len(o.Params) == 1 && aim != nil && o.Params[0].Max <= 1; o.Confirm && atOnce && !cs.confirms(seat, o, aim) {
		seat.Primed = primed{Order: o.ID, Target: aim.number(), At: cs.played()}
		again := msg("power.confirm", withPower(o.Card), withLength(confirmWithin))
		if aim != nil {
			again = msg("power.confirm_on", withPower(o.Card), withName(aim.Name), withLength(confirmWithin))
		}
		// A streamer is shown only the descriptions that everyone has.
		if len(o.Description) > 0 && (o.Common || !cs.hides(seat.Player)) {
			again = both(again, local(o.Description))
		}
		cs.prompt(seat.Player, ToneAlert, again, Button{Label: msg("button.confirm"), Verb: o.ID, Args: aimArgs(o, aim)})
		cs.out.play(seat.Player, soundWarning)
		return nil
	}
	return cs.powers.request(seat, o, Request{Args: aimArgs(o, aim), Grounded: a.Grounded})
}

// confirms says whether a click is the second. None is in the second after a teleport:
// a player who clicks away at a target must not flee the duel that the first click began.
func (cs *clicks) confirms(seat *Seat, o *cards.Order, aim *Seat) bool {
	p := seat.Primed
	return p.Order == o.ID && p.Target == aim.number() && cs.played() <= p.At+confirmWithin && cs.played() >= seat.Moved+Second
}
