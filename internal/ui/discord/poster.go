// Package discord posts each game's result, and the public feed, to a Discord webhook.
//
// The daemon tells a Poster how things stand after each turn, which only takes a note.
// The Poster's own goroutine then brings the channel in line with the finished games, so a
// retry, a restart and a revive are all one path. It has no timer: it looks again after each turn.
//
// The webhook's address is a secret. Nothing that net/http or Discord says is ever passed on as text.
package discord

import (
	"context"
	"slices"
	"sync"
	"time"

	"chessuhc/director"
	"chessuhc/internal/setup/config"
)

// News is how things stand after a turn that has been saved.
type News struct {
	Config  *config.Config
	Playing string // the id of the game in play, if there is one
}

// Poster is the daemon's side of the posting. Only Close waits.
type Poster struct {
	desk    *desk
	wake    chan struct{}
	stopped chan struct{}
	abort   context.CancelFunc
}

// lastCall is how long Close lets a post go on. One that is cut short may be posted twice.
const lastCall = 5 * time.Second

// Start takes up what the last Poster of a config's folder left to do, once it has News.
func Start(dir string) *Poster {
	ctx, abort := context.WithCancel(context.Background())
	p := &Poster{desk: new(desk), wake: make(chan struct{}, 1), stopped: make(chan struct{}), abort: abort}
	go func() {
		defer close(p.stopped)
		c := newCourier(dir, p.desk, time.Now)
		for range p.wake {
			c.round(ctx)
		}
		c.nextFeed = time.Time{}
		c.round(ctx)
	}()
	return p
}

// Update takes the news, and what was said to every player since the last.
// It returns what the host has to be told since then.
func (p *Poster) Update(news News, said []Line) []director.Text {
	warnings := p.desk.update(news, said)
	select {
	case p.wake <- struct{}{}:
	default:
	}
	return warnings
}

// Close gives what is due one last try. Update must not follow it.
func (p *Poster) Close() {
	close(p.wake)
	defer p.abort()
	defer time.AfterFunc(lastCall, p.abort).Stop()
	<-p.stopped
}

// desk is all that the daemon and the courier share. Its lock is never held over I/O.
type desk struct {
	mu       sync.Mutex
	news     News
	seen     []string // the games that were in play with a webhook set, since the courier last asked
	feed     feed
	warnings []director.Text
}

func (d *desk) update(news News, said []Line) (warnings []director.Text) {
	d.mu.Lock()
	defer d.mu.Unlock()
	settings := news.Config.Discord
	if settings.Webhook != "" && news.Playing != "" && !slices.Contains(d.seen, news.Playing) {
		d.seen = latest(append(d.seen, news.Playing), gamesKept)
	}
	if settings.Webhook != "" && settings.Feed {
		d.feed.add(said)
	}
	d.news, warnings, d.warnings = news, d.warnings, nil
	return warnings
}

// collect returns the config, and hands over what has gathered.
func (d *desk) collect() (cfg *config.Config, seen []string, said feed) {
	d.mu.Lock()
	defer d.mu.Unlock()
	seen, said, d.seen, d.feed = d.seen, d.feed, nil, feed{}
	return d.news.Config, seen, said
}

func (d *desk) warn(text director.Text) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.warnings = append(d.warnings, text)
}

func (d *desk) isPlaying(game string) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.news.Playing == game
}

func latest[T any](all []T, n int) []T { return all[max(len(all)-n, 0):] }
