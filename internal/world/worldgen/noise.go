package worldgen

import "strings"

// preset is what a vanilla noise setting has in common with the old format.
type preset struct {
	block, fluid string
	seaLevel     int
	noMobs       bool
}

var presets = map[string]preset{
	"minecraft:overworld":        {"stone", "water", 63, false},
	"minecraft:amplified":        {"stone", "water", 63, false},
	"minecraft:large_biomes":     {"stone", "water", 63, false},
	"minecraft:caves":            {"stone", "water", 32, false},
	"minecraft:floating_islands": {"stone", "water", -64, false},
	"minecraft:nether":           {"netherrack", "lava", 32, false},
	"minecraft:end":              {"end_stone", "air", 0, true},
}

// noisePreset converts a generator's settings. Terrain is now shaped by density
// functions that have no old equivalent, so inline settings get the nearest preset.
func noisePreset(n *node) string {
	if !n.isObject() {
		if _, known := presets[n.id()]; known {
			return n.id()
		}
		n.note("the game has no such preset; %s is used", overworld)
		return overworld
	}
	id := nearestPreset(n)
	noteDifferences(n, id)
	return id
}

func blockOf(state *node) string { return strings.TrimPrefix(state.get("Name").id(), "minecraft:") }

func nearestPreset(n *node) string {
	// Bedrock outside the old world's height was the way to have none.
	hasBedrock := func(key string, preset int) bool {
		y := n.get(key).whole(preset)
		return y >= 0 && y < flatRoom
	}
	block, shape := blockOf(n.get("default_block")), n.get("noise")
	roof, floor := hasBedrock("bedrock_roof_position", -1), hasBedrock("bedrock_floor_position", 0)
	switch {
	case block == "netherrack", roof && blockOf(n.get("default_fluid")) == "lava":
		return "minecraft:nether"
	case block == "end_stone", shape.get("island_noise_override").flag(false):
		return "minecraft:end"
	case roof:
		return "minecraft:caves"
	case !floor && n.get("sea_level").whole(63) <= 0:
		return "minecraft:floating_islands"
	case shape.get("amplified").flag(false):
		return "minecraft:amplified"
	}
	return overworld
}

// noteDifferences notes each inline setting that the preset does not match.
func noteDifferences(n *node, id string) {
	p := presets[id]
	if sea := n.get("sea_level"); sea.whole(p.seaLevel) != p.seaLevel {
		sea.note("the nearest preset, %s, has %d", id, p.seaLevel)
	}
	if mobs := n.get("disable_mob_generation"); mobs.flag(p.noMobs) != p.noMobs {
		mobs.note("the nearest preset, %s, has %t", id, p.noMobs)
	}
	for key, want := range map[string]string{"default_block": p.block, "default_fluid": p.fluid} {
		state := n.get(key)
		if blockOf(state) != want {
			state.note("the nearest preset, %s, has %s", id, want)
		}
		for _, name := range state.get("Properties").keys() {
			// Level 0 is a fluid's source block, which is what every preset has.
			if property := state.get("Properties").get(name); !state.settled && (name != "level" || string(property.raw) != `"0"`) {
				property.note("the nearest preset, %s, has plain %s", id, want)
			}
		}
	}
	decided := []*node{n.get("bedrock_roof_position"), n.get("bedrock_floor_position"), n.get("structures").get("stronghold")}
	for _, group := range []*node{n.get("noise"), n.get("structures").get("structures")} {
		for _, key := range group.keys() {
			decided = append(decided, group.get(key))
		}
	}
	for _, field := range decided {
		field.note("the nearest preset, %s, decides this", id)
	}
}
