package evening

import (
	"fmt"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"chessuhc/internal/setup/install"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig/rigtest"
)

func uninstall(g *rigtest.Table, force bool) {
	g.T.Helper()
	g.RestartDaemon()
	g.Must(g.Daemon.Withdraw(g.T.Context(), force))
	_, err := install.Undo(g.Dir)
	g.Must(err)
	g.Must(g.Daemon.Reload(g.T.Context()))
	g.Server.Advance(200)
}

func TestUninstallPutsTheWorldBack(t *testing.T) {
	rigtest.OnEach(t, []string{"1.21.1", "26.3", "1.21.4 paper"}, func(t *testing.T, server practice.Options) {
		g := livedIn(t, server)
		g.Server.Console("scoreboard objectives add mine dummy")
		g.Server.Console("effect give @a instant_health 1 8") // uninstall heals, as it cannot wait for the ticks that a wound takes
		g.Wait(time.Second)
		before := theirs(g)
		g.Begin(cast...)
		g.Kill("Ann", "Cat")
		g.Host("pause")
		rigtest.Contains(t, "the refusal", fmt.Sprint(g.Daemon.Withdraw(t.Context(), false)), "a game is in play")
		rigtest.Equal(t, "the game changed the world", cmp.Equal(before, theirs(g)), false)

		uninstall(g, true)
		rigtest.Equal(t, "the world", theirs(g), before)
		rigtest.Equal(t, "Ann's tags", g.Player("Ann").Tags, nil)
		rigtest.Equal(t, "objectives", g.Server.RCON("scoreboard objectives list"), "There are 1 objective(s): [mine]")
		for _, storage := range []string{"state", "io", "tmp"} {
			rigtest.Contains(t, "storage "+storage, g.Server.RCON("data get storage chessuhc:"+storage), "contents: {}")
		}
		rigtest.Contains(t, "packs", g.Server.RCON("datapack list"), "There are no more data packs available")
		rigtest.Contains(t, "the pack", g.Server.RCON("function chessuhc:poll"), "Unknown function")
	})
}

func TestUninstallWaitsForOfflinePlayers(t *testing.T) {
	t.Parallel()
	g := rigtest.Game(t, cast...)
	g.Kill("Ann", "Cat")
	g.Leave("Ann")
	g.Host("stop")
	rigtest.Contains(t, "the refusal", fmt.Sprint(g.Daemon.Withdraw(t.Context(), false)), "while they are online: Ann.")

	g.Join("Ann")
	g.Wait(time.Second)
	g.Leave("Ann")
	uninstall(g, false)
	g.Must(g.Server.Join("Ann"))
	rigtest.Equal(t, "Ann's health", g.See.Attribute("Ann", "max_health"), 20)
	rigtest.Equal(t, "Ann's modifiers", fmt.Sprint(g.Player("Ann").Attributes["attack_damage"].Modifiers), "[]")
}
