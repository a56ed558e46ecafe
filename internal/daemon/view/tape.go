package view

import (
	"slices"
	"sync/atomic"
	"time"

	"chessuhc/director"
	"chessuhc/internal/api"
)

// seatsPerDelay bounds the tape: a larger game or a longer delay gets fewer frames.
const seatsPerDelay = 5000

// Tape delays the secrets for the overlay. It lives in memory only, so after a restart it has nothing to show
// until a whole delay has passed. Its clock is the time played, or a pause would let the overlay catch up.
type Tape struct {
	started atomic.Bool

	frames []frame // oldest first
	seats  int     // in all the frames
	now    time.Duration
	game   director.State // at the last Roll: only its Game and Played
	wall   time.Time
}

type frame struct {
	*scene
	at    time.Duration
	delay time.Duration // the one promised when it was taken, which a shorter one does not undo
}

// Playback is what a tape shows now.
type Playback struct {
	scene *scene        // nil if nothing is old enough
	since time.Duration // how long the scene has been on
	wait  time.Duration // until the next one
}

// Start makes the tape record from now on. Unlike Roll, anyone may call it at any time.
func (t *Tape) Start() { t.started.Store(true) }

// Roll records f if a frame is due, and returns what may be shown.
func (t *Tape) Roll(f *Facts) Playback {
	if !t.started.Load() {
		return Playback{}
	}
	t.advance(f.Game, f.Now)
	delay := time.Duration(f.OverlayDelay()) * time.Second
	t.record(f, delay)
	wait := func(fr frame) time.Duration { return fr.at + max(fr.delay, delay) - t.now }
	var p Playback
	for i, fr := range slices.Backward(t.frames) {
		if wait(fr) <= 0 {
			p.scene, p.since = fr.scene, -wait(fr)
			t.drop(i)
			break
		}
		if p.wait == 0 || wait(fr) < p.wait {
			p.wait = wait(fr)
		}
	}
	return p
}

func (t *Tape) advance(game director.State, wall time.Time) {
	switch {
	case t.wall.IsZero():
	case !game.Phase.Running():
		t.now += wall.Sub(t.wall)
	case game.Game == t.game.Game:
		t.now += time.Duration(max(game.Played-t.game.Played, 0)) * time.Second / time.Duration(director.Second)
	}
	t.game, t.wall = director.State{Game: game.Game, Played: game.Played}, wall
}

func (t *Tape) record(f *Facts, delay time.Duration) {
	seats := len(f.Game.Seats)
	if n := len(t.frames); n > 0 {
		last, every := t.frames[n-1], delay*time.Duration(max(seats, 10))/seatsPerDelay
		// One frame with no seats marks the end of a game. Changes of delay can crowd the tape, up to a point.
		if seats+len(last.Players) == 0 || every > 0 && t.now/every == last.at/every || t.seats+seats > 2*seatsPerDelay {
			return
		}
	} else if seats == 0 {
		return
	}
	s := f.secretScene()
	s.Players = slices.Clone(s.Players[:seats])
	if told := f.Cast.Delay; told != nil {
		delay = max(delay, time.Duration(*told)*time.Second)
	}
	t.frames, t.seats = append(t.frames, frame{&s, t.now, delay}), t.seats+seats
}

// drop forgets the oldest n frames.
func (t *Tape) drop(n int) {
	for _, fr := range t.frames[:n] {
		t.seats -= len(fr.Players)
	}
	t.frames = slices.Delete(t.frames, 0, n)
}

// OverlayDelay is the setting, in whole seconds.
func (f *Facts) OverlayDelay() int {
	return int((f.Config.Overlay.Delay + time.Second - 1) / time.Second)
}

// Delayed is Spoiled as it was a delay ago. Until the tape has a game that old, it has no players, and says how long to wait.
func (f *Facts) Delayed(language string) api.View {
	p := f.Playback
	if p.scene == nil || len(p.scene.Players) == 0 {
		v := f.render(language, scene{Status: api.Status{Phase: director.Idle.String()}})
		v.OverlayWait = int((p.wait + time.Second - 1) / time.Second)
		return v
	}
	s := *p.scene
	if s.Running() {
		// The clock runs on between frames, and stands still with the game.
		s.Seconds = min(s.Seconds+int(p.since/time.Second), max(s.episodes.NextEpisode, s.Seconds))
		if s.Phase = director.Playing.String(); f.Game.Phase == director.Paused {
			s.Phase = director.Paused.String()
		}
	}
	return f.render(language, s)
}
