package director

import "chessuhc/director/cards"

// bodies owns Seat.Hearts, HitBy, HitAt and Struck, and hands out health, harm and items.
type bodies struct{ *table }

// hit remembers who last hurt victim.
func (b *bodies) hit(attacker, victim *Seat) {
	victim.HitBy, victim.HitAt = attacker.Number, b.played()
}

// strike is a hit by hand or bow.
func (b *bodies) strike(attacker, victim *Seat) {
	b.hit(attacker, victim)
	victim.Struck = attacker.Number
}

func (s *Seat) forgetHit() { s.HitBy, s.HitAt, s.Struck = 0, 0, 0 }

// lastAttacker returns who hit seat within the combat window, or nil. Minecraft itself forgets after 5 s.
func (v *view) lastAttacker(seat *Seat) *Seat {
	if v.Played-seat.HitAt > v.rules.CombatWindow {
		return nil
	}
	return v.seat(seat.HitBy)
}

func (b *bodies) damage(holder, target *Seat, hearts float64) {
	if hearts <= 0 {
		return
	}
	hurt := Hurt{Player: target.Player, Hearts: hearts}
	if holder != nil && holder != target {
		hurt.By = holder.Player
		b.hit(holder, target)
	}
	b.out.commit(hurt)
}

func (b *bodies) heal(seat *Seat, hearts float64) {
	if hearts > 0 {
		b.out.commit(Heal{Player: seat.Player, Hearts: hearts})
	}
}

// addHearts changes seat's maximum health, and returns by how much it could.
func (b *bodies) addHearts(seat *Seat, n int) int {
	n = max(n, 1-b.rules.hearts(seat))
	if n == 0 {
		return 0
	}
	seat.Hearts = b.rules.hearts(seat) + n - b.rules.unit(seat.Role).Hearts
	if !b.dealing && seat.Alive {
		b.out.tell(seat.Player, ToneInfo, msg("hearts", withCount(b.rules.hearts(seat))))
		b.heal(seat, float64(n))
	}
	return n
}

func (b *bodies) give(seat *Seat, item cards.Item) {
	b.out.commit(Give{Player: seat.Player, Items: []cards.Item{item}})
}

// kit hands seat a fresh kit.
func (b *bodies) kit(seat *Seat) {
	items := b.rules.Kit
	if u := b.rules.unit(seat.Role); u.OwnKit {
		items = u.Kit
	}
	b.out.commit(Give{Player: seat.Player, Items: items, Levels: b.rules.KitLevels, Fresh: true})
}

// restore readies seat to play again: it is healed if it still has its items,
// and otherwise gets a fresh kit and the items that its role starts with.
func (b *bodies) restore(seat *Seat, hasItems bool) {
	if hasItems {
		b.heal(seat, float64(b.rules.hearts(seat)))
		return
	}
	b.kit(seat)
	for _, e := range b.rules.unit(seat.Role).Deploy {
		if e.Action == cards.Give && e.Target.Kind == cards.Self && e.Delay == 0 && e.Chance == 0 && e.When == nil && e.Only == nil {
			b.give(seat, e.Item)
		}
	}
}
