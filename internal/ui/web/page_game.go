package web

import (
	"slices"

	"chessuhc/internal/api"
	"chessuhc/internal/ui/theme"
)

// seat is a player, with their role and camp if the view gives them.
type seat struct {
	api.Player
	Card, Side string
	X, Y       int // on the drawn board, when spoiled
	Fighting   bool
}

// Seats returns those who were dealt a role.
func (p *page) Seats() []seat {
	var seats []seat
	for _, player := range p.Players {
		if player.Seat == 0 {
			continue
		}
		s := seat{Player: player}
		for _, told := range p.Announced {
			if told.Name == player.Name {
				s.Card, s.Side = told.Card, told.Camp
			}
		}
		if player.Secrets != nil {
			s.Card, s.Side = player.Role, player.Camp
			s.X, s.Y = theme.Project(player.X, p.Square), theme.Project(player.Z, p.Square)
		}
		seats = append(seats, s)
	}
	return seats
}

func (p *page) Living() []seat {
	return slices.DeleteFunc(p.Seats(), func(s seat) bool { return !s.Alive })
}

func (p *page) Captured() []seat {
	return slices.DeleteFunc(p.Seats(), func(s seat) bool { return s.Alive })
}

func (p *page) Unseated() []api.Player {
	return slices.DeleteFunc(slices.Clone(p.Players), func(player api.Player) bool { return player.Seat != 0 })
}

// IntoEpisode is the seconds since the episode began, and EpisodeLeft those until the next.
func (p *page) IntoEpisode() int { return max(p.Seconds-p.EpisodeStart, 0) }
func (p *page) EpisodeLeft() int { return max(p.NextEpisode-p.Seconds, 0) }

// Latest is the feed, newest first.
func (p *page) Latest() []api.Line {
	lines := slices.Clone(p.Feed)
	slices.Reverse(lines)
	return lines
}
