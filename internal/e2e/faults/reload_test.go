package faults

import (
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"chessuhc/internal/sim/practice"
)

func TestAReloadChangesNothing(t *testing.T) {
	t.Parallel()
	g := open(t)
	playScript(g, func(_ step, play func()) {
		g.Server.Console("execute run reload") // as ReloadPacks, with no tick for the clock to gain
		play()
	})
}

// During a slow reload commands answer nothing, and run when it is over.
func TestASlowReloadInTheMiddleOfEachStep(t *testing.T) {
	t.Parallel()
	g := open(t)
	var batches, wait atomic.Int64
	g.Server.SetFaults(func(command string) practice.Fault {
		switch {
		case wait.Load() > 0:
			wait.Add(-1)
			g.Server.Advance(1)
		case strings.HasPrefix(command, "function chessuhc:batch") && batches.Add(1) == 1:
			wait.Store(8)
			g.Server.SlowReload(8)
		}
		return practice.Fault{}
	})
	playScript(g, func(_ step, play func()) {
		batches.Store(0)
		play()
	})
}

func TestADisabledPackIsEnabledAgain(t *testing.T) {
	t.Parallel()
	g := begin(open(t))
	g.Server.Console(`datapack disable "file/chessuhc"`)
	g.KillUnseen("Ada", "Eve")
	g.Want.Mode("Eve", "survival") // nothing saw it
	g.Skip(time.Second)

	g.Want.Printed("data pack was disabled")
	g.Want.HeardTimes("Ada", "Eve is captured.", 1)
	g.Want.Mode("Eve", "spectator")
	g.Want.HUD("Ada", clock(g))
	wantRunning(g)
}

func TestTheServerPausesWhileEmpty(t *testing.T) {
	t.Parallel()
	opts := options(t, "")
	opts.Server.Properties = map[string]string{"pause-when-empty-seconds": "5"}
	g := begin(openWith(t, opts))
	// One by one, which the game does not take for an outage.
	for _, name := range names {
		g.Must(g.Server.Leave(name))
		g.Skip(6 * time.Second)
	}
	stopped := g.Server.Stats().GameTime
	for range 10 {
		g.Skip(60 * time.Second) // twice what anyone may be away
	}
	if now := g.Server.Stats().GameTime; now != stopped {
		t.Fatalf("the server ran %d ticks while empty", now-stopped)
	}
	for _, name := range names {
		g.Must(g.Server.Join(name))
	}
	g.Skip(4 * time.Second)
	g.Want.NeverHeard("Ada", "is captured")
	g.Want.HUD("Ada", clock(g))
	wantRunning(g)
}
