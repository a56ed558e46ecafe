package faults

import (
	"testing"

	"golang.org/x/sys/unix"

	"chessuhc/internal/api"
	"chessuhc/internal/sim/rig"
)

// fillDisk makes every write of the daemon's to a file fail, by a size limit that only Linux can put on a running child.
func (tb *table) fillDisk() *process {
	p := tb.child.process()
	if err := unix.Prlimit(p.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{}, nil); err != nil {
		tb.t.Skip("cannot limit the size of the daemon's files:", err)
	}
	return p
}

func TestAFullDiskStopsTheGameAndLosesNothing(t *testing.T) {
	t.Parallel()
	tb := newChildTable(t, rig.Options{}).begin()
	p := tb.fillDisk()
	tb.slay("Ada", "Eve")
	tb.wantExit(p, 1)

	tb.wantPrinted("free some disk space")
	tb.wantHeard("Ada", "cannot save the game", 1)
	tb.wantHeard("Ada", "is captured", 0)
	tb.wantMode("Ada", "adventure")
	tb.wantMode("Eve", "spectator")
	stopped := tb.Server.Stats().GameTime
	if tb.Server.Advance(20 * 60); tb.Server.Stats().GameTime != stopped {
		t.Error("the game plays on unsaved")
	}

	tb.child = &child{tb: tb}
	tb.settle()
	tb.pass(1)
	tb.wantHeard("Ada", "Eve is captured.", 1)
	tb.wantHeard("Ada", "You now have 11 permanent hearts", 1)
	tb.wantHUD("Ada", tb.clock())
	tb.wantRunning()
}

func TestADealThatCannotBeSavedReachesNobody(t *testing.T) {
	t.Parallel()
	tb := newChildTable(t, rig.Options{})
	tb.openLobby()
	p := tb.fillDisk()
	if tb.ask(api.Command{Name: "rolegive"}) == nil {
		t.Error("the deal succeeded")
	}
	tb.wantExit(p, 1)
	tb.wantHeard("Ada", "Your role", 0)
	if ada := tb.player("Ada"); len(ada.Inventory) > 0 || len(tb.chests()) > 0 {
		t.Errorf("the deal has reached the world: %v, %v", ada.Inventory, tb.chests())
	}

	tb.child = &child{tb: tb}
	tb.deal()
	tb.wantHeard("Ada", "Your role", 1)
	tb.wantOneKit("Ada")
}
