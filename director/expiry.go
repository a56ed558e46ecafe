package director

import (
	"cmp"
	"slices"

	"chessuhc/director/cards"
)

// expiryWarning is how long before a protection or a named keyword ends that its bearer is told.
const expiryWarning = 15 * Second

// runningKeyword is a named keyword that is stored on a player.
type runningKeyword struct {
	*cards.Keyword
	left Ticks // never if nothing is due to end it
}

// running returns seat's named keywords, the first to end first.
func (v *view) running(seat *Seat) (list []runningKeyword) {
	for _, k := range v.rules.Cards.Keywords {
		if seat.stores(k.ID) {
			list = append(list, runningKeyword{k, v.keywordLeft(seat, k.ID)})
		}
	}
	slices.SortStableFunc(list, func(a, b runningKeyword) int { return cmp.Compare(a.left, b.left) })
	return list
}

func (v *view) keywordLeft(seat *Seat, keyword string) Ticks {
	var left Ticks
	for _, m := range seat.Marks {
		switch {
		case m.Keyword != keyword:
		case m.Turn:
			left = max(left, v.EpisodeStart+v.rules.Episode-v.Clock)
		default:
			left = max(left, v.timeLeft(m))
		}
	}
	for i := range v.Delayed {
		if a := &v.Delayed[i]; a.Target == seat.Number && a.Action == cards.RemoveKeyword && a.Keyword == keyword {
			left = min(left, a.Due-v.Played)
		}
	}
	return left
}

// expiries warns players of a named keyword that is about to end. It changes nothing.
type expiries struct{ *table }

func (e *expiries) untilDue() Ticks {
	due, v := never, e.view()
	for seat := range e.living {
		for _, k := range v.running(seat) {
			due = min(due, untilLeft(k.left, expiryWarning))
		}
	}
	return due
}

// tick gives no warning of what an outage has already ended.
func (e *expiries) tick(s span) {
	v := e.view()
	for seat := range e.living {
		for _, k := range v.running(seat) {
			if k.left == expiryWarning && s.more < k.left {
				e.out.tellAloud(seat.Player, soundWarning, ToneAlert, msg("keyword.ending", withKeyword(k.Keyword), withLength(k.left-s.more/Second*Second)))
			}
		}
	}
}
