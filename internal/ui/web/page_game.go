package web

import (
	"math"
	"slices"
	"strings"

	"chessuhc/internal/api"
	"chessuhc/internal/ui/theme"
)

// seat is a player, with their role and camp if the view gives them.
type seat struct {
	api.Player
	Card, Side string
	X, Y       int  // on the drawn board, when spoiled
	NameAbove  bool // another piece stands where the name would go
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

// Pieces returns the living players whom the view places on the board.
func (p *page) Pieces() []seat {
	return slices.DeleteFunc(p.Living(), func(s seat) bool { return s.Secrets == nil })
}

// Spread is Pieces, with those who stand together nudged apart so that each can be seen.
func (p *page) Spread() []seat {
	const room, passes = 34.0, 8
	pieces := p.Pieces()
	for range passes {
		for i := range pieces {
			for j := range i {
				a, b := &pieces[i], &pieces[j]
				dx, dy := float64(a.X-b.X), float64(a.Y-b.Y)
				if dx == 0 && dy == 0 {
					dx, dy = math.Sincos(float64(i))
				}
				if apart := math.Hypot(dx, dy); apart < room {
					x, y := int(dx*(room/apart-1)/2), int(dy*(room/apart-1)/2)
					a.X, a.Y, b.X, b.Y = a.X+x, a.Y+y, b.X-x, b.Y-y
				}
			}
		}
	}
	for i, piece := range pieces {
		pieces[i].NameAbove = slices.ContainsFunc(pieces, piece.overhangs)
	}
	return pieces
}

// overhangs reports whether a name written under s would run into the other piece or its name.
func (s seat) overhangs(other seat) bool {
	const wide, tall = 80, 54
	dx, dy := other.X-s.X, other.Y-s.Y
	return max(dx, -dx) < wide && dy < tall && (dy > 0 || dy == 0 && dx > 0)
}

func (p *page) PiecesOf(camp string) []seat {
	return slices.DeleteFunc(p.Pieces(), func(s seat) bool { return s.Side != camp })
}

func (p *page) Unseated() []api.Player {
	return slices.DeleteFunc(slices.Clone(p.Players), func(player api.Player) bool { return player.Seat != 0 })
}

// IntoEpisode is the seconds since the episode began.
func (p *page) IntoEpisode() int { return p.Seconds % max(p.EpisodeSeconds, 1) }
func (p *page) EpisodeLeft() int { return p.EpisodeSeconds - p.IntoEpisode() }

// Latest is the feed, newest first.
func (p *page) Latest() []api.Line {
	lines := slices.Clone(p.Feed)
	slices.Reverse(lines)
	return lines
}

// sighting is a reveal on the board.
type sighting struct {
	api.Reveal
	At      theme.Square
	Age     int // 0 for the newest
	Crowded bool
	Shift   int // sideways, when it shares its square
}

// Sightings returns the last few reveals, newest first; older ones say nothing of where anyone is now.
func (p *page) Sightings() []sighting {
	const kept, step = 5, 40
	var all []sighting
	sharing := map[string]int{}
	for _, reveal := range slices.Backward(p.Reveals) {
		if square, ok := theme.SquareNamed(reveal.Square); ok && len(all) < kept {
			all = append(all, sighting{Reveal: reveal, At: square, Age: len(all), Shift: sharing[square.Name]})
			sharing[square.Name]++
		}
	}
	for i, s := range all {
		if n := sharing[s.Square]; n > 1 {
			all[i].Crowded = true
			all[i].Shift = (2*s.Shift - (n - 1)) * min(step, 60/(n-1)) / 2
		}
	}
	return all
}

// flag marks a square that holds announced structures.
type flag struct {
	At    theme.Square
	Names []string
}

func (f flag) Title() string { return strings.Join(f.Names, ", ") }

func (p *page) Flags() []flag {
	var flags []flag
	for _, square := range theme.Squares() {
		f := flag{At: square}
		for _, landmark := range p.Landmarks {
			if landmark.Square == square.Name {
				f.Names = append(f.Names, landmark.Name)
			}
		}
		if len(f.Names) > 0 {
			flags = append(flags, f)
		}
	}
	return flags
}

// fence is the world border on the drawn board.
type fence struct{ From, To int }

// Fence returns nil until the border has closed in.
func (p *page) Fence() *fence {
	if p.Border <= 0 || p.Border >= 8*p.Square {
		return nil
	}
	half := float64(p.Border) / 2
	return &fence{theme.Project(-half, p.Square), theme.Project(half, p.Square)}
}
