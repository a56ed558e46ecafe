package bench

import "testing"

// The counts are exact, so their targets can be tests. The timings' are not.
func TestTheCountsMeetTheirTargets(t *testing.T) {
	perPlayer := 1200.0 / 30
	for _, size := range []struct {
		players int
		fewer   float64
	}{{30, 20}, {100, 40}, {300, 40}} {
		ours, script, err := Costs(t.Context(), size.players)
		if err != nil {
			t.Fatal(err)
		}
		n := float64(size.players)
		if script.RoundTrips != 3*n || script.PlayerReads != n {
			t.Errorf("%d players: the baseline costs %+v", size.players, script)
		}
		if ours.RoundTrips*size.fewer > script.RoundTrips || ours.PlayerReads != 0 || ours.Commands > perPlayer*n || ours.QuietTick > 12 {
			t.Errorf("%d players: %+v, beside %+v", size.players, ours, script)
		}
		perPlayer = ours.Commands / n
	}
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
