package faults

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"chessuhc/internal/api"
	"chessuhc/internal/daemon/store"
	"chessuhc/internal/minecraft/protocol"
	"chessuhc/internal/sim/rig"
	"chessuhc/internal/sim/rig/rigtest"
)

const takeOver = "--take-over"

// everything is the world, what its players have seen, and the pack's own state.
func everything(g *rigtest.Table) map[string]any {
	world := g.See.World()
	for _, name := range g.Server.Online() {
		world[name+"'s chat"] = g.Server.Chat(name)
		world[name+"'s id"] = g.Server.RCON("scoreboard players get " + name + " cu.id")
	}
	for _, variable := range []string{"#owner", "#revision", "#run", "#batch", "#ack"} {
		world[variable] = g.Server.RCON("scoreboard players get " + variable + " cu.v")
	}
	stats := g.Server.Stats()
	world["reloads and saves"] = []int{stats.Reloads, stats.Saves}
	return world
}

// wantNoChange runs something while no time passes.
func wantNoChange(g *rigtest.Table, by string, run func()) {
	g.T.Helper()
	before := everything(g)
	run()
	rigtest.Equal(g.T, "the world after "+by, everything(g), before)
}

// coHost is a second daemon, in a folder of its own, that has started but taken no turn.
func coHost(g *rigtest.Table, takesOver bool) *rigtest.Table {
	other := g.Remote(settings)
	other.Options.Daemon.TakeOver = takesOver
	other.Must(other.StartDaemon())
	return other
}

// both lets two daemons take turns, whatever comes of them.
func both(g, other *rigtest.Table, beats int) {
	for range beats {
		g.Server.Advance(int(rig.Beat))
		_, _ = g.TryTurn(), other.TryTurn()
	}
}

func TestASecondFolderChangesNothing(t *testing.T) {
	rigtest.Slow(t)
	t.Parallel()
	for phase, reach := range map[string]func(*rigtest.Table){
		"an empty lobby":    func(g *rigtest.Table) { g.Host("start") },
		"a lobby":           func(g *rigtest.Table) { g.Seat(cast...) },
		"a game":            func(g *rigtest.Table) { begin(g) },
		"a game left empty": func(g *rigtest.Table) { begin(g).Leave(names...) },
		"a game after a crash": func(g *rigtest.Table) {
			g.Seat(cast...)
			g.Host("rolegive")
			g.RestartServer(true)
		},
	} {
		rigtest.Run(t, phase, func(t *testing.T) {
			g := open(t)
			reach(g)
			other := g.Remote(settings)
			wantNoChange(g, "a second run", func() { other.Command("run").Launch().WantExit(1) })
			other.Want.PrintedTimes(takeOver, 2)
			wantNoChange(g, "an uninstall", func() { other.Command("uninstall").Launch().WantExit(1) })
			wantNoChange(g, "a forced uninstall", func() { other.Command("uninstall", "--force").Launch().WantExit(0) })
			if phase == "a game" {
				wantRunning(g)
			}
		})
	}
}

// A folder that has refereed before has ids and a run of batches of its own.
func TestLastWeeksFolderChangesNothing(t *testing.T) {
	t.Parallel()
	g := expectFaults(rigtest.NewServer(t, options(t, "")))
	other := coHost(g, false)
	other.Begin("Fay=white_pawn", "Eve=black_pawn").Host("stop")
	other.Wait(time.Second)
	other.Must(other.StopDaemon())
	g.Must(g.StartDaemon())
	begin(g).KillUnseen("Ada", "Eve")
	g.Must(g.Server.Type("Dee", "/trigger chess.role"))
	g.Server.RCON(protocol.PollCommand) // the pack does its own upkeep at any poll

	other.Must(other.StartDaemon())
	wantNoChange(g, "its turns and commands", func() {
		rigtest.Contains(t, "its complaint", fmt.Sprint(other.TryTurn()), takeOver)
		other.Want.Refusal(api.Command{Name: "start"}, takeOver)
		_, _ = other.TryDo(api.Command{Name: "stop"})
		rigtest.Contains(t, "its complaint", fmt.Sprint(other.TryTurn()), takeOver)
	})
	g.Turn()
	g.Want.HeardTimes("Ada", "Eve is captured.", 1)
	g.Want.HeardTimes("Dee", "Your role: Bishop", 2)
}

func TestTakingOver(t *testing.T) {
	t.Parallel()
	g := open(t)
	g.Join(names...)
	g.Must(g.Server.Give("Ada", "elytra", 1))
	begin(g).Host("pause")
	g.KillUnseen("Ada", "Eve")

	other := coHost(g, true)
	other.Turn()
	wantNoChange(g, "the first daemon's turn", func() { _ = g.TryTurn() })
	both(g, other, 10)
	g.Want.Printed("Another referee")
	g.Want.Items("Ada", "1 elytra")
	for _, name := range names {
		g.Want.Mode(name, "survival")
		g.Want.SafeGround(name)
	}
	rigtest.Equal(t, "frozen", g.Server.Stats().Frozen, false)

	other.Begin("Ada=black_pawn", "Bob=white_pawn", "Cy=white_pawn", "Dee=white_pawn", "Eve=white_rook", "Fay=black_pawn")
	both(g, other, 40)
	other.Want.HUD("Ada", "Pawn | Black")
	other.Want.Answer("Eve", "/trigger chess.role", "Rook")
	g.Want.Refusal(api.Command{Name: "pause"}, "Another referee")
	wantNoChange(g, "the first host's stop", func() { _, _ = g.TryDo(api.Command{Name: "stop"}) })
}

// The first daemon must not take the world back, with its old game, as soon as the second is quiet.
func TestAGameThatWasTakenOverStaysOver(t *testing.T) {
	t.Parallel()
	g := begin(open(t))
	other := coHost(g, true)
	both(g, other, 5)
	other.Must(other.StopDaemon())
	for range 40 {
		g.Server.Advance(int(rig.Beat))
		_ = g.TryTurn()
	}
	for _, name := range names {
		g.Want.Mode(name, "survival")
		g.Want.Items(name)
	}
	g.Want.Printed("Give that game up")
	g.Host("stop")
	g.Host("start")
	g.Want.Mode("Ada", "adventure")
}

func TestTakingOverGivesTheHostsSettingsBack(t *testing.T) {
	t.Parallel()
	g := open(t)
	g.Server.Console("worldborder set 5000")
	settings := func() []any {
		return []any{g.Server.World().Rules, g.Server.World().Border, g.See.Spawn()}
	}
	before := settings()
	other := coHost(begin(g), true)
	other.Host("start")
	other.Host("stop")
	other.Wait(time.Second)
	rigtest.Equal(t, "the rules, the border and the spawn", settings(), before)
}

func TestTwoIdleDaemons(t *testing.T) {
	t.Parallel()
	g := open(t)
	g.Join(names...)
	other := coHost(g, false)
	both(g, other, 80)
	g.Want.PrintedTimes("stands aside", 1)
	other.Want.PrintedTimes("Another referee", 0)

	// Whoever opens the lobby has the world.
	begin(g)
	both(g, other, 40)
	other.Want.Printed(takeOver)
	g.Want.HUD("Ada", "Queen | White")
	wantRunning(g)
}

func TestAnIdleDaemonComesBackWhenTheOtherHasGone(t *testing.T) {
	t.Parallel()
	g := open(t)
	g.Join("Ada")
	other := coHost(g, false)
	both(g, other, 5)
	other.Must(other.StopDaemon())
	g.Wait(time.Second) // as a Faulty table, with many tries
	g.Want.Answer("Ada", "/trigger chess.help", "camp")
}

func TestAStaleCopyOfTheStateFile(t *testing.T) {
	t.Parallel()
	g := begin(open(t))
	g.Must(g.StopDaemon())
	stale := g.Files.Read(store.File)
	g.Must(g.StartDaemon())
	g.Kill("Ada", "Eve")

	other := g.Remote(settings)
	other.Files.Write(store.File, stale)
	other.Must(other.StartDaemon())
	wantNoChange(g, "a run on the copy", func() {
		rigtest.Contains(t, "its complaint", fmt.Sprint(other.Daemon.Run(t.Context(), nil)), takeOver)
	})

	// Nor may it bring its game back once that is over.
	g.Host("stop")
	g.Wait(time.Second)
	g.Must(g.StopDaemon())
	wantNoChange(g, "a run on the copy after the stop", func() { _ = other.TryTurn() })
}

// A co-host who is sent the whole folder has the same name for the world, and the same game.
func TestAFreshCopyOfTheStateFile(t *testing.T) {
	t.Parallel()
	g := begin(open(t))
	g.Must(g.StopDaemon())
	other := g.Remote(g.Files.Read("config.yaml"))
	other.Files.Write(store.File, g.Files.Read(store.File))
	g.Must(g.StartDaemon())
	g.Turn()
	other.Must(other.StartDaemon())
	both(g, other, 10)
	rigtest.Equal(t, "daemons that stand aside", strings.Count(g.Console()+other.Console(), "Another referee"), 1)
	g.KillUnseen("Ada", "Eve")
	both(g, other, 10)
	g.Want.HeardTimes("Ada", "Eve is captured.", 1)
	g.Want.Hearts("Ada", 11, 11)
}

func TestIDsChangedByHandAreNotTrusted(t *testing.T) {
	t.Parallel()
	for name, commands := range map[string][]string{
		"swapped":      {"scoreboard players operation Ada cu.id >< Bob cu.id"},
		"shared":       {"scoreboard players operation Ada cu.id = Bob cu.id"},
		"all the same": {"scoreboard players set @a cu.id 2"},
		"unknown":      {"scoreboard players set Ada cu.id 77", "scoreboard players set Ada cu.seal 77"},
	} {
		rigtest.Run(t, name, func(t *testing.T) {
			g := begin(open(t))
			for _, command := range commands {
				g.Server.Console(command)
			}
			g.Must(g.Server.Type("Ada", "/trigger chess.role"))
			g.KillUnseen("Fay", "Ada")
			g.Wait(2 * time.Second)
			g.Want.HeardTimes("Cy", "Ada is captured.", 1)
			g.Want.NeverHeard("Cy", "Bob is captured")
			g.Want.NeverHeard("Ada", "Your camp: Black")
			g.Want.HeardTimes("Bob", "Your role", 1)
			g.Want.HUD("Bob", "Queen | Black")
			g.Want.Mode("Bob", "survival")
		})
	}
}
