package players

import (
	"fmt"
	"math"
	"regexp"
	"strings"
	"testing"
	"time"

	"chessuhc/director"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig"
	"chessuhc/internal/sim/rig/rigtest"
)

// board opens a player's, and returns its buttons by the square that each one's place stands for.
func board(g *rigtest.Table, name string) map[string]practice.Button {
	g.T.Helper()
	g.Type(name, "/trigger chess.board")
	shown, squares := g.Server.Menu(name).Buttons, map[string]practice.Button{}
	if len(shown) < 64 {
		g.T.Fatalf("%s's board has %d buttons", name, len(shown))
	}
	for i, b := range shown[:64] {
		squares[director.Square{File: i % 8, Rank: i / 8}.String()] = b
	}
	return squares
}

func TestTheBoardShowsWhatAPlayerKnows(t *testing.T) {
	settings := strings.Replace(rigtest.Bare, "rook_tower: {enabled: false}", "rook_tower: {announce: true}", 1) +
		"game: {landing_immunity: 1s, reveal_every: 1m, scouting_from: 1s}\nborder: {shrink_from: 2m}\n"
	rigtest.OnEach(t, servers, func(t *testing.T, server practice.Options) {
		g := rigtest.New(t, rig.Options{Config: settings, Server: server})
		g.Begin("Ada=white_rook", "Ben=black_bishop", "Cleo=black_knight")
		announced := func(pattern string) []string {
			found := regexp.MustCompile(pattern).FindStringSubmatch(strings.Join(g.Server.Chat("Ada"), "\n"))
			if found == nil {
				t.Fatalf("nobody was told %q", pattern)
			}
			return found
		}
		marked := func(name, square, glyph string, tooltip ...string) {
			t.Helper()
			b := board(g, name)[square]
			rigtest.Contains(t, square+" on "+name+"'s board", b.Label+b.Tooltip, append(tooltip, glyph, square)...)
		}
		tower := announced(`to explore stands? on ([a-h][1-8]).*: (.*)\.`)
		marked("Ada", tower[1], "◆", tower[2])
		rigtest.Equal(t, "the board is a dialog", g.Server.Menu("Ada").Dialog, hasDialogs(g))

		g.Skip(70 * time.Second)
		reveal := announced(`Reveal: (\w+) on (\w+)\.`)
		g.Stand("Ben", "f2", 0)
		g.Stand("Cleo", "g7", 0)
		g.Walk("Ada", "b6", 0)
		marked("Ada", "b6", "▲", "You are on b6.")
		marked("Ada", reveal[2], "○", reveal[1], " s ago)")
		g.Want.Heard("Ada", "The border is 800 blocks across.")

		g.Type("Ada", g.Aim("position", "Ben"))
		g.Walk("Ben", "e4", 0)
		marked("Ada", "f2", "?", "Ben was on f2.")
		for _, square := range []string{"f2", "e4", "b6"} {
			lacks(t, square+" on Cleo's board", fmt.Sprint(board(g, "Cleo")[square]), "Ben", "Ada", "?", "▲")
		}
	})
}

func TestAnArrowLeadsToTheClickedSquare(t *testing.T) {
	everywhere(t, rigtest.Quick, func(t *testing.T, g *rigtest.Table) {
		g.Begin("Ada=white_pawn", "Ben=black_pawn")
		g.Want.Answer("Ada", board(g, "Ada")["c1"].Command, "The arrow above your hotbar leads to c1.")
		// The square lies to the east. The arrow turns with the head, between two polls.
		for yaw, arrow := range map[int]string{-90: "↑", 0: "←", 90: "↓", 180: "→", -135: "↗"} {
			g.Server.Console(fmt.Sprintf("tp Ada -350.0 64 -350.0 %d 0", yaw))
			g.Wait(rigtest.Beat)
			g.Server.Advance(5)
			g.Want.HUD("Ada", "c1 160 m", arrow)
		}
		g.Walk("Ada", "b1", 30)
		g.Wait(rigtest.Beat)
		g.Want.HUD("Ada", "c1 25 m")

		g.Leave("Ada")
		g.RestartDaemon()
		g.Join("Ada")
		g.Server.Console("tp Ada -220.0 64 -350.0 90 0")
		g.Wait(2 * rigtest.Beat)
		g.Want.HUD("Ada", "c1 25 m", "↓")

		g.Walk("Ada", "c1", 0)
		g.Wait(rigtest.Beat)
		g.Want.Heard("Ada", "You have reached c1.")
		for _, name := range []string{"Ada", "Ben"} {
			lacks(t, name+"'s HUD", g.Server.ActionBar(name), " m", "↑", "↓", "←", "→")
		}
	})
}

func TestOnlyAPlayerNearAnEdgeSeesItsLine(t *testing.T) {
	everywhere(t, rigtest.Quick, func(t *testing.T, g *rigtest.Table) {
		g.Begin("Ada=white_pawn", "Ben=black_pawn")
		const edge = -300 // between a1 and b1
		g.Stand("Ada", "a1", 47)
		g.Stand("Ben", "a1", 40)
		fresh := func(name string, do func()) []practice.Particle {
			seen := len(g.Server.Particles(name))
			do()
			return g.Server.Particles(name)[seen:]
		}
		wait := func() { g.Wait(3 * time.Second) }
		line := fresh("Ada", wait)
		if len(line) == 0 {
			t.Error("Ada sees no line")
		}
		for _, p := range line {
			if p.X != edge || math.Abs(p.Z+350) > 1 {
				t.Errorf("a particle off the line: %+v", p)
			}
		}
		rigtest.Equal(t, "what Ben sees, seven blocks behind her", fresh("Ben", wait), nil)
		g.Host("pause")
		rigtest.Equal(t, "particles in a pause, where they would pile up", fresh("Ada", wait), nil)
	})
}
