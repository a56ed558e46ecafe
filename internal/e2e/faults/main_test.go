package faults

import (
	"fmt"
	"sync"
	"testing"
	"time"

	"chessuhc/internal/sim/rig"
	"chessuhc/internal/sim/rig/rigtest"
)

func TestMain(m *testing.M) { rigtest.Main(m) }

// settings give a game with one structure, and nothing to wait for.
const settings = `game: {landing_immunity: 0s, reveal_every: 0s}
web: {listen: "127.0.0.1:0"}
world: {pregenerate: false}
structures:
  bishop_chapel: {enabled: false}
  knight_stable: {enabled: false}
  house_of_cards: {enabled: false}
  rook_tower:
    count: 1
    draws: {min: 3, max: 3}
    loot: [{item: diamond}]
`

// cast is in order of name, and so of seat, from 101.
var (
	cast  = []string{"Ada=white_queen", "Bob=black_queen", "Cy=ace", "Dee=white_bishop", "Eve=black_knight", "Fay=white_pawn"}
	names = rigtest.Names(cast)
)

// options is the settings on a server of some version, or of the newest.
func options(t *testing.T, version string) rig.Options {
	return rig.Options{Config: settings, Server: rigtest.Server(t, version)}
}

// expectFaults allows Paper's spelling of a command, which the daemon tries after a garbled reply.
func expectFaults(g *rigtest.Table) *rigtest.Table {
	g.Faulty = true
	g.MayReject(`minecraft:(save-all|tick (un)?freeze|reload)`)
	return g
}

// open returns a table whose daemon runs in the test's process, a turn at a time.
func open(t *testing.T) *rigtest.Table { return openWith(t, options(t, "")) }

func openWith(t *testing.T, opts rig.Options) *rigtest.Table {
	return expectFaults(rigtest.New(t, opts))
}

// spawn returns a table whose daemon is a process.
func spawn(t *testing.T, version string) *rigtest.Table {
	g := expectFaults(rigtest.NewServer(t, options(t, version))).Spawn()
	g.Turn()
	return g
}

// begin returns the table a second after the cast's deal.
func begin(g *rigtest.Table) *rigtest.Table {
	g.T.Helper()
	g.Seat(cast...)
	deal(g)
	g.Skip(time.Second)
	return g
}

var dealtAt sync.Map // each table's game time at its deal

func deal(g *rigtest.Table) {
	g.T.Helper()
	dealtAt.Store(g.Dir, g.Server.Stats().GameTime)
	g.Host("rolegive")
}

// clock is what the HUD should read, if the server has lost no time since the deal.
func clock(g *rigtest.Table) string {
	began, _ := dealtAt.Load(g.Dir)
	seconds := (g.Server.Stats().GameTime - began.(int)) / 20
	return fmt.Sprintf("| %d:%02d |", seconds/60, seconds%60)
}

// use has a player type a trigger until they hear the answer.
func use(g *rigtest.Table, name, trigger, answer string) {
	g.T.Helper()
	before := g.See.Heard(name, answer)
	g.Retry(name+" types "+trigger, func() error {
		g.Must(g.Server.Type(name, "/trigger chess."+trigger))
		if g.Turn(); g.See.Heard(name, answer) > before {
			return nil
		}
		g.Skip(time.Second) // against the spam kick
		chat := g.Server.Chat(name)
		return fmt.Errorf("want %q, and the last line is %q", answer, chat[len(chat)-1])
	})
}
