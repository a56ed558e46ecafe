package director

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Potions is the potion effects that a player should have, in a form that can be compared.
// It never has resistance, blindness or glowing: a Standing has its own fields for those.
type Potions string

// Levels returns the level of each effect, from 1, by its id with its namespace.
func (p Potions) Levels() map[string]int {
	levels := map[string]int{}
	for effect := range strings.FieldsSeq(string(p)) {
		id, level, _ := strings.Cut(effect, "=")
		levels[id], _ = strconv.Atoi(level)
	}
	return levels
}

const (
	resistancePotion   = "minecraft:resistance"
	resistancePerLevel = 20 // percent, as in Minecraft
)

var (
	// silencedPotions are those that the keyword silenced takes away.
	silencedPotions = []string{"minecraft:strength", "minecraft:weakness", "minecraft:speed", "minecraft:slowness"}
	// harmfulPotions count as damage, which no order may do to others before players can hurt each other.
	harmfulPotions = []string{"minecraft:poison", "minecraft:wither", "minecraft:levitation"}
	// steadyPotions go on changing a player, so a pause suspends them.
	steadyPotions = []string{
		"minecraft:regeneration", "minecraft:poison", "minecraft:wither", "minecraft:levitation", "minecraft:hunger", "minecraft:saturation",
	}
)

// potionLevels is levels by effect id.
type potionLevels map[string]int

func (l *potionLevels) raise(id string, level int) {
	if *l == nil {
		*l = potionLevels{}
	}
	(*l)[id] = max((*l)[id], level)
}

func (l potionLevels) remove(ids ...string) {
	for _, id := range ids {
		delete(l, id)
	}
}

func (l potionLevels) potions() Potions {
	if len(l) == 0 {
		return ""
	}
	var effects []string
	for _, id := range slices.Sorted(maps.Keys(l)) {
		effects = append(effects, fmt.Sprint(id, "=", l[id]))
	}
	return Potions(strings.Join(effects, " "))
}
