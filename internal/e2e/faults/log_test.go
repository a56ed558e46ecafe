package faults

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"chessuhc/internal/minecraft/protocol"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig"
)

// run has the daemon take its own turns, at each beat that the test sends and at each line of the log.
func (tb *table) run() (beats chan<- time.Time, stop func()) {
	ctx, cancel := context.WithCancel(tb.t.Context())
	timer, ended := make(chan time.Time), make(chan error)
	go func() { ended <- tb.Daemon.Run(ctx, timer) }()
	stop = sync.OnceFunc(func() {
		cancel()
		if err := <-ended; err != nil {
			tb.t.Errorf("Run: %v", err)
		}
	})
	tb.t.Cleanup(stop)
	timer <- time.Time{}
	timer <- time.Time{} // taken only once the turn before is over
	return timer, stop
}

func (tb *table) logPath() string { return filepath.Join(tb.Dir, "logs", "latest.log") }

func (tb *table) forge(messages string) {
	tb.t.Helper()
	file, err := os.OpenFile(tb.logPath(), os.O_WRONLY|os.O_APPEND, 0)
	tb.must(err)
	var lines strings.Builder
	for message := range strings.Lines(messages) {
		lines.WriteString("[12:00:00] [Server thread/INFO]: " + message)
	}
	_, err = file.WriteString(lines.String())
	tb.must(errors.Join(err, file.Close()))
}

func (tb *table) awaitCapture(name string) {
	tb.t.Helper()
	tb.eventually(name+" is captured", func() bool { return tb.heard("Ada", name+" is captured.") == 1 })
}

func TestTheLogStillWakesTheDaemonAfterItRotates(t *testing.T) {
	t.Parallel()
	tb := newGame(t, rig.Options{})
	tb.run()
	for _, victim := range []string{"Eve", "Dee"} {
		tb.must(tb.Server.RotateLog())
		tb.slay("Ada", victim)
		tb.awaitCapture(victim)
	}
}

func TestTheGameGoesOnWithoutItsLog(t *testing.T) {
	t.Parallel()
	tb := newGame(t, rig.Options{})
	beats, _ := tb.run()
	if err := os.RemoveAll(filepath.Dir(tb.logPath())); err != nil {
		t.Skip("this system cannot remove an open file:", err)
	}
	tb.slay("Ada", "Eve")
	beats <- time.Time{}
	tb.awaitCapture("Eve")

	tb.must(os.Mkdir(filepath.Dir(tb.logPath()), 0o755))
	tb.must(tb.Server.RotateLog())
	tb.slay("Ada", "Dee")
	tb.awaitCapture("Dee")
}

func TestAFloodOfLinesDecidesNothingAndCostsFewPolls(t *testing.T) {
	t.Parallel()
	tb := newGame(t, rig.Options{})
	tb.run()
	var polls atomic.Int64
	tb.Server.SetFaults(func(command string) practice.Fault {
		if command == protocol.PollCommand {
			polls.Add(1)
		}
		return practice.Fault{}
	})
	follower := tb.Daemon.FollowLog()
	for range 50 {
		tb.forge(strings.Repeat("Bob was slain by Ada\n[Bob: Triggered [chess]]\n<Bob> spam\n", 200))
		follower.CatchUp()
		tb.eventually("the lines are read", func() bool { return len(follower.Events()) == 0 })
	}
	tb.forge(strings.Repeat("x", 1<<20) + "\n")
	tb.slay("Ada", "Eve")
	tb.awaitCapture("Eve")

	tb.wantMode("Bob", "survival")
	tb.wantHeard("Ada", "Bob is captured", 0)
	if n := polls.Load(); n > 10 {
		t.Errorf("30,000 lines cost %d polls", n)
	}
}
