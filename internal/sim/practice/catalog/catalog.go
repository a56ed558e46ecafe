// Package catalog lists the ids that the practice server knows. It has every
// enchantment, but only the common items, blocks, biomes and tags, so that a
// typo is refused as on a real server; so is a rare id that a real server has.
package catalog

import (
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
	Items, Blocks, Enchantments, Biomes, EntityTypes, Components, DamageTypes, Particles Set

	// Tags by kind ("item", "block", "entity_type" or "damage_type"), then by id.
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
		DamageTypes:  Of(damageTypes),
		Particles:    Of(particles),
	}
	if since("1.21.2") {
		c.DamageTypes.Add("ender_pearl mace_smash")
	}
	if since("1.21.5") {
		c.EntityTypes.Add("splash_potion lingering_potion")
		c.Components.Add("blocks_attacks tooltip_display")
		c.Items.Add(forestFloor)
		c.Blocks.Add(forestFloor)
	} else {
		c.EntityTypes.Add("potion")
	}
	if since("1.21.9") {
		c.Items.Add(copperGear)
	}
	if since("1.21.11") {
		c.Enchantments.Add("lunge")
		c.Items.Add(spears)
		c.DamageTypes.Add("spear")
	}
	c.Tags = c.vanillaTags()
	return c
}

var single, sixteen = Of(unstackable + copperGear + spears), Of(stackOf16)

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
