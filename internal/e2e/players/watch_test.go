package players

import (
	"testing"
	"time"

	"chessuhc/internal/sim/rig/rigtest"
)

func TestTheCapturedWatchTheLiving(t *testing.T) {
	everywhere(t, rigtest.Quick, func(t *testing.T, g *rigtest.Table) {
		g.Begin("Ada=white_pawn", "Ben=black_bishop", "Cleo=white_rook", "Dan=black_knight")
		follows := func(target, when string) {
			t.Helper()
			g.Wait(3 * time.Second)
			rigtest.Equal(t, "whom Ada watches "+when, g.Player("Ada").Watching, target)
		}
		g.Want.Answer("Ada", "/trigger chess.watch", "Only spectators and the captured can watch a player.")
		g.Kill("Ben", "Ada")
		g.Click("Ada", "Watch a player")
		rigtest.Equal(t, "whom Ada can watch", buttons(g, "Ada"), []string{"Ben", "Cleo", "Dan"})
		g.Click("Ada", "Dan")
		follows("Dan", "after a click, from far away")

		g.Type("Ben", g.Aim("swap", "Dan"))
		follows("Dan", "after he is moved across the board")
		g.Must(g.Server.Sneak("Ada", true))
		follows("", "while she sneaks")
		g.Must(g.Server.Sneak("Ada", false))
		follows("", "once she flies free")
		g.Type("Ada", g.Aim("watch", "Dan"))
		follows("Dan", "by his seat")

		g.Want.Answer("Ada", "/trigger chess.journal", "Players alive: 3 of 4.", "Ada (Pawn, White)")
		rigtest.Equal(t, "the squares of her board", len(board(g, "Ada")), 64)
		g.Must(g.Server.Escape("Ada"))
		g.Want.NeverHeard("Ada", "Bishop", "Rook", "Knight", "Black", "Swap", "A power has moved you.")
		g.Want.NeverHeard("Dan", "watching")

		g.Kill("Cleo", "Dan")
		follows("", "after his capture")
		g.Want.Heard("Ada", "You are no longer watching Dan.")
		g.Type("Ada", g.Aim("watch", "Cleo"))
		follows("Cleo", "next")
		g.Click("Ada", "Stop watching")
		follows("", "once she has stopped")
	})
}
