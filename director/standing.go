package director

// Mode is a game mode.
type Mode string

// The modes. Free means that the game has no hold on the player.
const (
	Free      Mode = ""
	Survival  Mode = "survival"
	Adventure Mode = "adventure"
	Spectator Mode = "spectator"
)

// Standing is what should be true of one player now.
type Standing struct {
	Player UUID
	Name   string
	Online bool
	Mode   Mode
	Live   bool // seated and alive in a game that is not over: deaths, hits and position count

	Hearts                      int     // the maximum
	Strength, Speed, Resistance int     // percent, summed and bounded
	Potions                     Potions // from cards, and for as long as the Standing has them

	Immune    bool // cannot be hurt: the lobby, the landing, a pause, 100% resistance
	Harmless  bool // cannot hurt: a pause, -100% strength
	Held      bool // cannot walk or jump: a pause
	NoFall    bool
	Blind     bool
	Glowing   bool
	KeepItems bool // a death must not drop the items: a life is left, or a duel is on
	MayRise   bool // a card may undo a death now, so nothing must show it as final
	Sheltered bool // must not drown, burn, starve or ride: the lobby, a pause, a survivor after the end
	Truce     bool // Live, while players cannot hurt each other yet
	Item      bool // carries the power item

	// Watching is the living player, online, whom this spectator follows; empty for nobody.
	// WatchAgain changes whenever they must be brought to that player again.
	Watching   UUID
	WatchAgain int

	Language string // the player's own choice, or empty
	HUD      HUD
}

// Scenery is what should be true of the world now.
type Scenery struct {
	Platforms []Platform
	Border    Border
	PvP       bool
}

// Platform is a walled floor in the sky.
type Platform struct {
	X      int  `json:"x"` // the middle of the floor
	Y      int  `json:"y"`
	Z      int  `json:"z"`
	Radius int  `json:"radius"` // to the walls
	Duel   bool `json:"duel"`   // otherwise the lobby's
}

// SkyFloor is the height from which platforms are built. No ground at or above it is safe.
const SkyFloor = 290

// Border is the world border, centred on 0, 0. It is still when Left is 0, and its Target may be wider than its Size.
type Border struct {
	Size   float64 // now
	Target float64
	Left   Ticks // until it reaches Target
}
