package web

import (
	"cmp"
	"math"
	"slices"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/ui/theme"
)

// cast is what the caster's view and the overlay show of a spoiled view.
type cast struct {
	Rosters []roster
	Fights  []fight
	Pieces  []seat
	Acts    []api.Act // newest first
}

// roster is a camp's seats, the living first.
type roster struct {
	api.Camp
	Seats []seat
	Alive int
}

// fight is two players in a duel, or of whom one has just hit the other.
type fight struct {
	A, B seat
	Duel bool
}

// Cast is empty unless the view is spoiled.
func (p *page) Cast() *cast {
	if p.cast != nil {
		return p.cast
	}
	seats := slices.DeleteFunc(p.Seats(), func(s seat) bool { return s.Secrets == nil })
	c := &cast{Acts: slices.Clone(p.SecretFeed), Pieces: slices.DeleteFunc(slices.Clone(seats), func(s seat) bool { return !s.Alive })}
	slices.Reverse(c.Acts)
	spread(c.Pieces)
	c.findFights()
	for _, camp := range p.Camps {
		outside := func(s seat) bool { return s.Side != camp.ID }
		living := slices.DeleteFunc(slices.Clone(c.Pieces), outside)
		captured := slices.DeleteFunc(slices.Clone(seats), func(s seat) bool { return s.Alive || outside(s) })
		if all := slices.Concat(living, captured); len(all) > 0 {
			c.Rosters = append(c.Rosters, roster{camp, all, len(living)})
		}
	}
	p.cast = c
	return c
}

func (c *cast) findFights() {
	for i := range c.Pieces {
		for j := range i {
			a, b := &c.Pieces[j], &c.Pieces[i]
			if duel := a.Duel == b.Seat; duel || a.HitBy == b.Seat || b.HitBy == a.Seat {
				a.Fighting, b.Fighting = true, true
				c.Fights = append(c.Fights, fight{*a, *b, duel})
			}
		}
	}
}

// Hearts writes a seat's health.
func (p *page) Hearts(s seat) string {
	if s.Health == nil {
		return "?"
	}
	return theme.Hearts(p.Language, *s.Health)
}

// Share is the part of a seat's health that is left, from 0 to 1.
func (s seat) Share() float64 {
	return math.Round(100*min(*cmp.Or(s.Health, new(0.0))/float64(max(s.Hearts, 1)), 1)) / 100
}

// Delay is the overlay's, in words.
func (p *page) Delay() director.Text { return api.Lapse(p.OverlayDelay) }
