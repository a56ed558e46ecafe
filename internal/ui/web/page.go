package web

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"chessuhc/internal/api"
	"chessuhc/internal/ui/theme"
)

// page is what a template is given: a view, and the ways to arrange it.
type page struct {
	api.View
	Name    string
	Theme   string
	Spoiled bool // the view came from Spoil
	Refused bool // on the login page: a wrong token was given

	tokens theme.Set
	shelf  *shelf
}

func (p *page) Pages() []string { return pageNames }

// Seating reports whether no roles are dealt yet.
func (p *page) Seating() bool { return p.Phase == "idle" || p.Phase == "lobby" }

// InPlay reports whether a game is under way.
func (p *page) InPlay() bool { return p.Phase == "playing" || p.Phase == "paused" }

// Troubled reports whether the health page has something that the host must read.
func (p *page) Troubled() bool {
	return !p.Health.Connected || p.Health.Problem != "" || len(p.Health.ConfigError) > 0
}

// Card returns a card in force. One that is gone keeps its id for a name.
func (p *page) Card(id string) api.Card {
	for _, card := range p.Cards {
		if card.ID == id {
			return card
		}
	}
	return api.Card{ID: id, Name: id}
}

func (p *page) CampName(id string) string {
	for _, camp := range p.Camps {
		if camp.ID == id {
			return camp.Name
		}
	}
	return id
}

// Token draws a card in a camp. Either may be empty.
func (p *page) Token(camp, card string) theme.Token {
	if card == "" {
		return p.tokens.Token(camp, "")
	}
	return p.tokens.Token(camp, theme.Glyph(p.Card(card).Symbol, card))
}

// side is a camp's part of the composition.
type side struct {
	api.Camp
	Roles []api.Role
	Total int
}

func (p *page) Sides() []side {
	var sides []side
	for _, camp := range p.Camps {
		s := side{Camp: camp}
		for _, role := range p.Roles {
			if role.Camp == camp.ID {
				s.Roles = append(s.Roles, role)
				s.Total += role.Count
			}
		}
		if len(s.Roles) > 0 {
			sides = append(sides, s)
		}
	}
	return sides
}

// Total is the number of roles in the composition.
func (p *page) Total() (total int) {
	for _, role := range p.Roles {
		total += role.Count
	}
	return total
}

// Short is the number of players left without a role, and Spare the reverse.
func (p *page) Short() int { return max(p.Connected-p.Total(), 0) }
func (p *page) Spare() int { return max(p.Total()-p.Connected, 0) }

// Lineup is a token for each role of the composition, then a blank for each player without one.
func (p *page) Lineup() []theme.Token {
	const most = 128 // a mistyped count must not fill the page
	var tokens []theme.Token
	for _, role := range append(slices.Clone(p.Roles), api.Role{Count: p.Short()}) {
		for range min(role.Count, most-len(tokens)) {
			tokens = append(tokens, p.Token(role.Camp, role.Card))
		}
	}
	return tokens
}

func (p *page) CardsOf(kind string) []api.Card {
	return slices.DeleteFunc(slices.Clone(p.Cards), func(c api.Card) bool { return c.Kind != kind })
}

// power is an order or a countermeasure, with the names of the roles that hold it.
type power struct {
	api.Card
	Holders []string
}

func (p *page) Power(card api.Card) power {
	held := power{Card: card}
	for _, unit := range p.Cards {
		if slices.Contains(unit.Holds, card.ID) {
			held.Holders = append(held.Holders, unit.Name)
		}
	}
	return held
}

// lootRow is a line of the loot editor.
type lootRow struct {
	api.LootEntry
	Enchanted string // such as "power 2, unbreaking 1"
}

func (p *page) Loot(s api.Structure) []lootRow {
	rows := make([]lootRow, len(s.Loot))
	for i, entry := range s.Loot {
		var words []string
		for _, id := range slices.Sorted(maps.Keys(entry.Enchantments)) {
			words = append(words, fmt.Sprintf("%s %d", bare(id), entry.Enchantments[id]))
		}
		entry.Item = bare(entry.Item)
		rows[i] = lootRow{entry, strings.Join(words, ", ")}
	}
	return rows
}

// bare drops the namespace that an id has by default.
func bare(id string) string { return strings.TrimPrefix(id, "minecraft:") }

func (p *page) NewLoot() lootRow {
	return lootRow{LootEntry: api.LootEntry{Min: 1, Max: 1, Weight: 10}}
}

// KnownItems are the items of every loot table, offered as one types.
func (p *page) KnownItems() []string {
	var items []string
	for _, s := range p.Structures {
		for _, entry := range s.Loot {
			items = append(items, bare(entry.Item))
		}
	}
	slices.Sort(items)
	return slices.Compact(items)
}

func (p *page) StructureName(s api.Structure) string { return cmp.Or(s.Name, s.ID) }

func (p *page) Games() ([]summary, error) { return p.shelf.list() }
