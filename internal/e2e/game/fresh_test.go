package game

import (
	"math"
	"testing"
	"time"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/history"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig"
	"chessuhc/internal/sim/rig/rigtest"
)

var fresh = api.Command{Name: "rematch", Fresh: true}

func wantInLobby(g *rigtest.Table, x, z float64, names ...string) {
	g.T.Helper()
	for _, name := range names {
		at := g.See.Spot(name)
		if math.Hypot(at.X-x, at.Z-z) > 15 || at.Y != director.SkyFloor+1 || g.See.Block(at, -1) == "air" || g.Player(name).Health == 0 {
			g.T.Errorf("%s is at %v, on %s; want the lobby at %v, %v", name, at, g.See.Block(at, -1), x, z)
		}
	}
}

func TestAGameOnAnotherCentre(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		const x, z = -5003, 777
		g := rigtest.New(t, rig.Options{Server: rigtest.Server(t, version), Config: rigtest.Quick +
			"board: {square: 20, center: '-5003, 777'}\nworld: {paint: true, light_biome: desert, dark_biome: swamp}\n"})
		g.Seat("Ann=white_queen", "Ben=black_pawn", "Cat=black_pawn")
		for g.See.Heard("Ann", "The board is generated") == 0 {
			g.Wait(time.Second)
		}
		wantInLobby(g, x, z, "Ann", "Ben", "Cat")
		rigtest.Equal(t, "the border", g.Server.World().Border, practice.Border{X: x, Z: z, Size: 160})
		rigtest.Equal(t, "a1, b1 and h8", []string{g.Server.Biome(x-70, 64, z-70), g.Server.Biome(x-50, 64, z-70), g.Server.Biome(x+70, 64, z+70)},
			[]string{"minecraft:swamp", "minecraft:desert", "minecraft:swamp"})

		g.Host("rolegive")
		g.Wait(2 * time.Second)
		for _, name := range g.Server.Online() {
			if at := g.See.Spot(name); max(math.Abs(at.X-x), math.Abs(at.Z-z)) > 80 || at.Y > 100 {
				t.Errorf("%s landed at %v", name, at)
			}
		}
		sites := sitesOf(g)
		for _, site := range sites {
			site.Position.X, site.Position.Z = site.Position.X+x, site.Position.Z+z
			isStocked(g, site, 3)
		}
		rigtest.Equal(t, "structures", len(sites), 4)

		g.Must(g.Server.Move("Cat", x-61, 64, z+70))
		g.Wait(2 * time.Second)
		g.Want.HUD("Cat", "a8")
		if particles := g.Server.Particles("Cat"); len(particles) == 0 || math.Abs(particles[len(particles)-1].X-(x-60)) > 0.5 {
			t.Errorf("the line between files a and b is drawn at %v", particles)
		}

		g.Must(g.Server.Move("Ben", x+10, 64, z+10))
		g.Type("Ann", g.Aim("duel", "Ben"))
		if at := g.See.Spot("Ben"); math.Hypot(at.X-x, at.Z-z) > 30 || g.See.Block(at, -1) != "obsidian" {
			t.Errorf("the duel is at %v, on %s", at, g.See.Block(at, -1))
		}
		g.Kill("Ann", "Ben")
		g.Kill("Ann", "Cat")
		g.Wait(time.Second)
		rigtest.Equal(t, "anvils dropped on the board", g.See.DroppedNear("anvil", director.Spot{X: x, Y: 64, Z: z}, 120), 2)
		game, err := history.Find(g.Files.Path(""), g.Daemon.Facts().Games[0])
		g.Must(err)
		rigtest.Equal(t, "the file's centre", game.Centre, [2]int{x, z})
	})
}

func TestRematchOnFreshGround(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := withStructures(t, rigtest.Server(t, version), "")
		g.Begin("Ann=white_queen", "Ben=black_pawn", "Cat=black_pawn")
		old := sitesOf(g)
		g.Leave("Cat")
		// Time passes between the commands, as on a far server.
		g.Server.SetFaults(func(string) practice.Fault { g.Server.Advance(3); return practice.Fault{} })
		g.Do(fresh)
		g.Server.SetFaults(nil)
		g.Want.NeverHeard("Ann", "left the confines")
		g.Join("Cat")
		g.Wait(5 * time.Second)
		wantInLobby(g, 1600, 0, "Ann", "Ben", "Cat")
		g.Want.Heard("Ann", "The next game is on fresh ground.")
		rigtest.Equal(t, "the border", g.Server.World().Border, practice.Border{X: 1600, Size: 800})
		rigtest.Contains(t, "the spawn", g.See.Spawn(), "1600, 64, 0")
		rigtest.Equal(t, "the last game's structure", g.See.Block(old[0].Centre(), 0), "air")
		rigtest.Contains(t, "config.yaml", g.Files.Read("config.yaml"), "center: [1600, 0]")

		g.RestartDaemon()
		g.Deal("Ann=white_queen", "Ben=black_pawn", "Cat=black_pawn")
		if at := g.See.Spot("Ann"); math.Abs(at.X-1600) > 400 {
			t.Errorf("Ann landed at %v", at)
		}
		g.Host("stop")
		g.Wait(time.Second)
		rigtest.Equal(t, "the border's centre after stop", g.Server.World().Border.X, 0)
		g.Want.PrintedTimes("keeps changing", 0)
	})
}

func TestFreshGroundIsNeverAnEarlierBoard(t *testing.T) {
	t.Parallel()
	g := rigtest.Open(t, rigtest.Newest, "")
	g.Join("Ada")
	g.Host("start")
	older := g.Files.Read("config.yaml")
	g.Do(fresh)
	g.Do(fresh)
	g.Host("stop")
	g.Files.Write("config.yaml", older)
	g.RestartDaemon()
	g.Do(fresh)
	g.Wait(2 * time.Second)
	wantInLobby(g, 4800, 0, "Ada")
}

func TestMovingOnFromAnOcean(t *testing.T) {
	t.Parallel()
	server := rigtest.Server(t, rigtest.Newest)
	server.Terrain = practice.Ocean
	g := generating(t, server, "board: {square: 40}")
	generate(g)
	g.Want.Printed("The board is mostly ocean.", "rematch --fresh")

	g.Do(fresh)
	g.Wait(2 * rigtest.Beat) // so that some chunks are forced
	g.Host("fresh")
	for g.See.Heard("Ada", "The board is generated") < 2 {
		g.Wait(time.Second)
	}
	wantInLobby(g, 1280, 0, "Ada")
	rigtest.Equal(t, "forced chunks", g.Server.ForcedChunks(), nil)
	for _, x := range []float64{0, 640} {
		rigtest.Equal(t, "an earlier lobby", g.See.Block(director.Spot{X: x, Y: director.SkyFloor}, 0), "air")
	}
}

func TestACentreSavedInPlayWaits(t *testing.T) {
	t.Parallel()
	g := rigtest.Game(t, "Ann=white_queen", "Ben=black_pawn")
	g.Files.Save("config.yaml", g.Files.Read("config.yaml")+"board:\n  center: {x: 0, z: -3000}\n")
	g.Wait(15 * time.Second)
	g.Want.Printed("board.center waits for the next lobby")
	g.Want.HUD("Ann", "a1")
	rigtest.Equal(t, "the border", g.Server.World().Border, practice.Border{Size: 800})
	g.Host("rematch")
	wantInLobby(g, 0, -3000, "Ann", "Ben")
}
