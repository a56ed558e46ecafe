package director

import (
	"slices"

	"chessuhc/director/cards"
)

// duel is one in progress. The other duellist is the challenger's Rival.
type duel struct {
	Challenger int   `json:"challenger"`
	Slot       int   `json:"slot,omitempty"` // of its platform
	Started    Ticks `json:"started"`        // on Played
}

// duelGap is how far from the middle of the platform each duellist starts.
const duelGap = 4

func (g *game) startDuel(challenger, target *Seat) {
	if challenger == target || !g.movable(challenger) || !g.movable(target) || challenger.Adrift || target.Adrift {
		return
	}
	d := duel{Challenger: challenger.Number, Started: g.Played}
	for slices.ContainsFunc(g.Duels, func(other duel) bool { return other.Slot == d.Slot }) {
		d.Slot++
	}
	g.Duels = append(g.Duels, d)
	challenger.Rival, target.Rival = target.Number, challenger.Number
	g.note(Moment{Kind: MomentDuel, Seat: challenger.Number, Target: target.Number})
	for _, seat := range []*Seat{challenger, target} {
		seat.Arena = d.corner(seat)
		g.carry(seat, Place{Spot: seat.Arena})
		g.tell(seat.Player, ToneBanner, msg("duel.starts", withName(g.seat(seat.Rival).Name)))
		if o := g.wayOut(seat); o != nil {
			g.tell(seat.Player, ToneInfo, msg("duel.way_out", withPower(o.Card), withVerb(o.ID)))
		}
	}
}

// corner returns where seat starts.
func (d duel) corner(seat *Seat) Spot {
	spot := duelPlatform(d.Slot).middle()
	if seat.Number == d.Challenger {
		spot.X -= duelGap
	} else {
		spot.X += duelGap
	}
	return spot
}

func (s *State) duelIndex(seat *Seat) int {
	return slices.IndexFunc(s.Duels, func(d duel) bool { return d.Challenger == seat.Number || d.Challenger == seat.Rival })
}

// endDuel ends seat's duel, if there is one, and brings down all but the one who fell.
func (g *game) endDuel(seat, fallen *Seat) {
	i := g.duelIndex(seat)
	if i < 0 {
		return
	}
	challenger := g.seat(g.Duels[i].Challenger)
	target := g.seat(challenger.Rival)
	g.Duels = slices.Delete(g.Duels, i, i+1)
	g.note(Moment{Kind: MomentDuelEnd, Seat: challenger.Number, Target: target.Number})
	for _, duellist := range []*Seat{challenger, target} {
		duellist.Rival, duellist.Arena = 0, Spot{}
		if duellist != fallen {
			g.carry(duellist, g.returnOf(duellist))
			g.tell(duellist.Player, ToneInfo, msg("duel.ends"))
		}
	}
}

// wayOut returns the order by which seat can leave a duel, or nil.
func (g *game) wayOut(seat *Seat) *cards.Order {
	for _, o := range g.rules.orders(seat) {
		if o.Does(cards.EndDuel) && !slices.ContainsFunc(o.Params, func(p cards.Param) bool { return p.Required }) {
			return o
		}
	}
	return nil
}

// desert settles the duel of someone who stayed offline: they leave it by their
// own cards if they can, and are otherwise captured by their opponent.
func (g *game) desert(seat *Seat) {
	if o := g.wayOut(seat); o != nil && g.cannotUse(seat, o) == nil {
		g.use(seat, o, answers{})
		g.endDuel(seat, nil) // the order may only do so after a delay
		return
	}
	g.announce(ToneInfo, msg("absence.over", withName(seat.Name)))
	g.takeOff(seat, g.seat(seat.Rival), ReasonAbsence)
}

// duelLeft returns the time until d is called off, unless duels have no limit.
func (g *game) duelLeft(d duel) (Ticks, bool) {
	return d.Started + g.rules.DuelLimit - g.Played, g.rules.DuelLimit > 0
}

func (g *game) endLongDuels() {
	for _, d := range slices.Clone(g.Duels) {
		if left, limited := g.duelLeft(d); limited && left <= 0 {
			g.endDuel(g.seat(d.Challenger), nil)
		}
	}
}
