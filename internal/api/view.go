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
	SitsOut  bool   `json:"sits_out,omitempty"`  // of the next deal
	Fixed    bool   `json:"fixed,omitempty"`     // their role in the next deal is
	Assigned string `json:"assigned,omitempty"`  // that role; only when spoiled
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

	Health *float64 `json:"health,omitempty"` // in hearts, of which Hearts is the maximum; nil when unknown
	HitBy  int      `json:"hit_by,omitempty"` // the seat that hit them in the last seconds
	Duel   int      `json:"duel,omitempty"`   // the seat that they face
}

// View is everything that the dashboard and the admin panel show.
type View struct {
	Status
	Episodes
	Language   string      `json:"language"`
	Square     int         `json:"square_size"` // blocks
	Centre     [2]int      `json:"center"`      // of the board in the world; every x and z counts from it
	Border     int         `json:"border"`      // side in blocks, now
	Connected  int         `json:"connected"`   // players whom a deal would seat
	Roles      []Role      `json:"roles"`
	Advice     []string    `json:"advice"` // on the composition
	Camps      []Camp      `json:"camps"`
	Cards      []Card      `json:"cards"`
	Structures []Structure `json:"structures"`
	Presets    []Preset    `json:"presets"`
	Landmarks  []Landmark  `json:"landmarks"`
	Reveals    []Reveal    `json:"reveals"`   // oldest first
	Announced  []Announced `json:"announced"` // the captured; after the end, everyone
	Feed       []Line      `json:"feed"`      // the latest lines said to everyone, oldest first
	Pregen     Pregen      `json:"pregeneration"`
	Health     Health      `json:"health"`
	LastGame   string      `json:"last_game,omitempty"` // id of the newest finished game
	Kredits    int         `json:"kredits"`             // that each player gets per episode
	Deal       *Progress   `json:"deal,omitempty"`      // while a deal goes out

	Season Season `json:"season"` // the settings

	OverlayDelay int   `json:"overlay_delay"`         // seconds
	OverlayWait  int   `json:"-"`                     // in a delayed view with no players: the seconds until it has, if a game is on the way
	SecretFeed   []Act `json:"secret_feed,omitempty"` // only when spoiled; oldest first
}

// Episodes places the current episode on the game clock, in seconds.
type Episodes struct {
	EpisodeSeconds int `json:"episode_seconds"`
	EpisodeStart   int `json:"episode_start"`
	NextEpisode    int `json:"next_episode"` // 0 when none is coming
}

// Act is something that a player did or suffered, as only the caster may know it.
type Act struct {
	Seconds int         `json:"seconds"`
	Kind    string      `json:"kind"` // that of a finished game's moment
	Text    string      `json:"text"`
	Players []Announced `json:"players"` // who acted, then on whom; with their true roles
}

// Progress is how far some work has got.
type Progress struct {
	Done  int `json:"done"`
	Total int `json:"total"`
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
	Cost        int      `json:"cost"`            // of a unit: its weight in a camp; of a power: Kredits
	Uses        int      `json:"uses,omitempty"`  // 0 for no limit
	Per         string   `json:"per,omitempty"`   // episode or game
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
	Skipped     []string `json:"skipped,omitempty"` // files and settings that are left out of those in force
	Waiting     []string `json:"waiting,omitempty"` // changes held for the next game
}
