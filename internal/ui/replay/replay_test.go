package replay

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"chessuhc/internal/history"
	"chessuhc/internal/lang"
)

// sample has a moment of every kind.
func sample() *history.Game {
	card := func(id, symbol string) history.Named {
		return history.Named{ID: id, Kind: "unit", Symbol: symbol, Name: map[string]string{"en": strings.ToUpper(id[:1]) + id[1:]}}
	}
	plunder := history.Named{ID: "corsair", Kind: "order", Name: map[string]string{"en": "Plunder"}} // it has its role's id
	g := &history.Game{
		Format: history.Format, ID: "2026-03-01-1", Started: time.Date(2026, 3, 1, 20, 0, 0, 0, time.UTC), Language: "en", Square: 100, Length: 200, Winner: "white",
		Camps: []history.Named{card("white", ""), card("black", ""), card("pirates", ""), card("unused", "")},
		Cards: []history.Named{card("pawn", "♙"), card("queen", "♛"), card("corsair", ""), plunder},
		Seats: []history.Seat{
			{Seat: 101, Name: "Ines", Role: "queen", Camp: "white", Alive: true},
			{Seat: 102, Name: "Otto", Role: "queen", Camp: "black"},
			{Seat: 103, Name: "Ugo", Role: "corsair", Camp: "pirates"},
		},
		Landmarks: []history.Landmark{{Name: map[string]string{"en": "Tower"}, X: 10, Z: -10}},
		Moments: []history.Moment{
			{Kind: "deal", Seat: 101, Role: "pawn", Name: "Ines"}, {Kind: "deal", Seat: 102, Role: "queen"}, {Kind: "deal", Seat: 103, Role: "corsair", Name: "Pia"},
			{Kind: "facade", Seat: 103, Role: "queen"},
			{Kind: "reveal", Seat: 103, Role: "queen", Square: "a1"},
			{Kind: "facade", Seat: 103},
			{Kind: "power", Seat: 103, Card: "corsair", Square: "a1"},
			{Kind: "power", Seat: 103, Target: 101, Card: "corsair", Square: "a1"},
			{Kind: "power", Seat: 103, Target: 101, Card: "corsair", Square: "a1", Failed: true},
			{Kind: "episode", Number: 2},
			{Kind: "scout", Seat: 102, Target: 101, Square: "e5"},
			{Kind: "substitute", Seat: 103, Name: "Ugo"},
			{Kind: "duel", Seat: 102, Target: 103}, {Kind: "duel_end", Seat: 102, Target: 103},
			{Kind: "resurrection", Seat: 103, Target: 102, Square: "b2"}, {Kind: "resurrection", Seat: 103, Square: "b2"},
			{Kind: "capture", Seat: 103, Square: "b2", Cause: "Ugo drowned"},
			{Kind: "capture", Seat: 101, Target: 102, Square: "e5"}, {Kind: "end", Camp: "black"}, {Kind: "revive", Seat: 101},
			{Kind: "from_a_later_release", Seat: 101},
			{Kind: "capture", Seat: 102, Target: 101, Square: "e5"}, {Kind: "promotion", Seat: 101, Role: "queen"}, {Kind: "end", Camp: "white"},
		},
		Frames: []history.Frame{
			{At: 0, Spots: [][3]int{{101, 0, 0}, {102, -900, 0}}}, {At: 10, Spots: [][3]int{{101, 30, 40}}}, {At: 12, Spots: [][3]int{{102, -900, 0}}},
			{At: 20, Spots: [][3]int{{101, 30, 50}}}, {At: 60, Spots: [][3]int{{102, -900, 0}}}, {At: 70, Spots: [][3]int{{101, 330, 50}, {999, 0, 0}}},
		},
	}
	for i := range g.Moments[3:] {
		g.Moments[3+i].At, g.Moments[3+i].Clock = float64(i+1), i+1
	}
	return g
}

func TestScoresheet(t *testing.T) {
	var got []string
	for _, mv := range tell(sample(), "en").Moves {
		line := fmt.Sprint(mv.Number, " ")
		for _, sign := range mv.Notation {
			if sign.Piece != nil {
				line += strings.TrimSuffix(sign.Piece.Glyph, "\ufe0e")
			}
			line += sign.Text
		}
		got = append(got, line+" "+mv.Words)
	}
	want := []string{
		"1 C~♛ Pia poses as Queen",
		"2 (♛a1) Pia is revealed as Queen",
		"3 C~ Pia drops the façade",
		"4 Ca1! Pia uses Plunder",
		"5 Ca1!♟ Pia uses Plunder on Ines",
		"6 Ca1?♟ Pia uses Plunder on Ines, and it fails",
		"0  Episode 2",
		"7 ♛→♟e5 Otto scouts Ines",
		"8 C↔ Ugo takes the seat of Pia",
		"9 ♛+C Otto challenges Ugo to a duel",
		"10 ♛½C The duel of Otto and Ugo ends",
		"11 ♛×Cb2!! Ugo cheats death at the hands of Otto",
		"12 Cb2†!! Ugo cheats death",
		"13 Cb2† Ugo falls",
		"14 ♛×♟e5 Otto captures Ines",
		"15 ♟@ The referee revives Ines",
		"16 ♟×♛e5# Ines captures Otto",
		"17 ♟=♛ Ines becomes Queen",
		"0 1–0 Winner: White",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestStandingsHaveEveryoneAndNoUndoneCapture(t *testing.T) {
	s := tell(sample(), "en")
	var got []string
	for _, row := range s.Standings() {
		got = append(got, fmt.Sprintf("%d %s %d", row.Rank, row.Name, row.Captures))
		if !row.Alive() {
			got = append(got, s.Fate(row))
		}
	}
	for _, h := range s.Honours() {
		got = append(got, h.Title+": "+h.Name+", "+h.Feat)
	}
	want := []string{
		"1 Ines 1", "2 Otto 0", "captured by Ines on e5", "3 Ugo 0", "fell on b2", "4 Pia 0", "replaced by Ugo",
		"Most captures: Ines, 1 capture", "First capture: Ines, 00:19 · e5", "Longest walk: Ines, 60 blocks",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestTracks(t *testing.T) {
	f := tell(sample(), "en").film()
	want := [][]point{
		// No halt for the frame at 12 that left her out, a rest until 60, then a teleport.
		{{0, 400, 400}, {10, 430, 440}, {20, 430, 450}, {60, 430, 450}, {70, 730, 450, 1}},
		{{0, 0, 400}, {60, 0, 400}}, // still, and off the board
		{},
	}
	if diff := cmp.Diff(want, [][]point{f.Actors[0].Track, f.Actors[1].Track, f.Actors[2].Track}); diff != "" {
		t.Error(diff)
	}
	if duel := f.Cues[9]; duel.Until != duel.At+1 {
		t.Errorf("the duel is %+v", duel)
	}
}

func TestRenderIsOneSafeOfflineFile(t *testing.T) {
	const markup = `</script></template>"><xss>`
	g := sample()
	g.Language, g.Seats[1].Name, g.Cards[1].Symbol, g.Camps[0].Name["fr"], g.Moments[16].Cause = "fr", markup, markup, markup, markup
	bare := &history.Game{Format: history.Format, Square: 100, Seats: []history.Seat{{Seat: 101}}} // stopped at the deal
	var out strings.Builder
	if err := errors.Join(Render(&out, g), Render(&out, bare)); err != nil {
		t.Fatal(err)
	}
	broken := regexp.MustCompile(regexp.QuoteMeta(lang.Missing) + `\S*|no value|ZgotmplZ|NaN|<xss|url\(|@import|src=|href="[^d]`)
	if found := broken.FindAllString(out.String(), -1); found != nil {
		t.Errorf("the page holds %q", found)
	}
	for _, want := range []string{`<html lang="fr"`, "Partie 1 · 1er mars 2026, 20:00", "Game 1 · 1 March 2026, 20:00", "&lt;xss&gt;", "Stopped with no winner"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("the page lacks %q", want)
		}
	}
}

func TestAGameInFormat1IsStillReplayed(t *testing.T) {
	g, err := history.Load("../../history/testdata/format1.json")
	var page strings.Builder
	if err != nil || Render(&page, g) != nil || !strings.Contains(page.String(), "Ada captures Bob") {
		t.Errorf("the replay does not tell of Bob's capture: %v", err)
	}
}
