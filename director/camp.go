package director

// camps owns Seat.Camp once it is dealt.
type camps struct {
	*table
	briefing *briefing
	verdict  *verdict
}

// convert moves seat to another camp. Cause is the seat whose capture brought that about, if any.
func (c *camps) convert(seat *Seat, camp string, cause int) {
	was := seat.Camp
	if camp == was || c.rules.Cards.Nation(camp) == nil {
		return
	}
	c.seat(cause).record(gain{Seat: seat.Number, Camp: camp, WasCamp: was})
	seat.Camp = camp
	c.verdict.changed = true
	c.out.note(Moment{Kind: MomentConversion, Seat: seat.Number, Camp: camp})
	if !seat.Alive {
		return
	}
	var details []Text
	if team, ok := c.briefing.teammates(seat); ok && team.Args != nil {
		details = append(details, team)
	}
	c.briefing.confide(seat, ToneAlert, msg("converted", c.rules.withCamp(camp)), details...)
	c.out.play(seat.Player, soundWarning)
	for other := range c.living {
		switch {
		case other == seat || !c.rules.nation(other.Camp).KnowsAllies:
		case other.Camp == camp:
			c.briefing.confide(other, ToneAlert, msg("team.joined", With("Name", c.briefing.listed(seat))))
		case other.Camp == was:
			c.briefing.confide(other, ToneAlert, msg("team.left", withName(seat.Name)))
		}
	}
}
