package cards

import "errors"

// Advice is a doubt about a composition.
type Advice struct{ Text Words }

// Suggest proposes a composition for n players, as counts by role id.
func (s *Set) Suggest(n int) (map[string]int, error) { return nil, errors.New("not written yet") }

// Advise lists the doubts about a composition, given as counts by role id.
func (s *Set) Advise(composition map[string]int) []Advice { return nil }
