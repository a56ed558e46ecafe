package protocol

import (
	"context"
	"fmt"
	"math"
	"strconv"

	"chessuhc/director"
	"chessuhc/internal/minecraft/snbt"
)

// PollCommand gathers and prints in one step, so no tick falls in between. It
// works on a frozen server, and is neither logged nor shown to ops.
const PollCommand = "execute if function chessuhc:poll run data get storage chessuhc:io poll"

// Poll is the server at one instant.
type Poll struct {
	Build     int    // of the pack
	Minecraft string // the version that the pack was rendered for
	World     int    // drawn once, when the pack first runs in a world
	Stamp     int    // drawn anew at each start and reload
	Applied   Mark   // the last batch
	Tick      director.Ticks

	Clock   director.Ticks // as the HUD shows them
	Episode int

	Online  int         // with those who are not bound yet
	Players map[int]Row // the bound ones, by id
	Events  []Event     // the oldest that are not acknowledged
	More    bool        // there are further events
}

// Row is one bound player.
type Row struct {
	Mode      director.Mode // empty for creative
	Alive     bool          // not on the death screen
	Overworld bool
	Held      bool // the game has changed something that it must take back
	Live      bool // deaths count, and At is set
	Lapsed    bool // lacks an effect that the last hold gave
	Healing   bool // under Regeneration

	Sum           int // checksum of the last hold
	Health        int // base maximum
	Damage, Speed int // our modifiers, in percent
	At            director.Spot
}

// The bits of the pack's poll/flags and poll/effects.
const (
	flagMode      = 3
	flagAlive     = 4
	flagOverworld = 8
	flagHeld      = 16
	flagLive      = 32
	flagLapsed    = 64 | 128 | 256
	flagHealing   = 512

	// SumStep divides every checksum of a hold, which shares a number with the flags.
	SumStep = 1024
)

var modes = [4]director.Mode{director.Survival, director.Adventure, director.Spectator}

// The kinds of Event.
const (
	Death   = "death"
	Hit     = "hit"
	Sword   = "sword" // comes with a Hit, before or after it
	Trigger = "trigger"
)

// Key tells an event from every other, also after a crash has made its number repeat.
type Key struct {
	N    int            `json:"n"`
	Tick director.Ticks `json:"tick"`
	Salt int            `json:"salt"`
}

// Event is an entry of the pack's ledger.
type Event struct {
	Key
	Kind string
	Who  int           // the victim, or whoever triggered
	UUID director.UUID // of a victim who has no id
	By   int           // the killer or attacker; 0 for none

	At   director.Spot // of a death
	Kept bool

	Name     string // a trigger's objective
	Value    int
	Grounded bool
}

// Poll reads the server.
func (l Client) Poll(ctx context.Context) (Poll, error) {
	v, err := l.Storage(ctx, "poll", PollCommand)
	if err != nil {
		return Poll{}, err
	}
	for _, key := range []string{"build", "world", "run", "batch", "tick", "online", "players", "events"} {
		if _, found := v.Field(key); !found {
			return Poll{}, fmt.Errorf("poll: %w (no %s)", ErrUnclear, key)
		}
	}
	p := Poll{
		Build: v.Int("build"), Minecraft: v.Get("minecraft").Text, World: v.Int("world"), Stamp: v.Int("stamp"),
		Applied: Mark{v.Int("run"), v.Int("batch")}, Tick: director.Ticks(v.Int("tick")),
		Clock: director.Ticks(v.Int("clock")), Episode: v.Int("episode"),
		Online: v.Int("online"), More: v.Int("more") == 1,
	}
	players := v.Get("players")
	p.Players = make(map[int]Row, len(players.Keys))
	for i, key := range players.Keys {
		if id, err := strconv.Atoi(key); err == nil {
			p.Players[id] = readRow(players.Items[i])
		}
	}
	for _, e := range v.Get("events").Items {
		p.Events = append(p.Events, readEvent(e))
	}
	return p, nil
}

func readRow(v snbt.Value) Row {
	flags := v.Int("f")
	// Modifiers are read in thousandths and cut short, so 0.29 arrives as 289.
	percent := func(key string) int { return int(math.Round(v.Get(key).Number / 10)) }
	row := Row{
		Mode: modes[flags&flagMode], Alive: flags&flagAlive != 0, Overworld: flags&flagOverworld != 0,
		Held: flags&flagHeld != 0, Live: flags&flagLive != 0, Lapsed: flags&flagLapsed != 0, Healing: flags&flagHealing != 0,
		Sum: flags &^ (SumStep - 1), Health: v.Int("h"), Damage: percent("a"), Speed: percent("m"),
	}
	if row.Live {
		row.At = readSpot(v.Get("p"))
	}
	return row
}

func readEvent(v snbt.Value) Event {
	e := Event{
		Key:  Key{v.Int("n"), director.Ticks(v.Int("tick")), v.Int("salt")},
		Kind: v.Get("kind").Text, Who: v.Int("who"), By: v.Int("by"),
		At: readSpot(v.Get("pos")), Kept: v.Int("kept") == 1,
		Name: v.Get("name").Text, Value: v.Int("value"), Grounded: v.Int("grounded") == 1,
	}
	if words := v.Get("uuid").Items; len(words) == 4 {
		hex := ""
		for _, word := range words {
			hex += fmt.Sprintf("%08x", uint32(int32(word.Number)))
		}
		e.UUID = director.UUID(hex[:8] + "-" + hex[8:12] + "-" + hex[12:16] + "-" + hex[16:20] + "-" + hex[20:])
	}
	return e
}

func readSpot(v snbt.Value) director.Spot {
	if len(v.Items) != 3 {
		return director.Spot{}
	}
	return director.Spot{X: v.Items[0].Number, Y: v.Items[1].Number, Z: v.Items[2].Number}
}
