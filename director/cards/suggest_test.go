package cards

import (
	"fmt"
	"maps"
	"math"
	"strings"
	"testing"
)

func total(composition map[string]int) int {
	n := 0
	for _, count := range composition {
		n += count
	}
	return n
}

func suggest(t *testing.T, set *Set, n int) map[string]int {
	t.Helper()
	composition, err := set.Suggest(n)
	if err != nil {
		t.Fatal(err)
	}
	return composition
}

func TestSuggestionsSeatEveryoneAndDrawNoAdvice(t *testing.T) {
	for name, set := range map[string]*Set{
		"built-in":    Builtin(),
		"fairy chess": mustLoad(t, fairyChess(t)),
		"werewolf":    mustLoad(t, werewolf(t)),
		"house rules": mustLoad(t, houseRules(t)),
		"a third mirrored camp": mustLoad(t, `
nations: [{id: red}]
card_templates: [{id: piece, exile_nations: [black, red]}]
deck_rules: {mirrored: [white, black, red], tolerance: 50%}`),
	} {
		for n := fewestSeats; n <= mostSeats; n++ {
			composition, err := set.Suggest(n)
			if advice := set.Advise(composition); err != nil || total(composition) != n || len(advice) > 0 {
				t.Errorf("%s, %d players: %v, %v, %v", name, n, composition, err, advice)
			}
			for id := range composition {
				if role, err := set.FindRole(id); err != nil || role.ID != id {
					t.Errorf("%s, %d players: %q is no role id", name, n, id)
				}
			}
		}
	}
}

// This holds the suggestions to the game's advice without going through Advise.
func TestSuggestionsFollowTheAdviceOnCompositions(t *testing.T) {
	for n := fewestSeats; n <= mostSeats; n++ {
		c := suggest(t, Builtin(), n)
		camp := 0
		for _, piece := range strings.Fields("king queen rook bishop knight pawn") {
			camp += c["white_"+piece]
			same(t, c["white_"+piece], c["black_"+piece])
		}
		players := n - 2*camp - c["game_master"]
		for rule, holds := range map[string]bool{
			"a King each":             c["white_king"] >= 1,
			"one King and Queen":      n > 32 || c["white_king"]+c["white_queen"] <= 2,
			"pairs":                   n < 16 || (c["white_rook"] != 1 && c["white_bishop"] != 1 && c["white_knight"] != 1),
			"few Bishops":             c["white_bishop"] <= c["white_knight"],
			"Pawns under half":        2*c["white_pawn"] < camp,
			"plenty of Pawns":         n < 16 || c["white_pawn"] >= max(2, camp/4),
			"more Pawns than Bishops": c["white_bishop"] == 0 || c["white_pawn"] > c["white_bishop"],
			"a Player in five":        n < 16 || math.Abs(float64(players)-float64(n)/5) <= 1.5,
			"no Player all alone":     players != 1,
		} {
			if !holds {
				t.Errorf("%d players break %q: %v", n, rule, c)
			}
		}
	}
}

// Two Bishops need three Pawns, and so eleven seats in White and in Black: all 19 roles take 29.
func TestSuggestionsFieldAsManyRolesAsFit(t *testing.T) {
	same(t, 1, suggest(t, Builtin(), 24)["joker"])
	same(t, 19, len(suggest(t, Builtin(), 29)))
	same(t, 1, suggest(t, mustLoad(t, fairyChess(t)), 24)["black_chancellor"])
	same(t, 0, suggest(t, mustLoad(t, houseRules(t)), 25)["game_master"])
}

func TestNewPiecesLeaveRoomForTheOld(t *testing.T) {
	for rarity := 1; rarity <= rarest; rarity++ {
		text := "unit_cards:\n"
		for i := range 5 {
			text += fmt.Sprintf("- {id: new%d, template: piece, rarity: %d}\n", i, rarity)
		}
		set := mustLoad(t, text)
		for n := 20; n <= 40; n++ {
			c := suggest(t, set, n)
			if c["white_king"]*c["white_queen"]*c["white_rook"] == 0 || c["white_pawn"] < max(2, c["white_bishop"]+1) || rarity == rarest && c["white_new0"] == 0 {
				t.Errorf("rarity %d, %d players: %v", rarity, n, c)
			}
		}
	}
}

func TestAWerewolfGameHasOnlyItsOwnRoles(t *testing.T) {
	same(t, map[string]int{
		"villager": 10, "seer": 1, "witch": 1, "hunter": 1, "cupid": 1, "tracker": 1, "werewolf": 4, "elder_wolf": 1,
	}, suggest(t, mustLoad(t, werewolf(t)), 20))
}

func TestSuggestSaysWhyItCannot(t *testing.T) {
	kingsOnly := mustLoad(t, "deck_rules: {leave_out: [queen, rook, bishop, knight, pawn]}")
	for n, want := range map[int]string{3: "4 to 100", 101: "4 to 100", 30: "King is too many"} {
		if _, err := kingsOnly.Suggest(n); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Suggest(%d) = %v; want %q", n, err, want)
		}
	}
}

func TestAdvice(t *testing.T) {
	type counts = map[string]int
	for _, c := range []struct {
		change counts // to a sound composition for 24
		want   string
	}{
		{counts{"white_rook": 1, "white_pawn": 2}, "White: a lone Rook"},
		{counts{"black_queen": 3}, "Black: 3 × Queen is too many"},
		{counts{"white_pawn": 3}, "lopsided: White 11, Black 9"},
		{counts{"white_pawn": 8}, "8 × Pawn in a camp of 16"},
		{counts{"white_knight": 0, "white_pawn": 3}, "White and Black do not have the same cards"},
		{counts{"white_queen": 0, "white_rook": 0, "white_pawn": 4}, "White weighs 22 and Black 30"},
		{counts{"ace": 5}, "Players 40, White only 30"},
		{counts{"ace": 0, "jack_of_clubs": 0, "queen_of_hearts": 0, "king_of_diamonds": 0}, "Players: 1 of the 20 seats"},
	} {
		composition := counts{"jack_of_clubs": 1, "knight_of_spades": 1, "king_of_diamonds": 1, "queen_of_hearts": 1, "ace": 1, "game_master": 1}
		for piece, n := range (counts{"king": 1, "queen": 1, "rook": 2, "bishop": 2, "knight": 2, "pawn": 1}) {
			composition["white_"+piece], composition["black_"+piece] = n, n
		}
		maps.Copy(composition, c.change)
		var english string
		for _, advice := range Builtin().Advise(composition) {
			english += advice.Text["en"] + "\n"
			if french := advice.Text["fr"]; french == "" || strings.Contains(french+english, "%!") || strings.Contains(french, "White") {
				t.Errorf("badly worded: %v", advice.Text)
			}
		}
		if !strings.Contains(english, c.want) {
			t.Errorf("%v: got %q, want %q", c.change, english, c.want)
		}
	}
	same(t, 0, len(Builtin().Advise(counts{"white_rook": 1, "black_rook": 1, "nobody": 3})))
	same(t, 0, len(Builtin().Advise(nil)))
}
