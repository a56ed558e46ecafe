package evening

import (
	"context"
	"os"
	"strings"
	"testing"
	"time"

	"chessuhc/internal/api"
	"chessuhc/internal/daemon"
	"chessuhc/internal/sim/rig/rigtest"
)

const (
	admin   = "admins: [Ann]\n"
	inForce = "The new settings are in force."
	inPart  = "The new settings are in force, except those that must wait."
	spyFile = "cards/spy.yaml"
	spyCard = "unit_cards:\n  - {id: spy, template: piece, name: Spy}\n"
)

// watch runs the daemon's own loop, with its file watcher, until the admin has seen text once more.
// The poll timer never fires, so only the save can have brought that about.
func watch(g *rigtest.Table, save func(), text string) {
	g.T.Helper()
	const name = "Ann"
	ctx, cancel := context.WithCancel(g.T.Context())
	defer cancel()
	before, ended := g.See.Heard(name, text), make(chan error, 1)
	go func() { ended <- g.Daemon.Run(ctx, nil) }()
	save()
	for deadline := time.Now().Add(30 * time.Second); g.See.Heard(name, text) == before; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			g.Want.HeardTimes(name, text, before+1)
			break
		}
	}
	g.Do(api.Command{Name: "suggest", Count: 4}) // changes nothing, and waits for the turn under way
	cancel()
	g.Must(<-ended)
	g.Wait(2 * time.Second)
}

func TestSavedChangeIsInForce(t *testing.T) {
	t.Parallel()
	const modern = rigtest.Bare + admin + "game: {modern_combat: yes}\n"
	for editor, save := range map[string]func(*rigtest.Table){
		"in place": func(g *rigtest.Table) { g.Files.Write(configFile, modern) },
		"by renaming": func(g *rigtest.Table) {
			g.Files.Write(".config.tmp", modern)
			g.Must(os.Rename(g.Files.Path(".config.tmp"), g.ConfigPath))
		},
		"after a backup, with a BOM and CRLF": func(g *rigtest.Table) {
			g.Must(os.Rename(g.ConfigPath, g.ConfigPath+"~"))
			g.Files.Write(configFile, "\uFEFF"+strings.ReplaceAll(modern, "\n", "\r\n"))
		},
	} {
		rigtest.Run(t, editor, func(t *testing.T) {
			g := rigtest.Open(t, rigtest.Newest, admin).Begin(cast...)
			watch(g, func() { save(g) }, inForce)
			rigtest.Equal(t, "attack speed", g.Player("Ben").Attributes["attack_speed"].Base, 4)
			g.Want.NeverHeard("Ben", inForce)
		})
	}
}

func TestSavedCardIsInForce(t *testing.T) {
	t.Parallel()
	g := rigtest.Open(t, rigtest.Newest, admin).Begin(cast...)
	rigtest.Equal(t, "the Queen's damage", g.See.Attribute("Ann", "attack_damage")/g.See.Attribute("Ben", "attack_damage") > 1.29, true)
	watch(g, func() {
		g.Files.Write("cards/house.yaml", "unit_cards:\n  - {id: Queen, values: {strength: 100%}}\n")
	}, inForce)
	rigtest.Equal(t, "the Queen's damage", g.See.Attribute("Ann", "attack_damage"), 2*g.See.Attribute("Ben", "attack_damage"))
}

func TestBrokenFileChangesNothing(t *testing.T) {
	t.Parallel()
	g := rigtest.Open(t, rigtest.Newest, admin).Begin(cast...)
	const broken = "admins: [Ben]\ngame:\n  modern_combat: true\n  episode: 20\n  reveal_evry: 1m\n"
	watch(g, func() { g.Files.Write(configFile, broken) }, "Reload refused (2 problems)")
	for _, problem := range []string{"config.yaml:4: ", "config.yaml:5: ", `did you mean "reveal_every"`} {
		g.Want.Printed(problem)
		g.Want.HeardTimes("Ann", problem, 1)
		g.Want.NeverHeard("Ben", problem)
	}
	rigtest.Equal(t, "old combat", g.See.Attribute("Ben", "attack_speed") > 20, true)
	g.Want.Refusal(api.Command{Name: "add", Role: "ace", Count: 1}, "config.yaml:4: ")
	rigtest.Equal(t, "the file", g.Files.Read(configFile), broken)

	watch(g, func() { g.Files.Write(configFile, rigtest.Bare+admin+"game: {modern_combat: true}\n") }, inForce)
	rigtest.Equal(t, "attack speed", g.Player("Ben").Attributes["attack_speed"].Base, 4)
}

func TestBoardWaitsForTheNextGame(t *testing.T) {
	t.Parallel()
	g := rigtest.Open(t, rigtest.Newest, admin+"board: {square: 100}\n").Begin(cast...)
	g.Must(g.Server.Move("Ann", -340, 64, 101))
	watch(g, func() { g.Files.Edit(configFile, "square: 100", "square: 50") }, "board.square waits for the next game")
	g.RestartDaemon()
	rigtest.Equal(t, "times the console said so", strings.Count(g.Console(), "board.square waits"), 2)
	rigtest.Equal(t, "border", g.See.Border(), 800)
	g.Want.HUD("Ann", "a6")

	g.Host("rematch")
	rigtest.Equal(t, "the next game's border", g.See.Border(), 400)
}

func TestDeletedRoleWaitsForTheNextGame(t *testing.T) {
	t.Parallel()
	g := rigtest.Open(t, rigtest.Newest, admin)
	g.Files.Write(spyFile, spyCard)
	g.Begin("Ann=white_queen", "Ben=black_spy")
	watch(g, func() { g.Must(os.Remove(g.Files.Path(spyFile))) }, "they wait for the next game")
	g.RestartDaemon()
	rigtest.Equal(t, "times the console said so", strings.Count(g.Console(), "they wait for the next game"), 2)
	g.Want.HUD("Ben", "Spy")
	g.Want.NeverHeard("Ann", "Spy")

	// The composition still names the role, and the host is sent to that line.
	g.Host("rematch")
	g.Want.Refusal(api.Command{Name: "rolegive"}, "The totals differ.")
	g.Want.Refusal(api.Command{Name: "add", Role: "black_rook", Count: 1}, "black_spy")
	g.Files.Edit(configFile, "black_spy", "black_rook")
	g.Host("rolegive")
	g.Want.HeardTimes("Ann", "The game begins", 2)
}

func TestABrokenCardFileDoesNotKeepAGameFromBeingTakenUp(t *testing.T) {
	t.Parallel()
	g := rigtest.Open(t, rigtest.Newest, admin)
	g.Files.Write(spyFile, spyCard)
	g.Begin("Ann=white_queen", "Ben=black_spy")
	g.Files.Write(spyFile, spyCard+"oops: [\n")
	g.RestartDaemon()
	watch(g, func() {}, spyFile)
	g.Want.HUD("Ben", "Spy")

	// With no game to go on with, the mistake is the host's to mend first.
	g.Host("stop")
	g.Must(g.StopDaemon())
	if _, err := daemon.LoadConfig(g.ConfigPath); err == nil || !strings.Contains(err.Error(), spyFile) {
		t.Errorf("loading with no game gave %v, want the mistake in %s", err, spyFile)
	}
}

func TestShorterEpisodesRechargeOnce(t *testing.T) {
	t.Parallel()
	g := rigtest.Open(t, rigtest.Newest, admin+"game: {landing_immunity: 0, episode: 20m}\n").Begin(cast...)
	g.Do(api.Command{Name: "timer", Seconds: 15 * 60})
	swap := func() { g.Type("Dan", "/trigger chess.swap set 102") }
	swap()
	watch(g, func() { g.Files.Edit(configFile, "episode: 20m", "episode: 2 min") }, inPart)
	g.Wait(11 * time.Second) // it would end this episode, so it must first stand for a while
	for range 5 {
		swap()
	}
	g.Want.HeardTimes("Dan", "You use Swap", 2)
	g.Want.Announced("Episode 2")
	g.Want.NeverHeard("Dan", "Episode 3")
	g.Skip(2 * time.Minute)
	g.Want.Announced("Episode 3")
	g.Want.NeverHeard("Dan", "Episode 4")
}
