package cards

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"chessuhc/internal/files/yamlfile"
)

const (
	standardDefinition = "standard"
	defaultHearts      = 10
	defaultWeight      = 3
	rarest             = 4
)

func (c *compiler) compileUnits() {
	definitions := map[string]Unit{}
	for _, id := range c.definitions.ids {
		definitions[id] = definition(c.definitions.byID[id])
	}
	var aliases []yamlfile.Value
	for _, id := range c.units.ids {
		unit, spec := c.unit(id, definitions)
		c.set.Units, aliases = append(c.set.Units, unit), append(aliases, spec.At.Key("aliases"))
	}
	c.compileRoles(aliases)
}

// definition returns the part of a Unit that an entry of unit_definitions sets.
func definition(v yamlfile.Value) Unit {
	var spec definitionSpec
	v.Decode(&spec)
	unit := Unit{Hearts: valueOr(spec.Hearts, defaultHearts), OwnKit: v.Key("kit").Exists()}
	for _, stack := range spec.Kit {
		unit.Kit = append(unit.Kit, stack.item())
	}
	return unit
}

func (c *compiler) unit(id string, definitions map[string]Unit) (*Unit, *unitSpec) {
	layers := append(c.lineage(c.units.byID[id]), c.templates.byID[unitTemplate])
	spec := &unitSpec{}
	d := c.open(layers, spec)

	unit := definitions[standardDefinition]
	if spec.Definition != "" {
		unit = definitions[c.definitions.refer(spec.At.Key("unit_definition_id"), "unit definition")]
	}
	unit.Abilities = d.abilities(spec.Abilities)
	unit.Card = d.close(id, "unit", &spec.cardSpec, defaultWeight)
	unit.Symbol = symbol(spec, unit.Name)
	unit.Rarity = valueOr(spec.Rarity, rarest)
	unit.Inheritable = valueOr(spec.Inheritable, true)
	unit.DeployTo = zones(spec.DeployTo)
	camps := c.camps(spec.At)
	for _, camp := range camps {
		unit.Nations = append(unit.Nations, c.set.Nation(camp))
	}
	_, found := c.templates.byID[yamlfile.Fold(spec.Template)]
	if spec.At.Key("nation").IsEmpty() && (found || spec.At.Key("template").IsEmpty()) {
		c.missingCamp(id, spec.At)
	}
	layers = append(layers[:len(layers)-1], c.commonLayers()...)
	for _, order := range c.powers(&c.orders, "order", collect(layers, "orders"), camps) {
		unit.Orders = append(unit.Orders, c.set.Order(order))
	}
	for _, counter := range c.powers(&c.countermeasures, "countermeasure", collect(layers, "countermeasures"), camps) {
		unit.Countermeasures = append(unit.Countermeasures, c.set.Countermeasure(counter))
	}
	return &unit, spec
}

// missingCamp reports a unit with no nation: a new card, or a slip in the id of an old one.
func (c *compiler) missingCamp(id string, card yamlfile.Value) {
	others := slices.DeleteFunc(slices.Clone(c.units.ids), func(other string) bool { return other == id })
	meant := cmp.Or(c.unitMeant(id), yamlfile.Closest(id, others))
	if meant != "" && meant != id {
		card.Key("id").Errorf(`no card %q to change; did you mean %q? A new card needs a "nation"`, id, meant)
		return
	}
	card.Key("id").Errorf(`the new card %q needs a "nation": %s`, id, yamlfile.Or(c.nations.ids))
}

// powers returns the ids of the powers of s that a unit of the given camps lists.
func (c *compiler) powers(s *section, kind string, list []yamlfile.Value, camps []string) []string {
	for _, at := range list {
		power, ok := s.byID[yamlfile.Fold(at.Text())]
		if !ok {
			continue
		}
		allowed := c.camps(flatten(c.lineage(power)))
		fields := func(camp string) bool { return slices.Contains(allowed, camp) }
		if len(allowed) > 0 && len(camps) > 0 && !slices.ContainsFunc(camps, fields) {
			blamed := at
			if isBuiltin(at) {
				blamed = power.Key("id")
			}
			blamed.Errorf("the %s %q is for %s only, but a card of %s holds it; add that camp to its exile_nations",
				kind, at.Text(), yamlfile.Or(allowed), camps[0])
		}
	}
	return s.referAll(list, kind)
}

func symbol(spec *unitSpec, name Words) string {
	if spec.Symbol == "" {
		first, _ := utf8.DecodeRuneInString(name["en"])
		return string(first)
	}
	if utf8.RuneCountInString(spec.Symbol) > 2 { // a glyph may come with a variation selector
		spec.At.Key("symbol").Errorf("%s is too long for a symbol; use one character", yamlfile.Quote(spec.Symbol))
	}
	return spec.Symbol
}

// zones compiles a list of zones, of which "board" means no limit at all.
func zones(words []string) []Zone {
	var list []Zone
	for _, word := range words {
		switch word {
		case "board":
			return nil
		case "F":
			list = append(list, Frontline)
		default:
			list = append(list, Zone(word))
		}
	}
	return list
}
