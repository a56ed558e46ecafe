package faults

import (
	"os"
	"path/filepath"
	"testing"

	"chessuhc/internal/api"
	"chessuhc/internal/sim/rig"
)

// swapWorld restarts the server with its world put aside, and with another in its place that has the same pack.
func (tb *table) swapWorld() (putBack func()) {
	world, aside := filepath.Join(tb.Dir, "world"), filepath.Join(tb.Dir, "aside")
	tb.stopServer(false)
	tb.must(os.Rename(world, aside))
	tb.must(os.CopyFS(filepath.Join(world, "datapacks"), os.DirFS(filepath.Join(aside, "datapacks"))))
	tb.Options.Server.Seed++
	tb.must(tb.StartServer())
	tb.Server.Advance(1)
	tb.must(tb.Server.Join("Ada"))
	for range 5 {
		tb.Server.Advance(12)
		if tb.Turn(tb.t.Context()) == nil {
			tb.t.Fatal("the game goes on in another world")
		}
	}
	tb.wantPrinted("a different world")
	tb.wantUntouched("Ada")
	return func() {
		tb.stopServer(false)
		tb.must(os.RemoveAll(world))
		tb.must(os.Rename(aside, world))
	}
}

func (tb *table) wantUntouched(name string) {
	tb.t.Helper()
	if p := tb.player(name); p.Teleports+p.Gives > 0 || len(p.Tags) > 0 || p.Mode != "survival" || tb.Server.ActionBar(name) != "" {
		tb.t.Errorf("the game has touched %s: %+v", name, p)
	}
}

func TestTheGameWaitsForItsOwnWorld(t *testing.T) {
	t.Parallel()
	tb := newGame(t, rig.Options{})
	putBack := tb.swapWorld()
	putBack()
	tb.suffer(outage{})
	tb.wantPaused()
	tb.wantPlayable()
}

func TestStopGivesUpAGameInAnotherWorld(t *testing.T) {
	t.Parallel()
	tb := newGame(t, rig.Options{})
	tb.swapWorld()
	tb.do(api.Command{Name: "stop"})
	tb.wantUntouched("Ada")
	tb.do(api.Command{Name: "start"})
	if p := tb.player("Ada"); p.Mode != "adventure" || p.Y < 200 {
		t.Errorf("Ada is not in a new lobby: %+v", p)
	}
}
