package director

// verdict owns State.Winner and Unjudged, and takes the Phase to Ended and back.
type verdict struct {
	*table
	current  *Phase
	winner   *string
	pending  *bool
	briefing *briefing
	duels    *duels
	changed  bool // a player has changed camps in this step
}

// request has the game judged once this tick is over, since others may die in it too.
func (v *verdict) request() { *v.pending = true }

// judgeConversions ends a step. It leaves the game to a capture that is waiting for its tick to end.
func (v *verdict) judgeConversions() {
	if !*v.pending {
		v.judge()
	}
}

func (v *verdict) untilDue() Ticks { return never }
func (v *verdict) tick(span)       { v.judge() }

// judge ends the game if the captures and conversions so far have left one camp, or none.
func (v *verdict) judge() {
	if !*v.pending && !v.changed || !v.current.Running() {
		return
	}
	*v.pending, v.changed = false, false
	if winner := v.outcome(); winner != "" {
		v.finish(winner)
	}
}

// outcome returns the camp that is left alone, or Draw, or nothing while several are.
func (v *verdict) outcome() string {
	var first *Seat
	game := v.view()
	for seat := range v.living {
		if first == nil {
			first = seat
		} else if !game.allied(first, seat) {
			return ""
		}
	}
	if first == nil {
		return Draw
	}
	return first.Camp
}

func (v *verdict) finish(winner string) {
	v.duels.endAll()
	*v.current, *v.winner = Ended, winner
	v.showRoles()
	if winner == Draw {
		v.out.announce(ToneBanner, msg("end.draw"))
	} else {
		v.out.announce(ToneBanner, msg("end.victory", v.rules.withCamp(winner)))
	}
	for _, p := range v.state.People {
		if p.Online {
			v.out.play(p.Player, v.soundFor(v.seatOf(p.Player), winner))
		}
	}
	for _, line := range v.briefing.cast() {
		v.out.announce(ToneInfo, line)
	}
	v.out.note(Moment{Kind: MomentEnd, Camp: winner})
}

// soundFor returns what seat, which may be nobody's, hears at the end. The captured win with their camp.
func (v *verdict) soundFor(seat *Seat, winner string) sound {
	switch {
	case seat == nil || winner == Draw:
		return soundNeutral
	case seat.Camp == winner && (seat.Alive || !v.rules.nation(winner).WinsAlone):
		return soundVictory
	}
	return soundDefeat
}

func (v *verdict) showRoles() {
	for seat := range v.seats {
		seat.Announced = seat.Role
	}
}

// reconsider judges an ended game again, now that someone is back.
func (v *verdict) reconsider() {
	switch winner := v.outcome(); winner {
	case *v.winner:
		v.showRoles()
	case "":
		for seat := range v.living {
			seat.Announced = ""
		}
		*v.current, *v.winner = Playing, ""
		v.out.announce(ToneBanner, msg("referee.reopened"))
	default:
		v.finish(winner)
	}
}
