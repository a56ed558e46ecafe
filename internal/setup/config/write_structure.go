package config

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"chessuhc/internal/api"
	"chessuhc/internal/files/yamlfile"
)

// SetStructure writes those of a structure's settings that differ from the ones in force.
func SetStructure(path string, want api.Structure) (*Config, error) {
	return rewrite(path, "structures", func(before *Config) (revision, error) {
		i := before.structureIndex(want.ID)
		if i < 0 {
			return revision{}, fmt.Errorf("no structure named %s%s", yamlfile.Quote(want.ID), yamlfile.Hint(want.ID, before.structureIDs()))
		}
		if err := errors.Join(worldSettings(want).Problems()...); err != nil {
			return revision{}, err
		}
		was, loot := before.Structures[i], []api.LootEntry{}
		for _, entry := range want.Loot {
			loot = append(loot, qualified(entry))
		}
		want.ID, want.Name, want.BuiltIn, want.Loot = was.ID, was.Name, was.BuiltIn, loot
		all := slices.Clone(before.Structures)
		all[i].Structure = want
		return revision{
			apply: func(e *editor) {
				e.restructure(route{key("structures"), {key: scalarText(was.ID), matches: was.isCalled}}, was.Structure, want)
			},
			took: func(after *Config) bool {
				return slices.EqualFunc(after.Structures, all, func(a, b Structure) bool { return reflect.DeepEqual(a.Structure, b.Structure) })
			},
		}, nil
	})
}

func (e *editor) restructure(r route, was, want api.Structure) {
	update(e, r.to(key("enabled")), was.Enabled, want.Enabled)
	update(e, r.to(key("count")), was.Count, want.Count)
	update(e, r.to(key("announce")), was.Announce, want.Announce)
	if was.DrawsMin != want.DrawsMin || was.DrawsMax != want.DrawsMax {
		draws := r.to(key("draws"))
		if _, written := e.find(draws); !written {
			e.set(draws, "{min: 0, max: 0}")
		}
		e.setRange(draws, want.DrawsMin, want.DrawsMax)
	}
	if !reflect.DeepEqual(was.Loot, want.Loot) {
		e.relist(r.to(key("loot")), was.Loot, want.Loot)
	}
}

func update[T comparable](e *editor, r route, was, want T) {
	if was != want {
		e.set(r, fmt.Sprint(want))
	}
}

// setRange writes both bounds, since one that is left out follows the other.
func (e *editor) setRange(r route, low, high int) {
	e.set(r.to(key("min")), strconv.Itoa(low))
	e.set(r.to(key("max")), strconv.Itoa(high))
}

// relist touches only the entries that differ, so that each comment stays beside its own.
func (e *editor) relist(r route, was, want []api.LootEntry) {
	if at, written := e.find(r); !written || at.value.Kind != yaml.SequenceNode {
		e.set(r, "[]")
		was = nil
	}
	was = slices.Clone(was)
	for i, entry := range want {
		for len(was) > len(want) && !reflect.DeepEqual(was[i], entry) {
			e.remove(r.to(item(i)))
			was = slices.Delete(was, i, i+1)
		}
		if i < len(was) {
			e.amend(r.to(item(i)), was[i], entry)
		} else {
			e.push(r, entryText(entry))
		}
	}
	for i := len(was) - 1; i >= len(want); i-- {
		e.remove(r.to(item(i)))
	}
}

func (e *editor) amend(r route, was, want api.LootEntry) {
	update(e, r.to(key("item")), itemText(was), itemText(want))
	if was.Min != want.Min || was.Max != want.Max {
		e.setRange(r, want.Min, want.Max)
	}
	update(e, r.to(key("weight")), was.Weight, want.Weight)
	update(e, r.to(key("enchantments")), enchantmentsText(was), enchantmentsText(want))
}

func entryText(e api.LootEntry) string {
	text := fmt.Sprintf("item: %s, min: %d, max: %d, weight: %d", itemText(e), e.Min, e.Max, e.Weight)
	if len(e.Enchantments) > 0 {
		text += ", enchantments: " + enchantmentsText(e)
	}
	return "{" + text + "}"
}

func itemText(e api.LootEntry) string { return scalarText(strings.TrimPrefix(e.Item, vanilla)) }

func enchantmentsText(e api.LootEntry) string {
	var parts []string
	for _, id := range slices.Sorted(maps.Keys(e.Enchantments)) {
		name := strings.TrimPrefix(id, vanilla)
		if !slices.Contains(enchantments, name) {
			name = id
		}
		parts = append(parts, fmt.Sprintf("%s: %d", scalarText(name), e.Enchantments[id]))
	}
	return "{" + strings.Join(parts, ", ") + "}"
}
