package config

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"chessuhc/internal/api"
	"chessuhc/internal/files/yamlfile"
	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/world"
)

// Placeable returns the structure as package world takes it.
func (s Structure) Placeable() world.Structure {
	return world.Structure{Template: s.Template, Settings: worldSettings(s.Structure)}
}

func worldSettings(s api.Structure) world.Settings {
	settings := world.Settings{Enabled: s.Enabled, Count: s.Count, Announce: s.Announce, DrawsMin: s.DrawsMin, DrawsMax: s.DrawsMax}
	for _, entry := range s.Loot {
		settings.Loot = append(settings.Loot, world.Entry(entry))
	}
	return settings
}

func newStructure(t *world.Template, language string) Structure {
	d := t.Defaults()
	s := api.Structure{
		ID: t.ID, Name: t.Name(language), BuiltIn: t.BuiltIn,
		Enabled: d.Enabled, Count: d.Count, Announce: d.Announce, DrawsMin: d.DrawsMin, DrawsMax: d.DrawsMax,
		Loot: []api.LootEntry{},
	}
	for _, entry := range d.Loot {
		s.Loot = append(s.Loot, qualified(api.LootEntry(entry)))
	}
	return Structure{s, t}
}

// qualified gives every id of an entry its namespace.
func qualified(e api.LootEntry) api.LootEntry {
	all := map[string]int{}
	for id, level := range e.Enchantments {
		all[mc.Qualify(id)] = level
	}
	e.Item, e.Enchantments = mc.Qualify(e.Item), rekey[string](all)
	return e
}

// isCalled reports whether a key means this structure: by its id, or by its file's name.
func (s Structure) isCalled(key string) bool {
	key, file := yamlfile.Fold(key), yamlfile.Fold(s.Template.File)
	return key == s.ID || file != "" && (key == file || key == strings.TrimSuffix(file, filepath.Ext(file)))
}

func (c *Config) structureIndex(key string) int {
	return slices.IndexFunc(c.Structures, func(s Structure) bool { return s.isCalled(key) })
}

func (c *Config) structureIDs() []string {
	ids := make([]string, len(c.Structures))
	for i, s := range c.Structures {
		ids[i] = s.ID
	}
	return ids
}

// gatherStructures lays the host's settings over each structure's own.
func (c *Config) gatherStructures() {
	templates, refused := c.source.templates()
	c.Warnings = append(c.Warnings, refused...)
	for _, t := range templates {
		c.Structures = append(c.Structures, newStructure(t, c.Language))
	}
	lines := map[int]int{}
	for _, pair := range c.written.at["structures"].Pairs() {
		i := c.structureIndex(pair.Key.Text())
		switch line, repeated := lines[i]; {
		case i < 0:
			c.unknownStructure(pair.Key, len(refused) > 0)
		case repeated:
			pair.Key.Errorf("this is %s, which is already set on line %d; keep one of the two", c.Structures[i].ID, line)
		default:
			lines[i] = pair.Key.Line()
			c.written.Structures[pair.Key.Text()].apply(&c.Structures[i].Structure, pair.Value)
		}
	}
}

// unknownStructure is an error only for a slip in a built-in id. Otherwise a
// file that is taken away or refused would stop all the rest from loading.
func (c *Config) unknownStructure(key yamlfile.Value, anyRefused bool) {
	name := yamlfile.Fold(key.Text())
	message := fmt.Sprintf("no structure named %s%s", yamlfile.Quote(key.Text()), yamlfile.Hint(name, c.structureIDs()))
	slip := func(t *world.Template) bool { return len(name) < 64 && levenshtein.ComputeDistance(name, t.ID) <= 2 }
	if !anyRefused && slices.ContainsFunc(world.Builtin(), slip) {
		key.Errorf("%s", message)
		return
	}
	c.warn(key, "skipped, as there is "+message)
}

func (given structureSettings) apply(s *api.Structure, at yamlfile.Value) {
	s.Enabled, s.Count, s.Announce = or(given.Enabled, s.Enabled), or(given.Count, s.Count), or(given.Announce, s.Announce)
	// A bound that is left out makes room for the one that is given.
	s.DrawsMax = or(given.Draws.Max, max(s.DrawsMax, or(given.Draws.Min, 0)))
	s.DrawsMin = or(given.Draws.Min, min(s.DrawsMin, s.DrawsMax))
	if s.DrawsMin > s.DrawsMax && at.Key("draws").Decode(&new(structureSettings).Draws) { // unless it is reported already
		at.Key("draws").Errorf("min is %d and max is %d; put the smaller in min", s.DrawsMin, s.DrawsMax)
	}
	if given.Loot == nil {
		return
	}
	s.Loot = []api.LootEntry{}
	for i, e := range *given.Loot {
		at := at.Key("loot").Index(i)
		entry := api.LootEntry{Item: string(e.Item), Min: or(e.Min, 1), Weight: or(e.Weight, 1)}
		entry.Max, entry.Enchantments = or(e.Max, entry.Min), levels(e.Enchantments, at.Key("enchantments"))
		if err := world.Entry(entry).Check(); err != nil && at.Decode(new(lootEntry)) { // unless it is reported already
			at.Errorf("%v", err)
		}
		s.Loot = append(s.Loot, entry)
	}
}
