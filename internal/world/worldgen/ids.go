package worldgen

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"chessuhc/internal/minecraft/mc"
)

// idPattern is stricter than the game about dots, for an id becomes a file's path.
var idPattern = regexp.MustCompile(`^[a-z0-9_][a-z0-9_.-]*:[a-z0-9_][a-z0-9_.-]*(/[a-z0-9_][a-z0-9_.-]*)*$`)

// biomeID returns the full id of one of the version's own biomes.
func biomeID(v mc.Version, name string) (string, error) {
	bare, known := strings.TrimPrefix(name, "minecraft:"), v.Biomes()
	if slices.Contains(known, bare) {
		return mc.Qualify(bare), nil
	}
	nearest := slices.MinFunc(known, func(a, b string) int {
		return cmp.Compare(levenshtein.ComputeDistance(a, bare), levenshtein.ComputeDistance(b, bare))
	})
	return "", fmt.Errorf("there is no biome %q in Minecraft %s; did you mean %s?", name, v, nearest)
}

// renamedBiomes are the same biomes under the names that Minecraft 1.16 and 1.18 gave them.
var renamedBiomes = map[string]string{
	"nether": "nether_wastes", "mountains": "windswept_hills", "gravelly_mountains": "windswept_gravelly_hills",
	"wooded_mountains": "windswept_forest", "snowy_tundra": "snowy_plains", "jungle_edge": "sparse_jungle",
	"stone_shore": "stony_shore", "giant_tree_taiga": "old_growth_pine_taiga", "giant_spruce_taiga": "old_growth_spruce_taiga",
	"tall_birch_forest": "old_growth_birch_forest", "shattered_savanna": "windswept_savanna", "wooded_badlands_plateau": "wooded_badlands",
}

// mergedBiomes are the variants that 1.18 removed, with the biome that took their place.
var mergedBiomes = map[string]string{
	"badlands_plateau": "badlands", "modified_badlands_plateau": "badlands", "modified_wooded_badlands_plateau": "wooded_badlands",
	"bamboo_jungle_hills": "bamboo_jungle", "jungle_hills": "jungle", "modified_jungle": "jungle", "modified_jungle_edge": "sparse_jungle",
	"birch_forest_hills": "birch_forest", "tall_birch_hills": "old_growth_birch_forest", "dark_forest_hills": "dark_forest", "wooded_hills": "forest",
	"desert_hills": "desert", "desert_lakes": "desert", "swamp_hills": "swamp", "mushroom_field_shore": "mushroom_fields",
	"giant_spruce_taiga_hills": "old_growth_spruce_taiga", "giant_tree_taiga_hills": "old_growth_pine_taiga",
	"taiga_hills": "taiga", "taiga_mountains": "taiga", "snowy_taiga_hills": "snowy_taiga", "snowy_taiga_mountains": "snowy_taiga",
	"snowy_mountains": "snowy_plains", "mountain_edge": "windswept_hills", "modified_gravelly_mountains": "windswept_gravelly_hills",
	"shattered_savanna_plateau": "windswept_savanna", "deep_warm_ocean": "warm_ocean",
}

// structureSets gives the set that holds each of the old structures.
var structureSets = map[string]string{
	"village": "villages", "pillager_outpost": "pillager_outposts", "mansion": "woodland_mansions", "igloo": "igloos",
	"desert_pyramid": "desert_pyramids", "jungle_pyramid": "jungle_temples", "swamp_hut": "swamp_huts",
	"mineshaft": "mineshafts", "stronghold": "strongholds", "ruined_portal": "ruined_portals",
	"monument": "ocean_monuments", "ocean_ruin": "ocean_ruins", "shipwreck": "shipwrecks", "buried_treasure": "buried_treasures",
	"fortress": "nether_complexes", "bastion_remnant": "nether_complexes", "nether_fossil": "nether_fossils", "endcity": "end_cities",
}

// blockID follows the blocks that have changed their name.
func blockID(v mc.Version, id string) string {
	renamed := map[string]string{"minecraft:grass_path": "dirt_path", "minecraft:grass": "short_grass", "minecraft:chain": v.Chain()}
	return mc.Qualify(cmp.Or(renamed[id], id))
}
