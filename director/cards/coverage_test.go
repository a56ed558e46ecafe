package cards

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
)

// formatWords returns every word that the format offers as a value.
func formatWords() []string {
	words := slices.Concat(actionWords(), targetWords, destinationWords, lifetimeWords, roleSources, []string{
		selectedSlot, sameRole, allRoles, Blind, Glowing, Silenced, Dueling,
	}, factWords)
	for _, part := range formatParts {
		for _, f := range keyedFields(part.spec) {
			if enum := f.Tag.Get("enum"); enum != "" {
				words = append(words, strings.Split(enum, ",")...)
			}
		}
	}
	return words
}

// otherSpellings add nothing to what a card can do. TestOtherSpellingsCompileAlike has them.
var otherSpellings = strings.Fields(`current_player friendly_unit enemy_unit any_unit battlefield unit_type_filter
	F board turn order countermeasure`)

func TestOurCardsUseEveryKeyAndWord(t *testing.T) {
	keys, words := map[string]bool{}, map[string]bool{}
	var walk func(n *yaml.Node)
	walk = func(n *yaml.Node) {
		for i, child := range n.Content {
			if n.Kind == yaml.MappingNode && i%2 == 0 {
				keys[child.Value] = true
			} else {
				words[child.Value] = true
			}
			walk(child)
		}
	}
	for _, text := range ourCards(t) {
		var node yaml.Node
		yaml.Unmarshal([]byte(text), &node)
		walk(&node)
	}
	for _, part := range formatParts {
		for _, f := range keyedFields(part.spec) {
			if key := f.Tag.Get("yaml"); !keys[key] && !slices.Contains(otherSpellings, key) {
				t.Errorf("no card uses the key %s", key)
			}
		}
	}
	for _, word := range formatWords() {
		if !words[word] && !slices.Contains(otherSpellings, word) {
			t.Errorf("no card uses the word %s", word)
		}
	}
}

// The same key can mean several things, so this looks at what the cards compile to.
func TestOurCardsSetEveryCompiledField(t *testing.T) {
	isSet := map[string]bool{}
	var walk func(v reflect.Value)
	walk = func(v reflect.Value) {
		switch v.Kind() {
		case reflect.Pointer:
			walk(v.Elem())
		case reflect.Slice:
			for _, item := range v.Seq2() {
				walk(item)
			}
		case reflect.Struct:
			for f, value := range v.Fields() {
				name := v.Type().Name() + "." + f.Name
				isSet[name] = isSet[name] || !value.IsZero()
				walk(value)
			}
		default:
		}
	}
	walk(reflect.ValueOf(mustLoad(t, fairyChess(t), houseRules(t))))
	walk(reflect.ValueOf(mustLoad(t, scenarioCards(t)...)))
	delete(isSet, "Set.warnings") // ours draw none
	if !isSet["Effect.OnChoice"] {
		t.Fatal("the walk does not reach the effects")
	}
	for name, set := range isSet {
		if !set {
			t.Errorf("no card sets %s", name)
		}
	}
}
