package director

import "chessuhc/director/cards"

// Intent is something to do once. What should merely be true of a player or
// of the world is not an intent: see Standings and SceneryOf.
type Intent interface{ intent() }

// Audience says who may learn something. The zero value is nobody.
type Audience struct {
	Player   UUID
	Everyone bool // players, spectators, the console and the dashboard
	Host     bool // the console and the admins; never a secret, since they may be playing
}

// Tone is how a message looks. What is heard with it is a Sound.
type Tone string

// The tones.
const (
	ToneInfo    Tone = ""
	ToneGood    Tone = "good"
	ToneRefusal Tone = "refusal"
	ToneAlert   Tone = "alert"  // a capture, a reveal, an episode
	ToneBanner  Tone = "banner" // short, and also shown as a title

	// ToneCountdown is a number shown as a large title only: never in chat, the console or the feed.
	ToneCountdown Tone = "countdown"
)

// Tell puts a line in chat.
type Tell struct {
	To   Audience
	Text Text
	Tone Tone

	// Buttons follow the text, for one player. They open no dialog, and stay good beside those of the latest menu.
	Buttons []Button
	Stamp   string // as in Menu
}

// Sound plays a sound to each listener alone. Unless it is a card's, it tells them nothing that their chat does not.
type Sound struct {
	To Audience
	ID string // such as minecraft:block.bell.use
}

// Show opens a menu for one player.
type Show struct {
	To   UUID
	Menu Menu
}

// Menu is a dialog, or clickable chat on older versions.
type Menu struct {
	Title   Text
	Lines   []Text
	Buttons []Button
	Columns int    // a hint; 0 leaves it to the caller
	Stamp   string // comes back with a click, so that a menu of another game or role is refused

	// Board says that the first 64 Buttons are the squares, row by row from the north-west. Each has a
	// label of one glyph, all as wide, and the square's name as its one Arg. Ordinary buttons may follow.
	Board bool
}

// Button comes back as a Request with its Verb and Args.
type Button struct {
	Label Text
	Hint  Text   // may be empty
	Color string // a Minecraft colour name, or empty
	Verb  string
	Args  []string
}

// Move teleports a player, at once or as soon as they are online and alive.
// A later Move replaces one that is still waiting.
type Move struct {
	Player UUID
	To     Place
}

// Place is a spot, or a way to find one.
type Place struct {
	Spot   Spot    // used as it is, unless Within or Areas is set
	Within float64 // the nearest safe ground this close to Spot, inside the border; failing that, Spot
	Areas  []Area  // random safe ground in one of these
	Seed   uint64  // the chance to use for Areas
}

// Area is a rectangle of block columns. The maxima are exclusive.
type Area struct{ MinX, MinZ, MaxX, MaxZ int }

// Give hands a player items and experience levels.
type Give struct {
	Player UUID
	Items  []cards.Item
	Levels int
	Fresh  bool // a kit: first empty the inventory, and fill health and hunger; armour is worn
}

// Heal fills some hearts.
type Heal struct {
	Player UUID
	Hearts float64
}

// Hurt takes exactly this many hearts, whatever the armour or resistance.
type Hurt struct {
	Player UUID
	Hearts float64
	By     UUID // gets the credit for a death; may be empty
}

// Drop spills the inventory of a player who is captured with their items on them.
type Drop struct {
	Player UUID
	From   Spot // where they fell
	To     Place
}

// Kick disconnects a player.
type Kick struct {
	Player UUID
	Reason Text
}

// Refuse answers an act of the host that cannot be done.
type Refuse struct{ Reason Text }

// Advise answers an act of the host that was done, with a doubt.
type Advise struct{ Text Text }

// MomentKind says what a Moment was.
type MomentKind string

// The kinds of Moment, and the fields that each sets besides Clock.
const (
	MomentDeal         MomentKind = "deal"         // one per seat: Seat, Role, Camp
	MomentEpisode      MomentKind = "episode"      // Number
	MomentReveal       MomentKind = "reveal"       // Seat, Role (as shown), Square
	MomentScout        MomentKind = "scout"        // Seat, Target, Square (the target's)
	MomentPower        MomentKind = "power"        // Seat, Card (order or countermeasure), Target if any, Square, Failed
	MomentDuel         MomentKind = "duel"         // Seat, Target
	MomentDuelEnd      MomentKind = "duel_end"     // Seat, Target
	MomentCapture      MomentKind = "capture"      // Seat (the victim), Target (the killer, if any), Role (as shown), Camp, Square, Reason
	MomentResurrection MomentKind = "resurrection" // Seat, Target (the killer, if any), Square
	MomentPromotion    MomentKind = "promotion"    // Seat, Role (the new one)
	MomentFacade       MomentKind = "facade"       // Seat, Role (empty when removed)
	MomentConversion   MomentKind = "conversion"   // Seat, Camp (the new one)
	MomentRevive       MomentKind = "revive"       // Seat; a promotion or conversion undone follows as a Moment of that kind
	MomentSubstitute   MomentKind = "substitute"   // Seat, Name (the newcomer's)
	MomentClock        MomentKind = "clock"        // Number (the seconds that the clock read before the referee set it)
	MomentEnd          MomentKind = "end"          // Camp (the winner, Draw, or empty after Stop)
)

// The Reasons for a capture that is no death in the game.
const (
	ReasonReferee = "referee" // Eliminate
	ReasonAbsence = "absence" // offline for too long, in a duel or not
)

// Moment is a line of the game's history, for the replay. It is secret until the game ends.
type Moment struct {
	Clock  Ticks
	Kind   MomentKind
	Seat   int
	Target int    // a seat, or 0
	Role   string // a unit card's id
	Camp   string
	Card   string
	Square string
	Name   string
	Number int
	Failed bool
	Reason string // empty for a death
}

// Draw stands in for the winning camp when there is none.
const Draw = "draw"

func (Tell) intent()   {}
func (Sound) intent()  {}
func (Show) intent()   {}
func (Move) intent()   {}
func (Give) intent()   {}
func (Heal) intent()   {}
func (Hurt) intent()   {}
func (Drop) intent()   {}
func (Kick) intent()   {}
func (Refuse) intent() {}
func (Advise) intent() {}
func (Moment) intent() {}
