package config

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"chessuhc/director/cards"
	"chessuhc/internal/files/yamlfile"
)

// revision is one change to the file.
type revision struct {
	apply func(*editor)
	took  func(after *Config) bool // whether the edited file says what was meant
}

var writing sync.Mutex

// rewrite makes a revision of the setting called name, and saves it only if
// the new text loads, says what was meant, and leaves every other setting as it was.
func rewrite(path, name string, plan func(before *Config) (revision, error)) (*Config, error) {
	writing.Lock()
	defer writing.Unlock()
	src := readSource(path)
	before, err := src.load()
	if err != nil {
		return nil, fmt.Errorf("nothing was saved; fix this first:\n%w", err)
	}
	if before.written.overridden(name) {
		return nil, fmt.Errorf("nothing was saved: %s overrides %s; unset it and restart", setting{name: name}.variable(), src.name)
	}
	change, err := plan(before)
	if err != nil {
		return nil, err
	}
	if src.data, err = change.edit(src.data); err != nil {
		return nil, fmt.Errorf("%s was not changed: %w", src.name, err)
	}
	after, err := src.load()
	if err != nil {
		return nil, fmt.Errorf("%s was not changed, as it would then be refused:\n%w", src.name, err)
	}
	if !change.took(after) || !sameBut(name, before, after) {
		return nil, fmt.Errorf("%s was not changed: %w", src.name, errLayout)
	}
	if after.Same(before) {
		return after, nil
	}
	if err := save(src.path, before.source.data, src.data); err != nil {
		return nil, fmt.Errorf("%s was not changed: %w", src.name, err)
	}
	return after, nil
}

func (r revision) edit(data []byte) ([]byte, error) {
	content, encoding, err := yamlfile.Text(data)
	if err != nil {
		return nil, err
	}
	var e editor
	if e.become(content); e.err == nil {
		r.apply(&e)
	}
	if e.err != nil {
		return nil, e.err
	}
	data, err = encoding.NewEncoder().Bytes([]byte(e.s))
	if err != nil {
		return nil, errors.New("its encoding cannot hold the new text; save it as UTF-8")
	}
	return data, nil
}

func sameBut(name string, a, b *Config) bool {
	return !slices.ContainsFunc(allSettings, func(k setting) bool {
		return k.name != name && !reflect.DeepEqual(k.in(&a.written.settings).Interface(), k.in(&b.written.settings).Interface())
	})
}

// SetSquare sets board.square in the file at path. Like the other setters it
// keeps every other byte of the file, and returns the Config now in force.
func SetSquare(path string, side int) (*Config, error) {
	return rewrite(path, "board.square", func(before *Config) (revision, error) {
		return revision{
			apply: func(e *editor) { update(e, route{key("board"), key("square")}, before.Rules.Square, side) },
			took:  func(after *Config) bool { return after.Rules.Square == side },
		}, nil
	})
}

// SetCount sets one role's count in the file at path; 0 removes the role.
func SetCount(path, role string, n int) (*Config, error) {
	return rewrite(path, "composition", func(before *Config) (revision, error) {
		return recompose(before, maps.Clone(before.Rules.Composition), map[string]int{role: n})
	})
}

// SetComposition replaces the composition in the file at path.
func SetComposition(path string, counts map[string]int) (*Config, error) {
	return rewrite(path, "composition", func(before *Config) (revision, error) {
		return recompose(before, map[string]int{}, counts)
	})
}

// recompose plans to make the composition want, once changes are laid over it.
func recompose(before *Config, want, changes map[string]int) (revision, error) {
	const most = 500
	set, was := before.Rules.Cards, before.Rules.Composition
	named := map[string]bool{}
	for name, n := range changes {
		role, err := set.FindRole(name)
		if err != nil {
			return revision{}, err
		}
		if n < 0 || n > most {
			return revision{}, fmt.Errorf("%d is out of range for %s; use 0 to %d", n, role.ID, most)
		}
		want[role.ID], named[role.ID] = n, true
	}
	maps.DeleteFunc(want, func(_ string, n int) bool { return n == 0 })
	apply := func(e *editor) {
		for _, role := range set.Roles() {
			if n := want[role.ID]; n > 0 && n != was[role.ID] {
				e.set(roleRoute(set, role.ID), strconv.Itoa(n))
			}
		}
		// Removals come last, so that the map never empties and keeps its style.
		for _, role := range set.Roles() {
			if want[role.ID] == 0 && (was[role.ID] > 0 || named[role.ID]) {
				e.remove(roleRoute(set, role.ID))
			}
		}
	}
	return revision{apply, func(after *Config) bool { return maps.Equal(after.Rules.Composition, want) }}, nil
}

func roleRoute(set *cards.Set, id string) route {
	return route{key("composition"), {key: id, matches: func(typed string) bool {
		role, err := set.FindRole(strings.Trim(typed, "“”‘’«» "))
		return err == nil && role.ID == id
	}}}
}
