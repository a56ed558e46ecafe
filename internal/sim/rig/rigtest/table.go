// Package rigtest wraps a rig for tests, with verbs that fail the test instead
// of returning errors. At its end, each test also fails if the practice server
// met a command that it could not parse, or if the daemon reported a failed one.
package rigtest

import (
	"errors"
	"log/slog"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/setup/config"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig"
	"chessuhc/internal/ui/console"
)

// Bare is a config with nothing for a test to wait for: no pre-generation and no
// structures. A test may add any top-level key but those two.
const Bare = `world: {pregenerate: false}
structures:
  rook_tower: {enabled: false}
  bishop_chapel: {enabled: false}
  knight_stable: {enabled: false}
  house_of_cards: {enabled: false}
`

// Long skips a test that takes minutes, unless CHESSUHC_LONG is set, as CI does.
func Long(t testing.TB) {
	if os.Getenv("CHESSUHC_LONG") == "" {
		t.Skip("set CHESSUHC_LONG=1 to run the long tests")
	}
}

// Table is a rig under test.
type Table struct {
	*rig.Rig
	T       testing.TB
	console Transcript
}

// New stands up a rig in a temporary folder and takes its first turn. With no
// Config it uses Bare, and the daemon's seed is 1 unless given.
func New(t testing.TB, opts rig.Options) *Table {
	t.Helper()
	table := &Table{T: t}
	opts.Dir = t.TempDir()
	opts.Daemon.Log, opts.Daemon.Seed = slog.New(console.New(&table.console)), max(opts.Daemon.Seed, 1)
	if opts.Config == "" {
		opts.Config = Bare
	}
	var err error
	table.Rig, err = rig.New(opts)
	table.Must(err)
	t.Cleanup(func() {
		if err := errors.Join(table.Check(), table.Close()); err != nil {
			t.Error(err)
		}
		if strings.Contains(table.Console(), "Something went wrong") || t.Failed() {
			t.Errorf("the daemon's console:\n%s", table.Console())
		}
	})
	table.Turn()
	return table
}

// Game is New on flat ground with the seats dealt and the landing immunity over.
func Game(t testing.TB, seats ...string) *Table {
	t.Helper()
	table := New(t, rig.Options{Server: practice.Options{Terrain: practice.Flat}})
	table.Deal(seats...)
	table.Wait(31 * time.Second)
	return table
}

// Must stops the test at an error.
func (t *Table) Must(err error) {
	t.T.Helper()
	if err != nil {
		t.T.Fatal(err)
	}
}

// Console is all that the daemon has printed.
func (t *Table) Console() string { return t.console.String() }

// Turn takes one turn with no time passing.
func (t *Table) Turn() {
	t.T.Helper()
	t.Must(t.Rig.Turn(t.T.Context()))
}

// Wait plays for some game time, rounded up to whole beats.
func (t *Table) Wait(d time.Duration) {
	t.T.Helper()
	t.Must(t.Play(t.T.Context(), director.Ticks(d*time.Duration(director.Second)/time.Second)))
}

// Join brings players online, and lets the daemon bind them.
func (t *Table) Join(names ...string) {
	t.T.Helper()
	for _, name := range names {
		t.Must(t.Server.Join(name))
	}
	t.Turn()
}

// Do carries out a host's command.
func (t *Table) Do(cmd api.Command) api.Reply {
	t.T.Helper()
	reply, err := t.Daemon.Do(t.T.Context(), cmd)
	t.Must(err)
	return reply
}

// Deal begins a game. Each seat is written "Mara=white_rook"; whoever is not online yet joins.
func (t *Table) Deal(seats ...string) {
	t.T.Helper()
	counts := map[string]int{}
	for _, seat := range seats {
		name, role, _ := strings.Cut(seat, "=")
		if counts[role]++; !slices.Contains(t.Server.Online(), name) {
			t.Must(t.Server.Join(name))
		}
	}
	_, err := config.SetComposition(t.ConfigPath, counts)
	t.Must(err)
	t.Reload()
	if t.Daemon.Status().Phase != director.Lobby.String() {
		t.Do(api.Command{Name: "start"})
	}
	for _, seat := range seats {
		name, role, _ := strings.Cut(seat, "=")
		t.Do(api.Command{Name: "assign", Player: name, Role: role})
	}
	t.Do(api.Command{Name: "rolegive"})
	t.Turn()
}

// Type has a player send a line, and lets the daemon answer. A second passes first, as against the spam kick.
func (t *Table) Type(name, line string) {
	t.T.Helper()
	t.Wait(time.Second)
	t.Must(t.Server.Type(name, line))
	t.Turn()
}

// Click has a player press buttons, each on the menu that the one before brought up.
func (t *Table) Click(name string, labels ...string) {
	t.T.Helper()
	for _, label := range labels {
		t.Wait(time.Second)
		t.Must(t.Server.Click(name, label))
		t.Turn()
	}
}

// Player is an online player as the server has them.
func (t *Table) Player(name string) practice.Player {
	t.T.Helper()
	p, online := t.Server.Player(name)
	if !online {
		t.T.Fatalf("%s is not online", name)
	}
	return p
}

// Heard counts the lines that a player has seen which hold text.
func (t *Table) Heard(name, text string) (times int) {
	for _, line := range t.Server.Chat(name) {
		if strings.Contains(line, text) {
			times++
		}
	}
	return times
}
