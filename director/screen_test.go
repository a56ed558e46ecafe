package director_test

import (
	"encoding/json"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	. "chessuhc/director" //nolint:revive // the tests read like the package itself
	"chessuhc/director/cards"
	"chessuhc/internal/lang"
)

// opened returns the menu that a trigger opens.
func opened(t *testing.T, r *Rules, s State, player UUID, verb string) Menu {
	t.Helper()
	_, intents := Step(r, s, Request{Player: player, Verb: verb, Number: 1})
	show, ok := intents[0].(Show)
	if !ok {
		t.Fatalf("%s opens no menu: %+v", verb, intents)
	}
	return show.Menu
}

func TestEveryRolesHUDFitsTheActionBar(t *testing.T) {
	const most = 62
	roles := crowd(19)
	r, s := dealt(t, rulesOf(t, ""), roles, inARow)
	for i := range roles {
		s = after(r, s, Request{Player: uuid(i), Verb: "protect", Number: 1})
	}
	for _, st := range Standings(r, s) {
		for _, code := range []string{lang.English, lang.French} {
			if text := lang.Render(code, st.HUD.Text(r)); utf8.RuneCountInString(text) > most {
				t.Errorf("too long: %s", text)
			}
		}
	}
}

func TestFollowingTheArrowLeadsToEachSquare(t *testing.T) {
	const stride = 5.0
	start := Spot{X: 33, Y: 64, Z: -71}
	r, s := dealt(t, rulesOf(t, "game: {reveal_every: 0s}"), []string{"white_pawn", "black_pawn"}, func(int) Spot { return start })
	board := opened(t, r, s, uuid(0), "board")
	for _, b := range board.Buttons {
		s, at := after(r, s, Request{Player: uuid(0), Verb: b.Verb, Args: b.Args, Stamp: board.Stamp}), start
		h := Standings(r, s)[0].HUD
		for left := float64(h.Details.Blocks); h.Pointing; left -= stride {
			if left < 0 {
				t.Fatalf("%s is further than the HUD said", b.Args[0])
			}
			sin, cos := math.Sincos(float64(h.Bearing) * math.Pi / 180)
			at.X, at.Z = at.X-stride*sin, at.Z+stride*cos
			s = after(r, s, Advance{Ticks: Second, Seen: []Sighting{{Player: uuid(0), At: at}}})
			h = Standings(r, s)[0].HUD
		}
		if h.Square != b.Args[0] || s.Seats[0].Goal != "" {
			t.Errorf("led to %s, not %s", h.Square, b.Args[0])
		}
	}
}

func TestAWatcherIsBroughtAgainOnlyOnRequestOrAfterATeleport(t *testing.T) {
	r, s := dealt(t, rulesOf(t, ""), []string{"white_pawn", "ace", "black_bishop", "white_king"}, inARow)
	watch := Request{Player: uuid(0), Verb: "watch", Number: FirstSeat + 1}
	s = after(r, s, Eliminate{Player: name(0)}, watch)
	walk := Advance{Ticks: Second, Seen: []Sighting{{Player: uuid(1), At: Spot{X: 200, Y: 64}}}}
	for _, c := range []struct {
		ev    Event
		again bool
	}{
		{walk, false}, {watch, true}, {Request{Player: uuid(2), Verb: "swap", Number: FirstSeat + 1, Grounded: true}, true},
		{walk, false}, {Died{Victim: uuid(1)}, true}, {walk, true}, {walk, false},
	} {
		was := Standings(r, s)[0]
		s = after(r, s, c.ev)
		if st := Standings(r, s)[0]; st.Watching != uuid(1) || (st.WatchAgain != was.WatchAgain) != c.again {
			t.Errorf("after %#v: %q, %d then %d", c.ev, st.Watching, was.WatchAgain, st.WatchAgain)
		}
	}
}

func TestTheJournalIsBoundedAndANewFactReplacesTheOld(t *testing.T) {
	const players, most = 80, 64
	peek := cards.File{Name: "peek.yaml", Data: []byte(`
unit_cards: [{id: queen, orders: [peek]}]
order_cards: [{id: peek, params: [{type: unit_target}], order_effects: [{target: selected_unit, action: disclose, value: role}]}]`)}
	r, s := dealt(t, rulesOf(t, "game: {reveal_every: 1s}", peek), crowd(players), inARow)
	for i := 1; i < players; i++ {
		ask := Request{Player: uuid(0), Verb: "peek", Number: FirstSeat + i}
		if s = after(r, s, ask, ask, Advance{Ticks: Second}); len(s.Seats[0].Learned) != min(i, most) {
			t.Fatalf("%d entries about %d players", len(s.Seats[0].Learned), i)
		}
	}
	journal := english(opened(t, r, s, uuid(0), "journal").Lines)
	if len(s.Public) != most || !strings.Contains(journal, name(players-1)) || strings.Contains(journal, name(1)) {
		t.Errorf("%d public entries; %s", len(s.Public), journal)
	}
}

// That release stored no journal, no composition, and not who made a capture.
func TestAStoredGameHasAJournalAndAnEnd(t *testing.T) {
	data, _ := os.ReadFile("testdata/stored_game.json")
	var s State
	if err := json.Unmarshal(data, &s); err != nil {
		t.Fatal(err)
	}
	r := rulesOf(t, "game: {public_composition: true}")
	s, intents := Step(r, s, Landmarks{List: []Landmark{{Name: map[string]string{"en": "Chapel"}}}, Quiet: true})
	journal := english(opened(t, r, s, uuid(0), "journal").Lines)
	for _, want := range []string{"Players alive: 5 of 6.", name(3) + " (Bishop, ", "Chapel (a1)"} {
		if !strings.Contains(journal, want) || strings.Contains(journal, "Roles in this game") || intents != nil {
			t.Errorf("want %q, in silence: %s %v", want, journal, intents)
		}
	}
	for _, seat := range s.Seats[1:] {
		s = after(r, s, Died{Victim: seat.Player, Killer: uuid(0)})
	}
	s, intents = Step(r, s, Advance{Ticks: 1})
	if s.Phase != Ended || slices.ContainsFunc(intents, func(in Intent) bool { t, _ := in.(Tell); return t.Text.ID == "game.end.captures" }) {
		t.Errorf("%v, with a count that leaves out a capture: %+v", s.Phase, intents)
	}
}

func TestEachTriggerIsListedOnce(t *testing.T) {
	r := rulesOf(t, "", cards.File{Name: "a.yaml", Data: []byte("order_cards: [{id: watch, aliases: [board], order_effects: [{action: heal, value: 1}]}]")})
	verbs := r.Verbs()
	for _, verb := range []string{"board", "journal", "notes", "watch", "menu", "admin", "duel", "fuir"} {
		if i := slices.Index(verbs, verb); i < 0 || slices.Contains(verbs[i+1:], verb) {
			t.Errorf("%s in %q", verb, verbs)
		}
	}
}
