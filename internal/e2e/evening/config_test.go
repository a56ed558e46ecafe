package evening

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"chessuhc/internal/api"
	"chessuhc/internal/sim/rig/rigtest"
)

const (
	admin   = "admins: [Ann]\n"
	inForce = "The new settings are in force."
	spyFile = "chessuhc/cards/spy.yaml"
	spyCard = "unit_cards:\n  - {id: spy, template: piece, name: Spy}\n"
)

// watch runs the daemon's own loop, with its file watcher, until the admin has seen text once more.
// The poll timer never fires, so only the save can have brought that about.
func (t table) watch(save func(), text string) {
	t.T.Helper()
	const name = "Ann"
	ctx, cancel := context.WithCancel(t.T.Context())
	defer cancel()
	before, ended := t.Heard(name, text), make(chan error, 1)
	go func() { ended <- t.Daemon.Run(ctx, nil) }()
	save()
	for deadline := time.Now().Add(30 * time.Second); t.Heard(name, text) == before; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.wantHeard(name, text, before+1)
			break
		}
	}
	t.Do(api.Command{Name: "suggest", Count: 4}) // changes nothing, and waits for the turn under way
	cancel()
	t.Must(<-ended)
	t.Wait(2 * time.Second)
}

func (t table) restartDaemon() {
	t.T.Helper()
	t.Must(t.StopDaemon())
	t.Must(t.StartDaemon())
	t.Wait(2 * time.Second)
}

func TestSavedChangeIsInForce(t *testing.T) {
	t.Parallel()
	const modern = rigtest.Bare + admin + "game: {modern_combat: yes}\n"
	for editor, save := range map[string]func(table){
		"in place": func(tb table) { tb.write(configFile, modern) },
		"by renaming": func(tb table) {
			tb.write("chessuhc/.config.tmp", modern)
			tb.Must(os.Rename(filepath.Join(tb.Dir, "chessuhc/.config.tmp"), tb.ConfigPath))
		},
		"after a backup, with a BOM and CRLF": func(tb table) {
			tb.Must(os.Rename(tb.ConfigPath, tb.ConfigPath+"~"))
			tb.write(configFile, "\uFEFF"+strings.ReplaceAll(modern, "\n", "\r\n"))
		},
	} {
		t.Run(editor, func(t *testing.T) {
			t.Parallel()
			tb := game(t, admin, cast...)
			tb.watch(func() { save(tb) }, inForce)
			want(t, "attack speed", tb.Player("Ben").Attributes["attack_speed"].Base, 4)
			tb.wantHeard("Ben", inForce, 0)
		})
	}
}

func TestSavedCardIsInForce(t *testing.T) {
	t.Parallel()
	tb := game(t, admin, cast...)
	want(t, "the Queen's damage", tb.attribute("Ann", "attack_damage")/tb.attribute("Ben", "attack_damage") > 1.29, true)
	tb.watch(func() {
		tb.write("chessuhc/cards/house.yaml", "unit_cards:\n  - {id: Queen, values: {strength: 100%}}\n")
	}, inForce)
	want(t, "the Queen's damage", tb.attribute("Ann", "attack_damage"), 2*tb.attribute("Ben", "attack_damage"))
}

func TestBrokenFileChangesNothing(t *testing.T) {
	t.Parallel()
	tb := game(t, admin, cast...)
	const broken = "admins: [Ben]\ngame:\n  modern_combat: true\n  episode: 20\n  reveal_evry: 1m\n"
	tb.watch(func() { tb.write(configFile, broken) }, "Reload refused (2 problems)")
	for _, problem := range []string{"config.yaml:4: ", "config.yaml:5: ", `did you mean "reveal_every"`} {
		wantIn(t, "console", tb.Console(), problem)
		tb.wantHeard("Ann", problem, 1)
		tb.wantHeard("Ben", problem, 0)
	}
	want(t, "old combat", tb.attribute("Ben", "attack_speed") > 20, true)
	tb.refuses(api.Command{Name: "add", Role: "ace", Count: 1}, "config.yaml:4: ")
	want(t, "the file", tb.read(configFile), broken)

	tb.watch(func() { tb.write(configFile, rigtest.Bare+admin+"game: {modern_combat: true}\n") }, inForce)
	want(t, "attack speed", tb.Player("Ben").Attributes["attack_speed"].Base, 4)
}

func TestBoardWaitsForTheNextGame(t *testing.T) {
	t.Parallel()
	tb := game(t, admin+"board: {square: 100}\n", cast...)
	tb.Must(tb.Server.Move("Ann", -340, 64, 101))
	tb.watch(func() { tb.edit(configFile, "square: 100", "square: 50") }, "board.square waits for the next game")
	tb.restartDaemon()
	want(t, "times the console said so", strings.Count(tb.Console(), "board.square waits"), 2)
	want(t, "border", tb.border(), 800)
	wantIn(t, "HUD", tb.Server.ActionBar("Ann"), "a6")

	tb.host("rematch")
	want(t, "the next game's border", tb.border(), 400)
}

func TestDeletedRoleWaitsForTheNextGame(t *testing.T) {
	t.Parallel()
	tb := open(t, newest, admin)
	tb.write(spyFile, spyCard)
	tb.play("Ann=white_queen", "Ben=black_spy")
	tb.watch(func() { tb.Must(os.Remove(filepath.Join(tb.Dir, spyFile))) }, "they wait for the next game")
	tb.restartDaemon()
	want(t, "times the console said so", strings.Count(tb.Console(), "they wait for the next game"), 2)
	wantIn(t, "HUD", tb.Server.ActionBar("Ben"), "Spy")
	tb.wantHeard("Ann", "Spy", 0)

	// The composition still names the role, and the host is sent to that line.
	tb.host("rematch")
	tb.refuses(api.Command{Name: "rolegive"}, "The totals differ.")
	tb.refuses(api.Command{Name: "add", Role: "black_rook", Count: 1}, "black_spy")
	tb.edit(configFile, "black_spy", "black_rook")
	tb.host("rolegive")
	tb.wantHeard("Ann", "The game begins", 2)
}

func TestShorterEpisodesRechargeOnce(t *testing.T) {
	t.Parallel()
	tb := game(t, admin+"game: {landing_immunity: 0, episode: 20m}\n", cast...)
	tb.Do(api.Command{Name: "timer", Seconds: 15 * 60})
	swap := func() { tb.Type("Dan", "/trigger chess.swap set 102") }
	swap()
	tb.watch(func() { tb.edit(configFile, "episode: 20m", "episode: 2 min") }, inForce)
	tb.Wait(11 * time.Second) // it would end this episode, so it must first stand for a while
	for range 5 {
		swap()
	}
	tb.wantHeard("Dan", "You use Swap", 2)
	tb.wantAnnounced("Episode 2")
	tb.wantHeard("Dan", "Episode 3", 0)
	tb.skip(2 * time.Minute)
	tb.wantAnnounced("Episode 3")
	tb.wantHeard("Dan", "Episode 4", 0)
}
