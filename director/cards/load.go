package cards

import "errors"

// File is the content of one card file.
type File struct {
	Name string // as errors should show it
	Data []byte
}

// Load compiles the built-in cards, then files in order.
func Load(files []File) (*Set, error) { return nil, errors.New("the card compiler is not written yet") }

// Builtin returns the cards that ship with the game.
func Builtin() *Set { return &Set{} }

// Advice is a doubt about a composition.
type Advice struct{ Text Words }

// Suggest proposes a composition for n players, as counts by role id.
func (s *Set) Suggest(n int) (map[string]int, error) { return nil, errors.New("not written yet") }

// Advise lists the doubts about a composition, given as counts by role id.
func (s *Set) Advise(composition map[string]int) []Advice { return nil }
