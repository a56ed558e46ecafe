package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func runCheck(t *testing.T, config string, flags ...string) (stdout, stderr string, err error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "config.yaml")
	if err := os.WriteFile(path, []byte(config), 0o600); err != nil {
		t.Fatal(err)
	}
	var out, errOut strings.Builder
	root := newRoot()
	root.SetArgs(append([]string{"check", "--config", path}, flags...))
	root.SetOut(&out)
	root.SetErr(&errOut)
	err = root.Execute()
	return out.String(), errOut.String(), err
}

func TestCheckPrintsTheSettingsInForceWithoutThePassword(t *testing.T) {
	out, _, err := runCheck(t, "game: {episode: 1h20}\ncomposition: {Roi Blanc: 2}\nrcon: {password: hunter2}", "--print")
	if err != nil {
		t.Fatal(err)
	}
	var got struct {
		Game        struct{ Episode string }
		Composition map[string]int
		Structures  map[string]struct{ Enabled bool }
	}
	if err := json.Unmarshal([]byte(out), &got); err != nil {
		t.Fatal(err)
	}
	if got.Game.Episode != "1h20m" || got.Composition["white_king"] != 2 || !got.Structures["rook_tower"].Enabled || strings.Contains(out, "hunter2") {
		t.Errorf("got %s", out)
	}
}

func TestCheckFailsOnAnyFinding(t *testing.T) {
	for config, want := range map[string]struct{ stdout, stderr, verdict string }{
		"":                               {stdout: "It is empty, so every setting has its default."},
		"composition: {ace: 3}":          {stdout: "Players in the composition: 3."},
		"language: de\nkit_levels: many": {stderr: "config.yaml:2: kit_levels", verdict: "2 problems; these settings cannot be used"},
		"structures: {hut: {count: 1}}":  {"is valid", "config.yaml:1: structures.hut: skipped", "1 problem; everything else can be used"},
	} {
		stdout, stderr, err := runCheck(t, config)
		verdict := ""
		if err != nil {
			verdict = err.Error()
		}
		if !strings.Contains(stdout, want.stdout) || !strings.Contains(stderr, want.stderr) || verdict != want.verdict {
			t.Errorf("%q: got %q, %q and %q", config, stdout, stderr, verdict)
		}
	}
}

func TestCheckWarnsOfCardsThatDoNothingAndStillPasses(t *testing.T) {
	dir := t.TempDir()
	os.Mkdir(filepath.Join(dir, "cards"), 0o755)
	os.WriteFile(filepath.Join(dir, "config.yaml"), []byte("game: {always_day: true}"), 0o600)
	os.WriteFile(filepath.Join(dir, "cards", "owl.yaml"), []byte(`unit_cards:
  - id: king
    card_effects: {type: passive, when: {time: night}, effect: {action: add_keyword, value: night_vision}}`), 0o600)
	_, stderr, err := runCheck(t, "", "--config", filepath.Join(dir, "config.yaml"))
	for _, want := range []string{"owl.yaml:3: ", "did you mean {action: potion, value: night_vision}?", "game.always_day keeps night from falling"} {
		if err != nil || !strings.Contains(stderr, want) {
			t.Errorf("got %q and %v; want %q", stderr, err, want)
		}
	}
}
