package discord

import (
	"slices"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/lang"
	"chessuhc/internal/ui/theme"
)

// Line is something that was said to every player.
type Line struct {
	Clock director.Ticks
	Text  director.Text
	Tone  director.Tone
}

const linesKept = 200

// finalLists end a game with everyone's role. They are left to the result, which a revive can take back.
var finalLists = []string{"game.end.camp", "game.end.captures"}

// feed is the lines that wait to be posted.
type feed struct {
	lines   []Line
	dropped int // older ones, for which there was no room
}

func (f *feed) add(said []Line) {
	for _, line := range said {
		if !slices.Contains(finalLists, line.Text.ID) {
			f.lines = append(f.lines, line)
		}
	}
	f.dropped += max(len(f.lines)-linesKept, 0)
	f.lines = latest(f.lines, linesKept)
}

// take removes as many of the oldest lines as fit in one message, and returns its text.
func (f *feed) take(language string) string {
	text := page{limit: maxContent}
	if f.dropped > 0 {
		text.add("*" + theme.Say(language, "discord.dropped", "Count", f.dropped) + "*")
		f.dropped = 0
	}
	for len(f.lines) > 0 && text.add(f.lines[0].markdown(language)) {
		f.lines = f.lines[1:]
	}
	return text.String()
}

func (l Line) markdown(language string) string {
	text := escape(lang.Render(language, l.Text))
	if l.Tone == director.ToneBanner {
		text = bold(text)
	}
	return "`" + api.Clock(int(l.Clock/director.Second)) + "` " + text
}
