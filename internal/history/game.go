package history

import (
	"slices"
	"time"

	"chessuhc/director"
	"chessuhc/director/cards"
)

// Format is the version of the JSON that a finished game is kept in.
const Format = 1

// Game is a finished game, with every secret.
type Game struct {
	Format    int        `json:"format"`
	ID        string     `json:"id"` // also its file's name, less ".json"; ids sort by date
	Started   time.Time  `json:"started"`
	Minecraft string     `json:"minecraft"`
	Language  string     `json:"language"`
	Square    int        `json:"square_size"`
	Centre    [2]int     `json:"center,omitzero"` // of the board in the world; every x and z counts from it
	Length    int        `json:"length"`          // seconds played
	Winner    string     `json:"winner"`          // a camp id, "draw", or empty when stopped
	Camps     []Named    `json:"camps"`
	Cards     []Named    `json:"cards"` // units, orders and countermeasures
	Seats     []Seat     `json:"seats"`
	Landmarks []Landmark `json:"landmarks"`
	Moments   []Moment   `json:"moments"`
	Frames    []Frame    `json:"frames"`
}

// Named is a camp or a card, so that a game can be read without its cards.
type Named struct {
	ID     string            `json:"id"`
	Kind   string            `json:"kind,omitempty"` // of a card: unit, order or countermeasure
	Name   map[string]string `json:"name"`           // by language
	Symbol string            `json:"symbol,omitempty"`

	WinsAlone bool `json:"wins_alone,omitempty"` // of a camp: its members are not allies
}

// Names lists the camps and the cards of a set.
func Names(set *cards.Set) (camps, all []Named) {
	for _, n := range set.Nations {
		camps = append(camps, Named{ID: n.ID, Name: n.Name, WinsAlone: n.WinsAlone})
	}
	for _, u := range set.Units {
		all = append(all, Named{ID: u.ID, Kind: "unit", Name: u.Name, Symbol: u.Symbol})
	}
	for _, o := range set.Orders {
		all = append(all, Named{ID: o.ID, Kind: "order", Name: o.Name})
	}
	for _, c := range set.Countermeasures {
		all = append(all, Named{ID: c.ID, Kind: "countermeasure", Name: c.Name})
	}
	return camps, all
}

// Seat is a player as the game left them. The role dealt is in a "deal" Moment.
type Seat struct {
	Seat  int    `json:"seat"`
	Name  string `json:"name"`
	Role  string `json:"role"`
	Camp  string `json:"camp"`
	Alive bool   `json:"alive"`
	UUID  string `json:"uuid,omitempty"`
}

// Landmark is a structure that was placed.
type Landmark struct {
	Name map[string]string `json:"name"`
	X    int               `json:"x"`
	Z    int               `json:"z"`
}

// Moment is a director.Moment as it is kept; that type says which fields each kind sets.
type Moment struct {
	At     float64 `json:"at"`    // seconds played, which never go back
	Clock  int     `json:"clock"` // the game clock in seconds, which `timer` can move
	Kind   string  `json:"kind"`
	Seat   int     `json:"seat,omitempty"`
	Target int     `json:"target,omitempty"`
	Role   string  `json:"role,omitempty"`
	Camp   string  `json:"camp,omitempty"`
	Card   string  `json:"card,omitempty"`
	Square string  `json:"square,omitempty"`
	Name   string  `json:"name,omitempty"`
	UUID   string  `json:"uuid,omitempty"` // of a deal or a substitution: whose Name it is
	Number int     `json:"number,omitempty"`
	Failed bool    `json:"failed,omitempty"`
	Reason string  `json:"reason,omitempty"`
	Cause  string  `json:"cause,omitempty"` // of a capture or resurrection: the server's death message, if its log had one
}

// Is reports whether the moment is of one of these kinds.
func (m Moment) Is(kinds ...director.MomentKind) bool {
	return slices.Contains(kinds, director.MomentKind(m.Kind))
}

// Frame is where players stood, every few seconds. A living player who is left out has not moved.
type Frame struct {
	At    float64  `json:"at"`
	Spots [][3]int `json:"spots"` // seat, x, z
}
