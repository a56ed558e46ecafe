package director_test

import (
	"fmt"

	"chessuhc/director"
	"chessuhc/director/cards"
)

// A whole game: two players are dealt their roles, and one captures the other.
func Example() {
	rules := &director.Rules{
		Cards:       cards.Builtin(),
		Composition: map[string]int{"white_queen": 1, "black_pawn": 1},
		Square:      100,
		Episode:     20 * 60 * director.Second,
	}
	var state director.State
	for _, event := range []director.Event{
		director.Joined{Player: "ada", Name: "Ada"},
		director.Joined{Player: "bob", Name: "Bob"},
		director.Start{},
		director.Assign{Player: "Ada", Role: "white_queen"},
		director.Deal{Seed: 1},
		director.Died{Victim: "bob", Killer: "ada"},
		director.Advance{Ticks: 1},
	} {
		var intents []director.Intent
		state, intents = director.Step(rules, state, event)
		// A real caller stores the state here if its Revision went up, then carries out every intent.
		for _, intent := range intents {
			if heal, ok := intent.(director.Heal); ok {
				fmt.Println("heal", heal.Player, "by", heal.Hearts)
			}
		}
	}
	fmt.Println(state.Winner, "wins, and Ada has", director.Standings(rules, state)[0].Hearts, "hearts")
	// Output:
	// heal ada by 1
	// white wins, and Ada has 11 hearts
}
