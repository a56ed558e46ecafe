package director_test

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	. "chessuhc/director" //nolint:revive // the tests read like the package itself
	"chessuhc/director/cards"
)

// For each action: the effects of an order that player 0 uses on player 1, and a sign that the action was carried out.
var actionTrials = map[string]struct{ effects, sign string }{
	"damage":         {"{action: damage, value: 2.5}", "Hearts:2.5 By:"},
	"heal":           {"{action: heal, value: 3.5}", "Hearts:3.5}"},
	"add_hearts":     {"{action: add_hearts, value: 7}", "Hearts:17 "},
	"add_kredits":    {"{action: add_kredits, value: 7}", "Kredits:7 "},
	"buff_attack":    {"{action: buff_attack, value: 7}", "Strength:7 "},
	"buff_defense":   {"{action: buff_defense, value: 7}", "Resistance:7 "},
	"buff_speed":     {"{action: buff_speed, value: 7}", "Speed:7 "},
	"add_keyword":    {"{action: add_keyword, value: blind}", "Blind:true"},
	"toggle_keyword": {"{action: toggle_keyword, value: blind}", "Blind:true"},
	"remove_keyword": {"{action: add_keyword, value: swift}, {action: remove_keyword, value: swift}", "game.keyword.ends"},
	"give":           {"{action: give, value: cake}", "minecraft:cake"},
	"move":           {"{action: move, destination: random}", "Adrift:true"},
	"swap":           {"{action: swap, target: selected_unit}", "game.moved"},
	"destroy":        {"{action: destroy}", "Kind:capture"},
	"duel":           {"{action: duel, target: selected_unit}", "Rival:102"},
	"end_duel":       {"{action: duel, target: selected_unit}, {action: end_duel}", "Kind:duel_end"},
	"resurrect":      {"{action: destroy, target: selected_unit}", "Kind:resurrection"}, // the Ace's own card has it
	"promote":        {"{action: promote, value: rook}", "Kind:promotion"},
	"disguise":       {"{action: disguise, value: rook}", "Facade:rook"},
	"disclose":       {"{action: disclose, value: square}", "game.fact.square"},
	"potion":         {"{action: potion, value: haste, level: 2}", "Potions:minecraft:haste=2 "},
	"sound":          {"{action: sound, value: block.anvil.land}", "ID:minecraft:block.anvil.land"},
	"tell":           {"{action: tell, value: Hello $selected_unit}", "Hello P001"},
	"point":          {"{action: point, value: selected_unit}", "Goal:P001"},
	"convert":        {"{action: convert, value: solo}", "Kind:conversion"},
	"bind":           {"{action: bind, value: pact, to: selected_unit}, {action: heal, value: 4.5, target: {bound: pact}}", "Hearts:4.5}"},
	"grant":          {"{action: grant, value: swap}", "game.power.gained"},
	"revoke":         {"{action: revoke, value: try}", "game.power.lost"},
	"add_counter":    {"{action: add_counter, counter: n, value: 7}, {action: tell, counter: n, value: n=$counter}", "n=7"},
	"clear_counter":  {"{action: add_counter, counter: n, value: 7}, {action: clear_counter, counter: n}, {action: tell, counter: n, value: n=$counter}", "n=0"},
}

// formatActions reads the actions from the schema, which is generated from their table.
func formatActions(t *testing.T) []string {
	data, _ := os.ReadFile("../schema/cards.schema.json")
	var schema struct {
		Definitions struct {
			Effect struct {
				Properties struct{ Action struct{ Enum []string } }
			}
		}
	}
	err := json.Unmarshal(data, &schema)
	actions := schema.Definitions.Effect.Properties.Action.Enum
	if len(actions) == 0 {
		t.Fatalf("the schema lists no action: %v", err)
	}
	return actions
}

func TestEveryActionOfTheFormatIsCarriedOut(t *testing.T) {
	try := func(effects string) string {
		base := rulesOf(t, "", cards.File{Name: "try.yaml", Data: []byte(`
unit_cards: [{id: tester, nation: white, orders: [try]}]
order_cards: [{id: try, params: [{type: unit_target}], order_effects: [` + effects + `]}]`)})
		r, s := dealt(t, base, []string{"tester", "ace"}, inARow)
		s, intents := Step(r, s, Request{Player: uuid(0), Verb: "try", Number: FirstSeat + 1, Grounded: true})
		return fmt.Sprintf("%+v %+v %+v", intents, s, Standings(r, s))
	}
	nothing := try("{action: heal, value: 0}")
	for _, action := range formatActions(t) {
		switch trial, ok := actionTrials[action]; {
		case !ok:
			t.Errorf("%s has no entry in actionTrials", action)
		case strings.Contains(nothing, trial.sign):
			t.Errorf("%q is no sign of %s: it shows without it", trial.sign, action)
		case !strings.Contains(try(trial.effects), trial.sign):
			t.Errorf("%s is not carried out", action)
		}
	}
}
