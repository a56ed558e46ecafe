package director

import "slices"

// duel is one in progress. The other duellist is the challenger's Rival.
type duel struct {
	Challenger int   `json:"challenger"`
	Slot       int   `json:"slot,omitempty"` // of its platform
	Started    Ticks `json:"started"`        // on Played
}

// corner returns where seat starts.
func (d duel) corner(seat *Seat) Spot {
	const gap = 4 // from the middle of the platform
	spot := duelPlatform(d.Slot).middle()
	if seat.Number == d.Challenger {
		spot.X -= gap
	} else {
		spot.X += gap
	}
	return spot
}

// duels owns State.Duels, Seat.Rival and Seat.Arena.
type duels struct {
	*table
	list   *[]duel
	ground *ground
	mover  *mover
}

func (ds *duels) start(challenger, target *Seat) {
	if !ds.mover.canPair(challenger, target) {
		return
	}
	d := duel{Challenger: challenger.Number, Started: ds.played()}
	for slices.ContainsFunc(*ds.list, func(other duel) bool { return other.Slot == d.Slot }) {
		d.Slot++
	}
	*ds.list = append(*ds.list, d)
	challenger.Rival, target.Rival = target.Number, challenger.Number
	ds.out.note(Moment{Kind: MomentDuel, Seat: challenger.Number, Target: target.Number})
	for _, seat := range []*Seat{challenger, target} {
		seat.Arena = d.corner(seat)
		ds.mover.carry(seat, Place{Spot: seat.Arena})
		ds.out.tellAloud(seat.Player, soundWarning, ToneBanner, msg("duel.starts", withName(ds.seat(seat.Rival).Name)))
		ds.offerWayOut(seat)
	}
}

// offerWayOut says what leaving the duel costs, with a button to do it, or why seat cannot.
func (ds *duels) offerWayOut(seat *Seat) {
	o := ds.rules.wayOut(seat)
	if o == nil {
		return
	}
	if refused := ds.view().cannotUse(seat, o); refused != nil {
		ds.out.tell(seat.Player, ToneInfo, *refused)
		return
	}
	ds.prompt(seat.Player, ToneInfo, both(powerLine(o.Card, nil), msg("duel.way_out", withVerb(o.ID))), orderButton(o))
}

func (ds *duels) index(seat *Seat) int {
	return slices.IndexFunc(*ds.list, func(d duel) bool { return d.Challenger == seat.Number || d.Challenger == seat.Rival })
}

// end ends seat's duel, if there is one, and brings down all but the one who fell.
func (ds *duels) end(seat, fallen *Seat) {
	i := ds.index(seat)
	if i < 0 {
		return
	}
	challenger := ds.seat((*ds.list)[i].Challenger)
	target := ds.seat(challenger.Rival)
	*ds.list = slices.Delete(*ds.list, i, i+1)
	ds.out.note(Moment{Kind: MomentDuelEnd, Seat: challenger.Number, Target: target.Number})
	for _, duellist := range []*Seat{challenger, target} {
		duellist.Rival, duellist.Arena = 0, Spot{}
		if duellist != fallen {
			ds.mover.carry(duellist, ds.ground.returnOf(duellist))
			ds.out.tell(duellist.Player, ToneInfo, msg("duel.ends"))
		}
	}
}

func (ds *duels) endAll() {
	for _, d := range slices.Clone(*ds.list) {
		ds.end(ds.seat(d.Challenger), nil)
	}
}

// see follows a duellist, and puts back one who has left the platform.
func (ds *duels) see(seat *Seat, s Sighting) {
	d := (*ds.list)[ds.index(seat)]
	if !s.Elsewhere && duelPlatform(d.Slot).encloses(s.At) {
		seat.Arena = s.At
	} else if ds.mover.putBack(seat, Place{Spot: d.corner(seat)}) {
		seat.Arena = d.corner(seat)
	}
}

// left returns the time until d is called off, or never.
func (ds *duels) left(d duel) Ticks {
	if ds.rules.DuelLimit <= 0 {
		return never
	}
	return d.Started + ds.rules.DuelLimit - ds.played()
}

func (ds *duels) untilDue() Ticks { return soonest(*ds.list, ds.left) }

func (ds *duels) tick(span) {
	for _, d := range slices.Clone(*ds.list) {
		if ds.left(d) <= 0 {
			ds.end(ds.seat(d.Challenger), nil)
		}
	}
}
