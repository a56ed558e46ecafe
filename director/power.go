package director

import (
	"slices"

	"chessuhc/director/cards"
)

// powers lets players use their orders.
type powers struct {
	*table
	forms  *forms
	engine *engine
}

// cannotAct returns why seat, which may be nobody's, can use no power now.
func cannotAct(phase Phase, seat *Seat) *Text {
	switch {
	case !phase.Running():
		return refusal("refused.no_game")
	case seat == nil:
		return refusal("refused.spectator")
	case !seat.Alive:
		return refusal("refused.captured")
	case phase == Paused:
		return refusal("refused.paused")
	}
	return nil
}

// cannotUse returns why seat cannot use o now. No reason rests on another player's secret.
func (ps *powers) cannotUse(seat *Seat, o *cards.Order) *Text {
	if refused := cannotAct(ps.phase(), seat); refused != nil {
		return refused
	}
	if !hasOrder(ps.rules.orders(seat), o.ID) {
		return refusal("refused.not_held", withPower(o.Card))
	}
	if t := ps.view().failing(seat, o.When); t != nil {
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
	case seat.kredits(ps.rules) < o.Cost:
		return refusal("refused.kredits", withPower(o.Card), With("Cost", Number(o.Cost)), withCount(seat.kredits(ps.rules)))
	case o.Moves() && seat.Rival != 0:
		return refusal("refused.in_duel", withPower(o.Card))
	case !ps.state.Fighting && (o.Moves() || hurtsOthers(o)):
		return refusal("refused.truce", withPower(o.Card), withTime(ps.state.truceLeft(ps.rules)))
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

// request answers a player with a refusal, the next question, or the power itself.
func (ps *powers) request(seat *Seat, o *cards.Order, ev Request) *Text {
	if refused := ps.cannotUse(seat, o); refused != nil {
		return refused
	}
	f := form{forms: ps.forms, user: seat, verb: o.ID, title: local(o.Name), params: o.Params}
	if refused := f.read(ev); refused != nil {
		if len(o.Params) == 0 {
			return refused
		}
		ps.out.tell(seat.Player, ToneRefusal, *refused)
	}
	if done, refused := f.fill(); !done {
		return refused
	}
	if o.Does(cards.Swap) && !ev.Grounded {
		return refusal("refused.not_grounded", withPower(o.Card))
	}
	ps.use(seat, o, f.answers)
	return nil
}

// use spends an order. It fails if an answer breaks a secret limit.
func (ps *powers) use(seat *Seat, o *cards.Order, given answers) {
	seat.pay(o.Card, o.Uses)
	m := Moment{Kind: MomentPower, Seat: seat.Number, Card: o.ID, Square: ps.squareOf(seat).String()}
	m.Failed = !ps.view().allows(seat, o, given)
	var names []Text
	for _, target := range given.players() {
		names = append(names, Plain(target.Name))
		if m.Target == 0 {
			m.Target = target.Number
		}
	}
	ps.out.note(m)
	switch {
	case m.Failed:
		ps.out.tell(seat.Player, ToneRefusal, msg("power.failed", withPower(o.Card)))
		return
	case names != nil:
		ps.out.tell(seat.Player, ToneGood, msg("power.used_on", withPower(o.Card), withList(names)))
	default:
		ps.out.tell(seat.Player, ToneGood, msg("power.used", withPower(o.Card)))
	}
	ps.engine.run(&play{holder: seat, order: o.ID, answers: given}, o.Effects)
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
