package view

import (
	"slices"

	"chessuhc/director"
	"chessuhc/director/cards"
	"chessuhc/internal/api"
	"chessuhc/internal/history"
	"chessuhc/internal/lang"
)

// Language returns the language asked for if there is such a one, and else the config's.
func (f *Facts) Language(asked string) string {
	if asked == lang.English || asked == lang.French {
		return asked
	}
	return f.Config.Language
}

// View holds nothing that ties a living player to a role, a camp or a place.
func (f *Facts) View(language string) api.View { return f.render(language, f.publicScene()) }

// Spoiled is the View with every player's secrets.
func (f *Facts) Spoiled(language string) api.View {
	s := f.secretScene()
	for _, person := range f.Game.People {
		if i := slices.IndexFunc(s.Players, func(p api.Player) bool { return p.Fixed && p.Name == person.Name }); i >= 0 {
			s.Players[i].Assigned = person.Assigned
		}
	}
	return f.render(language, s)
}

// HasSecrets reports whether Spoiled says more than the players know.
func (f *Facts) HasSecrets() bool {
	return f.Game.Phase.Running() || slices.ContainsFunc(f.Game.People, func(p director.Person) bool { return p.Assigned != "" })
}

func (f *Facts) render(language string, s scene) api.View {
	code, set := f.Language(language), f.Rules.Cards
	v := api.View{
		Status: s.Status, Episodes: s.episodes, Language: code, Square: s.square, Centre: f.Centre, Border: s.border, Connected: f.Game.Playable(),
		Advice: lang.RenderAll(code, Advice(f.Config.Rules)), Pregen: f.Pregen, Kredits: set.Kredits, Cards: cardViews(code, set),
		Reveals: append([]api.Reveal{}, s.reveals...), Announced: append([]api.Announced{}, s.announced...), Landmarks: []api.Landmark{}, Feed: []api.Line{},
		Health: f.Health.render(code), OverlayDelay: f.OverlayDelay(), Season: f.Config.Season, Presets: f.Config.Presets(),
	}
	for _, role := range f.Config.Rules.Cards.Roles() {
		v.Roles = append(v.Roles, api.Role{ID: role.ID, Card: role.Unit.ID, Camp: role.Nation.ID, Name: lang.Pick(code, role.Unit.Name), Count: f.Rules.Composition[role.ID]})
	}
	for _, n := range set.Nations {
		v.Camps = append(v.Camps, api.Camp{ID: n.ID, Name: lang.Pick(code, n.Name)})
	}
	for _, structure := range f.Config.Structures {
		structure.Name = structure.Template.Name(code)
		v.Structures = append(v.Structures, structure.Structure)
	}
	for _, l := range s.landmarks {
		v.Landmarks = append(v.Landmarks, api.Landmark{ID: l.ID, Name: lang.Pick(code, l.Name), Square: l.Square})
	}
	for _, line := range s.feed {
		v.Feed = append(v.Feed, Render(code, line))
	}
	for _, act := range s.acts {
		v.SecretFeed = append(v.SecretFeed, actView(code, set, act))
	}
	if len(f.Games) > 0 {
		v.LastGame = f.Games[0]
	}
	if f.Deal.Done < f.Deal.Total {
		v.Deal = new(f.Deal)
	}
	return v
}

func actView(code string, set *cards.Set, act history.Act) api.Act {
	var role, power, camp cards.Words
	if n := set.Nation(act.Camp); n != nil {
		camp = n.Name
	}
	if u := set.Unit(act.Role); u != nil {
		role = u.Name
	}
	if o := set.Order(act.Card); o != nil {
		power = o.Name
	} else if c := set.Countermeasure(act.Card); c != nil {
		power = c.Name
	}
	v := api.Act{Seconds: act.Clock, Kind: act.Kind, Text: lang.Render(code, act.Text(role, power, camp))}
	pieces := []history.Piece{act.Who, act.Other}
	if act.Is(director.MomentCapture) {
		slices.Reverse(pieces) // the killer first
	}
	for _, p := range pieces {
		if p.Name != "" {
			v.Players = append(v.Players, api.Announced{Name: p.Name, Card: p.Role, Camp: p.Camp})
		}
	}
	return v
}

func cardViews(code string, set *cards.Set) (views []api.Card) {
	view := func(kind string, c cards.Card, uses cards.Uses) api.Card {
		v := api.Card{ID: c.ID, Kind: kind, Name: lang.Pick(code, c.Name), Description: lang.Pick(code, c.Description), Cost: c.Cost, Uses: uses.Count}
		if v.Per = "episode"; uses.Count == 0 {
			v.Per = ""
		} else if uses.PerGame {
			v.Per = "game"
		}
		return v
	}
	for _, u := range set.Units {
		v := view("unit", u.Card, cards.Uses{})
		v.Symbol = u.Symbol
		for _, n := range u.Nations {
			v.Camps = append(v.Camps, n.ID)
		}
		for _, o := range u.Orders {
			if !o.Common {
				v.Holds = append(v.Holds, o.ID)
			}
		}
		for _, c := range u.Countermeasures {
			v.Holds = append(v.Holds, c.ID)
		}
		views = append(views, v)
	}
	for _, o := range set.Orders {
		views = append(views, view("order", o.Card, o.Uses))
	}
	for _, c := range set.Countermeasures {
		views = append(views, view("countermeasure", c.Card, c.Uses))
	}
	return views
}

// Advice is the doubts about a composition.
func Advice(rules *director.Rules) (texts []director.Text) {
	for _, a := range rules.Cards.Advise(rules.Composition) {
		texts = append(texts, director.Text{Local: a.Text})
	}
	return texts
}
