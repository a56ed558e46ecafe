package terrain

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/world"
	"chessuhc/internal/world/internal/vanilla"
)

func builtins(count int) (structures []world.Structure) {
	for _, template := range world.Builtin() {
		s := world.Structure{Template: template, Settings: template.Defaults()}
		s.Settings.Count = count
		structures = append(structures, s)
	}
	return structures
}

func TestSixteenOfEachFitOnDryLevelGround(t *testing.T) {
	for seed := range uint64(10) {
		var cost meter
		sites, short, err := Plan(t.Context(), land(wild).metered(&cost), builtins(16), seed, 400)
		if err != nil || short != nil || len(sites) != 64 || cost.columns > 3000 {
			t.Fatalf("seed %d: %d sites, short of %v, %+v, %v", seed, len(sites), short, cost, err)
		}
		for i, site := range sites {
			area := site.footprint()
			if intersect(area, square(400)) != area || slices.ContainsFunc(sites[:i], func(o Site) bool { return size(intersect(area, o.footprint())) > 0 }) {
				t.Errorf("seed %d: %v crosses the border or another site", seed, area)
			}
			for _, c := range []Column{{area.MinX, area.MinZ}, {area.MaxX - 1, area.MinZ}, {area.MinX, area.MaxZ - 1}, {area.MaxX - 1, area.MaxZ - 1}} {
				if g, floor := wild(c), site.Position.Y+site.Sink; !g.Safe || g.Y < site.Position.Y || g.Y > floor+5 {
					t.Errorf("seed %d: a floor at %d has a corner on %+v", seed, floor, g)
				}
			}
		}
		again, _, _ := Plan(t.Context(), land(wild).survey(), builtins(16), seed, 400)
		if diff := cmp.Diff(sites, stored(t, again)); diff != "" {
			t.Errorf("seed %d, planned again and stored: %s", seed, diff)
		}
	}
}

func TestAPoorBoardReportsItsShortfall(t *testing.T) {
	cliffs := func(c Column) Ground { return dry(100 + c.X&63) }
	structures := builtins(2)
	structures[0].Settings.Enabled = false
	for name, c := range map[string]struct {
		land land
		half int
	}{"sea": {ocean, 400}, "cliffs": {cliffs, 400}, "tiny": {plain, 8}, "sky high": {func(Column) Ground { return dry(280) }, 400}} {
		sites, short, err := Plan(t.Context(), c.land.survey(), structures, 1, c.half)
		if err != nil || sites != nil || len(short) != 3 || short[0] != (Shortfall{structures[1].ID, 2, 0}) {
			t.Errorf("%s: got %d sites, %v, %v", name, len(sites), short, err)
		}
	}
}

func TestFoundationsSpareTheBedrockOfAFlatWorld(t *testing.T) {
	sites, _, _ := Plan(t.Context(), land(func(Column) Ground { return dry(-60) }).survey(), builtins(1), 1, 400)
	if len(sites) != 4 || sites[0].Position.Y != -63 || sites[0].Centre().Y != -60 {
		t.Errorf("got %+v", sites)
	}
}

func script(commands []Command) (lines []string) {
	for _, c := range commands {
		lines = append(lines, map[bool]string{true: "may ", false: "must "}[c.MayFail]+c.Text)
	}
	return lines
}

var (
	hut = Site{
		ID: "hut", Position: world.Pos{X: -5, Y: 62, Z: 1}, Size: world.Pos{X: 5, Y: 6, Z: 4}, Sink: 2, HasEntities: true, Seed: 1,
		Containers: []world.Container{{At: world.Pos{X: 1, Y: 2, Z: 1}}},
	}
	oddLoot = world.Settings{DrawsMin: 1, DrawsMax: 1, Loot: []world.Entry{{Item: "sponge", Min: 20, Max: 20, Weight: 1}}}
)

func TestASiteIsBuiltAndRemoved(t *testing.T) {
	const area = "x=-5,y=62,z=1,dx=4,dy=5,dz=3]"
	want := []string{
		"may forceload add -5 1 0 5",
		"may kill @e[type=!minecraft:player," + area,
		"must place template chessuhc:hut -5 62 1",
		"may kill @e[type=minecraft:item," + area,
		"must item replace block -4 64 2 container.12 with minecraft:sponge 1",
		"may item replace block -4 64 2 container.12 with minecraft:sponge 16",
		"may item replace block -4 64 2 container.12 with minecraft:sponge 20",
		"may forceload remove -16 0",
		"may forceload remove 0 0",
	}
	if diff := cmp.Diff(want, script(hut.Commands(oddLoot, nil))); diff != "" {
		t.Error(diff)
	}
	want = []string{
		"may forceload add -5 1 0 5",
		"may data merge block -4 64 2 {Items:[]}",
		"may kill @e[type=!minecraft:player," + area,
		"may fill -5 64 1 -1 67 4 minecraft:air",
		"may fill -5 63 1 -1 63 4 minecraft:grass_block",
		"may fill -5 62 1 -1 62 4 minecraft:dirt",
		"may kill @e[type=minecraft:item," + area,
		"may forceload remove -16 0",
	}
	if diff := cmp.Diff(want, script(hut.Removal([]mc.Chunk{{X: 0, Z: 0}}))); diff != "" {
		t.Error(diff)
	}
}

func TestTheLargestSiteIsRemovedWithinTheVolumeLimit(t *testing.T) {
	total := 0
	for _, c := range (Site{Size: world.Pos{X: 96, Y: 95, Z: 96}}).Removal(nil) {
		if b := new(box); scan(c.Text, "fill %d %d %d %d %d %d", &b.low.X, &b.low.Y, &b.low.Z, &b.high.X, &b.high.Y, &b.high.Z) {
			if total += volume(*b); volume(*b) > 32768 {
				t.Errorf("%s is too large", c.Text)
			}
		}
	}
	if total != 96*95*96 {
		t.Errorf("%d blocks are removed", total)
	}
}

func TestCheckLootNamesWhatTheServerDoesNotKnow(t *testing.T) {
	asked := map[string]int{}
	exec := func(_ context.Context, command string) (string, error) {
		if asked[command]++; asked[command] > 1 {
			t.Errorf("asked twice: %s", command)
		}
		if strings.HasSuffix(command, "dimond") {
			return "Unknown item 'minecraft:dimond'...c.nobody] minecraft:dimond<--[HERE]", nil
		}
		return "No player was found", nil
	}
	structures := builtins(1)
	structures[0].Settings.Loot[0].Item, structures[1].Settings.Loot[0].Item = "dimond", "dimond"
	structures[0].Settings.Enabled = false
	got, err := CheckLoot(t.Context(), checkWith(exec), structures)
	if want := []BadLoot{{structures[1].ID, "dimond", "Unknown item 'minecraft:dimond'"}}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
	if _, err := CheckItem(t.Context(), func(context.Context, string) (string, error) { return "", nil }, "bow"); err == nil {
		t.Error("silence was taken for an answer")
	}
}

func TestCommandsPassMccheck(t *testing.T) {
	versions := vanilla.CheckedVersions(t, func(v mc.Version) bool { return v.ID == "1.21.1" || v.Untested })
	s := newServer(t)
	finish(t, s, NewPregen(10), plain, Chores{LightBiome: "plains", DarkBiome: "minecraft:swamp", ClearItems: true})
	lines := s.commands
	record := func(_ context.Context, command string) (string, error) {
		lines = append(lines, command)
		return "No player was found", nil
	}
	if _, err := CheckLoot(t.Context(), checkWith(record), builtins(1)); err != nil {
		t.Fatal(err)
	}
	commands := hut.Removal(nil)
	for _, structure := range builtins(1) {
		structure.Settings.DrawsMin, structure.Settings.DrawsMax = world.MaxDraws, world.MaxDraws
		commands = append(commands, hut.Commands(structure.Settings, nil)...)
	}
	for _, c := range commands {
		lines = append(lines, c.Text)
	}
	pack := t.TempDir()
	file, template := filepath.Join(t.TempDir(), "commands.txt"), filepath.Join(pack, "data", "chessuhc", "structure", "hut.nbt")
	for _, v := range versions {
		for path, data := range map[string][]byte{
			file: []byte(strings.Join(lines, "\n")), template: world.Builtin()[0].NBT, filepath.Join(pack, "pack.mcmeta"): v.PackMeta("test"),
		} {
			if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, data, 0o600)); err != nil {
				t.Fatal(err)
			}
		}
		vanilla.Check(t, "commands", v, file, "--pack", pack)
	}
}

func TestTheLongestItemFitsInABatch(t *testing.T) {
	entry := world.Entry{Item: "a", Min: 64, Max: 64, Weight: 1}
	for longer := entry; longer.Check() == nil; longer.Item += "a" {
		entry = longer
	}
	far := hut
	far.Position = world.Pos{X: -29999999, Y: -63, Z: -29999999}
	longest := 0
	for _, c := range far.Commands(world.Settings{DrawsMin: 1, DrawsMax: 1, Loot: []world.Entry{entry}}, nil) {
		longest = max(longest, len(c.Text))
	}
	if longest < len(entry.Item) || longest >= 900 {
		t.Errorf("the longest command has %d bytes, for an item of %d", longest, len(entry.Item))
	}
}

func checkWith(exec Exec) func(context.Context, string) (string, error) {
	return func(ctx context.Context, item string) (string, error) { return CheckItem(ctx, exec, item) }
}
