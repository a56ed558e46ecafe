package season

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"chessuhc/internal/history"
)

// Rate is how often a camp wins, or a role dealt in a camp.
//
// A game is one trial however many held the role, since allies win together:
// eight Pawns in one game are no more evidence than one.
type Rate struct {
	Camp   string            `json:"camp"`
	Role   string            `json:"role,omitempty"`
	Name   map[string]string `json:"name"` // of the role if there is one, or else of the camp; by language
	Symbol string            `json:"symbol,omitempty"`

	Games int     `json:"games"` // that it was in, and that were played to the end
	Wins  float64 `json:"wins"`  // a game gives a role the share of its seats that won
	Rate  float64 `json:"rate"`  // Wins over Games
	Low   float64 `json:"low"`   // Low to High is the 95% Wilson interval of Rate
	High  float64 `json:"high"`
	Seats int     `json:"seats"` // dealt, in all
	Alive int     `json:"alive"` // of those, at the end
}

type side struct{ camp, role string }

// rates takes games newest first, so that a camp or a card has its latest name.
func rates(games []Game) (camps, roles []Rate) {
	all := map[side]*Rate{}
	for _, g := range games {
		if g.stopped() {
			continue
		}
		for s, in := range g.sides() {
			if all[s] == nil {
				named := g.named(s)
				all[s] = &Rate{Camp: s.camp, Role: s.role, Name: named.Name, Symbol: named.Symbol}
			}
			r := all[s]
			r.Games, r.Seats, r.Alive = r.Games+1, r.Seats+in.seats, r.Alive+in.alive
			if s.role == "" {
				r.Wins += float64(one(s.camp == g.Winner))
			} else {
				r.Wins += float64(in.won) / float64(in.seats)
			}
		}
	}
	camps, roles = []Rate{}, []Rate{}
	for r := range maps.Values(all) {
		r.Rate = r.Wins / float64(r.Games)
		r.Low, r.High = wilson(r.Rate, float64(r.Games))
		if r.Role == "" {
			camps = append(camps, *r)
		} else {
			roles = append(roles, *r)
		}
	}
	best := func(a, b Rate) int {
		return cmp.Or(cmp.Compare(b.Rate, a.Rate), b.Games-a.Games, strings.Compare(a.Camp, b.Camp), strings.Compare(a.Role, b.Role))
	}
	slices.SortFunc(camps, best)
	slices.SortFunc(roles, best)
	return camps, roles
}

type headcount struct{ seats, won, alive int }

// sides counts the seats dealt to each camp and each role. A camp that has only converts is there with none.
func (g *Game) sides() map[side]headcount {
	sides := map[side]headcount{}
	for _, seat := range g.seats {
		sides[side{camp: seat.lastCamp}] = headcount{}
	}
	for _, seat := range g.seats {
		for _, s := range []side{{camp: seat.camp}, {seat.camp, seat.role}} {
			n := sides[s]
			sides[s] = headcount{n.seats + 1, n.won + one(seat.won), n.alive + one(seat.alive)}
		}
	}
	return sides
}

// named falls back on the id, for a card that was taken away during the game.
func (g *Game) named(s side) history.Named {
	id, among := s.camp, g.camps
	if s.role != "" {
		id, among = s.role, g.units
	}
	if i := slices.IndexFunc(among, func(n history.Named) bool { return n.ID == id && len(n.Name) > 0 }); i >= 0 {
		return among[i]
	}
	return history.Named{ID: id, Name: map[string]string{"en": id}}
}

// wilson is the 95% score interval, which stays wide after few games, even at a rate of 0 or 1.
func wilson(rate, games float64) (low, high float64) {
	const z = 1.959964
	centre := rate + z*z/(2*games)
	spread := z * math.Sqrt(rate*(1-rate)/games+z*z/(4*games*games))
	scale := 1 + z*z/games
	return min(rate, max(0, (centre-spread)/scale)), max(rate, min(1, (centre+spread)/scale))
}
