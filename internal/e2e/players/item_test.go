package players

import (
	"slices"
	"testing"
	"time"

	"chessuhc/director"
	"chessuhc/internal/minecraft/protocol"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig/rigtest"
)

func TestAimNeedsALineOfSight(t *testing.T) {
	everywhere(t, rigtest.Quick, func(t *testing.T, g *rigtest.Table) {
		g.Begin("Ada=white_bishop", "Ben=black_pawn", "Cleo=black_pawn", "Dan=black_pawn")
		g.Walk("Cleo", "a1", 10)
		ada, cleo := g.See.Spot("Ada"), g.See.Spot("Cleo")

		g.Server.Console("fill -345 64 -353 -345 67 -347 minecraft:stone")
		rigtest.Contains(t, "a click at a wall", use(g, "Ada", "Cleo"), "With whom do you change places?")
		g.Want.At("Ada", ada)
		rigtest.Equal(t, "the targets, though Cleo is nearest", buttons(g, "Ada"), []string{"Ben", "Cleo", "Dan"})

		g.Strike("Dan", "Ada")
		use(g, "Ada", "")
		rigtest.Equal(t, "the targets after Dan's blow", buttons(g, "Ada"), []string{"Dan", "Ben", "Cleo"})

		g.Server.Console("fill -345 64 -353 -345 67 -347 minecraft:air")
		rigtest.Contains(t, "a click at Cleo", use(g, "Ada", "Cleo"), "You use Swap on Cleo.")
		g.Want.At("Ada", cleo)
		g.Want.At("Cleo", ada)

		rigtest.Contains(t, "a click with no use left", use(g, "Ada", "Cleo"), "You have no use of Swap left in this episode.")
		rigtest.Contains(t, "a Pawn's click", use(g, "Cleo", "Ada"), "You have no power to use now.")
		g.Want.At("Ada", cleo)
	})
}

func TestAClickTakesEffectWithinOnePoll(t *testing.T) {
	everywhere(t, rigtest.Quick, func(t *testing.T, g *rigtest.Table) {
		g.Begin("Ada=white_bishop", "Ben=black_rook")
		g.Walk("Ben", "a1", 10)
		ben := g.See.Spot("Ben")
		g.Must(g.Server.Use("Ada", "Ben", false))
		g.Must(g.Server.Use("Ben", "", false))
		g.Server.Advance(1)
		done := func() bool { return g.See.Spot("Ada") == ben && g.Player("Ben").Effects["resistance"].Level == 5 }
		polls := 0
		g.Server.SetFaults(func(command string) practice.Fault {
			if (command == protocol.PollCommand || command == protocol.AuditCommand) && !done() {
				polls++
			}
			return practice.Fault{}
		})
		g.Turn()
		g.Server.SetFaults(nil)
		if !done() || polls != 1 {
			t.Errorf("after %d polls, the swap and the protection are done: %t", polls, done())
		}
	})
}

func TestAClickOpensTheRightMenu(t *testing.T) {
	everywhere(t, rigtest.Quick, func(t *testing.T, g *rigtest.Table) {
		g.Begin("Ada=game_master", "Ben=black_rook")
		g.Walk("Ben", "a1", 10)
		rigtest.Contains(t, "a sneaking click", rightClick(g, "Ben", "Ada", true), "Your role: Rook. Your camp: Black.")
		g.Want.NeverHeard("Ben", "You use")

		rigtest.Contains(t, "a power with more to ask", use(g, "Ada", "Ben"), "Which role do you pass for?")
		g.Click("Ada", "Queen")
		use(g, "Ada", "Ben")
		rigtest.Equal(t, "the choice of powers", buttons(g, "Ada"), []string{"Façade", "Duel on Ben"})
		g.Click("Ada", "Duel on Ben")
		if y := g.See.Spot("Ben").Y; y < director.SkyFloor {
			t.Errorf("Ben is at height %v, and in no duel", y)
		}

		g.Host("pause")
		rigtest.Contains(t, "a click in a pause", use(g, "Ben", ""), "The game is paused.")
		rigtest.Contains(t, "a sneaking click in a pause", rightClick(g, "Ben", "", true), "Your role: Rook.")
	})
}

func TestWhatCannotBeUndoneTakesASecondClick(t *testing.T) {
	everywhere(t, rigtest.Quick, func(t *testing.T, g *rigtest.Table) {
		g.Begin("Ada=white_queen", "Ben=black_pawn", "Cleo=queen_of_hearts")
		resistance := func() int { return 20 * g.Player("Cleo").Effects["resistance"].Level }
		rigtest.Contains(t, "a first click", use(g, "Cleo", ""), "Click again within 5 s to use Reveal.")
		g.Skip(6 * time.Second)
		// A button that is held down repeats every four ticks, and is one click.
		for range 8 {
			g.Must(g.Server.Use("Cleo", "", false))
			g.Server.Advance(4)
			g.Turn()
		}
		rigtest.Equal(t, "resistance after a late click, held down", resistance(), 60)
		use(g, "Cleo", "")
		rigtest.Equal(t, "resistance after a second click", resistance(), 0)

		g.Walk("Ben", "a1", 10)
		ground := g.See.Spot("Ben")
		use(g, "Ada", "Ben")
		g.Wait(2 * time.Second)
		rigtest.Contains(t, "a first click in a duel", use(g, "Ben", "Ada"), "Click again", "one permanent heart")
		g.Want.Hearts("Ben", 10, 10)
		use(g, "Ben", "")
		g.Wait(time.Second)
		g.Want.At("Ben", ground)
		g.Want.Hearts("Ben", 9, 9)
	})
}

func TestTheItemCannotBeLostOrLooted(t *testing.T) {
	everywhere(t, rigtest.Quick, func(t *testing.T, g *rigtest.Table) {
		g.Begin("Ada=white_bishop", "Ben=black_rook", "Cleo=ace", "Dan=black_pawn")
		item := func(name string) practice.Item {
			items := g.Player(name).Inventory
			return items[slices.IndexFunc(items, func(i practice.Item) bool { return i.ID == "minecraft:"+powerItem })]
		}
		for _, name := range g.Server.Online() {
			rigtest.Equal(t, name+"'s item beside Ada's", item(name), item("Ada"))
		}
		hasOne := func(name, when string) {
			t.Helper()
			g.Wait(3 * time.Second)
			rigtest.Equal(t, "items held and on the ground "+when, [2]int{g.See.Count(name, powerItem), g.See.Dropped(powerItem)}, [2]int{1, 0})
		}
		g.Must(g.Server.Toss("Ada", "minecraft:"+powerItem))
		hasOne("Ada", "after a throw")
		g.Must(g.Server.Lose("Ada", "minecraft:"+powerItem))
		hasOne("Ada", "after one is left in a chest")

		g.Must(g.Server.MoveItem("Ben", "minecraft:"+powerItem, "weapon.offhand"))
		hasOne("Ben", "with one in the off hand")
		rigtest.Equal(t, "the answer to a click with a sword in hand", use(g, "Ben", ""), "")

		g.Kill("Ada", "Cleo")
		hasOne("Cleo", "after a second life")
		g.KillUnseen("Ada", "Dan")
		rigtest.Equal(t, "swords and power items that Dan dropped", [2]int{g.See.Dropped("diamond_sword"), g.See.Dropped(powerItem)}, [2]int{1, 0})
		g.Turn()
		g.Host("revive", "Dan")
		hasOne("Dan", "after a revive")

		g.Host("stop")
		g.Wait(time.Second)
		rigtest.Equal(t, "items after the game", g.See.Count("Ada", powerItem), 0)
	})
}

func TestASettingTurnsTheItemOff(t *testing.T) {
	everywhere(t, "game: {landing_immunity: 1s, power_item: false}\n", func(t *testing.T, g *rigtest.Table) {
		g.Begin("Ada=white_rook", "Ben=black_pawn")
		rigtest.Equal(t, "items", g.See.Count("Ada", powerItem), 0)
		g.Want.Heard("Ada", "Your power: Protect. To use it, type /trigger chess.protect")
		g.Want.NeverHeard("Ada", "power item")
		g.Must(g.Server.Hold("Ada", "minecraft:"+powerItem))
		rigtest.Equal(t, "the answer to a click with a crafted one", use(g, "Ada", ""), "")

		g.Files.Edit("config.yaml", "power_item: false", "power_item: true")
		g.Reload()
		g.Wait(3 * time.Second)
		rigtest.Equal(t, "items once it is on", g.See.Count("Ben", powerItem), 1)
		rigtest.Contains(t, "a click once it is on", use(g, "Ada", ""), "You use Protect.")

		g.Files.Edit("config.yaml", "power_item: true", "power_item: false")
		g.Reload()
		g.Wait(3 * time.Second)
		rigtest.Equal(t, "items once it is off again", g.See.Count("Ben", powerItem), 0)
	})
}

func TestTheKeyAndThePauseMenu(t *testing.T) {
	everywhere(t, rigtest.Quick, func(t *testing.T, g *rigtest.Table) {
		g.Begin("Ada=white_rook", "Ben=black_pawn")
		if !hasDialogs(g) {
			if g.Server.PressKey("Ada") == nil {
				t.Error("G opens a dialog on a version that has none")
			}
			return
		}
		for i, c := range []struct{ button, answer string }{
			{"Role card", "Your role: Rook."},
			{"Use my power", "You use Protect."},
			{"Board", "North is up."},
			{"Journal", "Players alive: 2 of 2."},
			{"Notes", "Choose a player to mark."},
			{"Watch a player", "Only spectators and the captured"},
		} {
			open := []func(string) error{g.Server.PressKey, g.Server.PauseMenu}[i%2]
			g.Must(g.Server.Escape("Ada"))
			g.Must(open("Ada"))
			rigtest.Contains(t, "the answer to "+c.button, press(g, "Ada", c.button), c.answer)
		}
	})
}
