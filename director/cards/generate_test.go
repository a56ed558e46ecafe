package cards

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v3"

	"chessuhc/internal/files/yamlfile"
)

var update = flag.Bool("update", false, "rewrite the schema and the generated parts of the manual")

const updateCommand = "go test ./director/cards -update"

// current fails if a generated file is stale, or with -update rewrites it.
func current(t *testing.T, path, want string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(filepath.Join(root, path), []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if readFile(t, path) != want {
		t.Errorf("%s is stale; run %s", path, updateCommand)
	}
}

func schemaJSON(t *testing.T) string {
	t.Helper()
	data, err := (&yamlfile.Generator{Title: "Chess UHC card file", Placeholder: placeholderPattern}).JSON(fileSpec{})
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestSchemaIsCurrent(t *testing.T) { current(t, "schema/cards.schema.json", schemaJSON(t)) }

func TestSchemaTakesOurCardsAndCatchesSlips(t *testing.T) {
	document, _ := jsonschema.UnmarshalJSON(strings.NewReader(schemaJSON(t)))
	compiler := jsonschema.NewCompiler()
	compiler.AddResource("cards.json", document)
	schema := compiler.MustCompile("cards.json")
	validate := func(text string) error {
		var node yaml.Node
		var value any
		if err := yaml.Unmarshal([]byte(text), &node); err != nil {
			t.Fatal(err)
		}
		stringKeys(&node)
		node.Decode(&value)
		return schema.Validate(value)
	}
	for _, text := range slices.Concat(ourCards(t), yamlBlocks(readFile(t, "docs/cards.md"))) {
		if err := validate(text); err != nil {
			t.Errorf("%.60q: %v", text, err)
		}
	}
	for _, text := range []string{
		"unit_card: []", "unit_cards: [{name: Spy}]", "unit_cards: [{id: a, rarity: 5}]",
		withEffect("action: buff_sped"), withEffect("action: heal, delay: 90"), withTest("filter: air_unit"),
	} {
		if validate(text) == nil {
			t.Errorf("the schema takes %s", text)
		}
	}
}

// stringKeys makes every key a string, as it is in JSON.
func stringKeys(n *yaml.Node) {
	for i, child := range n.Content {
		if n.Kind == yaml.MappingNode && i%2 == 0 {
			child.Tag = "!!str"
		}
		stringKeys(child)
	}
}

// scenarioCards returns the card files of the scenarios on the card format, which load together.
func scenarioCards(t testing.TB) (texts []string) {
	paths, _ := filepath.Glob(filepath.Join(root, "director/testdata/cards_*.txtar"))
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, f := range archive.Files {
			if strings.HasPrefix(f.Name, "cards/") {
				texts = append(texts, string(f.Data))
			}
		}
	}
	return texts
}

// ourCards returns the built-in files, the examples and the scenarios' cards.
func ourCards(t *testing.T) []string {
	texts := append([]string{fairyChess(t), houseRules(t), werewolf(t)}, scenarioCards(t)...)
	for _, file := range builtin() {
		texts = append(texts, string(file.Data))
	}
	return texts
}

// formatParts are the structs of the format, as the manual's reference lists them.
var formatParts = []struct {
	title string
	spec  any
}{
	{"A file", fileSpec{}},
	{"Any card, or a template", cardSpec{}},
	{"A unit card", unitSpec{}},
	{"An order card", orderSpec{}},
	{"A countermeasure card", counterSpec{}},
	{"An order or a countermeasure", powerSpec{}},
	{"A game card", gameSpec{}},
	{"`uses`", usesSpec{}},
	{"An entry of `card_effects`", abilitySpec{}},
	{"An effect", effectSpec{}},
	{"A `destination` near a player", nearSpec{}},
	{"An item", itemSpec{}},
	{"A test", testSpec{}},
	{"A trigger", triggerSpec{}},
	{"A param", paramSpec{}},
	{"An entry of `choices`", optionSpec{}},
	{"A camp", nationSpec{}},
	{"A keyword", keywordSpec{}},
	{"A unit definition", definitionSpec{}},
	{"`deck_rules`", deckSpec{}},
}

// keyedFields returns the fields of a part that have a key, less those that several kinds of card share.
func keyedFields(spec any) []reflect.StructField {
	t, shared := reflect.TypeOf(spec), []reflect.Type{reflect.TypeFor[cardSpec](), reflect.TypeFor[powerSpec]()}
	return slices.DeleteFunc(reflect.VisibleFields(t), func(f reflect.StructField) bool {
		key := f.Tag.Get("yaml")
		return key == "" || key[0] == ',' || slices.Contains(shared, t.Field(f.Index[0]).Type)
	})
}

func keyReference() string {
	var page strings.Builder
	for _, part := range formatParts {
		fmt.Fprintf(&page, "\n### %s\n\n| Key | Meaning |\n|---|---|\n", part.title)
		for _, f := range keyedFields(part.spec) {
			meaning := f.Tag.Get("doc")
			if words := f.Tag.Get("enum"); words != "" {
				meaning += " Words: `" + strings.ReplaceAll(words, ",", "`, `") + "`."
			}
			if high := f.Tag.Get("max"); high != "" {
				meaning += fmt.Sprintf(" From %s to %s.", f.Tag.Get("min"), high)
			}
			if f.Tag.Get("required") != "" {
				meaning += " Required."
			}
			if f.Tag.Get("short") != "" {
				meaning += " It can stand alone, in place of the whole entry."
			}
			fmt.Fprintf(&page, "| `%s` | %s |\n", f.Tag.Get("yaml"), meaning)
		}
	}
	return page.String()
}

const referenceMarker = "<!-- The rest of this page is written by `" + updateCommand + "`. -->\n"

func TestManualsReferenceIsCurrent(t *testing.T) {
	prose, _, found := strings.Cut(readFile(t, "docs/cards.md"), referenceMarker)
	if !found {
		t.Fatal("docs/cards.md has lost the line", referenceMarker)
	}
	current(t, "docs/cards.md", prose+referenceMarker+keyReference())
	for _, word := range slices.Concat(formatWords(), filterWords) {
		if !strings.Contains(prose, "`"+word+"`") {
			t.Errorf("docs/cards.md does not explain `%s`", word)
		}
	}
}

func TestManualsExamplesLoad(t *testing.T) {
	blocks := yamlBlocks(readFile(t, "docs/cards.md"))
	if len(blocks) == 0 {
		t.Fatal("docs/cards.md has no example")
	}
	mustLoad(t, blocks...)
}

func TestRolePagesAreCurrent(t *testing.T) {
	current(t, "docs/roles.md", rolePage("en"))
	current(t, "docs/roles.fr.md", rolePage("fr"))
}

func rolePage(language string) string {
	c := &compiler{set: &Set{}}
	for _, file := range builtin() {
		c.read(file)
	}
	var page strings.Builder
	write := func(english, french string, args ...any) { page.WriteString(say(english, french, args...)[language]) }
	both := func(format string, args ...any) { write(format, format, args...) }
	write("<!-- Written from the cards by `%s`. -->\n\n# Roles\n\n"+
		"These are the built-in roles, as their role cards describe them. [En français](roles.fr.md).\n"+
		"A host can change any figure by its card and name, listed under each role: see [Cards](cards.md#change-a-card).\n",
		"<!-- Écrit d'après les cartes par `%s`. -->\n\n# Rôles\n\n"+
			"Voici les rôles fournis, tels que leur carte de rôle les décrit. [In English](roles.md).\n"+
			"L'hôte peut changer chaque valeur d'après sa carte et son nom, indiqués sous chaque rôle : voir [Cards](cards.md#change-a-card).\n",
		updateCommand)

	var heading string
	for _, unit := range Builtin().Units {
		var camps []Words
		for _, nation := range unit.Nations {
			camps = append(camps, nation.Name)
		}
		if next := list(camps, " and ", " et ")[language]; next != heading {
			heading = next
			both("\n## %s\n", heading)
		}
		both("\n### %s %s\n\n%s\n\n%s\n\n", unit.Symbol, unit.Name, roleIDs(unit, c.units.byID[unit.ID]), unit.Description)
		figures := figureRows("unit_cards", c.units.byID[unit.ID])
		for _, order := range unit.Orders {
			if !order.Common {
				both("%s", powerLine(order.Card, order.Uses, order))
				figures += figureRows("order_cards", c.orders.byID[order.ID])
			}
		}
		for _, counter := range unit.Countermeasures {
			both("%s", powerLine(counter.Card, counter.Uses, nil))
			figures += figureRows("countermeasure_cards", c.countermeasures.byID[counter.ID])
		}
		if figures != "" {
			write("\n| Section | Card | `values` |\n|---|---|---|\n%s", "\n| Section | Carte | `values` |\n|---|---|---|\n%s", figures)
		}
	}
	write("\n## Every role\n\n", "\n## Tous les rôles\n\n")
	for _, order := range Builtin().Orders {
		if order.Common {
			both("%s", powerLine(order.Card, order.Uses, order))
		}
	}
	return strings.ReplaceAll(page.String(), "\n\n\n", "\n\n")
}

func roleIDs(unit *Unit, card yamlfile.Value) string {
	var ids []string
	for _, role := range Builtin().Roles() {
		if role.Unit == unit {
			ids = append(ids, role.ID)
		}
	}
	card.Key("aliases").Replace(func(alias yamlfile.Value) yamlfile.Value {
		ids = append(ids, alias.Text())
		return alias
	})
	return "`" + strings.Join(ids, "`, `") + "`"
}

// powerLine describes an order, or a countermeasure if order is nil.
func powerLine(card Card, uses Uses, order *Order) Words {
	notes := []Words{say("automatic", "automatique")}
	if order != nil {
		notes = []Words{{"en": "`/trigger chess." + strings.Join(slices.Insert(slices.Clone(order.Aliases), 0, order.ID), "`, `chess.") + "`"}}
	}
	if uses.PerGame {
		notes = append(notes, say("%d per game", "%d par partie", uses.Count))
	} else if uses.Count > 0 {
		notes = append(notes, say("%d per episode", "%d par épisode", uses.Count))
	}
	return say("- **%s** (%s). %s\n", "- **%s** (%s). %s\n", card.Name, list(notes, "; ", " ; "), card.Description)
}

func figureRows(section string, card yamlfile.Value) string {
	var figures []string
	for _, pair := range card.Key("values").Pairs() {
		figures = append(figures, fmt.Sprintf("`%s: %s`", pair.Key.Text(), pair.Value.Text()))
	}
	if figures == nil {
		return ""
	}
	return fmt.Sprintf("| `%s` | `%s` | %s |\n", section, card.Key("id").Text(), strings.Join(figures, ", "))
}
