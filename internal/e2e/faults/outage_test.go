package faults

import (
	"testing"
	"time"

	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig/rigtest"
)

// outage is one way for the server to go and come back.
type outage struct{ crash, daemonToo bool }

func (o outage) String() string {
	name := map[bool]string{false: "restart", true: "crash"}[o.crash]
	if o.daemonToo {
		name += " with the daemon down"
	}
	return name
}

func eachOutage(t *testing.T, test func(*testing.T, outage)) {
	t.Parallel()
	for _, o := range rigtest.Sample(t, []outage{{false, false}, {false, true}, {true, false}, {true, true}}...) {
		rigtest.Run(t, o.String(), func(t *testing.T) {
			test(t, o)
		})
	}
}

// suffer takes the server down and up again, and brings the cast back.
func suffer(g *rigtest.Table, o outage) {
	g.T.Helper()
	g.StopServer(o.crash)
	if o.daemonToo {
		g.Must(g.StopDaemon())
	} else if g.TryTurn() == nil {
		g.T.Fatal("a turn succeeded with no server")
	}
	g.Must(g.StartServer())
	if o.daemonToo {
		g.Must(g.StartDaemon())
	}
	g.Turn() // RCON opens before the first tick
	g.Skip(time.Second)
	for _, name := range names {
		g.Must(g.Server.Join(name))
	}
	g.Skip(time.Second)
}

// wantPaused checks that time stands still, that the living are held, and that only the captured spectate.
func wantPaused(g *rigtest.Table, captured ...string) {
	g.T.Helper()
	if !g.Server.Stats().Frozen {
		g.T.Error("the server is not frozen")
	}
	modes := map[string]string{}
	for _, name := range captured {
		modes[name] = "spectator"
	}
	for _, name := range names {
		if modes[name] == "" {
			modes[name] = "adventure"
		}
		g.Want.Mode(name, modes[name])
		g.Want.HUD(name, "PAUSED")
	}
}

// wantPlayable resumes the game, and checks that it runs and that a new death counts.
func wantPlayable(g *rigtest.Table) {
	g.T.Helper()
	g.Host("resume")
	g.Skip(time.Second)
	wantRunning(g)
}

func wantRunning(g *rigtest.Table) {
	g.T.Helper()
	if g.Server.Stats().Frozen {
		g.T.Error("the server is frozen")
	}
	g.Want.Mode("Ada", "survival")
	g.KillUnseen("Bob", "Fay")
	g.Turn()
	g.Want.HeardTimes("Ada", "Fay is captured.", 1)
	g.Want.Mode("Fay", "spectator")
}

func wantOneKit(g *rigtest.Table, name string) {
	g.T.Helper()
	rigtest.Equal(g.T, name+"'s apples and swords", []int{g.See.Count(name, "golden_apple"), g.See.Count(name, "diamond_sword")}, []int{kitApples, 1})
}

// withholdSaves keeps the world from being saved, as if the server went down just before.
func withholdSaves(g *rigtest.Table) {
	g.Server.SetFaults(func(command string) practice.Fault { return practice.Fault{DropBefore: command == "save-all"} })
}
