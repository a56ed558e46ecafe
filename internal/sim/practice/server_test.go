package practice_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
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

func TestSpamKick(t *testing.T) {
	for version, want := range map[string]int{"1.21.1": 11, "1.21.2": 10, "26.3": 10} {
		s := open(t, t.TempDir(), practice.Options{Version: version})
		must(t, s.Join("Alice"))
		must(t, s.Join("Boss"))
		s.RCON("op Boss")
		for range 30 {
			must(t, s.Type("Boss", "/list"))
			must(t, s.Type("Alice", "/list"))
			s.Advance(20)
		}
		sent := 0
		for ; sent < 30 && s.Type("Alice", "/list") == nil; sent++ {
			must(t, s.Type("Boss", "/list"))
			must(t, s.Type("Boss", "/list"))
		}
		if sent != want {
			t.Errorf("%s: kicked at command %d of a burst, want %d", version, sent, want)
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

func TestWithoutRCONOrALog(t *testing.T) {
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "server.properties"), []byte("motd=hello\n"), 0o644))
	var said []string
	s := open(t, dir, practice.Options{NoLog: true, Echo: func(line string) { said = append(said, line) }})
	if s.Addr() != "" || !strings.Contains(strings.Join(said, "\n"), "RCON is off") {
		t.Errorf("listens on %q and said %q", s.Addr(), said)
	}
	if _, err := os.Stat(filepath.Join(dir, "logs")); err == nil {
		t.Error("it made a logs folder")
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

func TestABadAdvancementStopsOnlyTheNewestServer(t *testing.T) {
	for version, starts := range map[string]bool{"26.2": true, "26.3": false} {
		dir := t.TempDir()
		writePack(t, dir, map[string]string{"t/advancement/bad.json": `{"criteria":{}}`})
		s, err := practice.Open(dir, practice.Options{Version: version, Properties: map[string]string{"rcon.port": "0"}})
		if err == nil {
			if len(s.Rejected()) != 1 {
				t.Errorf("%s rejected %q", version, s.Rejected())
			}
			must(t, s.Close())
		}
		if (err == nil) != starts {
			t.Errorf("%s: %v", version, err)
		}
	}
}

func TestTemplatesTurnAndAreCachedUntilAReload(t *testing.T) {
	type block struct {
		Pos   []int32 `nbt:"pos,list"`
		State int32   `nbt:"state"`
	}
	type state struct{ Name string }
	file := gzipNBT(t, struct {
		Size    []int32 `nbt:"size,list"`
		Palette []state `nbt:"palette"`
		Blocks  []block `nbt:"blocks"`
	}{[]int32{20, 1, 1}, []state{{"minecraft:chest"}, {"mod:odd"}}, []block{{[]int32{0, 0, 0}, 0}, {[]int32{2, 0, 0}, 1}}})

	dir := t.TempDir()
	writePack(t, dir, map[string]string{"t/structure/corrupt.nbt": string(file[:30])})
	s := open(t, dir, practice.Options{Terrain: practice.Flat})
	expect := func(command, want string) {
		t.Helper()
		if got := s.RCON(command); !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %q, want %q", command, got, want)
		}
	}
	s.RCON("forceload add 0 0")
	expect("place template t:corrupt 0 70 0", "There is no template")
	expect("place template t:hut 0 70 0", "There is no template")
	writePack(t, dir, map[string]string{"t/structure/hut.nbt": string(file)})
	expect("place template t:hut 0 70 0", "There is no template")
	s.RCON("reload")
	expect("place template t:hut 0 70 0 clockwise_90", "That position is not loaded")
	s.Advance(10)
	expect("place template t:hut 0 70 0 clockwise_90", `Loaded template "t:hut" at 0, 70, 0`)
	expect("item replace block 0 70 0 container.2 with apple 3", "Replaced a slot")
	if got, items := s.Block(0, 70, 2), s.Container(0, 70, 0); got != "mod:odd" || len(items) != 1 || items[0].Slot != 2 {
		t.Errorf("the turned block is %s, and the chest holds %v", got, items)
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

func TestANew263ServerHasItsWhitelistOn(t *testing.T) {
	for version, on := range map[string]bool{"26.2": false, "26.3": true} {
		dir := t.TempDir()
		s, err := practice.Open(dir, practice.Options{Version: version, Properties: map[string]string{"enable-rcon": "false"}})
		must(t, err)
		properties, _ := os.ReadFile(filepath.Join(dir, "server.properties"))
		if err := s.Join("Alice"); (err != nil) != on || bytes.Contains(properties, []byte("white-list=true")) != on {
			t.Errorf("%s: joining gave %v with\n%s", version, err, properties)
		}
		_, err = s.AddBots(1)
		must(t, errors.Join(err, s.Close()))
	}
}

func TestPaperKeepsItsWorldsInTheContainer(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, "bukkit.yml"), "settings:\n  world-container: worlds\n")
	writePack(t, dir, map[string]string{"t/outside.mcfunction": "return 1"})
	writePack(t, filepath.Join(dir, "worlds"), map[string]string{"t/inside.mcfunction": "return 1"})
	for paper, found := range map[bool]string{true: "t:inside", false: "t:outside"} {
		s := open(t, dir, practice.Options{Paper: paper})
		if got := s.RCON("function t:inside") + s.RCON("function t:outside"); strings.Count(got, "returned") != 1 || !strings.Contains(got, found+" returned") {
			t.Errorf("Paper %t: %s", paper, got)
		}
		must(t, s.Close())
	}
}

func TestPapersSpamExclusionsNeedTheirSwitch(t *testing.T) {
	for _, tt := range []struct {
		version, enable string
		kicked          bool
	}{{"26.2", "true", false}, {"26.2", "false", true}, {"1.21.1", "false", false}} {
		dir := t.TempDir()
		writeFile(t, filepath.Join(dir, "spigot.yml"), "commands:\n  log: false\n  spam-exclusions: [/trigger]\n  enable-spam-exclusions: "+tt.enable)
		s := open(t, dir, practice.Options{Version: tt.version, Paper: true})
		must(t, s.Join("Alice"))
		for range 20 {
			s.Type("Alice", "/trigger x")
		}
		if kicked := len(s.Online()) == 0; kicked != tt.kicked || strings.Contains(strings.Join(logMessages(t, dir), ""), "issued") {
			t.Errorf("%+v: kicked %t, log %q", tt, kicked, logMessages(t, dir))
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

func TestEachVersionsRulesForOverlays(t *testing.T) {
	const wide = `{"directory":"a","formats":[48,121],"min_format":48,"max_format":121}`
	for _, tt := range []struct{ entries, on1211, on1218, on262 string }{
		{``, "base", "base", "base"},
		{wide + `,{"directory":"b","formats":[57,81],"min_format":57,"max_format":81}`, "a", "b", "a"},
		{wide + `,{"directory":"b","formats":[107,121],"min_format":[107,1],"max_format":121}`, "a", "a", "b"},
		{wide + `,{"directory":"b","formats":[107,121],"min_format":[107,2],"max_format":121}`, "a", "a", "a"},
		{wide + `,{"directory":"b","min_format":88,"max_format":121}`, "Unknown", "Unknown", "Unknown"},
		{`{"directory":"b","min_format":88,"max_format":121}`, "Unknown", "Unknown", "b"},
		{`{"directory":"b","formats":[88,121],"min_format":88,"max_format":121}`, "base", "base", "Unknown"},
		{`{"directory":"a","formats":[57,121]}`, "base", "a", "Unknown"},
		{`{"directory":"a","formats":48}`, "a", "base", "base"},
	} {
		for version, want := range map[string]string{"1.21.1": tt.on1211, "1.21.8": tt.on1218, "26.2": tt.on262} {
			dir := t.TempDir()
			pack := filepath.Join(dir, "world", "datapacks", "p")
			writeFile(t, filepath.Join(pack, "pack.mcmeta"), `{"pack":{"description":"","pack_format":48},"overlays":{"entries":[`+tt.entries+`]}}`)
			// A tag in an overlay takes the place of the pack's own, and does not add to it.
			for name, root := range map[string]string{"base": pack, "a": pack + "/a", "b": pack + "/b"} {
				writeFile(t, root+"/data/t/function/"+name+".mcfunction", "list")
				writeFile(t, root+"/data/t/tags/function/which.json", `{"values":["t:`+name+`"]}`)
			}
			s := open(t, dir, practice.Options{Version: version})
			if got := s.RCON("function #t:which"); got != "Running function t:"+want && (want != "Unknown" || len(s.Rejected()) != 1) {
				t.Errorf("%s on %s: %s, want %s", tt.entries, version, got, want)
			}
		}
	}
}

func TestOnly263WantsAHashBeforeADamageTag(t *testing.T) {
	for _, tt := range []struct{ version, id, want string }{
		{"26.2", "is_player_attack", "fires"}, {"26.2", "#is_player_attack", "left out"},
		{"26.3", "#is_player_attack", "fires"}, {"26.3", "is_player_attack", "no start"},
	} {
		dir := t.TempDir()
		writePack(t, dir, map[string]string{"t/advancement/a.json": `{"criteria":{"c":{"trigger":"entity_hurt_player",
			"conditions":{"damage":{"type":{"tags":[{"id":"` + tt.id + `","expected":true}]}}}}}}`})
		got := "no start"
		if s, err := practice.Open(dir, practice.Options{Version: tt.version, Properties: map[string]string{"enable-rcon": "false", "white-list": "false"}}); err == nil {
			must(t, s.Join("Alice"))
			s.Advance(20)
			s.RCON("damage Alice 1 player_attack")
			got = map[bool]string{true: "fires", false: "left out"}[strings.HasPrefix(s.RCON("advancement revoke Alice only t:a"), "Revoked")]
			must(t, s.Close())
		}
		if got != tt.want {
			t.Errorf("%+v: %s", tt, got)
		}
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

func TestABadDialogOrAMissingOneStopsTheStart(t *testing.T) {
	for path, content := range map[string]string{
		"t/dialog/bad.json":                        `{"type":"notice"}`,
		"minecraft/tags/dialog/quick_actions.json": `{"values":["t:missing"]}`,
	} {
		dir := t.TempDir()
		writePack(t, dir, map[string]string{path: content})
		if s, err := practice.Open(dir, practice.Options{Version: "1.21.8", Properties: map[string]string{"enable-rcon": "false"}}); err == nil {
			t.Errorf("it started with %s", path)
			must(t, s.Close())
		}
	}
}
