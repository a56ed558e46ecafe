package director

// The game pauses when over half of the living, and at least exodusSize, leave within exodusWindow.
const (
	exodusSize   = 5
	exodusWindow = 10 * Second
)

// absence is that of a living player who is offline now.
type absence struct {
	Since Ticks `json:"since"`           // on Played
	Blame int   `json:"blame,omitempty"` // the seat that had just hit them
	Known bool  `json:"known,omitempty"` // the game has already paused over it
}

func (g *game) beginAbsence(seat *Seat) {
	a := &absence{Since: g.Played, Known: g.Phase != Playing}
	if g.Phase == Playing {
		a.Blame = g.lastAttacker(seat).number()
	}
	seat.Absence = a

	living, gone := 0, 0
	for other := range g.living {
		living++
		if a := other.Absence; a != nil && !a.Known && g.Played-a.Since <= exodusWindow {
			gone++
		}
	}
	if gone >= exodusSize && 2*gone > living {
		g.interrupt(msg("pause.exodus"))
	}
}

// resetAbsence gives seat its whole allowance back.
func (g *game) resetAbsence(seat *Seat) {
	seat.Away, seat.Absence, seat.HitBy, seat.HitAt = 0, nil, 0, 0
	if !g.online(seat.Player) {
		seat.Absence = &absence{Since: g.Played, Known: true}
	}
}

// interrupt pauses the game over an outage. Those whom it has just cut off did not run from a fight.
func (g *game) interrupt(reason Text) {
	if g.Phase != Playing {
		return
	}
	for seat := range g.living {
		if a := seat.Absence; a != nil && g.Played-a.Since <= exodusWindow {
			seat.Absence = &absence{Since: a.Since, Known: true}
		}
	}
	g.Phase = Paused
	g.announce(ToneBanner, msg("pause.banner"))
	g.announce(ToneInfo, reason)
}

// absenceLeft returns the time until seat is captured, if it is offline.
func (g *game) absenceLeft(seat *Seat) (Ticks, bool) {
	a := seat.Absence
	if a == nil {
		return 0, false
	}
	left := g.rules.Absence - seat.Away
	if a.Blame != 0 {
		left = min(left, a.Since+g.rules.CombatAbsence-g.Played)
	}
	return left, true
}

// desertionLeft returns the time until seat forfeits its duel, if it is offline in one.
func (g *game) desertionLeft(seat *Seat) (Ticks, bool) {
	if seat.Absence == nil || seat.Rival == 0 {
		return 0, false
	}
	return seat.Absence.Since + g.rules.DuelAbsence - g.Played, true
}

func (g *game) settleAbsences() {
	for seat := range g.living {
		if left, away := g.desertionLeft(seat); away && left <= 0 {
			g.desert(seat)
		}
		if left, away := g.absenceLeft(seat); away && left <= 0 {
			g.announce(ToneInfo, msg("absence.over", withName(seat.Name)))
			g.takeOff(seat, g.seat(seat.Absence.Blame), ReasonAbsence)
		}
	}
}
