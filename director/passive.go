package director

import (
	"cmp"
	"math"
	"slices"

	"chessuhc/director/cards"
)

// figures is a player's strength, speed and resistance, in percent, and their potion effects.
type figures struct {
	strength, speed, resistance int
	potions                     potionLevels
}

// add counts a buff, or the potion effect of that name.
func (f *figures) add(action cards.Action, name string, amount int) {
	switch action {
	case cards.BuffAttack:
		f.strength += amount
	case cards.BuffSpeed:
		f.speed += amount
	case cards.BuffDefense:
		f.resistance += amount
	case cards.Potion:
		f.potions.raise(name, amount)
	default:
	}
}

// figures returns what each seat's passives and stored buffs add up to.
func (v *view) figures() []figures {
	all := make([]figures, len(v.Seats))
	v.passives(false, func(_ *Seat, e *cards.Effect, target *Seat, amount float64) {
		all[target.Number-FirstSeat].add(e.Action, e.Name, int(math.Round(amount)))
	})
	for seat := range v.living {
		f := &all[seat.Number-FirstSeat]
		for _, m := range seat.Marks {
			f.add(cmp.Or(m.Buff, m.Kind), m.Name, m.Amount)
		}
		f.resistance += resistancePerLevel * f.potions[resistancePotion]
		f.potions.remove(resistancePotion)
		f.strength, f.speed, f.resistance = max(f.strength, -100), max(f.speed, -90), min(max(f.resistance, 0), 100)
		if v.bears(seat, cards.Silenced) {
			*f = figures{potions: f.potions}
			f.potions.remove(silencedPotions...)
		}
		if v.Phase == Paused {
			f.potions.remove(steadyPotions...)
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
	for _, card := range v.rules.Cards.GameCards {
		run(noHolder(), card.Passives)
	}
}

func (v *view) amount(holder *Seat, e *cards.Effect) float64 {
	if e.ForEach == nil {
		return e.Amount
	}
	return e.Amount * float64(v.count(holder, e.ForEach, len(v.Seats)))
}
