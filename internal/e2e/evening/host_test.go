package evening

import (
	"strings"
	"testing"

	"chessuhc/internal/api"
	"chessuhc/internal/minecraft/probe"
	"chessuhc/internal/setup/config"
	"chessuhc/internal/sim/rig/rigtest"
)

// The watcher reads the file while a command runs, and is heard only after the next one has written it again.
func TestALateLookAtTheFileDoesNotUndoACommand(t *testing.T) {
	t.Parallel()
	g := rigtest.Open(t, rigtest.Newest, "")
	fresh := api.Command{Name: "rematch", Fresh: true}
	g.Do(fresh)
	seen, err := config.Load(g.ConfigPath)
	g.Must(err)
	g.Do(fresh)
	g.Do(api.Command{Name: "add", Role: "ace", Count: 2})
	g.Daemon.Reconfigure(config.Change{Config: seen})

	now := g.Daemon.Facts().Config
	rigtest.Equal(t, "the centre", now.Centre.X, 2*seen.Centre.X)
	rigtest.Equal(t, "the Aces", now.Rules.Composition["ace"], 2)
	g.Want.PrintedTimes("board.center waits", 0)
}

// A doctor that is killed during the rehearsal's pause leaves the server frozen.
func TestDoctorWarnsOfAFreezeThatIsNoPause(t *testing.T) {
	t.Parallel()
	g := patient(t, newest)
	g.Server.Console("tick freeze")
	rigtest.Contains(t, "warnings", examine(g)[probe.Warn], "time is frozen", "/tick unfreeze")
}

func TestAPresetLoadedInTheLobbySaysWhatWaits(t *testing.T) {
	t.Parallel()
	g := rigtest.Open(t, rigtest.Newest, "")
	g.Host("start")
	reply := g.Do(api.Command{Name: "preset", Action: api.LoadPreset, Preset: "quick"})
	rigtest.Contains(t, "the warnings", strings.Join(reply.Warnings, "\n"), "stop and start again")
	g.Host("stop")
	g.Host("start")
	rigtest.Equal(t, "the border", g.See.Border(), 480)
	reply = g.Do(api.Command{Name: "preset", Action: api.LoadPreset, Preset: "quick"})
	rigtest.Equal(t, "a second warning", strings.Contains(strings.Join(reply.Warnings, "\n"), "stop and start"), false)
}
