package director_test

import (
	"encoding/json"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	. "chessuhc/director" //nolint:revive // the tests read like the package itself
	"chessuhc/director/cards"
)

func TestSquareAt(t *testing.T) {
	for _, c := range []struct {
		x, z float64
		want string
	}{
		{-340, 101, "a6"}, {-0.5, -0.5, "d4"}, {0, 0, "e5"}, {-400, 399.9, "a8"}, {400, -401, "h1"},
		{math.Inf(1), math.Inf(-1), "h1"}, {math.NaN(), 1e300, "e8"},
	} {
		if got := SquareAt(100, c.x, c.z).String(); got != c.want {
			t.Errorf("%v, %v is on %s, want %s", c.x, c.z, got, c.want)
		}
	}
}

func TestSafeName(t *testing.T) {
	for name, want := range map[string]bool{
		"Steve": true, ".Steve": true, "*Steve": true, "a_1": true, "Sixteen_Letters_": true,
		"": false, "*": false, "@a": false, "#fake": false, "a b": false, "a\n": false, `a"`: false, "Seventeen_Letters": false,
	} {
		if SafeName(name) != want {
			t.Errorf("SafeName(%q) = %v", name, !want)
		}
	}
}

func TestOnlyWhatMattersRaisesTheRevision(t *testing.T) {
	r, s := dealt(t, rulesOf(t, ""), []string{"white_knight", "black_rook", "queen_of_hearts"}, inARow)
	for _, c := range []struct {
		ev   Event
		want bool
	}{
		{Advance{Ticks: 60 * Second, Seen: []Sighting{{Player: uuid(0), At: Spot{X: 300}}}}, false},
		{Hit{Attacker: uuid(0), Victim: uuid(1), Sword: true}, false},
		{Request{Player: uuid(0), Verb: "menu", Number: 1}, false},
		{Request{Player: uuid(0), Verb: "charge", Number: 1}, false},
		{Request{Player: uuid(0), Verb: "protect", Number: 1}, false},
		{Joined{Player: uuid(0), Name: name(0)}, false},
		{Resume{}, false},
		{nil, false},
		{Request{Player: uuid(0), Verb: "hud", Number: 1}, true},
		{Assign{Player: name(0)}, false},
		{Advance{Ticks: r.RevealEvery}, true},
		{Hit{Attacker: uuid(0), Victim: uuid(2), Sword: true}, true},
		{Request{Player: uuid(1), Verb: "protect", Number: 1}, true},
		{Left{Player: uuid(0)}, true},
	} {
		if got := after(r, s, c.ev).Revision > s.Revision; got != c.want {
			t.Errorf("%#v raised the revision: %v", c.ev, got)
		}
	}
}

func TestFitsNeedsEveryCardInPlay(t *testing.T) {
	builtin := rulesOf(t, "")
	extended := rulesOf(t, "", cards.File{Name: "more.yaml", Data: []byte(`
nations: [{id: red}]
unit_cards:
  - {id: wizard, nation: white}
  - {id: knight, exile_nations: [black, red]}`)})
	for _, c := range []struct {
		role, facade string
		fits         bool
	}{{"white_king", "", true}, {"wizard", "", false}, {"red_knight", "", false}, {"game_master", "wizard", false}} {
		_, s := dealt(t, extended, []string{c.role, "black_pawn"}, inARow)
		s.Seats[0].Facade = c.facade
		err := Fits(builtin, s)
		if (err == nil) != c.fits || err != nil && strings.Contains(err.Error(), "wizard") {
			t.Errorf("%s %s: %v", c.role, c.facade, err)
		}
		if err := Fits(builtin, after(extended, s, Stop{})); err != nil {
			t.Errorf("%s, once stopped: %v", c.role, err)
		}
	}
}

func TestAHundredPlayersFitTheLobbyAndTheMenus(t *testing.T) {
	r, events := setUp(rulesOf(t, ""), crowd(100), 1)
	joined := after(r, State{}, append(events[1:len(events)-1:len(events)-1], Stop{})...)
	lobby, intents := Step(r, joined, Start{})
	floor, spots := SceneryOf(r, lobby).Platforms[0], map[Spot]bool{}
	for _, intent := range intents {
		if m, ok := intent.(Move); ok {
			at := m.To.Spot
			if spots[at] = true; max(math.Abs(math.Floor(at.X)), math.Abs(math.Floor(at.Z))) >= float64(floor.Radius) || at.Y != float64(floor.Y+1) {
				t.Errorf("%v is not between the walls of %+v", at, floor)
			}
		}
	}
	if len(spots) != 100 {
		t.Errorf("100 players share %d spots", len(spots))
	}

	r, s := dealt(t, r, crowd(100), inARow)
	_, intents = Step(r, s, Request{Player: uuid(0), Verb: "duel", Number: 1})
	if got := len(intents[0].(Show).Menu.Buttons); got != 99 {
		t.Errorf("%d targets, want 99", got)
	}
}

func TestManyDuelsGetAChunkEachNearTheCentre(t *testing.T) {
	const duels = 36
	var roles []string
	for range duels {
		roles = append(roles, "white_queen", "black_pawn")
	}
	r, s := dealt(t, rulesOf(t, ""), roles, inARow)
	for i := range duels {
		s = after(r, s, Request{Player: uuid(2 * i), Verb: "duel", Number: FirstSeat + 2*i + 1})
	}
	chunks := map[[2]int]bool{}
	for _, p := range SceneryOf(r, s).Platforms {
		chunks[[2]int{p.X, p.Z}] = true
		if p.X&15 != 8 || p.Z&15 != 8 || max(p.X, -p.X, p.Z, -p.Z)+p.Radius > 48 {
			t.Errorf("%+v", p)
		}
	}
	if len(chunks) != duels {
		t.Errorf("%d duels on %d platforms", duels, len(chunks))
	}
}

func TestAResurrectionAfterTheItemsDroppedComesWithAKit(t *testing.T) {
	r, s := dealt(t, rulesOf(t, ""), []string{"ace", "black_pawn"}, inARow)
	_, intents := Step(r, s, Died{Victim: uuid(0), At: inARow(0), Kept: false})
	for _, intent := range intents {
		if give, ok := intent.(Give); ok && give.Fresh {
			return
		}
	}
	t.Errorf("no kit in %+v", intents)
}

// The fixture is a stored game with a duel, a promotion, a façade, an absence and a delayed
// effect. It is never regenerated: every release must read it and play on.
func TestAStoredGameStillOpens(t *testing.T) {
	data, err := os.ReadFile("testdata/stored_game.json")
	if err != nil {
		t.Fatal(err)
	}
	var s State
	decoder := json.NewDecoder(strings.NewReader(string(data)))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&s); err != nil {
		t.Fatal(err)
	}
	r := rulesOf(t, "")
	s = after(r, s, Revive{Player: name(3)}, Advance{Ticks: 61 * Second})
	type summary struct {
		Shown              string
		Hearts, Resistance int
	}
	var got []summary
	for _, st := range Standings(r, s) {
		got = append(got, summary{st.HUD.Role, st.Hearts, st.Resistance})
	}
	// The absent duellist has fled, the promotion is undone, and the sword has ended the protection.
	want := []summary{{"queen", 10, 0}, {"king", 9, 0}, {"pawn", 10, 0}, {"bishop", 10, 0}, {"rook", 10, 100}, {"queen_of_hearts", 12, 0}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

// crowd returns n roles, all 19 in turn, from a Queen on.
func crowd(n int) []string {
	all := cards.Builtin().Roles()
	roles := make([]string, n)
	for i := range roles {
		roles[i] = all[(i+1)%len(all)].ID
	}
	return roles
}

// BenchmarkStep times one event and the Standings that follow it, with 300 players.
func BenchmarkStep(b *testing.B) {
	const players = 300
	layouts := map[string]func(i int) Spot{
		"spread":     func(i int) Spot { return Spot{X: float64(i*137%800 - 400), Y: 64, Z: float64(i*251%800 - 400)} },
		"one square": func(i int) Spot { return Spot{X: float64(i % 17), Y: 64, Z: float64(i / 17)} },
	}
	for layout, spot := range layouts {
		r, s := dealt(b, rulesOf(b, ""), crowd(players), spot)
		poll := Advance{Ticks: 10}
		for i := range players {
			poll.Seen = append(poll.Seen, Sighting{Player: uuid(i), At: spot(i + 1)})
		}
		for kind, ev := range map[string]Event{
			"poll":    poll,
			"hit":     Hit{Attacker: uuid(0), Victim: uuid(1), Sword: true},
			"capture": Died{Victim: uuid(12), Killer: uuid(4), At: spot(12)},
			"menu":    Request{Player: uuid(0), Verb: "duel", Number: 1},
			"card":    Use{Player: uuid(0), Sneaking: true},
			"board":   Request{Player: uuid(0), Verb: "board", Number: 1},
		} {
			b.Run(layout+"/"+kind, func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					Standings(r, after(r, s, ev))
				}
			})
		}
	}
}

func TestStandingsSayWhoMayRiseIsShelteredOrIsInTheTruce(t *testing.T) {
	r, events := setUp(rulesOf(t, "game: {pvp_delay: 1m}"), []string{"white_queen", "black_pawn", "ace"}, 1)
	landed := Advance{Seen: []Sighting{{Player: uuid(0)}, {Player: uuid(1)}, {Player: uuid(2)}}}
	s := State{}
	for _, c := range []struct {
		when   string
		events []Event
		want   string // for each player: may Rise, Sheltered, in the Truce
	}{
		{"in the lobby", events[:len(events)-1], "S,S,S"},
		{"after the deal", []Event{Deal{}, landed, Advance{Ticks: 59 * Second}}, "T,T,RT"},
		{"in a pause", []Event{Pause{}}, "ST,ST,RST"},
		{"in a duel", []Event{Resume{}, Advance{Ticks: Second}, Request{Player: uuid(0), Verb: "duel", Number: FirstSeat + 1}}, ",,R"},
		{"with no life left", []Event{Died{Victim: uuid(2)}}, ",,"},
		{"after the end", []Event{Eliminate{Player: name(1)}, Eliminate{Player: name(2)}}, "S,,"},
		{"after stop", []Event{Stop{}}, ",,"},
	} {
		s = after(r, s, c.events...)
		var got []string
		for _, st := range Standings(r, s) {
			got = append(got, map[bool]string{true: "R"}[st.MayRise]+map[bool]string{true: "S"}[st.Sheltered]+map[bool]string{true: "T"}[st.Truce])
		}
		if strings.Join(got, ",") != c.want {
			t.Errorf("%s: %q, want %s", c.when, got, c.want)
		}
	}
}

func TestItemsListsAllThatAGameCanGive(t *testing.T) {
	r := rulesOf(t, "kit: [{item: stick}]", cards.File{Name: "gifts.yaml", Data: []byte(`
unit_definitions: [{id: light, kit: [feather]}]
unit_cards:
  - {id: rook, unit_definition_id: light, card_effects: [{type: passive, trigger: turn_start, effect: {action: give, value: bread}}]}
order_cards:
  - {id: bake, order_effects: [{action: give, value: cake, delay: 1s}], card_effects: [{type: deploy, effect: {action: give, value: egg}}]}
countermeasure_cards:
  - {id: bleed, trigger_conditions: [unit_attacked], counter_effects: [{action: give, value: redstone}]}`)})
	var got []string
	for _, item := range r.Items() {
		got = append(got, strings.TrimPrefix(item.ID, "minecraft:"))
	}
	if diff := cmp.Diff(strings.Fields("stick feather bread enchanted_book egg cake redstone"), got); diff != "" {
		t.Error(diff)
	}
}

func TestNoEventIsRefused(t *testing.T) {
	if _, intents := Step(rulesOf(t, ""), State{}, nil); len(intents) != 1 || intents[0].(Refuse).Reason.ID == "" {
		t.Errorf("got %+v", intents)
	}
}
