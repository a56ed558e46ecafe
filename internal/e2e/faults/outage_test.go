package faults

import (
	"testing"

	"chessuhc/internal/api"
	"chessuhc/internal/sim/practice"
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
	for _, o := range []outage{{false, false}, {false, true}, {true, false}, {true, true}} {
		t.Run(o.String(), func(t *testing.T) {
			t.Parallel()
			test(t, o)
		})
	}
}

func (tb *table) stopServer(crash bool) {
	tb.t.Helper()
	tb.checkCommands()
	if crash {
		tb.Server.Crash()
	} else {
		tb.must(tb.Server.Close())
	}
}

// suffer takes the server down and up again, and brings the cast back.
func (tb *table) suffer(o outage) {
	tb.t.Helper()
	tb.stopServer(o.crash)
	if o.daemonToo {
		tb.must(tb.StopDaemon())
	} else if tb.Turn(tb.t.Context()) == nil {
		tb.t.Fatal("a turn succeeded with no server")
	}
	tb.must(tb.StartServer())
	if o.daemonToo {
		tb.must(tb.StartDaemon())
	}
	tb.settle() // RCON opens before the first tick
	tb.pass(1)
	for _, s := range cast {
		tb.must(tb.Server.Join(s.name))
	}
	tb.pass(1)
}

// wantPaused checks that time stands still, that the living are held, and that only the captured spectate.
func (tb *table) wantPaused(captured ...string) {
	tb.t.Helper()
	if !tb.Server.Stats().Frozen {
		tb.t.Error("the server is not frozen")
	}
	modes := map[string]string{}
	for _, name := range captured {
		modes[name] = "spectator"
	}
	for _, s := range cast {
		if modes[s.name] == "" {
			modes[s.name] = "adventure"
		}
		tb.wantMode(s.name, modes[s.name])
		tb.wantHUD(s.name, "PAUSED")
	}
}

// wantPlayable resumes the game, and checks that it runs and that a new death counts.
func (tb *table) wantPlayable() {
	tb.t.Helper()
	tb.do(api.Command{Name: "resume"})
	tb.pass(1)
	tb.wantRunning()
}

func (tb *table) wantRunning() {
	tb.t.Helper()
	if tb.Server.Stats().Frozen {
		tb.t.Error("the server is frozen")
	}
	tb.wantMode("Ada", "survival")
	tb.slay("Bob", "Fay")
	tb.settle()
	tb.wantHeard("Ada", "Fay is captured.", 1)
	tb.wantMode("Fay", "spectator")
}

func (tb *table) wantOneKit(name string) {
	tb.t.Helper()
	if p := tb.player(name); p.Count(goldenApples) != kitApples || p.Count("minecraft:diamond_sword") != 1 {
		tb.t.Errorf("%s does not have exactly one kit: %v", name, p.Inventory)
	}
}

// withholdSaves keeps the world from being saved, as if the server went down just before.
func (tb *table) withholdSaves() {
	tb.Server.SetFaults(func(command string) practice.Fault { return practice.Fault{DropBefore: command == "save-all"} })
}
