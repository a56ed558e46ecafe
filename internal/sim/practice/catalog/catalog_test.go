package catalog

import (
	"encoding/json"
	"strings"
	"testing"

	"chessuhc/internal/files/sharedtest"
)

// An id that the game lacks would let a typo through.
func TestEveryIDIsTheGames(t *testing.T) {
	for version, newest := range map[string]bool{"1.21.1": false, "26.2": true} {
		data := sharedtest.Read(t, "vanilla/"+version+"/registries.json")
		var registries map[string][]string
		if err := json.Unmarshal(data, &registries); err != nil {
			t.Fatal(err)
		}
		c := New(func(string) bool { return newest })
		for name, ours := range map[string]Set{
			"item": c.Items, "block": c.Blocks, "enchantment": c.Enchantments,
			"worldgen/biome": c.Biomes, "entity_type": c.EntityTypes, "data_component_type": c.Components,
			"damage_type": c.DamageTypes, "particle_type": c.Particles,
		} {
			theirs := Of(strings.Join(registries[name], " "))
			for id := range ours {
				if !theirs[id] {
					t.Errorf("%s has no %s %s", version, name, id)
				}
			}
		}
		for kind, tags := range c.Tags {
			theirs := Of(strings.Join(registries["tag/"+kind], " "))
			for id := range tags {
				if !theirs[id] {
					t.Errorf("%s has no %s tag %s", version, kind, id)
				}
			}
		}
		if got, want := len(c.Enchantments), len(registries["enchantment"]); got != want {
			t.Errorf("%s: %d enchantments, want all %d", version, got, want)
		}
	}
}
