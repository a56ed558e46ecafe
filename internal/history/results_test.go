package history

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chessuhc/internal/lang"
)

// played is a game of 100 s between Ann (White), Ben (Black) and two Solos, Cat and Dan.
func played(winner string, moments ...Moment) *Game {
	g := &Game{Length: 100, Winner: winner, Camps: []Named{{ID: "solo", WinsAlone: true}}}
	for i, seat := range []string{"Ann white pawn", "Ben black queen", "Cat solo master", "Dan solo master"} {
		words := strings.Fields(seat)
		g.Seats = append(g.Seats, Seat{Seat: 101 + i, Name: words[0], UUID: "id of " + words[0], Camp: words[1], Role: words[2]})
		g.Moments = append(g.Moments, Moment{Kind: "deal", Seat: 101 + i, Name: words[0], UUID: "id of " + words[0], Camp: words[1], Role: words[2]})
	}
	for _, m := range moments {
		if m.Kind == "substitute" {
			m.UUID = "id of " + m.Name
			g.Seats[m.Seat-101].Name, g.Seats[m.Seat-101].UUID = m.Name, m.UUID
		}
		if m.Kind == "conversion" {
			g.Seats[m.Seat-101].Camp = m.Camp
		}
		g.Moments = append(g.Moments, m)
	}
	return g
}

func withoutUUIDs(g *Game) *Game {
	g.Camps = nil
	for i := range g.Seats {
		g.Seats[i].UUID = ""
	}
	for i := range g.Moments {
		g.Moments[i].UUID = ""
	}
	return g
}

func summary(r *Result) string {
	line := fmt.Sprintf("%s %d %s %dx %.0fs", r.Name, r.Seat, r.Role, r.Captures, r.Survived)
	if r.Capture != nil && r.Capture.By != nil {
		line += " by " + r.Capture.By.Name
	}
	if r.Replaced != nil {
		line += " replaced"
	}
	if r.Won {
		line += " won"
	}
	return line
}

func TestResults(t *testing.T) {
	capture := func(at float64, victim, killer int) Moment {
		return Moment{At: at, Kind: "capture", Seat: victim, Target: killer}
	}
	substitute := func(at float64, seat int, name string) Moment {
		return Moment{At: at, Kind: "substitute", Seat: seat, Name: name}
	}
	for name, c := range map[string]struct {
		game *Game
		want string
	}{
		"a stopped game has no winner": {
			played("", capture(10, 102, 101), Moment{At: 10, Kind: "promotion", Seat: 101, Role: "queen"}, Moment{Kind: "from_a_later_release", Seat: 101}),
			"Ann 101 queen 1x 100s, Ben 102 queen 0x 10s by Ann, Cat 103 master 0x 100s, Dan 104 master 0x 100s",
		},
		"an undone capture counts for nothing": {
			played("draw", capture(10, 102, 101), Moment{At: 20, Kind: "revive", Seat: 102}, capture(30, 102, 103)),
			"Ann 101 pawn 0x 100s, Ben 102 queen 0x 30s by Cat, Cat 103 master 1x 100s, Dan 104 master 0x 100s",
		},
		"a substitute has only their own captures, and the win": {
			played("white", capture(10, 102, 101), capture(15, 104, 101), substitute(40, 101, "Eve"), Moment{At: 45, Kind: "revive", Seat: 104}, capture(50, 103, 101)),
			"Ann 101 pawn 1x 40s replaced, Ben 102 queen 0x 10s by Ann, Cat 103 master 0x 50s by Eve, Dan 104 master 0x 100s, Eve 101 pawn 1x 60s won",
		},
		"someone who comes back is one person": {
			played("black", capture(5, 104, 101), substitute(10, 101, "Eve"), substitute(70, 102, "Ann"), capture(90, 101, 102)),
			"Ann 102 queen 2x 40s won, Ben 102 queen 0x 70s replaced, Cat 103 master 0x 100s, Dan 104 master 0x 5s by Ann, Eve 101 pawn 0x 80s by Ann",
		},
		"the captured win with their camp": {
			played("black", capture(60, 102, 0)),
			"Ann 101 pawn 0x 100s, Ben 102 queen 0x 60s won, Cat 103 master 0x 100s, Dan 104 master 0x 100s",
		},
		"a convert wins with their last camp": {
			played("white", Moment{Kind: "conversion", Seat: 102, Camp: "white"}),
			"Ann 101 pawn 0x 100s won, Ben 102 queen 0x 100s won, Cat 103 master 0x 100s, Dan 104 master 0x 100s",
		},
		"a Solo wins alone": {
			played("solo", capture(60, 104, 103)),
			"Ann 101 pawn 0x 100s, Ben 102 queen 0x 100s, Cat 103 master 1x 100s won, Dan 104 master 0x 60s by Cat",
		},
	} {
		for _, file := range []string{"with UUIDs", "with none"} {
			var got []string
			for _, r := range c.game.Results() {
				if got = append(got, summary(r)); file == "with UUIDs" && r.UUID != "id of "+r.Name {
					t.Errorf("%s: %s has the UUID %q", name, r.Name, r.UUID)
				}
			}
			if diff := cmp.Diff(c.want, strings.Join(got, ", ")); diff != "" {
				t.Errorf("%s, %s: %s", name, file, diff)
			}
			withoutUUIDs(c.game)
		}
	}
}

func TestEachActIsToldOnce(t *testing.T) {
	power := func(seat int, card string) Moment { return Moment{Kind: "power", Seat: seat, Card: card} }
	duelEnd := Moment{Kind: "duel_end", Seat: 102, Target: 101}
	for want, moments := range map[string][]Moment{
		"Ben challenges Ann to a duel":                        {power(102, "duel"), {Kind: "duel", Seat: 102, Target: 101}},
		"Ann uses flee, and the duel with Ben ends":           {power(101, "flee"), duelEnd},
		"The duel of Ben and Ann ends":                        {duelEnd},
		"Ann cheats death":                                    {power(101, "resurrection"), {Kind: "resurrection", Seat: 101}, duelEnd},
		"Cat poses as king":                                   {power(103, "master"), {Kind: "facade", Seat: 103, Role: "king"}},
		"Ann captures Ben; Ann becomes queen":                 {duelEnd, {Kind: "capture", Seat: 102, Target: 101}, power(101, "promotion"), {Kind: "promotion", Seat: 101, Role: "queen"}},
		"Dan uses protect; Cat drops the façade":              {power(104, "protect"), {Kind: "facade", Seat: 103}},
		"Ann uses protect; The duel of Ben and Ann ends":      {power(101, "protect"), {At: 1, Kind: "duel_end", Seat: 102, Target: 101}},
		"Ann uses bite on Ben; Ben joins white":               {{Kind: "power", Seat: 101, Target: 102, Card: "bite"}, {Kind: "conversion", Seat: 102, Camp: "white"}},
		"The referee eliminates Ben":                          {{Kind: "capture", Seat: 102, Reason: "referee"}},
		"Ben is captured for staying offline":                 {{Kind: "capture", Seat: 102, Reason: "absence"}},
		"Ben stays offline, and Ann gets the capture":         {{Kind: "capture", Seat: 102, Target: 101, Reason: "absence"}},
		"The referee moves the clock from 01:30 to 1:00:00":   {{Kind: "clock", Number: 90, Clock: 3600}},
		"Eve takes the seat of Ann; Eve falls; The game ends": {{Kind: "substitute", Seat: 101, Name: "Eve"}, {Kind: "capture", Seat: 101}, {Kind: "end"}},
		"": {{Kind: "from_a_later_release", Seat: 101}},
	} {
		var got []string
		for _, act := range (Narrator{}).Follow(played("", moments...).Moments) {
			got = append(got, lang.Render(lang.English, act.Text(nil, nil, nil)))
		}
		if diff := cmp.Diff(want, strings.Join(got, "; ")); diff != "" {
			t.Error(diff)
		}
	}
}
