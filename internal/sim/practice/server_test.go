package practice_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	binarynbt "github.com/Tnze/go-mc/nbt"
	"go.uber.org/goleak"

	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/practice/nbt"
)

func TestMain(m *testing.M) {
	os.Unsetenv(practice.CommandsEnv) // these tests send scraps of commands on purpose
	goleak.VerifyTestMain(m)
}

func TestItSharesNoCodeWithWhatItChecks(t *testing.T) {
	out, err := exec.Command("go", "list", "-deps", "./...").Output()
	must(t, err)
	for _, path := range strings.Fields(string(out)) {
		if strings.HasPrefix(path, "chessuhc") && !strings.HasPrefix(path, "chessuhc/internal/sim/practice") {
			t.Errorf("it imports %s", path)
		}
	}
}

func TestTheFolderIsWhatAHostsToolsExpect(t *testing.T) {
	dir := t.TempDir()
	must(t, open(t, dir, practice.Options{Version: "1.21.4"}).Close())
	if again := open(t, dir, practice.Options{}); again.Version() != "1.21.4" {
		t.Errorf("came back as %s", again.Version())
	}
	if old, _ := filepath.Glob(filepath.Join(dir, "logs", "*-1.log.gz")); len(old) != 1 {
		t.Errorf("old logs: %q", old)
	}
	if log := logMessages(t, dir); log[0] != "Starting minecraft server version 1.21.4" || slices.Contains(log, "Stopping server") {
		t.Errorf("the new log is %q", log)
	}
	data, err := os.ReadFile(filepath.Join(dir, "world", "level.dat"))
	must(t, err)
	level, err := nbt.ReadFile(bytes.NewReader(data))
	must(t, err)
	if got := level.Child("Data"); got.Int("DataVersion") != 4189 || got.Child("Version").Text("Name") != "1.21.4" {
		t.Errorf("level.dat holds %v", level)
	}
}

func gzipNBT(t *testing.T, v any) []byte {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	must(t, binarynbt.NewEncoder(w).Encode(v, ""))
	must(t, w.Close())
	return out.Bytes()
}

func TestARealWorldKeepsItsLevelDat(t *testing.T) {
	dir := t.TempDir()
	writePack(t, dir, nil)
	path := filepath.Join(dir, "world", "level.dat")
	theirs := gzipNBT(t, map[string]any{"Data": map[string]any{"Version": map[string]any{"Name": "1.21.5"}}})
	must(t, os.WriteFile(path, theirs, 0o644))
	for range 2 {
		s := open(t, dir, practice.Options{})
		must(t, s.Close())
		if now, _ := os.ReadFile(path); s.Version() != "1.21.5" || !bytes.Equal(now, theirs) {
			t.Fatalf("ran as %s; level.dat kept: %t", s.Version(), bytes.Equal(now, theirs))
		}
	}
}

func TestChanceFollowsTheSeedButDoesNotRepeatAfterACrash(t *testing.T) {
	roll := func(dir string) string {
		s := open(t, dir, practice.Options{Seed: 3})
		defer s.Crash()
		return s.RCON("random value 1..1000000000")
	}
	dir := t.TempDir()
	if first, second, elsewhere := roll(dir), roll(dir), roll(t.TempDir()); first == second || first != elsewhere {
		t.Errorf("first %q, after a crash %q, in another folder %q", first, second, elsewhere)
	}
}

func TestCommandsAreCountedPerExecutor(t *testing.T) {
	dir := t.TempDir()
	writePack(t, dir, map[string]string{
		"minecraft/tags/function/tick.json": `{"values":["t:tick"]}`,
		"t/tick.mcfunction":                 "execute as @a[tag=nobody] run list\nexecute as @a run function t:read",
		"t/read.mcfunction":                 "data get entity @s Pos",
	})
	s := open(t, dir, practice.Options{})
	for _, name := range []string{"Alice", "Bob", "Carol"} {
		must(t, s.Join(name))
	}
	s.Advance(2)
	if got := s.Stats(); got.Commands != 14 || got.LastTick != 7 || got.PlayerReads != 6 {
		t.Errorf("got %+v, want 1+3+3 commands and 3 reads a tick", got)
	}
}

func TestTheConsoleDrivesARunningServer(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir, practice.Options{Version: "1.21.8"})
	go func() {
		for _, line := range []string{"!join Alice", "!type Alice hello there", "!leave Bob", "!dance", "list", "!leave Alice", "stop"} {
			s.Input(line)
		}
	}()
	s.Run(context.Background(), 0)
	log := strings.Join(logMessages(t, dir), "\n")
	for _, want := range []string{"<Alice> hello there", "Bob is not online", `"!dance" is none of these`, "players online: Alice", "Alice left the game"} {
		if !strings.Contains(log, want) {
			t.Errorf("no %q in the log:\n%s", want, log)
		}
	}
}

func TestAStringTooLongForAFileComesBackEmpty(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir, practice.Options{})
	s.RCON(`data merge storage t:s {fits:"` + strings.Repeat("x", 65535) + `",lost:["` + strings.Repeat("é", 32768) + `"]}`)
	s.RCON("save-all")
	if got := s.RCON("data get storage t:s lost"); len(got) < 65536 {
		t.Errorf("saving changed the live value to %s", got)
	}
	must(t, s.Close())
	s = open(t, dir, practice.Options{})
	if fits, lost := s.RCON("data get storage t:s fits"), s.RCON("data get storage t:s lost"); len(fits) < 65535 || lost != contents+`[""]` {
		t.Errorf("%d characters, and %.80s", len(fits), lost)
	}
}

func TestTheBordersCentreIsSavedWhereTheGameSavesIt(t *testing.T) {
	for version, at := range map[string][3]string{
		"1.21.8":  {"level.dat", "Data", "BorderCenterZ"},
		"1.21.11": {"data/world_border.dat", "data", "center_z"},
		"26.2":    {"dimensions/minecraft/overworld/data/minecraft/world_border.dat", "data", "center_z"},
	} {
		dir := t.TempDir()
		s := open(t, dir, practice.Options{Version: version})
		saved := func() nbt.Tag {
			data, _ := os.ReadFile(filepath.Join(dir, "world", at[0]))
			file, _ := nbt.ReadFile(bytes.NewReader(data))
			return file.Child(at[1])[at[2]]
		}
		s.RCON("worldborder center 10 -20")
		before := saved()
		if s.RCON("save-all flush"); before == saved() || saved() != nbt.Double(-19.5) {
			t.Errorf("%s: %v before the save, %v after", version, before, saved())
		}
	}
}

func TestLeafLitterCoversAForestFrom1215(t *testing.T) {
	for version, want := range map[string]int{"1.21.4": 0, "1.21.5": 7} {
		s, litter := open(t, t.TempDir(), practice.Options{Version: version, Terrain: practice.Forest}), 0
		for x := range 1000 {
			if s.Block(x, 64, 0) == "minecraft:leaf_litter" {
				litter++
			}
		}
		if (litter+50)/100 != want {
			t.Errorf("%s: %d columns of 1000 have litter, want about %d00", version, litter, want)
		}
	}
}
