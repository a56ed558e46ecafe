package doctor

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/minecraft/probe"
	"chessuhc/internal/setup/config"
)

// serverWith writes files, given as name and content in turn, and loads the config of that server.
func serverWith(t *testing.T, files ...string) *config.Config {
	t.Helper()
	dir := t.TempDir()
	files = append([]string{"config.yaml", "", "server.properties", ""}, files...)
	for i := 0; i < len(files); i += 2 {
		path := filepath.Join(dir, files[i])
		os.MkdirAll(filepath.Dir(path), 0o755)
		os.WriteFile(path, []byte(files[i+1]), 0o644)
	}
	cfg, err := config.Load(filepath.Join(dir, "config.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	return cfg
}

// fixesOf joins the fixes of the warnings with a name.
func fixesOf(name string, results []probe.Result) (fixes string) {
	for _, r := range results {
		if r.Name == name && r.Outcome == probe.Warn {
			fixes += r.Fix
		}
	}
	return fixes
}

func TestBothSpamKeysAreChecked(t *testing.T) {
	const list, enable = "add /trigger to commands.spam-exclusions", "set commands.enable-spam-exclusions to true"
	for commands, want := range map[string]string{
		"{spam-exclusions: [/skill], enable-spam-exclusions: false}":           list + " and " + enable,
		"{spam-exclusions: [/skill, /trigger], enable-spam-exclusions: false}": enable,
		"{spam-exclusions: [trigger], enable-spam-exclusions: true}":           list,
		"{spam-exclusions: [/skill]}":                                          list,
		"{spam-exclusions: [/trigger], enable-spam-exclusions: true}":          "",
		"{spam-exclusions: [/trigger chess]}":                                  "",
	} {
		if want != "" {
			want = fmt.Sprintf("in spigot.yml, %s; then restart the server", want)
		}
		if diff := cmp.Diff(want, fixesOf("spam kick", checkSecrets(serverWith(t, "spigot.yml", "commands: "+commands), ""))); diff != "" {
			t.Errorf("%s: %s", commands, diff)
		}
	}
}

func TestTheCommandLogIsFoundWithNoBrandInTheReply(t *testing.T) {
	const rented = "server: {dir: none}"
	for _, c := range []struct {
		file, text, about string
		warned            bool
	}{
		{"spigot.yml", "settings: {}", "", true},
		{"spigot.yml", "commands: {log: false}", "Paper", false},
		{"config.yaml", rented, "Checking version, please wait...\n", true},
		{"config.yaml", rented, "This server is running Purpur version 26.2", true},
		{"config.yaml", rented, "Server version info:id = 26.2", false},
	} {
		if got := fixesOf("secrets", checkSecrets(serverWith(t, c.file, c.text), c.about)); strings.Contains(got, "commands.log") != c.warned {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestTheWhitelistAndALostWorldDrawWarnings(t *testing.T) {
	lost := checkProperties(serverWith(t, "logs/latest.log", "", "maps/one/level.dat", ""), mc.Newest())
	if !strings.Contains(fixesOf("whitelist", lost), "/whitelist off") || !strings.Contains(fixesOf("world", lost), "server.world") {
		t.Errorf("got %v", lost)
	}
	sound := checkProperties(serverWith(t, "logs/latest.log", "", "maps/one/level.dat", "",
		"config.yaml", "server: {world: maps/one}", "server.properties", "white-list=false"), mc.Newest())
	if fixesOf("whitelist", sound)+fixesOf("world", sound) != "" {
		t.Errorf("got %v", sound)
	}
}
