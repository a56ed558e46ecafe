package evening

import (
	"fmt"
	"os"
	"path/filepath"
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

const packDir = "world/datapacks/chessuhc"

// patient is a server after init, with no daemon yet. Unlike a table from open it may reject
// commands, as doctor sends some that must not parse.
func patient(t *testing.T, server practice.Options) table {
	t.Helper()
	server.Terrain = practice.Flat
	r, err := rig.NewServer(rig.Options{Dir: t.TempDir(), Config: rigtest.Bare, Server: server})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { r.Close() })
	r.Server.Advance(1)
	return table{&rigtest.Table{Rig: r, T: t}}
}

// examine runs doctor, and returns the lines of each outcome.
func (t table) examine() map[probe.Outcome]string {
	t.T.Helper()
	cfg, err := config.Load(t.ConfigPath)
	t.Must(err)
	report := map[probe.Outcome]string{}
	for _, r := range doctor.Examine(t.T.Context(), cfg, daemon.InPlay(t.T.Context(), cfg.Dir)) {
		report[r.Outcome] += r.String() + "\n"
		if r.Outcome == probe.Fail && r.Fix == "" {
			t.T.Errorf("%s comes with no fix", r)
		}
	}
	return report
}

// traces is all that players or the host could find in the world afterwards.
func (t table) traces() []any {
	traces := []any{t.Server.ForcedChunks(), t.Server.Stats().Frozen}
	for _, query := range []string{"data get storage chessuhc:probe", "execute if entity @e", "worldborder get", "scoreboard objectives list"} {
		traces = append(traces, t.Server.RCON(query))
	}
	for _, name := range t.Server.Online() {
		traces = append(traces, t.Player(name), t.Server.Chat(name))
	}
	return traces
}

func (t table) examineWithoutTrace() map[probe.Outcome]string {
	t.T.Helper()
	before := t.traces()
	report := t.examine()
	if diff := cmp.Diff(before, t.traces(), cmpopts.EquateEmpty()); diff != "" {
		t.T.Errorf("doctor left traces (-before +after):\n%s", diff)
	}
	return report
}

func TestDoctorPassesASoundServerAndLeavesNoTrace(t *testing.T) {
	t.Parallel()
	for _, server := range []practice.Options{{Version: "1.21.1"}, {Version: "1.21.8"}, newest, {Version: "1.21.4", Paper: true}, {Paper: true}} {
		t.Run(fmt.Sprint(server.Version, " paper=", server.Paper), func(t *testing.T) {
			t.Parallel()
			tb := patient(t, server)
			tb.Must(tb.Server.Join("Ann"))
			tb.Server.Console("op Ann")
			tb.Server.Console("forceload add 300 300")
			tb.Server.Advance(100)
			report := tb.examineWithoutTrace()
			want(t, "failures", report[probe.Fail], "")
			wantIn(t, "passes", report[probe.Pass], "connection", "pack loaded", "version", "the log is this server's", "a modifier reads back", "frozen")
			wantIn(t, "warnings", report[probe.Warn], "operators can read", "Ann")
			want(t, "warned of Paper's log", strings.Contains(report[probe.Warn], "log each /trigger"), server.Paper)
			want(t, "unmodelled commands", fmt.Sprint(tb.Server.Unmodelled()), "[]")
		})
	}
}

// replacePack loads the pack of another version, or with one file changed.
func (t table) replacePack(version, file, old, now string) {
	t.T.Helper()
	_, err := datapack.Write(filepath.Join(t.Dir, packDir), datapack.Pack{Minecraft: version})
	t.Must(err)
	if file != "" {
		path := packDir + "/data/chessuhc/function/" + file + ".mcfunction"
		wantIn(t.T, path, t.read(path), old)
		t.write(path, strings.ReplaceAll(t.read(path), old, now))
	}
	t.Server.Console("execute run reload") // on Paper a bare one is the plugins'
	t.Server.Advance(1)
}

func (t table) agePack() {
	t.T.Helper()
	t.replacePack(t.Server.Version(), "poll/gather", fmt.Sprint("build:", datapack.Build()), "build:1")
}

func TestDoctorNamesEachFault(t *testing.T) {
	t.Parallel()
	configure := func(text string) func(table) { return func(tb table) { tb.write(configFile, text) } }
	property := func(old, now string) func(table) { return func(tb table) { tb.edit("server.properties", old, now) } }
	for _, c := range []struct {
		fault string
		cause func(table)
		want  string
	}{
		{"server down", func(tb table) { tb.Must(tb.Server.Close()) }, "fix: start the server"},
		{"wrong password", configure("rcon: {password: '007'}"), "refuses the password"},
		{"no password", property("rcon.password=", "#"), "there is no RCON password"},
		{"pack missing", func(tb table) {
			tb.Must(os.RemoveAll(filepath.Join(tb.Dir, packDir)))
			tb.Server.Console("reload")
		}, "the server does not have it"},
		{"pack disabled", func(tb table) { tb.Server.Console(`datapack disable "file/chessuhc"`) }, `/datapack enable "file/chessuhc"`},
		{"old pack", table.agePack, "another release of chessuhc"},
		{"pack of a near version", func(tb table) { tb.replacePack("26.2", "", "", "") }, "the server is 26.3, but the pack is for 26.2"},
		{"damaged function", func(tb table) { tb.replacePack("26.3", "player/restrain", "attribute", "nonsense") }, "attribute ids"},
		{"another server's log", func(tb table) {
			tb.write("other.log", tb.read("logs/latest.log"))
			tb.write(configFile, "server: {log: ../other.log}")
		}, "the log is this server's"},
		{"RCON shown to ops", property("broadcast-rcon-to-ops=false", "broadcast-rcon-to-ops=true"), "set broadcast-rcon-to-ops=false"},
		{"hardcore", property("enable-rcon", "hardcore=true\nenable-rcon"), "set hardcore=false"},
		{"a plugin's own reply", func(tb table) {
			tb.Must(tb.Server.Join("Ann"))
			tb.Server.SetFaults(func(command string) practice.Fault {
				return practice.Fault{Wipe: strings.Contains(command, "list uuids")}
			})
		}, "names and UUIDs"},
	} {
		t.Run(c.fault, func(t *testing.T) {
			t.Parallel()
			tb := patient(t, newest)
			c.cause(tb)
			wantIn(t, "failures", tb.examine()[probe.Fail], c.want)
		})
	}
}

func TestDoctorTrustsAQuietSpigotFile(t *testing.T) {
	t.Parallel()
	tb := patient(t, practice.Options{Paper: true})
	tb.write("spigot.yml", "commands:\n  log: false\n  spam-exclusions: [/trigger]\n")
	report := tb.examine()
	want(t, "warnings", report[probe.Warn], "")
	wantIn(t, "skips", report[probe.Skip], "needs a player")
}

func TestDoctorLeavesAHostsFreezeAlone(t *testing.T) {
	t.Parallel()
	tb := patient(t, newest)
	tb.Server.Console("tick freeze")
	want(t, "failures", tb.examineWithoutTrace()[probe.Fail], "")
}

func TestDoctorKeepsOutOfAGame(t *testing.T) {
	t.Parallel()
	tb := patient(t, newest)
	tb.Must(tb.StartDaemon())
	tb.play(cast...)
	check := func() {
		t.Helper()
		report := tb.examineWithoutTrace()
		want(t, "failures", report[probe.Fail], "")
		wantIn(t, "skips", report[probe.Skip], "frozen: refused while a game is on", "old amount: refused while a game is on")
		wantNoSecret(t, "the report", strings.ReplaceAll(fmt.Sprint(report), tb.Dir, ""))
	}
	tb.Must(tb.Server.Type("Ann", "/trigger chess.position"))
	check()
	tb.Wait(time.Second)
	tb.wantHeard("Ann", "You are on", 1)

	tb.host("pause")
	check()
	tb.leave("Ann", "Ben", "Cat", "Dan")
	tb.Must(tb.StopDaemon())
	check()
}

func TestRunUpgradesAnOldPack(t *testing.T) {
	t.Parallel()
	for name, age := range map[string]func(table){
		"older release":   table.agePack,
		"older Minecraft": func(tb table) { tb.replacePack("1.21.1", "", "", "") },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tb := patient(t, newest)
			age(tb)
			const stale = packDir + "/data/chessuhc/function/retired.mcfunction"
			tb.write(stale, "say hello\n")
			want(t, "doctor objects", tb.examine()[probe.Fail] != "", true)

			tb.Must(tb.StartDaemon())
			tb.play(cast...)
			wantIn(t, "HUD", tb.Server.ActionBar("Ann"), "Queen")
			want(t, "failures", tb.examine()[probe.Fail], "")
			wantIn(t, "the old function", tb.Server.RCON("function chessuhc:retired"), "Unknown function")
		})
	}
}
