package rigtest

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/setup/config"
	"chessuhc/internal/sim/rig"
)

// Table is a rig under test.
type Table struct {
	*rig.Rig
	T     testing.TB
	See   See
	Want  Want
	Files Files

	// Faulty expects failures, and does as a host would: Turn and Do try again until they get through.
	Faulty bool
	// Child, if set, is the daemon, as a process of its own.
	Child *Child

	console   Transcript // of all its daemons
	mayReject []*regexp.Regexp
}

// Must stops the test at an error.
func (g *Table) Must(err error) {
	g.T.Helper()
	if err != nil {
		g.T.Fatal(err)
	}
}

// Console is all that the daemon has printed.
func (g *Table) Console() string { return g.console.String() }

// Retry repeats something until a fault has passed.
func (g *Table) Retry(what string, attempt func() error) {
	g.T.Helper()
	var err error
	for range 200 {
		if err = attempt(); err == nil {
			return
		}
	}
	g.T.Fatalf("%s keeps failing: %v", what, err)
}

// Eventually waits for something that goes by the wall clock.
func (g *Table) Eventually(what string, holds func() bool) {
	g.T.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			g.T.Fatalf("gave up waiting until %s", what)
		}
	}
}

// TryTurn takes one turn with no time passing.
func (g *Table) TryTurn() error {
	if g.Child != nil {
		return g.Child.turn()
	}
	return g.Rig.Turn(g.T.Context())
}

// Turn is TryTurn that must succeed.
func (g *Table) Turn() {
	g.T.Helper()
	if !g.Faulty {
		g.Must(g.TryTurn())
		return
	}
	for range 2 { // the second reads back what the first sent
		g.Retry("a turn", g.TryTurn)
	}
}

func ticks(d time.Duration) int { return int(d * time.Duration(director.Second) / time.Second) }

// Wait plays for some game time, rounded up to whole beats.
func (g *Table) Wait(d time.Duration) {
	g.T.Helper()
	for left := ticks(d); left > 0; left -= int(rig.Beat) {
		g.Server.Advance(int(rig.Beat))
		g.Turn()
	}
}

// Skip plays for exactly some game time, with few turns.
func (g *Table) Skip(d time.Duration) {
	g.T.Helper()
	const step = 5 * time.Second
	for ; d > 0; d -= step {
		g.Server.Advance(ticks(min(d, step)))
		g.Turn()
	}
}

// Loop has the daemon take its own turns: at each beat that the test sends, each line of the log and each saved file.
func (g *Table) Loop() (beats chan<- time.Time, stop func()) {
	ctx, cancel := context.WithCancel(g.T.Context())
	timer, ended := make(chan time.Time), make(chan error)
	go func() { ended <- g.Daemon.Run(ctx, timer) }()
	stop = sync.OnceFunc(func() {
		cancel()
		if err := <-ended; err != nil {
			g.T.Errorf("Run: %v", err)
		}
	})
	g.T.Cleanup(stop)
	timer <- time.Time{}
	timer <- time.Time{} // taken only once the turn before is over
	return timer, stop
}

// RestartDaemon ends the daemon cleanly, and has a new one take a turn.
func (g *Table) RestartDaemon() {
	g.T.Helper()
	g.Must(g.StopDaemon())
	g.Must(g.StartDaemon())
	g.Turn()
}

// StopServer ends the server, cleanly or as a power cut would.
func (g *Table) StopServer(crash bool) {
	g.T.Helper()
	g.checkCommands()
	if crash {
		g.Server.Crash()
	} else {
		g.Must(g.Server.Close())
	}
}

// RestartServer stops the server and starts it again. Whoever was online comes back, and the daemon takes a turn.
func (g *Table) RestartServer(crash bool) {
	g.T.Helper()
	online := g.Server.Online()
	g.StopServer(crash)
	g.Must(g.StartServer())
	g.Server.Advance(1)
	g.Retry("a turn", g.TryTurn) // the first finds the old connection dead
	g.Join(online...)
}

// ReloadPacks is an op's /reload.
func (g *Table) ReloadPacks() {
	g.Server.Console("execute run reload") // on Paper a bare one is the plugins'
	g.Server.Advance(1)
}

// TryDo gives a host's command once.
func (g *Table) TryDo(cmd api.Command) (api.Reply, error) {
	if g.Child != nil {
		return g.Child.do(cmd)
	}
	return g.Daemon.Do(g.T.Context(), cmd)
}

// notDone begins a refusal for want of the server.
const notDone = "Nothing was done"

// Do is TryDo that must succeed.
func (g *Table) Do(cmd api.Command) (reply api.Reply) {
	g.T.Helper()
	lost := false // after a lost answer the command may be refused, as having been carried out
	g.Retry(cmd.Name, func() (err error) {
		g.T.Helper()
		reply, err = g.TryDo(cmd)
		switch refused := errors.As(err, new(*api.Refusal)); {
		case err == nil, g.Faulty && refused && strings.HasPrefix(err.Error(), notDone):
		case g.Faulty && !refused:
			lost = true
		case lost:
			return nil
		default:
			g.T.Fatalf("%s: %v", cmd.Name, err)
		}
		return err
	})
	if g.Faulty {
		g.Turn()
	}
	return reply
}

// Host is Do as on the command line: the command's name, then its players.
func (g *Table) Host(name string, players ...string) {
	g.T.Helper()
	players = append(players, "", "")
	g.Do(api.Command{Name: name, Player: players[0], With: players[1]})
}

// Timer sets the game clock.
func (g *Table) Timer(to time.Duration) {
	g.T.Helper()
	g.Do(api.Command{Name: "timer", Seconds: int(to.Seconds())})
}

// Seat readies a deal, in a lobby that it opens if need be. Each seat is written
// "Mara=white_rook"; whoever is not online yet joins.
func (g *Table) Seat(seats ...string) {
	g.T.Helper()
	counts, online := map[string]int{}, g.Server.Online()
	for _, seat := range seats {
		name, role, _ := strings.Cut(seat, "=")
		if counts[role]++; !slices.Contains(online, name) {
			g.Must(g.Server.Join(name))
		}
	}
	_, err := config.SetComposition(g.ConfigPath, counts)
	g.Must(err)
	if g.Child == nil {
		g.Reload()
	}
	if g.Child != nil || g.Daemon.Status().Phase != director.Lobby.String() {
		g.Host("start")
	}
	for _, seat := range seats {
		name, role, _ := strings.Cut(seat, "=")
		g.Do(api.Command{Name: "assign", Player: name, Role: role})
	}
}

// Deal seats the players and deals.
func (g *Table) Deal(seats ...string) {
	g.T.Helper()
	g.Seat(seats...)
	g.Host("rolegive")
	g.Turn()
}

// Begin deals, and stands the first players on a1, b3, c5, d7, e2, f4 and g6:
// none is on a line or a diagonal of a1.
func (g *Table) Begin(seats ...string) *Table {
	g.T.Helper()
	g.Deal(seats...)
	for i, name := range Names(seats[:min(len(seats), 7)]) {
		g.Stand(name, []string{"a1", "b3", "c5", "d7", "e2", "f4", "g6"}[i], 0)
	}
	g.Wait(3 * time.Second) // an old server shields a player who has just joined
	return g
}
