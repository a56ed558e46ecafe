package mc

import (
	"slices"
	"strings"
)

// EnvironmentAttributes reports whether a dimension type holds attributes and
// timelines, rather than flags such as ultrawarm.
func (v Version) EnvironmentAttributes() bool { return v.Since("1.21.11") }

// WorldClocks reports whether a dimension type names its clock and its dragon fight.
func (v Version) WorldClocks() bool { return v.Since("26.1") }

// CloudsPerDimension reports whether a dimension type must give a height to have clouds.
func (v Version) CloudsPerDimension() bool { return v.Since("1.21.6") }

// Chain is the id of the iron chain block, without its namespace.
func (v Version) Chain() string {
	if v.Since("1.21.9") {
		return "iron_chain"
	}
	return "chain"
}

var biomes = []struct{ since, names string }{
	{"1.21.1", `plains sunflower_plains snowy_plains ice_spikes desert swamp mangrove_swamp mushroom_fields
		forest flower_forest birch_forest old_growth_birch_forest dark_forest cherry_grove
		taiga snowy_taiga old_growth_pine_taiga old_growth_spruce_taiga jungle sparse_jungle bamboo_jungle
		savanna savanna_plateau windswept_savanna badlands eroded_badlands wooded_badlands
		windswept_hills windswept_gravelly_hills windswept_forest meadow grove snowy_slopes frozen_peaks jagged_peaks stony_peaks
		river frozen_river beach snowy_beach stony_shore ocean deep_ocean warm_ocean lukewarm_ocean deep_lukewarm_ocean
		cold_ocean deep_cold_ocean frozen_ocean deep_frozen_ocean dripstone_caves lush_caves deep_dark
		nether_wastes crimson_forest warped_forest soul_sand_valley basalt_deltas
		the_end end_highlands end_midlands end_barrens small_end_islands the_void`},
	{"1.21.4", "pale_garden"},
	{"26.2", "sulfur_caves"},
	{"26.3", "dappled_forest"},
}

// Biomes lists the version's biomes, without their namespace.
func (v Version) Biomes() []string {
	var names []string
	for _, added := range biomes {
		if v.Since(added.since) {
			names = slices.AppendSeq(names, strings.FieldsSeq(added.names))
		}
	}
	return names
}
