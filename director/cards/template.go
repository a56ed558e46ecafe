package cards

import (
	"reflect"
	"slices"

	"chessuhc/internal/files/yamlfile"
)

// unitTemplate is the template that every unit card inherits.
const unitTemplate = "unit_card"

// lineage returns a card, then its template, then that one's, and so on.
func (c *compiler) lineage(card yamlfile.Value) []yamlfile.Value {
	const deepest = 16
	layers := []yamlfile.Value{card}
	var seen []string
	for at := card.Key("template"); !at.IsEmpty(); at = layers[len(layers)-1].Key("template") {
		id := c.templates.refer(at, "template")
		if id == "" {
			break
		}
		if slices.Contains(seen, id) || len(seen) == deepest {
			at.Errorf("the template %q inherits from itself, or from too many others", id)
			break
		}
		seen, layers = append(seen, id), append(layers, c.templates.byID[id])
	}
	return layers
}

// flatten merges the layers of a card, of which the first wins.
func flatten(layers []yamlfile.Value) yamlfile.Value {
	var merged yamlfile.Value
	for _, layer := range slices.Backward(layers[1:]) {
		merged = overlay(merged, layer.Without("id"))
	}
	return overlay(merged, layers[0])
}

// collect joins one list of every layer, where flatten would keep the first.
func collect(layers []yamlfile.Value, key string) []yamlfile.Value {
	var items []yamlfile.Value
	for _, layer := range layers {
		items = append(items, layer.Key(key).Items()...)
	}
	return items
}

// tooLarge reports cards that are huge once each has its copy of its templates,
// which a small file can make them.
func (c *compiler) tooLarge() bool {
	const most = 100_000 // dozens of times the built-in cards
	total := 0
	for _, s := range []*section{&c.units, &c.orders, &c.countermeasures, &c.games} {
		for _, id := range s.ids {
			layers := c.lineage(s.byID[id])
			if s == &c.units {
				layers = append(layers, c.templates.byID[unitTemplate])
			}
			for _, layer := range layers {
				if total += layer.Size(); total > most {
					layer.Errorf("the cards are too large once their templates are applied; repeat less")
					return true
				}
			}
		}
	}
	return false
}

// checkTemplates reports the keys that no card has. The rest of a template is
// checked with each card that uses it, whose values it may need.
func (c *compiler) checkTemplates() {
	keys := yamlfile.Keys(reflect.TypeFor[unitSpec](), reflect.TypeFor[orderSpec](), reflect.TypeFor[counterSpec]())
	for _, id := range c.templates.ids {
		template := c.templates.byID[id]
		c.lineage(template)
		for _, pair := range template.Pairs() {
			if key := pair.Key.Text(); !slices.Contains(keys, yamlfile.Fold(key)) {
				pair.Key.Errorf("unknown key %s%s", yamlfile.Quote(key), yamlfile.Hint(key, keys))
			}
		}
	}
}
