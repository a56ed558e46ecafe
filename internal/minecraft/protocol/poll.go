package protocol

import (
	"context"
	"fmt"
	"math"

	"chessuhc/director"
	"chessuhc/internal/minecraft/snbt"
)

// The two commands that read the server. An audit is a poll that also reads the world's Settings.
var (
	PollCommand  = Reading("if function chessuhc:poll")
	AuditCommand = Reading("if function chessuhc:audit")
)

// Poll is the server at one instant.
type Poll struct {
	Build     int    // of the pack
	Minecraft string // the version that the pack was rendered for
	World     int    // drawn once, when the pack first runs in a world
	Stamp     int    // drawn anew at each start and reload
	Applied   Mark   // the last batch
	Tick      director.Ticks
	Day       int // the time of day, from 0 to 23999

	Owner    int // the daemon that referees the world; 0 for none, or one of the first release
	Revision int // of that daemon's game; above 0 while it has a lobby or game open
	Held     int // players online whom some game has changed

	Settings *Settings // only from an audit

	Clock   director.Ticks // as the HUD shows them
	Episode int

	Online  int
	Players map[int]Row // the bound ones, by id
	New     []Player    // the others; only Paper gives their names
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
	InTeam    bool
	Healing   bool // under Regeneration

	Sum        int // checksum of the last hold
	Health     int // in half hearts, absorption included; 0 if not known
	At         director.Spot
	Attributes *Attributes // only from an audit
}

// Attributes is what a hold has left on a player.
type Attributes struct {
	MaxHealth     int // its base
	Damage, Speed int // our modifiers, in percent
}

// The bits of the pack's poll/flags and poll/effects.
const (
	flagMode      = 3
	flagAlive     = 4
	flagOverworld = 8
	flagHeld      = 16
	flagLive      = 32
	flagLapsed    = 64
	flagInTeam    = 128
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
	Use     = "use" // a right click with the power item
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
	By   int           // the killer, the attacker, or the player aimed at; 0 for none

	At   director.Spot // of a death
	Kept bool

	Name     string // a trigger's objective
	Value    int
	Grounded bool
	Sneaking bool
}

// Poll reads the server.
func (l Client) Poll(ctx context.Context, audit bool) (Poll, error) {
	command := PollCommand
	if audit {
		command = AuditCommand
	}
	v, err := l.Read(ctx, "poll", command)
	if err != nil {
		return Poll{}, err
	}
	for _, key := range []string{"build", "world", "run", "batch", "tick", "players", "events"} {
		if _, found := v.Field(key); !found {
			return Poll{}, fmt.Errorf("poll: %w (no %s)", ErrUnclear, key)
		}
	}
	rows, newcomers := v.Get("players").Items, v.Get("new").Items
	p := Poll{
		Build: v.Int("build"), Minecraft: v.Get("minecraft").Text, World: v.Int("world"), Stamp: v.Int("stamp"),
		Applied: Mark{v.Int("run"), v.Int("batch")}, Tick: director.Ticks(v.Int("tick")), Day: v.Int("day"),
		Owner: v.Int("owner"), Revision: v.Int("revision"), Held: v.Int("held"),
		Clock: director.Ticks(v.Int("clock")), Episode: v.Int("episode"),
		Online: len(rows) + len(newcomers), Players: make(map[int]Row, len(rows)), More: v.Int("more") == 1,
	}
	for _, row := range rows {
		p.Players[row.Int("i")] = readRow(row)
	}
	for _, worn := range v.Get("worn").Items {
		// Modifiers are read in thousandths and cut short, so 0.29 arrives as 289.
		percent := func(key string) int { return int(math.Round(worn.Get(key).Number / 10)) }
		row := p.Players[worn.Int("i")]
		row.Attributes = &Attributes{worn.Int("h"), percent("a"), percent("m")}
		p.Players[worn.Int("i")] = row
	}
	for _, n := range newcomers {
		p.New = append(p.New, Player{readUUID(n.Get("uuid")), n.Get("name").Text})
	}
	for _, e := range v.Get("events").Items {
		p.Events = append(p.Events, readEvent(e))
	}
	if settings, found := v.Field("settings"); found {
		p.Settings = readSettings(settings, p.Day)
	}
	return p, nil
}

func readRow(v snbt.Value) Row {
	flags := v.Int("f")
	row := Row{
		Mode: modes[flags&flagMode], Alive: flags&flagAlive != 0, Overworld: flags&flagOverworld != 0,
		Held: flags&flagHeld != 0, Live: flags&flagLive != 0, Lapsed: flags&flagLapsed != 0, InTeam: flags&flagInTeam != 0, Healing: flags&flagHealing != 0,
		Sum: flags &^ (SumStep - 1), Health: v.Int("v"),
	}
	if row.Live {
		row.At = readSpot(v.Get("p"))
	}
	return row
}

func readEvent(v snbt.Value) Event {
	return Event{
		Key:  Key{v.Int("n"), director.Ticks(v.Int("tick")), v.Int("salt")},
		Kind: v.Get("kind").Text, Who: v.Int("who"), By: v.Int("by"),
		At: readSpot(v.Get("pos")), Kept: v.Int("kept") > 0, UUID: readUUID(v.Get("uuid")),
		Name: v.Get("name").Text, Value: v.Int("value"), Grounded: v.Int("grounded") == 1, Sneaking: v.Int("sneaking") == 1,
	}
}

func readUUID(v snbt.Value) director.UUID {
	if len(v.Items) != 4 {
		return ""
	}
	hex := ""
	for _, word := range v.Items {
		hex += fmt.Sprintf("%08x", uint32(int32(word.Number)))
	}
	return director.UUID(hex[:8] + "-" + hex[8:12] + "-" + hex[12:16] + "-" + hex[16:20] + "-" + hex[20:])
}

func readSpot(v snbt.Value) director.Spot {
	if len(v.Items) != 3 {
		return director.Spot{}
	}
	return director.Spot{X: v.Items[0].Number, Y: v.Items[1].Number, Z: v.Items[2].Number}
}
