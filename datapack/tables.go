package datapack

import (
	"slices"
	"strconv"
	"strings"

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
		{"cu.v", "dummy"},       // the pack's variables, under names that start with #
		{"cu.id", "dummy"},      // the daemon's number for a UUID
		{"cu.seal", "dummy"},    // a copy of cu.id, which shows if anything else changes that
		{"cu.flags", "dummy"},   // see poll/flags
		{"cu.sum", "dummy"},     // checksum of the last hold; 0 when one is needed
		{"cu.keep", "dummy"},    // 1: the next death drops nothing; 2: and may be undone
		{"cu.down", "dummy"},    // number of the player's last death in the ledger
		{"cu.out", "dummy"},     // 1: captured
		{"cu.res", "dummy"},     // resistance wanted, in percent
		{"cu.level", "dummy"},   // Resistance level worn
		{"cu.debt", "dummy"},    // resistance owed, weighted by damage
		{"cu.raw", "dummy"},     // the last hit before resistance, in tenths of a point
		{"cu.near", "dummy"},    // living players close by during the truce, oneself included
		{"cu.count", "dummy"},   // power items carried
		{"cu.clicked", "dummy"}, // the game time of the last right click
		{"cu.bearing", "dummy"}, // the yaw that faces the arrow's goal
		{"cu.turn", "dummy"},    // which arrow is shown
		{"cu.click", "minecraft.used:" + strings.Replace(mc.PowerItem, ":", ".", 1)},
		{"cu.health", "health"},
		{"cu.deaths", "deathCount"},
		{"cu.kills", "playerKillCount"},
		{"cu.left", stat + "leave_game"},
		{"cu.taken", stat + "damage_taken"},
		{"cu.absorbed", stat + "damage_absorbed"},
	}
}

// Constants are the numbers that scores are divided or multiplied by.
func (tables) Constants() []int { return []int{1, 4, 10, 20, 45, 60, 100, 360} }

// Polled lists the variables that each poll reports.
func (tables) Polled() []string {
	return []string{"owner", "revision", "run", "batch", "clock", "episode"}
}

// Storage lists every top-level key, since a storage can only be emptied key by key. "poll" and the like are an older pack's.
func (tables) Storage() map[string][]string {
	return map[string][]string{
		"state": strings.Fields("build world stamp queue verbs groups hits hud words guard before shelter kits stashes arrows edges rehearsal"),
		"io":    strings.Fields("reply text poll survey"),
		"tmp":   strings.Fields("row worn event groups batch line pieces ids parcel grave menus menu more put words hold player own effect name id verbs do cmd columns rehearsal"),
	}
}

// Marks lists the tags that a hold can ask for, less their "cu.".
func (tables) Marks() []string {
	return []string{
		"live",       // deaths and hits count
		"dealt",      // may keep a kit
		"team",       // is in the one team
		"quick",      // fights with no cooldown
		"peace",      // can hurt nobody
		"truce",      // can hurt no player
		"still",      // cannot jump or mount
		"soft",       // takes no fall damage
		"shelter",    // does not drown, burn, starve or ride
		"item",       // carries the power item
		"arrow",      // has an arrow on the HUD
		"restrained", // has peace or truce
		"watched",    // needs tick/watch
	}
}

// Passing lists the other tags that last only until the next hold.
func (tables) Passing() []string {
	return []string{"limbo", "lapsed", "light", "heavy", "blind", "glow"}
}

// Modified lists the attributes that a hold may put a modifier on.
func (tables) Modified() []string {
	return []string{
		"attack_damage", "attack_speed", "movement_speed", "jump_strength", "entity_interaction_range",
		"fall_damage_multiplier", "knockback_resistance", "explosion_knockback_resistance",
	}
}

// Effects lists the potion effects that last.
func (t tables) Effects() []string { return t.Version.Effects() }

// Dimensions lists the worlds that have game rules.
func (tables) Dimensions() []string { return mc.Dimensions }

// Rules has this version's name for each of mc.GameRules, or nothing where it lacks one.
func (t tables) Rules() (names []string) {
	for _, modern := range mc.GameRules() {
		name, _ := t.Version.GameRule(modern)
		names = append(names, name)
	}
	return names
}

// Verbs names the places in a group of triggers.
func (tables) Verbs() []string { return numbered("v", mc.VerbsInGroup) }

// Pieces names the parts that a batch can be cut into.
func (tables) Pieces() []string { return numbered("p", mc.PiecesOfBatch) }

// PowerItem is its id.
func (tables) PowerItem() string { return mc.PowerItem }

// Pockets lists the inventory's slots in the order in which a gift tries them.
func (tables) Pockets() []string {
	slots := numbered("container.", 36)
	slices.Reverse(slots[:9])
	return slots
}

// Lines numbers the lines between squares, along one side of the board.
func (tables) Lines() []string { return numbered("", 7) }

// Arrows is eight text components, clockwise from straight ahead. The default font has no diagonals of its own.
func (t tables) Arrows() string {
	var arrows []string
	for _, glyph := range "↑↗→↘↓↙←↖" {
		text := `{"text":" ` + string(glyph) + `","color":"aqua","font":"minecraft:uniform"}`
		if !t.Version.TextIsNBT() {
			text = "'" + text + "'"
		}
		arrows = append(arrows, text)
	}
	return strings.Join(arrows, ",")
}

// OtherModes lists the game modes that a player is given back when let go.
func (tables) OtherModes() []string { return []string{"creative", "adventure", "spectator"} }

// Stashed maps each key of a stash to its place in a player's NBT.
func (tables) Stashed() map[string]string {
	return map[string]string{
		"uuid": "UUID", "dimension": "Dimension", "x": "Pos[0]", "y": "Pos[1]", "z": "Pos[2]",
		"yaw": "Rotation[0]", "pitch": "Rotation[1]", "life": "Health", "effects": "active_effects",
	}
}

// Healing lists item predicates for all that heals, golden apples aside.
func (tables) Healing() []string {
	var potions []string
	for _, id := range []string{"healing", "strong_healing", "regeneration", "long_regeneration", "strong_regeneration"} {
		potions = append(potions, `minecraft:potion_contents={potion:"minecraft:`+id+`"}`)
	}
	return []string{"#chessuhc:healing", "*[" + strings.Join(potions, "|") + "]"}
}

// CarriedSlots lists the ranges of slots from which an item can be used.
func (tables) CarriedSlots() []string {
	return []string{"container.*", "weapon.offhand", "player.cursor"}
}

// ArmourSlots lists the places where armour wears.
func (tables) ArmourSlots() []string {
	return []string{"armor.head", "armor.chest", "armor.legs", "armor.feet"}
}

// WornSlots lists the places where an enchantment acts.
func (t tables) WornSlots() []string {
	return append(t.ArmourSlots(), "weapon.mainhand", "weapon.offhand")
}

// LooseSlots lists the places that the game empties when a screen closes.
func (tables) LooseSlots() []string {
	return append([]string{"player.cursor"}, numbered("player.crafting.", 4)...)
}

// Slots lists every place where a player can carry an item.
func (t tables) Slots() []string {
	return slices.Concat(t.ArmourSlots(), []string{"weapon.offhand"}, t.LooseSlots(), numbered("container.", 36))
}

// EnderSlots lists those of the ender chest.
func (tables) EnderSlots() []string { return numbered("enderchest.", 27) }

// AllSlots lists both.
func (t tables) AllSlots() []string { return append(t.Slots(), t.EnderSlots()...) }

func numbered(prefix string, n int) (names []string) {
	for i := range n {
		names = append(names, prefix+strconv.Itoa(i))
	}
	return names
}
