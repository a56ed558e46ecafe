package evening

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"chessuhc/datapack"
	"chessuhc/internal/daemon"
	"chessuhc/internal/minecraft/probe"
	"chessuhc/internal/setup/config"
	"chessuhc/internal/setup/doctor"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig"
	"chessuhc/internal/sim/rig/rigtest"
)

const packDir = "../world/datapacks/chessuhc"

// patient is a server after init, with no daemon yet. It may reject commands, as doctor sends some that must not parse.
func patient(t *testing.T, server practice.Options) *rigtest.Table {
	t.Helper()
	server.Terrain = practice.Flat
	g := rigtest.NewServer(t, rig.Options{Server: server})
	g.MayReject("")
	return g
}

// newest is vanilla at its latest version.
var newest practice.Options

// examine runs doctor, and returns the lines of each outcome.
func examine(g *rigtest.Table) map[probe.Outcome]string {
	g.T.Helper()
	cfg, err := config.Load(g.ConfigPath)
	g.Must(err)
	report := map[probe.Outcome]string{}
	for _, r := range doctor.Examine(g.T.Context(), cfg, daemon.InPlay(g.T.Context(), cfg.Dir)).Results() {
		report[r.Outcome] += r.String() + "\n"
		if r.Outcome == probe.Fail && r.Fix == "" {
			g.T.Errorf("%s comes with no fix", r)
		}
	}
	return report
}

// traces is all that players or the host could find in the world afterwards.
func traces(g *rigtest.Table) []any {
	traces := []any{g.Server.ForcedChunks(), g.Server.Stats().Frozen}
	for _, query := range []string{"data get storage chessuhc:probe", "execute if entity @e", "worldborder get", "scoreboard objectives list"} {
		traces = append(traces, g.Server.RCON(query))
	}
	for _, name := range g.Server.Online() {
		traces = append(traces, g.Player(name), g.Server.Chat(name))
	}
	return traces
}

func examineWithoutTrace(g *rigtest.Table) map[probe.Outcome]string {
	g.T.Helper()
	before := traces(g)
	report := examine(g)
	if diff := cmp.Diff(before, traces(g), cmpopts.EquateEmpty()); diff != "" {
		g.T.Errorf("doctor left traces (-before +after):\n%s", diff)
	}
	return report
}

func TestDoctorPassesASoundServerAndLeavesNoTrace(t *testing.T) {
	rigtest.OnEach(t, []string{"1.21.1", "1.21.8", "26.3", "1.21.4 paper", "26.3 paper"}, func(t *testing.T, server practice.Options) {
		g := patient(t, server)
		g.Must(g.Server.Join("Ann"))
		g.Server.Console("op Ann")
		g.Server.Console("forceload add 300 300")
		g.Server.Advance(100)
		report := examineWithoutTrace(g)
		rigtest.Equal(t, "failures", report[probe.Fail], "")
		rigtest.Contains(t, "passes", report[probe.Pass], "connection", "pack loaded", "version", "the log is this server's", "a modifier reads back", "frozen")
		rigtest.Contains(t, "warnings", report[probe.Warn], "operators can read", "Ann")
		rigtest.Equal(t, "warned of Paper's log", strings.Contains(report[probe.Warn], "log each /trigger"), server.Paper)
		rigtest.Equal(t, "unmodelled commands", fmt.Sprint(g.Server.Unmodelled()), "[]")
	})
}

// replacePack loads the pack of another version, or with one file changed.
func replacePack(g *rigtest.Table, version, file, old, now string) {
	g.T.Helper()
	_, err := datapack.Write(g.Files.Path(packDir), datapack.Pack{Minecraft: version})
	g.Must(err)
	if file != "" {
		g.Files.Edit(packDir+"/data/chessuhc/function/"+file+".mcfunction", old, now)
	}
	g.ReloadPacks()
}

func agePack(g *rigtest.Table) {
	g.T.Helper()
	replacePack(g, g.Server.Version(), "poll/gather", fmt.Sprint("build:", datapack.Build()), "build:1")
}

func TestDoctorNamesEachFault(t *testing.T) {
	rigtest.Slow(t)
	t.Parallel()
	configure := func(text string) func(*rigtest.Table) {
		return func(g *rigtest.Table) { g.Files.Write(configFile, text) }
	}
	property := func(old, now string) func(*rigtest.Table) {
		return func(g *rigtest.Table) { g.Files.Edit("../server.properties", old, now) }
	}
	for _, c := range []struct {
		fault string
		cause func(*rigtest.Table)
		want  string
	}{
		{"server down", func(g *rigtest.Table) { g.Must(g.Server.Close()) }, "fix: start the server"},
		{"wrong password", configure("rcon: {password: '007'}"), "refuses the password"},
		{"no password", property("rcon.password=", "#"), "there is no RCON password"},
		{"pack missing", func(g *rigtest.Table) {
			g.Must(os.RemoveAll(g.Files.Path(packDir)))
			g.Server.Console("reload")
		}, "the server does not have it"},
		{"pack disabled", func(g *rigtest.Table) { g.Server.Console(`datapack disable "file/chessuhc"`) }, `/datapack enable "file/chessuhc"`},
		{"old pack", agePack, "another release of chessuhc"},
		{"pack of a near version", func(g *rigtest.Table) { replacePack(g, "26.2", "", "", "") }, "the server is 26.3, but the pack is for 26.2"},
		{"damaged function", func(g *rigtest.Table) { replacePack(g, "26.3", "player/restrain", "attribute", "nonsense") }, "attribute ids"},
		{"another server's log", func(g *rigtest.Table) {
			g.Files.Write("../other.log", g.Files.Read("../logs/latest.log"))
			g.Files.Write(configFile, "server: {log: ../other.log}")
		}, "the log is this server's"},
		{"RCON shown to ops", property("broadcast-rcon-to-ops=false", "broadcast-rcon-to-ops=true"), "set broadcast-rcon-to-ops=false"},
		{"hardcore", property("enable-rcon", "hardcore=true\nenable-rcon"), "set hardcore=false"},
		{"a plugin's own reply", func(g *rigtest.Table) {
			g.Must(g.Server.Join("Ann"))
			g.Server.SetFaults(func(command string) practice.Fault {
				return practice.Fault{Wipe: strings.Contains(command, "list uuids")}
			})
		}, "names and UUIDs"},
	} {
		rigtest.Run(t, c.fault, func(t *testing.T) {
			g := patient(t, newest)
			c.cause(g)
			rigtest.Contains(t, "failures", examine(g)[probe.Fail], c.want)
		})
	}
}

func TestDoctorTrustsAQuietSpigotFile(t *testing.T) {
	t.Parallel()
	g := patient(t, practice.Options{Paper: true})
	g.Files.Write("../spigot.yml", "commands:\n  log: false\n  spam-exclusions: [/trigger]\n")
	report := examine(g)
	rigtest.Equal(t, "warnings", report[probe.Warn], "")
	rigtest.Contains(t, "skips", report[probe.Skip], "needs a player")
}

func TestDoctorLeavesAHostsFreezeAlone(t *testing.T) {
	t.Parallel()
	g := patient(t, newest)
	g.Server.Console("tick freeze")
	rigtest.Equal(t, "failures", examineWithoutTrace(g)[probe.Fail], "")
}

func TestDoctorKeepsOutOfAGame(t *testing.T) {
	t.Parallel()
	g := patient(t, newest)
	g.Must(g.StartDaemon())
	g.Begin(cast...)
	check := func() {
		t.Helper()
		report := examineWithoutTrace(g)
		rigtest.Equal(t, "failures", report[probe.Fail], "")
		rigtest.Contains(t, "skips", report[probe.Skip], "frozen: refused while a game is on", "old amount: refused while a game is on")
		wantNoSecret(t, "the report", strings.ReplaceAll(fmt.Sprint(report), g.Dir, ""))
	}
	g.Must(g.Server.Type("Ann", "/trigger chess.position"))
	check()
	g.Wait(time.Second)
	g.Want.HeardTimes("Ann", "You are on", 1)

	g.Host("pause")
	check()
	g.Leave("Ann", "Ben", "Cat", "Dan")
	g.Must(g.StopDaemon())
	check()
}

func TestRunUpgradesAnOldPack(t *testing.T) {
	t.Parallel()
	for name, age := range map[string]func(*rigtest.Table){
		"older release":   agePack,
		"older Minecraft": func(g *rigtest.Table) { replacePack(g, "1.21.1", "", "", "") },
	} {
		rigtest.Run(t, name, func(t *testing.T) {
			g := patient(t, newest)
			age(g)
			const stale = packDir + "/data/chessuhc/function/retired.mcfunction"
			g.Files.Write(stale, "say hello\n")
			rigtest.Equal(t, "doctor objects", examine(g)[probe.Fail] != "", true)

			g.Must(g.StartDaemon())
			g.Begin(cast...)
			g.Want.HUD("Ann", "Queen")
			rigtest.Equal(t, "failures", examine(g)[probe.Fail], "")
			rigtest.Contains(t, "the old function", g.Server.RCON("function chessuhc:retired"), "Unknown function")
		})
	}
}
