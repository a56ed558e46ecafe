package config

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"chessuhc/internal/api"
	"chessuhc/internal/files/yamlfile"
)

// ErrStructureChanged means that an edit was based on settings which are not those in the file.
var ErrStructureChanged = errors.New("this structure was changed elsewhere after you opened it; open it again, and redo your change")

// SetStructure writes those of a structure's settings that differ from the file's. BasedOn is the
// structure as the editor was shown it, or nil for as c has it. If the file has neither that nor
// want, saving would undo someone else's change, and the error is ErrStructureChanged.
func (c *Config) SetStructure(want api.Structure, basedOn *api.Structure) (*Config, error) {
	if i := c.structureIndex(want.ID); basedOn == nil && i >= 0 {
		basedOn = &c.Structures[i].Structure
	}
	return c.rewrite([]string{"structures"}, func(before *Config) (revision, error) {
		i := before.structureIndex(want.ID)
		if i < 0 {
			return revision{}, fmt.Errorf("no structure named %s%s", yamlfile.Quote(want.ID), yamlfile.Hint(want.ID, before.structureIDs()))
		}
		if err := errors.Join(worldSettings(want).Problems()...); err != nil {
			return revision{}, err
		}
		was, all := before.Structures[i], slices.Clone(before.Structures)
		all[i] = was.with(want)
		if basedOn != nil && !was.equal(was.with(*basedOn)) && !was.equal(all[i]) {
			return revision{}, ErrStructureChanged
		}
		return revision{
			apply: func(e *yamlfile.Editor) {
				editStructure(e, top.Key("structures").Match(was.ID, was.isCalled), was.Structure, all[i].Structure)
			},
			holds: func(after *Config) bool { return slices.EqualFunc(after.Structures, all, Structure.equal) },
		}, nil
	})
}

// with returns s with other settings, spelt as loading spells them.
func (s Structure) with(settings api.Structure) Structure {
	loot := []api.LootEntry{}
	for _, entry := range settings.Loot {
		loot = append(loot, qualified(entry))
	}
	settings.ID, settings.Name, settings.BuiltIn, settings.Loot = s.ID, s.Name, s.BuiltIn, loot
	return Structure{settings, s.Template}
}

func (s Structure) equal(other Structure) bool {
	return reflect.DeepEqual(s.Structure, other.Structure)
}

func editStructure(e *yamlfile.Editor, r yamlfile.Route, was, want api.Structure) {
	update(e, r.Key("enabled"), was.Enabled, want.Enabled)
	update(e, r.Key("count"), was.Count, want.Count)
	update(e, r.Key("announce"), was.Announce, want.Announce)
	if was.DrawsMin != want.DrawsMin || was.DrawsMax != want.DrawsMax {
		draws := r.Key("draws")
		if !e.Has(draws) {
			e.Set(draws, "{min: 0, max: 0}")
		}
		setRange(e, draws, want.DrawsMin, want.DrawsMax)
	}
	if !reflect.DeepEqual(was.Loot, want.Loot) {
		editLoot(e, r.Key("loot"), was.Loot, want.Loot)
	}
}

func update[T comparable](e *yamlfile.Editor, r yamlfile.Route, was, want T) {
	if was != want {
		e.Set(r, fmt.Sprint(want))
	}
}

// setRange writes both bounds, since one that is left out follows the other.
func setRange(e *yamlfile.Editor, r yamlfile.Route, low, high int) {
	e.Set(r.Key("min"), strconv.Itoa(low))
	e.Set(r.Key("max"), strconv.Itoa(high))
}

// editLoot touches only the entries that differ, so that each comment stays beside its own.
func editLoot(e *yamlfile.Editor, r yamlfile.Route, was, want []api.LootEntry) {
	if !e.HasList(r) {
		e.Set(r, "[]")
		was = nil
	}
	was = slices.Clone(was)
	for i, entry := range want {
		for len(was) > len(want) && !reflect.DeepEqual(was[i], entry) {
			e.Remove(r.Index(i))
			was = slices.Delete(was, i, i+1)
		}
		if i < len(was) {
			editEntry(e, r.Index(i), was[i], entry)
		} else {
			e.Push(r, entryText(entry))
		}
	}
	for i := len(was) - 1; i >= len(want); i-- {
		e.Remove(r.Index(i))
	}
}

func editEntry(e *yamlfile.Editor, r yamlfile.Route, was, want api.LootEntry) {
	update(e, r.Key("item"), itemText(was), itemText(want))
	if was.Min != want.Min || was.Max != want.Max {
		setRange(e, r, want.Min, want.Max)
	}
	update(e, r.Key("weight"), was.Weight, want.Weight)
	update(e, r.Key("enchantments"), enchantmentsText(was), enchantmentsText(want))
}

func entryText(e api.LootEntry) string {
	text := fmt.Sprintf("item: %s, min: %d, max: %d, weight: %d", itemText(e), e.Min, e.Max, e.Weight)
	if len(e.Enchantments) > 0 {
		text += ", enchantments: " + enchantmentsText(e)
	}
	return "{" + text + "}"
}

func itemText(e api.LootEntry) string { return yamlfile.Scalar(strings.TrimPrefix(e.Item, vanilla)) }

func enchantmentsText(e api.LootEntry) string {
	var parts []string
	for _, id := range slices.Sorted(maps.Keys(e.Enchantments)) {
		name := strings.TrimPrefix(id, vanilla)
		if !slices.Contains(enchantments, name) {
			name = id
		}
		parts = append(parts, fmt.Sprintf("%s: %d", yamlfile.Scalar(name), e.Enchantments[id]))
	}
	return "{" + strings.Join(parts, ", ") + "}"
}
