package api

import "chessuhc/director"

// Status is what `status --json` prints.
type Status struct {
	Phase   string   `json:"phase"` // idle, lobby, playing, paused or ended
	Seconds int      `json:"seconds"`
	Episode int      `json:"episode"`
	Winner  string   `json:"winner"` // a camp id, "draw" or empty
	Players []Player `json:"players"`
}

// Running reports whether roles are dealt and the game is not over.
func (s Status) Running() bool {
	var phase director.Phase
	return phase.UnmarshalText([]byte(s.Phase)) == nil && phase.Running()
}

// Player is someone seated or connected.
type Player struct {
	Name     string `json:"name"`
	Seat     int    `json:"seat"` // 0 before the deal, and for spectators
	Online   bool   `json:"online"`
	Alive    bool   `json:"alive"`
	Watching bool   `json:"spectator,omitempty"` // declared, or joined late
	*Secrets        // only when spoiled, and only for a seat
}

// Secrets is what only the player knows.
type Secrets struct {
	Role       string  `json:"role"`   // a card id, such as "king"
	Facade     string  `json:"facade"` // a card id, or empty
	Camp       string  `json:"camp"`
	Square     string  `json:"square"`
	Hearts     int     `json:"hearts"`
	Strength   int     `json:"strength"`
	Speed      int     `json:"speed"`
	Resistance int     `json:"resistance"`
	X          float64 `json:"x"`
	Z          float64 `json:"z"`
}

// View is everything that the dashboard and the admin panel show.
type View struct {
	Status
	Language       string      `json:"language"`
	Square         int         `json:"square_size"` // blocks
	Border         int         `json:"border"`      // side in blocks, now
	EpisodeSeconds int         `json:"episode_seconds"`
	EpisodeStart   int         `json:"episode_start"` // on the game clock, as is the next one
	NextEpisode    int         `json:"next_episode"`  // 0 when none is coming
	Connected      int         `json:"connected"`     // players whom a deal would seat
	Roles          []Role      `json:"roles"`
	Advice         []string    `json:"advice"` // on the composition
	Camps          []Camp      `json:"camps"`
	Cards          []Card      `json:"cards"`
	Structures     []Structure `json:"structures"`
	Landmarks      []Landmark  `json:"landmarks"`
	Reveals        []Reveal    `json:"reveals"`   // oldest first
	Announced      []Announced `json:"announced"` // the captured; after the end, everyone
	Feed           []Line      `json:"feed"`      // the latest lines said to everyone, oldest first
	Pregen         Pregen      `json:"pregeneration"`
	Health         Health      `json:"health"`
	LastGame       string      `json:"last_game,omitempty"` // id of the newest finished game
}

// Role is a card in a camp, with its count in the composition.
type Role struct {
	ID    string `json:"id"` // such as "white_king"
	Card  string `json:"card"`
	Camp  string `json:"camp"`
	Name  string `json:"name"` // of the card
	Count int    `json:"count"`
}

// Camp is a side.
type Camp struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Card is a card in force.
type Card struct {
	ID          string   `json:"id"`
	Kind        string   `json:"kind"` // unit, order or countermeasure
	Name        string   `json:"name"`
	Symbol      string   `json:"symbol,omitempty"` // of a unit
	Description string   `json:"description"`
	Camps       []string `json:"camps,omitempty"`
	Holds       []string `json:"holds,omitempty"` // ids of a unit's orders and countermeasures
}

// Structure is the settings of one structure.
type Structure struct {
	ID       string      `json:"id"`
	Name     string      `json:"name,omitempty"`
	BuiltIn  bool        `json:"built_in,omitempty"`
	Enabled  bool        `json:"enabled"`
	Count    int         `json:"count"`
	Announce bool        `json:"announce"`
	DrawsMin int         `json:"draws_min"`
	DrawsMax int         `json:"draws_max"`
	Loot     []LootEntry `json:"loot"`
}

// LootEntry is one line of a loot table.
type LootEntry struct {
	Item         string         `json:"item"`
	Min          int            `json:"min"`
	Max          int            `json:"max"`
	Weight       int            `json:"weight"`
	Enchantments map[string]int `json:"enchantments,omitempty"`
}

// Landmark is a structure that was announced.
type Landmark struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Square string `json:"square"`
}

// Reveal is a role and a square, with no name and no camp.
type Reveal struct {
	Seconds int    `json:"seconds"`
	Card    string `json:"card"`
	Square  string `json:"square"`
}

// Announced is a role and a camp that everyone has been told.
type Announced struct {
	Name string `json:"name"`
	Card string `json:"card"`
	Camp string `json:"camp"`
}

// Line is something said to everyone.
type Line struct {
	Seconds int    `json:"seconds"`
	Text    string `json:"text"`
	Tone    string `json:"tone,omitempty"`
}

// Pregen is the progress of pre-generation. Total is 0 when none has started.
type Pregen struct {
	Done  int `json:"done"`
	Total int `json:"total"`
	Ocean int `json:"ocean_percent"`
}

// Health is how the daemon and the server are getting on.
type Health struct {
	Connected   bool     `json:"connected"`
	Problem     string   `json:"problem,omitempty"` // why the game cannot be refereed now
	Minecraft   string   `json:"minecraft"`
	Log         string   `json:"log"`        // following, missing or none
	LatencyMS   float64  `json:"latency_ms"` // of the last poll
	ConfigError []string `json:"config_error,omitempty"`
	Waiting     []string `json:"waiting,omitempty"` // changes held for the next game
}
