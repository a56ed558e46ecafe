package config

import (
	"fmt"
	"strings"
	"unicode"

	"chessuhc/internal/files/yamlfile"
	"chessuhc/internal/world/terrain"
)

// centre is an x and a z.
type centre [2]int

// farthest keeps the largest board well inside the world's own limit.
const farthest = 29_000_000

// DecodeYAML reads [1600, 0], "1600, 0", "1600 0" and {x: 1600, z: 0}.
func (c *centre) DecodeYAML(v yamlfile.Value) {
	var words []string
	switch {
	case v.IsMap() && len(v.Pairs()) == len(c):
		words = []string{v.Key("x").Text(), v.Key("z").Text()}
	case v.IsList():
		for _, item := range v.Items() {
			words = append(words, item.Text())
		}
	default:
		words = strings.FieldsFunc(v.Text(), func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;[]()", r) })
	}
	if len(words) != len(c) {
		v.Errorf("give an x and a z, with no y, such as [1600, 0]")
		return
	}
	for i, word := range words {
		n, err := yamlfile.ParseNumber(word)
		if c[i] = int(n); err != nil || n != float64(c[i]) || max(n, -n) > farthest {
			v.Errorf("%s is not a coordinate; give an x and a z as whole numbers within %d of 0, such as [1600, 0]", yamlfile.Quote(word), farthest)
		}
	}
}

// JSONSchema offers the list, and the text.
func (*centre) JSONSchema(*yamlfile.Generator) *yamlfile.Schema {
	return &yamlfile.Schema{Type: []string{"array", "string"}, Items: &yamlfile.Schema{Type: []string{"integer"}}}
}

// SetCentre sets board.center in the file.
func (c *Config) SetCentre(to terrain.Origin) (*Config, error) {
	return c.rewrite([]string{"board.center"}, func(*Config) (revision, error) {
		return revision{
			apply: func(e *yamlfile.Editor) { e.Set(top.Key("board").Key("center"), fmt.Sprintf("[%d, %d]", to.X, to.Z)) },
			holds: func(after *Config) bool { return after.Centre == to },
		}, nil
	})
}
