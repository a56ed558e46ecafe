package web

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"chessuhc/internal/api"
)

// editor arranges the structures for their forms.
type editor struct{ structures []api.Structure }

func (p *page) Editor() editor { return editor{p.Structures} }

// lootRow is a line of the loot editor.
type lootRow struct {
	api.LootEntry
	Enchanted string // such as "power 2, unbreaking 1"
}

func (editor) Loot(s api.Structure) []lootRow {
	rows := make([]lootRow, len(s.Loot))
	for i, entry := range s.Loot {
		var words []string
		for _, id := range slices.Sorted(maps.Keys(entry.Enchantments)) {
			words = append(words, fmt.Sprintf("%s %d", bare(id), entry.Enchantments[id]))
		}
		entry.Item = bare(entry.Item)
		rows[i] = lootRow{entry, strings.Join(words, ", ")}
	}
	return rows
}

// bare drops the namespace that an id has by default.
func bare(id string) string { return strings.TrimPrefix(id, "minecraft:") }

func (editor) NewLoot() lootRow {
	return lootRow{LootEntry: api.LootEntry{Min: 1, Max: 1, Weight: 10}}
}

// KnownItems are the items of every loot table, offered as one types.
func (e editor) KnownItems() []string {
	var items []string
	for _, s := range e.structures {
		for _, entry := range s.Loot {
			items = append(items, bare(entry.Item))
		}
	}
	slices.Sort(items)
	return slices.Compact(items)
}

func (editor) Title(s api.Structure) string { return cmp.Or(s.Name, s.ID) }

// Baseline is what a save of the structure will be based on.
func (editor) Baseline(s api.Structure) (string, error) {
	data, err := json.Marshal(s)
	return string(data), err
}
