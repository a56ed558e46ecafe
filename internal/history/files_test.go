package history

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func sample() *Game {
	g, _ := Load("testdata/format1.json")
	g.ID = "2026-03-01-1"
	return g
}

func TestSaveAndLatest(t *testing.T) {
	dir := t.TempDir()
	if _, err := Latest(dir); !errors.Is(err, ErrNoGame) {
		t.Errorf("with no games: %v", err)
	}
	older, newer := sample(), sample()
	newer.ID = "2026-03-02-2"
	if err := errors.Join(Save(dir, newer), Save(dir, older), Save(dir, older)); err != nil {
		t.Fatal(err)
	}
	if got, err := Latest(dir); err != nil || !cmp.Equal(newer, got) {
		t.Errorf("Latest: %v\n%s", err, cmp.Diff(newer, got))
	}
	if entries, _ := os.ReadDir(dir + "/games"); len(entries) != 2 {
		t.Errorf("the folder holds %v", entries)
	}
	newer.ID = "../config"
	if Save(dir, newer) == nil {
		t.Error("saved outside the games folder")
	}
}

func TestAGameWhoseFramesCannotBeReadIsNotSaved(t *testing.T) {
	dir, g, unreadable := t.TempDir(), sample(), errors.New("unreadable")
	err := SaveWith(dir, g, func(write func([]Frame)) error {
		write(g.Frames[:1])
		return unreadable
	})
	if entries, _ := os.ReadDir(dir + "/games"); !errors.Is(err, unreadable) || len(entries) != 0 {
		t.Errorf("got %v, and the folder holds %v", err, entries)
	}
}

func TestLoadRefusesByName(t *testing.T) {
	path := t.TempDir() + "/friday.json"
	const start = `{"format": 1, "square_size": 100, "seats": [{"seat": 101}`
	for content, want := range map[string]string{
		`{"seats": 3, "format": 2}`: "friday.json is in format 2",
		``:                          "friday.json is damaged",
		start:                       "friday.json is damaged",
		`{"name": "package"}`:       `no "format"`,
		start + `, {"seat": 101}]}`: "no seat of their own",
		start + `], "moments": [{"kind": "capture", "seat": 7}]}`: "moment 1",
	} {
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := Load(path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", content, err, want)
		}
	}
}
