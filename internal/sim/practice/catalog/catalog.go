// Package catalog lists the ids that the practice server knows. It has every
// enchantment, but only the common items, blocks, biomes and tags, so that a
// typo is refused as on a real server; so is a rare id that a real server has.
package catalog

import (
	"slices"
	"strings"
)

// Set is a set of namespaced ids.
type Set map[string]bool

// Add puts in the space-separated names, which are in the minecraft namespace.
func (s Set) Add(names string) Set {
	for name := range strings.FieldsSeq(names) {
		s["minecraft:"+name] = true
	}
	return s
}

// Of returns the set of the space-separated names.
func Of(names string) Set { return Set{}.Add(names) }

// each joins every prefix to every suffix.
func each(prefixes, suffixes string) string {
	var names strings.Builder
	for prefix := range strings.FieldsSeq(prefixes) {
		for suffix := range strings.FieldsSeq(suffixes) {
			names.WriteString(" " + prefix + "_" + suffix + " ")
		}
	}
	return names.String()
}

// Catalog holds the ids of one version.
type Catalog struct {
	Items, Blocks, Enchantments, Biomes, EntityTypes, Components Set

	// Tags by kind ("item", "block" or "entity_type"), then by id.
	Tags map[string]map[string]Set
}

// New returns the ids of a version; since reports whether it is a given release or later.
func New(since func(release string) bool) *Catalog {
	c := &Catalog{
		Items:        Of(placeable + unplaceable + unstackable + stackOf16),
		Blocks:       Of(placeable + blocksOnly + each(colours, "bed banner") + each(woods, "sign")),
		Enchantments: Of(enchantments),
		Biomes:       Of(biomes),
		EntityTypes:  Of(entityTypes + projectiles),
		Components:   Of(components),
		Tags:         vanillaTags(),
	}
	if since("1.21.5") {
		c.EntityTypes.Add("splash_potion lingering_potion")
		c.Components.Add("blocks_attacks tooltip_display")
	} else {
		c.EntityTypes.Add("potion")
	}
	if since("1.21.11") {
		c.Enchantments.Add("lunge")
	}
	return c
}

func vanillaTags() map[string]map[string]Set {
	logs, planks := Of(each(trees, "log wood")+each("stripped", each(trees, "log wood"))), Of(each(woods, "planks"))
	return map[string]map[string]Set{
		"item": {
			"minecraft:swords": Of(each(toolMaterials, "sword")), "minecraft:axes": Of(each(toolMaterials, "axe")),
			"minecraft:pickaxes": Of(each(toolMaterials, "pickaxe")), "minecraft:arrows": Of("arrow spectral_arrow tipped_arrow"),
			"minecraft:logs": logs, "minecraft:planks": planks,
		},
		"block": {
			"minecraft:air": Of("air cave_air void_air"), "minecraft:fire": Of("fire soul_fire"),
			"minecraft:campfires": Of("campfire soul_campfire"), "minecraft:leaves": Of(each(trees, "leaves")),
			"minecraft:logs": logs, "minecraft:planks": planks,
			"minecraft:replaceable": Of("air cave_air void_air water lava short_grass tall_grass fern large_fern dead_bush seagrass tall_seagrass fire soul_fire snow vine light bubble_column structure_void"),
		},
		"entity_type": {
			"minecraft:impact_projectiles": Of(projectiles), "minecraft:arrows": Of("arrow spectral_arrow"),
		},
	}
}

var single, sixteen = Of(unstackable), Of(stackOf16)

// StackSize returns how many of an item fit in one slot.
func StackSize(item string) int {
	switch {
	case single[item]:
		return 1
	case sixteen[item]:
		return 16
	}
	return 64
}

// Armour returns the armour points and toughness that an item gives in a slot, counted from the feet up.
func Armour(item string, slot int) (points, toughness float64) {
	material, piece, _ := strings.Cut(strings.TrimPrefix(item, "minecraft:"), "_")
	if slot != slices.Index([]string{"boots", "leggings", "chestplate", "helmet"}, piece) {
		return 0, 0
	}
	row := armour[material]
	return row[slot], row[4]
}

// Points from the feet up, then toughness.
var armour = map[string][5]float64{
	"leather": {1, 2, 3, 1, 0}, "golden": {1, 3, 5, 2, 0}, "chainmail": {1, 4, 5, 2, 0},
	"iron": {2, 5, 6, 2, 0}, "diamond": {3, 6, 8, 3, 2}, "netherite": {3, 6, 8, 3, 3},
}

// Weapon returns what an item in the main hand adds to attack damage and attack speed.
func Weapon(item string) (damage, speed float64) {
	material, tool, _ := strings.Cut(strings.TrimPrefix(item, "minecraft:"), "_")
	switch row := weapons[material]; tool {
	case "sword":
		return row[0], -2.4
	case "axe":
		return row[1], -1
	}
	return 0, 0
}

// A sword's damage, then an axe's.
var weapons = map[string][2]float64{
	"wooden": {3, 6}, "golden": {3, 6}, "stone": {4, 8}, "iron": {5, 8}, "diamond": {6, 8}, "netherite": {7, 9},
}
