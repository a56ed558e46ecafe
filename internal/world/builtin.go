package world

import (
	"fmt"
	"slices"
	"sync"

	"chessuhc/internal/world/blueprint"
)

// Builtin returns the structures that ship with the game, in order of id.
func Builtin() []*Template { return slices.Clone(builtin()) }

var builtin = sync.OnceValue(func() []*Template {
	templates, err := buildAll()
	if err != nil {
		// The plans are part of the program, and the tests build them.
		panic(fmt.Errorf("built-in structures: %w", err))
	}
	return templates
})

func buildAll() ([]*Template, error) {
	plans, err := blueprint.All()
	if err != nil {
		return nil, err
	}
	templates := make([]*Template, len(plans))
	for i, plan := range plans {
		if templates[i], err = build(plan); err != nil {
			return nil, fmt.Errorf("%s: %w", plan.ID, err)
		}
	}
	return templates, nil
}

func build(plan *blueprint.Blueprint) (*Template, error) {
	data, err := plan.NBT()
	if err != nil {
		return nil, err
	}
	t, err := parse(pack(data))
	if err != nil {
		return nil, err
	}
	t.ID, t.BuiltIn, t.Sink, t.names = plan.ID, true, plan.Sink, plan.Names
	t.defaults = Settings{Enabled: true, Count: 1, Announce: true, DrawsMin: plan.Draws.Min, DrawsMax: plan.Draws.Max}
	for _, line := range plan.Loot {
		t.defaults.Loot = append(t.defaults.Loot, Entry(line))
	}
	return t, nil
}
