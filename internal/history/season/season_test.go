package season

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"chessuhc/internal/api"
	"chessuhc/internal/history"
)

// scale makes each digit of a total one kind of points.
var scale = api.Season{Points: api.Points{Game: 1000, Win: 100, Capture: 10, Survival: 1}}

// game lasts 100 s, on a day of March. A seat is "Name camp role", or "Name=uuid camp role"; seats count from 1.
func game(day int, winner, seats string, moments ...history.Moment) *history.Game {
	g := &history.Game{
		Format: 1, ID: fmt.Sprint("day", day), Started: time.Date(2026, 3, day, 23, 30, 0, 0, time.FixedZone("", -5*3600)),
		Square: 100, Length: 100, Winner: winner, Camps: []history.Named{{ID: "solo", WinsAlone: true}},
		Frames: []history.Frame{{At: 1, Spots: [][3]int{{1, 2, 3}}}, {At: 2, Spots: [][3]int{{1, 4, 5}}}},
	}
	for i, seat := range strings.Split(seats, ", ") {
		words := strings.Fields(seat)
		name, uuid, _ := strings.Cut(words[0], "=")
		g.Seats = append(g.Seats, history.Seat{Seat: i + 1, Name: name, UUID: uuid, Camp: words[1], Role: words[2]})
		g.Moments = append(g.Moments, history.Moment{Kind: "deal", Seat: i + 1, Name: name, UUID: uuid, Camp: words[1], Role: words[2]})
	}
	for _, m := range moments {
		switch m.Kind {
		case "substitute":
			g.Seats[m.Seat-1].Name, g.Seats[m.Seat-1].UUID = m.Name, m.UUID
		case "conversion":
			g.Seats[m.Seat-1].Camp = m.Camp
		case "promotion":
			g.Seats[m.Seat-1].Role = m.Role
		}
		g.Moments = append(g.Moments, m)
	}
	return g
}

func capture(at float64, victim, killer int) history.Moment {
	return history.Moment{At: at, Kind: "capture", Seat: victim, Target: killer}
}

func count(rules api.Season, games ...*history.Game) *Table {
	var digests []Game
	for _, g := range games {
		digests = append(digests, Digest(g))
	}
	return Count(digests, rules)
}

func players(t *Table) string {
	var lines []string
	for _, p := range t.Players {
		lines = append(lines, fmt.Sprintf("%d %s %d %ds", p.Rank, strings.TrimSuffix(p.Name+"="+p.UUID, "="), p.Points, p.Survived))
	}
	return strings.Join(lines, ", ")
}

func leftOut(t *Table) (reasons []string) {
	for _, o := range t.LeftOut {
		reasons = append(reasons, o.ID+" "+o.Reason)
	}
	return reasons
}

func same[T any](t *testing.T, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

const pair = "Ann=a white king, Ben=b black king"

func TestPlayers(t *testing.T) {
	for name, c := range map[string]struct {
		games []*history.Game
		want  string
	}{
		"games add up, and equals share a rank": {
			[]*history.Game{game(1, "white", pair+", Cat=c black pawn", capture(10, 2, 1), capture(20, 3, 2)), game(2, "black", pair, capture(30, 1, 0))},
			"1 Ann=a 2111 130s, 1 Ben=b 2111 110s, 3 Cat=c 1000 20s",
		},
		"an undone capture": {
			[]*history.Game{game(1, "black", pair, capture(10, 2, 1), history.Moment{At: 11, Kind: "revive", Seat: 2}, capture(90, 1, 2))},
			"1 Ben=b 1111 100s, 2 Ann=a 1000 90s",
		},
		"a substitute has the win, and each their own captures": {
			[]*history.Game{game(1, "white", pair+", Cat=c black pawn", capture(10, 3, 1), history.Moment{At: 40, Kind: "substitute", Seat: 1, Name: "Eve", UUID: "e"}, capture(100, 2, 1))},
			"1 Eve=e 1111 60s, 2 Ann=a 1010 40s, 3 Ben=b 1000 100s, 3 Cat=c 1000 10s",
		},
		"a convert wins with their new camp": {
			[]*history.Game{game(1, "white", pair, history.Moment{At: 100, Kind: "conversion", Seat: 2, Camp: "white"})},
			"1 Ann=a 1101 100s, 1 Ben=b 1101 100s",
		},
		"a stopped game": {[]*history.Game{game(1, "", pair, capture(10, 2, 1))}, ""},
		"a rename, and someone else who takes the old name": {
			[]*history.Game{game(2, "draw", "Annie=a white king, Ann=z black king"), game(1, "draw", "Ann=a white king")},
			"1 Annie=a 2002 200s, 2 Ann=z 1001 100s",
		},
		"a file with no UUIDs joins the first to have that name": {
			[]*history.Game{game(1, "draw", "ann white king, Old black king"), game(2, "draw", "Ann=a white king"), game(3, "draw", "Annie=a white king, Ann=z black king")},
			"1 Annie=a 3003 300s, 2 Ann=z 1001 100s, 2 Old 1001 100s",
		},
		"taking a retired player's name does not take their games": {
			[]*history.Game{game(1, "draw", "Ann white king, Old black king"), game(2, "draw", "Ann=a white king"), game(3, "draw", "Old=a white king")},
			"1 Old=a 3003 300s, 2 Old 1001 100s",
		},
	} {
		t.Run(name, func(t *testing.T) { same(t, c.want, players(count(scale, c.games...))) })
	}
}

func TestWhichGamesCount(t *testing.T) {
	games := []*history.Game{game(1, "white", pair), game(2, "white", pair), game(3, "", pair, capture(10, 1, 2)), game(4, "black", pair), game(5, "draw", pair), game(6, "white", "Annie=a white king")}
	rules := scale
	rules.From, rules.To, rules.Exclude = "2026-03-02", "2026-03-05", []string{"day4", "day1", "dya2"}
	table := count(rules, games...)
	same(t, "1 Annie=a 2102 200s, 2 Ben=b 2002 200s", players(table))
	same(t, []string{"day4 excluded", "day3 stopped", "dya2 unknown"}, leftOut(table))
	same(t, 1, table.Draws)

	rules.CountStopped = true
	table = count(rules, games...)
	same(t, "1 Annie=a 3102 210s, 2 Ben=b 3013 300s", players(table))
	same(t, 2, table.Camps[0].Games)
}

func TestAGameIsOneTrialForACampOrARole(t *testing.T) {
	const seats = "A white pawn, B white pawn, C black king, D solo master, E solo master"
	table := count(scale,
		game(1, "white", seats, capture(5, 2, 0), history.Moment{Kind: "promotion", Seat: 1, Role: "queen"}, history.Moment{Kind: "conversion", Seat: 3, Camp: "white"}),
		game(2, "solo", seats, capture(5, 5, 4)),
		game(3, "draw", "A white pawn, C black king", history.Moment{Kind: "conversion", Seat: 2, Camp: "undead"}),
		game(4, "", seats))
	var got []string
	for _, r := range slices.Concat(table.Camps, table.Roles) {
		got = append(got, fmt.Sprintf("%s/%s %g of %d, %d of %d alive", r.Camp, r.Role, r.Wins, r.Games, r.Alive, r.Seats))
	}
	same(t, []string{
		"solo/ 1 of 2, 3 of 4 alive", "white/ 1 of 3, 4 of 5 alive", "black/ 0 of 3, 3 of 3 alive", "undead/ 0 of 1, 0 of 0 alive",
		"black/king 1 of 3, 3 of 3 alive", "white/pawn 1 of 3, 4 of 5 alive", "solo/master 0.5 of 2, 3 of 4 alive",
	}, got)
}

// The true rate must fall within the interval about 95 times in 100, even after few games.
func TestTheIntervalCoversTheTruth(t *testing.T) {
	for _, games := range []int{1, 3, 10, 40} {
		covered := 0.0
		for percent := 1; percent < 100; percent++ {
			p, ways := float64(percent)/100, 1.0
			for wins := range games + 1 {
				if low, high := wilson(float64(wins)/float64(games), float64(games)); low <= p && p <= high {
					covered += ways * math.Pow(p, float64(wins)) * math.Pow(1-p, float64(games-wins)) / 99
				}
				ways *= float64(games-wins) / float64(wins+1)
			}
		}
		if covered < 0.945 || covered > 0.965 {
			t.Errorf("after %d games it covers %.3f", games, covered)
		}
	}
}

func TestTheShelfFollowsTheFolder(t *testing.T) {
	shelf := &Shelf{Dir: t.TempDir()}
	read := func() *Table {
		t.Helper()
		games, err := shelf.Games()
		if err != nil {
			t.Fatal(err)
		}
		return Count(games, scale)
	}
	same(t, "", players(read()))
	history.Save(shelf.Dir, game(1, "white", pair, capture(10, 2, 1)))
	same(t, "1 Ann=a 1111 100s, 2 Ben=b 1000 10s", players(read()))
	history.Save(shelf.Dir, game(1, "draw", pair))
	const drawn = "1 Ann=a 1001 100s, 1 Ben=b 1001 100s"
	same(t, drawn, players(read()))

	data, _ := os.ReadFile(history.Path(shelf.Dir, "day1"))
	var indented bytes.Buffer
	json.Indent(&indented, data, "", "  ")
	for id, data := range map[string][]byte{
		"copy": data, "indented": indented.Bytes(), "empty": nil, "newer": []byte(`{"format":2}`),
		"cut": data[:bytes.Index(data, []byte("]]}"))+3],
	} {
		os.WriteFile(history.Path(shelf.Dir, id), data, 0o644)
	}
	same(t, drawn, players(read()))
	same(t, []string{"indented duplicate", "copy duplicate", "newer unreadable", "empty unreadable", "cut unreadable"}, leftOut(read()))

	for _, id := range []string{"day1", "copy", "indented"} {
		history.Remove(shelf.Dir, id)
	}
	same(t, "", players(read()))
}

func TestARenamedGameDoesNotVanishWithoutAWord(t *testing.T) {
	dir := t.TempDir()
	history.Save(dir, game(1, "white", pair))
	data, _ := os.ReadFile(history.Path(dir, "day1"))
	for _, id := range []string{"day1 - Copy", "finale d'été", "._day1"} {
		os.WriteFile(history.Path(dir, id), data, 0o644)
	}
	table, err := Read(dir, scale)
	if err != nil {
		t.Fatal(err)
	}
	same(t, []string{"finale d'été unreadable", "day1 - Copy unreadable"}, leftOut(table))
	same(t, ErrMisnamed.Error(), table.LeftOut[0].Error)
	same(t, 1, len(table.Games))
}

func TestAFileOfTheLastReleaseCountsByName(t *testing.T) {
	old, err := history.LoadWithoutFrames("../testdata/format1.json")
	if err != nil {
		t.Fatal(err)
	}
	later := game(1, "draw", "Ada=a white king")
	later.Started = old.Started.AddDate(0, 0, 7)
	same(t, "1 Ada=a 2122 202s, 2 Fay 1111 102s, 3 Dee 1101 102s, 4 Bob 1000 92s, 4 Cy 1000 102s, 4 Eve 1000 71s", players(count(scale, old, later)))
}
