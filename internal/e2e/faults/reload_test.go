package faults

import (
	"strings"
	"sync/atomic"
	"testing"

	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig"
)

func TestAReloadChangesNothing(t *testing.T) {
	t.Parallel()
	tb := newTable(t, rig.Options{})
	tb.playScript(func(_ step, play func()) {
		tb.Server.Console("reload")
		play()
	})
}

// During a slow reload commands answer nothing, and run when it is over.
func TestASlowReloadInTheMiddleOfEachStep(t *testing.T) {
	t.Parallel()
	tb := newTable(t, rig.Options{})
	var batches, wait atomic.Int64
	tb.Server.SetFaults(func(command string) practice.Fault {
		switch {
		case wait.Load() > 0:
			wait.Add(-1)
			tb.Server.Advance(1)
		case strings.HasPrefix(command, "function chessuhc:batch") && batches.Add(1) == 1:
			wait.Store(8)
			tb.Server.SlowReload(8)
		}
		return practice.Fault{}
	})
	tb.playScript(func(_ step, play func()) {
		batches.Store(0)
		play()
	})
}

func TestADisabledPackIsEnabledAgain(t *testing.T) {
	t.Parallel()
	tb := newGame(t, rig.Options{})
	tb.Server.Console(`datapack disable "file/chessuhc"`)
	tb.slay("Ada", "Eve")
	tb.wantMode("Eve", "survival") // nothing saw it
	tb.pass(1)

	tb.wantPrinted("data pack was disabled")
	tb.wantHeard("Ada", "Eve is captured.", 1)
	tb.wantMode("Eve", "spectator")
	tb.wantHUD("Ada", tb.clock())
	tb.wantRunning()
}

func TestTheServerPausesWhileEmpty(t *testing.T) {
	t.Parallel()
	tb := newGame(t, rig.Options{Server: practice.Options{Properties: map[string]string{"pause-when-empty-seconds": "5"}}})
	// One by one, which the game does not take for an outage.
	for _, s := range cast {
		tb.must(tb.Server.Leave(s.name))
		tb.pass(6)
	}
	stopped := tb.Server.Stats().GameTime
	for range 10 {
		tb.pass(60) // twice what anyone may be away
	}
	if now := tb.Server.Stats().GameTime; now != stopped {
		t.Fatalf("the server ran %d ticks while empty", now-stopped)
	}
	for _, s := range cast {
		tb.must(tb.Server.Join(s.name))
	}
	tb.pass(4)
	tb.wantHeard("Ada", "is captured", 0)
	tb.wantHUD("Ada", tb.clock())
	tb.wantRunning()
}
