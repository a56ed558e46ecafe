package faults

import (
	"os"
	"path/filepath"
	"testing"

	"chessuhc/internal/sim/rig/rigtest"
)

// swapWorld restarts the server with its world put aside, and with another in its place that has the same pack.
func swapWorld(g *rigtest.Table) (putBack func()) {
	world, aside := filepath.Join(g.Dir, "world"), filepath.Join(g.Dir, "aside")
	g.StopServer(false)
	g.Must(os.Rename(world, aside))
	g.Must(os.CopyFS(filepath.Join(world, "datapacks"), os.DirFS(filepath.Join(aside, "datapacks"))))
	g.Options.Server.Seed++
	g.Must(g.StartServer())
	g.Server.Advance(1)
	g.Must(g.Server.Join("Ada"))
	for range 5 {
		g.Server.Advance(12)
		if g.TryTurn() == nil {
			g.T.Fatal("the game goes on in another world")
		}
	}
	g.Want.Printed("a different world")
	wantUntouched(g, "Ada")
	return func() {
		g.StopServer(false)
		g.Must(os.RemoveAll(world))
		g.Must(os.Rename(aside, world))
	}
}

func wantUntouched(g *rigtest.Table, name string) {
	g.T.Helper()
	if p := g.Player(name); p.Teleports+p.Gives > 0 || len(p.Tags) > 0 || p.Mode != "survival" || g.Server.ActionBar(name) != "" {
		g.T.Errorf("the game has touched %s: %+v", name, p)
	}
}

func TestTheGameWaitsForItsOwnWorld(t *testing.T) {
	t.Parallel()
	g := begin(open(t))
	putBack := swapWorld(g)
	putBack()
	suffer(g, outage{})
	wantPaused(g)
	wantPlayable(g)
}

func TestStopGivesUpAGameInAnotherWorld(t *testing.T) {
	t.Parallel()
	g := begin(open(t))
	swapWorld(g)
	g.Host("stop")
	wantUntouched(g, "Ada")
	g.Host("start")
	if p := g.Player("Ada"); p.Mode != "adventure" || p.Y < 200 {
		t.Errorf("Ada is not in a new lobby: %+v", p)
	}
}
