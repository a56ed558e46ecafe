package director

import (
	"slices"

	"chessuhc/director/cards"
)

// cannotAct returns why seat, which may be nobody's, can use no power now.
func (g *game) cannotAct(seat *Seat) *Text {
	switch {
	case !g.Phase.Running():
		return refusal("refused.no_game")
	case seat == nil:
		return refusal("refused.spectator")
	case !seat.Alive:
		return refusal("refused.captured")
	case g.Phase == Paused:
		return refusal("refused.paused")
	}
	return nil
}

// cannotUse returns why seat cannot use o now. No reason rests on another player's secret.
func (g *game) cannotUse(seat *Seat, o *cards.Order) *Text {
	if refused := g.cannotAct(seat); refused != nil {
		return refused
	}
	if !hasOrder(g.rules.orders(seat), o.ID) {
		return refusal("refused.not_held", withPower(o.Card))
	}
	if t := g.view().failing(seat, o.When); t != nil {
		if len(t.Refusal) > 0 {
			return new(local(t.Refusal))
		}
		return refusal("refused.not_now", withPower(o.Card))
	}
	switch {
	case seat.spent(o.ID, o.Uses) && o.Uses.PerGame:
		return refusal("refused.spent_for_good", withPower(o.Card))
	case seat.spent(o.ID, o.Uses):
		return refusal("refused.spent", withPower(o.Card))
	case g.rules.kredits(seat) < o.Cost:
		return refusal("refused.kredits", withPower(o.Card), With("Cost", Number(o.Cost)), withCount(g.rules.kredits(seat)))
	case o.Moves() && seat.Rival != 0:
		return refusal("refused.in_duel", withPower(o.Card))
	case !g.Fighting && (o.Moves() || hurtsOthers(o)):
		return refusal("refused.truce", withPower(o.Card), withTime(g.truceLeft()))
	case o.Moves() && seat.Adrift:
		return refusal("refused.not_grounded", withPower(o.Card))
	}
	return nil
}

func hurtsOthers(o *cards.Order) bool {
	return slices.ContainsFunc(o.Effects, func(e cards.Effect) bool {
		return (e.Action == cards.Damage || e.Action == cards.Destroy) && e.Target.Kind != cards.Self
	})
}

// order answers a request for a power: with a refusal, the next question, or the power itself.
func (g *game) order(seat *Seat, o *cards.Order, ev Request) *Text {
	if refused := g.cannotUse(seat, o); refused != nil {
		return refused
	}
	args, refused := g.argsOf(o.ID, o.Params, ev)
	if refused != nil {
		if len(o.Params) == 0 {
			return refused
		}
		g.tell(seat.Player, ToneRefusal, *refused)
	}
	f := form{game: g, seat: seat, verb: o.ID, title: local(o.Name), params: o.Params, args: args}
	if done, refused := f.fill(); !done {
		return refused
	}
	if o.Does(cards.Swap) && !ev.Grounded {
		return refusal("refused.not_grounded", withPower(o.Card))
	}
	g.use(seat, o, f.answers)
	return nil
}

// use spends an order. It fails if an answer breaks a secret limit.
func (g *game) use(seat *Seat, o *cards.Order, given answers) {
	g.pay(seat, o.Card, o.Uses)
	m := Moment{Kind: MomentPower, Seat: seat.Number, Card: o.ID, Square: g.SquareOf(*seat).String()}
	m.Failed = !g.view().allows(seat, o, given)
	var names []Text
	for _, target := range given.players() {
		names = append(names, Plain(target.Name))
		if m.Target == 0 {
			m.Target = target.Number
		}
	}
	g.note(m)
	switch {
	case m.Failed:
		g.tell(seat.Player, ToneRefusal, msg("power.failed", withPower(o.Card)))
		return
	case names != nil:
		g.tell(seat.Player, ToneGood, msg("power.used_on", withPower(o.Card), withList(names)))
	default:
		g.tell(seat.Player, ToneGood, msg("power.used", withPower(o.Card)))
	}
	g.run(&play{holder: seat, order: o.ID, answers: given}, o.Effects)
}

// allows checks the answers against the limits that rest on secrets.
func (v *view) allows(seat *Seat, o *cards.Order, given answers) bool {
	if o.Moves() && slices.ContainsFunc(given.players(), func(s *Seat) bool { return s.Rival != 0 || s.Adrift }) {
		return false
	}
	for i := range o.Params {
		p := &o.Params[i]
		unfit := func(other *Seat) bool { return !v.fits(seat, p, other) }
		switch {
		case p.Type == cards.UnitTarget && given.unit != nil && unfit(given.unit),
			p.Type == cards.MultiUnitTarget && slices.ContainsFunc(given.units, unfit),
			p.MustBeEmpty && given.square != nil && slices.ContainsFunc(v.on(*given.square), func(s *Seat) bool { return s != seat }):
			return false
		}
	}
	return true
}

func (v *view) fits(seat *Seat, p *cards.Param, other *Seat) bool {
	inZone := func(zone cards.Zone) bool { return v.standsIn(seat, zone, other) }
	return v.matches(seat, &cards.Test{Filter: p.Filter, Roles: p.Roles}, other) && (len(p.Zones) == 0 || slices.ContainsFunc(p.Zones, inZone))
}
