package game

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig"
	"chessuhc/internal/sim/rig/rigtest"
)

// fight has one player strike another until they fall.
func (g table) fight(killer, victim string) {
	g.T.Helper()
	for blows := 0; g.Player(victim).Mode != "spectator"; blows++ {
		if g.strike(killer, victim); blows > 100 {
			g.T.Fatalf("%s does not fall", victim)
		}
	}
	g.Wait(2 * beat)
}

func TestCaptureAndVictory(t *testing.T) {
	onBothVersions(t, func(t *testing.T, version string) {
		g := play(t, version, "Ada=white_queen", "Ben=black_knight", "Cleo=black_king", "Dan=white_pawn")
		grave := g.spot("Ben")
		g.fight("Ada", "Ben")
		for _, name := range g.Server.Online() {
			g.hears(name, "Ben is captured. Role: Knight. Camp: Black.")
		}
		g.isIn("Ben", "spectator")
		g.isAt("Ben", grave)
		g.carries("Ben", nil)
		for item, count := range map[string]int{"golden_apple": 12, "cobblestone": 192, "diamond_sword": 1, "diamond_boots": 1} {
			equal(g, item+" on the ground", g.dropped(item, grave, 4), count)
		}
		g.answers("Ben", g.aim("charge", "Ada"), "You are captured.")
		g.Must(g.Server.Leave("Ben"))
		g.Wait(beat)
		g.Join("Ben", "Eve")
		g.isIn("Ben", "spectator")
		g.isIn("Eve", "spectator")
		g.neverHears("Ada", "Victory")

		g.slay("Ada", "Cleo")
		for _, name := range g.Server.Online() {
			g.hears(name, "Victory: White", "White: Ada (Queen), Dan (Pawn)", "Black: Ben (Knight, captured), Cleo (King, captured)")
		}
	})
}

func TestDeathsInOneTickDraw(t *testing.T) {
	onBothVersions(t, func(t *testing.T, version string) {
		g := play(t, version, "Ada=white_pawn", "Ben=black_pawn")
		g.Server.Console("kill Ada")
		g.Turn() // the log wakes the daemon within the tick
		g.Server.Console("kill Ben")
		g.Wait(2 * beat)
		g.hears("Ada", "Draw")
		g.neverHears("Ada", "Victory")
	})
}

func TestDeathsOneTickApartDoNotDraw(t *testing.T) {
	t.Parallel()
	g := play(t, newest, "Ada=white_pawn", "Ben=black_pawn")
	g.Server.Console("kill Ada")
	g.Server.Advance(1)
	g.Server.Console("kill Ben")
	g.Wait(2 * beat)
	g.hears("Ada", "Victory: Black")
}

// receipt matches the tag that a kit or a move leaves. It does nothing, and goes at the next lobby.
var receipt = regexp.MustCompile(`^cu\.[0-9a-f]+\.\d+$`)

func TestStopTakesEverythingBack(t *testing.T) {
	onBothVersions(t, func(t *testing.T, version string) {
		g := open(t, version, quick)
		g.Join("Ada", "Ben", "Cleo", "Dan", "Eve")
		g.Wait(beat)
		before, border := g.Player("Ada"), g.Server.Console("worldborder get")
		g.begin("Ada=white_queen", "Ben=queen_of_hearts", "Cleo=black_knight", "Dan=black_rook", "Eve=white_pawn")
		g.slay("Ada", "Eve")
		g.Type("Dan", "/trigger chess.protect")
		g.Type("Cleo", g.aim("charge", "Ben"))
		g.Type("Ada", g.aim("duel", "Ben"))
		platform := g.spot("Ada")
		g.Must(g.Server.Leave("Ben")) // blind, protected, with 12 hearts and in the sky
		g.Wait(beat)

		g.host("stop")
		g.Wait(4 * time.Second)
		g.Join("Ben")
		g.Wait(7 * time.Second)
		for _, name := range g.Server.Online() {
			got, want := g.Player(name), before
			want.Name, want.UUID, want.X, want.Y, want.Z = got.Name, got.UUID, got.X, got.Y, got.Z
			want.Teleports, want.Gives = got.Teleports, got.Gives
			got.Tags = slices.DeleteFunc(got.Tags, receipt.MatchString)
			if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
				t.Errorf("%s (-before +after):\n%s", name, diff)
			}
			g.isOnSafeGround(name)
			equal(g, name+"'s HUD", g.Server.ActionBar(name), "")
			g.neverHears(name, "Victory", "Draw")
		}
		equal(g, "the platform", g.block(platform, -1), "minecraft:air")
		equal(g, "the border", g.Server.Console("worldborder get"), border)
		equal(g, "forced chunks", len(g.Server.ForcedChunks()), 0)
		g.wound("Ada", 1)
		g.skip(8 * time.Second)
		g.hasHearts("Ada", 10, 10)
	})
}

func TestGameWithNoLog(t *testing.T) {
	t.Parallel()
	g := table{rigtest.New(t, rig.Options{Config: rigtest.Bare + quick, Server: practice.Options{Terrain: practice.Flat, NoLog: true}})}
	g.begin("Ada=white_pawn", "Ben=black_bishop", "Cleo=black_king")
	g.fight("Ada", "Ben")
	g.Type("Ada", g.aim("swap", "Cleo"))
	equal(g, "the promoted Pawn's square", g.square("Ada"), "c5")
	g.fight("Ada", "Cleo")
	g.hears("Ben", "Victory: White")
	if _, err := os.Stat(filepath.Join(g.Dir, "logs", "latest.log")); err == nil {
		t.Error("there was a log after all")
	}
}

func TestSecretKillers(t *testing.T) {
	onBothVersions(t, func(t *testing.T, version string) {
		for settings, named := range map[string]int{quick: 1, "game: {landing_immunity: 1s, secret_killers: true}": 0} {
			g := open(t, version, settings)
			g.begin("Ada=white_pawn", "Ben=black_queen", "Cleo=black_king")
			g.slay("Ada", "Ben")
			equal(g, "lines that name the killer", g.Heard("Cleo", "Ben was killed while fighting Ada"), named)
			g.has("Ada", form{strength: 30}) // the credit is given all the same
			g.slay("Ada", "Cleo")
			g.hears("Cleo", "Ben is captured", "Victory: White")
		}
	})
}
