package practice

import (
	"slices"

	"chessuhc/internal/sim/practice/catalog"
)

// strike swings whatever is in the attacker's hand, and reports whether it landed.
func (s *Server) strike(attacker *player, victim *entity) bool {
	weapon, kind := attacker.hand(), damageTypes["player_attack"]
	charge := min(1, (float64(attacker.swungAgo)+0.5)*attacker.attribute(attackSpeed)/20)
	// A client with no reach picks no target. A spear has a reach of its own, and jabs only when it is ready.
	able := attacker.attribute(entityReach) > 0
	if catalog.GearOf(weapon.ID).Spear {
		kind, able = damageTypes["spear"], charge == 1
	}
	if !able || !attacker.alive() || attacker.Mode == spectator {
		return false
	}
	attacker.swungAgo = 0
	amount := attacker.attribute(attackDamage) * (0.2 + 0.8*charge*charge)
	if level := weapon.enchantment("minecraft:sharpness"); level > 0 {
		amount += (0.5*float64(level) + 0.5) * charge
	}
	before := victim.health()
	if !s.hit(victim, blow{kind, amount, attacker, &attacker.entity}) {
		return false
	}
	s.countDamage(attacker, countDealt, before-victim.health())
	if attacker.exhaust(0.1); victim.player != nil {
		s.prick(victim.player, attacker)
		victim.player.Fire = max(victim.player.Fire, 80*weapon.enchantment("minecraft:fire_aspect")*bit(victim.alive()))
	}
	return true
}

// bestWeapon returns the hotbar slot that hits hardest.
func (p *player) bestWeapon() (best int) {
	var most float64
	for slot, st := range p.Slots[:hotbarSize] {
		if damage := catalog.GearOf(st.ID).Damage; damage > most {
			best, most = slot, damage
		}
	}
	return best
}

const arrowSpeed = 3 // blocks a tick

// shoot sends an arrow in a straight line at where the target is now.
func (s *Server) shoot(archer *player, target *entity) {
	arrow := s.spawnEntity(kindArrow, archer.Dim, archer.Pos.plus(vec{Y: 1.5}))
	aim := target.Pos.plus(vec{Y: 1}).minus(arrow.Pos)
	arrow.Motion, arrow.Owner, arrow.Damage = aim.times(arrowSpeed/max(0.01, aim.to(vec{}))), archer.UUID, 6
	if slot := archer.find("minecraft:bow"); slot >= 0 {
		if power := archer.Slots[slot].enchantment("minecraft:power"); power > 0 {
			arrow.Damage += 1.5 * float64(power+1)
		}
	}
}

func (p *player) eatGoldenApple() bool {
	slot := p.find("minecraft:golden_apple")
	if slot < 0 || !p.alive() || p.Mode == spectator {
		return false
	}
	p.Slots[slot].take(1)
	p.feed(4, 9.6)
	p.affect(regeneration, effect{Amplifier: 1, Ticks: 100})
	p.affect(absorption, effect{Amplifier: 0, Ticks: 2400})
	return true
}

const (
	itemLife  = 6000
	arrowLife = 60
)

// tickEntities moves arrows and items, and takes away the old ones.
func (s *Server) tickEntities() {
	var due []*entity
	for _, e := range s.entities {
		if e.immune = max(0, e.immune-1); e.Kind == kindItem {
			s.tumble(e)
		}
		if e.Age++; e.Kind == kindArrow || e.Kind == kindItem && (e.Age >= itemLife || e.Stack.Count == 0) {
			due = append(due, e)
		}
	}
	for _, e := range due {
		if !e.removed && (e.Kind == kindItem || e.Age > arrowLife || s.fly(e)) {
			s.remove(e)
		}
	}
}

// fly moves an arrow for one tick, and reports whether it hit a player.
func (s *Server) fly(arrow *entity) bool {
	const steps = 6
	near := slices.DeleteFunc(slices.Clone(s.players), func(p *player) bool {
		return p.Pos.minus(arrow.Pos).squared() > 100 || p.Dim != arrow.Dim || p.UUID == arrow.Owner || !p.alive() || p.Mode == spectator
	})
	for i := 0; i < steps && arrow.Damage > 0; i++ {
		arrow.Pos = arrow.Pos.plus(arrow.Motion.times(1.0 / steps))
		for _, p := range near {
			if p.Pos.plus(vec{Y: 1}).to(arrow.Pos) < 0.9 {
				b := blow{kind: damageTypes["arrow"], amount: arrow.Damage, means: arrow}
				if owner := s.byUUID(arrow.Owner); owner != nil {
					b.attacker = owner.player
				}
				if s.hurt(p, b) && b.attacker != nil {
					s.prick(p, b.attacker)
				}
				return true
			}
		}
		if s.dimensions[arrow.Dim].At(arrow.Pos.block()).Solid {
			arrow.Damage = 0
		}
	}
	return false
}
