package director

import (
	"math"
	"slices"

	"chessuhc/director/cards"
)

// figures is a player's strength, speed and resistance, in percent.
type figures struct{ strength, speed, resistance int }

func (f *figures) add(buff cards.Action, percent int) {
	switch buff {
	case cards.BuffAttack:
		f.strength += percent
	case cards.BuffSpeed:
		f.speed += percent
	case cards.BuffDefense:
		f.resistance += percent
	default:
	}
}

// figures returns what each seat's passives and stored buffs add up to.
func (v *view) figures() []figures {
	all := make([]figures, len(v.Seats))
	v.passives(false, func(_ *Seat, e *cards.Effect, target *Seat, amount float64) {
		all[target.Number-FirstSeat].add(e.Action, int(math.Round(amount)))
	})
	for seat := range v.living {
		f := &all[seat.Number-FirstSeat]
		for _, m := range seat.Marks {
			f.add(m.Buff, m.Amount)
		}
		*f = figures{max(f.strength, -100), max(f.speed, -90), min(max(f.resistance, 0), 100)}
		if v.bears(seat, cards.Silenced) {
			*f = figures{}
		}
	}
	return all
}

// grant is a keyword from a seat's passive.
type grant struct {
	keyword string
	source  int
}

// grantedTo returns the keywords that passives grant to seat.
func (v *view) grantedTo(seat *Seat) []grant {
	if v.granted == nil {
		v.granted = make([][]grant, len(v.Seats))
		v.firstPass = true
		v.passives(true, func(holder *Seat, e *cards.Effect, target *Seat, _ float64) {
			i := target.Number - FirstSeat
			v.granted[i] = append(v.granted[i], grant{e.Keyword, holder.Number})
		})
		v.firstPass = false
	}
	return v.granted[seat.Number-FirstSeat]
}

// passives visits each target of the passive effects in force: either those
// that grant keywords, or the buffs.
func (v *view) passives(keywords bool, visit func(holder *Seat, e *cards.Effect, target *Seat, amount float64)) {
	wanted := func(e cards.Effect) bool { return (e.Action == cards.AddKeyword) == keywords }
	run := func(holder *Seat, passives []cards.Passive) {
		for _, p := range passives {
			if !slices.ContainsFunc(p.Effects, wanted) || !v.allMet(holder, p.When) {
				continue
			}
			for i := range p.Effects {
				if e := &p.Effects[i]; wanted(*e) {
					amount := v.amount(holder, e)
					for _, target := range v.targets(&play{holder: holder}, &e.Target) {
						visit(holder, e, target, amount)
					}
				}
			}
		}
	}
	for holder := range v.living {
		run(holder, v.rules.unit(holder.Role).Passives)
		for _, o := range v.rules.orders(holder) {
			run(holder, o.Passives)
		}
	}
}

func (v *view) amount(holder *Seat, e *cards.Effect) float64 {
	if e.ForEach == nil {
		return e.Amount
	}
	return e.Amount * float64(v.count(holder, e.ForEach, len(v.Seats)))
}
