package game

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/daemon/store"
	"chessuhc/internal/files/sharedtest"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig"
	"chessuhc/internal/sim/rig/rigtest"
	"chessuhc/internal/world"
	"chessuhc/internal/world/terrain"
)

// withStructures has the same settings for each built-in structure, on ground that is not generated yet.
func withStructures(t *testing.T, server practice.Options, settings string) *rigtest.Table {
	t.Helper()
	text := "world: {pregenerate: false}\nstructures:\n"
	for _, template := range world.Builtin() {
		text += fmt.Sprintf("  %s: {%s}\n", template.ID, settings)
	}
	return rigtest.New(t, rig.Options{Config: text, Server: server})
}

// sitesOf says where to look, since the world is too large to search. It restarts the daemon.
func sitesOf(g *rigtest.Table) []terrain.Site {
	g.T.Helper()
	g.Must(g.StopDaemon())
	record, err := store.Peek(g.Files.Path(""))
	g.Must(err)
	g.Must(g.StartDaemon())
	g.Turn()
	return record.Board.Sites
}

// contentsOf searches a site block by block, and returns what each chest and barrel holds.
func contentsOf(g *rigtest.Table, site terrain.Site) (contents [][]practice.Item) {
	for x := range site.Size.X {
		for y := range site.Size.Y {
			for z := range site.Size.Z {
				at := site.Position.Plus(world.Pos{X: x, Y: y, Z: z})
				if slices.Contains([]string{"minecraft:chest", "minecraft:trapped_chest", "minecraft:barrel"}, g.Server.Block(at.X, at.Y, at.Z)) {
					contents = append(contents, g.Server.Container(at.X, at.Y, at.Z))
				}
			}
		}
	}
	return contents
}

func isStocked(g *rigtest.Table, site terrain.Site, want int) {
	g.T.Helper()
	chests := contentsOf(g, site)
	if len(chests) != want || slices.ContainsFunc(chests, func(items []practice.Item) bool { return len(items) == 0 }) {
		g.T.Errorf("%s at %v holds %v, want loot in each of %d chests", site.ID, site.Position, chests, want)
	}
}

func covers(site terrain.Site, x, z int) bool {
	return x >= site.Position.X && x < site.Position.X+site.Size.X && z >= site.Position.Z && z < site.Position.Z+site.Size.Z
}

func testCrowdedBoard(t *testing.T, version string, seed int64) {
	g := withStructures(t, varied(t, version, seed), "count: 16")
	g.Deal(rigtest.Crowd(100, "white_pawn", "black_pawn")...)
	sites := sitesOf(g)
	rigtest.Equal(g.T, "structures", len(sites), 64)
	for i, site := range sites {
		isStocked(g, site, 3)
		wet := 0
		for x := site.Position.X; x < site.Position.X+site.Size.X; x++ {
			for z := site.Position.Z; z < site.Position.Z+site.Size.Z; z++ {
				if max(x, -x-1, z, -z-1) >= 400 || slices.ContainsFunc(sites[:i], func(s terrain.Site) bool { return covers(s, x, z) }) {
					t.Fatalf("%s at %v is past the border or on another", site.ID, site.Position)
				}
				if under := g.Server.Block(x, site.Position.Y-1, z); under == "minecraft:water" || under == "minecraft:lava" {
					wet++
				}
			}
		}
		rigtest.Equal(g.T, "columns of "+site.ID+" over water or lava", wet, 0)
	}
	landings := map[string]director.Spot{}
	for _, name := range g.Server.Online() {
		g.Want.SafeGround(name)
		landings[name] = g.See.Spot(name)
	}
	g.Skip(3 * time.Second)
	for name, landing := range landings {
		g.Want.At(name, landing)
		g.Want.Kit(name)
	}
	rigtest.Equal(g.T, "forced chunks", len(g.Server.ForcedChunks()), 0)
}

func TestCrowdedBoard(t *testing.T) {
	rigtest.Slow(t)
	t.Parallel()
	testCrowdedBoard(t, rigtest.Newest, 1)
}

func TestLongCrowdedBoards(t *testing.T) {
	rigtest.Long(t)
	for seed, version := range practice.Versions() {
		rigtest.Run(t, version, func(t *testing.T) {
			testCrowdedBoard(t, version, int64(seed)+2)
		})
	}
}

func TestStructuresAreAnnouncedAndClearedAway(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := withStructures(t, varied(t, version, 0), "")
		quiet := g.Daemon.View("").Structures[0]
		quiet.Announce = false
		g.Do(api.Command{Name: "structure", Structure: &quiet})
		g.Deal("Ada=white_pawn", "Ben=black_pawn")
		sites := sitesOf(g)
		rigtest.Equal(t, "structures", len(sites), 4)
		for _, template := range world.Builtin() {
			site := sites[slices.IndexFunc(sites, func(s terrain.Site) bool { return s.ID == template.ID })]
			isStocked(g, site, 3)
			if centre := site.Centre(); site.ID == quiet.ID {
				g.Want.NeverHeard("Ada", template.Name("en"))
			} else {
				g.Want.Heard("Ada", fmt.Sprintf("%v: %s", director.SquareAt(100, centre.X, centre.Z), template.Name("en")))
			}
		}

		g.Skip(31 * time.Second)
		g.Kill("Ada", "Ben")
		g.Host("rematch")
		g.Wait(rigtest.Beat)
		for _, site := range sites {
			rigtest.Equal(t, "chests left in "+site.ID, len(contentsOf(g, site)), 0)
		}
		g.Deal("Ada=white_pawn", "Ben=black_pawn")
		g.Want.Kit("Ada")
		g.Want.Kit("Ben")
		for _, site := range sitesOf(g) {
			isStocked(g, site, 3)
		}
	})
}

func TestRematchClearsTheItemsOfTheDead(t *testing.T) {
	t.Parallel()
	g := rigtest.New(t, rig.Options{Config: rigtest.Quick + "board: {square: 25}", Server: rigtest.Server(t, rigtest.Newest)})
	g.Deal("Ada=white_pawn", "Ben=black_pawn")
	g.Wait(2 * time.Second)
	g.Kill("Ada", "Ben")
	if len(g.Server.Drops()) == 0 {
		t.Fatal("Ben dropped nothing")
	}
	g.Skip(10 * time.Second)
	g.Host("rematch")
	g.Wait(10 * time.Second)
	rigtest.Equal(t, "items on the ground", len(g.Server.Drops()), 0)
}

func TestMistypedItemsAreNamedBeforeTheDeal(t *testing.T) {
	t.Parallel()
	const rest = "world: {pregenerate: false}\ncomposition: {white_pawn: 1, black_pawn: 1}\n"
	g := rigtest.New(t, rig.Options{Config: rest, Server: rigtest.Server(t, rigtest.Newest)})
	g.MayReject("diamond_swrod|gold_aple") // which is how an id is checked
	g.Join("Ada", "Ben")
	g.Host("start")

	g.Files.Save("config.yaml", rest+"kit: [{item: diamond_swrod}]")
	g.Want.Refusal(api.Command{Name: "rolegive"}, "diamond_swrod", "kit")
	g.Files.Save("config.yaml", rest+"structures: {rook_tower: {loot: [{item: gold_aple, min: 1, max: 1, weight: 1}]}}")
	g.Want.Refusal(api.Command{Name: "rolegive"}, "gold_aple", "rook_tower")
	g.Want.Mode("Ada", "adventure")
	g.Want.NeverHeard("Ada", "Your role")

	g.Files.Save("config.yaml", rest)
	g.Host("rolegive")
	g.Want.Kit("Ada")
	rigtest.Equal(t, "rejected commands", len(g.Server.Rejected()), 2)
}

// placeFiles drops structure files in while the lobby is open, turns them on and deals.
func placeFiles(g *rigtest.Table, files map[string][]byte) []terrain.Site {
	g.T.Helper()
	g.Join("Ada", "Ben")
	g.Host("start")
	for name, data := range files {
		g.Files.Save(filepath.Join("structures", name), string(data))
	}
	for _, s := range g.Daemon.View("").Structures {
		if !s.BuiltIn {
			rigtest.Equal(g.T, s.ID+" is on at first", s.Enabled, false)
			s.Enabled = true
			g.Do(api.Command{Name: "structure", Structure: &s})
		}
	}
	g.Deal("Ada=white_pawn", "Ben=black_pawn")
	return sitesOf(g)
}

func TestHostsStructure(t *testing.T) {
	t.Parallel()
	g := rigtest.Open(t, rigtest.Newest, "")
	sites := placeFiles(g, map[string][]byte{"Château Fort.nbt": world.Builtin()[0].NBT, "broken.nbt": []byte("not NBT")})
	if len(sites) != 1 {
		t.Fatalf("got the sites %v, want one", sites)
	}
	isStocked(g, sites[0], 3)
	g.Want.Heard("Ada", ": Château Fort")
	g.Want.Printed("broken.nbt")
}

func TestSampleStructures(t *testing.T) {
	paths := sharedtest.Glob(t, "samples/structures/*.nbt")
	chests := map[string]int{"starter_island": 1, "sand_island": 1, "skyblock_template": 1, "run_down_house": 1, "barrel_modded": 2}
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g, files := rigtest.Open(t, version, ""), map[string][]byte{}
		for _, path := range paths {
			data, err := os.ReadFile(path)
			g.Must(err)
			files[filepath.Base(path)] = data
		}
		sites := placeFiles(g, files)
		rigtest.Equal(t, "structures", len(sites), len(paths))
		for _, site := range sites {
			isStocked(g, site, chests[site.ID])
		}
	})
}

func TestLootIsEditedInGame(t *testing.T) {
	t.Parallel()
	g := withStructures(t, rigtest.Server(t, rigtest.Oldest), "enabled: false, loot: [{item: arrow, min: 1, max: 1, weight: 1}]")
	g.Join("Ada", "Ben")
	g.Server.Console("op Ada")
	g.Want.Answer("Ben", "/trigger chess.structures", "Only operators and admins")
	g.Must(g.Server.Hold("Ada", "diamond"))
	name := world.Builtin()[0].Name("en")
	g.Type("Ada", "/trigger chess.structures")
	g.Click("Ada", name, "Enabled: no", "Count: 1", "2", "Add the item in hand")
	g.Type("Ada", "/trigger chess.structures")
	g.Click("Ada", name, "arrow", "Delete", "Confirm")

	g.Deal("Ada=white_pawn", "Ben=black_pawn")
	sites := sitesOf(g)
	rigtest.Equal(t, "structures", len(sites), 2)
	for _, site := range sites {
		isStocked(g, site, 3)
		for _, item := range slices.Concat(contentsOf(g, site)...) {
			rigtest.Equal(t, "loot", item.ID, "minecraft:diamond")
		}
	}
	rigtest.Contains(t, "config.yaml", g.Files.Read("config.yaml"), "diamond")
}
