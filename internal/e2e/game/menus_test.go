package game

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"chessuhc/internal/sim/practice"
)

// button returns the command behind a button of a player's menu, to be sent later.
func (g table) button(name, label string) string {
	g.T.Helper()
	menu := g.Server.Menu(name)
	i := slices.IndexFunc(menu.Buttons, func(b practice.Button) bool { return strings.Trim(b.Label, "[] ") == label })
	if i < 0 {
		g.T.Fatalf("%s has no button %q in %q", name, label, menu.Lines())
	}
	return menu.Buttons[i].Command
}

func TestTargetAmongAHundred(t *testing.T) {
	onBothVersions(t, func(t *testing.T, version string) {
		g := play(t, version, crowd(100, "white_bishop", "black_pawn")...)
		there := g.spot("P100")
		g.Type("P001", "/trigger chess.swap")
		for _, name := range g.Server.Online()[1:] {
			g.button("P001", name)
		}
		g.Click("P001", "P100")
		g.isAt("P001", there)
	})
}

func TestStaleButtons(t *testing.T) {
	onBothVersions(t, func(t *testing.T, version string) {
		seats := []string{"Ada=white_rook", "Ben=black_rook", "Cleo=game_master", "Dan=white_pawn"}
		g := play(t, version, seats...)
		protect := func(name string) string {
			t.Helper()
			g.Type(name, "/trigger chess")
			return g.button(name, "Protect")
		}
		doesNothing := func(name, command string) {
			t.Helper()
			g.answers(name, command, "That button", "/trigger chess for a")
			g.isIn(name, "survival")
		}

		old := protect("Ada")
		protect("Ada")
		doesNothing("Ada", old)

		protect("Ben")
		doesNothing("Ben", protect("Ada"))

		earlierGame := protect("Ada")
		g.host("rematch")
		g.begin(seats...)
		doesNothing("Ada", earlierGame)

		// The Pawn's menu is still the latest when he becomes a Rook.
		g.Type("Dan", "/trigger chess")
		asPawn := g.button("Dan", "My square")
		g.slay("Dan", "Ben")
		doesNothing("Dan", asPawn)

		beforeRestart := protect("Ada")
		g.Must(g.StopDaemon())
		g.Must(g.StartDaemon())
		g.Turn()
		protect("Ada")
		doesNothing("Ada", beforeRestart)

		g.Type("Ada", protect("Ada"))
		g.isIn("Ada", "adventure")
	})
}

func TestAnyNumberGetsAnAnswer(t *testing.T) {
	t.Parallel()
	g := play(t, newest, "Ada=white_bishop", "Ben=black_rook", "Cleo=game_master")
	for _, try := range []struct{ name, trigger string }{
		{"Ada", "chess"}, {"Ada", "chess.swap"}, {"Ada", "chess.position"}, {"Ada", "chess.duel"}, {"Ada", "chess.admin"},
		{"Ben", "chess.protect"}, {"Ben", "chess.lang"}, {"Cleo", "chess.master"},
	} {
		for _, n := range []int{math.MinInt32, -1, 2, 100, 104, 1_000_000, math.MaxInt32} {
			line := fmt.Sprintf("/trigger %s set %d", try.trigger, n)
			if g.answer(try.name, line) == "" {
				t.Errorf("%s got no answer", line)
			}
		}
	}
	g.answers("Ada", g.aim("swap", "Ada"), "You cannot choose yourself.")
	g.hears("Ada", "Nobody has seat 104.")
	g.neverHears("Cleo", "Your façade")
	g.isIn("Ben", "survival")

	// Zero cannot be told from no trigger at all, but must not lock it.
	g.Type("Ada", "/trigger chess.swap set 0")
	g.Type("Ada", g.aim("swap", "Ben"))
	equal(g, "Ada's square", g.square("Ada"), "b3")
}

func TestSpamDelaysNoOne(t *testing.T) {
	t.Parallel()
	g := play(t, newest, "Ada=white_bishop", "Ben=black_bishop", "Cleo=black_pawn")
	g.Server.Console("op Ada") // ops are never kicked for spam
	verbs := strings.Fields("role menu position player swap charge protect duel flee servir speed check reveal joker master lang help")
	for range 10 {
		for _, verb := range verbs {
			g.Must(g.Server.Type("Ada", "/trigger chess."+verb))
		}
	}
	g.Must(g.Server.Type("Ben", g.aim("swap", "Cleo")))
	before := g.Server.Stats().RoundTrips
	g.Turn()
	equal(g, "Ben's square after one turn", g.square("Ben"), "c5")
	g.hears("Ada", "too many commands")
	if trips := g.Server.Stats().RoundTrips - before; trips > 20 {
		t.Errorf("the turn took %d round trips for %d triggers", trips, 10*len(verbs))
	}
}

func TestNewOrderNeedsNoRestart(t *testing.T) {
	t.Parallel()
	g := play(t, newest, "Ada=white_pawn", "Ben=black_pawn")
	g.answers("Ada", "/trigger chess.dash", "Unknown scoreboard objective")
	g.save("cards/dash.yaml", []byte(`
unit_cards: [{id: pawn, orders: [dash]}]
order_cards: [{id: dash, name: Dash, order_effects: [{action: buff_speed, value: 50, duration: 10s}]}]`))
	g.Wait(11 * time.Second)
	g.Type("Ada", "/trigger chess.dash")
	g.has("Ada", form{speed: 50})
	byButton(g, "Ben", "dash", "Dash", "")
	g.has("Ben", form{speed: 50})
}
