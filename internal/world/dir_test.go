package world

import (
	"bytes"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/Tnze/go-mc/nbt"
	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"chessuhc/internal/files/sharedtest"
	"chessuhc/internal/minecraft/mc"
)

// compound is NBT as the library reads and writes it, which checks our reader from outside.
type compound = map[string]any

// ints is written as a list, where the library would make an array.
func ints(values ...int32) nbt.RawMessage {
	list := []byte{nbt.TagInt, 0, 0, 0, byte(len(values))}
	for _, v := range values {
		list = append(list, byte(v>>24), byte(v>>16), byte(v>>8), byte(v))
	}
	return nbt.RawMessage{Type: nbt.TagList, Data: list}
}

func at(x, state int32) compound { return compound{"pos": ints(x, 0, 0), "state": state} }

func named(key string, blocks ...string) (palette []compound) {
	for _, block := range blocks {
		palette = append(palette, compound{key: block})
	}
	return palette
}

// file is a stone and a chest in a row of four, with some fields changed. A nil removes one.
func file(t testing.TB, changes compound) []byte {
	t.Helper()
	root := compound{
		"DataVersion": int32(3955), "size": ints(4, 1, 1),
		"palette": named("Name", "minecraft:stone", "minecraft:chest"), "blocks": []compound{at(0, 0), at(1, 1)},
	}
	maps.Copy(root, changes)
	maps.DeleteFunc(root, func(_ string, value any) bool { return value == nil })
	data, err := nbt.Marshal(root)
	if err != nil {
		t.Fatal(err)
	}
	return pack(data)
}

func folder(t *testing.T, files map[string][]byte) string {
	t.Helper()
	dir := t.TempDir()
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func decoded(t *testing.T, file []byte) (root compound) {
	t.Helper()
	data, err := unpack(file)
	if err == nil {
		err = nbt.Unmarshal(data, &root)
	}
	if err != nil {
		t.Fatal(err)
	}
	return root
}

func TestSamplesLoadAndLoseOnlyTheirLoot(t *testing.T) {
	dir := sharedtest.Path(t, "samples/structures")
	templates, refused := LoadDir(dir)
	got := map[string]int{}
	for _, template := range templates {
		got[template.ID] = len(template.Containers)
		original, err := os.ReadFile(filepath.Join(dir, template.File))
		if err != nil {
			t.Fatal(err)
		}
		want := decoded(t, original)
		for _, block := range want["blocks"].([]any) {
			if data, _ := block.(compound)["nbt"].(compound); data["id"] == "minecraft:chest" || data["id"] == "minecraft:barrel" {
				maps.DeleteFunc(data, func(key string, _ any) bool { return key == "Items" || strings.HasPrefix(key, "LootTable") })
			}
		}
		if diff := cmp.Diff(want, decoded(t, template.NBT)); diff != "" {
			t.Errorf("%s: %s", template.File, diff)
		}
	}
	want := map[string]int{
		"barrel_modded": 2, "basalt_deltas": 0, "example_small": 0, "run_down_house": 1, "sand_island": 1, "skyblock_template": 1, "starter_island": 1,
	}
	if !maps.Equal(got, want) || refused != nil {
		t.Errorf("got containers %v and refusals %v, want %v", got, refused, want)
	}
}

func TestContainersAreFoundInEveryKindOfPalette(t *testing.T) {
	second := []Container{{At: Pos{X: 1}}}
	row := []compound{at(0, 0), at(1, 1), at(2, 2), at(3, 3)}
	for name, c := range map[string]struct {
		changes compound
		want    []Container
	}{
		"26.3 keys":   {compound{"palette": named("id", "stone", "barrel")}, second},
		"bare ids":    {compound{"palette": []string{"stone", "minecraft:trapped_chest"}}, second},
		"wrapped ids": {compound{"palette": []compound{{"id": "stone"}, {"": "waxed_copper_chest"}}}, second},
		"a double chest, and others' chests": {
			compound{"palette": named("Name", "chest", "chest", "ender_chest", "mod:chest"), "blocks": row},
			[]Container{{}, {At: Pos{X: 1}}},
		},
		"several palettes": {
			compound{"palette": nil, "palettes": [][]compound{named("Name", "stone", "chest"), named("Name", "chest", "barrel")}},
			[]Container{{Optional: true}, {At: Pos{X: 1}}},
		},
	} {
		if got, err := parse(file(t, c.changes)); err != nil || !slices.Equal(got.Containers, c.want) {
			t.Errorf("%s: got %+v, %v; want %v", name, got, err, c.want)
		}
	}
}

func TestBadFilesAreRefusedByNameAndTheOthersLoad(t *testing.T) {
	good := file(t, nil)
	bad := map[string]struct {
		data []byte
		want string
	}{
		"empty.nbt":      {nil, "empty"},
		"text.nbt":       {[]byte("hello"), "not a Java Edition structure"},
		"half.nbt":       {good[:len(good)/2], "cut short"},
		"large.nbt":      {make([]byte, maxFileBytes+1), "larger than 4 MiB"},
		"bomb.nbt":       {bytes.Repeat(pack(make([]byte, 1<<20)), 2000), "more than 16 MiB"},
		"array.nbt":      {pack([]byte("\x0a\x00\x00\x0c\x00\x01a\x7f\xff\xff\xff")), "damaged"},
		"list.nbt":       {pack([]byte("\x0a\x00\x00\x09\x00\x01a\x00\x7f\xff\xff\xff\x00")), "damaged"},
		"deep.nbt":       {pack(append(bytes.Repeat([]byte{10, 0, 0}, 600), make([]byte, 600)...)), "damaged"},
		"level.nbt":      {file(t, compound{"size": nil}), "not a structure"},
		"wide.nbt":       {file(t, compound{"size": ints(97, 1, 1)}), "97 x 1 x 1"},
		"outside.nbt":    {file(t, compound{"blocks": []compound{at(4, 0)}}), "damaged"},
		"state.nbt":      {file(t, compound{"blocks": []compound{at(0, 2)}}), "damaged"},
		"hollow.nbt":     {file(t, compound{"blocks": nil}), "no blocks"},
		"vault.nbt":      {file(t, compound{"blocks": slices.Repeat([]compound{at(0, 1)}, 65)}), "more than 64 chests"},
		"sponge2.nbt":    {file(t, compound{"Width": int16(1)}), ".schem)"},
		"sponge3.nbt":    {file(t, compound{"Schematic": compound{}}), ".schem)"},
		"litematica.nbt": {file(t, compound{"Regions": compound{}}), ".litematic"},
		"castle.schem":   {good, "WorldEdit"},
		"Rook Tower.nbt": {good, "belongs to a built-in"},
		"vieux-pont.nbt": {good, "belongs to Vieux Pont.NBT"},
	}
	files := map[string][]byte{"Vieux Pont.NBT": good, "._Vieux Pont.NBT": nil, "notes.txt": nil}
	for name, c := range bad {
		files[name] = c.data
	}
	templates, refused := LoadDir(folder(t, files))
	if len(templates) != 1 || templates[0].ID != "vieux_pont" || templates[0].Name("fr") != "Vieux Pont" || templates[0].Defaults().Enabled {
		t.Errorf("got %+v, want vieux_pont alone, and off", templates)
	}
	for _, err := range refused {
		named, _ := errors.AsType[*FileError](err)
		if c, expected := bad[named.File]; !expected || !strings.Contains(named.Err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
	if len(refused) != len(bad) {
		t.Errorf("%d files were refused, want %d", len(refused), len(bad))
	}
}

func TestOnlyChangedFilesAreReadAgain(t *testing.T) {
	dir := folder(t, map[string][]byte{"a.nbt": file(t, nil), "b.nbt": file(t, nil)})
	before, _ := LoadDir(dir)
	if err := os.WriteFile(filepath.Join(dir, "b.nbt"), file(t, compound{"author": strings.Repeat("xyz 123", 9), "size": ints(9, 1, 1)}), 0o600); err != nil {
		t.Fatal(err)
	}
	if after, _ := LoadDir(dir); after[0] != before[0] || after[1].Size.X != 9 {
		t.Errorf("a.nbt was read again, or b.nbt was not: %+v", after)
	}
	if templates, refused := LoadDir(filepath.Join(dir, "missing")); templates != nil || refused != nil {
		t.Errorf("a missing folder gave %v, %v", templates, refused)
	}
}

func TestAFileNewerThanTheServerIsRefused(t *testing.T) {
	for _, c := range []struct {
		saved        int
		server, want string
	}{
		{4440, "1.21.8", ""},
		{4440, "1.21.4", "keep.nbt: it was saved by Minecraft 1.21.8 and the server runs 1.21.4"},
		{9000, mc.Newest().ID, "a Minecraft newer than"},
		{9000, "99.1", ""},
	} {
		server, _ := mc.Parse(c.server)
		err := (&Template{File: "keep.nbt", DataVersion: c.saved}).CheckVersion(server)
		if (err == nil) != (c.want == "") || (err != nil && !strings.Contains(err.Error(), c.want)) {
			t.Errorf("%d on %s: got %v, want %q", c.saved, c.server, err, c.want)
		}
	}
}

func TestIDs(t *testing.T) {
	for name, want := range map[string]string{
		"Château Fort":        "chateau_fort",
		"Cha\u0302teau  fort": "chateau_fort", // as macOS spells it
		"Cœur d'Or v1.2":      "coeur_d_or_v1_2",
		"2024":                "structure_2024",
		"NULL":                "structure_null",
	} {
		if got := idFor(name); got != want {
			t.Errorf("idFor(%q) = %s, want %s", name, got, want)
		}
	}
	if long := strings.Repeat("a", 60); idFor("城") == idFor("塔") || idFor(long+"1") == idFor(long+"2") {
		t.Error("two names share an id")
	}
	safe := regexp.MustCompile(`^[a-z][a-z0-9_]{0,47}$`)
	rapid.Check(t, func(t *rapid.T) {
		if id := idFor(rapid.String().Draw(t, "name")); !safe.MatchString(id) {
			t.Fatalf("unsafe id %q", id)
		}
	})
}

// FuzzParse takes unpacked NBT, since random bytes are never gzip.
func FuzzParse(f *testing.F) {
	for _, changes := range []compound{nil, {"palettes": [][]string{{"stone", "barrel"}}}} {
		data, _ := unpack(file(f, changes))
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		first, err := parse(pack(data))
		if err != nil {
			return
		}
		if again, err := parse(first.NBT); err != nil || !bytes.Equal(again.NBT, first.NBT) || !slices.Equal(again.Containers, first.Containers) {
			t.Fatalf("what is installed does not read back the same: %v", err)
		}
	})
}
