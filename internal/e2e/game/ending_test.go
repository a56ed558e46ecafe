package game

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"chessuhc/internal/sim/rig"
	"chessuhc/internal/sim/rig/rigtest"
)

// fight has one player strike another until they fall.
func fight(g *rigtest.Table, killer, victim string) {
	g.T.Helper()
	for blows := 0; g.Player(victim).Mode != "spectator"; blows++ {
		if g.Strike(killer, victim); blows > 100 {
			g.T.Fatalf("%s does not fall", victim)
		}
	}
	g.Wait(2 * rigtest.Beat)
}

func TestCaptureAndVictory(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := play(t, version, "Ada=white_queen", "Ben=black_knight", "Cleo=black_king", "Dan=white_pawn")
		grave := g.See.Spot("Ben")
		fight(g, "Ada", "Ben")
		for _, name := range g.Server.Online() {
			g.Want.Heard(name, "Ben is captured. Role: Knight. Camp: Black.")
		}
		g.Want.Mode("Ben", "spectator")
		g.Want.At("Ben", grave)
		g.Want.Items("Ben")
		for item, count := range map[string]int{"golden_apple": 12, "cobblestone": 192, "diamond_sword": 1, "diamond_boots": 1} {
			rigtest.Equal(t, item+" on the ground", g.See.DroppedNear(item, grave, 4), count)
		}
		g.Want.Answer("Ben", g.Aim("charge", "Ada"), "You are captured.")
		g.Must(g.Server.Leave("Ben"))
		g.Wait(rigtest.Beat)
		g.Join("Ben", "Eve")
		g.Want.Mode("Ben", "spectator")
		g.Want.Mode("Eve", "spectator")
		g.Want.NeverHeard("Ada", "Victory")

		g.Kill("Ada", "Cleo")
		for _, name := range g.Server.Online() {
			g.Want.Heard(name, "Victory: White", "White: Ada (Queen), Dan (Pawn)", "Black: Ben (Knight, captured), Cleo (King, captured)")
		}
	})
}

func TestDeathsInOneTickDraw(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := play(t, version, "Ada=white_pawn", "Ben=black_pawn")
		g.Server.Console("kill Ada")
		g.Turn() // the log wakes the daemon within the tick
		g.Server.Console("kill Ben")
		g.Wait(2 * rigtest.Beat)
		g.Want.Heard("Ada", "Draw")
		g.Want.NeverHeard("Ada", "Victory")
	})
}

func TestDeathsOneTickApartDoNotDraw(t *testing.T) {
	t.Parallel()
	g := rigtest.Game(t, "Ada=white_pawn", "Ben=black_pawn")
	g.Server.Console("kill Ada")
	g.Server.Advance(1)
	g.Server.Console("kill Ben")
	g.Wait(2 * rigtest.Beat)
	g.Want.Heard("Ada", "Victory: Black")
}

func TestStopTakesEverythingBack(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := rigtest.Open(t, version, rigtest.Quick)
		g.Join("Ada", "Ben", "Cleo", "Dan", "Eve")
		g.Wait(rigtest.Beat)
		before, border := g.Player("Ada"), g.Server.Console("worldborder get")
		g.Begin("Ada=white_queen", "Ben=queen_of_hearts", "Cleo=black_knight", "Dan=black_rook", "Eve=white_pawn")
		g.Kill("Ada", "Eve")
		g.Type("Dan", "/trigger chess.protect")
		g.Type("Cleo", g.Aim("charge", "Ben"))
		g.Type("Ada", g.Aim("duel", "Ben"))
		platform := g.See.Spot("Ada")
		g.Must(g.Server.Leave("Ben")) // blind, protected, with 12 hearts and in the sky
		g.Wait(rigtest.Beat)

		g.Host("stop")
		g.Wait(4 * time.Second)
		g.Join("Ben")
		g.Wait(7 * time.Second)
		for _, name := range g.Server.Online() {
			got, want := g.See.Lasting(name), before
			want.Name, want.UUID, want.X, want.Y, want.Z = got.Name, got.UUID, got.X, got.Y, got.Z
			rigtest.Equal(t, name, got, want)
			g.Want.SafeGround(name)
			rigtest.Equal(t, name+"'s HUD", g.Server.ActionBar(name), "")
			g.Want.NeverHeard(name, "Victory", "Draw")
		}
		rigtest.Equal(t, "the platform", g.See.Block(platform, -1), "air")
		rigtest.Equal(t, "the border", g.Server.Console("worldborder get"), border)
		rigtest.Equal(t, "forced chunks", len(g.Server.ForcedChunks()), 0)
		g.Wound("Ada", 1)
		g.Skip(8 * time.Second)
		g.Want.Hearts("Ada", 10, 10)
	})
}

func TestGameWithNoLog(t *testing.T) {
	t.Parallel()
	server := rigtest.Server(t, rigtest.Newest)
	server.NoLog = true
	g := rigtest.New(t, rig.Options{Config: rigtest.Bare + rigtest.Quick, Server: server})
	g.Begin("Ada=white_pawn", "Ben=black_bishop", "Cleo=black_king")
	fight(g, "Ada", "Ben")
	g.Type("Ada", g.Aim("swap", "Cleo"))
	rigtest.Equal(t, "the promoted Pawn's square", g.See.Square("Ada"), "c5")
	fight(g, "Ada", "Cleo")
	g.Want.Heard("Ben", "Victory: White")
	if _, err := os.Stat(filepath.Join(g.Dir, "logs", "latest.log")); err == nil {
		t.Error("there was a log after all")
	}
}

func TestSecretKillers(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		for settings, named := range map[string]int{rigtest.Quick: 1, "game: {landing_immunity: 1s, secret_killers: true}": 0} {
			g := rigtest.Open(t, version, settings)
			g.Begin("Ada=white_pawn", "Ben=black_queen", "Cleo=black_king")
			g.Kill("Ada", "Ben")
			rigtest.Equal(t, "lines that name the killer", g.See.Heard("Cleo", "Ben was killed while fighting Ada"), named)
			g.Want.Form("Ada", rigtest.Form{Strength: 30}) // the credit is given all the same
			g.Kill("Ada", "Cleo")
			g.Want.Heard("Cleo", "Ben is captured", "Victory: White")
		}
	})
}
