package cards

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"chessuhc/internal/files/sharedtest"
)

const root = "../.."

// load compiles texts as the files a.yaml, b.yaml and so on.
func load(texts ...string) (*Set, error) {
	var files []File
	for i, text := range texts {
		files = append(files, File{Name: string(rune('a'+i)) + ".yaml", Data: []byte(text)})
	}
	return Load(files)
}

func mustLoad(t testing.TB, texts ...string) *Set {
	t.Helper()
	set, err := load(texts...)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func readFile(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(root, path))
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func fairyChess(t testing.TB) string { return readFile(t, "examples/fairy-chess/cards.yaml") }

func houseRules(t testing.TB) string { return readFile(t, "examples/house-rules/cards.yaml") }

func werewolf(t testing.TB) string { return readFile(t, "examples/werewolf/cards.yaml") }

func same(t *testing.T, want, got any) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmp.AllowUnexported(Set{}, deck{})); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func TestBuiltinRolesAndVerbs(t *testing.T) {
	var ids []string
	for _, role := range Builtin().Roles() {
		ids = append(ids, role.ID)
	}
	same(t, strings.Fields(`white_king white_queen white_rook white_bishop white_knight white_pawn
		black_king black_queen black_rook black_bishop black_knight black_pawn
		jack_of_clubs knight_of_spades king_of_diamonds queen_of_hearts ace joker game_master`), ids)
	same(t, strings.Fields("flee fuir duel protect swap charge servir serve speed check reveal joker master"), Builtin().Verbs())
	for _, unit := range Builtin().Units {
		if last := unit.Orders[len(unit.Orders)-1]; last != Builtin().FindOrder("fuir") || !last.Common {
			t.Errorf("%s does not end with the common order flee", unit.ID)
		}
	}
}

// The checks that spare the built-in files are run on them here, as a host's own.
func TestBuiltinCardsPassAsAHostsFiles(t *testing.T) {
	var texts []string
	for _, file := range builtin() {
		texts = append(texts, string(file.Data))
	}
	same(t, Builtin(), mustLoad(t, texts...))
}

func TestFindRole(t *testing.T) {
	for name, want := range map[string]string{
		"WHITE_KING": "white_king", "White King": "white_king", "roi-blanc": "white_king", "Dame Noire": "black_queen",
		"tour_blanche": "white_rook", "fou noir": "black_bishop", "Valet de Trèfle": "jack_of_clubs", "dame de cœur": "queen_of_hearts",
		"As": "ace", "Maître du Jeu": "game_master", "players_joker": "joker",
		"whte_rook":  `no role named "whte_rook"; did you mean "white_rook"?`,
		"roi_blanch": `no role named "roi_blanch"; did you mean "roi_blanc"?`,
		"Pion":       `"Pion" is in several camps; did you mean white_pawn or black_pawn?`,
	} {
		role, err := Builtin().FindRole(name)
		if err != nil {
			role.ID = err.Error()
		}
		same(t, want, role.ID)
	}
}

func TestOneValueChangesEffectAndText(t *testing.T) {
	set := mustLoad(t, "unit_cards: [{id: Bishop, values: {Strength: -5%}}]", "order_cards: [{id: protect, values: {time: 1m30}}]")
	bishop, protect := set.Unit("bishop"), set.Order("protect")
	same(t, -5.0, bishop.Passives[0].Effects[0].Amount)
	same(t, 90*time.Second, protect.Effects[0].Lifetime.For)
	for text, want := range map[string]string{
		bishop.Description["en"]: "have -5% strength", bishop.Description["fr"]: "avez -5 % de force", protect.Description["en"]: "For 1 min 30 s,",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("%q lacks %q", text, want)
		}
	}
	same(t, 10.0, Builtin().Unit("bishop").Passives[0].Effects[0].Amount)
}

func TestEveryBuiltinValueIsBothPlayedAndQuoted(t *testing.T) {
	for _, file := range builtin() {
		for _, card := range strings.Split(string(file.Data), "\n  - id: ") {
			_, line, _ := strings.Cut(card, "\n    values: ")
			line, _, _ = strings.Cut(line, "\n")
			for _, m := range regexp.MustCompile(`(\w+):`).FindAllStringSubmatch(line, -1) {
				if uses := regexp.MustCompile(`\$`+m[1]+`\b`).FindAllString(card, -1); len(uses) < 3 {
					t.Errorf("%.20q uses $%s %d times; want an effect and both languages", card, m[1], len(uses))
				}
			}
		}
	}
}

func TestNewEffectsVoidTheOldDescription(t *testing.T) {
	set := mustLoad(t, `unit_cards:
  - id: rook
    card_effects:
      - type: passive
        when: {filter: friendly, zone: line, min_count: 2}
        effect: {action: buff_defense, value: 45}`)
	same(t, Words{
		"en": "While at least 2 allies are on your file or rank, you have +45% resistance.",
		"fr": "Tant qu'au moins 2 alliés sont sur votre colonne ou rangée, vous avez +45 % de résistance.",
	}, set.Unit("rook").Description)
	same(t, "protect", set.Unit("rook").Orders[0].ID)
}

func TestTemplatesChainAndAddTheirOrders(t *testing.T) {
	set := mustLoad(t, `
card_templates:
  - {id: heavy, template: piece, cost: 9, orders: [protect], values: {bonus: 5}, description: "Costs $$1, gives +$bonus%."}
unit_cards:
  - {id: war elephant, template: heavy, values: {bonus: "7,5"}, orders: [charge], aliases: [fil]}`)
	unit := set.Unit("war_elephant")
	var orders []string
	for _, order := range unit.Orders {
		orders = append(orders, order.ID)
	}
	same(t, []string{"charge", "protect", "flee"}, orders)
	same(t, Card{ID: "war_elephant", Name: Words{"en": "War elephant"}, Description: Words{"en": "Costs $1, gives +7.5%."}, Cost: 9}, unit.Card)
	same(t, "W", unit.Symbol)
	role, _ := set.FindRole("black fil")
	same(t, "black_war_elephant", role.ID)
}

func TestOtherSpellingsCompileAlike(t *testing.T) {
	same(t, mustLoad(t, `
order_cards:
  - id: bomb
    params: [{type: multi_unit_target, filter: enemy, role: rook, valid_zones: frontline}]
    order_effects: [{target: selected_units, action: damage, value: 1}, {action: add_kredits, value: 2}, {target: {filter: any}, action: heal, value: 0.5}]`), mustLoad(t, `
order_cards:
  - id: "Bomb"
    type: order
    rarity: 3
    params: [{type: multi_unit_target, filter: enemy_unit, unit_type_filter: [Tour], valid_zones: [F], required: oui}]
    order_effects: [{target: selected_units, action: damage, value: 1}, {target: current_player, action: add_kredits, value: 2}, {target: battlefield, action: Heal, value: 0,5}]`))
}

func TestWhatATriggerLeavesOut(t *testing.T) {
	for trigger, want := range map[string][2]Filter{ // who it happens to, and who does it
		"unit_attacks":                          {Unfiltered, Holder},
		"{type: unit_attacks, source: enemy}":   {Unfiltered, Enemy},
		"{type: unit_attacks, filter: self}":    {Holder, Unfiltered},
		"{type: unit_attacked, source: enemy}":  {Holder, Enemy},
		"{type: unit_attacked, role: king}":     {Unfiltered, Unfiltered},
		"{type: unit_destroyed, filter: enemy}": {Enemy, Unfiltered},
	} {
		set := mustLoad(t, "countermeasure_cards: [{id: c, trigger_conditions: "+trigger+", counter_effects: {action: heal, value: 1}}]")
		got := set.Countermeasure("c").Triggers[0]
		same(t, want, [2]Filter{got.Subject.Filter, got.Source})
	}
}

func TestACardFileSurvivesNotepad(t *testing.T) {
	saved, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(fairyChess(t), "\n", "\r\n"))
	same(t, mustLoad(t, fairyChess(t)), mustLoad(t, saved))
}

func yamlBlocks(markdown string) []string {
	var blocks []string
	for _, m := range regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllStringSubmatch(markdown, -1) {
		blocks = append(blocks, m[1])
	}
	return blocks
}

func TestTheSpecificationsExamplesLoad(t *testing.T) {
	spec := sharedtest.Read(t, "spec/cards.md")
	set := mustLoad(t, yamlBlocks(string(spec))...)
	same(t, 80*time.Minute, set.Unit("queen_of_hearts").Deploy[1].Lifetime.Until)
	same(t, -10.0, set.Unit("bishop").Passives[1].Effects[0].Amount)
}

func FuzzLoad(f *testing.F) {
	f.Add(fairyChess(f))
	f.Add(houseRules(f))
	f.Add(werewolf(f))
	for _, text := range scenarioCards(f) {
		f.Add(text)
	}
	for _, c := range mistakes {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		set, err := load(text)
		if err != nil {
			return
		}
		for _, role := range set.Roles() {
			if found, err := set.FindRole(role.ID); err != nil || found != role || role.Unit.Hearts < 1 {
				t.Errorf("%s is found as %+v, %v", role.ID, found, err)
			}
			if slices.Contains(role.Unit.Orders, nil) || slices.Contains(role.Unit.Countermeasures, nil) {
				t.Errorf("%s holds a card that does not exist", role.ID)
			}
		}
		for _, verb := range set.Verbs() {
			if !validID.MatchString(verb) || slices.Contains(ReservedVerbs(), verb) {
				t.Errorf("%q cannot be a trigger", verb)
			}
		}
		if composition, err := set.Suggest(24); err == nil && total(composition) != 24 {
			t.Errorf("suggested %v for 24", composition)
		}
	})
}

func BenchmarkLoad(b *testing.B) {
	text := fairyChess(b)
	for b.Loop() {
		mustLoad(b, text)
	}
}

func TestASetListsWhatTheServerMustKnow(t *testing.T) {
	set := mustLoad(t, withOrder(`when: {time: night}, order_effects: [{action: potion, value: luck}, {action: potion, value: Luck, level: 2},
  {action: potion, value: "mod:flight"}, {action: potion, value: glowing}, {action: sound, value: block.bell.use}]`))
	same(t, []any{[]string{"minecraft:luck", "mod:flight"}, []string{"minecraft:block.bell.use"}, true}, []any{set.Potions(), set.Sounds(), set.UsesNight()})
	same(t, false, Builtin().UsesNight())
}
