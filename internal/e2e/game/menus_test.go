package game

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"chessuhc/internal/sim/rig/rigtest"
)

// button returns the command behind a button of a player's menu, to be sent later.
func button(g *rigtest.Table, name, label string) string {
	g.T.Helper()
	b, found := g.See.Button(name, label)
	if !found {
		g.T.Fatalf("%s has no button %q in %q", name, label, g.Server.Menu(name).Lines())
	}
	return b.Command
}

func TestTargetAmongAHundred(t *testing.T) {
	rigtest.Slow(t)
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := play(t, version, rigtest.Crowd(100, "white_bishop", "black_pawn")...)
		there := g.See.Spot("P100")
		g.Type("P001", "/trigger chess.swap")
		for _, name := range g.Server.Online()[1:] {
			button(g, "P001", name)
		}
		g.Click("P001", "P100")
		g.Want.At("P001", there)
	})
}

func TestStaleButtons(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		seats := []string{"Ada=white_rook", "Ben=black_rook", "Cleo=game_master", "Dan=white_pawn"}
		g := play(t, version, seats...)
		protect := func(name string) string {
			t.Helper()
			g.Type(name, "/trigger chess")
			return button(g, name, "Protect")
		}
		doesNothing := func(name, command string) {
			t.Helper()
			g.Want.Answer(name, command, "That button", "/trigger chess for a")
			g.Want.Mode(name, "survival")
		}

		old := protect("Ada")
		protect("Ada")
		doesNothing("Ada", old)

		protect("Ben")
		doesNothing("Ben", protect("Ada"))

		earlierGame := protect("Ada")
		g.Host("rematch")
		g.Begin(seats...)
		doesNothing("Ada", earlierGame)

		// The Pawn's menu is still the latest when he becomes a Rook.
		g.Type("Dan", "/trigger chess")
		asPawn := button(g, "Dan", "My square")
		g.Kill("Dan", "Ben")
		doesNothing("Dan", asPawn)

		beforeRestart := protect("Ada")
		g.RestartDaemon()
		protect("Ada")
		doesNothing("Ada", beforeRestart)

		g.Type("Ada", protect("Ada"))
		g.Want.Mode("Ada", "adventure")
	})
}

func TestAnyNumberGetsAnAnswer(t *testing.T) {
	t.Parallel()
	g := rigtest.Game(t, "Ada=white_bishop", "Ben=black_rook", "Cleo=game_master")
	for _, try := range []struct{ name, trigger string }{
		{"Ada", "chess"}, {"Ada", "chess.swap"}, {"Ada", "chess.position"}, {"Ada", "chess.duel"}, {"Ada", "chess.admin"},
		{"Ben", "chess.protect"}, {"Ben", "chess.lang"}, {"Cleo", "chess.master"},
	} {
		for _, n := range []int{math.MinInt32, -1, 2, 100, 104, 1_000_000, math.MaxInt32} {
			line := fmt.Sprintf("/trigger %s set %d", try.trigger, n)
			if g.Type(try.name, line) == "" {
				t.Errorf("%s got no answer", line)
			}
		}
	}
	g.Want.Answer("Ada", g.Aim("swap", "Ada"), "You cannot choose yourself.")
	g.Want.Heard("Ada", "Nobody has seat 104.")
	g.Want.NeverHeard("Cleo", "Your façade")
	g.Want.Mode("Ben", "survival")

	// Zero cannot be told from no trigger at all, but must not lock it.
	g.Type("Ada", "/trigger chess.swap set 0")
	g.Type("Ada", g.Aim("swap", "Ben"))
	rigtest.Equal(t, "Ada's square", g.See.Square("Ada"), "b3")
}

func TestSpamDelaysNoOne(t *testing.T) {
	t.Parallel()
	g := rigtest.Game(t, "Ada=white_bishop", "Ben=black_bishop", "Cleo=black_pawn")
	g.Server.Console("op Ada") // ops are never kicked for spam
	verbs := strings.Fields("role menu position player swap charge protect duel flee servir speed check reveal joker master lang help")
	for range 10 {
		for _, verb := range verbs {
			g.Must(g.Server.Type("Ada", "/trigger chess."+verb))
		}
	}
	g.Must(g.Server.Type("Ben", g.Aim("swap", "Cleo")))
	before := g.Server.Stats().RoundTrips
	g.Turn()
	rigtest.Equal(t, "Ben's square after one turn", g.See.Square("Ben"), "c5")
	g.Want.Heard("Ada", "too many commands")
	if trips := g.Server.Stats().RoundTrips - before; trips > 20 {
		t.Errorf("the turn took %d round trips for %d triggers", trips, 10*len(verbs))
	}
}

func TestNewOrderNeedsNoRestart(t *testing.T) {
	t.Parallel()
	g := rigtest.Game(t, "Ada=white_pawn", "Ben=black_pawn")
	g.Want.Answer("Ada", "/trigger chess.dash", "Unknown scoreboard objective")
	g.Files.Save("cards/dash.yaml", `
unit_cards: [{id: pawn, orders: [dash]}]
order_cards: [{id: dash, name: Dash, order_effects: [{action: buff_speed, value: 50, duration: 10s}]}]`)
	g.Wait(11 * time.Second)
	g.Type("Ada", "/trigger chess.dash")
	g.Want.Form("Ada", rigtest.Form{Speed: 50})
	byButton(g, "Ben", "dash", "Dash", "")
	g.Want.Form("Ben", rigtest.Form{Speed: 50})
}
