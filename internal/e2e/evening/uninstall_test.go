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
)

// world is what a game changes and uninstall must put back.
func (t table) world() map[string]string {
	t.T.Helper()
	version, err := mc.Parse(t.Server.Version())
	t.Must(err)
	queries := []string{"worldborder get", "execute if entity @e[type=minecraft:marker]"}
	for rule := range mccmd.GameRules(false) {
		if name, exists := version.GameRule(rule); exists {
			queries = append(queries, "gamerule "+name, "execute in minecraft:the_nether run gamerule "+name)
		}
	}
	world := map[string]string{"forced": fmt.Sprint(t.Server.ForcedChunks()), "frozen": fmt.Sprint(t.Server.Stats().Frozen)}
	for _, query := range queries {
		world[query] = t.Server.RCON(query)
	}
	for _, name := range t.Server.Online() {
		p := t.Player(name)
		world[name] = fmt.Sprint(p.Mode, p.Team, p.Tags, p.Attributes, p.Inventory, p.Levels, p.Bossbars, p.Effects)
	}
	return world
}

func (t table) uninstall(force bool) {
	t.T.Helper()
	t.restartDaemon()
	t.Must(t.Daemon.Withdraw(t.T.Context(), force))
	_, err := install.Undo(t.Dir)
	t.Must(err)
	t.Must(t.Daemon.Reload(t.T.Context()))
	t.Server.Advance(200)
}

func TestUninstallPutsTheWorldBack(t *testing.T) {
	t.Parallel()
	for _, server := range []practice.Options{{Version: "1.21.1"}, newest, {Version: "1.21.4", Paper: true}} {
		t.Run(fmt.Sprint(server.Version, " paper=", server.Paper), func(t *testing.T) {
			t.Parallel()
			tb := open(t, server, quick)
			tb.Join("Ann", "Ben", "Cat", "Dan")
			for _, command := range []string{"worldborder set 5000", "gamemode creative Ben", "forceload add 1000 1000", "scoreboard objectives add mine dummy"} {
				tb.Server.Console(command)
			}
			before := tb.world()
			tb.play(cast...)
			tb.kill("Ann", "Cat")
			tb.host("pause")
			wantIn(t, "the refusal", fmt.Sprint(tb.Daemon.Withdraw(t.Context(), false)), "a game is in play")
			want(t, "the game changed the world", cmp.Equal(before, tb.world()), false)

			tb.uninstall(true)
			if diff := cmp.Diff(before, tb.world()); diff != "" {
				t.Errorf("the world (-before +after):\n%s", diff)
			}
			want(t, "objectives", tb.Server.RCON("scoreboard objectives list"), "There are 1 objective(s): [mine]")
			for _, storage := range []string{"state", "io", "tmp"} {
				wantIn(t, "storage "+storage, tb.Server.RCON("data get storage chessuhc:"+storage), "contents: {}")
			}
			wantIn(t, "packs", tb.Server.RCON("datapack list"), "There are no more data packs available")
			wantIn(t, "the pack", tb.Server.RCON("function chessuhc:poll"), "Unknown function")
		})
	}
}

func TestUninstallWaitsForOfflinePlayers(t *testing.T) {
	t.Parallel()
	tb := game(t, quick, cast...)
	tb.kill("Ann", "Cat")
	tb.leave("Ann")
	tb.host("stop")
	wantIn(t, "the refusal", fmt.Sprint(tb.Daemon.Withdraw(t.Context(), false)), "while they are online: Ann.")

	tb.Join("Ann")
	tb.Wait(time.Second)
	tb.leave("Ann")
	tb.uninstall(false)
	tb.Must(tb.Server.Join("Ann"))
	want(t, "Ann's health", tb.attribute("Ann", "max_health"), 20)
	want(t, "Ann's modifiers", fmt.Sprint(tb.Player("Ann").Attributes["attack_damage"].Modifiers), "[]")
}
