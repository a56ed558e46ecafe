package director

import (
	"cmp"
	"slices"

	"chessuhc/director/cards"
)

// play is one card being played: by whom, and in answer to what.
type play struct {
	holder             *Seat
	order              string // the card's id, if it is an order
	attacker, defender *Seat
	cause              int // the seat whose capture this comes of
	answers

	dice     *dice   // nil in a passive, which has no chance
	previous []*Seat // whom the last effect was for
}

// act is one effect on one player, with its numbers and seats worked out. It does not
// refer to its card, so a delayed one outlives a change to the cards.
type act struct {
	Due    Ticks        `json:"due"` // on Played
	Action cards.Action `json:"action"`
	Holder int          `json:"holder"` // 0 for a card of the game
	Target int          `json:"target"`
	Order  string       `json:"order,omitempty"`
	Cause  int          `json:"cause,omitempty"`
	Depth  int          `json:"depth,omitempty"`

	Amount  float64     `json:"amount,omitempty"`
	Keyword string      `json:"keyword,omitempty"`
	Item    *cards.Item `json:"item,omitempty"`
	Role    string      `json:"role,omitempty"`
	Name    string      `json:"name,omitempty"`
	Text    cards.Words `json:"text,omitempty"`

	Fact   cards.Fact `json:"fact,omitempty"`
	To     []int      `json:"to,omitempty"`
	Public bool       `json:"public,omitempty"`

	// A move with neither Square nor Near goes anywhere. An arrow has one of the two.
	Square string  `json:"square,omitempty"`
	Near   int     `json:"near,omitempty"`
	Within float64 `json:"within,omitempty"`

	For   Ticks `json:"for,omitempty"`
	Until Ticks `json:"until,omitempty"`
	Turn  bool  `json:"turn,omitempty"`
}

// chained says whether a delayed act comes of a card that another card set off.
func (a act) chained() bool { return a.Depth > 1 }

// actsOf turns an effect into one act per target. It returns none when the
// effect needs a player or an answer that is not there.
func (v *view) actsOf(p *play, e *cards.Effect) (acts []act) {
	var reached []*Seat
	defer func() { p.previous = reached }()
	if e.OnChoice != "" && e.OnChoice != p.choice || e.PerSlot && p.slot == nil || !v.allMet(p.holder, e.When) {
		return nil
	}
	a := act{
		Due: v.Played + ticksOf(e.Delay), Action: e.Action, Holder: p.holder.Number, Order: p.order, Cause: p.cause,
		Amount: v.amount(p.holder, e), Keyword: e.Keyword, Name: e.Name, Fact: e.Fact,
		For: ticksOf(e.Lifetime.For), Until: ticksOf(e.Lifetime.Until), Turn: e.Lifetime.ThisTurn,
	}
	if e.PerSlot {
		a.Amount *= float64(*p.slot)
	}
	others := v.targets(p, &e.Other)
	if !v.fillOperand(p, e, &a) {
		return nil
	}
	targets := v.targets(p, &e.Target)
	if e.Target.Kind == cards.Everyone {
		a.Public, targets = true, []*Seat{nil}
	}
	for _, target := range targets {
		if e.Only != nil && !v.matches(p.holder, e.Only, target) || !p.dice.lucky(e.Chance) {
			continue
		}
		a := a
		if a.Target = target.number(); e.Other.Kind != "" && !a.involve(e, target, others) {
			continue
		}
		if e.Text != nil {
			a.Text = v.message(p, e, target)
			if e.To.Kind == "" && target != nil {
				a.To = []int{a.Target}
			}
		}
		if acts = append(acts, a); target != nil {
			reached = append(reached, target)
		}
	}
	return acts
}

// fillOperand gives a the item, role, audience or destination that e has, if any. It reports whether it could.
func (v *view) fillOperand(p *play, e *cards.Effect, a *act) bool {
	if e.Item.ID != "" {
		a.Item = &e.Item
	}
	a.Public = e.To.Kind == cards.Everyone
	for _, to := range v.targets(p, &e.To) {
		a.To = append(a.To, to.Number)
	}
	a.Role = p.role(e.Role)
	return (a.Role != "" || e.Role == cards.RoleRef{}) && p.aim(e.Destination, a)
}

// involve gives a the camp to convert to, or the player to point at: that of the nearest
// of others. It reports whether there is one.
func (a *act) involve(e *cards.Effect, target *Seat, others []*Seat) bool {
	others = slices.DeleteFunc(slices.Clone(others), func(s *Seat) bool { return s == target })
	if len(others) == 0 {
		return false
	}
	nearest := slices.MinFunc(others, func(x, y *Seat) int { return cmp.Compare(distance(target.Spot, x.Spot), distance(target.Spot, y.Spot)) })
	switch {
	case e.Action == cards.Convert:
		a.Name = nearest.Camp
	case e.Other.Kind == cards.Matching:
		a.Near, a.Name = nearest.Number, unnamed
	default:
		a.Near = nearest.Number
	}
	return true
}

func (v *view) targets(p *play, t *cards.Target) []*Seat {
	var seats []*Seat
	switch t.Kind {
	case cards.SelectedUnits:
		return p.units
	case cards.Previous:
		return p.previous
	case cards.Matching:
		v.each(p.holder, &t.Test, func(seat *Seat) bool { seats = append(seats, seat); return true })
		return p.dice.draw(seats, t.Test.Random)
	default:
		if seat := p.who(t.Kind); seat != nil {
			seats = append(seats, seat)
		}
	}
	return seats
}

// who returns the one player that kind names, or nil.
func (p *play) who(kind cards.TargetKind) *Seat {
	switch kind {
	case cards.Self:
		return p.holder
	case cards.SelectedUnit:
		return p.unit
	case cards.Attacker:
		return p.attacker
	case cards.Defender:
		return p.defender
	default:
		return nil
	}
}

func (p *play) role(ref cards.RoleRef) string {
	if ref.Chosen {
		return p.choice
	}
	if seat := p.who(ref.Of); seat != nil {
		return seat.Shown()
	}
	return ref.ID
}

func (p *play) aim(to cards.Destination, a *act) bool {
	switch to.Kind {
	case cards.ToPosition:
		if p.square == nil {
			return false
		}
		a.Square = p.square.String()
	case cards.ToNear:
		near := p.who(to.Near)
		if near == nil {
			return false
		}
		a.Near, a.Within = near.Number, to.Within
	case cards.ToRandom:
	}
	return true
}
