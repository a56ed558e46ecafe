package practice

import (
	"strings"

	"chessuhc/internal/sim/practice/catalog"
	"chessuhc/internal/sim/practice/nbt"
)

const (
	damageKey      = "minecraft:damage"
	maxDamageKey   = "minecraft:max_damage"
	unbreakableKey = "minecraft:unbreakable"
)

// worn returns the armour slots themselves, from the feet up.
func (p *player) worn() []stack { return p.Slots[slotFeet:slotOffhand] }

// throughArmour wears each piece down, and returns what gets past.
func (s *Server) throughArmour(p *player, amount float64, fire bool) float64 {
	var armour, toughness float64
	for slot := range p.worn() {
		st := &p.worn()[slot]
		if g := catalog.GearOf(st.ID); g.Armour > 0 && g.Slot == slot {
			armour, toughness = armour+g.Armour, toughness+g.Toughness
			if !fire || !strings.HasPrefix(st.ID, "minecraft:netherite_") {
				s.wear(st, toInt(max(1, amount/4)))
			}
		}
	}
	return amount * (1 - min(20, max(armour/5, armour-amount/(2+toughness/4)))/25)
}

// wear takes durability from a piece of armour, which breaks when it has none left.
func (s *Server) wear(st *stack, points int) {
	limit, breakable := nbt.Number(st.component(maxDamageKey))
	if !breakable || st.Components[unbreakableKey] != nil {
		return
	}
	if level := float64(st.enchantment("minecraft:unbreaking")); level > 0 {
		for range min(points, int(limit)) {
			points -= bit(s.luck.Float64() < 0.4*level/(level+1))
		}
	}
	if damage := st.Components.Int(damageKey) + points; damage < int(limit) {
		*st = st.with(damageKey, nbt.Int(damage))
	} else {
		*st = stack{}
	}
}

// prick lets the victim's Thorns answer a blow. The wearer deals that damage directly, as if they had struck.
func (s *Server) prick(victim, attacker *player) {
	for slot := range victim.worn() {
		st := &victim.worn()[slot]
		if level := st.enchantment("minecraft:thorns"); level > 0 && s.luck.Float64() < 0.15*float64(level) {
			s.hurt(attacker, blow{damageTypes["thorns"], 1 + 4*s.luck.Float64(), victim, &victim.entity})
			s.wear(st, 2)
		}
	}
}
