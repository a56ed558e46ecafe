package config

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"chessuhc/director/cards"
	"chessuhc/internal/files/atomicfile"
	"chessuhc/internal/files/yamlfile"
)

// revision is one change to the file.
type revision struct {
	apply func(*yamlfile.Editor)
	holds func(after *Config) bool // whether the edited file says what was meant
	keep  func() error             // if not nil, saves what the change is about to replace
}

// top is where every route into the file starts.
var top yamlfile.Route

var writing sync.Mutex

// rewrite makes a revision of the settings named, in the file that c came from as it is now.
// It saves only if the new text loads, says what was meant, and leaves every other setting as it was.
func (c *Config) rewrite(names []string, plan func(before *Config) (revision, error)) (*Config, error) {
	writing.Lock()
	defer writing.Unlock()
	before, err := c.Reload()
	if err != nil {
		return nil, notSaved(err)
	}
	src := *before.source
	if i := slices.IndexFunc(names, before.written.overridden); i >= 0 {
		return nil, fmt.Errorf("nothing was saved: %s overrides %s; unset it and restart", setting{name: names[i]}.variable(), src.name)
	}
	change, err := plan(before)
	if err != nil {
		return nil, err
	}
	if src.data, err = yamlfile.Edit(src.data, change.apply); err != nil {
		return nil, fmt.Errorf("%s was not changed: %w", src.name, err)
	}
	after, err := src.load()
	if err != nil {
		return nil, fmt.Errorf("%s was not changed, as it would then be refused:\n%w", src.name, err)
	}
	if !change.holds(after) || !sameBut(names, before, after) {
		return nil, fmt.Errorf("%s was not changed: %w", src.name, yamlfile.ErrLayout)
	}
	if after.Same(before) {
		return after, nil
	}
	if change.keep != nil {
		err = change.keep()
	}
	if err == nil {
		err = atomicfile.Replace(src.path, before.source.data, src.data)
	}
	if err != nil {
		return nil, fmt.Errorf("%s was not changed: %w", src.name, err)
	}
	after.source.at = time.Now()
	return after, nil
}

func notSaved(cause error) error { return fmt.Errorf("nothing was saved; fix this first:\n%w", cause) }

func sameBut(names []string, a, b *Config) bool {
	return !slices.ContainsFunc(allSettings, func(k setting) bool {
		return !slices.Contains(names, k.name) && !k.same(&a.written.settings, &b.written.settings)
	})
}

// SetSquare sets board.square in the file at path. Like the other setters it
// keeps every other byte of the file, and returns the Config that the file then gives.
func SetSquare(path string, side int) (*Config, error) {
	c, err := Load(path)
	if err != nil {
		return nil, notSaved(err)
	}
	return c.rewrite([]string{"board.square"}, func(before *Config) (revision, error) {
		return revision{
			apply: func(e *yamlfile.Editor) { update(e, top.Key("board").Key("square"), before.Rules.Square, side) },
			holds: func(after *Config) bool { return after.Rules.Square == side },
		}, nil
	})
}

// SetComposition is the method of that name for a caller with no settings in force.
func SetComposition(path string, counts map[string]int) (*Config, error) {
	c, err := Load(path)
	if err != nil {
		return nil, notSaved(err)
	}
	return c.SetComposition(counts)
}

// SetCount sets one role's count in the file; 0 removes the role. Like the
// other setters of a Config, it refuses a file that Reload refuses.
func (c *Config) SetCount(role string, n int) (*Config, error) {
	return c.recount(role, func(int) int { return n })
}

// AddCount changes one role's count from what the file says, so that quick clicks add up. It stops at 0.
func (c *Config) AddCount(role string, by int) (*Config, error) {
	return c.recount(role, func(was int) int { return max(0, was+min(by, mostPerRole+1)) })
}

func (c *Config) recount(name string, count func(was int) int) (*Config, error) {
	return c.rewrite([]string{"composition"}, func(before *Config) (revision, error) {
		role, err := before.Rules.Cards.FindRole(name)
		if err != nil {
			return revision{}, err
		}
		was := before.Rules.Composition
		return recompose(before, maps.Clone(was), map[string]int{role.ID: count(was[role.ID])})
	})
}

// SetComposition replaces the composition in the file.
func (c *Config) SetComposition(counts map[string]int) (*Config, error) {
	return c.rewrite([]string{"composition"}, func(before *Config) (revision, error) {
		return recompose(before, map[string]int{}, counts)
	})
}

const mostPerRole = 500

// recompose plans to make the composition want, once changes are laid over it.
func recompose(before *Config, want, changes map[string]int) (revision, error) {
	set, was := before.Rules.Cards, before.Rules.Composition
	named := map[string]bool{}
	for name, n := range changes {
		role, err := set.FindRole(name)
		if err != nil {
			return revision{}, err
		}
		if n < 0 || n > mostPerRole {
			return revision{}, fmt.Errorf("%d is out of range for %s; use 0 to %d", n, role.ID, mostPerRole)
		}
		want[role.ID], named[role.ID] = n, true
	}
	maps.DeleteFunc(want, func(_ string, n int) bool { return n == 0 })
	apply := func(e *yamlfile.Editor) {
		for _, role := range set.Roles() {
			if n := want[role.ID]; n > 0 && n != was[role.ID] {
				e.Set(roleRoute(set, role.ID), strconv.Itoa(n))
			}
		}
		// Removals come last, so that the map never empties and keeps its style.
		for _, role := range set.Roles() {
			if want[role.ID] == 0 && (was[role.ID] > 0 || named[role.ID]) {
				e.Remove(roleRoute(set, role.ID))
			}
		}
	}
	return revision{apply: apply, holds: func(after *Config) bool { return maps.Equal(after.Rules.Composition, want) }}, nil
}

func roleRoute(set *cards.Set, id string) yamlfile.Route {
	return top.Key("composition").Match(id, func(typed string) bool {
		role, err := set.FindRole(strings.Trim(typed, "“”‘’«» "))
		return err == nil && role.ID == id
	})
}
