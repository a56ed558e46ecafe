package game

import (
	"testing"
	"time"

	"chessuhc/director"
	"chessuhc/internal/sim/rig/rigtest"
)

// duel has Ada, on a1, take Ben, on b3, to a platform. It returns a spot on it.
func duel(g *rigtest.Table, use use) director.Spot {
	g.T.Helper()
	use(g, "Ada", "duel", "Duel", "Ben")
	g.Wait(rigtest.Beat)
	for _, name := range []string{"Ada", "Ben"} {
		if at := g.See.Spot(name); at.Y < 200 || g.See.Block(at, -1) != "obsidian" {
			g.T.Fatalf("%s is at %v on %s, want obsidian in the sky", name, at, g.See.Block(at, -1))
		}
		g.Want.Mode(name, "adventure")
	}
	return g.See.Spot("Ada")
}

func isOver(g *rigtest.Table, platform director.Spot) {
	g.T.Helper()
	rigtest.Equal(g.T, "the platform", g.See.Block(platform, -1), "air")
	rigtest.Equal(g.T, "forced chunks", len(g.Server.ForcedChunks()), 0)
	rigtest.Equal(g.T, "Ada's square", g.See.Square("Ada"), "a1")
	g.Want.SafeGround("Ada")
	g.Want.Mode("Ada", "survival")
}

func TestDuelToTheDeath(t *testing.T) {
	everyWay(t, "Ada=white_queen Ben=black_pawn Cleo=black_pawn", func(g *rigtest.Table, use use) {
		home := g.See.Spot("Ada")
		platform := duel(g, use)
		g.Kill("Ada", "Ben")
		isOver(g, platform)
		g.Want.At("Ada", home)
		g.Want.Mode("Ben", "spectator")
		g.Want.Items("Ben")
		rigtest.Equal(g.T, "apples beside the winner", g.See.DroppedNear("golden_apple", home, 3), 12)
		rigtest.Equal(g.T, "apples anywhere", g.See.Dropped("golden_apple"), 12)
	})
}

func TestFlee(t *testing.T) {
	everyWay(t, "Ada=white_queen Ben=black_pawn", func(g *rigtest.Table, use use) {
		home := g.See.Spot("Ben")
		g.Want.Answer("Ben", "/trigger chess.fuir", "You are not in a duel.")
		platform := duel(g, use)
		use(g, "Ben", "flee", "Flee", "")
		g.Wait(rigtest.Beat)
		isOver(g, platform)
		g.Want.At("Ben", home)
		g.Want.Hearts("Ben", 9, 9)
		g.Want.Hearts("Ada", 10, 10)
	})
}

func TestOfflineDuellistFlees(t *testing.T) {
	t.Parallel()
	g := play(t, rigtest.Oldest, "Ada=white_queen", "Ben=black_pawn")
	home := g.See.Spot("Ben")
	platform := duel(g, byTyping)
	g.Must(g.Server.Leave("Ben"))
	g.Turn()
	g.Skip(29 * time.Second)
	g.Want.At("Ada", platform)
	g.Skip(2 * time.Second)
	isOver(g, platform)
	g.Join("Ben")
	g.Wait(2 * time.Second)
	g.Want.At("Ben", home)
	g.Want.Hearts("Ben", 9, 9)
}

func TestDuelsAreApart(t *testing.T) {
	t.Parallel()
	g := rigtest.Game(t, "Ada=white_queen", "Ben=black_pawn", "Cleo=black_queen", "Dan=white_pawn", "Eve=white_bishop")
	first := duel(g, byTyping)
	g.Type("Cleo", g.Aim("duel", "Dan"))
	if at := g.See.Spot("Cleo"); at.Y < 200 || rigtest.Distance(at, first) < 15 {
		t.Errorf("the second duel is at %v, and the first at %v", at, first)
	}
	for east := 0.0; g.See.Block(director.Spot{X: first.X + east, Y: first.Y, Z: first.Z}, 1) == "air"; east++ {
		if east > 15 {
			t.Fatal("the platform has no wall")
		}
	}

	g.Walk("Ada", "h8", 0)
	g.Wait(time.Second)
	g.Want.At("Ada", first)
	g.Want.Answer("Ada", "/trigger chess.position", "You are on a1.")
	g.Want.Answer("Eve", g.Aim("swap", "Ben"), "Swap fails, and that use is spent.")
	rigtest.Equal(t, "Eve's square", g.See.Square("Eve"), "e2")

	g.Type("Dan", "/trigger chess.flee")
	rigtest.Equal(t, "the first platform", g.See.Block(first, -1), "obsidian")
	g.Skip(10 * time.Minute)
	isOver(g, first)
	g.Want.Hearts("Ben", 10, 10)
}

func TestAceKeepsHisItemsAfterADuel(t *testing.T) {
	t.Parallel()
	g := rigtest.Game(t, "Ada=white_queen", "Ben=ace")
	platform := duel(g, byTyping)
	g.Kill("Ada", "Ben")
	isOver(g, platform)
	g.Want.SafeGround("Ben")
	g.Want.Kit("Ben")
	g.Want.Hearts("Ada", 10, 10)
}

func TestBothDuellistsDie(t *testing.T) {
	t.Parallel()
	g := rigtest.Game(t, "Ada=white_queen", "Ben=black_pawn", "Cleo=white_pawn", "Dan=black_pawn")
	home := g.See.Spot("Ada")
	platform := duel(g, byTyping)
	g.Server.Console("damage Ben 100000 minecraft:player_attack by Ada")
	g.Server.Console("kill Ada")
	g.Wait(3 * rigtest.Beat)
	rigtest.Equal(t, "the platform", g.See.Block(platform, -1), "air")
	rigtest.Equal(t, "apples on the ground", g.See.DroppedNear("golden_apple", home, 3), 24)
	g.Want.Items("Ada")
}

func TestDuelLoserWhoQuitsStillLosesTheItems(t *testing.T) {
	t.Parallel()
	g := rigtest.Game(t, "Ada=white_queen", "Ben=black_pawn", "Cleo=black_pawn")
	home := g.See.Spot("Ada")
	duel(g, byTyping)
	g.Server.Console("damage Ben 100000 minecraft:player_attack by Ada")
	g.Turn()
	g.Must(g.Server.Leave("Ben"))
	g.Wait(2 * rigtest.Beat)
	rigtest.Equal(t, "apples beside the winner", g.See.DroppedNear("golden_apple", home, 3), 12)
	g.Join("Ben")
	g.Wait(4 * time.Second)
	g.Want.Mode("Ben", "spectator")
	g.Want.Items("Ben")
}

func TestRematchLeavesNobodyInTheSky(t *testing.T) {
	t.Parallel()
	g := rigtest.Game(t, "Ada=white_queen", "Ben=black_pawn", "Cleo=black_pawn")
	platform := duel(g, byTyping)
	g.Must(g.Server.Leave("Ben"))
	g.Host("rematch")
	rigtest.Equal(t, "the platform", g.See.Block(platform, -1), "air")
	g.Begin("Ada=white_pawn", "Cleo=black_pawn")
	g.Host("stop")
	g.Join("Ben")
	g.Wait(8 * time.Second)
	g.Want.SafeGround("Ben")
	g.Want.Mode("Ben", "survival")
	g.Want.Hearts("Ben", 10, 10)
	g.Want.Items("Ben")
}
