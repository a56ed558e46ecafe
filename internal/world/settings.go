package world

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"chessuhc/internal/minecraft/mc"
)

// The bounds of Settings.
const (
	MaxCount  = 16
	MaxDraws  = Slots
	MaxAmount = 64 // of one draw
	MaxWeight = 1000

	maxLevel = 255
	// maxItemBytes leaves room for the rest of a command in one batch.
	maxItemBytes = 700
)

// Settings is what a host decides about one structure.
type Settings struct {
	Enabled  bool    `json:"enabled"`
	Count    int     `json:"count"`
	Announce bool    `json:"announce"`
	DrawsMin int     `json:"draws_min"` // per container
	DrawsMax int     `json:"draws_max"`
	Loot     []Entry `json:"loot"`
}

// Entry is one line of a loot table. Ids may leave out "minecraft:".
type Entry struct {
	Item         string         `json:"item"`
	Min          int            `json:"min"`
	Max          int            `json:"max"`
	Weight       int            `json:"weight"`
	Enchantments map[string]int `json:"enchantments,omitempty"` // stored ones on an enchanted book
}

// Clone returns a copy that shares nothing with s.
func (s Settings) Clone() Settings {
	s.Loot = slices.Clone(s.Loot)
	for i := range s.Loot {
		s.Loot[i].Enchantments = maps.Clone(s.Loot[i].Enchantments)
	}
	return s
}

// Problems lists what is out of bounds in s, its entries included.
func (s Settings) Problems() []error {
	var problems []error
	if s.Count < 0 || s.Count > MaxCount {
		problems = append(problems, fmt.Errorf("count is %d; use 0 to %d", s.Count, MaxCount))
	}
	if s.DrawsMin < 0 || s.DrawsMin > s.DrawsMax || s.DrawsMax > MaxDraws {
		problems = append(problems, fmt.Errorf("draws go from %d to %d; use 0 to %d, the smaller first", s.DrawsMin, s.DrawsMax, MaxDraws))
	}
	for i, entry := range s.Loot {
		if err := entry.Check(); err != nil {
			problems = append(problems, fmt.Errorf("loot[%d]: %w", i, err))
		}
	}
	return problems
}

var idPattern = regexp.MustCompile(`^([a-z0-9_.-]+:)?[a-z0-9_./-]+$`)

// Check returns the first thing that is wrong with e. Only a server knows
// whether a well-formed id exists.
func (e Entry) Check() error {
	switch {
	case !idPattern.MatchString(e.Item):
		return fmt.Errorf("%q is not an item id; write it like golden_apple", e.Item)
	case mc.Qualify(e.Item) == "minecraft:air":
		return fmt.Errorf("%s is not loot; for emptier chests, lower the draws", e.Item)
	case e.Min < 1 || e.Min > e.Max || e.Max > MaxAmount:
		return fmt.Errorf("the amount of %s goes from %d to %d; use 1 to %d, the smaller first", e.Item, e.Min, e.Max, MaxAmount)
	case e.Weight < 1 || e.Weight > MaxWeight:
		return fmt.Errorf("the weight of %s is %d; use 1 to %d", e.Item, e.Weight, MaxWeight)
	}
	for _, id := range slices.Sorted(maps.Keys(e.Enchantments)) {
		if !idPattern.MatchString(id) {
			return fmt.Errorf("%q is not an enchantment id; write it like sharpness", id)
		}
		if level := e.Enchantments[id]; level < 1 || level > maxLevel {
			return fmt.Errorf("the level of %s is %d; use 1 to %d", id, level, maxLevel)
		}
	}
	if len(e.Argument()) > maxItemBytes {
		return fmt.Errorf("%.40s does not fit in a command; give it fewer enchantments", e.Item)
	}
	return nil
}

// Argument spells the item as a command does. The spelling suits every version.
func (e Entry) Argument() string {
	item := mc.Qualify(e.Item)
	if len(e.Enchantments) == 0 {
		return item
	}
	var levels []string
	for _, id := range slices.Sorted(maps.Keys(e.Enchantments)) {
		levels = append(levels, fmt.Sprintf("%q:%d", mc.Qualify(id), e.Enchantments[id]))
	}
	component := "enchantments"
	if item == "minecraft:enchanted_book" {
		component = "stored_enchantments"
	}
	return fmt.Sprintf("%s[minecraft:%s={%s}]", item, component, strings.Join(levels, ","))
}

// hostDefaults are the settings of a file that the config does not mention.
func hostDefaults() Settings {
	return Settings{Count: 1, Announce: true, DrawsMin: 3, DrawsMax: 5, Loot: []Entry{
		{Item: "arrow", Min: 4, Max: 12, Weight: 25},
		{Item: "cooked_beef", Min: 4, Max: 8, Weight: 25},
		{Item: "iron_ingot", Min: 2, Max: 5, Weight: 20},
		{Item: "apple", Min: 1, Max: 2, Weight: 15},
		{Item: "gold_ingot", Min: 1, Max: 3, Weight: 10},
		{Item: "diamond", Min: 1, Max: 1, Weight: 5},
	}}
}
