package bench

import (
	"errors"
	"testing"
	"time"

	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig/rigtest"
)

// The counts are exact, so their targets can be tests. The timings' are not.
func TestTheCountsMeetTheirTargets(t *testing.T) { holdCounts(t, 30, 90/3.1, 1151.0/30) }

func TestLongTheCountsGrowNoFasterThanThePlayers(t *testing.T) {
	rigtest.Long(t)
	perPlayer := holdCounts(t, 30, 90/3.1, 1151.0/30)
	for _, players := range []int{100, 300} {
		perPlayer = holdCounts(t, players, 40, perPlayer)
	}
}

// holdCounts wants some times fewer round trips than the baseline's, and no more
// commands for each player than a limit. It returns the commands for each player.
func holdCounts(t *testing.T, players int, fewer, limit float64) float64 {
	ours, script, err := Costs(t.Context(), players)
	if err != nil {
		t.Fatal(err)
	}
	n := float64(players)
	if script.RoundTrips != 3*n || script.PlayerReads != n {
		t.Errorf("%d players: the baseline costs %+v", players, script)
	}
	if ours.RoundTrips*fewer > script.RoundTrips || ours.PlayerReads != 0 || ours.Commands > limit*n || ours.QuietTick > 12 {
		t.Errorf("%d players: %+v, beside %+v", players, ours, script)
	}
	return ours.Commands / n
}

func TestAnAnswerTakesTwoRoundTrips(t *testing.T) {
	err := withGame(t.Context(), 30, false, func(g *game) error {
		read, write, death, err := g.timeAnswers(t.Context(), 5)
		if read.roundTrips != 2 || write.roundTrips != 2 || death.roundTrips != 2 {
			t.Errorf("round trips: %d with nothing to save, %d with a commit, %d for a death", read.roundTrips, write.roundTrips, death.roundTrips)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestAPollParsesFewMacroLines(t *testing.T) {
	ours, _, err := Costs(t.Context(), 24)
	if err != nil || ours.MacroLines == 0 || ours.MacroLines > 30 {
		t.Errorf("%.1f macro lines a poll, want 30 at most; %v", ours.MacroLines, err)
	}
}

func TestTheDealOnAFarServer(t *testing.T) {
	var d deal
	if err := d.measure(t.Context(), 150*time.Millisecond); err != nil {
		t.Fatal(err)
	}
	if d.roundTrips > 60 || d.immunity == 0 || d.immunityLeft < d.immunity {
		t.Errorf("%+v, want 60 round trips at most and all of the immunity", d)
	}
}

// At 150 ms each, six round trips fit in a second.
func TestWhatIsUrgentPassesThirtyRoleCards(t *testing.T) {
	for name, c := range map[string]struct {
		act   func(g *game, runner string) error
		shows func(g *game, runner string) bool
		trips int
	}{
		"a power": {
			func(g *game, runner string) error { return g.Server.Type(runner, "/trigger chess.dash") },
			func(g *game, runner string) bool { return g.player(runner).Count("minecraft:feather") > 0 }, 3,
		},
		"a capture": {
			func(g *game, runner string) error { g.Server.Console("kill " + runner); return nil },
			func(g *game, _ string) bool { return g.heard(g.names[0], "is captured") > 0 }, 3,
		},
		"a pause": {
			func(g *game, _ string) error { return g.do(t.Context(), "pause") },
			func(g *game, _ string) bool { return g.allHeld() }, 4,
		},
	} {
		t.Run(name, func(t *testing.T) {
			ctx := t.Context()
			err := withRunner(ctx, "world: {pregenerate: false}\n", func(g *game, runner string) error {
				before, trips := g.Server.Stats().RoundTrips, 0
				g.Server.SetFaults(func(string) practice.Fault {
					if !c.shows(g, runner) {
						trips = g.Server.Stats().RoundTrips - before
					}
					return practice.Fault{}
				})
				err := errors.Join(g.openCards(), c.act(g, runner), g.Turn(ctx))
				if all := g.Server.Stats().RoundTrips - before; !c.shows(g, runner) || trips > c.trips || all < farPlayers {
					t.Errorf("it took %d of %d round trips, want %d at most", trips, all, c.trips)
				}
				return err
			})
			if err != nil {
				t.Fatal(err)
			}
		})
	}
}
