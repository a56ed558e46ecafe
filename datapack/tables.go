package datapack

import (
	"strconv"

	"chessuhc/internal/minecraft/mc"
)

// tables is what the function templates range over.
type tables struct{ Version mc.Version }

func (tables) Build() int { return Build() }

type objective struct{ Name, Criterion string }

// Objectives are never put in a display slot, so no client learns them.
func (tables) Objectives() []objective {
	const stat = "minecraft.custom:minecraft."
	return []objective{
		{"cu.v", "dummy"},     // the pack's variables, under names that start with #
		{"cu.id", "dummy"},    // the daemon's number for a UUID
		{"cu.flags", "dummy"}, // see poll/flags
		{"cu.sum", "dummy"},   // checksum of the last hold; 0 when one is needed
		{"cu.keep", "dummy"},  // 1: the next death drops nothing
		{"cu.down", "dummy"},  // number of the player's last death in the ledger
		{"cu.out", "dummy"},   // 1: captured
		{"cu.res", "dummy"},   // resistance wanted, in percent
		{"cu.level", "dummy"}, // Resistance level worn
		{"cu.debt", "dummy"},  // resistance owed, weighted by damage
		{"cu.raw", "dummy"},   // the last hit before resistance, in tenths of a point
		{"cu.deaths", "deathCount"},
		{"cu.kills", "playerKillCount"},
		{"cu.left", stat + "leave_game"},
		{"cu.taken", stat + "damage_taken"},
		{"cu.absorbed", stat + "damage_absorbed"},
	}
}

// Storage lists every top-level key, since a storage can only be emptied key by key.
func (tables) Storage() map[string][]string {
	return map[string][]string{
		"state": {"build", "world", "stamp", "queue", "verbs", "hits", "hud"},
		"io":    {"poll", "survey"},
		"tmp":   {"id", "row", "event", "verbs", "do", "cmd", "grave", "columns", "menus"},
	}
}

// Modified lists the attributes that a hold may put a modifier on.
func (tables) Modified() []string {
	return []string{
		"attack_damage", "attack_speed", "movement_speed", "jump_strength",
		"fall_damage_multiplier", "knockback_resistance", "explosion_knockback_resistance",
	}
}

// OtherModes lists the game modes that a player is given back when let go.
func (tables) OtherModes() []string { return []string{"creative", "adventure", "spectator"} }

// WornSlots lists the places where an enchantment acts.
func (tables) WornSlots() []string {
	return []string{"weapon.mainhand", "weapon.offhand", "armor.head", "armor.chest", "armor.legs", "armor.feet"}
}

// Slots lists every place where a player can hold an item.
func (tables) Slots() []string {
	slots := []string{"armor.head", "armor.chest", "armor.legs", "armor.feet", "weapon.offhand", "player.cursor"}
	for i := range 4 {
		slots = append(slots, "player.crafting."+strconv.Itoa(i))
	}
	for i := range 36 {
		slots = append(slots, "container."+strconv.Itoa(i))
	}
	return slots
}
