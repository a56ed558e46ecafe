package faults

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"chessuhc/internal/minecraft/protocol"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig/rigtest"
)

const serverLog = "../logs/latest.log"

func forge(g *rigtest.Table, messages string) {
	g.T.Helper()
	file, err := os.OpenFile(g.Files.Path(serverLog), os.O_WRONLY|os.O_APPEND, 0)
	g.Must(err)
	var lines strings.Builder
	for message := range strings.Lines(messages) {
		lines.WriteString("[12:00:00] [Server thread/INFO]: " + message)
	}
	_, err = file.WriteString(lines.String())
	g.Must(errors.Join(err, file.Close()))
}

func awaitCapture(g *rigtest.Table, name string) {
	g.T.Helper()
	g.Eventually(name+" is captured", func() bool { return g.See.Heard("Ada", name+" is captured.") == 1 })
}

func TestTheLogStillWakesTheDaemonAfterItRotates(t *testing.T) {
	t.Parallel()
	g := begin(open(t))
	g.Loop()
	for _, victim := range []string{"Eve", "Dee"} {
		g.Must(g.Server.RotateLog())
		g.KillUnseen("Ada", victim)
		awaitCapture(g, victim)
	}
}

func TestTheGameGoesOnWithoutItsLog(t *testing.T) {
	t.Parallel()
	g := begin(open(t))
	beats, _ := g.Loop()
	if err := os.RemoveAll(filepath.Dir(g.Files.Path(serverLog))); err != nil {
		t.Skip("this system cannot remove an open file:", err)
	}
	g.KillUnseen("Ada", "Eve")
	beats <- time.Time{}
	awaitCapture(g, "Eve")

	g.Must(os.Mkdir(filepath.Dir(g.Files.Path(serverLog)), 0o755))
	g.Must(g.Server.RotateLog())
	g.KillUnseen("Ada", "Dee")
	awaitCapture(g, "Dee")
}

func TestAFloodOfLinesDecidesNothingAndCostsFewPolls(t *testing.T) {
	t.Parallel()
	g := begin(open(t))
	g.Loop()
	var polls atomic.Int64
	g.Server.SetFaults(func(command string) practice.Fault {
		if command == protocol.PollCommand {
			polls.Add(1)
		}
		return practice.Fault{}
	})
	follower := g.Daemon.FollowLog()
	for range 50 {
		forge(g, strings.Repeat("Bob was slain by Ada\n[Bob: Triggered [chess]]\n<Bob> spam\n", 200))
		follower.CatchUp()
		g.Eventually("the lines are read", func() bool { return len(follower.Events()) == 0 })
	}
	forge(g, strings.Repeat("x", 1<<20)+"\n")
	g.KillUnseen("Ada", "Eve")
	awaitCapture(g, "Eve")

	g.Want.Mode("Bob", "survival")
	g.Want.NeverHeard("Ada", "Bob is captured")
	if n := polls.Load(); n > 10 {
		t.Errorf("30,000 lines cost %d polls", n)
	}
}
