package director

import (
	"math"

	"chessuhc/director/cards"
)

// perform does one act. The captured can be told about, and nothing else.
func (g *game) perform(a act) {
	holder, target := g.seat(a.Holder), g.seat(a.Target)
	if !target.Alive && a.Action != cards.Disclose {
		return
	}
	whole := int(math.Round(a.Amount))
	switch a.Action {
	case cards.Damage:
		g.damage(holder, target, a.Amount)
	case cards.Heal:
		g.heal(target, a.Amount)
	case cards.AddHearts:
		g.record(a.Cause, gain{Seat: target.Number, Hearts: g.addHearts(target, whole)})
	case cards.AddKredits:
		target.Kredits = max(0, g.rules.kredits(target)+whole) - g.rules.Cards.Kredits
	case cards.BuffAttack, cards.BuffDefense, cards.BuffSpeed:
		g.buff(target, a, whole)
	case cards.AddKeyword, cards.RemoveKeyword, cards.ToggleKeyword:
		g.setKeyword(target, a)
	case cards.Give:
		g.commit(Give{Player: target.Player, Items: []cards.Item{*a.Item}})
	case cards.Move:
		g.moveByPower(holder, target, a)
	case cards.Swap:
		g.swap(holder, target)
	case cards.Destroy:
		g.die(&death{victim: target, killer: holder, at: target.standing(), kept: true})
	case cards.StartDuel:
		g.startDuel(holder, target)
	case cards.EndDuel:
		g.endDuel(target, nil)
	case cards.Resurrect:
		g.resurrect(target)
	case cards.Promote:
		g.promote(target, a.Role, a.Cause)
	case cards.Disguise:
		g.disguise(target, a.Role, a.Cause)
	case cards.Disclose:
		g.disclose(target, a)
	}
}

func (g *game) damage(holder, target *Seat, hearts float64) {
	if hearts <= 0 {
		return
	}
	hurt := Hurt{Player: target.Player, Hearts: hearts}
	if holder != target {
		hurt.By = holder.Player
		target.HitBy, target.HitAt = holder.Number, g.Played
	}
	g.commit(hurt)
}

func (g *game) heal(seat *Seat, hearts float64) {
	if hearts > 0 {
		g.commit(Heal{Player: seat.Player, Hearts: hearts})
	}
}

// addHearts changes seat's maximum health, and returns by how much it could.
func (g *game) addHearts(seat *Seat, n int) int {
	n = max(n, 1-g.rules.hearts(seat))
	if n == 0 {
		return 0
	}
	seat.Hearts = g.rules.hearts(seat) + n - g.rules.unit(seat.Role).Hearts
	if !g.dealing && seat.Alive {
		g.tell(seat.Player, ToneInfo, msg("hearts", withCount(g.rules.hearts(seat))))
		g.heal(seat, float64(n))
	}
	return n
}

// markOf returns the origin and the lifetime of what a stores.
func (g *game) markOf(a act) mark {
	m := mark{Source: a.Holder, Order: a.Order, Cause: a.Cause, Until: a.Until, Turn: a.Turn}
	if a.For > 0 {
		m.Ends = g.Played + a.For
	}
	return m
}

func (g *game) buff(target *Seat, a act, percent int) {
	if percent == 0 {
		return
	}
	m := g.markOf(a)
	m.Buff = a.Action
	// Buffs that end together share a mark, so that one per hit does not swell the state.
	for i, old := range target.Marks {
		if m.Amount = old.Amount; m == old {
			target.Marks[i].Amount += percent
			return
		}
	}
	m.Amount = percent
	g.addMark(target, m)
}

func (g *game) setKeyword(target *Seat, a act) {
	if a.Action == cards.RemoveKeyword || a.Action == cards.ToggleKeyword && target.stores(a.Keyword) {
		g.dropMarks(target, func(m mark) bool { return m.Keyword == a.Keyword })
		return
	}
	m := g.markOf(a)
	m.Keyword = a.Keyword
	g.addMark(target, m)
}

func (g *game) disclose(about *Seat, a act) {
	text := g.fact(about, a.Fact)
	if a.Public {
		g.announce(ToneAlert, text)
	}
	for _, number := range a.To {
		// The referee tells spectators no secrets.
		if to := g.seat(number); to.Alive {
			g.tell(to.Player, ToneAlert, text)
		}
	}
}

func (g *game) fact(about *Seat, fact cards.Fact) Text {
	switch fact {
	case cards.FactSquare:
		return g.whereabouts(about)
	case cards.FactNationList:
		var names []Text
		v := g.view()
		for seat := range g.living {
			if seat == about || v.allied(about, seat) {
				names = append(names, Plain(seat.Name))
			}
		}
		if names == nil {
			return msg("fact.camp_gone", withName(about.Name))
		}
		return msg("fact.camp", withName(about.Name), withList(names))
	default:
		return msg("fact.role", withName(about.Name), g.rules.withRole(about.Shown()))
	}
}

func (g *game) whereabouts(seat *Seat) Text {
	return msg("fact.square", withName(seat.Name), withSquare(g.SquareOf(*seat)))
}
