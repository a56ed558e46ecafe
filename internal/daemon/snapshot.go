package daemon

import (
	"cmp"
	"slices"

	"chessuhc/director"
	"chessuhc/director/cards"
	"chessuhc/internal/api"
	"chessuhc/internal/lang"
)

func (s *snapshot) language(asked string) string {
	if asked == lang.English || asked == lang.French {
		return asked
	}
	return s.config.Language
}

// view holds nothing that ties a living player to a role, a camp or a place.
func (s *snapshot) view(language string) api.View {
	code, game := s.language(language), s.game
	v := api.View{
		Status: s.status(), Language: code, Square: cmp.Or(game.Square, s.rules.Square),
		Border:         int(director.SceneryOf(s.rules, game).Border.Size),
		EpisodeSeconds: int(s.rules.Episode / director.Second), Connected: game.Playable(),
		Advice: renderAll(code, advice(s.config.Rules)), Pregen: s.pregen,
		Reveals: append([]api.Reveal{}, s.reveals...), Landmarks: []api.Landmark{}, Announced: []api.Announced{}, Feed: []api.Line{},
		Health: api.Health{
			Connected: s.connected, Problem: s.problem, Minecraft: s.minecraft, Log: s.log,
			LatencyMS: float64(s.latency.Microseconds()) / 1000, ConfigError: s.configError, Waiting: renderAll(code, s.waiting),
		},
	}
	v.Border = cmp.Or(v.Border, v.Square*director.Side)
	for _, role := range s.config.Rules.Cards.Roles() {
		v.Roles = append(v.Roles, api.Role{ID: role.ID, Card: role.Unit.ID, Camp: role.Nation.ID, Name: lang.Pick(code, role.Unit.Name), Count: s.rules.Composition[role.ID]})
	}
	for _, n := range s.rules.Cards.Nations {
		v.Camps = append(v.Camps, api.Camp{ID: n.ID, Name: lang.Pick(code, n.Name)})
	}
	v.Cards = cardViews(code, s.rules.Cards)
	for _, structure := range s.config.Structures {
		structure.Name = structure.Template.Name(code)
		v.Structures = append(v.Structures, structure.Structure)
	}
	for _, l := range s.landmarks {
		v.Landmarks = append(v.Landmarks, api.Landmark{ID: l.id, Name: lang.Pick(code, l.name), Square: l.square})
	}
	for _, seat := range game.Seats {
		if seat.Announced != "" {
			v.Announced = append(v.Announced, api.Announced{Name: seat.Name, Card: seat.Announced, Camp: seat.Camp})
		}
	}
	for _, line := range s.feed {
		v.Feed = append(v.Feed, line.render(code))
	}
	if len(s.games) > 0 {
		v.LastGame = s.games[0]
	}
	return v
}

// status lists the seats in order, then everyone else who is online, by name.
func (s *snapshot) status() api.Status {
	game := s.game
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
