package cards

import (
	"fmt"
	"strings"
	"testing"
)

func withOrder(keys string) string { return "order_cards: [{id: zap, " + keys + "}]" }

func withEffect(effect string) string { return withOrder("order_effects: [{" + effect + "}]") }

func withParam(param string) string {
	return withOrder("params: [{" + param + "}], order_effects: {action: heal, value: 1}")
}

func withAbility(keys string) string {
	return "unit_cards: [{id: king, card_effects: [{" + keys + "}]}]"
}

func withTest(test string) string {
	return withAbility("type: passive, when: {" + test + "}, effect: {action: buff_speed, value: 5}")
}

func withTrigger(trigger, effect string) string {
	return "countermeasure_cards: [{id: trap, trigger_conditions: [{" + trigger + "}], counter_effects: [{" + effect + "}]}]"
}

// Each of these is one slip, and must draw one problem.
var mistakes = []struct{ text, want string }{
	{"unit_card: []", `unknown key "unit_card"; did you mean "unit_cards"?`},
	{"unit_cards: [{name: Spy}]", "an entry needs an id"},
	{"unit_cards: [{id: 2cool, nation: white}]", `"2cool" cannot be an id`},
	{"unit_cards: [{id: king}, {id: King}]", "already on line 1"},
	{"unit_cards: [{id: bishp, cost: 2}]", `no card "bishp" to change; did you mean "bishop"?`},
	{"unit_cards: [{id: white_queen, cost: 2}]", `did you mean "queen"?`},
	{"unit_cards: [{id: fou, cost: 2}]", `did you mean "bishop"?`},
	{"unit_cards: [{id: wizard}]", `needs a "nation": white, black, players or solo`},
	{"unit_cards: [{id: wizard, nation: ~, template: ~}]", `needs a "nation"`},
	{"unit_cards: [{id: spy, nation: germany}]", `no camp named "germany"; use white, black, players or solo`},
	{"unit_cards: [{id: white_king, nation: solo}]", `"white_king" already names the role`},
	{"unit_cards: [{id: spy, nation: solo, aliases: as}]", `"as" already names the role ace`},
	{"unit_cards: [{id: same, nation: solo}]", "a word of the card format"},
	{"unit_cards: [{id: king, type: order}]", "so its type is unit, not order"},
	{"unit_cards: [{id: king, rarity: 5}]", "5 is out of range; use 1 to 4"},
	{"unit_cards: [{id: king, symbol: King}]", "use one character"},
	{"unit_cards: [{id: king, orders: [swpa]}]", `no order named "swpa"; did you mean "swap"?`},
	{"unit_cards: [{id: king, unit_definition_id: standrd}]", `did you mean "standard"?`},
	{"unit_cards: [{id: king, template: piec}]", `did you mean "piece"?`},
	{"unit_cards: [{id: king, name: {en: Hello, world}}]", "in quotes"},
	{"unit_cards: [{id: king, name: " + strings.Repeat("a", 49) + "}]", "use 48 or fewer"},
	{"unit_cards: [{id: queen, values: {strengt: 5}}]", `nothing in this card uses $strengt; did you mean "strength"?`},
	{"unit_cards: [{id: queen, values: {strength: lots}}]", "neither a number nor a length of time"},
	{"unit_cards: [{id: queen, values: {strength: 2.5}}]", "buff_attack takes a whole number"},
	{"unit_cards: [{id: queen, description: Has $strenth}]", `no value named "strenth"; did you mean "strength"?`},
	{"order_cards: [{id: protect, values: {time: 90}}]", `"90" has no unit`},
	{"order_cards: [{id: protct, uses: {count: 2}}]", `did you mean "protect"?`},
	{"order_cards: [{id: swap, nation: players}]", "is for players only"},
	{"order_cards: [{id: swap, aliases: [duel]}]", "two orders answer to /trigger chess.duel"},
	{"order_cards: [{id: swap, aliases: [master]}]", "two orders answer to /trigger chess.master"},
	{"order_cards: [{id: swap, aliases: [a, b, c, d, e, f, g, h, i]}]", "use 8 at most"},
	{"order_cards: [{id: help, order_effects: {action: end_duel}}]", "menus use /trigger chess.help"},
	{"order_cards: [{id: unveil, order_effects: {action: end_duel}}]", "both an order and a countermeasure"},
	{"card_templates: [{id: a, template: a}]", "inherits from itself"},
	{"card_templates: [{id: a, cots: 1}]", `did you mean "cost"?`},
	{"nations: [{id: draw}]", "nobody wins"},
	{"nations: [{id: solo, knows_allies: yes}]", "no allies to know"},
	{"keywords: [{id: vieled}]", `did you mean "veiled"?`},
	{"deck_rules: {pairs: [rok]}", `did you mean "rook"?`},
	{"deck_rules: {copies: {5: 1}}", "5 is not a rarity"},
	{"deck_rules: {shares: {players: 99}}", "add up to 102%"},
	{"deck_rules: {shares: {white: 40}}", "is mirrored"},

	{withEffect("action: buff_sped, value: 5"), `did you mean "buff_speed"?`},
	{withEffect("action: deploy_from_hand"), "use damage, heal,"},
	{withEffect("acton: heal, value: 1"), `did you mean "action"?`},
	{withEffect("action: heal"), `heal needs a "value"`},
	{withEffect("action: heal, value: -1"), "from 0 up"},
	{withEffect("action: heal, value: $x"), `add it under "values"`},
	{withEffect("action: heal, value: 1, duration: 5s"), "only a buff or a keyword lasts"},
	{withEffect("action: buff_speed, value: 0.2"), "could be 20% or 0.2%"},
	{withEffect("action: buff_speed, value: 5, duration: this_trun"), `did you mean "this_turn"?`},
	{withEffect("action: buff_speed, value: 5, duration: 5s, until: 1h"), "already says when it ends"},
	{withEffect("action: heal, value: 1, target: selected_unit"), "add {type: unit_target}"},
	{withEffect("action: heal, value: selected_slot"), "add {type: slot}"},
	{withEffect("action: heal, value: 1, target: attacking_unit"), "needs a trigger"},
	{withEffect("action: heal, value: 1, target: everyone"), `only for the "to"`},
	{withEffect("action: heal, value: 1, target: {within: 5, max_count: 1}"), "picks every player"},
	{withEffect("action: swap"), "one other player"},
	{withEffect("action: swap, target: selcted_unit"), `did you mean "selected_unit"?`},
	{withEffect("action: move"), `needs a "destination"`},
	{withEffect("action: resurrect"), "only unit_destroyed"},
	{withEffect("action: promote, value: white_queen"), `did you mean "queen"?`},
	{withEffect("action: add_keyword, value: blnd"), `did you mean "blind"?`},
	{withEffect("action: add_keyword, value: dueling"), "only a duel"},
	{withEffect("action: disclose, value: camp"), "use role, square or nation_list"},
	{withEffect("action: give, value: 'bow[a=b]'"), "not a Minecraft id"},
	{withEffect("action: give, value: {item: bow, enchantments: {powr: 1}}"), `did you mean "power"?`},
	{withOrder("when: {filter: enemy, within: 5}, order_effects: {action: end_duel}"), "may test only its holder"},
	{withOrder("params: [{type: slot, range: [1, 2]}, {type: slot, range: [1, 2]}], order_effects: {action: end_duel}"), "already has a slot"},
	{withOrder("params: {type: choice, choices: [war]}, order_effects: {action: end_duel, on_choice: wat}"), `did you mean "war"?`},
	{withOrder("params: {type: choice, choices: [war]}, order_effects: {action: disguise, value: selected_choice}"), "not a unit card"},
	{withParam("type: slot, range: [3, 1]"), "lowest first"},
	{withParam("type: choice"), `needs "choices"`},
	{withParam("type: unit_target, filter: self"), "cannot choose themselves"},
	{withParam("type: unit_target, valid_zones: [O]"), "use square, line,"},
	{withParam("type: position, role: king"), "it is for a unit_target param"},
	{withParam("type: multi_unit_target, min_count: 3, max_count: 2"), "under min_count"},

	{withAbility("type: passive, effect: {action: heal, value: 1}"), `give heal a "trigger"`},
	{withAbility("type: passive, effect: {action: buff_speed, value: 1, duration: 5s}"), `as long as its "when" holds`},
	{withAbility("type: deploy, effect: {action: heal, value: 1, target: selected_unit}"), "belongs in an order"},
	{withAbility("type: deploy, trigger: turn_start, effect: {action: heal, value: 1}"), "runs once"},
	{withTest("keyword: veild"), `no card sets the keyword "veild"; did you mean "veiled"?`},
	{withTest("role: kign"), `did you mean "king"?`},
	{withTest("filter: air_unit"), `unknown word "air_unit"`},
	{withTest("source: self"), `who set the "keyword"`},
	{withTest("filter: self, min_count: 2"), "never holds"},
	{withTrigger("type: unit_attacked", "action: heal, value: 1, timing: during_combat"), "use before_combat or after_combat"},
	{withTrigger("type: turn_start, filter: enemy", "action: heal, value: 1"), "a turn is about no player"},
	{withTrigger("type: turn_end", "action: heal, value: 1, target: defending_unit"), "needs a trigger"},
	{withTrigger("type: unit_destroyed, filter: self", "action: resurrect"), "timing: before_combat"},
	{withTrigger("type: unit_destroyed, filter: friendly, timing: before_combat", "action: resurrect"), "for the one who died"},
	{withTrigger("type: unit_destroyed, timing: after_combat", "action: end_duel, timing: before_combat"), "a card has only one"},
	{"countermeasure_cards: [{id: unveil, params: [{type: slot}]}]", "only an order can ask"},
}

func TestEachMistakeDrawsOneProblem(t *testing.T) {
	for _, c := range mistakes {
		_, err := load(c.text)
		if err == nil || strings.Contains(err.Error(), "\n") || !strings.HasPrefix(err.Error(), "a.yaml:1: ") || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s\n got: %v\nwant: one problem at a.yaml:1 with %s", c.text, err, c.want)
		}
	}
}

func TestATemplateBombIsRefused(t *testing.T) {
	text := "card_templates: [{id: big, orders: [" + strings.Repeat("swap,", 5000) + "]}]\nunit_cards:\n"
	for i := range 400 {
		text += fmt.Sprintf("- {id: u%d, nation: solo, template: big}\n", i)
	}
	if _, err := load(text); err == nil || !strings.Contains(err.Error(), "too large once their templates are applied") {
		t.Errorf("got %v", err)
	}
}

func TestProblemsOfAllFilesComeAtOnce(t *testing.T) {
	_, err := load(`unit_cards:
  - id: spy
    nation: player
    orders: [tail]
    card_effects:
      - type: passive
        effect: {action: buff_sped, value: 10}
`, "order_cards:\n\t- id: x", `order_cards:
  - id: charge
    values:
      distance: 500
`)
	same(t, `a.yaml:3: unit_cards[0].nation: no camp named "player"; did you mean "players"?
a.yaml:4: unit_cards[0].orders[0]: no order named "tail"; use flee, duel, protect, swap, charge, servir, speed, check, reveal, joker or master
a.yaml:7: unit_cards[0].card_effects[0].effect.action: unknown word "buff_sped"; did you mean "buff_speed"?
b.yaml:2: this line is indented with a tab; YAML needs spaces
c.yaml:4: order_cards[0].order_effects[0].destination.within: 500 is out of range; use 1 to 64`, err.Error())
}
