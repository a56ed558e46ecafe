// Package recorder writes down one game as it is played, and files it when it ends.
// A Recorder is made new at each deal, so nothing of one game can reach the next.
package recorder

import (
	"fmt"
	"math"
	"slices"
	"time"

	"chessuhc/director"
	"chessuhc/internal/history"
)

// Header is what is stored of a game besides its history.
type Header struct {
	GameID  string    `json:"game_id,omitempty"`
	Started time.Time `json:"started,omitzero"`
	Cast    Cast      `json:"casts,omitzero"`
}

// Cast is what the players know of how their secrets are being shown.
type Cast struct {
	Live  bool `json:"live,omitempty"`  // to a caster
	Delay *int `json:"delay,omitempty"` // on the overlay: the shortest, in seconds
}

// Stretch is a part of the game's history. Each commit stores one, so the daemon's memory does not grow with the game.
type Stretch struct {
	Fresh   bool             `json:"-"` // a new game begins: forget what came before
	Moments []history.Moment `json:"moments,omitempty"`
	Frames  []history.Frame  `json:"frames,omitempty"`
	Said    []Line           `json:"said,omitempty"`
}

// Line is something that was said to everyone.
type Line struct {
	Clock director.Ticks `json:"clock"`
	Text  director.Text  `json:"text"`
	Tone  director.Tone  `json:"tone,omitempty"`
}

// Step is one step of the director.
type Step struct {
	Was, Now director.State
	Intents  []director.Intent
}

// Game is the state that the step's moments are about: the one before it, if it wiped the seats.
func (s Step) Game() director.State {
	if len(s.Now.Seats) == 0 {
		return s.Was
	}
	return s.Now
}

// Recorder holds what has not been committed yet.
type Recorder struct {
	Header
	Pending Stretch
	Spoiled time.Time         // when the players were last told that the host is looking
	causes  map[string]string // the log's death messages of this turn, by name
}

// New starts on a game that has just been dealt.
func New(game int, now time.Time) *Recorder {
	r := Resume(Header{GameID: fmt.Sprintf("%s-%d", now.Format("2006-01-02-150405"), game), Started: now})
	r.Pending.Fresh = true
	return r
}

// Resume goes on with a game that an earlier daemon began.
func Resume(h Header) *Recorder { return &Recorder{Header: h, causes: map[string]string{}} }

// Blame keeps the log's account of a player's death, for the poll that follows.
func (r *Recorder) Blame(name, message string) { r.causes[name] = message }

// Polled forgets the accounts that no death has claimed.
func (r *Recorder) Polled() { clear(r.causes) }

// Note writes down a step's moments, and returns them.
func (r *Recorder) Note(step Step) []history.Moment {
	game, first := step.Game(), len(r.Pending.Moments)
	seats := func(numbers ...int) []director.Seat {
		return slices.DeleteFunc(slices.Clone(game.Seats), func(s director.Seat) bool { return !slices.Contains(numbers, s.Number) })
	}
	for _, intent := range step.Intents {
		m, is := intent.(director.Moment)
		if !is {
			continue
		}
		kept := history.Moment{
			At: seconds(game.Played), Clock: int(m.Clock / director.Second), Kind: string(m.Kind),
			Seat: m.Seat, Target: m.Target, Role: m.Role, Camp: m.Camp, Card: m.Card,
			Square: m.Square, Name: m.Name, Number: m.Number, Failed: m.Failed, Reason: m.Reason,
		}
		switch m.Kind {
		case director.MomentDeal, director.MomentSubstitute:
			holder := seats(m.Seat)[0]
			kept.Name, kept.UUID = holder.Name, string(holder.Player)
		case director.MomentCapture:
			r.frame(game.Played, seats(m.Seat, m.Target))
			fallthrough
		case director.MomentResurrection:
			name := seats(m.Seat)[0].Name
			kept.Cause = r.causes[name]
			delete(r.causes, name)
		default:
		}
		r.Pending.Moments = append(r.Pending.Moments, kept)
	}
	return r.Pending.Moments[first:]
}

// Film notes where the living stand, if it is time to. Larger games and later
// hours get fewer frames, so that a replay stays small enough to share.
func (r *Recorder) Film(was, now director.State) {
	every := director.Ticks(max(4, len(now.Seats)/5)) * director.Second << min(now.Played/(3600*director.Second), 8)
	if now.Played/every != was.Played/every || was.Played == 0 && now.Played > 0 {
		r.frame(now.Played, slices.DeleteFunc(slices.Clone(now.Seats), func(s director.Seat) bool { return !s.Alive || s.Adrift }))
	}
}

func (r *Recorder) frame(played director.Ticks, seats []director.Seat) {
	if len(seats) == 0 {
		return
	}
	f := history.Frame{At: seconds(played), Spots: make([][3]int, len(seats))}
	for i, seat := range seats {
		f.Spots[i] = [3]int{seat.Number, int(math.Floor(seat.Spot.X)), int(math.Floor(seat.Spot.Z))}
	}
	r.Pending.Frames = append(r.Pending.Frames, f)
}

func seconds(t director.Ticks) float64 { return float64(t) / float64(director.Second) }
