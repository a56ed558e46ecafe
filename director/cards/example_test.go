package cards_test

import (
	"fmt"

	"chessuhc/director/cards"
)

// A host's file changes one built-in card and adds another.
func Example() {
	set, err := cards.Load([]cards.File{{Name: "house.yaml", Data: []byte(`
unit_cards:
  - {id: queen, values: {strength: 20}}
  - id: courier
    template: piece
    card_effects: [{type: passive, effect: {action: buff_speed, value: 25}}]
`)}})
	if err != nil {
		fmt.Println(err)
		return
	}
	for _, name := range []string{"dame_noire", "White Courier"} {
		role, _ := set.FindRole(name)
		fmt.Printf("%s: %s\n", role.ID, role.Unit.Description["en"])
	}
	// Output:
	// black_queen: You have +20% strength.
	// white_courier: You have +25% speed.
}
