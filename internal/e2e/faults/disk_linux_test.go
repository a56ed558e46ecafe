package faults

import (
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"chessuhc/internal/api"
	"chessuhc/internal/sim/rig/rigtest"
)

// fillDisk makes every write of the daemon's to a file fail, by a size limit that only Linux can put on a running child.
func fillDisk(g *rigtest.Table) *rigtest.Process {
	p := g.Child.Process()
	if err := unix.Prlimit(p.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{}, nil); err != nil {
		g.T.Skip("cannot limit the size of the daemon's files:", err)
	}
	return p
}

func TestAFullDiskStopsTheGameAndLosesNothing(t *testing.T) {
	t.Parallel()
	g := begin(spawn(t, ""))
	p := fillDisk(g)
	g.KillUnseen("Ada", "Eve")
	p.WantExit(1)

	g.Want.Printed("free some disk space")
	g.Want.HeardTimes("Ada", "cannot save the game", 1)
	g.Want.NeverHeard("Ada", "is captured")
	g.Want.Mode("Ada", "adventure")
	g.Want.Mode("Eve", "spectator")
	stopped := g.Server.Stats().GameTime
	if g.Server.Advance(20 * 60); g.Server.Stats().GameTime != stopped {
		t.Error("the game plays on unsaved")
	}

	g.Spawn()
	g.Turn()
	g.Skip(time.Second)
	g.Want.HeardTimes("Ada", "Eve is captured.", 1)
	g.Want.HeardTimes("Ada", "You now have 11 permanent hearts", 1)
	g.Want.HUD("Ada", clock(g))
	wantRunning(g)
}

func TestADealThatCannotBeSavedReachesNobody(t *testing.T) {
	rigtest.Slow(t)
	t.Parallel()
	g := spawn(t, "")
	g.Seat(cast...)
	p := fillDisk(g)
	if _, err := g.TryDo(api.Command{Name: "rolegive"}); err == nil {
		t.Error("the deal succeeded")
	}
	p.WantExit(1)
	g.Want.NeverHeard("Ada", "Your role")
	if ada := g.Player("Ada"); len(ada.Inventory) > 0 || len(chests(g)) > 0 {
		t.Errorf("the deal has reached the world: %v, %v", ada.Inventory, chests(g))
	}

	g.Spawn()
	deal(g)
	g.Want.HeardTimes("Ada", "Your role", 1)
	g.Want.Kit("Ada")
}
