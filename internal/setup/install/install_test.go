package install

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"chessuhc"
	"chessuhc/internal/files/sharedtest"
	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/minecraft/serverdir"
	"chessuhc/internal/setup/config"
)

const (
	propertiesFile = serverdir.PropertiesFile
	configFile     = "chessuhc/config.yaml"
)

// files is a folder's content, by slash-separated path.
type files map[string]string

type server struct {
	*testing.T
	dir string
}

func newServer(t *testing.T, content files) server {
	s := server{t, t.TempDir()}
	s.write(content)
	return s
}

func (s server) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s server) write(content files) {
	for name, text := range content {
		path := filepath.Join(s.dir, name)
		s.must(os.MkdirAll(filepath.Dir(path), 0o755))
		s.must(os.WriteFile(path, []byte(text), 0o644))
	}
}

func (s server) files() files {
	all := files{}
	s.must(fs.WalkDir(os.DirFS(s.dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(s.dir, name))
		all[name] = string(data)
		return err
	}))
	return all
}

func (s server) open() serverdir.Server {
	opened, err := serverdir.Open(s.dir)
	s.must(err)
	return opened
}

func (s server) init(id string) Report {
	s.Helper()
	report, err := Init(s.dir, version(id))
	s.must(err)
	return report
}

func (s server) undo() []string {
	s.Helper()
	done, err := Undo(s.dir)
	s.must(err)
	return done
}

func (s server) wantFile(name, want string) {
	s.Helper()
	if diff := cmp.Diff(want, s.files()[name]); diff != "" {
		s.Errorf("%s (-want +got):\n%s", name, diff)
	}
}

func version(id string) mc.Version {
	v, _ := mc.Parse(id) // zero for ""
	return v
}

func mentions(sentences []string, text string) bool {
	return slices.ContainsFunc(sentences, func(s string) bool { return strings.Contains(s, text) })
}

// roundTrip checks all that Init and Undo promise about one server.properties.
func roundTrip(t *testing.T, original string) {
	s := newServer(t, files{propertiesFile: original})
	before := s.open()
	report := s.init("1.21.8")
	after, written := s.open(), s.files()

	if needs := Needs(after.Properties, report.Version); !after.RCONEnabled() || len(needs) > 0 {
		t.Errorf("after Init, RCON on is %v and these remain: %v", after.RCONEnabled(), needs)
	}
	if before.RCONEnabled() && after.RCONPassword() != before.RCONPassword() {
		t.Error("a working password was replaced")
	}
	if mentions(slices.Concat(report.Changes, report.Warnings), after.RCONPassword()) {
		t.Error("the report shows the password")
	}
	for row := range strings.Lines(original) {
		key, _, _ := strings.Cut(strings.ReplaceAll(strings.TrimSpace(row), " ", "="), "=")
		if !strings.Contains(written[propertiesFile], row) && !mentions(report.Changes, ": "+key) {
			t.Errorf("the row %q changed without a word", row)
		}
	}
	s.wantFile(propertiesFile+".chessuhc-1.bak", original)
	if !exists(filepath.Join(packPath(after.World()), "pack.mcmeta")) || exists(filepath.Join(s.dir, "eula.txt")) {
		t.Errorf("want a pack and no eula.txt, got %v", slices.Sorted(maps.Keys(written)))
	}

	if again := s.init("1.21.8"); len(again.Changes) > 0 || again.Restart || !maps.Equal(written, s.files()) {
		t.Errorf("a second Init changed something: %v", again.Changes)
	}
	s.undo()
	s.wantFile(propertiesFile, original)
	if done := s.undo(); exists(packPath(after.World())) || len(done) > 0 {
		t.Errorf("the pack is still there, or a second Undo did %v", done)
	}
}

func TestPropertiesOfRealServers(t *testing.T) {
	for _, path := range sharedtest.Glob(t, "samples/properties/*.properties") {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		t.Run(filepath.Base(path), func(t *testing.T) { roundTrip(t, string(data)) })
	}
}

func TestOddProperties(t *testing.T) {
	for name, text := range map[string]string{
		"Latin-1":         "motd=\xe9checs\nrcon.password=\xe9\n",
		"byte order mark": "\uFEFFenable-rcon=true\r\nrcon.password=hunter2",
		"key given twice": "hardcore=false\nhardcore = TRUE\n",
		"continued line":  "motd=one \\\r\n  hardcore=true\r\n#comment \\\r\npvp=false\r\n",
		"RCON on":         "enable-rcon=true\nrcon.password=007\nlevel-name=My Arena\n",
		"no password":     "enable-rcon=true\nrcon.password=\n",
	} {
		t.Run(name, func(t *testing.T) { roundTrip(t, text) })
	}
}

func TestOnlyTheNeededLinesChange(t *testing.T) {
	const password = "rcon.password=a-long-password-of-my-own\r\n"
	s := newServer(t, files{propertiesFile: "# mine\r\n#pvp=false\r\nhardcore : true\r\n" + password + "pvp=false\r\nmotd = \\u00A7a"})
	s.init("1.21.1")
	s.wantFile(propertiesFile, "# mine\r\n#pvp=false\r\nhardcore=false\r\n"+password+"pvp=true\r\nmotd = \\u00A7a\r\n"+
		"enable-rcon=true\r\nbroadcast-rcon-to-ops=false\r\nspawn-protection=0")
}

func TestAnEditAndItsReversalGiveBackEveryByte(t *testing.T) {
	pieces := rapid.SampledFrom([]string{"key", "other", "=", ":", " ", "\\", "\\\\", "#", "\n", "\r\n", "\xe9", "é"})
	rapid.Check(t, func(t *rapid.T) {
		original := strings.Join(rapid.SliceOf(pieces).Draw(t, "pieces"), "")
		file := splitLines([]byte(original))
		if got := string(file.bytes()); got != original {
			t.Fatalf("split and joined: %q", got)
		}
		want, err := serverdir.ParseProperties([]byte(original))
		if err != nil {
			return
		}
		want["key"] = "new"
		old := file.put("key", "key=new")
		if file.check(want) != nil {
			return // Init refuses such a file
		}
		file = splitLines(file.bytes())
		if old == nil {
			file.remove("key")
		} else {
			file.put("key", string(old))
		}
		if got := string(file.bytes()); got != original {
			t.Fatalf("edited and put back: %q", got)
		}
	})
}

func TestBeforeTheFirstStart(t *testing.T) {
	s := newServer(t, files{"paper-1.21.4-232.jar": ""})
	report := s.init("")
	if report.Version.ID != "1.21.4" || !report.Restart || !report.AsksEULA || len(s.open().RCONPassword()) < strongPassword {
		t.Errorf("got %+v", report)
	}
	s.wantFile(configFile, string(chessuhc.DefaultConfig))
	if !exists(filepath.Join(s.dir, Folder, "cards")) || !exists(filepath.Join(s.dir, Folder, "structures")) {
		t.Error("cards or structures is missing")
	}
	s.undo()
	if left := slices.Sorted(maps.Keys(s.files())); !slices.Equal(left, []string{configFile, "paper-1.21.4-232.jar"}) {
		t.Errorf("Undo left %v", left)
	}
}

func TestAVersionThatCannotBeDetectedGoesIntoTheConfig(t *testing.T) {
	for _, content := range []files{{}, {"paper-1.20.1.jar": ""}} {
		s := newServer(t, content)
		cfg, err := config.Load(s.init("1.21.10").Config)
		s.must(err)
		if again := s.init(""); cfg.Server.Minecraft.ID != "1.21.10" || again.Version.ID != "1.21.10" {
			t.Errorf("the config says %q and a second Init %q, want 1.21.10", cfg.Server.Minecraft, again.Version)
		}
	}
}

func TestTheHostsConfigIsNeverReplaced(t *testing.T) {
	for text, warning := range map[string]string{"language: fr\n": "set server.minecraft to 26.2", "language: [": "has mistakes"} {
		s := newServer(t, files{configFile: text})
		if report := s.init("26.2"); !mentions(report.Warnings, warning) {
			t.Errorf("no warning with %q in %q", warning, report.Warnings)
		}
		s.wantFile(configFile, text)
	}
}

func TestUndoKeepsWhatTheHostChangedSince(t *testing.T) {
	s := newServer(t, files{propertiesFile: "motd=old\nspawn-protection=16\nhardcore=true\nenable-rcon=false\n"})
	s.init("1.21.1")
	// The server sorts the file as it starts, and the host edits it and changes worlds.
	s.write(files{
		propertiesFile: "#Minecraft server properties\nbroadcast-rcon-to-ops=false\nenable-rcon=true\nhardcore=false\nlevel-name=next\n" +
			"motd=new\nrcon.password=" + s.open().RCONPassword() + "\nspawn-protection=5\n",
		"next/datapacks/chessuhc/notes.txt": "not the pack",
	})
	if done := s.undo(); !mentions(done, "spawn-protection left alone") {
		t.Errorf("Undo did not say what it kept: %q", done)
	}
	s.wantFile(propertiesFile, "#Minecraft server properties\nenable-rcon=false\nhardcore=true\nlevel-name=next\nmotd=new\nspawn-protection=5\n")
	s.wantFile("next/datapacks/chessuhc/notes.txt", "not the pack")
	if exists(packPath(filepath.Join(s.dir, "world"))) {
		t.Error("the first world still has the pack")
	}
}

func TestALaterInitKeepsTheEarlierBackupAndRecord(t *testing.T) {
	s := newServer(t, files{propertiesFile: "hardcore=true\n"})
	s.init("1.21.1")
	edited := s.files()[propertiesFile] + "force-gamemode=true\n"
	s.write(files{propertiesFile: edited})
	s.init("1.21.1")
	s.wantFile(propertiesFile+".chessuhc-1.bak", "hardcore=true\n")
	s.wantFile(propertiesFile+".chessuhc-2.bak", edited)
	s.undo()
	s.wantFile(propertiesFile, "hardcore=true\nforce-gamemode=true\n")
}

func TestWarnings(t *testing.T) {
	quiet := serverdir.Properties{"rcon.password": "a-long-password-of-my-own", "server-ip": "127.0.0.1", "max-players": "40"}
	if got := cautions(serverdir.Server{Properties: quiet}, version("26.2")); got != nil {
		t.Errorf("got %q, want no warning", got)
	}
	for setting, want := range map[string]string{
		"server-ip=":          "every interface",
		"server-ip=192.0.2.1": "listens on 192.0.2.1",
		"rcon.password=007":   "is short",
		"rcon.port=25565":     "cannot open",
		"white-list=TRUE":     "/whitelist add",
		"max-players=12":      "max-players is 12",
		"difficulty=peaceful": "peaceful",
	} {
		p := maps.Clone(quiet)
		key, value, _ := strings.Cut(setting, "=")
		p[key] = value
		if got := cautions(serverdir.Server{Properties: p}, version("26.2")); len(got) != 1 || !mentions(got, want) {
			t.Errorf("%s: got %q, want one warning with %q", setting, got, want)
		}
	}
}

func TestTheWhitelistIsOnByDefaultOnlyOnNewServers(t *testing.T) {
	for _, c := range []struct {
		id, properties string
		warned         bool
	}{{"26.2", "", false}, {"26.3", "", true}, {"26.3", "white-list=false", false}, {"1.21.1", "white-list=true", true}} {
		if got := newServer(t, files{propertiesFile: c.properties}).init(c.id).Warnings; mentions(got, "white-list") != c.warned {
			t.Errorf("%s with %q: %q", c.id, c.properties, got)
		}
	}
}

func TestThePackGoesWhereTheWorldIsAndLeavesFromThere(t *testing.T) {
	for name, c := range map[string]struct {
		content files
		flag    string
	}{
		"world-container": {files{"bukkit.yml": "settings:\n  world-container: maps\n", propertiesFile: "level-name=Léa's"}, ""},
		"--world":         {files{"bukkit.yml": "settings:\n  world-container: other\n"}, "maps/Léa's"},
		"server.world":    {files{configFile: "server:\n  world: ../maps/Léa's\n"}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			s := newServer(t, c.content)
			s.write(files{"maps/Léa's/level.dat": "", "logs/latest.log": ""})
			t.Chdir(s.dir)
			report, err := InitWorld(".", c.flag, version("26.2"))
			s.must(err)
			cfg, err := config.Load(report.Config)
			s.must(err)
			world, err := cfg.WorldDir()
			s.must(err)
			if world != filepath.Join(s.dir, "maps", "Léa's") || !exists(packPath(world)) || exists("world") || mentions(report.Warnings, "--world") {
				t.Errorf("the config leads to %s; init said %+v", world, report)
			}
			if again := s.init("26.2"); len(again.Changes) > 0 {
				t.Errorf("a second init, with no flag: %q", again.Changes)
			}
			if s.undo(); exists(packPath(world)) {
				t.Error("Undo left the pack")
			}
		})
	}
}

func TestAWorldThatIsNotWhereItSeemsDrawsAWarning(t *testing.T) {
	s := newServer(t, nil)
	if got := s.init("26.2").Warnings; mentions(got, "--world") {
		t.Errorf("before the first start: %q", got)
	}
	s.write(files{"logs/latest.log": "", "maps/one/level.dat": ""})
	if got := s.init("").Warnings; !mentions(got, "server.world") {
		t.Errorf("with a log and no world: %q", got)
	}
	report, err := InitWorld(s.dir, filepath.Join(s.dir, "maps", "one"), version("26.2"))
	if err != nil || !mentions(report.Warnings, "set server.world to ../maps/one there") {
		t.Errorf("with a config already there: %q, %v", report.Warnings, err)
	}
}

func TestUndoFindsThePacksOfAnOlderRecordAndOfTheDaemon(t *testing.T) {
	const mark = "/datapacks/chessuhc/data/chessuhc/file"
	s := newServer(t, files{propertiesFile: "level-name=next", "chessuhc/install.json": `{"levels": ["", "old"]}`, "world" + mark: "", "old" + mark: "", "given" + mark: ""})
	done, err := Undo(s.dir, "", filepath.Join(s.dir, "given"))
	if err != nil || len(done) != 3 || len(s.files()) != 1 {
		t.Errorf("got %q, %v; left %v", done, err, s.files())
	}
}

func TestPropertiesThatCannotBeWrittenAreListed(t *testing.T) {
	const original = "hardcore=true\nspawn-protection=0\n"
	s := newServer(t, files{propertiesFile: original})
	s.must(os.Chmod(filepath.Join(s.dir, propertiesFile), 0o444))
	report, err := Init(s.dir, version("1.21.8"))
	if err == nil || !strings.Contains(err.Error(), "server.properties was not changed: it is read-only") {
		t.Errorf("got %v", err)
	}
	want := []string{
		"enable-rcon=true", "rcon.password=(a password of your own, of 16 letters and digits or more)",
		"broadcast-rcon-to-ops=false", "hardcore=false", "pause-when-empty-seconds=0",
	}
	if diff := cmp.Diff(want, report.ByHand); diff != "" {
		t.Error(diff)
	}
	s.wantFile(propertiesFile, original)
}

func TestARefusalChangesNothing(t *testing.T) {
	for want, tt := range map[string]struct {
		content  files
		path, id string
	}{
		"Minecraft 1.20.4, and chessuhc needs 1.21.1": {content: files{"minecraft_server.1.20.4.jar": ""}},
		"add --minecraft VERSION":                     {content: files{propertiesFile: "motd=x"}},
		"there is no folder":                          {path: "typo"},
		"is a file":                                   {files{"server.jar": ""}, "server.jar", "26.2"},
		"is a world":                                  {files{"world/level.dat": ""}, "world", "26.2"},
		"save it as UTF-8":                            {files{propertiesFile: "\xff\xfea\x00"}, "", "26.2"},
		"ends in a backslash":                         {files{propertiesFile: "motd=x\\"}, "", "26.2"},
		"install.json is damaged":                     {files{"chessuhc/install.json": "{"}, "", "26.2"},
	} {
		s := newServer(t, tt.content)
		_, err := Init(filepath.Join(s.dir, tt.path), version(tt.id))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
		if !maps.Equal(s.files(), tt.content) {
			t.Errorf("%s: the folder changed", want)
		}
	}
}
