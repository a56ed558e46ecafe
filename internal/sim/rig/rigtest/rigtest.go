// Package rigtest wraps a rig for tests. A Table has the verbs of the host and
// the players, which fail the test instead of returning errors; its Want checks
// the world, and its Files are the server's folder.
//
// At its end, each test also fails if the practice server met a command that it
// could not parse, or if the daemon reported a failed one.
package rigtest

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"

	"chessuhc/internal/daemon"
	"chessuhc/internal/minecraft/mc"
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

// Quick is settings under which players can fight as soon as Begin returns.
const Quick = "game: {landing_immunity: 1s}\n"

// Beat is the time between two turns.
const Beat = daemon.PollEvery

// Oldest has clickable chat in place of dialogs, and the old spellings.
const Oldest = "1.21.1"

// Newest is the latest version.
var Newest = mc.Newest().ID

// Main is the TestMain of a package that plays many games.
func Main(m *testing.M) {
	defer func() { _ = os.RemoveAll(buildDir) }()
	debug.SetGCPercent(400) // the tests are short of time, not of memory
	// Some tests wait out a real deadline, and should not keep a core idle meanwhile.
	_ = flag.Set("test.parallel", strconv.Itoa(2*runtime.GOMAXPROCS(0)))
	m.Run()
}

// Long skips a test that takes minutes, unless CHESSUHC_LONG is set, as CI does.
func Long(t testing.TB) {
	if os.Getenv("CHESSUHC_LONG") == "" {
		t.Skip("set CHESSUHC_LONG=1 to run the long tests")
	}
}

// flavor is CHESSUHC_FLAVOR, which asks for every test on every server of that flavour.
// Without it, a test's name picks one server, so that the plain run is short and still varied.
func flavor(t testing.TB) string {
	flavor := os.Getenv("CHESSUHC_FLAVOR")
	if flavor != "" && flavor != "paper" && flavor != "vanilla" {
		t.Fatalf("CHESSUHC_FLAVOR is %q; set it to paper or vanilla", flavor)
	}
	return flavor
}

// pick is a number under n that follows from the test's name.
func pick(t testing.TB, n int) int { return int(sha256.Sum256([]byte(t.Name()))[0]) % n }

// Server is a flat world of the test's flavour.
func Server(t testing.TB, version string) practice.Options {
	paper := flavor(t) == "paper" || flavor(t) == "" && pick(t, 2) == 1
	return practice.Options{Version: version, Paper: paper, Terrain: practice.Flat}
}

// Run is t.Run for a parallel test.
func Run(t *testing.T, name string, test func(*testing.T)) {
	t.Run(name, func(t *testing.T) {
		t.Parallel()
		test(t)
	})
}

func thorough(t testing.TB) bool { return flavor(t) != "" || os.Getenv("CHESSUHC_LONG") != "" }

// Slow skips a test that takes several seconds, unless a flavour or the long tests are asked for.
func Slow(t testing.TB) {
	if !thorough(t) {
		t.Skip("set CHESSUHC_FLAVOR to paper or vanilla to run the slow tests")
	}
}

// Sample is all the cases of a test if a flavour or the long tests are asked for, and otherwise one.
func Sample[T any](t testing.TB, cases ...T) []T {
	if thorough(t) {
		return cases
	}
	return []T{cases[pick(t, len(cases))]}
}

// OnBothVersions runs a test, in parallel, on a Sample of the oldest version and the newest.
func OnBothVersions(t *testing.T, test func(t *testing.T, version string)) {
	t.Parallel()
	for _, version := range Sample(t, Oldest, Newest) {
		Run(t, version, func(t *testing.T) { test(t, version) })
	}
}

// OnEach runs a test, in parallel, on a Sample of flat servers, named as "1.21.8" for vanilla or "1.21.8 paper".
func OnEach(t *testing.T, servers []string, test func(t *testing.T, server practice.Options)) {
	t.Parallel()
	for _, name := range Sample(t, servers...) {
		version, paper := strings.CutSuffix(name, " paper")
		if flavor(t) == "" || paper == (flavor(t) == "paper") {
			Run(t, name, func(t *testing.T) { test(t, practice.Options{Version: version, Paper: paper, Terrain: practice.Flat}) })
		}
	}
}

// NewServer stands up a server in a temporary folder, with a daemon that has yet to start.
// With no Config it uses Bare, and the daemon's seed is 1 unless given.
func NewServer(t testing.TB, opts rig.Options) *Table {
	t.Helper()
	g := newTable(t, &opts.Daemon)
	opts.Dir = t.TempDir()
	if opts.Config == "" {
		opts.Config = Bare
	}
	var err error
	g.Rig, err = rig.NewServer(opts)
	g.Must(err)
	t.Cleanup(func() {
		g.checkCommands()
		g.finish(g.Close())
	})
	g.Server.Advance(1)
	return g
}

// New is NewServer with a daemon that has taken its first turn.
func New(t testing.TB, opts rig.Options) *Table {
	t.Helper()
	g := NewServer(t, opts)
	g.Must(g.StartDaemon())
	g.Turn()
	return g
}

// Open is New on a Server. The settings are added to Bare.
func Open(t testing.TB, version, settings string) *Table {
	t.Helper()
	return New(t, rig.Options{Config: Bare + settings, Server: Server(t, version)})
}

// Game begins a Quick game on the newest version.
func Game(t testing.TB, seats ...string) *Table {
	t.Helper()
	return Open(t, Newest, Quick).Begin(seats...)
}

// Remote is a second table at the same server, as a host has it who rents that server: a folder
// of its own, and only RCON's address and password. Its daemon has yet to start.
func (g *Table) Remote(settings string) *Table {
	g.T.Helper()
	opts := g.Options
	remote := newTable(g.T, &opts.Daemon)
	remote.Rig = &rig.Rig{Options: opts, Server: g.Server, ConfigPath: filepath.Join(g.T.TempDir(), "config.yaml")}
	remote.Files.Write("config.yaml", fmt.Sprintf("%srcon: {address: '%s', password: '%s'}\n", settings, g.Server.Addr(), g.Server.Password()))
	g.T.Cleanup(func() { remote.finish(remote.StopDaemon()) })
	return remote
}

func newTable(t testing.TB, opts *daemon.Options) *Table {
	g := &Table{T: t}
	g.See, g.Want, g.Files = See{g}, Want{g}, Files{g}
	opts.Log, opts.Seed = slog.New(console.New(&g.console)), max(opts.Seed, 1)
	return g
}

func (g *Table) finish(closing error) {
	if closing != nil || strings.Contains(g.Console(), "Something went wrong") || g.T.Failed() {
		g.T.Errorf("on %s (Paper: %t), the daemon ended with %v, and printed:\n%s", g.Server.Version(), g.Options.Server.Paper, closing, g.Console())
	}
}

// Crowd makes seats for n players, P001 and so on, with the roles in turn.
func Crowd(n int, roles ...string) (seats []string) {
	for i := range n {
		seats = append(seats, fmt.Sprintf("P%03d=%s", i+1, roles[i%len(roles)]))
	}
	return seats
}

// Names lists the players of some seats.
func Names(seats []string) (names []string) {
	for _, seat := range seats {
		name, _, _ := strings.Cut(seat, "=")
		names = append(names, name)
	}
	return names
}

// MayReject lets the server fail to parse the commands that match a pattern.
func (g *Table) MayReject(pattern string) {
	g.mayReject = append(g.mayReject, regexp.MustCompile(pattern))
}

func (g *Table) checkCommands() {
	for _, finding := range append(g.Server.Rejected(), g.Server.Unmodelled()...) {
		if !slices.ContainsFunc(g.mayReject, func(r *regexp.Regexp) bool { return r.MatchString(finding) }) {
			g.T.Errorf("practice server: %s", finding)
		}
	}
}
