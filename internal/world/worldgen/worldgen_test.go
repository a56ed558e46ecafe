package worldgen

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/world/internal/vanilla"
)

//go:embed testdata/custom.json
var custom []byte

var oldest = mc.Releases()[0]

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func checkFile(t *testing.T, p *Pack, path string, wants ...string) {
	t.Helper()
	var got bytes.Buffer
	err := json.Compact(&got, p.Files["data/"+path+".json"])
	for _, want := range wants {
		if err != nil || !strings.Contains(got.String(), want) {
			t.Errorf("%s lacks %s: %s %v", path, want, &got, err)
		}
	}
}

func TestStyles(t *testing.T) {
	const file = "minecraft/dimension/overworld"
	checkFile(t, must(Checkerboard(oldest, 64, "desert", "minecraft:taiga")), file, `"scale":2,"biomes":["minecraft:taiga","minecraft:desert"]`)
	checkFile(t, must(Checkerboard(oldest, 128, "desert", "taiga")), file, `"scale":3`)
	checkFile(t, must(OneBiome(oldest, "jungle")), file, `{"type":"minecraft:fixed","biome":"minecraft:jungle"}`)
	checkFile(t, must(Flat(oldest, "forest")), file, `"structure_overrides":[],"layers":[{"block":"minecraft:bedrock"`)
	if _, err := OneBiome(oldest, "pale_garden"); err == nil {
		t.Error("1.21.1 was given a biome of 1.21.4")
	}
}

func TestConvertHonoursWhatItCan(t *testing.T) {
	p := must(Convert(oldest, custom))
	if want := []string{"level-type=minecraft:normal", "level-seed=-8254716392018475123", "generate-structures=false"}; !slices.Equal(p.Properties, want) {
		t.Errorf("got %q, want %q", p.Properties, want)
	}
	checkFile(t, p, "minecraft/dimension/overworld", `"preset":"minecraft:overworld"`, `"settings":"minecraft:large_biomes"`)
	checkFile(t, p, "minecraft/dimension/the_nether", `"type":"chessuhc:minecraft/the_nether"`, `"settings":"minecraft:nether"`)
	checkFile(t, p, "chessuhc/dimension_type/minecraft/the_nether", `"coordinate_scale":8`, `"ultrawarm":true`, `"fixed_time":18000`)
	checkFile(t, p, "minecraft/dimension/the_end", `"biome_source":{"type":"minecraft:the_end"}`)
	checkFile(t, p, "club/dimension/climate",
		`"minecraft:desert","parameters":{"temperature":0.8,"humidity":-0.5`, `"minecraft:windswept_hills","parameters":{"temperature":-2,`)
	checkFile(t, p, "club/dimension/squares/small", `"scale":0,"biomes":["minecraft:desert","minecraft:forest","minecraft:plains"]`)
	checkFile(t, p, "club/dimension/snow", `"biome":"minecraft:snowy_plains"`)
	checkFile(t, p, "club/dimension/flat", `["minecraft:villages"]`,
		`[{"block":"minecraft:bedrock","height":1},{"block":"minecraft:chain","height":2},{"block":"minecraft:dirt_path","height":1}]`)
	checkFile(t, p, "club/dimension/debug", `"generator":{"type":"minecraft:debug"}`)

	p = must(Convert(mc.Newest(), custom))
	checkFile(t, p, "chessuhc/dimension_type/minecraft/the_nether", `water_evaporates":true`, `"has_fixed_time":true`)
	checkFile(t, p, "chessuhc/dimension_type/minecraft/the_end", `"has_fixed_time":false`, `"has_ender_dragon_fight":true`)
}

func TestConvertListsExactlyWhatItCannotHonour(t *testing.T) {
	want := strings.Fields(`bonus_chest
		club:climate.generator.biome_source.biomes[0].biome
		club:climate.generator.biome_source.biomes[0].parameters.altitude
		club:climate.generator.biome_source.biomes[1].parameters.temperature
		club:climate.type.fixed_time
		club:climate.type.gravity
		club:flat.generator.settings.structures.structures.castle
		club:flat.generator.settings.structures.structures.minecraft:village.spacing
		club:squares/small.generator.biome_source.biomes[2]
		club:squares/small.type
		minecraft:overworld.generator.biome_source.legacy_biome_init_layer
		minecraft:overworld.generator.biome_source.seed
		the_nether.generator.settings.bedrock_floor_position
		the_nether.generator.settings.bedrock_roof_position
		the_nether.generator.settings.noise.height
		the_nether.generator.settings.noise.top_slide
		the_nether.generator.settings.sea_level
		the_nether.generator.settings.structures.structures.fortress
		the_nether.type.fixed_time
		legacy_custom_options`)
	var got []string
	for _, note := range must(Convert(mc.Newest(), custom)).Notes {
		got = append(got, strings.TrimPrefix(note.Field, "dimensions."))
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func withGenerator(generator string) string {
	return `{"dimensions": {"overworld": {"generator": ` + generator + `}}}`
}

func withNoise(settings, source string) string {
	return withGenerator(fmt.Sprintf(`{"type": "noise", "settings": %s, "biome_source": %s}`, settings, source))
}

func TestInlineNoiseGetsTheNearestPreset(t *testing.T) {
	for settings, want := range map[string]string{
		`{"bedrock_roof_position": -10, "bedrock_floor_position": 0, "sea_level": 63}`: "overworld",
		`{"noise": {"amplified": true}}`:                                               "amplified",
		`{"bedrock_roof_position": 0, "default_fluid": {"Name": "lava"}}`:              "nether",
		`{"bedrock_roof_position": 0}`:                                                 "caves",
		`{"default_block": {"Name": "end_stone"}}`:                                     "end",
		`{"bedrock_floor_position": -10, "sea_level": 0}`:                              "floating_islands",
	} {
		p := must(Convert(oldest, []byte(withNoise(settings, `{"type": "the_end"}`))))
		checkFile(t, p, "minecraft/dimension/overworld", `"settings":"minecraft:`+want+`"`)
	}
}

var mistakes = map[string]string{
	"{\n\"seed\": 1,\n}":  "line 3: this is not JSON",
	`[]`:                  "not a custom world",
	`{"name": "package"}`: "not a custom world",
	`{"seed": "abc"}`:     `seed: "abc" is not a whole number`,
	`{"dimensions": []}`:  "dimensions: [] is not an object",
	`{"dimensions": {"a:../../../level": {}}}`:    "is not an id",
	`{"dimensions": {"a:b": {}}}`:                 "dimensions.a:b.generator: it is missing",
	withGenerator(`{"type": "hilly"}`):            "use noise, flat or debug",
	withNoise(`"end"`, `{"type": "stripes"}`):     "there is no biome source",
	withNoise(`"end"`, `{"type": "fixed"}`):       "biome_source.biome: it is missing",
	withNoise(`"end"`, `{"type": "multi_noise"}`): "biome_source.biomes: it is missing",

	withNoise(`"end"`, `{"type": "checkerboard", "biomes": []}`):                                 "the list is empty",
	withGenerator(`{"type": "flat", "settings": {"layers": [{"block": "dirt", "height": -1}]}}`): "layers[0].height: -1 is negative",
}

func TestEachMistakeIsNamedOnce(t *testing.T) {
	for file, want := range mistakes {
		if _, err := Convert(oldest, []byte(file)); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%s: got %v, want one line with %q", file, err, want)
		}
	}
}

func FuzzConvert(f *testing.F) {
	f.Add(custom)
	for file := range mistakes {
		f.Add([]byte(file))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		p, err := Convert(mc.Newest(), file)
		if err != nil {
			return
		}
		for path, data := range p.Files {
			if strings.Contains(path, "/.") || !json.Valid(data) || bytes.Contains(data, []byte(`""`)) {
				t.Errorf("bad file %s: %s", path, data)
			}
		}
	})
}

func TestWriteTouchesNoWorldAndNoOtherFiles(t *testing.T) {
	dir, p := t.TempDir(), must(Flat(oldest, "plains"))
	world, pack := filepath.Join(dir, "world"), filepath.Join(dir, "fresh", "datapacks", "board")
	if err := os.CopyFS(world, fstest.MapFS{"level.dat": {}, "datapacks/other.zip": {}}); err != nil {
		t.Fatal(err)
	}
	inWorld := []string{world, filepath.Join(world, "datapacks", "board")}
	if link := filepath.Join(dir, "link"); os.Symlink(filepath.Join(world, "datapacks"), link) == nil {
		inWorld = append(inWorld, filepath.Join(link, "board"))
	}
	for _, out := range inWorld {
		if err := p.Write(out); err == nil || !strings.Contains(err.Error(), "existing world") {
			t.Errorf("%s: got %v", out, err)
		}
	}
	for range 2 {
		if err := p.Write(pack); err != nil {
			t.Fatal(err)
		}
	}
	if err := must(Flat(oldest, "desert")).Write(pack); err == nil || !strings.Contains(err.Error(), "already holds") {
		t.Errorf("over another pack: got %v", err)
	}
}

func TestTablesNameWhatTheGameHas(t *testing.T) {
	for _, v := range vanilla.Versions(t) {
		game := vanilla.Load[map[string][]string](t, v.ID+"/registries.json")
		if diff := cmp.Diff(slices.Sorted(slices.Values(game["worldgen/biome"])), slices.Sorted(slices.Values(v.Biomes()))); diff != "" {
			t.Errorf("the biomes of %s: %s", v, diff)
		}
		for registry, tables := range map[string][]map[string]string{"worldgen/biome": {renamedBiomes, mergedBiomes}, "worldgen/structure_set": {structureSets}} {
			for _, table := range tables {
				for _, id := range table {
					if !slices.Contains(game[registry], id) {
						t.Errorf("%s has no %s %s", v, registry, id)
					}
				}
			}
		}
	}
}

func TestPacksPassMccheck(t *testing.T) {
	eras := []string{"1.21.1", "1.21.6", "1.21.9", "1.21.11", "26.1"}
	for _, v := range vanilla.CheckedVersions(t, func(v mc.Version) bool { return slices.Contains(eras, v.ID) || v.Untested }) {
		// One run judges the styles too, as further dimensions.
		p := must(Convert(v, custom))
		for i, style := range []*Pack{must(Checkerboard(v, 128, "plains", "dark_forest")), must(OneBiome(v, "desert")), must(Flat(v, "plains"))} {
			p.Files[fmt.Sprintf("data/style/dimension/%d.json", i)] = style.Files["data/minecraft/dimension/overworld.json"]
		}
		dir := t.TempDir()
		if err := p.Write(dir); err != nil {
			t.Fatal(err)
		}
		vanilla.Check(t, "pack", v, dir)
	}
}
