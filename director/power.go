package director

import (
	"slices"

	"chessuhc/director/cards"
)

// powers lets players use their orders.
type powers struct {
	*table
	dice      *dice
	marks     *marks
	forms     *forms
	engine    *engine
	knowledge *knowledge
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
func (v *view) cannotUse(seat *Seat, o *cards.Order) *Text {
	if refused := cannotAct(v.Phase, seat); refused != nil {
		return refused
	}
	if !hasOrder(v.rules.orders(seat), o.ID) {
		return refusal("refused.not_held", withPower(o.Card))
	}
	if t := v.failing(seat, o.When); t != nil {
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
	case v.cooldownLeft(seat, o.ID) > 0:
		return refusal("refused.cooling", withPower(o.Card), withTime(v.cooldownLeft(seat, o.ID)))
	case seat.kredits(v.rules) < o.Cost:
		return refusal("refused.kredits", withPower(o.Card), With("Cost", Number(o.Cost)), withCount(seat.kredits(v.rules)))
	case o.Moves() && seat.Rival != 0:
		return refusal("refused.in_duel", withPower(o.Card))
	case !v.Fighting && (o.Moves() || hurtsOthers(o)):
		return refusal("refused.truce", withPower(o.Card), withTime(v.truceLeft(v.rules)))
	case o.Moves() && seat.Adrift:
		return refusal("refused.not_grounded", withPower(o.Card))
	}
	return nil
}

// hand returns the orders that seat is shown: its own, and of those that everyone holds, the ones that apply now.
func (v *view) hand(seat *Seat) []*cards.Order {
	return slices.DeleteFunc(slices.Clone(v.rules.orders(seat)), func(o *cards.Order) bool {
		return o.Hidden || o.Common && !v.allMet(seat, o.When) && (seat.Rival == 0 || !o.Does(cards.EndDuel))
	})
}

func orderButton(o *cards.Order) Button {
	return Button{Label: local(o.Name), Hint: msg("button.trigger", withVerb(o.ID)), Verb: o.ID}
}

func hurtsOthers(o *cards.Order) bool {
	return slices.ContainsFunc(o.Effects, func(e cards.Effect) bool {
		return (e.Action == cards.Damage || e.Action == cards.Destroy || e.Action == cards.Potion && slices.Contains(harmfulPotions, e.Name)) && e.Target.Kind != cards.Self
	})
}

// request answers a player with a refusal, the next question, or the power itself.
func (ps *powers) request(seat *Seat, o *cards.Order, ev Request) *Text {
	if refused := ps.view().cannotUse(seat, o); refused != nil {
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

// use spends an order. It fails if an answer breaks a secret limit, or by bad luck.
func (ps *powers) use(seat *Seat, o *cards.Order, given answers) {
	seat.pay(o.Card, o.Uses)
	ps.marks.coolDown(seat, o.Card, 0)
	seat.Primed = primed{}
	m := Moment{Kind: MomentPower, Seat: seat.Number, Card: o.ID, Square: ps.squareOf(seat).String()}
	m.Failed = !ps.view().allows(seat, o, given) || !ps.dice.lucky(o.Chance)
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
		ps.knowledge.failed(seat, o, given.players())
		return
	case names != nil:
		ps.out.tellAloud(seat.Player, soundPower, ToneGood, msg("power.used_on", withPower(o.Card), withList(names)))
	default:
		ps.out.tellAloud(seat.Player, soundPower, ToneGood, msg("power.used", withPower(o.Card)))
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
	return v.matches(seat, &cards.Test{Filter: p.Filter, Roles: p.Roles, Within: p.Within}, other) && (len(p.Zones) == 0 || slices.ContainsFunc(p.Zones, inZone))
}
