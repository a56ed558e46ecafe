package director

import "regexp"

type (
	duel    struct{}
	delayed struct{}
	mark    struct{}
	use     struct{}
	absence struct{}
	capture struct{}
)

var safeName = regexp.MustCompile(`^[.*]?[A-Za-z0-9_]{1,16}$`)

// SafeName says whether a name can be neither a selector nor the end of a command.
func SafeName(name string) bool { return safeName.MatchString(name) }

// Step returns the state after ev, and what to do about it.
func Step(r *Rules, s State, ev Event) (State, []Intent) { return s.clone(), nil }

// Standings returns what should be true of everyone online or seated.
func Standings(r *Rules, s State) []Standing { return nil }

// SceneryOf returns what should be true of the world.
func SceneryOf(r *Rules, s State) Scenery { return Scenery{} }

// Fits returns an error unless r can serve the game in s.
func Fits(r *Rules, s State) error { return nil }
