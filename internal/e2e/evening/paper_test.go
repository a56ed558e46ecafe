package evening

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"chessuhc/internal/api"
	"chessuhc/internal/minecraft/probe"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig"
	"chessuhc/internal/sim/rig/rigtest"
)

// 26.1 splits a reply into more pieces than earlier versions do, so Paper cuts it sooner.
var papers = []string{"1.21.1 paper", "26.2 paper"}

// testEveryRead has the daemon and doctor read all that they ever do, on a server where each list is too long to be printed.
func testEveryRead(t *testing.T, server practice.Options, players int) {
	server.Terrain = practice.Varied
	g := rigtest.NewServer(t, rig.Options{Config: rigtest.Quick + "admins: [P001]\nworld: {pregenerate: false}\n", Server: server})
	for i := range 12 {
		g.Files.AddPack(fmt.Sprint("another", i), nil)
	}
	g.ReloadPacks()
	seats := rigtest.Crowd(players, "white_pawn", "black_pawn")
	names := rigtest.Names(seats)
	for _, name := range names {
		g.Must(g.Server.Join(name))
	}
	for _, list := range []string{"list uuids", "datapack list", "scoreboard objectives list"} {
		rigtest.Contains(t, "the reply to "+list, g.Server.RCON(list), "...")
	}
	g.Server.Console(`datapack disable "file/chessuhc"`)
	g.Must(g.StartDaemon())
	g.Turn()
	g.Want.Printed("data pack was disabled")

	g.Must(g.Server.Give("P001", "blaze_rod[custom_data={a:1,b:2,c:3,d:4,e:5,f:6,g:7,h:8}]", 7))
	g.Must(g.Server.Hold("P001", "blaze_rod"))
	g.Type("P001", "/trigger chess.structures")
	g.Click("P001", "Tower", "Add the item in hand")
	rigtest.Contains(t, configFile, g.Files.Read(configFile), "blaze_rod")

	g.Deal(seats...)
	g.Wait(2 * time.Second)
	for _, name := range names {
		g.Want.SafeGround(name)
		g.Want.HUD(name, "Pawn", g.See.Square(name))
	}
	// More deaths in one tick than a poll holds, if there are that many players.
	for _, name := range names[:players/3] {
		g.Server.RCON("kill " + name)
	}
	g.Wait(2 * rigtest.Beat)
	for _, name := range names[:players/3] {
		g.Want.HeardTimes(names[players-1], name+" is captured.", 1)
	}

	g.Host("stop")
	g.Must(g.Check())
	g.MayReject("")
	report := examine(g)
	rigtest.Equal(t, "doctor's failures", report[probe.Fail], "")
	rigtest.Contains(t, "doctor's passes", report[probe.Pass], "pack loaded", "names and UUIDs", "a marker gives a position")
}

func TestEveryReadSurvivesPapersCut(t *testing.T) {
	rigtest.OnEach(t, papers[1:], func(t *testing.T, server practice.Options) { testEveryRead(t, server, 20) })
}

func TestLongEveryReadSurvivesPapersCutAt300Players(t *testing.T) {
	rigtest.Long(t)
	rigtest.OnEach(t, append([]string{"1.21.8 paper"}, papers...), func(t *testing.T, server practice.Options) { testEveryRead(t, server, 300) })
}

func TestTheNethersClockIsNotOurs(t *testing.T) {
	rigtest.OnEach(t, papers, func(t *testing.T, server practice.Options) {
		g := openOn(t, server, rigtest.Quick).Begin(cast...)
		g.Must(g.Server.SetClockAhead("the_nether", 20*3600))
		g.Timer(time.Minute)
		g.Server.Console("execute in minecraft:the_nether run tp @a 10 64 10")
		g.Must(g.Server.Type("Ben", "/trigger chess.role"))
		_, err := g.Server.Attack("Ann", "Dan")
		g.Must(err)
		g.KillUnseen("Ann", "Cat")
		g.Wait(3 * time.Second)
		g.Want.Announced("Cat is captured")
		g.Want.HUD("Ann", "Episode 1 | 1:03")
		g.Want.NeverHeard("Ann", "Episode 2")
		g.Want.SafeGround("Ann")
	})
}

func TestWorldContainer(t *testing.T) {
	t.Parallel()
	g := patient(t, practice.Options{Version: "1.21.8", Paper: true})
	g.StopServer(false)
	g.Files.Write("../bukkit.yml", "settings:\n  world-container: worlds\n")
	g.Must(os.RemoveAll(g.Files.Path("../world")))
	g.Must(g.StartServer())
	g.Must(g.StartDaemon())
	g.Begin(cast...)
	g.Want.HUD("Ann", "Queen")
	g.Files.Read("../worlds/world/datapacks/chessuhc/pack.mcmeta")
	if _, err := os.Stat(g.Files.Path("../world")); err == nil {
		t.Error("a pack was written where there is no world")
	}
	rigtest.Equal(t, "doctor's failures", examine(g)[probe.Fail], "")
}

func TestFoliaIsToldSoByName(t *testing.T) {
	t.Parallel()
	g := patient(t, practice.Options{Version: "1.21.8", Folia: true})
	const told = "Folia cannot run data packs"
	rigtest.Contains(t, "doctor's failures", examine(g)[probe.Fail], told)
	g.Server.Advance(20 * 60 * 13) // after which its first reply to `version` names no brand again
	g.Must(g.StartDaemon())
	rigtest.Contains(t, "the daemon's last word", fmt.Sprint(g.Daemon.Run(t.Context(), nil)), told)
}

// The server was started with --world, and so runs another folder than its files name.
func TestAPackThatTheServerCannotSee(t *testing.T) {
	t.Parallel()
	server := rigtest.Server(t, "1.21.8")
	server.Properties = map[string]string{"level-name": "elsewhere"}
	g := patient(t, server)
	g.Must(g.StartDaemon())
	for range 25 {
		g.Server.Advance(int(rig.Beat))
		if g.TryTurn() == nil {
			t.Fatal("a turn succeeded with no pack")
		}
	}
	g.Want.Refusal(api.Command{Name: "start"}, g.Files.Path(packDir), "server.world")
	rigtest.Equal(t, "reloads", g.Server.Stats().Reloads, 1)
	g.Want.PrintedTimes("the server does not see it there", 1)

	g.Files.Save(configFile, rigtest.Bare+"server: {world: ../elsewhere}\n")
	g.Begin(cast...)
	g.Want.HUD("Ann", "Queen")
}

func TestOddNamesStopNothing(t *testing.T) {
	odd := []string{".Big Al", "@a", "*", `a"b\`, "it's", `x\n`, "$(x)", "#ok", "a, b", "Zoë", `'"`, "a (b)", "]}"}
	rigtest.OnEach(t, []string{"1.21.1", "26.3", "1.21.4 paper", "26.2 paper"}, func(t *testing.T, server practice.Options) {
		g := openOn(t, server, rigtest.Quick)
		g.MayReject("chessuhc:tmp name set") // which is how the pack finds a name that it cannot quote
		early, late := odd[:len(odd)/2], odd[len(odd)/2:]
		g.Join(early...)
		g.Begin(cast...)
		g.Join(late...)
		g.Leave(early...)
		g.Join(early...)
		g.Kill("Ann", "Cat")
		g.Want.Announced("Cat is captured")
		g.Want.HUD("Ann", "Queen")
		g.Want.Printed("is not safe to use in commands")
		for _, name := range odd {
			g.Want.Heard(name, "not safe")
			g.Want.Mode(name, "spectator")
			wantNoSecret(t, name+"'s HUD", g.Server.ActionBar(name))
		}
		g.Want.Refusal(api.Command{Name: "substitute", Player: "Ann", With: ".Big Al"}, "not safe")
		g.Host("stop")
		for _, name := range odd {
			g.Want.Mode(name, "survival")
		}
		rigtest.Equal(t, "a failure to referee", strings.Contains(g.Console(), "Cannot referee"), false)
	})
}
