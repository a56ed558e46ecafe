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

func withGame(keys string) string { return "game_cards: [{id: rule, card_effects: [{" + keys + "}]}]" }

func atTheDeal(effect string) string { return withGame("type: deploy, effect: {" + effect + "}") }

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
	{withEffect("action: heal, value: 1, duration: 5s"), "heal happens once"},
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
	{withEffect("action: disclose, value: health"), "use role, camp, square or nation_list"},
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
	{withTrigger("type: turn_start, filter: enemy", "action: heal, value: 1"), "turn_start is about no player"},
	{withTrigger("type: turn_end", "action: heal, value: 1, target: defending_unit"), "needs a trigger"},
	{withTrigger("type: unit_destroyed, filter: self", "action: resurrect"), "timing: before_combat"},
	{withTrigger("type: unit_destroyed, filter: friendly, timing: before_combat", "action: resurrect"), "for the one who died"},
	{withTrigger("type: unit_destroyed, timing: after_combat", "action: end_duel, timing: before_combat"), "a card has only one"},
	{"countermeasure_cards: [{id: unveil, params: [{type: slot}]}]", "only an order can ask"},

	{withEffect("action: potion, value: nightvision"), `did you mean "night_vision"?`},
	{withEffect("action: potion, value: instant_health"), "use the action heal"},
	{withEffect("action: potion, value: luck, level: 0"), "use 1 to 127"},
	{withEffect("action: heal, value: 1, level: 2"), "it is for potion"},
	{withEffect("action: sound, value: 'bell @a'"), "not a Minecraft id"},
	{withEffect("action: convert, value: blak"), `did you mean "black"?`},
	{withEffect("action: convert, value: lovers"), `a new camp goes under "nations"`},
	{withEffect("action: convert, value: queen"), "is a role, and convert takes a camp"},
	{withEffect("action: convert, value: attacking_unit"), "needs a trigger"},
	{withEffect("action: convert, value: black, to: any"), `the player acted on is the "target"`},
	{withEffect("action: convert, value: black, duration: 1m"), "convert happens once"},
	{withEffect("action: bind, value: love, target: any"), `bind needs a "to"`},
	{withEffect("action: bind, value: love, to: self"), "binds one player to themselves"},
	{withEffect("action: bind, value: love, to: everyone"), "includes spectators"},
	{withEffect("action: heal, value: 1, target: {bound: veiled}"), `no bind has the value "veiled"`},
	{withEffect("action: grant, value: swpa"), `did you mean "swap"?`},
	{withEffect("action: revoke, value: rook"), "use promote to change a role"},
	{withEffect("action: point, value: i9"), "use a1 to h8"},
	{withEffect("action: point, value: self"), `the "target" gets the arrow`},
	{withEffect("action: point, value: enemie"), `did you mean "enemy"?`},
	{withEffect("action: point, target: any"), `point needs a "value"`},
	{withEffect("action: point, value: selected_position"), "add {type: position}"},
	{withEffect("action: tell, value: Hello $targt"), `did you mean "target"?`},
	{withEffect("action: tell, value: Hello $selected_unit"), "add {type: unit_target}"},
	{withEffect("action: tell, value: Hello $target, target: everyone"), `add "to: everyone"`},
	{withEffect("action: tell, value: You have $counter"), "needs to know which"},
	{withEffect("action: tell, value: Hello, you there"), "needs quotes"},
	{withEffect(`action: tell, value: "\u001b[2J"`), "starts an escape"},
	{withEffect("action: tell, value: " + strings.Repeat("é", 201)), "use 200 or fewer"},
	{withEffect("action: add_counter, value: votes"), `as in "counter: votes"`},
	{withEffect("action: night_vision"), "write {action: potion, value: night_vision}"},
	{withEffect("action: destroy, target: bound"), "{bound: love}"},
	{withParam("type: unit_target, range: 20"), `a distance is "within"`},
	{withEffect("action: clear_counter, value: votes"), `use "counter"`},
	{withEffect("action: add_counter, counter: votes, value: 1}, {action: destroy, target: {most: vote}"), `did you mean "votes"?`},
	{withEffect("action: destroy, target: {at_least: 2}"), `a limit on a "counter"`},
	{withEffect("action: destroy, target: previous"), "just before this one"},
	{withEffect("action: destroy, target: random"), "{random: 1}"},
	{withEffect("action: destroy, chance: 0.5"), "could be 50% or 0.5%"},
	{withEffect("action: destroy, only: {random: 1}"), "one target at a time"},
	{withEffect("action: destroy, target: {camp: whit}"), `did you mean "white"?`},
	{withOrder("cooldown: 30, order_effects: {action: end_duel}"), "has no unit"},
	{withOrder("when: {camp: black, filter: any}, order_effects: {action: end_duel}"), "may test only its holder"},
	{withParam("type: position, within: 5"), "it is for a unit_target param"},
	{withTest("random: 1"), "only a target is picked by chance"},
	{withTest("time: evening"), "use day or night"},
	{withAbility("type: passive, chance: 50, effect: {action: buff_speed, value: 1}"), `needs a "trigger"`},
	{withAbility("type: passive, effect: {action: buff_speed, value: 1, target: {random: 1}}"), "worked out all the time"},
	{withTrigger("type: clock", "action: heal, value: 1"), "clock needs a time"},
	{withTrigger("type: turn_end, at: 5m", "action: heal, value: 1"), `it is for "type: clock"`},
	{withTrigger("type: night", "action: heal, value: 1"), `did you mean "nightfall"?`},
	{"game_cards: [{id: rule}]", `needs at least one entry under "card_effects"`},
	{"game_cards: [{id: rule, orders: [swpa]}]", `did you mean "swap"?`},
	{atTheDeal("action: heal, value: 1"), `give one, as in "target: all"`},
	{atTheDeal("action: disclose, value: role, target: all"), `give one, as in "to: all"`},
	{atTheDeal("action: heal, value: 1, target: enemy"), `cannot have "enemy"`},
	{atTheDeal("action: heal, value: 1, target: {within: 5}"), `cannot have "within: 5"`},
	{atTheDeal("action: tell, value: I am $self, target: all"), "cannot have $self"},
	{atTheDeal("action: swap, target: {random: 1}"), "cannot have swap"},
}

func TestEachMistakeDrawsOneProblem(t *testing.T) {
	for _, c := range mistakes {
		_, err := load(c.text)
		if err == nil || strings.Contains(err.Error(), "\n") || !strings.HasPrefix(err.Error(), "a.yaml:1: ") || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s\n got: %v\nwant: one problem at a.yaml:1 with %s", c.text, err, c.want)
		}
	}
}

func TestWhatLoadsButDoesNothingDrawsOneWarning(t *testing.T) {
	const held = "\nunit_cards: [{id: king, orders: [zap]}]"
	for text, want := range map[string]string{
		withEffect("action: add_keyword, value: blindness") + held:                                       `a.yaml:1: order_cards[0].order_effects[0].value: nothing reads the keyword "blindness", so it does nothing; did you mean "blind"?`,
		withEffect("action: add_keyword, value: night_vision") + held:                                    "did you mean {action: potion, value: night_vision}?",
		withEffect("action: add_keyword, value: invisible") + held:                                       "did you mean {action: potion, value: invisibility}?",
		withEffect("action: add_keyword, value: poisoned") + held:                                        "did you mean {action: potion, value: poison}?",
		withEffect("action: add_keyword, value: haste") + held + "\nkeywords: [{id: haste}]":             "shown to its bearer, but gives no effect",
		withEffect("action: add_keyword, value: cursed}, {action: remove_keyword, value: cursed") + held: `list it under "keywords"`,
		withEffect("action: bind, value: love, to: any") + held:                                          `test it with "bound"`,
		withEffect("action: add_counter, counter: votes, value: 1") + held:                               `nothing reads the counter "votes"`,
		withEffect("action: promote, value: game_master") + held:                                         `promote never gives "game_master"`,
		withEffect("action: heal, value: 1"):                                                             `no role holds "zap" and no card grants it`,
		withTrigger("type: turn_end", "action: heal, value: 1"):                                          `under the "countermeasures" of a unit card`,
		withEffect("action: sound, value: bell") + held:                                                  `no sound "bell"`,
		withEffect("action: tell, value: 'Hello {player}'") + held:                                       "{player} is shown as it is",
		"nations: [{id: red}]": `no role is in the camp "red"`,
		"order_cards: [{id: zap, params: [{type: unit_target}], order_effects: [{action: damage, value: 3}]}]" + held:                                   `params[0]: no effect uses this answer; name it with "target: selected_unit"`,
		"order_cards: [{id: zap, params: [{type: position}], order_effects: [{action: move, destination: random}]}]" + held:                             "selected_position",
		"order_cards: [{id: zap, params: [{type: unit_target}], order_effects: [{target: selected_unit, action: point, value: selected_unit}]}]" + held: "leads a player to themselves",
	} {
		if got := mustLoad(t, text).Warnings(); len(got) != 1 || !strings.Contains(got[0], want) {
			t.Errorf("%s\n got: %q\nwant: one warning with %s", text, got, want)
		}
	}
	for _, texts := range [][]string{nil, {fairyChess(t), houseRules(t), werewolf(t)}, scenarioCards(t), yamlBlocks(readFile(t, "docs/cards.md"))} {
		same(t, []string(nil), mustLoad(t, texts...).Warnings())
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
