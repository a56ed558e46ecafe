package game

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig"
	"chessuhc/internal/sim/rig/rigtest"
)

// generating opens a lobby with Ada in it.
func generating(t *testing.T, server practice.Options, settings string) *rigtest.Table {
	t.Helper()
	g := rigtest.New(t, rig.Options{Config: "language: en\n" + settings, Server: server})
	g.Join("Ada")
	g.Host("start")
	return g
}

// progress reads Ada's boss bar, as a share.
func progress(g *rigtest.Table) float64 {
	g.T.Helper()
	var done, total float64
	bars := strings.Join(g.Player("Ada").Bossbars, "")
	if _, err := fmt.Sscanf(bars, "Generating the board %f/%f", &done, &total); err != nil {
		g.T.Fatalf("Ada's boss bar is %q: %v", bars, err)
	}
	return done / total
}

// generate plays until Ada is told that the board is ready, and returns its share of ocean.
func generate(g *rigtest.Table) (ocean int) {
	g.T.Helper()
	for beats := 0; g.See.Heard("Ada", "The board is generated") == 0; beats++ {
		if g.Wait(rigtest.Beat); beats > 1000 {
			g.T.Fatal("the generation does not end")
		}
	}
	chat := g.Server.Chat("Ada")
	_, err := fmt.Sscanf(chat[len(chat)-1], "The board is generated. About %d%%", &ocean)
	g.Must(err)
	return ocean
}

func TestPregeneration(t *testing.T) {
	t.Parallel()
	g := rigtest.New(t, rig.Options{Config: "language: en", Server: varied(t, rigtest.Newest, 3)})
	// The host's own: one that generation forces too, and one under the lobby.
	g.Server.Console("forceload add -368 -368")
	g.Server.Console("forceload add 0 0")
	hosts := g.Server.ForcedChunks()
	g.Join("Ada")
	g.Host("start")
	g.Wait(5 * time.Second)
	early := progress(g)
	if early <= 0 || early >= 1 || len(g.Server.ForcedChunks()) <= len(hosts) {
		t.Fatalf("after 5 s: progress %v, forced chunks %v", early, g.Server.ForcedChunks())
	}

	g.RestartDaemon()
	if g.Wait(3 * rigtest.Beat); progress(g) < early {
		t.Errorf("a restart took the progress from %v back to %v", early, progress(g))
	}

	ocean, water := generate(g), 0
	for i := range 100 * 100 {
		if g.Server.Block(i%100*8-396, 62, i/100*8-396) == "minecraft:water" {
			water++
		}
	}
	if math.Abs(float64(ocean-water/100)) > 5 || water < 500 {
		t.Errorf("told of %d%% ocean, where there is %d%%", ocean, water/100)
	}
	rigtest.Equal(t, "boss bars", len(g.Player("Ada").Bossbars), 0)
	if got := g.Server.ForcedChunks(); !slices.Equal(got, hosts) {
		t.Errorf("the forced chunks are %v, want the host's %v", got, hosts)
	}
}

func TestGameKeepsTheHostsForcedChunks(t *testing.T) {
	t.Parallel()
	g := rigtest.New(t, rig.Options{Config: rigtest.Quick + "board: {square: 25}", Server: rigtest.Server(t, rigtest.Newest)})
	g.Server.Console("forceload add -100 -100 100 100")
	hosts := len(g.Server.ForcedChunks())
	g.Deal("Ada=white_queen", "Ben=black_pawn")
	g.Wait(2 * time.Second)
	duel(g, byTyping)
	g.Host("stop")
	rigtest.Equal(t, "forced chunks", len(g.Server.ForcedChunks()), hosts)
}

func TestPregenerationSparesABusyServer(t *testing.T) {
	t.Parallel()
	g := generating(t, rigtest.Server(t, rigtest.Newest), "")
	gain := func(tick time.Duration) float64 {
		g.Server.SetTickTime(tick)
		g.Wait(3 * time.Second)
		before := progress(g)
		g.Wait(10 * time.Second)
		return progress(g) - before
	}
	if busy, idle := gain(60*time.Millisecond), gain(5*time.Millisecond); busy <= 0 || 4*busy > idle {
		t.Errorf("in 10 s a busy server did %.2f of the board, and an idle one %.2f", busy, idle)
	}

	g.Host("stop")
	g.Wait(rigtest.Beat)
	rigtest.Equal(t, "forced chunks after stop", len(g.Server.ForcedChunks()), 0)
	rigtest.Equal(t, "boss bars after stop", len(g.Player("Ada").Bossbars), 0)
}

func TestPaintShowsTheSquares(t *testing.T) {
	t.Parallel()
	g := generating(t, rigtest.Server(t, rigtest.Newest), "board: {square: 28}\nworld: {paint: true, light_biome: desert}")
	generate(g)
	for i := range 64 {
		q := director.Square{File: i % 8, Rank: i / 8}
		area, want := q.Area(28), []string{"minecraft:swamp", "minecraft:desert"}[(q.File+q.Rank)%2]
		rigtest.Equal(t, "the first corner of "+q.String(), g.Server.Biome(area.MinX, 64, area.MinZ), want)
		rigtest.Equal(t, "the last corner of "+q.String(), g.Server.Biome(area.MaxX-1, 64, area.MaxZ-1), want)
	}
	rigtest.Equal(t, "past the border", g.Server.Biome(4*28, 64, 0), "minecraft:plains")
}

func TestOceanMapIsRefused(t *testing.T) {
	t.Parallel()
	g := generating(t, practice.Options{Terrain: practice.Ocean}, "composition: {white_pawn: 1, black_pawn: 1}")
	g.Join("Ben")
	if ocean := generate(g); ocean < 95 {
		t.Errorf("told of %d%% ocean", ocean)
	}
	lobby := g.See.Spot("Ada")
	g.Want.Refusal(api.Command{Name: "rolegive"}, "too little land", "rematch --fresh")
	g.Wait(rigtest.Beat)
	g.Want.At("Ada", lobby)
	g.Want.NeverHeard("Ada", "Your role")
	rigtest.Equal(t, "forced chunks", len(g.Server.ForcedChunks()), 0)
}
