package catalog

import "maps"

// vanillaTags lists each tag with the members of the newest version, and leaves out those that this one lacks.
func (c *Catalog) vanillaTags() map[string]map[string]Set {
	logs, planks := each(trees, "log wood")+each("stripped", each(trees, "log wood")), each(woods, "planks")
	tools := func(kind string) string { return each(toolMaterials+" copper", kind) }
	worn := func(piece string) string { return each(armourMaterials+" copper", piece) }
	return map[string]map[string]Set{
		"item": tags(c.Items, map[string]string{
			"swords": tools("sword"), "axes": tools("axe"), "pickaxes": tools("pickaxe"), "shovels": tools("shovel"),
			"hoes": tools("hoe"), "spears": spears, "arrows": "arrow spectral_arrow tipped_arrow", "logs": logs, "planks": planks,
			"head_armor": worn("helmet") + "turtle_helmet", "chest_armor": worn("chestplate"),
			"leg_armor": worn("leggings"), "foot_armor": worn("boots"),
		}),
		"block": tags(c.Blocks, map[string]string{
			"air": "air cave_air void_air", "fire": "fire soul_fire", "campfires": "campfire soul_campfire",
			"leaves": each(trees, "leaves"), "logs": logs, "planks": planks, "small_flowers": smallFlowers,
			"flowers": smallFlowers + tallFlowers + "pink_petals wildflowers cherry_leaves",
			"replaceable": `air cave_air void_air water lava short_grass tall_grass fern large_fern dead_bush seagrass tall_seagrass
				fire soul_fire snow vine light bubble_column structure_void leaf_litter bush short_dry_grass tall_dry_grass`,
		}),
		"entity_type": tags(c.EntityTypes, map[string]string{"impact_projectiles": projectiles, "arrows": "arrow spectral_arrow"}),
		"damage_type": tags(c.DamageTypes, map[string]string{
			"is_player_attack": "player_attack spear mace_smash",
			"is_projectile":    "arrow trident mob_projectile unattributed_fireball fireball wither_skull thrown wind_charge",
			"is_fire":          "in_fire campfire on_fire lava hot_floor unattributed_fireball fireball",
			"is_explosion":     "fireworks explosion player_explosion bad_respawn_point",
			"is_fall":          "fall ender_pearl stalagmite",
			"is_drowning":      "drown",
			"bypasses_armor": `on_fire in_wall cramming drown fly_into_wall generic wither dragon_breath starve fall ender_pearl
				freeze stalagmite magic indirect_magic out_of_world generic_kill sonic_boom outside_border`,
			"bypasses_effects":         "starve",
			"bypasses_enchantments":    "sonic_boom",
			"bypasses_resistance":      "out_of_world generic_kill",
			"bypasses_invulnerability": "out_of_world generic_kill",
		}),
	}
}

// tags drops a tag that is left with no members.
func tags(known Set, lists map[string]string) map[string]Set {
	all := map[string]Set{}
	for name, list := range lists {
		members := Of(list)
		if maps.DeleteFunc(members, func(id string, _ bool) bool { return !known[id] }); len(members) > 0 {
			all["minecraft:"+name] = members
		}
	}
	return all
}
