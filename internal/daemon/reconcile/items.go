package reconcile

import (
	"maps"
	"slices"

	"chessuhc/director"
	"chessuhc/internal/minecraft/mccmd"
	"chessuhc/internal/minecraft/protocol"
)

// spills drops the items of players who were captured with them on. It cannot wait for a poll, as a parcel can.
func spills(r *Round) (commands []protocol.Command) {
	for _, intent := range r.Intents {
		if drop, is := intent.(director.Drop); is {
			commands = append(commands, mccmd.Spill(r.id(drop.Player), r.Origin.ToWorld(drop.From), r.Origin.ToWorld(drop.To.Spot))...)
		}
	}
	return commands
}

// capEnchantments enforces the host's caps, but not on what a player's role gave them.
func (m *Mailroom) capEnchantments(r *Round) (commands []protocol.Command) {
	caps := r.Config.Game.EnchantmentCaps
	if !r.Timed || r.Game.Phase != director.Playing {
		return nil
	}
	for _, enchantment := range slices.Sorted(maps.Keys(caps)) {
		var allowed []mccmd.Allowance
		for _, seat := range r.Game.Seats {
			if level := m.boxes[seat.Player].Gifted[enchantment]; seat.Alive && level > caps[enchantment] {
				allowed = append(allowed, mccmd.Allowance{ID: r.id(seat.Player), Level: level})
			}
		}
		commands = append(commands, mccmd.Cap(enchantment, caps[enchantment], allowed)...)
	}
	return commands
}
