package view

import (
	"cmp"
	"math"
	"slices"

	"chessuhc/director"
	"chessuhc/director/cards"
	"chessuhc/internal/api"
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
func (f *Facts) View(language string) api.View {
	code, game := f.Language(language), f.Game
	v := api.View{
		Status: f.Status(), Language: code, Square: cmp.Or(game.Square, f.Rules.Square),
		Border:         int(director.SceneryOf(f.Rules, game).Border.Size),
		EpisodeSeconds: int(f.Rules.Episode / director.Second), Connected: game.Playable(),
		Advice: lang.RenderAll(code, Advice(f.Config.Rules)), Pregen: f.Pregen,
		Reveals: append([]api.Reveal{}, f.Reveals...), Landmarks: []api.Landmark{}, Announced: []api.Announced{}, Feed: []api.Line{},
		Health: f.Health.render(code),
	}
	v.Border = cmp.Or(v.Border, v.Square*director.Side)
	for _, role := range f.Config.Rules.Cards.Roles() {
		v.Roles = append(v.Roles, api.Role{ID: role.ID, Card: role.Unit.ID, Camp: role.Nation.ID, Name: lang.Pick(code, role.Unit.Name), Count: f.Rules.Composition[role.ID]})
	}
	for _, n := range f.Rules.Cards.Nations {
		v.Camps = append(v.Camps, api.Camp{ID: n.ID, Name: lang.Pick(code, n.Name)})
	}
	v.Cards = cardViews(code, f.Rules.Cards)
	for _, structure := range f.Config.Structures {
		structure.Name = structure.Template.Name(code)
		v.Structures = append(v.Structures, structure.Structure)
	}
	for _, l := range f.Landmarks {
		v.Landmarks = append(v.Landmarks, api.Landmark{ID: l.ID, Name: lang.Pick(code, l.Name), Square: l.Square})
	}
	for _, seat := range game.Seats {
		if seat.Announced != "" {
			v.Announced = append(v.Announced, api.Announced{Name: seat.Name, Card: seat.Announced, Camp: seat.Camp})
		}
	}
	for _, line := range f.Feed {
		v.Feed = append(v.Feed, Render(code, line))
	}
	if len(f.Games) > 0 {
		v.LastGame = f.Games[0]
	}
	return v
}

// Status lists the seats in order, then everyone else who is online, by name.
func (f *Facts) Status() api.Status {
	game := f.Game
	st := api.Status{Phase: game.Phase.String(), Seconds: int(game.Clock / director.Second), Episode: game.Episode, Winner: game.Winner, Players: []api.Player{}}
	seated := map[director.UUID]bool{}
	for _, seat := range game.Seats {
		person, _ := game.Person(seat.Player)
		seated[seat.Player] = true
		st.Players = append(st.Players, api.Player{Name: seat.Name, Seat: seat.Number, Online: person.Online, Alive: seat.Alive})
	}
	for _, p := range game.People {
		if p.Online && !seated[p.Player] {
			watching := len(game.Seats) > 0 || !p.Playable()
			st.Players = append(st.Players, api.Player{Name: p.Name, Online: true, Alive: !watching, Watching: watching})
		}
	}
	slices.SortFunc(st.Players[len(game.Seats):], func(a, b api.Player) int { return cmp.Compare(a.Name, b.Name) })
	return st
}

func cardViews(code string, set *cards.Set) (views []api.Card) {
	view := func(kind string, c cards.Card) api.Card {
		return api.Card{ID: c.ID, Kind: kind, Name: lang.Pick(code, c.Name), Description: lang.Pick(code, c.Description)}
	}
	for _, u := range set.Units {
		v := view("unit", u.Card)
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
		views = append(views, view("order", o.Card))
	}
	for _, c := range set.Countermeasures {
		views = append(views, view("countermeasure", c.Card))
	}
	return views
}

// Spoiled is the View with every player's secrets.
func (f *Facts) Spoiled(language string) api.View {
	v := f.View(language)
	standings := director.Standings(f.Rules, f.Game)
	for i, seat := range f.Game.Seats {
		st := standings[i] // the seats come first
		v.Players[i].Secrets = &api.Secrets{
			Role: seat.Role, Facade: seat.Facade, Camp: seat.Camp, Square: f.Game.SquareOf(seat).String(),
			Hearts: st.Hearts, Strength: st.Strength, Speed: st.Speed, Resistance: st.Resistance,
			X: math.Round(seat.Spot.X*10) / 10, Z: math.Round(seat.Spot.Z*10) / 10,
		}
	}
	return v
}

// Advice is the doubts about a composition.
func Advice(rules *director.Rules) (texts []director.Text) {
	for _, a := range rules.Cards.Advise(rules.Composition) {
		texts = append(texts, director.Text{Local: a.Text})
	}
	return texts
}
