package catalog

const (
	colours         = "white light_gray gray black brown red orange yellow lime green cyan light_blue blue purple magenta pink"
	trees           = "oak spruce birch jungle acacia dark_oak mangrove cherry"
	woods           = trees + " bamboo crimson warped"
	toolMaterials   = "wooden stone iron golden diamond netherite"
	armourMaterials = "leather chainmail iron golden diamond netherite"

	smallFlowers = " poppy dandelion cornflower allium azure_bluet blue_orchid oxeye_daisy lily_of_the_valley wither_rose red_tulip orange_tulip white_tulip pink_tulip "
	tallFlowers  = " sunflower lilac peony rose_bush "
	forestFloor  = " leaf_litter bush firefly_bush wildflowers short_dry_grass tall_dry_grass " // from 1.21.5
)

var (
	copperGear = each("copper", "sword axe pickaxe shovel hoe helmet chestplate leggings boots") // from 1.21.9
	spears     = each(toolMaterials+" copper", "spear")                                          // from 1.21.11
)

// placeable are both blocks and items.
var placeable = ` air stone cobblestone mossy_cobblestone stone_bricks mossy_stone_bricks cracked_stone_bricks
	chiseled_stone_bricks smooth_stone granite diorite andesite deepslate cobbled_deepslate blackstone bricks bedrock
	dirt coarse_dirt grass_block podzol sand red_sand gravel clay sandstone terracotta netherrack soul_sand end_stone
	obsidian crying_obsidian glass glass_pane ice packed_ice snow snow_block magma_block glowstone sea_lantern
	cactus bamboo sugar_cane pumpkin melon hay_block cobweb tnt sponge slime_block pointed_dripstone kelp seagrass
	short_grass tall_grass fern large_fern dead_bush pink_petals vine lily_pad brown_mushroom red_mushroom
	chest trapped_chest ender_chest barrel hopper dispenser dropper furnace crafting_table enchanting_table anvil
	brewing_stand cauldron grindstone smithing_table lectern bookshelf bell beacon note_block jukebox piston lever
	torch lantern soul_lantern campfire soul_campfire ladder scaffolding iron_bars iron_door rail barrier light
	structure_void nether_wart player_head ancient_debris ` + smallFlowers + tallFlowers +
	each("coal iron gold diamond emerald lapis redstone copper", "ore block") + each("quartz netherite bone", "block") +
	each("stone cobblestone stone_brick brick sandstone quartz", "slab stairs") +
	each(colours, "wool carpet concrete terracotta stained_glass stained_glass_pane") +
	each(woods, "planks slab stairs fence fence_gate door trapdoor button pressure_plate") + each(trees, "log wood leaves")

const blocksOnly = ` cave_air void_air water lava fire soul_fire bubble_column kelp_plant tall_seagrass powder_snow
	sweet_berry_bush wall_torch nether_portal wheat cake `

var unplaceable = ` apple golden_apple enchanted_golden_apple carrot golden_carrot potato baked_potato beetroot bread
	cookie pumpkin_pie melon_slice glistering_melon_slice sweet_berries glow_berries chorus_fruit dried_kelp
	beef porkchop mutton chicken rabbit cod salmon pufferfish rotten_flesh spider_eye fermented_spider_eye
	wheat wheat_seeds sugar coal charcoal diamond emerald lapis_lazuli redstone quartz amethyst_shard netherite_scrap
	raw_iron raw_gold raw_copper stick string feather flint leather paper book bone bone_meal gunpowder slime_ball
	blaze_rod blaze_powder breeze_rod ghast_tear magma_cream glowstone_dust phantom_membrane rabbit_foot nether_star
	arrow spectral_arrow tipped_arrow experience_bottle glass_bottle bowl ender_eye fire_charge wind_charge
	firework_rocket compass clock map name_tag lead item_frame painting ink_sac ` +
	each("cooked", "beef porkchop mutton chicken rabbit cod salmon") + each("iron gold copper netherite", "ingot") +
	each("iron gold", "nugget") + each(colours, "dye") + each("horse wolf donkey", "spawn_egg")

var unstackable = ` bow crossbow trident mace shield elytra fishing_rod flint_and_steel shears spyglass saddle
	carrot_on_a_stick warped_fungus_on_a_stick totem_of_undying enchanted_book writable_book potion splash_potion lingering_potion
	suspicious_stew mushroom_stew rabbit_stew beetroot_soup cake minecart turtle_helmet goat_horn ` +
	each(toolMaterials, "sword axe pickaxe shovel hoe") +
	each(armourMaterials, "helmet chestplate leggings boots") +
	each("water lava milk powder_snow", "bucket") + each("leather iron golden diamond", "horse_armor") +
	each(trees, "boat") + each(colours, "bed")

var stackOf16 = " ender_pearl snowball egg bucket honey_bottle written_book armor_stand " + each(colours, "banner") + each(woods, "sign")

const enchantments = `protection fire_protection blast_protection projectile_protection feather_falling thorns
	respiration aqua_affinity depth_strider frost_walker soul_speed swift_sneak
	sharpness smite bane_of_arthropods knockback fire_aspect looting sweeping_edge density breach wind_burst
	power punch flame infinity multishot piercing quick_charge loyalty riptide channeling impaling
	efficiency silk_touch fortune luck_of_the_sea lure unbreaking mending binding_curse vanishing_curse`

const biomes = `plains sunflower_plains snowy_plains meadow cherry_grove forest flower_forest birch_forest dark_forest
	old_growth_birch_forest taiga snowy_taiga grove jungle sparse_jungle bamboo_jungle savanna savanna_plateau desert
	badlands wooded_badlands swamp mangrove_swamp mushroom_fields beach river ocean deep_ocean windswept_hills the_void`

const projectiles = ` arrow spectral_arrow trident firework_rocket snowball egg fireball small_fireball dragon_fireball
	wither_skull wind_charge breeze_wind_charge `

const entityTypes = `player marker item experience_orb ender_pearl fishing_bobber tnt falling_block armor_stand
	item_frame lightning_bolt area_effect_cloud text_display zombie skeleton creeper spider enderman witch phantom
	item_display iron_golem villager wolf horse cow pig sheep chicken`

const components = `enchantments stored_enchantments potion_contents custom_data custom_name item_name lore damage
	max_damage repair_cost unbreakable rarity enchantment_glint_override custom_model_data dyed_color trim
	attribute_modifiers suspicious_stew_effects fireworks profile lodestone_tracker`

const damageTypes = `arrow bad_respawn_point cactus campfire cramming dragon_breath drown dry_out explosion fall falling_anvil
	falling_block falling_stalactite fireball fireworks fly_into_wall freeze generic generic_kill hot_floor in_fire in_wall
	indirect_magic lava lightning_bolt magic mob_attack mob_attack_no_aggro mob_projectile on_fire out_of_world outside_border
	player_attack player_explosion sonic_boom spit stalagmite starve sting sweet_berry_bush thorns thrown trident
	unattributed_fireball wind_charge wither wither_skull`

const particles = `end_rod dust flame soul_fire_flame smoke large_smoke cloud poof crit enchant enchanted_hit portal heart note
	happy_villager angry_villager witch firework totem_of_undying glow electric_spark wax_on wax_off soul explosion`
