package cards

import (
	"slices"

	"chessuhc/internal/files/yamlfile"
)

func (c *compiler) gameCard(id string) *GameCard {
	var spec gameSpec
	d := c.open([]yamlfile.Value{c.games.byID[id]}, &spec)
	d.ofGame = true
	card := &GameCard{Abilities: d.abilities(spec.Abilities)}
	card.Card = d.close(id, "game", &cardSpec{Name: spec.Name, Description: spec.Description}, 0)
	card.Hidden = spec.Hidden
	if d.sound && card.Description == nil && len(spec.Abilities)+len(spec.Orders)+len(spec.Countermeasures) == 0 {
		c.incomplete(&c.games, id, "card_effects")
	}
	return card
}

// commonLayers are the entries whose orders and countermeasures every role holds.
func (c *compiler) commonLayers() []yamlfile.Value {
	var layers []yamlfile.Value
	for _, id := range c.games.ids {
		layers = append(layers, c.games.byID[id])
	}
	return append(layers, c.templates.byID[unitTemplate])
}

// needsHolder reports a word that is seen from the holder, if the card has none.
func (d *draft) needsHolder(at yamlfile.Value, what string) {
	if d.ofGame {
		at.Errorf("a game card has no holder, so it cannot have %s; name players with all, a camp, a role or a keyword, or put this on a unit card", what)
	}
}

// filter returns the one written at, or else the usual one. With no holder, every filter is all the players.
func (d *draft) filter(written filterWord, at yamlfile.Value, usual Filter) Filter {
	filter := Filter(written)
	if slices.Contains([]Filter{Holder, Friendly, Enemy}, filter) {
		d.needsHolder(at, yamlfile.Quote(at.Text()))
	}
	if filter == Unfiltered {
		filter = usual
	}
	if d.ofGame && filter != Unfiltered {
		return All
	}
	return filter
}
