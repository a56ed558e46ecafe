// Package blueprint holds the built-in structures as text, and turns them into
// the game's structure format.
//
// A plan is a YAML file in plans/. Its legend gives each character a block
// state. Each of its storeys draws one or more layers side by side, the lowest
// on the left, as seen from above with north at the top. A dot is air, and a
// tilde leaves the world's own block alone.
package blueprint

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"go.yaml.in/yaml/v3"
)

//go:generate go run ./draw ../../../docs/images

//go:embed plans/*.yaml
var plans embed.FS

const air, untouched = '.', '~'

// Blueprint is one plan.
type Blueprint struct {
	ID      string `yaml:"-"`
	Names   map[string]string
	Sink    int // layers under the ground, the floor included
	Draws   struct{ Min, Max int }
	Loot    []Loot
	Legend  map[string]string
	Storeys []string

	layers [][]string // by y, then z; x runs along the string
}

// Loot is one line of a plan's loot table.
type Loot struct {
	Item             string
	Min, Max, Weight int
	Enchantments     map[string]int
}

// State is a block without its namespace, and its properties.
type State struct {
	Block      string
	Properties map[string]string
}

// All reads every plan, in order of id.
func All() ([]*Blueprint, error) {
	files, err := fs.Glob(plans, "plans/*.yaml")
	if err != nil {
		return nil, err
	}
	var all []*Blueprint
	for _, file := range files {
		source, err := plans.ReadFile(file)
		if err != nil {
			return nil, err
		}
		b, err := read(source)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		b.ID = strings.TrimSuffix(path.Base(file), ".yaml")
		all = append(all, b)
	}
	return all, nil
}

func read(source []byte) (*Blueprint, error) {
	b := &Blueprint{Legend: map[string]string{string(air): "air"}}
	decoder := yaml.NewDecoder(bytes.NewReader(source))
	decoder.KnownFields(true)
	if err := decoder.Decode(b); err != nil {
		return nil, err
	}
	for _, storey := range b.Storeys {
		first := len(b.layers)
		for line := range strings.Lines(storey) {
			for i, row := range strings.Fields(line) {
				if first+i == len(b.layers) {
					b.layers = append(b.layers, nil)
				}
				b.layers[first+i] = append(b.layers[first+i], row)
			}
		}
	}
	return b, b.check()
}

func (b *Blueprint) check() error {
	if len(b.layers) <= b.Sink {
		return fmt.Errorf("%d layers leave nothing above the ground", len(b.layers))
	}
	width, _, depth := b.Size()
	for y, layer := range b.layers {
		if len(layer) != depth {
			return fmt.Errorf("layer %d has %d rows, not %d", y, len(layer), depth)
		}
		for _, row := range layer {
			if len(row) != width {
				return fmt.Errorf("layer %d: row %s is not %d wide", y, row, width)
			}
			for _, symbol := range row {
				if symbol != untouched && b.Legend[string(symbol)] == "" {
					return fmt.Errorf("layer %d: the legend lacks %c", y, symbol)
				}
			}
		}
	}
	return nil
}

// Size measures the plan in blocks.
func (b *Blueprint) Size() (x, y, z int) {
	return len(b.layers[0][0]), len(b.layers), len(b.layers[0])
}

// At returns the block at a position. Its Block is empty where the plan sets none.
func (b *Blueprint) At(x, y, z int) State {
	width, height, depth := b.Size()
	if min(x, y, z) < 0 || x >= width || y >= height || z >= depth {
		return State{}
	}
	return parseState(b.Legend[b.layers[y][z][x:x+1]])
}

// parseState reads a state as a command spells it, such as chest[facing=south].
func parseState(text string) State {
	block, list, _ := strings.Cut(strings.TrimSuffix(text, "]"), "[")
	s := State{Block: block, Properties: map[string]string{}}
	for pair := range strings.SplitSeq(list, ",") {
		if key, value, ok := strings.Cut(pair, "="); ok {
			s.Properties[key] = value
		}
	}
	return s
}
