package cards

import (
	"slices"

	"chessuhc/internal/files/yamlfile"
)

// draft is one card being compiled.
type draft struct {
	*compiler
	own    yamlfile.Value // without its templates
	values *values
	notes  []Words // the descriptions of its effects
	ofGame bool    // it has no holder
	sound  bool    // it decoded with no problem
}

// open decodes a card, given as its layers, into spec.
func (c *compiler) open(layers []yamlfile.Value, spec any) *draft {
	merged := flatten(layers)
	d := &draft{compiler: c, own: layers[0], values: readValues(merged.Key("values"))}
	d.sound = d.values.substitute(merged).Decode(spec)
	return d
}

// close compiles what all cards have. It comes last, once the effects have
// given their descriptions and used their values.
func (d *draft) close(id, kind string, spec *cardSpec, cost int) Card {
	if spec.Type != "" && spec.Type != kind {
		spec.At.Key("type").Errorf("%q is listed under %s_cards, so its type is %[2]s, not %s", id, kind, spec.Type)
	}
	card := Card{
		ID:          id,
		Name:        spec.Name.name(id, d.values),
		Description: joinWords(slices.Insert(d.notes, 0, spec.Description.words(d.values, maxText))),
		Cost:        valueOr(spec.Cost, cost),
	}
	if d.sound { // a part that was not understood may be the one that uses a value
		d.values.checkUsed(d.own)
	}
	return card
}

func (d *draft) note(t text) {
	if words := t.words(d.values, maxText); words != nil {
		d.notes = append(d.notes, words)
	}
}

// camps returns the ids of the camps that a card names, its own first.
func (c *compiler) camps(card yamlfile.Value) []string {
	return c.nations.referAll(slices.Concat(card.Key("nation").Items(), card.Key("exile_nations").Items()), "camp")
}

func valueOr[T any](value *T, otherwise T) T {
	if value == nil {
		return otherwise
	}
	return *value
}

// forbid reports each of keys that is written in v.
func forbid(v yamlfile.Value, why string, keys ...string) {
	for _, pair := range v.Pairs() {
		if key := yamlfile.Fold(pair.Key.Text()); slices.Contains(keys, key) {
			pair.Key.Errorf("%q has no meaning here: %s", key, why)
		}
	}
}
