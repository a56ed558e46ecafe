package web

import (
	"slices"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/history/season"
	"chessuhc/internal/ui/theme"
)

// page is what a template is given: a view, and the ways to arrange it.
type page struct {
	api.View
	Name    string
	Theme   string
	Spoiled bool     // the view came from Cast
	Refused bool     // on the login page: a wrong token was given
	Reason  string   // on the page for what is missing
	Parts   []string // of the overlay
	Keys    *keys

	tokens theme.Set
	shelf  *season.Shelf
	filter seasonFilter
	cast   *cast
}

func (p *page) Pages() []string { return pageNames }

// Seating reports whether no roles are dealt yet.
func (p *page) Seating() bool { return p.Phase == "idle" || p.Phase == "lobby" }

// Outage reports whether the game cannot be refereed.
func (p *page) Outage() bool { return !p.Health.Connected || p.Health.Problem != "" }

// Card returns a role's card, and Power a power's: the two may share an id. One that is gone keeps its id for a name.
func (p *page) Card(id string) api.Card { return p.card(id, true) }

func (p *page) card(id string, unit bool) api.Card {
	for _, card := range p.Cards {
		if card.ID == id && unit == (card.Kind == "unit") {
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

func (p *page) Power(id string) power {
	held := power{Card: p.card(id, false)}
	for _, unit := range p.Cards {
		if slices.Contains(unit.Holds, id) {
			held.Holders = append(held.Holders, unit.Name)
		}
	}
	return held
}

// Fixed returns those whose role in the next deal is fixed.
func (p *page) Fixed() []api.Player {
	return slices.DeleteFunc(slices.Clone(p.Players), func(player api.Player) bool { return !player.Fixed })
}

// Role returns a role of the composition by its id.
func (p *page) Role(id string) api.Role {
	if i := slices.IndexFunc(p.Roles, func(r api.Role) bool { return r.ID == id }); i >= 0 {
		return p.Roles[i]
	}
	return api.Role{ID: id, Name: id}
}

func (p *page) Games() ([]season.Game, error) { return p.shelf.Games() }

// Result says how a finished game ended.
func (p *page) Result(winner string) string {
	switch winner {
	case "":
		return theme.Say(p.Language, "web.result.stopped")
	case director.Draw:
		return theme.Say(p.Language, "web.result.draw")
	}
	return theme.Say(p.Language, "web.result.won", "Camp", p.CampName(winner))
}

// Unreadable says why a game's file cannot be read.
func (p *page) Unreadable(g season.Game) string {
	return theme.Say(p.Language, "web.missing."+flawOf(g.Err), "Name", g.ID)
}
