package view

import (
	"cmp"
	"math"
	"slices"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/history"
)

// A hit shows as a fight for this long.
const fightLasts = 10 * director.Second

// scene is the part of a view that play changes, in no language yet. It is all that the tape keeps of a moment.
type scene struct {
	api.Status
	square, border int
	episodes       api.Episodes
	reveals        []api.Reveal
	landmarks      []Landmark
	announced      []api.Announced
	feed           Feed
	acts           []history.Act // secret
}

func (f *Facts) publicScene() scene {
	game := f.Game
	s := scene{
		Status: f.Status(), square: cmp.Or(game.Square, f.Rules.Square), reveals: f.Reveals, landmarks: f.Landmarks, feed: f.Feed,
		episodes: api.Episodes{EpisodeSeconds: int(f.Rules.Episode / director.Second)},
	}
	s.border = cmp.Or(int(director.SceneryOf(f.Rules, game).Border.Size), s.square*director.Side)
	if next, coming := director.NextEpisode(f.Rules, game); coming {
		// Rounded up, so that a clock set to either is inside its episode.
		s.episodes.EpisodeStart, s.episodes.NextEpisode = secondsUp(game.EpisodeStart), secondsUp(next)
	}
	for _, seat := range game.Seats {
		if seat.Announced != "" {
			s.announced = append(s.announced, api.Announced{Name: seat.Name, Card: seat.Announced, Camp: seat.Camp})
		}
	}
	return s
}

func secondsUp(t director.Ticks) int { return int((t + director.Second - 1) / director.Second) }

func (f *Facts) secretScene() scene {
	s, game := f.publicScene(), f.Game
	s.acts = f.Acts
	standings := director.Standings(f.Rules, game)
	for i, seat := range game.Seats {
		st := standings[i] // the seats come first
		secrets := &api.Secrets{
			Role: seat.Role, Facade: seat.Facade, Camp: seat.Camp, Square: game.SquareOf(seat).String(),
			Hearts: st.Hearts, Strength: st.Strength, Speed: st.Speed, Resistance: st.Resistance,
			X: math.Round(seat.Spot.X*10) / 10, Z: math.Round(seat.Spot.Z*10) / 10, Duel: seat.Rival,
		}
		if health, known := f.Vitals[seat.Player]; known && seat.Alive {
			secrets.Health = &health
		}
		if seat.Alive && game.Phase.Running() && game.Played-seat.HitAt <= fightLasts {
			secrets.HitBy = seat.HitBy
		}
		s.Players[i].Secrets = secrets
	}
	return s
}

// Status lists the seats in order, then everyone else who is online, by name.
func (f *Facts) Status() api.Status {
	game := f.Game
	st := api.Status{Phase: game.Phase.String(), Seconds: int(game.Clock / director.Second), Episode: game.Episode, Winner: game.Winner}
	st.Players = make([]api.Player, 0, len(game.People))
	player := func(p director.Person) api.Player {
		return api.Player{Name: p.Name, Online: p.Online, SitsOut: p.Online && !p.Playable(), Fixed: p.Assigned != ""}
	}
	seated := map[director.UUID]bool{}
	for _, seat := range game.Seats {
		person, _ := game.Person(seat.Player)
		p := player(person)
		p.Name, p.Seat, p.Alive, seated[seat.Player] = seat.Name, seat.Number, seat.Alive, true
		st.Players = append(st.Players, p)
	}
	for _, person := range game.People {
		if p := player(person); p.Online && !seated[person.Player] {
			p.Watching = len(game.Seats) > 0 || p.SitsOut
			p.Alive = !p.Watching
			st.Players = append(st.Players, p)
		}
	}
	slices.SortFunc(st.Players[len(game.Seats):], func(a, b api.Player) int { return cmp.Compare(a.Name, b.Name) })
	return st
}
