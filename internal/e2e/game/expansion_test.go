package game

import (
	"os"
	"testing"
	"time"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/daemon"
	"chessuhc/internal/history"
	"chessuhc/internal/sim/rig"
	"chessuhc/internal/sim/rig/rigtest"
)

// withExpansion installs the example that docs/cards.md teaches from.
func withExpansion(g *rigtest.Table) {
	g.T.Helper()
	expansion, err := os.ReadFile("../../../examples/fairy-chess/cards.yaml")
	g.Must(err)
	g.Files.Save("cards/fairy-chess.yaml", string(expansion))
}

func TestExpansionByButton(t *testing.T) {
	t.Parallel()
	g := rigtest.Open(t, rigtest.Newest, rigtest.Quick)
	withExpansion(g)
	g.Begin("Ada=white_chancellor", "Ben=white_archbishop", "Cleo=black_nightrider", "Dan=spy", "Eve=black_queen")

	g.Type("Ada", "/trigger chess")
	g.Click("Ada", "Decree", "War", "3")
	g.Want.Form("Ada", rigtest.Form{Strength: 24})
	g.Want.Hearts("Ada", 7, 10)

	g.Walk("Ben", "a1", 0)
	g.Type("Ben", "/trigger chess")
	g.Click("Ben", "Bless", "Ada", "Done")

	g.Want.Hearts("Cleo", 12, 12)
	g.Type("Cleo", "/trigger chess")
	g.Click("Cleo", "Leap", "c8")
	rigtest.Equal(t, "Cleo's square", g.See.Square("Cleo"), "c8")

	g.Walk("Dan", "e2", 0)
	byButton(g, "Dan", "assassinate", "Assassinate", "Eve")
	g.Wait(3 * rigtest.Beat)
	g.Want.Mode("Eve", "spectator")
	rigtest.Equal(t, "the Queen's apples", g.See.DroppedNear("golden_apple", g.See.Spot("Dan"), 3), 12)
	rigtest.Equal(t, "the Spy's glow", g.Player("Dan").Effects["glowing"].Level, 1)
	g.Want.Hearts("Ada", 10, 10)
}

// botsPlayExpansion plays a game to its end with three copies of each role, and adds up the uses of each card.
func botsPlayExpansion(t *testing.T, seed int, uses map[string]int) {
	server := rigtest.Server(t, rigtest.Newest)
	server.Seed = int64(seed)
	g := rigtest.New(t, rig.Options{
		Config: rigtest.Bare + "board: {square: 25}\ngame: {episode: 2m}",
		Server: server, Daemon: daemon.Options{Seed: uint64(seed)},
	})
	withExpansion(g)
	roles := []string{"white_archbishop", "black_chancellor", "white_nightrider", "spy", "black_queen", "black_king"}
	for _, role := range roles {
		g.Do(api.Command{Name: "add", Role: role, Count: 3})
	}
	_, err := g.Server.AddBots(3 * len(roles))
	g.Must(err)
	g.Host("start")
	g.Host("rolegive")
	for g.Daemon.Status().Winner == "" {
		if g.Skip(time.Second); g.Daemon.Status().Seconds > 3600 {
			t.Fatal("no result after an hour")
		}
	}
	game, err := history.Latest(g.Files.Path(""))
	g.Must(err)
	for _, m := range game.Moments {
		if director.MomentKind(m.Kind) == director.MomentPower {
			uses[m.Card]++
		}
	}
}

func TestLongBotsUseTheWholeExpansion(t *testing.T) {
	rigtest.Long(t)
	uses := map[string]int{}
	for seed := 1; seed <= 5; seed++ {
		botsPlayExpansion(t, seed, uses)
	}
	for _, card := range []string{"bless", "decree", "leap", "impersonate", "assassinate", "smoke", "miracle", "watchtower", "succession", "trample"} {
		if uses[card] == 0 {
			t.Errorf("no bot used %s: %v", card, uses)
		}
	}
}
