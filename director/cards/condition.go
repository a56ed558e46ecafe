package cards

import "time"

// Test picks living players, as seen from a card's holder: those that meet
// every field that is set. As a condition, it holds when their number is from
// MinCount to MaxCount.
type Test struct {
	Filter   Filter
	Roles    []string // the true role is one of these unit ids
	SameRole bool     // the true role is the holder's
	Zone     Zone     // empty for anywhere
	Within   float64  // blocks from the holder, in three dimensions; 0 for any distance

	Keyword    string // they bear it
	Source     Filter // of Keyword: who set or granted it, as seen from the holder
	NotKeyword string // they do not bear it
	MinHearts  int    // of maximum health

	Camps    []string // the true camp is one of these
	NotCamps []string // and none of these
	Bound    string   // they and the holder are bound by this keyword

	Counter         string // their count of it is from AtLeast to AtMost
	AtLeast, AtMost int

	// Most keeps, of those who meet all else, the ones with the highest count of this counter, if it is over 0.
	Most string
	// Random then keeps this many at most, by chance; 0 for all. Only a Target has it.
	Random int

	Day, Night bool // at any other time it matches nobody

	MinCount int
	MaxCount int // NoLimit, or 0 and up

	Refusal Words // in an order's When: what the user is told if it fails; may be empty
}

// NoLimit is the MaxCount of a Test that sets none.
const NoLimit = -1

// Holds reports whether the test is met when it matches count players.
func (t *Test) Holds(count int) bool {
	return count >= t.MinCount && (t.MaxCount == NoLimit || count <= t.MaxCount)
}

// Filter picks players by their true camp, as seen from the holder.
type Filter string

// The filters. Unfiltered is only found in a Source and in a Trigger's Subject.
const (
	Unfiltered Filter = ""         // the holder, anyone else and, as a Source, nobody at all
	Holder     Filter = "self"     // the holder alone
	Friendly   Filter = "friendly" // an ally, so never the holder
	Enemy      Filter = "enemy"    // neither the holder nor an ally
	Any        Filter = "any"      // anyone but the holder
	All        Filter = "all"      // any player, the holder included
)

// Zone is a set of squares.
type Zone string

// The zones. The first three are seen from the holder's square.
const (
	SameSquare Zone = "square"
	Line       Zone = "line"      // the same file or rank, the holder's square included
	Diagonal   Zone = "diagonal"  // the holder's square excluded
	Frontline  Zone = "frontline" // the central 4 x 4, c3 to f6
	Support    Zone = "support"   // the ring around it
	HQ         Zone = "hq"        // the edge of the board
)

// Trigger describes the events that a Reaction answers.
type Trigger struct {
	On Event
	// Subject must match who was hit, who died or who entered; its counts are
	// unset. One who died is tested as they were, where they fell.
	Subject Test
	Source  Filter // of OnHit and OnDeath: who did it
	Sword   bool   // of OnHit: only a sword counts
	// Before makes an OnDeath run before the death becomes a capture, while the
	// victim's own cards still act. Otherwise it runs once it is a capture.
	// There too the victim's cards answer, but only by a Trigger whose Subject
	// is Holder. All the Triggers of a Reaction agree on it.
	Before bool

	// At is when an OnClock first fires, on the game clock. It fires again at each Every, unless that is 0.
	At, Every time.Duration
}

// Next returns the first time on the game clock, later than after, at which an OnClock fires.
func (t *Trigger) Next(after time.Duration) (at time.Duration, ok bool) {
	if after < t.At || t.Every == 0 {
		return t.At, after < t.At
	}
	return after + t.Every - (after-t.At)%t.Every, true
}

// Event is a kind of thing that happens.
type Event string

// The events.
const (
	OnHit       Event = "hit"        // unit_attacks and unit_attacked: one player hurts another
	OnDeath     Event = "death"      // unit_destroyed
	OnTurnStart Event = "turn_start" // an episode starts, the first included, after powers and Kredits recharge
	OnTurnEnd   Event = "turn_end"   // an episode ends, just before the next starts
	OnBreach    Event = "breach"     // frontline_breached: a player comes into the Frontline from another square, landing aside
	OnNightfall Event = "nightfall"
	OnDaybreak  Event = "daybreak"
	OnClock     Event = "clock" // the game clock reaches a time, or is set forward past it
)

// MaxCounter is the highest that a counter goes. The lowest is 0.
const MaxCounter = 1000

// MaxDepth is how far cards may set each other off before the chain is cut.
const MaxDepth = 8
