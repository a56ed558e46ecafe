package discord

import (
	"bytes"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chessuhc/director"
	"chessuhc/internal/history"
	"chessuhc/internal/history/season"
	"chessuhc/internal/lang"
	"chessuhc/internal/ui/replay"
)

func TestAResultIsInTheGamesLanguageWithTheSeasonAndTheReplay(t *testing.T) {
	c := newChannel(t)
	c.file(game(1, "Ben", "Ann"))
	c.file(game(3, "Later", "Ann"))
	g := game(2, "Ann", "Ben", "Cat")
	g.Language, g.Seats[2].Name, g.Seats[2].UUID, g.Seats[2].Role = lang.French, "Eve", "uuid-Eve", "king"
	g.Moments = append([]history.Moment{
		{Kind: string(director.MomentDeal), Seat: 3, Name: "Cat", UUID: "uuid-Cat", Role: "pawn"},
		{Kind: string(director.MomentSubstitute), Seat: 3, Name: "Eve", UUID: "uuid-Eve"},
		{Kind: string(director.MomentPromotion), Seat: 3, Role: "king"},
	}, g.Moments...)
	c.play(g)
	const want = `**Victoire : Blancs** · 12:34
Partie du 6 mars 2026, 20:30
__**Blancs**__
**Ann** · Roi · 2 captures · en vie · 🏆

__**Noirs**__
**Ben** · Pion · 0 capture
**Cat** · Pion · 0 capture · cède sa place à Eve
**Eve** · Pion → Roi · 0 capture

__**Saison, après 2 parties**__
'1' **Ann** · 12 points
'2' **Ben** · 10 points
'3' **Cat** · 1 point
'3' **Eve** · 1 point`
	if diff := cmp.Diff(strings.ReplaceAll(want, "'", "`"), strings.ReplaceAll(c.text(), "\u00a0", " ")); diff != "" {
		t.Error(diff)
	}
	var page bytes.Buffer
	replay.Render(&page, g)
	if !bytes.Equal(c.Messages()[0].Files["chessuhc-"+g.ID+".html"], page.Bytes()) {
		t.Error("the replay is not attached")
	}
}

func TestADrawAndAStoppedGame(t *testing.T) {
	c := newChannel(t)
	c.play(win(game(1, "Ann", "Ben"), ""))
	if strings.Contains(c.text(), "Season") || strings.Contains(c.text(), "🏆") {
		t.Errorf("a stopped game counts:\n%s", c.text())
	}
	c.play(win(game(2, "Ann", "Ben"), director.Draw))
	c.wantText("**Stopped with no winner**", "**Draw**", "Season, after 1 game*")
}

func TestEveryoneIsNamedWithinTheLimits(t *testing.T) {
	c := newChannel(t)
	g := game(1, crowd()...)
	g.Camps[1].Name["en"] = strings.Repeat("é_", 5000)
	c.play(g)
	for _, name := range crowd()[1:] {
		c.wantText("**" + strings.ReplaceAll(name, "_", `\_`) + "** · Pawn · 0 captures")
	}
	c.wantText("Season, after 1 game")
	c.wantWarnings()
}

func TestAReplayOverTheLimitIsLeftOut(t *testing.T) {
	for size, attached := range map[int]bool{maxFile: true, maxFile + 1: false} {
		first := result{game(1, "Ann", "Ben")}.messages(new(season.Table), make([]byte, size))[0]
		if (first.file != nil) != attached || strings.Contains(first.content, "too large") == attached {
			t.Errorf("%d bytes: %d are attached to %q", size, len(first.file), first.content)
		}
	}
}

func TestNamesStayText(t *testing.T) {
	for text, want := range map[string]string{
		"__Ann__":                `\_\_Ann\_\_`,
		"*Bedrock Name ":         `\*Bedrock Name`,
		"@everyone <@&1> <#2>":   `\@everyone \<\@&1\> \<\#2\>`,
		"||a|| ~~b~~ `c` \\":     "\\|\\|a\\|\\| \\~\\~b\\~\\~ \\`c\\` \\\\",
		"[a](https://b.example)": `\[a\](https\://b.example)`,
		"a\n# b":                 `a \# b`,
		"Role: :smile: :+1:":     `Role: \:smile: \:+1:`,
	} {
		if got := escape(text); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}
