package cards

import (
	"strings"
	"testing"
)

func TestACardThatMakesAPlayerHarmlessSaysWhatElseThatDoes(t *testing.T) {
	set := mustLoad(t, `
unit_cards: [{id: queen_of_hearts, values: {strength: -99}}, {id: king, values: {alone_strength: -100}}]
countermeasure_cards:
  - id: numb
    trigger_conditions: [unit_attacked]
    counter_effects: [{action: buff_attack, value: -60}, {action: buff_attack, value: -40, delay: 1s}]`)
	for _, c := range []struct {
		card Card
		want bool
	}{
		{Builtin().Unit("queen_of_hearts").Card, true}, {Builtin().Order("protect").Card, true}, {Builtin().Unit("king").Card, false},
		{set.Unit("queen_of_hearts").Card, false}, {set.Unit("king").Card, true}, {set.Countermeasure("numb").Card, true},
	} {
		if strings.Contains(c.card.Description["en"], "mobs") != c.want || strings.Contains(c.card.Description["fr"], "main baissée") != c.want {
			t.Errorf("%s: %q", c.card.ID, c.card.Description)
		}
	}
}
