package evening

import (
	"fmt"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/minecraft/mccmd"
	"chessuhc/internal/setup/install"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig"
	"chessuhc/internal/sim/rig/rigtest"
)

// world is what a game changes and uninstall must put back.
func world(g *rigtest.Table) map[string]string {
	g.T.Helper()
	version, err := mc.Parse(g.Server.Version())
	g.Must(err)
	queries := []string{"worldborder get", "execute if entity @e[type=minecraft:marker]"}
	for rule := range mccmd.GameRules(false) {
		if name, exists := version.GameRule(rule); exists {
			queries = append(queries, "gamerule "+name, "execute in minecraft:the_nether run gamerule "+name)
		}
	}
	world := map[string]string{"forced": fmt.Sprint(g.Server.ForcedChunks()), "frozen": fmt.Sprint(g.Server.Stats().Frozen)}
	for _, query := range queries {
		world[query] = g.Server.RCON(query)
	}
	for _, name := range g.Server.Online() {
		p := g.Player(name)
		world[name] = fmt.Sprint(p.Mode, p.Team, p.Tags, p.Attributes, p.Inventory, p.Levels, p.Bossbars, p.Effects)
	}
	return world
}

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
		g := rigtest.New(t, rig.Options{Config: rigtest.Bare + rigtest.Quick, Server: server})
		g.Join("Ann", "Ben", "Cat", "Dan")
		for _, command := range []string{"worldborder set 5000", "gamemode creative Ben", "forceload add 1000 1000", "scoreboard objectives add mine dummy"} {
			g.Server.Console(command)
		}
		before := world(g)
		g.Begin(cast...)
		g.Kill("Ann", "Cat")
		g.Host("pause")
		rigtest.Contains(t, "the refusal", fmt.Sprint(g.Daemon.Withdraw(t.Context(), false)), "a game is in play")
		rigtest.Equal(t, "the game changed the world", cmp.Equal(before, world(g)), false)

		uninstall(g, true)
		if diff := cmp.Diff(before, world(g)); diff != "" {
			t.Errorf("the world (-before +after):\n%s", diff)
		}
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
