package config

import (
	"cmp"
	"encoding/json"
	"fmt"

	"go.yaml.in/yaml/v3"

	"chessuhc/director/cards"
	"chessuhc/internal/lang"
)

// printed is the settings in force under the file's own keys, then what the cards amount to.
type printed struct {
	Settings settings      `yaml:",inline"`
	Roles    []string      `yaml:"roles"`
	Cards    []printedCard `yaml:"cards"`
}

type printedCard struct {
	ID          string `yaml:"id"`
	Kind        string `yaml:"kind"`
	Name        string `yaml:"name"`
	Description string `yaml:"description"`
	Cost        int    `yaml:"cost"`
}

// JSON returns the settings in force, with all that was left out filled in, and without the secrets.
func (c *Config) JSON() ([]byte, error) {
	p := printed{Settings: c.inForce()}
	set := c.Rules.Cards
	for _, role := range set.Roles() {
		p.Roles = append(p.Roles, role.ID)
	}
	add := func(kind string, card cards.Card) {
		p.Cards = append(p.Cards, printedCard{card.ID, kind, lang.Pick(c.Language, card.Name), lang.Pick(c.Language, card.Description), card.Cost})
	}
	for _, unit := range set.Units {
		add("unit", unit.Card)
	}
	for _, order := range set.Orders {
		add("order", order.Card)
	}
	for _, countermeasure := range set.Countermeasures {
		add("countermeasure", countermeasure.Card)
	}
	// Going through YAML keeps one set of key names for the file and the JSON.
	var node yaml.Node
	var tree any
	if err := cmp.Or(node.Encode(p), node.Decode(&tree)); err != nil {
		return nil, fmt.Errorf("print the settings: %w", err)
	}
	return json.MarshalIndent(tree, "", "  ")
}

func (c *Config) inForce() settings {
	s := c.written.settings
	s.Admins, s.Composition = c.Admins, c.Rules.Composition
	s.Server.Dir, s.Server.Log = cmp.Or(c.Server.Dir, "none"), cmp.Or(c.Server.Log, "none")
	s.Server.World = cmp.Or(c.Server.World, auto)
	s.Server.Minecraft = cmp.Or(c.Server.Minecraft.ID, auto)
	s.RCON.Address, s.Web.Listen = c.RCON.Address, c.Web.Listen
	for _, k := range allSettings {
		if k.isSecret() {
			k.in(&s).SetZero()
		}
	}
	s.Kit = nil
	for _, item := range c.Rules.Kit {
		s.Kit = append(s.Kit, kitItem{gameID(item.ID), &item.Count, rekey[enchantment](item.Enchantments)})
	}
	s.Structures = map[string]structureSettings{}
	for _, structure := range c.Structures {
		var loot []lootEntry
		for _, e := range structure.Loot {
			loot = append(loot, lootEntry{gameID(e.Item), &e.Min, &e.Max, &e.Weight, rekey[enchantment](e.Enchantments)})
		}
		whole := structureSettings{Enabled: &structure.Enabled, Count: &structure.Count, Announce: &structure.Announce, Loot: &loot}
		whole.Draws.Min, whole.Draws.Max = &structure.DrawsMin, &structure.DrawsMax
		s.Structures[structure.ID] = whole
	}
	return s
}
