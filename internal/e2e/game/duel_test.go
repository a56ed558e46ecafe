package game

import (
	"testing"
	"time"

	"chessuhc/director"
)

// duel has Ada, on a1, take Ben, on b3, to a platform. It returns a spot on it.
func (g table) duel(use use) director.Spot {
	g.T.Helper()
	use(g, "Ada", "duel", "Duel", "Ben")
	g.Wait(beat)
	for _, name := range []string{"Ada", "Ben"} {
		if at := g.spot(name); at.Y < 200 || g.block(at, -1) != "minecraft:obsidian" {
			g.T.Fatalf("%s is at %v on %s, want obsidian in the sky", name, at, g.block(at, -1))
		}
		g.isIn(name, "adventure")
	}
	return g.spot("Ada")
}

func (g table) isOver(platform director.Spot) {
	g.T.Helper()
	equal(g, "the platform", g.block(platform, -1), "minecraft:air")
	equal(g, "forced chunks", len(g.Server.ForcedChunks()), 0)
	equal(g, "Ada's square", g.square("Ada"), "a1")
	g.isOnSafeGround("Ada")
	g.isIn("Ada", "survival")
}

func TestDuelToTheDeath(t *testing.T) {
	everyWay(t, "Ada=white_queen Ben=black_pawn Cleo=black_pawn", func(g table, use use) {
		home := g.spot("Ada")
		platform := g.duel(use)
		g.slay("Ada", "Ben")
		g.isOver(platform)
		g.isAt("Ada", home)
		g.isIn("Ben", "spectator")
		g.carries("Ben", nil)
		equal(g, "apples beside the winner", g.dropped("golden_apple", home, 3), 12)
		equal(g, "apples anywhere", g.dropped("golden_apple", home, 2000), 12)
	})
}

func TestFlee(t *testing.T) {
	everyWay(t, "Ada=white_queen Ben=black_pawn", func(g table, use use) {
		home := g.spot("Ben")
		g.answers("Ben", "/trigger chess.fuir", "You are not in a duel.")
		platform := g.duel(use)
		use(g, "Ben", "flee", "Flee", "")
		g.Wait(beat)
		g.isOver(platform)
		g.isAt("Ben", home)
		g.hasHearts("Ben", 9, 9)
		g.hasHearts("Ada", 10, 10)
	})
}

func TestOfflineDuellistFlees(t *testing.T) {
	t.Parallel()
	g := play(t, oldest, "Ada=white_queen", "Ben=black_pawn")
	home := g.spot("Ben")
	platform := g.duel(byTyping)
	g.Must(g.Server.Leave("Ben"))
	g.Turn()
	g.skip(29 * time.Second)
	g.isAt("Ada", platform)
	g.skip(2 * time.Second)
	g.isOver(platform)
	g.Join("Ben")
	g.Wait(2 * time.Second)
	g.isAt("Ben", home)
	g.hasHearts("Ben", 9, 9)
}

func TestDuelsAreApart(t *testing.T) {
	t.Parallel()
	g := play(t, newest, "Ada=white_queen", "Ben=black_pawn", "Cleo=black_queen", "Dan=white_pawn", "Eve=white_bishop")
	first := g.duel(byTyping)
	g.Type("Cleo", g.aim("duel", "Dan"))
	if at := g.spot("Cleo"); at.Y < 200 || distance(at, first) < 15 {
		t.Errorf("the second duel is at %v, and the first at %v", at, first)
	}
	for east := 0.0; g.block(director.Spot{X: first.X + east, Y: first.Y, Z: first.Z}, 1) == "minecraft:air"; east++ {
		if east > 15 {
			t.Fatal("the platform has no wall")
		}
	}

	g.walk("Ada", "h8", 0)
	g.Wait(time.Second)
	g.isAt("Ada", first)
	g.answers("Ada", "/trigger chess.position", "You are on a1.")
	g.answers("Eve", g.aim("swap", "Ben"), "Swap fails, and that use is spent.")
	equal(g, "Eve's square", g.square("Eve"), "e2")

	g.Type("Dan", "/trigger chess.flee")
	equal(g, "the first platform", g.block(first, -1), "minecraft:obsidian")
	g.skip(10 * time.Minute)
	g.isOver(first)
	g.hasHearts("Ben", 10, 10)
}

func TestAceKeepsHisItemsAfterADuel(t *testing.T) {
	t.Parallel()
	g := play(t, newest, "Ada=white_queen", "Ben=ace")
	platform := g.duel(byTyping)
	g.slay("Ada", "Ben")
	g.isOver(platform)
	g.isOnSafeGround("Ben")
	g.carries("Ben", kit)
	g.hasHearts("Ada", 10, 10)
}

func TestBothDuellistsDie(t *testing.T) {
	t.Parallel()
	g := play(t, newest, "Ada=white_queen", "Ben=black_pawn", "Cleo=white_pawn", "Dan=black_pawn")
	home := g.spot("Ada")
	platform := g.duel(byTyping)
	g.Server.Console("damage Ben 100000 minecraft:player_attack by Ada")
	g.Server.Console("kill Ada")
	g.Wait(3 * beat)
	equal(g, "the platform", g.block(platform, -1), "minecraft:air")
	equal(g, "apples on the ground", g.dropped("golden_apple", home, 3), 24)
	g.carries("Ada", nil)
}

func TestDuelLoserWhoQuitsStillLosesTheItems(t *testing.T) {
	t.Parallel()
	g := play(t, newest, "Ada=white_queen", "Ben=black_pawn", "Cleo=black_pawn")
	home := g.spot("Ada")
	g.duel(byTyping)
	g.Server.Console("damage Ben 100000 minecraft:player_attack by Ada")
	g.Turn()
	g.Must(g.Server.Leave("Ben"))
	g.Wait(2 * beat)
	equal(g, "apples beside the winner", g.dropped("golden_apple", home, 3), 12)
	g.Join("Ben")
	g.Wait(4 * time.Second)
	g.isIn("Ben", "spectator")
	g.carries("Ben", nil)
}

func TestRematchLeavesNobodyInTheSky(t *testing.T) {
	t.Parallel()
	g := play(t, newest, "Ada=white_queen", "Ben=black_pawn", "Cleo=black_pawn")
	platform := g.duel(byTyping)
	g.Must(g.Server.Leave("Ben"))
	g.host("rematch")
	equal(g, "the platform", g.block(platform, -1), "minecraft:air")
	g.begin("Ada=white_pawn", "Cleo=black_pawn")
	g.host("stop")
	g.Join("Ben")
	g.Wait(8 * time.Second)
	g.isOnSafeGround("Ben")
	g.isIn("Ben", "survival")
	g.hasHearts("Ben", 10, 10)
	g.carries("Ben", nil)
}
