package director

import (
	"encoding/json"
	"os"
	"regexp"
	"slices"
	"testing"

	"chessuhc/internal/files/sharedtest"
)

func TestEachSoundIsItsOwnAndInEveryVersion(t *testing.T) {
	source, _ := os.ReadFile("sound.go")
	var ids []string
	for _, match := range regexp.MustCompile(`sound = "minecraft:([^"]+)"`).FindAllSubmatch(source, -1) {
		ids = append(ids, string(match[1]))
	}
	if slices.Sort(ids); len(ids) == 0 || len(slices.Compact(slices.Clone(ids))) != len(ids) {
		t.Fatalf("the sounds are %q", ids)
	}
	for _, path := range sharedtest.Glob(t, "vanilla/*/registries.json") {
		var registries struct {
			Sounds []string `json:"sound_event"`
		}
		data, _ := os.ReadFile(path)
		if err := json.Unmarshal(data, &registries); err != nil {
			t.Fatal(err)
		}
		for _, id := range ids {
			if !slices.Contains(registries.Sounds, id) {
				t.Errorf("%s lacks %s", path, id)
			}
		}
	}
}
