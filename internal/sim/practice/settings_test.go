package practice_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"chessuhc/internal/sim/practice"
)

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

func TestAMissingWhitelistLineMeansOnFrom263(t *testing.T) {
	for version, on := range map[string]bool{"26.2": false, "26.3": true} {
		dir := t.TempDir()
		writeFile(t, filepath.Join(dir, "server.properties"), "motd=hello\n")
		s, err := practice.Open(dir, practice.Options{Version: version})
		must(t, err)
		if err := s.Join("Alice"); (err != nil) != on {
			t.Errorf("%s: joining gave %v", version, err)
		}
		must(t, s.Close())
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
