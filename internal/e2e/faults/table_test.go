package faults

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"chessuhc/internal/api"
	"chessuhc/internal/setup/config"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig"
	"chessuhc/internal/sim/rig/rigtest"
	"chessuhc/internal/ui/console"
)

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

// tries bounds every loop that waits for a fault to pass.
const tries = 200

// table is a server and its daemon. Unlike a rigtest.Table it expects failures,
// and does as a host or a player would: it tries again.
type table struct {
	*rig.Rig
	t       *testing.T
	console rigtest.Transcript // of all its daemons
	child   *child             // the daemon, when it is a process of its own
	dealtAt int                // in game time
}

// newServer returns a table whose daemon has yet to start.
func newServer(t *testing.T, opts rig.Options) *table {
	t.Helper()
	tb := &table{t: t}
	opts.Dir, opts.Server.Terrain = t.TempDir(), practice.Flat
	opts.Daemon.Log, opts.Daemon.Seed = slog.New(console.New(&tb.console)), max(opts.Daemon.Seed, 1)
	if opts.Config == "" {
		opts.Config = settings
	}
	var err error
	tb.Rig, err = rig.NewServer(opts)
	tb.must(err)
	t.Cleanup(func() {
		tb.checkCommands()
		if err := tb.Close(); err != nil {
			t.Error(err)
		}
		if strings.Contains(tb.console.String(), "Something went wrong") || t.Failed() {
			t.Errorf("the daemon's console:\n%s", &tb.console)
		}
	})
	tb.Server.Advance(1)
	return tb
}

// newTable returns a table whose daemon runs in the test's process, a turn at a time.
func newTable(t *testing.T, opts rig.Options) *table {
	t.Helper()
	tb := newServer(t, opts)
	tb.must(tb.StartDaemon())
	tb.settle()
	return tb
}

func (tb *table) must(err error) {
	tb.t.Helper()
	if err != nil {
		tb.t.Fatal(err)
	}
}

// checkCommands fails on whatever the server could not parse, except Paper's
// spelling of a command, which the daemon tries after a garbled reply.
func (tb *table) checkCommands() {
	for _, finding := range append(tb.Server.Rejected(), tb.Server.Unmodelled()...) {
		if !papersSpelling.MatchString(finding) {
			tb.t.Errorf("practice server: %s", finding)
		}
	}
}

func (tb *table) retry(what string, attempt func() error) {
	tb.t.Helper()
	var err error
	for range tries {
		if err = attempt(); err == nil {
			return
		}
	}
	tb.t.Fatalf("%s: still failing after %d tries: %v", what, tries, err)
}

// eventually waits for something that goes by the wall clock.
func (tb *table) eventually(what string, holds func() bool) {
	tb.t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			tb.t.Fatalf("gave up waiting until %s", what)
		}
	}
}

// settle returns once the daemon has dealt with all that has happened, and the HUD shows it.
func (tb *table) settle() {
	tb.t.Helper()
	for range 2 {
		if tb.child != nil {
			tb.retry("settle", tb.child.catchUp)
		} else {
			tb.retry("settle", func() error { return tb.Turn(tb.t.Context()) })
		}
	}
}

// pass lets some seconds go by.
func (tb *table) pass(seconds int) {
	tb.t.Helper()
	tb.Server.Advance(20 * seconds)
	tb.settle()
}

func (tb *table) ask(cmd api.Command) error {
	if tb.child != nil {
		return tb.child.ask(cmd)
	}
	_, err := tb.Daemon.Do(tb.t.Context(), cmd)
	return err
}

// do gives a host's command until it is answered. After a lost answer it may
// be refused, as having been carried out.
func (tb *table) do(cmd api.Command) {
	tb.t.Helper()
	lost := false
	tb.retry(cmd.Name, func() error {
		err := tb.ask(cmd)
		switch _, refused := errors.AsType[*api.Refusal](err); {
		case !refused:
			lost = true
		case strings.HasPrefix(err.Error(), "Nothing was done"):
		case lost:
			return nil
		default:
			tb.t.Fatalf("%s: %v", cmd.Name, err)
		}
		return err
	})
	tb.settle()
}

// seat is a player, and the role that they are to be dealt.
type seat struct{ name, role string }

// openLobby brings the cast in and fixes their roles.
func (tb *table) openLobby() {
	tb.t.Helper()
	tb.gather(cast)
	tb.do(api.Command{Name: "start"})
	tb.assign(cast)
}

// gather brings players in, and makes their roles the composition.
func (tb *table) gather(seats []seat) {
	tb.t.Helper()
	counts := map[string]int{}
	for _, s := range seats {
		counts[s.role]++
		tb.must(tb.Server.Join(s.name))
	}
	_, err := config.SetComposition(tb.ConfigPath, counts)
	tb.must(err)
	if tb.child == nil {
		tb.Reload()
	}
}

func (tb *table) assign(seats []seat) {
	tb.t.Helper()
	for _, s := range seats {
		tb.do(api.Command{Name: "assign", Player: s.name, Role: s.role})
	}
}

func (tb *table) deal() {
	tb.t.Helper()
	tb.dealtAt = tb.Server.Stats().GameTime
	tb.do(api.Command{Name: "rolegive"})
}

// use has a player type a trigger until they hear the answer.
func (tb *table) use(name, trigger, answer string) {
	tb.t.Helper()
	before := tb.heard(name, answer)
	tb.retry(name+" types "+trigger, func() error {
		tb.must(tb.Server.Type(name, "/trigger chess."+trigger))
		if tb.settle(); tb.heard(name, answer) > before {
			return nil
		}
		tb.pass(1) // against the spam kick
		chat := tb.Server.Chat(name)
		return fmt.Errorf("want %q, and the last line is %q", answer, chat[len(chat)-1])
	})
}

// slay kills a player, and lets them respawn. The daemon need not be there.
func (tb *table) slay(killer, victim string) {
	tb.t.Helper()
	if reply := tb.Server.RCON("damage " + victim + " 1000 minecraft:generic_kill by " + killer); !strings.HasPrefix(reply, "Applied") {
		tb.t.Fatalf("%s slays %s: %s", killer, victim, reply)
	}
	tb.Server.Advance(5)
}

// write puts a file in the config's folder.
func (tb *table) write(name, text string) {
	tb.t.Helper()
	path := filepath.Join(tb.home(), name)
	tb.must(os.MkdirAll(filepath.Dir(path), 0o755))
	tb.must(os.WriteFile(path, []byte(text), 0o644))
}

func (tb *table) home() string { return filepath.Dir(tb.ConfigPath) }
