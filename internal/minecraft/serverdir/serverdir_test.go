package serverdir

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/Tnze/go-mc/nbt"
	"github.com/google/go-cmp/cmp"
)

type file struct{ path, content string }

// folder writes the files an hour apart, oldest first. A path ending in a slash is a folder.
func folder(t *testing.T, files ...file) Server {
	t.Helper()
	dir := t.TempDir()
	for i, f := range files {
		path := filepath.Join(dir, f.path)
		err := os.MkdirAll(filepath.Dir(path), 0o755)
		if strings.HasSuffix(f.path, "/") {
			err = errors.Join(err, os.Mkdir(path, 0o755))
		} else {
			err = errors.Join(err, os.WriteFile(path, []byte(f.content), 0o644))
		}
		when := time.Date(2026, 1, 1, i, 0, 0, 0, time.UTC)
		if err = errors.Join(err, os.Chtimes(path, when, when)); err != nil {
			t.Fatal(err)
		}
	}
	s, err := Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestPropertiesAreReadAsJavaReadsThem(t *testing.T) {
	for text, want := range map[string]Properties{
		"a=1\r\nb : 2\rc 3\n#d=4\n!e=5\nf": {"a": "1", "b": "2", "c": "3", "f": ""},
		"a=1\na=2":                         {"a": "2"},
		"a=x\\\r\n   y\r\n":                {"a": "xy"},
		"a=x\\":                            {"a": "x"},
		`a=p\:w\=\\\u00A7`:                 {"a": `p:w=\§`},
		"a=${HOME} ${":                     {"a": "${HOME} ${"},
		"a=007 ":                           {"a": "007 "},
		"a=\xe9":                           {"a": "é"},
		"a=é":                              {"a": "é"},
		"\uFEFFa=1\nb=2":                   {"\uFEFFa": "1", "b": "2"},
	} {
		got, err := ParseProperties([]byte(text))
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%q: %v (-want +got):\n%s", text, err, diff)
		}
	}
	for text, want := range map[string]string{"\xff\xfea\x00=\x00": "save it as UTF-8", `a=C:\users`: "backslash"} {
		if _, err := ParseProperties([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want an error with %q", text, err, want)
		}
	}
}

func TestRCONSettings(t *testing.T) {
	for _, tt := range []struct {
		text, address string
		enabled       bool
	}{
		{"", "127.0.0.1:25575", false},
		{"enable-rcon=true\nrcon.password=\nserver-ip=0.0.0.0", "127.0.0.1:25575", false},
		{"enable-rcon=TRUE\nrcon.password=x\nrcon.port=1234\nserver-ip=192.0.2.1", "192.0.2.1:1234", true},
		{"enable-rcon=yes\nrcon.password=x\nserver-ip=::1", "[::1]:25575", false},
		{"server-ip=192.0.2.1\nrcon.ip=127.0.0.2", "127.0.0.2:25575", false},
	} {
		s := folder(t, file{PropertiesFile, tt.text})
		if s.RCONAddress() != tt.address || s.RCONEnabled() != tt.enabled {
			t.Errorf("%q: got %s, enabled %v; want %s, %v", tt.text, s.RCONAddress(), s.RCONEnabled(), tt.address, tt.enabled)
		}
	}
}

func TestOps(t *testing.T) {
	got, err := folder(t, file{"ops.json", `[{"uuid": "1-2-3-4-5", "name": "Mara", "level": 2, "bypassesPlayerLimit": false}]`}).Ops()
	if diff := cmp.Diff([]Op{{"1-2-3-4-5", "Mara", 2}}, got); err != nil || diff != "" {
		t.Errorf("%v (-want +got):\n%s", err, diff)
	}
	if got, err := folder(t).Ops(); got != nil || err != nil {
		t.Errorf("with no file: got %v, %v; want nothing", got, err)
	}
	if _, err := folder(t, file{"ops.json", `[{"name":`}).Ops(); err == nil || !strings.Contains(err.Error(), "ops.json") {
		t.Errorf("with half a file: got %v, want an error that names it", err)
	}
}

func jar(t *testing.T, name, content string) string {
	var b bytes.Buffer
	w := zip.NewWriter(&b)
	entry, err := w.Create(name)
	if err != nil {
		t.Fatal(err)
	}
	entry.Write([]byte(content))
	w.Close()
	return b.String()
}

type compound = map[string]any

func packed(t *testing.T, root compound) string {
	var b bytes.Buffer
	w := gzip.NewWriter(&b)
	if err := nbt.NewEncoder(w).Encode(root, ""); err != nil {
		t.Fatal(err)
	}
	w.Close()
	return b.String()
}

func levelDat(t *testing.T, version string) string {
	return packed(t, compound{"Data": compound{"Time": int64(7), "ServerBrands": []string{"vanilla"}, "Version": compound{"Name": version, "Id": int32(1)}}})
}

func TestBorderCentre(t *testing.T) {
	border := compound{"center_x": 100.5, "center_z": -8.0, "size": 500.0, "warning_time": int32(15)}
	own := packed(t, compound{"DataVersion": int32(4554), "data": border})
	stale := packed(t, compound{"data": compound{"center_x": 1.0, "center_z": 1.0}})
	bare := file{"level.dat", levelDat(t, "26.2")}
	const newest = "dimensions/minecraft/overworld/data/minecraft/world_border.dat"
	for name, files := range map[string][]file{
		"1.21.8":        {{"level.dat", packed(t, compound{"Data": compound{"BorderCenterX": 100.5, "BorderCenterZ": -8.0}})}},
		"just upgraded": {{"level.dat", packed(t, compound{"Data": compound{"world_border": border}})}},
		"1.21.9":        {bare, {"data/world_border.dat", own}},
		"26.1":          {bare, {"data/world_border.dat", stale}, {newest, own}},
	} {
		if x, z, err := BorderCentre(folder(t, files...).Dir); x != 100.5 || z != -8 || err != nil {
			t.Errorf("%s: got %v, %v, %v", name, x, z, err)
		}
	}
	if x, z, err := BorderCentre(folder(t, bare).Dir); x != 0 || z != 0 || err != nil {
		t.Errorf("never moved: got %v, %v, %v", x, z, err)
	}
	for want, files := range map[string][]file{"level.dat": nil, "world_border.dat": {bare, {newest, own[:20]}}} {
		if _, _, err := BorderCentre(folder(t, files...).Dir); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error that names %s", err, want)
		}
	}
}

func TestWorld(t *testing.T) {
	far := t.TempDir()
	for bukkit, want := range map[string]string{
		"settings:\n  allow-end: true\n":             "arena",
		"\ufeffsettings:\r\n  world-container: maps": "maps/arena",
		"settings: {world-container: '" + far + "'}": filepath.Join(far, "arena"),
		"settings: [": "arena",
	} {
		s := folder(t, file{PropertiesFile, "level-name=arena"}, file{"bukkit.yml", bukkit})
		if got := s.World(); got != Within(s.Dir, want) {
			t.Errorf("%q: got %s, want %s", bukkit, got, want)
		}
	}
}

func TestVersion(t *testing.T) {
	log := func(id string) file {
		return file{"logs/latest.log", "[10:00:00] [Server thread/INFO]: Starting minecraft server version " + id + "\r\n"}
	}
	world := func(id string) file { return file{"world/level.dat", levelDat(t, id)} }
	server := func(id string) file { return file{"server.jar", jar(t, "version.json", `{"id": "`+id+`"}`)} }
	for name, tt := range map[string]struct {
		want  string
		files []file
	}{
		"never started":         {"1.21.8", []file{server("1.21.8")}},
		"snapshot":              {"26.3-snapshot-9", []file{server("26.3-snapshot-9")}},
		"jar's name":            {"1.21.4", []file{{"paper-1.21.4-232.jar", ""}, {"fabric-installer-1.0.1.jar", ""}}},
		"Fabric launcher":       {"1.21.5", []file{{"fabric.jar", jar(t, "install.properties", "game-version=1.21.5")}}},
		"Fabric libraries":      {"1.21.6", []file{{path: "libraries/net/fabricmc/intermediary/1.21.6/"}}},
		"Forge libraries":       {"1.21.1", []file{{path: "libraries/net/minecraft/server/1.21.1-20240808.144430/"}}},
		"NeoForge":              {"1.21.10", []file{{path: "libraries/net/neoforged/neoforge/21.10.5-beta/"}}},
		"NeoForge by year":      {"26.1", []file{{path: "libraries/net/neoforged/neoforge/26.1.0.19/"}}},
		"unpacked twice":        {"1.21.10", []file{{path: "versions/1.21.9/"}, {path: "versions/1.21.10/"}}},
		"log alone":             {"26.2", []file{log("26.2")}},
		"named world":           {"26.1.2", []file{{PropertiesFile, "level-name=Arena"}, {"Arena/level.dat", levelDat(t, "26.1.2")}}},
		"jar just upgraded":     {"26.2", []file{log("1.20.1"), world("1.20.1"), server("26.2")}},
		"newer jar lies unused": {"1.21.4", []file{server("26.2"), log("1.21.4"), world("1.21.4")}},
		"old jar lies unused":   {"26.2", []file{server("1.21.4"), world("26.2")}},
		"old map copied in":     {"1.21.8", []file{server("1.21.8"), world("1.19.2")}},
		"broken files":          {"1.21.2", []file{log("1.21.2"), {"server.jar", "PK"}, {"world/level.dat", levelDat(t, "26.2")[:30]}}},
	} {
		if got, err := folder(t, tt.files...).Version(); err != nil || got.ID != tt.want {
			t.Errorf("%s: got %q, %v; want %s", name, got, err, tt.want)
		}
	}
	if _, err := folder(t).Version(); !errors.Is(err, ErrNoVersion) {
		t.Errorf("empty folder: got %v, want ErrNoVersion", err)
	}
	if _, err := folder(t, world("1.20.4")).Version(); err == nil || !strings.Contains(err.Error(), "level.dat: this is Minecraft 1.20.4") {
		t.Errorf("old server: got %v, want it refused by name", err)
	}
}
