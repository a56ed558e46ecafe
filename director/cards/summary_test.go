package cards

import (
	"fmt"
	"regexp"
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

// testdata/summaries.txt is for reading: each card of ours as it would be described if its author had not.
func TestSummariesAreCurrent(t *testing.T) {
	var page strings.Builder
	for _, texts := range [][]string{{fairyChess(t), werewolf(t)}, scenarioCards(t)} {
		set := mustLoad(t, texts...)
		var all []*Card
		for _, unit := range set.Units {
			all = append(all, &unit.Card)
		}
		for _, order := range set.Orders {
			all = append(all, &order.Card)
		}
		for _, counter := range set.Countermeasures {
			all = append(all, &counter.Card)
		}
		for _, card := range set.GameCards {
			all = append(all, &card.Card)
		}
		for _, card := range all {
			card.Description = nil
		}
		summariser{set: set}.summarise()
		for _, card := range all {
			if entry := fmt.Sprintf("%s\n  %s\n  %s\n", card.ID, card.Description["en"], card.Description["fr"]); card.Description != nil && !strings.Contains(page.String(), entry) {
				page.WriteString(entry)
			}
		}
	}
	if broken := regexp.MustCompile(`.*(%!|\S  |map\[|[{|}]| [,.]|\bde les?\b|\bque [aeiu]).*`).FindString(page.String()); broken != "" {
		t.Errorf("badly worded: %s", broken)
	}
	current(t, "director/cards/testdata/summaries.txt", page.String())
}

func TestSummariesReadAsSentences(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"keywords: [{id: in_love}]\n" + withOrder("order_effects: {action: add_keyword, value: in_love}") + "\n" +
			"countermeasure_cards: [{id: trap, when: {keyword: in_love}, trigger_conditions: {type: unit_destroyed, keyword: in_love}, counter_effects: {action: destroy}}]",
			"When a player who has the status “In love” dies, if you have the status “In love”, you die."},
		{withTrigger("type: unit_attacked, source: enemy, time: night", "action: heal, value: 1"), "When an enemy hits you while it is night, you regain 1 ❤."},
		{withTrigger("type: nightfall", "action: tell, value: Boo"), "At nightfall, you get a message."},
		{withTrigger("type: daybreak", "action: tell, value: Boo, target: {random: 1}}, {action: destroy, target: previous"), "At daybreak, another player at random dies."},
		{withTrigger("type: turn_end", "action: heal, value: 1}, {action: sound, value: a, target: enemy}, {action: destroy, target: previous"), "As each episode ends, you regain 1 ❤ and each enemy dies."},
	} {
		same(t, c.want, mustLoad(t, c.text).Countermeasure("trap").Description["en"])
	}
}
