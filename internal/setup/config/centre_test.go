package config

import (
	"strings"
	"testing"

	"chessuhc/internal/world/terrain"
)

func TestTheCentreAsPeopleWriteIt(t *testing.T) {
	for _, text := range []string{"[1600, -20]", "1600, -20", "1600 -20", "'(1600; -20)'", "{x: 1600, z: -20}", "{Z: -20, X: 1600}", "\n    - 1600\n    - -20"} {
		c, err := Parse("config.yaml", []byte("board:\n  center: "+text), nil)
		if err != nil || c.Centre != (terrain.Origin{X: 1600, Z: -20}) {
			t.Errorf("%s: %v, %v", text, c, err)
		}
	}
	for text, want := range map[string]string{
		"1600": "give an x and a z", "1600 64 0": "with no y", "{x: 1, y: 2}": "an x and a z", "[east, 0]": `"east" is not a coordinate`,
		"[0.5, 0]": "whole numbers", "[30000000, 0]": "within 29000000", "[[1, 2], 3]": "an x and a z",
	} {
		if _, err := Parse("config.yaml", []byte("board:\n  center: "+text), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}
