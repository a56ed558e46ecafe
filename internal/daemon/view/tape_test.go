package view

import (
	"fmt"
	"testing"
	"time"

	"chessuhc/director"
	"chessuhc/director/cards"
	"chessuhc/internal/setup/config"
)

// taping plays a game to a tape, a second at a time.
type taping struct {
	Tape
	Facts
}

func newTaping(players int, delay time.Duration) *taping {
	g := &taping{Facts: Facts{Now: time.Unix(1, 0), Config: &config.Config{Overlay: config.Overlay{Delay: delay}}}}
	g.Rules = &director.Rules{Cards: cards.Builtin(), Square: 100, Episode: 100_000 * director.Second}
	g.Rules.Composition, g.Config.Rules = map[string]int{"white_pawn": players - 1, "black_pawn": 1}, g.Rules
	for i := range players {
		g.step(director.Joined{Player: director.UUID(fmt.Sprint(i)), Name: fmt.Sprint("P", i)})
	}
	g.step(director.Start{})
	g.step(director.Deal{})
	g.Start()
	return g
}

func (g *taping) step(ev director.Event) { g.Game, _ = director.Step(g.Rules, g.Game, ev) }

// play returns the game clock of the frame that then shows, or -1.
func (g *taping) play(seconds int) int {
	for range seconds {
		g.step(director.Advance{Ticks: director.Second})
		g.Now = g.Now.Add(time.Second)
		g.Playback = g.Roll(&g.Facts)
	}
	if s := g.Playback.scene; s != nil && len(s.Players) > 0 {
		return s.Seconds
	}
	return -1
}

func TestATapeShowsNothingSoonerThanPromised(t *testing.T) {
	g := newTaping(4, time.Minute)
	g.Cast.Delay = new(60)
	for _, c := range []struct {
		when   string
		change func()
		play   int
		want   int
	}{
		{"a second early", nil, 60, -1},
		{"on time", nil, 1, 1},
		{"later", nil, 39, 40},
		{"in a pause", func() { g.step(director.Pause{}) }, 500, 40},
		{"before the players know of a shorter delay", func() { g.step(director.Resume{}); g.Config.Overlay.Delay = 10 * time.Second }, 20, 60},
		{"just after they do", func() { g.Cast.Delay = new(10) }, 10, 70},
		{"that long after they do", nil, 1, 121},
		{"with a longer delay", func() { g.Config.Overlay.Delay = 30 * time.Second }, 1, -1},
		{"once that has passed", nil, 19, 121},
		{"after the end", func() { g.step(director.Stop{}) }, 29, 150},
		{"once the end has shown", nil, 2, -1},
	} {
		if c.change != nil {
			c.change()
		}
		if got := g.play(c.play); got != c.want {
			t.Fatalf("%s: the frame of %d s shows, want %d", c.when, got, c.want)
		}
	}
}

func TestATapeIsBounded(t *testing.T) {
	g := newTaping(100, 0)
	for _, delay := range []time.Duration{0, 20, 60, 200, 5, 150, 150} {
		g.Config.Overlay.Delay = delay * time.Second
		g.play(100)
		if seats := 100 * len(g.frames); seats > 2*seatsPerDelay {
			t.Errorf("with %d s the tape holds %d seats", delay, seats)
		}
	}
	// Frames are 3 s apart by now, and the clock runs on between them.
	if got, want := g.Delayed("").Seconds, int(g.Game.Clock/director.Second)-150; got != want {
		t.Errorf("the clock shows %d, want %d", got, want)
	}
}
