package director_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	. "chessuhc/director" //nolint:revive // the tests read like the package itself
	"chessuhc/director/cards"
	"chessuhc/internal/lang"
)

func english(texts []Text) string { return lang.Render(lang.English, Text{List: texts}) }

// A field that is added to Rules fails here until someone has asked what a slip in it would cost.
func TestEverySettingWaitsUnlessItDoesNoLastingHarm(t *testing.T) {
	atOnce := []string{"Composition", "Square", "ShrinkFrom", "ShrinkOver", "ShrinkTo", "PowerItem"}
	old, s := dealt(t, rulesOf(t, "game: {pvp_delay: 10m, show_effects: false}"), twoCamps, inARow)
	old.LandingImmunity *= 2 // so that it is still running
	for field := range reflect.TypeFor[Rules]().Fields() {
		wanted := *old
		switch v := reflect.ValueOf(&wanted).Elem().FieldByIndex(field.Index); {
		case field.Name == "Cards":
			continue
		case v.CanInt():
			v.SetInt(1)
		case v.Kind() == reflect.Bool:
			v.SetBool(!v.Bool())
		default:
			v.SetZero()
		}
		want, waits := old, !slices.Contains(atOnce, field.Name)
		if !waits {
			want = &wanted
		}
		if got, waiting := InForce(old, &wanted, s, Grace-1); !reflect.DeepEqual(got, want) || waits != strings.Contains(english(waiting), "10 s") {
			t.Errorf("%s, just saved: %q", field.Name, english(waiting))
		}
		if got, _ := InForce(old, &wanted, s, Grace); !reflect.DeepEqual(*got, wanted) {
			t.Errorf("%s never comes into force", field.Name)
		}
	}
}

func TestAShorterTimeWaitsOnlyIfItWouldSoonSetSomethingOff(t *testing.T) {
	const settings = "game: {pvp_delay: 30m}"
	old, s := dealt(t, rulesOf(t, settings), twoCamps, inARow)
	// At 25:00, five minutes into episode 2, with a player who has been offline for 20 s.
	s = after(old, s, Advance{Ticks: 1480*Second - s.Clock}, Left{Player: uuid(0)}, Advance{Ticks: 20 * Second})
	for _, c := range []struct {
		field       string
		waits, fine Ticks // in seconds
	}{
		{"Episode", 310, 311}, {"RevealEvery", 151, 152}, {"ScoutingFrom", 1510, 1511}, {"PvPDelay", 1510, 1511},
		{"DuelAbsence", 29, 31}, {"Absence", 30, 31}, {"CombatAbsence", 30, 31}, {"DuelLimit", 599, 601},
	} {
		for seconds, want := range map[Ticks]bool{c.waits: true, c.fine: false} {
			wanted := *old
			reflect.ValueOf(&wanted).Elem().FieldByName(c.field).SetInt(int64(seconds * Second))
			if got, waiting := InForce(old, &wanted, s, 0); (waiting != nil) != want || reflect.DeepEqual(got, old) != want {
				t.Errorf("%s of %d s: %q", c.field, seconds, english(waiting))
			}
		}
	}
}

func TestAShorterOrLongerFallGraceWaits(t *testing.T) {
	old, s := dealt(t, rulesOf(t, "game: {fall_grace: 5s}"), twoCamps, inARow)
	for _, grace := range []Ticks{4 * Second, 6 * Second} {
		wanted := *old
		wanted.FallGrace = grace
		if got, waiting := InForce(old, &wanted, s, 0); waiting == nil || !reflect.DeepEqual(got, old) {
			t.Errorf("a grace of %d ticks: %q", grace, english(waiting))
		}
	}
}

func TestPuttingAHarmfulSettingRightNeverWaits(t *testing.T) {
	good, s := dealt(t, rulesOf(t, "game: {show_effects: false}"), twoCamps, inARow)
	bad := rulesOf(t, `
game: {episode: 1s, reveal_every: 1s, kick_captured: true, public_composition: true}
duel: {limit: 1s, absence: 1s}
absence: {limit: 1s, in_combat: 1s}`)
	if got, waiting := InForce(bad, good, s, 0); !reflect.DeepEqual(got, good) || waiting != nil {
		t.Errorf("%q", english(waiting))
	}
}

func TestWhenNewCardsComeIntoForce(t *testing.T) {
	const now, soon, nextGame = "", "10 s", "next game"
	spy := cards.File{Name: "a.yaml", Data: []byte("unit_cards: [{id: spy, nation: white, orders: [teach]}]\nnations: [{id: cult}]\n" +
		"order_cards: [{id: teach, order_effects: {action: grant, value: mend}}, {id: mend, order_effects: {action: heal, value: 1}}]\n" +
		"game_cards: [{id: wind, values: {speed: 5}, card_effects: {type: passive, effect: {target: all, action: buff_speed, value: $speed}}}]")}
	old := rulesOf(t, "", spy)
	// The host must hear the same, whichever roles are in play.
	_, kings := dealt(t, old, twoCamps, inARow)
	_, others := dealt(t, old, []string{"spy", "joker", "game_master", "white_queen"}, inARow)
	for change, want := range map[string]string{
		"kredits: 3": now,
		"unit_cards: [{id: queen, values: {strength: 100}, name: Empress, cost: 9}]":                                                    now,
		"order_cards: [{id: protect, values: {resistance: 50}}]":                                                                        now,
		"order_cards: [{id: joker, values: {distance: 12}, confirm: true}]":                                                             now,
		"keywords: [{id: aura, name: Halo}]\nnations: [{id: white, name: Ivory}]":                                                       now,
		"unit_cards: [{id: wizard, nation: white, orders: [zap]}]\norder_cards: [{id: zap, order_effects: [{action: heal, value: 1}]}]": now,
		"deck_rules: {small_game: 8}": now,
		"game_cards: [{id: wind, name: Gale, values: {speed: 9}}]\nrule_of_honour: Be kind.": now,

		"kredits: 0": soon,
		"order_cards: [{id: mend, cooldown: 1m}]": soon,
		"order_cards: [{id: swap, hidden: true}]": soon,
		"game_cards: [{id: doom, card_effects: {type: passive, trigger: {type: clock, every: 5s}, effect: {target: all, action: destroy}}}]": soon,
		"unit_cards: [{id: king, card_effects: [{type: passive, effect: {action: potion, value: wither}}]}]":                                 soon,
		"order_cards: [{id: swap, uses: {count: 99}}]":                                                                                       soon,
		"order_cards: [{id: protect, values: {time: 5h}}]":                                                                                   soon,
		"countermeasure_cards: [{id: resurrection, cost: 9}]":                                                                                soon,
		"countermeasure_cards: [{id: resurrection, values: {strength: 300}}]":                                                                soon,
		"unit_cards: [{id: king, card_effects: [{type: passive, effect: {action: add_keyword, value: glowing}}]}]":                           soon,
		"unit_cards: [{id: king, orders: [check]}]":                                                                                          soon,
		"keywords: [{id: served}]":                         soon,
		"unit_definitions: [{id: standard, kit: [stick]}]": soon,

		"unit_definitions: [{id: standard, hearts: 1}]": nextGame,
		"nations: [{id: white, knows_allies: true}]":    nextGame,
		"nations: [{id: solo, wins_alone: false}]":      nextGame,
		"unit_cards: [{id: spy, nation: black}]":        nextGame,
		"nations: [{id: cult, knows_allies: true}]":     nextGame,
		"no spy": nextGame,
	} {
		wanted := rulesOf(t, "")
		if change != "no spy" {
			wanted = rulesOf(t, "", spy, cards.File{Name: "b.yaml", Data: []byte(change)})
		}
		for age, inForce := range map[time.Duration]bool{0: want == now, Grace: want != nextGame} {
			got, waiting := InForce(old, wanted, kings, age)
			if got.Cards != map[bool]*cards.Set{true: wanted.Cards, false: old.Cards}[inForce] ||
				inForce != (waiting == nil) || !inForce && !strings.Contains(english(waiting), want) {
				t.Errorf("%s, after %v: %q, want %q", change, age, english(waiting), want)
			}
			if _, same := InForce(old, wanted, others, age); english(same) != english(waiting) {
				t.Errorf("%s gives away which roles are in play: %q", change, english(same))
			}
		}
		if got, waiting := InForce(old, wanted, after(old, kings, Rematch{}), 0); got.Cards != wanted.Cards || waiting != nil {
			t.Errorf("%s still waits in the next lobby", change)
		}
	}
}
