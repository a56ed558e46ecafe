package game

import (
	"fmt"
	"math"
	"testing"
	"time"

	"chessuhc/internal/sim/rig/rigtest"
)

func TestKingCountsHisAllies(t *testing.T) {
	t.Parallel()
	g := play(t, rigtest.Oldest, "Ada=white_king", "Ben=white_pawn", "Cleo=white_pawn", "Dan=white_rook", "Eve=white_queen", "Finn=black_pawn")
	g.Walk("Finn", "a1", 0)
	g.Want.Form("Ada", rigtest.Form{Strength: -20, Speed: -20})
	for i, want := range []rigtest.Form{{Strength: -20}, {}, {Speed: 20}, {Speed: 30}} {
		g.Walk([]string{"Ben", "Cleo", "Dan", "Eve"}[i], "a1", 0)
		g.Want.Form("Ada", want)
	}
}

func TestPairs(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		piece, square string
		alone, paired rigtest.Form
	}{
		{"bishop", "f6", rigtest.Form{Strength: 10}, rigtest.Form{Strength: -10}},
		{"knight", "a1", rigtest.Form{Speed: 10}, rigtest.Form{Speed: 20}},
		{"pawn", "a1", rigtest.Form{}, rigtest.Form{Strength: 3, Speed: 3}},
	} {
		rigtest.Run(t, c.piece, func(t *testing.T) {
			g := rigtest.Game(t, "Ada=white_"+c.piece, "Ben=white_"+c.piece, "Cleo=black_"+c.piece)
			g.Walk("Cleo", c.square, 0)
			g.Want.Form("Ada", c.alone)
			g.Walk("Ben", c.square, 0)
			g.Want.Form("Ada", c.paired)
			g.Kill("Cleo", "Ben")
			g.Want.Form("Ada", c.alone)
		})
	}
}

func resists(g *rigtest.Table, name string, want float64) {
	g.T.Helper()
	got := g.Resistance("Cleo", name, "Dan")
	if g.T.Logf("%s loses %.2f%% less", name, got); !(math.Abs(got-want) <= 1) {
		g.T.Errorf("want %v%%, within a point", want)
	}
}

func TestRookResists(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := play(t, version, "Ada=white_rook", "Ben=white_rook", "Cleo=black_queen", "Dan=white_pawn")
		resists(g, "Ada", 15)
		g.Walk("Ben", "a8", 0)
		resists(g, "Ada", 30)
	})
}

func TestResistanceAboveTheFourthLevel(t *testing.T) {
	t.Parallel()
	for _, percent := range []float64{85, 97} {
		rigtest.Run(t, fmt.Sprint(percent), func(t *testing.T) {
			g := rigtest.Open(t, rigtest.Newest, rigtest.Quick)
			g.Files.Save("cards/house.yaml", fmt.Sprintf("unit_cards: [{id: rook, values: {resistance: %v}}]", percent))
			g.Begin("Ada=white_rook", "Cleo=black_queen", "Dan=white_pawn")
			g.Want.Mode("Ada", "survival")
			resists(g, "Ada", percent)
		})
	}
}

func TestStrengthScalesABlow(t *testing.T) {
	t.Parallel()
	g := rigtest.Game(t, "Ada=white_queen", "Ben=white_pawn", "Cleo=black_pawn")
	g.Server.Console("clear @a")
	g.Must(g.Server.Hold("Ada", "iron_sword"))
	g.Must(g.Server.Hold("Ben", "iron_sword"))
	g.Wait(rigtest.Beat)
	if ratio := g.Strike("Ada", "Cleo") / g.Strike("Ben", "Cleo"); !(math.Abs(ratio-1.3) < 0.001) {
		t.Errorf("the Queen hits %.3f times as hard as a Pawn, want 1.3", ratio)
	}
}

func TestGainedHeartsComeFilled(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := play(t, version, "Ada=white_queen", "Ben=black_pawn", "Cleo=black_pawn", "Dan=white_pawn", "Eve=black_knight", "Finn=knight_of_spades")
		g.Kill("Ada", "Dan") // an ally
		g.Want.Hearts("Ada", 10, 10)
		g.Kill("Ada", "Ben")
		g.Kill("Finn", "Eve")
		g.Skip(6 * time.Second)
		g.Want.Hearts("Ada", 11, 11)
		g.Want.Hearts("Finn", 11, 11)

		// A golden apple's Regeneration must not swallow the heart.
		g.Server.Console("damage Ada 12 minecraft:generic_kill")
		g.Must(g.Server.Eat("Ada"))
		g.Kill("Ada", "Cleo")
		g.Skip(16 * time.Second)
		g.Want.Hearts("Ada", 11-6+2+1, 12)
	})
}

func TestAnAppleDoesNotSwallowAHeartOnItsWay(t *testing.T) {
	t.Parallel()
	g := rigtest.Game(t, "Ada=white_queen", "Ben=black_pawn", "Cleo=black_pawn")
	g.Server.Console("damage Ada 12 minecraft:generic_kill")
	g.Server.Console("damage Ben 100000 minecraft:player_attack by Ada")
	g.Turn()
	g.Skip(2 * time.Second) // to take an apple in hand and eat it
	g.Must(g.Server.Eat("Ada"))
	g.Skip(16 * time.Second)
	g.Want.Hearts("Ada", 10-6+1+2, 11)
}

func TestPromotion(t *testing.T) {
	t.Parallel()
	g := rigtest.Game(t, "Ada=white_pawn", "Ben=black_bishop", "Cleo=black_pawn", "Dan=queen_of_hearts", "Eve=ace")
	g.Kill("Ada", "Ben")
	g.Want.Heard("Ada", "Your new role: Bishop. Your camp is still White.")
	g.Want.Form("Ada", rigtest.Form{Strength: 10})
	g.Want.Kit("Ada", "1 enchanted_book power 4")
	g.Type("Ada", g.Aim("swap", "Eve"))
	rigtest.Equal(t, "Ada's square", g.See.Square("Ada"), "e2")

	g.Kill("Cleo", "Dan")
	g.Want.Hearts("Cleo", 12, 12)
	g.Want.Form("Cleo", rigtest.Form{Strength: -100, Resistance: 60})
	g.Want.Answer("Cleo", "/trigger chess.player", "no list of teammates")
	g.Want.NeverHeard("Eve", "new role")
}

func TestAceHasASecondLife(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := play(t, version, "Ada=white_queen", "Ben=ace", "Cleo=black_pawn")
		g.Must(g.Server.Eat("Ben"))
		g.Must(g.Server.Give("Ben", "diamond", 3))
		items, grave := g.See.Items("Ben"), g.See.Spot("Ben")
		g.Want.Form("Ben", rigtest.Form{})
		g.Kill("Ada", "Ben")
		g.Want.Mode("Ben", "survival")
		g.Want.SafeGround("Ben")
		if rigtest.Distance(g.See.Spot("Ben"), grave) < 1 {
			t.Error("Ben came back where he fell")
		}
		g.Want.Items("Ben", items...)
		rigtest.Equal(t, "levels", g.Player("Ben").Levels, 10000)
		rigtest.Equal(t, "items on the ground", len(g.Server.Drops()), 0)
		g.Want.Hearts("Ben", 10, 10)
		g.Want.Form("Ben", rigtest.Form{Strength: 30})
		g.Want.Hearts("Ada", 10, 10)
		g.Want.NeverHeard("Cleo", "captured", "undone")

		g.Wait(3 * time.Second)
		grave = g.See.Spot("Ben")
		g.Kill("Ada", "Ben")
		g.Want.Heard("Cleo", "Ben is captured. Role: Ace. Camp: Players.")
		rigtest.Equal(t, "diamonds on the ground", g.See.DroppedNear("diamond", grave, 4), 3)
	})
}

func TestQueenOfHeartsLosesHerProtection(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := play(t, version, "Ada=queen_of_hearts", "Ben=queen_of_hearts", "Cleo=black_pawn")
		veiled := rigtest.Form{Strength: -100, Resistance: 60}
		g.Walk("Cleo", "b3", 8)
		if g.Shoot("Cleo", "Ben") <= 0 {
			t.Fatal("the arrow missed")
		}
		g.Strike("Cleo", "Ada")
		g.Skip(58 * time.Second)
		g.Want.Form("Ada", veiled)
		g.Skip(2 * time.Second)
		g.Want.Form("Ada", rigtest.Form{})
		g.Want.Form("Ben", veiled) // an arrow is no sword

		g.Timer(80*time.Minute - time.Second)
		g.Want.Form("Ben", veiled)
		g.Wait(time.Second)
		g.Want.Form("Ben", rigtest.Form{})
	})
}

func TestJokerAvengesAnAlly(t *testing.T) {
	t.Parallel()
	g := rigtest.Game(t, "Ada=joker", "Ben=jack_of_clubs", "Cleo=king_of_diamonds", "Dan=black_pawn")
	g.Walk("Ben", "a1", 51)
	g.Kill("Dan", "Ben")
	g.Want.Form("Ada", rigtest.Form{})
	g.Walk("Cleo", "a1", 49)
	g.Kill("Dan", "Cleo")
	g.Skip(5*time.Minute - 3*time.Second)
	g.Want.Form("Ada", rigtest.Form{Speed: 20})
	g.Skip(3 * time.Second)
	g.Want.Form("Ada", rigtest.Form{})
}

func TestMilkAndRejoiningChangeNothing(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := play(t, version, "Ada=queen_of_hearts", "Ben=black_knight")
		g.Type("Ben", g.Aim("charge", "Ada"))
		for _, trick := range []func(){
			func() { g.Must(g.Server.DrinkMilk("Ada")) },
			func() {
				g.Must(g.Server.Leave("Ada"))
				g.Wait(rigtest.Beat)
				g.Must(g.Server.Join("Ada"))
			},
		} {
			trick()
			g.Wait(2 * rigtest.Beat)
			g.Want.Form("Ada", rigtest.Form{Strength: -100, Resistance: 60})
			g.Want.Hearts("Ada", 12, 12)
			g.Want.Kit("Ada")
			rigtest.Equal(t, "blindness", g.Player("Ada").Effects["blindness"].Level, 1)
			rigtest.Equal(t, "Ada's square", g.See.Square("Ada"), "a1")
		}
	})
}

func TestAceWhoQuitsAsHeDiesComesBack(t *testing.T) {
	t.Parallel()
	g := rigtest.Game(t, "Ada=white_queen", "Ben=ace")
	g.Must(g.Server.Move("Ben", 0, -200, 0))
	g.Server.Console("damage Ben 100000 minecraft:out_of_world")
	g.Must(g.Server.Leave("Ben"))
	g.Wait(2 * rigtest.Beat)
	g.Join("Ben")
	g.Wait(5 * time.Second)
	g.Want.Mode("Ben", "survival")
	g.Want.SafeGround("Ben")
	g.Want.Kit("Ben")
	g.Want.Form("Ben", rigtest.Form{Strength: 30})
}

func TestAFallAfterABlowIsCredited(t *testing.T) {
	t.Parallel()
	g := rigtest.Game(t, "Ada=white_pawn", "Ben=black_queen", "Cleo=black_pawn")
	g.Wait(3 * time.Second) // until the landing no longer cushions
	g.Strike("Ada", "Ben")
	g.Must(g.Server.Move("Ben", 0, 130, 0))
	g.Wait(5 * time.Second)
	g.Want.Heard("Cleo", "Ben hit the ground too hard", "Ben is captured")
	g.Want.Form("Ada", rigtest.Form{Strength: 30})
}
