package faults

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"chessuhc/internal/api"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig/rigtest"
)

func TestALongDealShowsItsProgress(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		var bars []string
		var terminal, dashboard []api.Progress
		opts := options(t, version)
		opts.Daemon.Progress = func(_ string, done, total int) { terminal = append(terminal, api.Progress{Done: done, Total: total}) }
		g := rigtest.New(t, opts)
		g.Seat(rigtest.Crowd(30, "white_pawn", "black_rook")...)
		g.Wait(time.Second)
		terminal = nil // the lobby's

		// Half a second passes in each round trip, and the deal has no poll.
		began, offline := g.Server.Stats().Ticks, 0
		g.Server.SetFaults(func(string) practice.Fault {
			g.Server.Advance(10)
			last, _ := g.Server.Player("P030")
			bars = append(bars, last.Bossbars...)
			if strings.Contains(g.Server.ActionBar("P001")+g.Server.ActionBar("P030"), "offline") {
				offline++
			}
			if deal := g.Daemon.View("").Deal; deal != nil {
				dashboard = append(dashboard, *deal)
			}
			return practice.Fault{}
		})
		g.Host("rolegive")
		g.Server.SetFaults(nil)

		if took := g.Server.Stats().Ticks - began; took < 200 || offline > 0 {
			t.Errorf("the deal took %d ticks, and the HUD said offline in %d round trips; want 200 or more, and none", took, offline)
		}
		if bars = slices.Compact(bars); len(bars) < 5 || !slices.IsSorted(bars) || !strings.HasPrefix(bars[0], "Dealing the roles") {
			t.Errorf("the players' bar went %q", bars)
		}
		rigtest.Equal(t, "bars left", g.Player("P030").Bossbars, nil)
		if len(dashboard) < 10 {
			t.Fatalf("the dashboard showed %v", dashboard)
		}
		for i, shown := range dashboard {
			rigtest.Equal(t, "the dashboard's progress", shown, api.Progress{Done: i, Total: len(dashboard)})
		}
		rigtest.Equal(t, "the terminal's progress", terminal, append(dashboard, api.Progress{}))
		rigtest.Equal(t, "the dashboard's progress afterwards", g.Daemon.View("").Deal, nil)

		// The same HUD does say so when the daemon is really away.
		g.Server.Advance(140)
		g.Want.HUD("P001", "offline")
	})
}

// Ctrl-C ends the context. Whichever round trip it comes in is the last, and the next daemon has a whole deal or none.
func TestCtrlCInTheDealIsPromptAndLosesNothing(t *testing.T) {
	t.Parallel()
	// dealUntil returns how many commands a deal has sent, if it is cancelled at one of them, which then hangs.
	dealUntil := func(g *rigtest.Table, last int) int {
		g.Seat(cast...)
		ctx, cancel := context.WithCancel(g.T.Context())
		defer cancel()
		var sent atomic.Int64
		g.Server.SetFaults(func(string) practice.Fault {
			if int(sent.Add(1)) != last {
				return practice.Fault{}
			}
			cancel()
			return practice.Fault{Stall: time.Hour}
		})
		_, _ = g.Daemon.Do(ctx, api.Command{Name: "rolegive"})
		g.Must(g.StopDaemon())
		g.Server.SetFaults(nil)
		return int(sent.Load())
	}
	whole := dealUntil(open(t), 0)
	var cuts []int
	for last := 1; last < whole; last += 3 {
		cuts = append(cuts, last)
	}
	for _, last := range rigtest.Sample(t, cuts...) {
		rigtest.Run(t, fmt.Sprint("command ", last), func(t *testing.T) {
			g := open(t)
			rigtest.Equal(t, "commands sent", dealUntil(g, last), last)
			g.Must(g.StartDaemon())
			if g.Turn(); g.Daemon.Status().Phase == "lobby" {
				g.Want.NeverHeard("Ada", "Your role")
				g.Host("rolegive")
			}
			g.Wait(time.Second)
			for _, name := range names {
				g.Want.HeardTimes(name, "Your role: ", 1)
				rigtest.Equal(t, name+"'s apples", g.See.Count(name, "golden_apple"), 12)
				rigtest.Equal(t, name+"'s bars", g.Player(name).Bossbars, nil)
				g.Want.SafeGround(name)
			}
		})
	}
}
