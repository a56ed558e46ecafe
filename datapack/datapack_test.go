package datapack

import (
	"bytes"
	"encoding/json"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"chessuhc/internal/minecraft/mc"
)

func files(t *testing.T, version string) map[string][]byte {
	t.Helper()
	f, err := contents(Pack{Minecraft: version})
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestJSONFilesAreTheSameOnEveryVersion(t *testing.T) {
	oldest := files(t, "1.21.1")
	for _, v := range mc.Releases() {
		for name, data := range files(t, v.ID) {
			if path.Ext(name) == ".json" && (!json.Valid(data) || !bytes.Equal(data, oldest[name])) {
				t.Errorf("%s: %s differs or is not JSON", v, name)
			}
		}
	}
}

func TestEveryFunctionHasAHeaderAndCallsOnlyOnesThatExist(t *testing.T) {
	pack := files(t, "26.3")
	for name, data := range pack {
		if path.Ext(name) == ".mcfunction" && !bytes.HasPrefix(data, []byte("# ")) {
			t.Errorf("%s has no header", name)
		}
		for _, call := range regexp.MustCompile(`function"?:? "?chessuhc:([a-z_/]+)`).FindAllSubmatch(data, -1) {
			if pack["data/chessuhc/function/"+string(call[1])+".mcfunction"] == nil {
				t.Errorf("%s calls %s", name, call[1])
			}
		}
	}
}

func TestInstallChangesOnlyWhatIsOutOfDate(t *testing.T) {
	world := t.TempDir()
	tower := filepath.Join(world, "datapacks", Name, "data", Name, "structure", "tower.nbt")
	withTower := Pack{Minecraft: "1.21.1", Structures: map[string][]byte{"tower": {1}}}
	for i, step := range []struct {
		pack           Pack
		changed, tower bool
	}{{withTower, true, true}, {withTower, false, true}, {Pack{Minecraft: "1.21.1"}, true, false}, {Pack{Minecraft: "26.2"}, true, false}} {
		changed, err := Install(world, step.pack)
		if _, missing := os.Stat(tower); err != nil || changed != step.changed || (missing == nil) != step.tower {
			t.Errorf("step %d: changed %v, %v; tower: %v", i, changed, err, missing)
		}
	}
}

func TestWriteRefusesSomeoneElsesFolder(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "pack.mcmeta"), []byte("theirs"), 0o644); err != nil {
		t.Fatal(err)
	}
	if _, err := Write(dir, Pack{Minecraft: "26.3"}); err == nil || !strings.Contains(err.Error(), "holds other files") {
		t.Errorf("got %v", err)
	}
}
