package director

import (
	"cmp"
	"fmt"
	"slices"
)

// Phase is how far a game has got.
type Phase uint8

// The phases.
const (
	Idle Phase = iota
	Lobby
	Playing
	Paused
	Ended
)

var phaseNames = []string{"idle", "lobby", "playing", "paused", "ended"}

// String returns idle, lobby, playing, paused or ended.
func (p Phase) String() string {
	if int(p) >= len(phaseNames) {
		return fmt.Sprintf("phase %d", p)
	}
	return phaseNames[p]
}

// Running says whether roles are dealt and the game is not over.
func (p Phase) Running() bool { return p == Playing || p == Paused }

// MarshalText returns the phase's name.
func (p Phase) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads the phase's name.
func (p *Phase) UnmarshalText(name []byte) error {
	i := slices.Index(phaseNames, string(name))
	if i < 0 {
		return fmt.Errorf("no phase is named %q", name)
	}
	*p = Phase(i)
	return nil
}

// State is all that the director remembers. The zero State is idle. Its JSON
// form is what gets stored, so a field may be added but never renamed.
type State struct {
	// Revision goes up with each step that must be on disk before its intents go out.
	Revision uint64   `json:"rev"`
	Phase    Phase    `json:"phase"`
	Game     int      `json:"game,omitempty"`   // counts the deals
	People   []Person `json:"people,omitempty"` // in order of UUID
	Seats    []Seat   `json:"seats,omitempty"`  // in order of number, from FirstSeat

	Square  int    `json:"square,omitempty"` // side in blocks; 0 when idle
	Clock   Ticks  `json:"clock,omitempty"`
	Played  Ticks  `json:"played,omitempty"` // like Clock, but SetClock leaves it alone
	Episode int    `json:"episode,omitempty"`
	Winner  string `json:"winner,omitempty"` // a camp, or Draw

	// The rest is the director's own book-keeping.

	Chance       uint64 `json:"chance,omitempty"`
	EpisodeStart Ticks  `json:"episode_start,omitempty"` // on the Clock
	Reached      int    `json:"reached,omitempty"`       // the last episode entered
	Revealed     int    `json:"revealed,omitempty"`      // the seat of the last reveal
	Fighting     bool   `json:"fighting,omitempty"`      // players can hurt each other
	Unjudged     bool   `json:"unjudged,omitempty"`      // a capture waits for its tick to end
	Duels        []duel `json:"duels,omitempty"`
	Delayed      []act  `json:"delayed,omitempty"`
	Night        bool   `json:"night,omitempty"`
	Course       course `json:"border,omitzero"`
	Warned       bool   `json:"warned,omitempty"` // the host has been told that cards were cut short

	// These are replaced whole, never changed in place.
	Landmarks []landmark     `json:"landmarks,omitempty"`
	Public    []entry        `json:"public,omitempty"` // what everyone has learned, captures aside
	Dealt     map[string]int `json:"dealt,omitempty"`  // the composition of this game
}

// Person is someone who is online, has a seat or has made a setting.
type Person struct {
	Player    UUID   `json:"id"`
	Name      string `json:"name"`
	Online    bool   `json:"online,omitempty"`
	Spectator bool   `json:"spectator,omitempty"` // declared by the host
	Language  string `json:"lang,omitempty"`
	HideHUD   bool   `json:"hide_hud,omitempty"`
	Assigned  string `json:"assigned,omitempty"` // a role id, until the deal
	Watching  int    `json:"watching,omitempty"` // the seat that they follow as a spectator
	Watches   int    `json:"watches,omitempty"`  // how often they have asked to, since they began
}

// Playable says whether a deal would seat p.
func (p Person) Playable() bool { return p.Online && !p.Spectator && SafeName(p.Name) }

// FirstSeat is the lowest seat number. A trigger typed with no number has the value 1, which must name no seat.
const FirstSeat = 101

// Seat is one place in a game.
type Seat struct {
	Number int    `json:"n"`
	Player UUID   `json:"id"`
	Name   string `json:"name"`
	Alive  bool   `json:"alive,omitempty"`
	Role   string `json:"role"`             // a unit card's id
	Facade string `json:"facade,omitempty"` // likewise
	Camp   string `json:"camp"`
	// Spot is the last known place on the board; for a duellist, where they stood before.
	Spot Spot `json:"spot,omitzero"`
	// Announced is the unit card that everyone has been told, with the Camp:
	// the one shown at the capture, and after the end the true one.
	Announced string `json:"announced,omitempty"`

	// The rest is the director's own book-keeping. Times are on State.Played.

	Hearts  int      `json:"hearts,omitempty"`  // gained or lost, on top of the unit definition's
	Kredits int      `json:"kredits,omitempty"` // gained or spent, on top of this episode's
	Marks   []mark   `json:"marks,omitempty"`
	Uses    []use    `json:"uses,omitempty"`
	Held    []string `json:"held,omitempty"` // the orders ever held that have deploy effects, which run only once
	Scouted bool     `json:"scouted,omitempty"`
	Adrift  bool     `json:"adrift,omitempty"`  // sent to random ground, and not seen there yet
	Rival   int      `json:"rival,omitempty"`   // the seat faced in a duel
	Arena   Spot     `json:"arena,omitzero"`    // on the duel's platform
	Moved   Ticks    `json:"moved,omitempty"`   // when last teleported
	Cushion Ticks    `json:"cushion,omitempty"` // no fall damage until then
	HitBy   int      `json:"hit_by,omitempty"`
	HitAt   Ticks    `json:"hit_at,omitempty"`
	Away    Ticks    `json:"away,omitempty"` // the time spent offline in this game
	Absence *absence `json:"absence,omitempty"`
	Capture *capture `json:"capture,omitempty"`
	Struck  int      `json:"struck,omitempty"` // like HitBy, but a card's damage does not count: who did that is a secret
	Primed  primed   `json:"primed,omitzero"`
	Goal    string   `json:"goal,omitempty"` // the square that the HUD's arrow leads to

	// These are replaced whole, never changed in place.
	Learned []entry `json:"learned,omitempty"`
	Notes   []note  `json:"notes,omitempty"`
}

// number is 0 for nobody.
func (s *Seat) number() int {
	if s == nil {
		return 0
	}
	return s.Number
}

// Shown returns the unit card that others are told: the façade, if there is one.
func (s Seat) Shown() string {
	if s.Facade != "" {
		return s.Facade
	}
	return s.Role
}

// Person returns who player is.
func (s State) Person(player UUID) (Person, bool) {
	if i, ok := s.personIndex(player); ok {
		return s.People[i], true
	}
	return Person{}, false
}

func (s *State) personIndex(player UUID) (int, bool) {
	return slices.BinarySearchFunc(s.People, player, func(p Person, id UUID) int { return cmp.Compare(p.Player, id) })
}

// SeatOf returns player's seat.
func (s State) SeatOf(player UUID) (Seat, bool) {
	for i := range s.Seats {
		if s.Seats[i].Player == player {
			return s.Seats[i], true
		}
	}
	return Seat{}, false
}

// seat returns the seat with a number, or nil.
func (s *State) seat(number int) *Seat {
	if number < FirstSeat || number-FirstSeat >= len(s.Seats) {
		return nil
	}
	return &s.Seats[number-FirstSeat]
}

// living yields the seats of the living, in order.
func (s *State) living(yield func(*Seat) bool) {
	for i := range s.Seats {
		if s.Seats[i].Alive && !yield(&s.Seats[i]) {
			return
		}
	}
}

// SquareOf returns the square that seat counts as standing on.
func (s State) SquareOf(seat Seat) Square { return SquareAt(s.Square, seat.Spot.X, seat.Spot.Z) }

// Playable returns how many people a deal would seat.
func (s State) Playable() int {
	n := 0
	for _, p := range s.People {
		if p.Playable() {
			n++
		}
	}
	return n
}

// clone returns a copy that shares nothing changeable with s. What a seat
// points to is replaced whole, never changed in place.
func (s State) clone() State {
	s.People, s.Seats, s.Duels, s.Delayed = copyOf(s.People), copyOf(s.Seats), copyOf(s.Duels), copyOf(s.Delayed)
	for i, seat := range s.Seats {
		s.Seats[i] = seat.clone()
	}
	return s
}

func (s Seat) clone() Seat {
	s.Marks, s.Uses, s.Held = copyOf(s.Marks), copyOf(s.Uses), copyOf(s.Held)
	return s
}

// copyOf returns nil for any empty list, as storing it would, so that states can be compared.
func copyOf[T any](list []T) []T { return append([]T(nil), list...) }
