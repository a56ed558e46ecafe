package replay

import (
	"math"
	"slices"

	"chessuhc/director"
	"chessuhc/internal/history"
	"chessuhc/internal/ui/theme"
)

const (
	// sprint is more blocks a second than anyone runs; a faster move was a teleport.
	sprint = 15
	// lull is the seconds without a position after which a player is taken to have stood still.
	lull = 15
)

// film is what the page's script animates, in the drawing's coordinates. Its
// types are repeated as JSDoc in page/replay.js.
type film struct {
	Length  int     `json:"length"`
	Decided float64 `json:"decided"` // the result shows from then on
	Actors  []actor `json:"actors"`
	Cues    []cue   `json:"cues"` // one for each move, in order
}

type actor struct {
	Seat   int     `json:"seat"`
	States []state `json:"states"`
	Track  []point `json:"track"`
}

// state is how a player's piece looks from a time on.
type state struct {
	At    float64 `json:"at"`
	Name  string  `json:"name"`
	Camp  string  `json:"camp"`
	Shape string  `json:"shape"`
	Tint  string  `json:"tint"`
	Glyph string  `json:"glyph"`
	Class string  `json:"class"`
	Mask  string  `json:"mask"` // the façade's glyph
	Alive bool    `json:"alive"`
}

// point is seconds, x, y, and 1 if it was reached by teleport.
type point [4]float64

// walk is some blocks that a seat had gone on foot by a time.
type walk struct{ at, blocks float64 }

func (p *player) walked(stint history.Stint) (blocks int) {
	for _, w := range p.walks {
		if stint.From < w.at && w.at <= stint.Until {
			blocks += int(math.Round(w.blocks))
		}
	}
	return blocks
}

type cue struct {
	At     float64 `json:"at"`
	Clock  int     `json:"clock"`
	Kind   string  `json:"kind"`
	Seat   int     `json:"seat"`
	Target int     `json:"target"`
	Square string  `json:"square"`
	Until  float64 `json:"until,omitempty"` // of a duel
}

func (s *story) snapshot(p *player, at float64) {
	token := s.Token(p.Camp, p.Role)
	p.states = append(p.states, state{At: at, Name: p.Name, Camp: p.Camp, Shape: token.Shape, Tint: token.Tint, Glyph: token.Glyph, Class: token.Class(), Mask: s.glyph(p.Mask), Alive: p.Alive})
}

// follow turns the frames into each player's track and distance walked.
func (s *story) follow() {
	type fix struct{ at, x, z float64 }
	last := map[int]fix{}
	add := func(p *player, f fix, teleport float64) {
		p.track = append(p.track, point{f.at, float64(theme.Project(f.x, s.Square)), float64(theme.Project(f.z, s.Square)), teleport})
		last[p.Seat] = f
	}
	var previous float64
	for _, frame := range s.Frames {
		for _, spot := range frame.Spots {
			p := s.seats[spot[0]]
			if p == nil {
				continue
			}
			to := fix{frame.At, float64(spot[1]), float64(spot[2])}
			from, seen := last[p.Seat]
			if seen && previous-from.at > lull {
				from.at = previous
				add(p, from, 0)
			}
			switch blocks := math.Hypot(to.x-from.x, to.z-from.z); {
			case !seen:
				add(p, to, 0)
			case blocks > sprint*max(to.at-from.at, 1):
				add(p, to, 1)
			default:
				add(p, to, 0)
				p.walks = append(p.walks, walk{to.at, blocks})
			}
		}
		previous = frame.At
	}
}

func (s *story) film() film {
	f := film{Length: s.Length, Decided: s.decided(), Cues: []cue{}}
	for _, p := range s.Players {
		f.Actors = append(f.Actors, actor{p.Seat, p.states, trimStill(p.track)})
	}
	for _, mv := range s.Moves {
		f.Cues = append(f.Cues, cue{mv.At, mv.Clock, mv.Kind, mv.Seat, mv.Target, mv.Square, s.duelEnd(mv.Moment)})
	}
	return f
}

// decided is the time of the last move, if the end came on its heels, and else that of the end.
func (s *story) decided() float64 {
	const heels = 2 // seconds; the end is judged at the poll after the capture
	end := slices.IndexFunc(s.Moves, func(mv move) bool { return mv.Is(director.MomentEnd) })
	if end < 0 {
		return float64(s.Length)
	}
	at := s.Moves[end].At
	if end > 0 && s.Winner != "" && at-s.Moves[end-1].At < heels {
		return s.Moves[end-1].At
	}
	return at
}

// duelEnd returns when the duel that m began was over, or 0 if m began none.
func (s *story) duelEnd(m history.Moment) float64 {
	if !m.Is(director.MomentDuel) {
		return 0
	}
	for _, end := range s.Moments[slices.Index(s.Moments, m):] {
		if end.Is(director.MomentDuelEnd) && (end.Seat == m.Seat || end.Target == m.Seat) {
			return end.At
		}
	}
	return float64(s.Length)
}

// trimStill keeps only the first and last of the points where a player stood still.
func trimStill(track []point) []point {
	same := func(a, b point) bool { return a[1] == b[1] && a[2] == b[2] }
	kept := []point{}
	for i, p := range track {
		if i == 0 || i == len(track)-1 || !same(p, track[i-1]) || !same(p, track[i+1]) {
			kept = append(kept, p)
		}
	}
	return kept
}
