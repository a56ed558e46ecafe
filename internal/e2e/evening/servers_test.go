package evening

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"chessuhc/datapack"
	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/minecraft/probe"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig/rigtest"
)

// playShortGame goes from the admin panel to a victory, by way of a power, a pause and a revival.
func (t table) playShortGame() {
	t.T.Helper()
	t.Join("Ann")
	t.Type("Ann", openPanel)
	t.Click("Ann", "Start", "Roles")
	t.play("Ann=white_queen", "Ben=white_bishop", "Cat=black_rook")
	t.Type("Ann", openPanel)
	t.Click("Ann", "Pause", "Resume")
	t.wantAnnounced("Game resumed")
	t.Wait(time.Second)
	there := t.Player("Cat")
	t.Type("Ben", "/trigger chess.swap")
	t.Click("Ben", "Cat")
	want(t.T, "Ben's x after the swap", t.Player("Ben").X, there.X)
	t.kill("Cat", "Ben")
	t.host("revive", "Ben")
	t.wantMode("Ben", "survival")
	t.kill("Ann", "Cat")
	t.wantAnnounced("Victory: White")
}

func TestRentedServer(t *testing.T) {
	t.Parallel()
	tb := patient(t, practice.Options{Version: "1.21.8", NoLog: true})
	tb.Must(os.RemoveAll(filepath.Join(tb.Dir, packDir)))
	tb.Server.Console("reload")
	tb.ConfigPath = filepath.Join(t.TempDir(), "config.yaml")
	tb.Must(os.WriteFile(tb.ConfigPath, fmt.Appendf(nil, "%srcon: {address: '%s', password: '%s'}\n",
		rigtest.Bare+quick+admin, tb.Server.Addr(), tb.Server.Password()), 0o600))
	want(t, "the server's folder", tb.saved().Server.Dir, "")
	tb.Must(tb.StartDaemon())
	wantIn(t, "the daemon's complaint", fmt.Sprint(tb.Rig.Turn(t.Context())), "The server does not have the pack", "chessuhc datapack")

	version, err := mc.Parse("1.21.8")
	tb.Must(err)
	_, err = datapack.Write(filepath.Join(tb.Dir, packDir), tb.saved().Pack(version))
	tb.Must(err)
	tb.Server.Console("reload")
	tb.playShortGame()
	tb.Must(tb.Check())

	report := tb.examine()
	want(t, "failures", report[probe.Fail], "")
	wantIn(t, "warnings", report[probe.Warn], "broadcast-rcon-to-ops=false", "operators can read")
	wantIn(t, "skips", report[probe.Skip], "the log is this server's")
}

// Up to 1.21.5 Paper collapses spaces in commands, and up to 1.21.6 its reload is the plugins'.
func TestPaper(t *testing.T) {
	t.Parallel()
	for _, version := range []string{"1.21.4", "26.2"} {
		t.Run(version, func(t *testing.T) {
			t.Parallel()
			tb := patient(t, practice.Options{Version: version, Paper: true})
			tb.write(configFile, rigtest.Bare+quick+admin)
			tb.agePack()
			tb.Must(tb.StartDaemon())
			tb.playShortGame()
			tb.Must(tb.Check())
			rule := map[string]string{"1.21.4": "naturalRegeneration", "26.2": "natural_health_regeneration"}[version]
			wantIn(t, "the End's rule", tb.Server.RCON("execute in minecraft:the_end run gamerule "+rule), "false")
		})
	}
}
