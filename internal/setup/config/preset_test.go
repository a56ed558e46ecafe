package config

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chessuhc"
	"chessuhc/internal/api"
	"chessuhc/internal/lang"
)

func preset(t *testing.T, path, action, name string) (*Config, string) {
	t.Helper()
	after, said, err := load(t, path).Preset(api.Command{Action: action, Preset: name})
	check(t, err)
	return after, strings.Join(lang.RenderAll(lang.English, said), "\n")
}

const friday = `language: fr
admins: [Steve]
composition:
  Dame de Cœur: 1  # ours
  white_pawn: 3
game: {episode: "1h20", secret_killers: oui, enchantment_caps: {sharpness: 3}}
board: {square: 60, center: [1600, 0]}
kit:
  - &sword {item: "mod:big_sword", enchantments: {sharpness: 2}}
  - *sword
  - {item: bow, enchantments: }
structures:
  rook_tower: {count: 3, loot: [{item: arrow, min: 8, max: 16}]}
rcon: {address: "example.org:25575", password: hunter2}
`

func TestAPresetBringsBackTheGameAndNothingElse(t *testing.T) {
	path := folder(t, friday)
	saved, _ := preset(t, path, "save", "Soirée du vendredi")
	text := read(t, beside(path, "presets/soiree_du_vendredi.yaml"))
	for _, private := range []string{"hunter2", "example.org", "Steve", "language", "center", "rcon", "discord"} {
		if strings.Contains(text, private) {
			t.Errorf("the preset holds %q:\n%s", private, text)
		}
	}

	write(t, path, string(chessuhc.DefaultConfig))
	before := load(t, path)
	loaded, _ := preset(t, path, "load", "soiree du vendredi")
	for _, k := range allSettings {
		want := before
		if k.inPreset() {
			want = saved
		}
		if !k.same(&loaded.written.settings, &want.written.settings) {
			t.Errorf("%s is %v, want %v", k.name, k.in(&loaded.written.settings), k.in(&want.written.settings))
		}
	}
	if now := read(t, path); strings.Count(now, "#") != strings.Count(string(chessuhc.DefaultConfig), "#") {
		t.Errorf("comments were lost:\n%s", now)
	}

	if undone, _ := preset(t, path, "load", "previous"); asJSON(t, undone) != asJSON(t, before) {
		t.Error(cmp.Diff(asJSON(t, before), asJSON(t, undone)))
	}
	if redone, _ := preset(t, path, "load", "previous"); asJSON(t, redone) != asJSON(t, loaded) {
		t.Error("loading previous twice does not come back")
	}
}

func TestSavingOverAPresetKeepsIt(t *testing.T) {
	path := folder(t, "game: {episode: 5m}", "presets/My Game.YML", "game: {episode: 7m}")
	after, said := preset(t, path, "save", "my game")
	want := []api.Preset{{Name: "mod", BuiltIn: true}, {Name: "quick", BuiltIn: true}, {Name: "small", BuiltIn: true}, {Name: "my_game"}, {Name: "previous"}}
	if diff := cmp.Diff(want, after.Presets()); diff != "" || !strings.Contains(said, "kept as the preset previous") {
		t.Error(diff, said)
	}
	if old, now := read(t, beside(path, "presets/previous.yaml")), read(t, beside(path, "presets/My Game.YML")); old != "game: {episode: 7m}" || !strings.Contains(now, "episode: 5m") {
		t.Errorf("kept %q and saved %q", old, now)
	}
}

func TestSavingUnderAShippedNameSaysHowToUndoIt(t *testing.T) {
	path := folder(t, "game: {episode: 5m}")
	const hint = "delete presets/mod.yaml"
	if _, said := preset(t, path, "save", "mod"); !strings.Contains(said, hint) {
		t.Error(said)
	}
	if _, said := preset(t, path, "save", "ours"); strings.Contains(said, "delete") {
		t.Error(said)
	}
}

func TestTheModsPresetUndoesEachShippedOne(t *testing.T) {
	for _, name := range []string{"quick", "small"} {
		path := folder(t, string(chessuhc.DefaultConfig))
		before := load(t, path)
		changed, _ := preset(t, path, "load", name)
		if changed.Rules.Episode >= before.Rules.Episode {
			t.Errorf("%s left the episode at %d", name, changed.Rules.Episode)
		}
		if after, _ := preset(t, path, "load", "mod"); !sameBut([]string{"composition"}, before, after) {
			t.Errorf("after %s: %s", name, cmp.Diff(asJSON(t, before), asJSON(t, after)))
		}
	}
	path := folder(t, "{}")
	if _, said := preset(t, path, "load", "mod"); said != "The settings are already those of mod." || read(t, path) != "{}" {
		t.Errorf("the defaults are not the mod's rules: %s", said)
	}
}

func TestAWholeConfigAsAPresetSetsOnlyTheGame(t *testing.T) {
	path := folder(t, "rcon: {password: mine}\n", "presets/copy.yaml", friday)
	after, said := preset(t, path, "load", "copy")
	if after.Rules.Square != 60 || after.RCON.Password != "mine" || after.Language != "en" || after.Centre.X != 0 {
		t.Error(read(t, path))
	}
	if !strings.HasSuffix(said, "only the game: language, admins, board.center, rcon.address, rcon.password.") {
		t.Error(said)
	}
}

func TestARefusedPresetChangesNothing(t *testing.T) {
	files := []string{"presets/typo.yaml", "\ngame: {episod: 5m}", "presets/wolf.yaml", "composition: {wolf: 2}", "presets/wide.yaml", "border: {shrink_from: 5m, shrink_to: 900}"}
	for i := range mostPresets - 3 {
		files = append(files, fmt.Sprintf("presets/p%d.yaml", i), "{}")
	}
	path := folder(t, "kit_levels: 3\n", files...)
	for _, c := range [][3]string{
		{"load", "typo", `presets/typo.yaml:2: `},
		{"load", "wolf", `presets/wolf.yaml:1: composition.wolf`},
		{"load", "wide", "the border cannot shrink to 900"},
		{"load", "quik", `no preset named "quik". There are: mod, quick, small, p0`},
		{"save", "../config", "cannot name a preset"},
		{"save", "", "cannot name a preset"},
		{"save", "one more", "already 40 presets"},
		{"delete", "p1", "use save, load or list"},
	} {
		_, _, err := load(t, path).Preset(api.Command{Action: c[0], Preset: c[1]})
		wantError(t, err, c[2])
	}
	if entries, _ := os.ReadDir(beside(path, "presets")); read(t, path) != "kit_levels: 3\n" || len(entries) != mostPresets {
		t.Errorf("%d presets, and the config is %q", len(entries), read(t, path))
	}
}
