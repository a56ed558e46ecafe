package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"chessuhc/internal/api"
	"chessuhc/internal/history"
	"chessuhc/internal/sim/rig/rigtest"
	"chessuhc/internal/ui/web"
)

func TestReplayRefusesAGameInPlay(t *testing.T) {
	table := rigtest.Game(t, "Mara=white_rook", "Teo=black_queen")
	dir := filepath.Dir(table.ConfigPath)
	server, err := web.Start(table.Daemon, web.Options{Dir: dir})
	table.Must(err)
	defer server.Close()

	// expect wants a refusal that says so and writes nothing, or with no refusal a replay.
	expect := func(refusal string, game ...string) {
		t.Helper()
		out := filepath.Join(t.TempDir(), "replay.html")
		root := newRoot()
		root.SetArgs(append([]string{"replay", "--config", table.ConfigPath, "--out", out}, game...))
		root.SetOut(io.Discard)
		err := root.Execute()
		page, _ := os.ReadFile(out)
		if refusal == "" && (err != nil || !strings.Contains(string(page), "The referee eliminates Teo")) ||
			refusal != "" && (err == nil || !strings.Contains(err.Error(), refusal) || page != nil) {
			t.Errorf("replay %v: got %v and %d bytes, want the refusal %q", game, err, len(page), refusal)
		}
	}
	expect("still in play")

	table.Do(api.Command{Name: "eliminate", Player: "Teo"})
	table.Wait(time.Second)
	id := table.Daemon.View("").LastGame
	expect("")
	expect("", id)
	expect("", history.Path(dir, id))
	expect("the latest finished games: "+id, "friday")
	expect("friday.json", "friday.json")

	table.Do(api.Command{Name: "revive", Player: "Teo"})
	table.Do(api.Command{Name: "pause"})
	expect("still in play", id)

	// With no daemon to ask, the state file answers.
	table.Must(server.Close())
	table.Must(table.StopDaemon())
	expect("still in play")
	expect("still in play", id)
}
