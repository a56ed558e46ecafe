package director

// The game pauses when over half of the living, and at least exodusSize, leave within exodusWindow.
const (
	exodusSize   = 5
	exodusWindow = 10 * Second
)

// absence describes a living player who is offline now.
type absence struct {
	Since Ticks `json:"since"`           // on Played
	Blame int   `json:"blame,omitempty"` // the seat that had just hit them
	Known bool  `json:"known,omitempty"` // the game has paused since, so it counts towards no other pause
}

// absences owns Seat.Absence and Away, and captures those who stay offline.
type absences struct {
	*table
	duels  *duels
	deaths *deaths
	powers *powers
	pauses *pauses
}

func (a *absences) begin(seat *Seat) {
	seat.Absence = &absence{Since: a.played(), Known: a.phase() != Playing}
	if a.phase() == Playing {
		seat.Absence.Blame = a.view().lastAttacker(seat).number()
	}
	living, gone := 0, 0
	for other := range a.living {
		if living++; a.justLeft(other) && !other.Absence.Known {
			gone++
		}
	}
	if gone >= exodusSize && 2*gone > living {
		a.interrupt(msg("pause.exodus"))
	}
}

func (a *absences) end(seat *Seat) { seat.Absence = nil }

func (a *absences) justLeft(seat *Seat) bool {
	return seat.Absence != nil && a.played()-seat.Absence.Since <= exodusWindow
}

// reset gives seat its whole allowance back.
func (a *absences) reset(seat *Seat) {
	seat.Away, seat.Absence = 0, nil
	seat.forgetHit()
	if !a.online(seat.Player) {
		seat.Absence = &absence{Since: a.played(), Known: true}
	}
}

// interrupt pauses the game over an outage. Those whom it has just cut off did not run from a fight.
func (a *absences) interrupt(reason Text) {
	if a.phase() != Playing {
		return
	}
	for seat := range a.living {
		if a.justLeft(seat) {
			seat.Absence = &absence{Since: seat.Absence.Since, Known: true}
		}
	}
	a.pauses.pause()
	a.out.announce(ToneInfo, reason)
}

// untilCapture returns the time until seat is captured for being offline, or never.
func (a *absences) untilCapture(seat *Seat) Ticks {
	if seat.Absence == nil {
		return never
	}
	left := a.rules.Absence - seat.Away
	if seat.Absence.Blame != 0 {
		left = min(left, seat.Absence.Since+a.rules.CombatAbsence-a.played())
	}
	return left
}

// untilForfeit returns the time until seat gives up a duel by being offline, or never.
func (a *absences) untilForfeit(seat *Seat) Ticks {
	if seat.Absence == nil || seat.Rival == 0 {
		return never
	}
	return seat.Absence.Since + a.rules.DuelAbsence - a.played()
}

func (a *absences) untilDue() Ticks {
	left := never
	for seat := range a.living {
		left = min(left, a.untilCapture(seat), a.untilForfeit(seat))
	}
	return left
}

func (a *absences) tick(s span) {
	for seat := range a.living {
		if seat.Absence != nil {
			seat.Away += s.to - s.from
		}
	}
	for seat := range a.living {
		if a.untilForfeit(seat) <= 0 {
			a.forfeit(seat)
		}
		if a.untilCapture(seat) <= 0 {
			a.capture(seat, seat.Absence.Blame)
		}
	}
}

// forfeit takes seat out of its duel by its own cards if it can, and otherwise lets the opponent capture it.
func (a *absences) forfeit(seat *Seat) {
	o := a.rules.wayOut(seat)
	if o == nil || a.view().cannotUse(seat, o) != nil {
		a.capture(seat, seat.Rival)
		return
	}
	a.powers.use(seat, o, answers{})
	a.duels.end(seat, nil) // the order may only do so after a delay
}

func (a *absences) capture(seat *Seat, by int) {
	a.out.announce(ToneInfo, msg("absence.over", withName(seat.Name)))
	a.deaths.takeOff(seat, a.seat(by), ReasonAbsence)
}
