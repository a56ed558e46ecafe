package evening

import (
	"fmt"
	"os"
	"testing"
	"time"

	"chessuhc/datapack"
	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/minecraft/probe"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig/rigtest"
)

// playShortGame goes from the admin panel to a victory, by way of a power, a pause and a revival.
func playShortGame(g *rigtest.Table) {
	g.T.Helper()
	g.Join("Ann")
	g.Type("Ann", openPanel)
	g.Click("Ann", "Start", "Roles")
	g.Begin("Ann=white_queen", "Ben=white_bishop", "Cat=black_rook")
	g.Type("Ann", openPanel)
	g.Click("Ann", "Pause", "Resume")
	g.Want.Announced("Game resumed")
	g.Wait(time.Second)
	there := g.Player("Cat")
	g.Type("Ben", "/trigger chess.swap")
	g.Click("Ben", "Cat")
	rigtest.Equal(g.T, "Ben's x after the swap", g.Player("Ben").X, there.X)
	g.Kill("Cat", "Ben")
	g.Host("revive", "Ben")
	g.Want.Mode("Ben", "survival")
	g.Kill("Ann", "Cat")
	g.Want.Announced("Victory: White")
}

// The pack gets 26.3's spellings. What is at stake is which of its overlays apply to the new format.
func TestTheNextVersion(t *testing.T) {
	t.Parallel()
	g := rigtest.Open(t, practice.Preview, rigtest.Quick+admin)
	g.Want.Printed("does not know Minecraft " + practice.Preview)
	playShortGame(g)
	g.Must(g.Server.PressKey("Ben"))
	g.Must(g.Check())
	g.MayReject("no.such") // two probes must not parse
	rigtest.Equal(t, "failures", examine(g)[probe.Fail], "")
}

func TestRentedServer(t *testing.T) {
	t.Parallel()
	server := rigtest.Server(t, "1.21.8")
	server.NoLog = true
	rented := patient(t, server)
	rented.Must(os.RemoveAll(rented.Files.Path(packDir)))
	rented.ReloadPacks()
	g := rented.Remote(rigtest.Bare + rigtest.Quick + admin)
	rigtest.Equal(t, "the server's folder", saved(g).Server.Dir, "")
	g.Must(g.StartDaemon())
	rigtest.Contains(t, "the daemon's complaint", fmt.Sprint(g.TryTurn()), "The server does not have the pack", "chessuhc datapack")

	version, err := mc.Parse("1.21.8")
	g.Must(err)
	_, err = datapack.Write(rented.Files.Path(packDir), saved(g).Pack(version))
	g.Must(err)
	g.ReloadPacks()
	playShortGame(g)
	g.Must(g.Check())

	report := examine(g)
	rigtest.Equal(t, "failures", report[probe.Fail], "")
	rigtest.Contains(t, "warnings", report[probe.Warn], "broadcast-rcon-to-ops=false", "operators can read")
	rigtest.Contains(t, "skips", report[probe.Skip], "the log is this server's")
}

// Up to 1.21.5 Paper collapses spaces in commands, and up to 1.21.6 its reload is the plugins'.
func TestPaper(t *testing.T) {
	t.Parallel()
	for _, version := range []string{"1.21.4", "26.2"} {
		rigtest.Run(t, version, func(t *testing.T) {
			g := patient(t, practice.Options{Version: version, Paper: true})
			g.Files.Write(configFile, rigtest.Bare+rigtest.Quick+admin)
			agePack(g)
			g.Must(g.StartDaemon())
			playShortGame(g)
			g.Must(g.Check())
			rule := map[string]string{"1.21.4": "naturalRegeneration", "26.2": "natural_health_regeneration"}[version]
			rigtest.Contains(t, "the End's rule", g.Server.RCON("execute in minecraft:the_end run gamerule "+rule), "false")
		})
	}
}
