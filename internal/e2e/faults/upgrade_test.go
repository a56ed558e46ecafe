package faults

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"

	"chessuhc/internal/api"
	"chessuhc/internal/history"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig"
	"chessuhc/internal/sim/rig/rigtest"
)

const repository = "../../.."

// buildRelease builds the commit that CONTRIBUTING.md names, from the history.
func buildRelease(t *testing.T) (program string) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	page, err := os.ReadFile(repository + "/CONTRIBUTING.md")
	must(err)
	named := regexp.MustCompile("The last release is commit `([0-9a-f]{7,40})`").FindStringSubmatch(strings.Join(strings.Fields(string(page)), " "))
	if named == nil {
		t.Fatal("CONTRIBUTING.md does not name the release; it needs the words: The last release is commit `HASH`.")
	}
	archive, err := exec.Command("git", "-C", repository, "archive", "--format=zip", named[1]).Output()
	if err != nil {
		t.Skipf("the history here does not hold commit %s, the last release: %v", named[1], err)
	}
	files, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	must(err)
	source := t.TempDir()
	must(os.CopyFS(source, files))
	program, err = rigtest.Build(source, t.TempDir())
	must(err)
	return program
}

// uploadPack puts a program's pack in the world, in place of whichever was there.
func uploadPack(server *rigtest.Table, program string) {
	server.T.Helper()
	pack := server.Files.Path("../world/datapacks/chessuhc")
	server.Must(os.RemoveAll(pack))
	p := server.Command("datapack", "--minecraft", server.Server.Version(), "--out", pack)
	if program != "" {
		p.Path = program
	}
	p.Launch().WantExit(0)
}

// playRelease has the release begin a game and be killed in the thick of it.
func playRelease(g *rigtest.Table, release string) {
	g.Spawn().Child.Program = release
	g.Begin("Ada=white_queen", "Bob=black_queen", "Cy=ace", "Dee=white_bishop", "Eve=black_knight", "Fay=white_pawn", "Gus=black_rook", "Hal=black_pawn")
	g.Kill("Ada", "Eve")
	use(g, "Gus", "protect", "You use Protect")
	use(g, "Ada", "duel set 102", "You use Duel")
	g.Leave("Fay")
	g.Skip(10 * time.Second)

	// One capture is decided and never sent, and another waits in the ledger.
	g.Server.SetFaults(func(command string) practice.Fault {
		return practice.Fault{DropBefore: strings.HasPrefix(command, "function chessuhc:batch")}
	})
	_, err := g.TryDo(api.Command{Name: "eliminate", Player: "Hal"})
	g.Must(err)
	g.Child.Kill()
	g.Server.SetFaults(nil)
	g.Want.NeverHeard("Ada", "Hal is captured")
	g.KillUnseen("Dee", "Cy")
	g.Child = nil
}

func playOn(g *rigtest.Table) {
	t := g.T
	g.Wait(2 * time.Second)
	if g.Server.Stats().Frozen {
		g.Host("resume") // a reload that the daemon did not see is taken for a restart
	}
	g.Join("Fay")
	g.Skip(6 * time.Second)
	for name, hud := range map[string]string{"Ada": "Queen | White", "Bob": "Queen | Black", "Cy": "Ace | Players", "Fay": "Pawn | White", "Gus": "Rook | Black"} {
		g.Want.HUD(name, hud)
		g.Want.HeardTimes(name, "Your role", 1)
		wantOneKit(g, name)
	}
	for _, name := range []string{"Eve", "Hal"} {
		g.Want.HeardTimes("Ada", name+" is captured.", 1)
		g.Want.Mode(name, "spectator")
	}
	g.Want.HeardTimes("Cy", "Your death is undone", 1)
	g.Want.SafeGround("Cy")
	g.Want.Form("Cy", rigtest.Form{Strength: 30})
	g.Want.Hearts("Ada", 11, 11)
	g.Want.Form("Gus", rigtest.Form{Strength: -100, Resistance: 100})
	rigtest.Equal(t, "diamonds in the chests", diamonds(g), towerLoot)
	use(g, "Dee", "swap set 106", "You use Swap")

	platform := g.See.Spot("Ada")
	rigtest.Equal(t, "the duel's floor", g.See.Block(platform, -1), "obsidian")
	g.Kill("Ada", "Bob")
	rigtest.Equal(t, "the duel's floor after it", g.See.Block(platform, -1), "air")
	rigtest.Equal(t, "Ada's square", g.See.Square("Ada"), "a1")
	use(g, "Ada", "duel set 103", "no use of Duel left")
	g.Skip(5 * time.Minute)
	g.Want.Mode("Gus", "survival")
	g.Kill("Ada", "Gus")
	g.Kill("Ada", "Cy")
	g.Want.Announced("Victory: White")
	game, err := history.Latest(g.Files.Path(""))
	g.Must(err)
	captures := 0
	for _, m := range game.Moments {
		if m.Kind == "capture" {
			captures++
		}
	}
	rigtest.Equal(t, "captures in the game's file", captures, 5)
}

func TestLongAGameOfTheLastReleasePlaysOn(t *testing.T) {
	rigtest.Long(t)
	t.Setenv(practice.CommandsEnv, "") // that release's commands are not to be checked against today's pack
	release := buildRelease(t)
	for _, version := range []string{rigtest.Oldest, "1.21.8", rigtest.Newest} {
		for _, rented := range []bool{false, true} {
			rigtest.Run(t, fmt.Sprint(version, " rented=", rented), func(t *testing.T) {
				// That release cannot read Paper.
				server := rigtest.NewServer(t, rig.Options{Config: settings, Server: practice.Options{Version: version, Terrain: practice.Flat}})
				server.StopServer(false)
				server.Must(os.RemoveAll(server.Files.Path("../world")))
				uploadPack(server, release)
				server.Must(server.StartServer())
				server.Server.Advance(1)
				server.Server.Console("worldborder set 5000")
				before := server.Server.World()
				g := server
				if rented {
					g = server.Remote(settings)
				}
				playRelease(g, release)

				stranger := coHost(server, false)
				wantNoChange(server, "a daemon from another folder", func() {
					for range 5 {
						rigtest.Contains(t, "its complaint", fmt.Sprint(stranger.TryTurn()), takeOver)
					}
				})

				g.Must(g.StartDaemon())
				if rented {
					for range 5 {
						_ = g.TryTurn()
					}
					g.Want.Printed("another release", "chessuhc datapack")
					uploadPack(server, "")
					g.ReloadPacks()
				}
				playOn(g)

				g.Host("stop")
				g.Skip(8 * time.Second)
				after := g.Server.World()
				after.DayTime = before.DayTime
				rigtest.Equal(t, "the world after the stop", after, before)
				g.Must(g.Server.Join("Newcomer"))
				fresh := g.Player("Newcomer")
				for _, name := range g.Server.Online() {
					p := g.See.Lasting(name)
					g.Want.SafeGround(name)
					rigtest.Equal(t, name, []any{p.Mode, p.Team, p.Attributes, p.Effects, p.Inventory, p.Levels, p.Tags}, []any{fresh.Mode, "", fresh.Attributes, fresh.Effects, fresh.Inventory, 0, fresh.Tags})
				}
				rigtest.Equal(t, "diamonds in the chests after it", diamonds(g), 0)
				rigtest.Equal(t, "forced chunks", g.Server.ForcedChunks(), nil)
			})
		}
	}
}
