package practice_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"chessuhc/internal/sim/practice"
)

// Hosts type at the console, so no line may bring the server down.
func FuzzNoCommandPanics(f *testing.F) {
	paths, _ := filepath.Glob("testdata/*.txtar")
	for _, path := range paths {
		script, err := os.ReadFile(path)
		must(f, err)
		for line := range strings.SplitSeq(string(script), "\n") {
			if command, ok := strings.CutPrefix(line, "> "); ok {
				f.Add(command)
			}
		}
	}
	s := open(f, f.TempDir(), practice.Options{Version: "1.21.8", NoLog: true, Properties: map[string]string{"enable-rcon": "false"}})
	must(f, s.Join("Alice"))
	s.Advance(60)
	f.Fuzz(func(_ *testing.T, command string) {
		for end := len(command); end > 0; end -= 3 {
			s.RCON(command[:end])
		}
		s.Advance(1)
	})
}
