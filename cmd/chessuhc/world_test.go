package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func runWorld(args string) (string, error) {
	var out strings.Builder
	root := newRoot()
	root.SetArgs(strings.Fields("world --minecraft 1.21.8 " + args))
	root.SetOut(&out)
	err := root.Execute()
	return out.String(), err
}

// inWorldFolder moves the test to a new folder that holds these files.
func inWorldFolder(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, content := range files {
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, []byte(content), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
}

func TestWorldSaysWhatToDo(t *testing.T) {
	const custom = `{"seed": -42, "bonus_chest": true}`
	for args, wants := range map[string][]string{
		"--out fresh/datapacks/board":             {"fresh world", "level-name=fresh", "set board.square to 128"},
		"--out pack --square 64":                  {"level-name=NEW_WORLD", "set board.square to 64"},
		"--out pack --style flat":                 {"level-type=minecraft:normal"},
		"--out pack --style biome --biome desert": {"fresh world"},
		"custom.json --out pack":                  {"level-seed=-42", "generate-structures=true", "bonus_chest: "},
	} {
		t.Run(args, func(t *testing.T) {
			inWorldFolder(t, map[string]string{"custom.json": custom})
			got, err := runWorld(args)
			for _, want := range wants {
				if err != nil || !strings.Contains(got, want) {
					t.Errorf("want %q; got %v and\n%s", want, err, got)
				}
			}
		})
	}
}

func TestWorldSetsTheSquareOnlyOnceThePackIsWritten(t *testing.T) {
	const before = "board:\n  square: 70 # ours\n"
	inWorldFolder(t, map[string]string{"chessuhc/config.yaml": before, "world/level.dat": ""})
	for _, step := range []struct{ out, says, config string }{
		{"world/datapacks/board", "existing world", before},
		{"pack", "Set board.square to 64", "board:\n  square: 64 # ours\n"},
		{"pack", "64 already", "board:\n  square: 64 # ours\n"},
	} {
		said, err := runWorld("--out " + step.out)
		if err != nil {
			said = err.Error()
		}
		got, _ := os.ReadFile("chessuhc/config.yaml")
		if !strings.Contains(said, step.says) || string(got) != step.config {
			t.Errorf("--out %s said\n%s\nand left\n%s", step.out, said, got)
		}
	}
}

func TestWorldMisuseWritesNothing(t *testing.T) {
	inWorldFolder(t, nil)
	for args, want := range map[string]string{
		"--style hills":               "use checkerboard, biome or flat",
		"--square 100":                "use 64 or 128",
		"--biome plains":              "two biomes",
		"--style flat --square 64":    "no --square",
		"--style biome --biome desrt": "did you mean desert?",
		"custom.json --style flat":    "leave out --style",
	} {
		if _, err := runWorld("--out pack " + args); !errors.As(err, new(misuse)) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want misuse with %q", args, err, want)
		}
	}
	if _, err := os.Stat("pack"); err == nil {
		t.Error("a pack was written")
	}
}
