package view

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/lang"
)

func TestNoRefusalOfAButtonNamesACommand(t *testing.T) {
	var catalogue struct{ Game struct{ Host map[string]any } }
	data, _ := os.ReadFile("../../lang/catalogues/game.en.yaml")
	if err := yaml.Unmarshal(data, &catalogue); err != nil || len(catalogue.Game.Host) == 0 {
		t.Fatal("no refusals:", err)
	}
	var names []string
	for _, spec := range api.Specs {
		names = append(names, spec.Name)
	}
	command := regexp.MustCompile(`(Use|Utilisez|d'abord) (` + strings.Join(names, "|") + `)\b|` + regexp.QuoteMeta(lang.Missing))
	for id := range catalogue.Game.Host {
		nested := director.Say("daemon.not_done", director.With("Reason", director.Say("game.host."+id)))
		for _, code := range []string{lang.English, lang.French} {
			if text := lang.Render(code, ForButtons(nested)); command.MatchString(text) {
				t.Errorf("%s needs a twin in commands.refused: %s", id, text)
			}
		}
	}
}
