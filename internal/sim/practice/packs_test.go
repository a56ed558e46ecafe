package practice_test

import (
	"path/filepath"
	"strings"
	"testing"

	"chessuhc/internal/sim/practice"
)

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
	expect("item replace block 0 70 0 container.2 with apple 3", "Replaced 1 slot(s)")
	if got, items := s.Block(0, 70, 2), s.Container(0, 70, 0); got != "mod:odd" || len(items) != 1 || items[0].Slot != 2 {
		t.Errorf("the turned block is %s, and the chest holds %v", got, items)
	}
}
