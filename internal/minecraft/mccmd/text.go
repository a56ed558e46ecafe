package mccmd

import (
	"encoding/json"
	"fmt"
	"strings"
	"unicode"

	"chessuhc/director"
	"chessuhc/internal/minecraft/protocol"
)

// component is a text component. As JSON it is also valid SNBT from 1.21.5,
// where only the names of the events change.
type component struct {
	Text     string      `json:"text"`
	Color    string      `json:"color,omitempty"`
	Italic   *bool       `json:"italic,omitempty"`
	Bold     bool        `json:"bold,omitempty"`
	OldClick *action     `json:"clickEvent,omitempty"`
	OldHover *action     `json:"hoverEvent,omitempty"`
	Click    *action     `json:"click_event,omitempty"`
	Hover    *action     `json:"hover_event,omitempty"`
	Extra    []component `json:"extra,omitempty"`
}

type action struct {
	Action   string `json:"action"`
	Value    string `json:"value,omitempty"`
	Command  string `json:"command,omitempty"`
	Contents string `json:"contents,omitempty"`
}

func encode(v any) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(v) // plain structs of strings always encode
	return strings.TrimSuffix(out.String(), "\n")
}

// Text is cut to these sizes, counted after escaping, so that any command fits a packet.
const (
	lineBytes  = 800
	labelBytes = 200
	hintBytes  = 500
)

// cost is the most that a character takes in a batch, once encoded and quoted.
func cost(r rune) int {
	switch r {
	case '\\':
		return 4
	case '"':
		return 3
	case '\'':
		return 2
	}
	return len(string(r))
}

// wrap splits text into lines of at most limit bytes, at line breaks and
// between words. It drops the sign that starts a colour code.
func wrap(text string, limit int) []string {
	var lines []string
	for paragraph := range strings.Lines(strings.ReplaceAll(text, "§", "")) {
		words := strings.FieldsFunc(paragraph, func(r rune) bool {
			return r == ' ' || unicode.IsControl(r) || r == '\u2028' || r == '\u2029'
		})
		for rest := strings.Join(words, " "); rest != ""; {
			end := fit(rest, limit)
			lines = append(lines, rest[:end])
			rest = strings.TrimPrefix(rest[end:], " ")
		}
	}
	return lines
}

// fit returns where to cut text: before the word that passes limit, or inside it if it is the only one.
func fit(text string, limit int) int {
	for i, r := range text {
		if limit -= cost(r); limit < 0 && i > 0 {
			if space := strings.LastIndexByte(text[:i+1], ' '); space > 0 {
				return space
			}
			return i
		}
	}
	return len(text)
}

// clip returns text as one line, with an ellipsis if it had to be cut.
func clip(text string, limit int) string {
	lines := wrap(strings.ReplaceAll(text, "\n", " "), limit)
	if len(lines) > 1 {
		return lines[0] + "…"
	}
	return strings.Join(lines, "")
}

var colors = map[director.Tone]string{
	director.ToneGood:    "green",
	director.ToneRefusal: "red",
	director.ToneAlert:   "yellow",
	director.ToneBanner:  "gold",
}

// Chat says text to some players. It is never logged, unlike `say`.
func Chat(to Target, text string, tone director.Tone) (commands []protocol.Command) {
	if tone == director.ToneCountdown {
		return one("title %s title %s", to, encode(component{Text: clip(text, labelBytes), Color: "gold"}))
	}
	for _, line := range wrap(text, lineBytes) {
		commands = append(commands, tellraw(to, component{Text: line, Color: colors[tone]}))
	}
	switch tone {
	case director.ToneBanner:
		// The title itself is too large for a sentence; it only brings the subtitle up.
		return append(commands,
			may("title %s subtitle %s", to, encode(component{Text: clip(text, labelBytes), Color: colors[tone]})),
			may(`title %s title {"text":""}`, to))
	case director.ToneRefusal:
		return append(commands, Sound(to, "minecraft:entity.villager.no")...)
	default:
		return commands
	}
}

// Sound plays a sound to each player alone. The volume is its range, so that it outlasts a teleport; it is no louder for that.
func Sound(to Target, id string) []protocol.Command {
	return one("execute as %s at @s run playsound %s master @s ~ ~ ~ 1000", to, id)
}

func tellraw(to Target, c component) protocol.Command { return may("tellraw %s %s", to, encode(c)) }

const progressBar = "chessuhc:progress"

// Progress shows everyone a bar.
func Progress(text string, done, total int) []protocol.Command {
	name := encode(component{Text: clip(text, labelBytes)})
	commands := one("bossbar add %s %s", progressBar, name)
	for _, setting := range []string{"name " + name, fmt.Sprint("max ", total), "players @a"} {
		commands = append(commands, may("bossbar set %s %s", progressBar, setting))
	}
	return append(commands, Progressed(done))
}

// Progressed moves the bar on.
func Progressed(done int) protocol.Command { return may("bossbar set %s value %d", progressBar, done) }

// NoProgress takes the bar away.
func NoProgress() protocol.Command { return may("bossbar remove %s", progressBar) }
