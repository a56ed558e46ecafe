package daemon

import (
	"slices"
	"time"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/daemon/recorder"
	"chessuhc/internal/daemon/store"
	"chessuhc/internal/daemon/view"
	"chessuhc/internal/history"
)

// chronicle is the past: the recorder of the game in play, what has been said to everyone, and the finished games.
type chronicle struct {
	dir      string
	evening  *store.Evening
	recorder *recorder.Recorder
	feed     view.Feed
	acts     []history.Act // for the caster
	narrator history.Narrator
	tape     view.Tape
	games    []string       // newest first
	saved    director.State // the game at the last commit
}

func openChronicle(dir string, db *store.Store, record *store.Record) (*chronicle, error) {
	c := &chronicle{dir: dir, evening: &record.Evening, recorder: recorder.Resume(record.Evening.Header), narrator: history.Narrator{}}
	c.games, _ = history.IDs(dir) // with no list the dashboard only offers no replay
	err := db.History(func(s recorder.Stretch) {
		c.feed = view.Latest(c.feed, s.Said...)
		c.narrate(s.Moments)
	})
	if err == nil && record.Game.Phase.Running() {
		err = c.unfile() // a crash can fall between filing a game and the commit
	}
	return c, err
}

func (c *chronicle) committed(game director.State) {
	c.recorder.Pending, c.saved = recorder.Stretch{}, game
}

// note takes in one step. Setting is asked for only if there is a game to file.
func (c *chronicle) note(step recorder.Step, setting func() recorder.Setting) error {
	was, now := step.Was.Phase, step.Now.Phase
	if step.Now.Game != step.Was.Game {
		c.recorder = recorder.New(step.Now.Game, time.Now())
		c.evening.Header, c.acts, c.narrator = c.recorder.Header, nil, history.Narrator{}
	}
	moments := c.recorder.Note(step)
	c.narrate(moments)
	for _, m := range moments {
		if m.Is(director.MomentReveal) {
			c.evening.Reveals = append(c.evening.Reveals, api.Reveal{Seconds: m.Clock, Card: m.Role, Square: m.Square})
		}
	}
	var err error
	switch {
	case was == director.Ended && now.Running():
		err = c.unfile()
	case len(moments) > 0 && !now.Running():
		// Also after the end, since a revive changes who is alive and may change who won.
		if err = c.recorder.File(step.Game(), setting()); err == nil && !slices.Contains(c.games, c.recorder.GameID) {
			c.games = slices.Insert(slices.Clone(c.games), 0, c.recorder.GameID)
		}
	}
	if now != was && (now == director.Lobby || now == director.Idle) {
		c.evening.Reveals, c.evening.Cast, c.recorder.Spoiled = nil, recorder.Cast{}, time.Time{}
	}
	if now != was && now == director.Lobby {
		c.feed, c.acts, c.recorder.Pending = nil, nil, recorder.Stretch{Fresh: true}
	}
	return err
}

// narrate adds to the caster's feed what the announcements do not say as well.
func (c *chronicle) narrate(moments []history.Moment) {
	acts := slices.DeleteFunc(c.narrator.Follow(moments), func(a history.Act) bool { return a.Seat == 0 })
	c.acts = view.Latest(c.acts, acts...)
}

// unfile makes sure that no file gives away a game in play.
func (c *chronicle) unfile() error {
	id := c.recorder.GameID
	c.games = slices.DeleteFunc(slices.Clone(c.games), func(g string) bool { return g == id })
	return history.Remove(c.dir, id)
}

func (c *chronicle) say(line recorder.Line) {
	c.feed, c.recorder.Pending.Said = view.Latest(c.feed, line), append(c.recorder.Pending.Said, line)
}
