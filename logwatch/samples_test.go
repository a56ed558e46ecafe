package logwatch

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"chessuhc/internal/files/sharedtest"
)

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestLinesFromRealServers(t *testing.T) {
	for row := range bytes.Lines(sharedtest.Read(t, "samples/logs/lines.jsonl")) {
		var sample struct {
			Line string
			Want Event
		}
		if err := json.Unmarshal(row, &sample); err != nil {
			t.Fatal(err)
		}
		got, ok := Parse(sample.Line)
		if !ok {
			got.Kind = "none"
		}
		got.Version, got.Message = "", "" // the samples do not label these
		if got != sample.Want {
			t.Errorf("%q: got %+v, want %+v", sample.Line, got, sample.Want)
		}
	}
}

func TestEveryDeathMessageOfEveryVersion(t *testing.T) {
	templates := map[string]string{}
	for _, path := range sharedtest.Glob(t, "vanilla/*/lang.json") {
		var texts map[string]string
		if err := json.Unmarshal(read(t, path), &texts); err != nil {
			t.Fatal(err)
		}
		for key, text := range texts {
			if strings.HasPrefix(key, "death.") && strings.Contains(text, "%1$s") {
				templates[text] = key
			}
		}
	}
	if len(templates) < 100 {
		t.Fatalf("found only %d death messages", len(templates))
	}
	for template := range templates {
		for attacker, killer := range map[string]string{"Teo": "Teo", ".Teo_7": ".Teo_7", "Sulfur Cube": ""} {
			if !strings.Contains(template, "%2$s") {
				killer = ""
			}
			for _, item := range []string{"[Sword]", "[x] by Ivo using [y] with [z]", "[x] while trying to hurt Ivo [y]"} {
				message := strings.NewReplacer("%1$s", "Mara", "%2$s", attacker, "%3$s", item).Replace(template)
				if got, _ := Parse(info + message); got != death(message, killer) {
					t.Errorf("%q: got %+v, want Mara killed by %q", message, got, killer)
				}
			}
		}
	}
}
