package game

import (
	"os"
	"testing"
	"time"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/daemon"
	"chessuhc/internal/history"
	"chessuhc/internal/setup/config"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig"
	"chessuhc/internal/sim/rig/rigtest"
)

// withExpansion installs the example that docs/cards.md teaches from.
func (g table) withExpansion() {
	g.T.Helper()
	expansion, err := os.ReadFile("../../../examples/fairy-chess/cards.yaml")
	g.Must(err)
	g.save("cards/fairy-chess.yaml", expansion)
}

func TestExpansionByButton(t *testing.T) {
	t.Parallel()
	g := open(t, newest, quick)
	g.withExpansion()
	g.begin("Ada=white_chancellor", "Ben=white_archbishop", "Cleo=black_nightrider", "Dan=spy", "Eve=black_queen")

	g.Type("Ada", "/trigger chess")
	g.Click("Ada", "Decree", "War", "3")
	g.has("Ada", form{strength: 24})
	g.hasHearts("Ada", 7, 10)

	g.walk("Ben", "a1", 0)
	g.Type("Ben", "/trigger chess")
	g.Click("Ben", "Bless", "Ada", "Done")

	g.hasHearts("Cleo", 12, 12)
	g.Type("Cleo", "/trigger chess")
	g.Click("Cleo", "Leap", "c8")
	equal(g, "Cleo's square", g.square("Cleo"), "c8")

	g.walk("Dan", "e2", 0)
	byButton(g, "Dan", "assassinate", "Assassinate", "Eve")
	g.Wait(3 * beat)
	g.isIn("Eve", "spectator")
	equal(g, "the Queen's apples", g.dropped("golden_apple", g.spot("Dan"), 3), 12)
	equal(g, "the Spy's glow", g.Player("Dan").Effects["glowing"].Level, 1)
	g.hasHearts("Ada", 10, 10)
}

// botsPlayExpansion plays a game to its end with some copies of each role, and adds up the uses of each card.
func botsPlayExpansion(t *testing.T, seed, copies int, uses map[string]int) {
	g := table{rigtest.New(t, rig.Options{
		Config: rigtest.Bare + "board: {square: 25}\ngame: {episode: 2m}",
		Server: practice.Options{Seed: int64(seed), Terrain: practice.Flat}, Daemon: daemon.Options{Seed: uint64(seed)},
	})}
	g.withExpansion()
	roles := []string{"white_archbishop", "black_chancellor", "white_nightrider", "spy", "black_queen", "black_king"}
	for _, role := range roles {
		g.Do(api.Command{Name: "add", Role: role, Count: copies})
	}
	_, err := g.Server.AddBots(copies * len(roles))
	g.Must(err)
	g.host("start")
	g.host("rolegive")
	for g.Daemon.Status().Winner == "" {
		if g.skip(time.Second); g.Daemon.Status().Seconds > 3600 {
			t.Fatal("no result after an hour")
		}
	}
	folder, err := config.Folder(g.ConfigPath)
	g.Must(err)
	game, err := history.Latest(folder)
	g.Must(err)
	for _, m := range game.Moments {
		if director.MomentKind(m.Kind) == director.MomentPower {
			uses[m.Card]++
		}
	}
}

func TestExpansionPlayedByBots(t *testing.T) {
	t.Parallel()
	uses := map[string]int{}
	botsPlayExpansion(t, 1, 1, uses)
	if uses["bless"]+uses["decree"]+uses["leap"]+uses["impersonate"]+uses["smoke"] == 0 {
		t.Errorf("no bot used an order of the expansion: %v", uses)
	}
}

func TestLongBotsUseTheWholeExpansion(t *testing.T) {
	rigtest.Long(t)
	uses := map[string]int{}
	for seed := 1; seed <= 5; seed++ {
		botsPlayExpansion(t, seed, 3, uses)
	}
	for _, card := range []string{"bless", "decree", "leap", "impersonate", "assassinate", "smoke", "miracle", "watchtower", "succession", "trample"} {
		if uses[card] == 0 {
			t.Errorf("no bot used %s: %v", card, uses)
		}
	}
}
