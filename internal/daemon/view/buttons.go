package view

import (
	"maps"
	"slices"
	"strings"

	"chessuhc/director"
	"chessuhc/internal/api"
)

// typed lists the refusals of "game.host" that name what is typed: commands, or role ids. Each has a twin in "commands.refused".
var typed = []string{"no_lobby", "lobby_open", "running", "dealt", "no_rematch", "totals", "playing", "captured", "role_taken", "over_assigned"}

// ForButtons rewords a refusal for someone who pressed a button, on the dashboard or the panel.
// In the twin, each command's name is a placeholder for its label.
func ForButtons(text director.Text) director.Text {
	if text.Args = maps.Clone(text.Args); text.Args == nil {
		text.Args = map[string]director.Text{}
	}
	for name, arg := range text.Args {
		if arg.ID != "" {
			text.Args[name] = ForButtons(arg)
		}
	}
	if id := strings.TrimPrefix(text.ID, "game.host."); slices.Contains(typed, id) {
		text.ID = "commands.refused." + id
		for _, spec := range api.Specs {
			text.Args[spec.Name] = spec.Words("label")
		}
	}
	return text
}
