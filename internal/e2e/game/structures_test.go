package game

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/daemon/store"
	"chessuhc/internal/files/sharedtest"
	"chessuhc/internal/setup/config"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig"
	"chessuhc/internal/sim/rig/rigtest"
	"chessuhc/internal/world"
	"chessuhc/internal/world/terrain"
)

// withStructures has the same settings for each built-in structure, on ground that is not generated yet.
func withStructures(t *testing.T, server practice.Options, settings string) table {
	t.Helper()
	text := "world: {pregenerate: false}\nstructures:\n"
	for _, template := range world.Builtin() {
		text += fmt.Sprintf("  %s: {%s}\n", template.ID, settings)
	}
	return table{rigtest.New(t, rig.Options{Config: text, Server: server})}
}

// sites says where to look, since the world is too large to search. It restarts the daemon.
func (g table) sites() []terrain.Site {
	g.T.Helper()
	g.Must(g.StopDaemon())
	folder, err := config.Folder(g.ConfigPath)
	g.Must(err)
	record, err := store.Peek(folder)
	g.Must(err)
	g.Must(g.StartDaemon())
	g.Turn()
	return record.Board.Sites
}

// chests searches a site block by block, and returns what each chest and barrel holds.
func (g table) chests(site terrain.Site) (contents [][]practice.Item) {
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

func (g table) isStocked(site terrain.Site, want int) {
	g.T.Helper()
	chests := g.chests(site)
	if len(chests) != want || slices.ContainsFunc(chests, func(items []practice.Item) bool { return len(items) == 0 }) {
		g.T.Errorf("%s at %v holds %v, want loot in each of %d chests", site.ID, site.Position, chests, want)
	}
}

func covers(site terrain.Site, x, z int) bool {
	return x >= site.Position.X && x < site.Position.X+site.Size.X && z >= site.Position.Z && z < site.Position.Z+site.Size.Z
}

func testCrowdedBoard(t *testing.T, version string, seed int64) {
	g := withStructures(t, practice.Options{Version: version, Seed: seed}, "count: 16")
	g.Deal(crowd(100, "white_pawn", "black_pawn")...)
	sites := g.sites()
	equal(g, "structures", len(sites), 64)
	for i, site := range sites {
		g.isStocked(site, 3)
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
		equal(g, "columns of "+site.ID+" over water or lava", wet, 0)
	}
	landings := map[string]director.Spot{}
	for _, name := range g.Server.Online() {
		g.isOnSafeGround(name)
		landings[name] = g.spot(name)
	}
	g.skip(3 * time.Second)
	for name, landing := range landings {
		g.isAt(name, landing)
		g.carries(name, kit)
	}
	equal(g, "forced chunks", len(g.Server.ForcedChunks()), 0)
}

func TestCrowdedBoard(t *testing.T) {
	t.Parallel()
	testCrowdedBoard(t, newest, 1)
}

func TestLongCrowdedBoards(t *testing.T) {
	rigtest.Long(t)
	for seed, version := range practice.Versions() {
		t.Run(version, func(t *testing.T) {
			t.Parallel()
			testCrowdedBoard(t, version, int64(seed)+2)
		})
	}
}

func TestStructuresAreAnnouncedAndClearedAway(t *testing.T) {
	onBothVersions(t, func(t *testing.T, version string) {
		g := withStructures(t, practice.Options{Version: version}, "")
		quiet := g.Daemon.View("").Structures[0]
		quiet.Announce = false
		g.Do(api.Command{Name: "structure", Structure: &quiet})
		g.Deal("Ada=white_pawn", "Ben=black_pawn")
		sites := g.sites()
		equal(g, "structures", len(sites), 4)
		for _, template := range world.Builtin() {
			site := sites[slices.IndexFunc(sites, func(s terrain.Site) bool { return s.ID == template.ID })]
			g.isStocked(site, 3)
			if centre := site.Centre(); site.ID == quiet.ID {
				g.neverHears("Ada", template.Name("en"))
			} else {
				g.hears("Ada", fmt.Sprintf("%s: %v.", template.Name("en"), director.SquareAt(100, centre.X, centre.Z)))
			}
		}

		g.skip(31 * time.Second)
		g.slay("Ada", "Ben")
		g.host("rematch")
		g.Wait(beat)
		for _, site := range sites {
			equal(g, "chests left in "+site.ID, len(g.chests(site)), 0)
		}
		g.Deal("Ada=white_pawn", "Ben=black_pawn")
		g.carries("Ada", kit)
		g.carries("Ben", kit)
		for _, site := range g.sites() {
			g.isStocked(site, 3)
		}
	})
}

func TestRematchClearsTheItemsOfTheDead(t *testing.T) {
	t.Parallel()
	g := table{rigtest.New(t, rig.Options{Config: quick + "board: {square: 25}", Server: practice.Options{Terrain: practice.Flat}})}
	g.Deal("Ada=white_pawn", "Ben=black_pawn")
	g.Wait(2 * time.Second)
	g.slay("Ada", "Ben")
	if len(g.Server.Drops()) == 0 {
		t.Fatal("Ben dropped nothing")
	}
	g.skip(10 * time.Second)
	g.host("rematch")
	g.Wait(10 * time.Second)
	equal(g, "items on the ground", len(g.Server.Drops()), 0)
}

func TestMistypedItemsAreNamedBeforeTheDeal(t *testing.T) {
	t.Parallel()
	// Not rigtest.New, which allows no command that the server rejects: here that is how an id is checked.
	const rest = "world: {pregenerate: false}\ncomposition: {white_pawn: 1, black_pawn: 1}\n"
	r, err := rig.New(rig.Options{Dir: t.TempDir(), Config: rest, Server: practice.Options{Version: newest, Terrain: practice.Flat}})
	g := table{&rigtest.Table{Rig: r, T: t}}
	g.Must(err)
	defer r.Close()
	g.Join("Ada", "Ben")
	g.host("start")

	g.save("config.yaml", []byte(rest+"kit: [{item: diamond_swrod}]"))
	g.refusesDeal("diamond_swrod", "kit")
	g.save("config.yaml", []byte(rest+"structures: {rook_tower: {loot: [{item: gold_aple, min: 1, max: 1, weight: 1}]}}"))
	g.refusesDeal("gold_aple", "rook_tower")
	g.isIn("Ada", "adventure")
	g.neverHears("Ada", "Your role")

	g.save("config.yaml", []byte(rest))
	g.host("rolegive")
	g.carries("Ada", kit)
	equal(g, "rejected commands", len(g.Server.Rejected()), 2)
}

// placeFiles drops structure files in while the lobby is open, turns them on and deals.
func (g table) placeFiles(files map[string][]byte) []terrain.Site {
	g.T.Helper()
	g.Join("Ada", "Ben")
	g.host("start")
	for name, data := range files {
		g.save(filepath.Join("structures", name), data)
	}
	for _, s := range g.Daemon.View("").Structures {
		if !s.BuiltIn {
			equal(g, s.ID+" is on at first", s.Enabled, false)
			s.Enabled = true
			g.Do(api.Command{Name: "structure", Structure: &s})
		}
	}
	g.Deal("Ada=white_pawn", "Ben=black_pawn")
	return g.sites()
}

func TestHostsStructure(t *testing.T) {
	t.Parallel()
	g := open(t, newest, "")
	sites := g.placeFiles(map[string][]byte{"Château Fort.nbt": world.Builtin()[0].NBT, "broken.nbt": []byte("not NBT")})
	if len(sites) != 1 {
		t.Fatalf("got the sites %v, want one", sites)
	}
	g.isStocked(sites[0], 3)
	g.hears("Ada", "Château Fort: ")
	g.holds("the console", g.Console(), "broken.nbt")
}

func TestSampleStructures(t *testing.T) {
	paths := sharedtest.Glob(t, "samples/structures/*.nbt")
	chests := map[string]int{"starter_island": 1, "sand_island": 1, "skyblock_template": 1, "run_down_house": 1, "barrel_modded": 2}
	onBothVersions(t, func(t *testing.T, version string) {
		g, files := open(t, version, ""), map[string][]byte{}
		for _, path := range paths {
			data, err := os.ReadFile(path)
			g.Must(err)
			files[filepath.Base(path)] = data
		}
		sites := g.placeFiles(files)
		equal(g, "structures", len(sites), len(paths))
		for _, site := range sites {
			g.isStocked(site, chests[site.ID])
		}
	})
}

func TestLootIsEditedInGame(t *testing.T) {
	t.Parallel()
	g := withStructures(t, practice.Options{Version: oldest, Terrain: practice.Flat}, "enabled: false, loot: [{item: arrow, min: 1, max: 1, weight: 1}]")
	g.Join("Ada", "Ben")
	g.Server.Console("op Ada")
	g.answers("Ben", "/trigger chess.structures", "Only operators and admins")
	g.Must(g.Server.Hold("Ada", "diamond"))
	name := world.Builtin()[0].Name("en")
	g.Type("Ada", "/trigger chess.structures")
	g.Click("Ada", name, "Enabled: no", "Count: 1", "2", "Add the item in hand")
	g.Type("Ada", "/trigger chess.structures")
	g.Click("Ada", name, "arrow", "Delete", "Confirm")

	g.Deal("Ada=white_pawn", "Ben=black_pawn")
	sites := g.sites()
	equal(g, "structures", len(sites), 2)
	for _, site := range sites {
		g.isStocked(site, 3)
		for _, item := range slices.Concat(g.chests(site)...) {
			equal(g, "loot", item.ID, "minecraft:diamond")
		}
	}
	saved, err := os.ReadFile(g.ConfigPath)
	if g.Must(err); !strings.Contains(string(saved), "diamond") {
		t.Errorf("config.yaml has no diamond:\n%s", saved)
	}
}
