package discord

import (
	"context"
	"os"
	"slices"
	"time"

	"chessuhc/director"
	"chessuhc/internal/history"
	"chessuhc/internal/lang"
	"chessuhc/internal/setup/config"
	"chessuhc/internal/ui/theme"
)

const (
	// feedEvery gathers a burst of lines into one message.
	feedEvery = 2 * time.Second
	// The wait after a failure doubles from a second, so these tries span eight and a half minutes.
	maxTries = 10
	// An older result is no longer news.
	maxAge = 7 * 24 * time.Hour
)

// courier does the posting. It belongs to one goroutine.
type courier struct {
	dir  string
	desk *desk
	now  func() time.Time

	ledger   ledger
	unsaved  bool // the host knows that the ledger cannot be saved
	config   *config.Config
	nextFeed time.Time
	link
}

// link is how things stand with one webhook. Another address starts afresh.
type link struct {
	client
	dead      bool
	failures  int // in a row
	notBefore time.Time
	told      bool // of a failure, with no success and no new game since
	feed      feed
	batch     string             // of the feed, taken and not yet posted
	shelved   map[string]version // by game: what is not tried again before the next game
}

func newCourier(dir string, d *desk, now func() time.Time) *courier {
	c := &courier{dir: dir, desk: d, now: now}
	var err error
	if c.ledger, err = loadLedger(dir); err != nil {
		d.warn(director.Say("discord.unread", lang.Word("File", ledgerFile), lang.Word("Reason", err.Error())))
	}
	return c
}

// round posts whatever is due, up to the first failure.
func (c *courier) round(ctx context.Context) {
	if !c.readDesk() || c.dead || c.now().Before(c.notBefore) {
		return
	}
	// The feed goes first, so that a result follows the lines that led to it.
	if !c.goOn(c.postFeed(ctx), func() { c.batch = "" }) {
		return
	}
	for _, e := range c.ledger.Games {
		want := c.wanted(e)
		if want != nothing && !c.goOn(c.show(ctx, e, want), func() { c.shelved[e.Game] = want }) {
			return
		}
	}
	c.failures = 0
}

// readDesk takes in the news, and reports whether there is a webhook.
func (c *courier) readDesk() bool {
	cfg, seen, said := c.desk.collect()
	if c.config = cfg; cfg == nil {
		return false
	}
	if address := c.config.Discord.Webhook; address != c.address {
		c.link = link{client: client{address}, shelved: map[string]version{}}
	}
	c.feed.dropped += said.dropped
	c.feed.add(said.lines)
	if c.address == "" && c.ledger.forgetUnposted() || c.address != "" && c.ledger.enrol(seen) {
		c.shelved, c.told = map[string]version{}, false
		c.save()
	}
	return c.address != ""
}

// goOn deals with the outcome of a post, and reports whether the round may go on.
// It calls drop if that post is not to be tried again.
func (c *courier) goOn(fail *failure, drop func()) bool {
	if fail == nil {
		return true
	}
	reason := director.With("Reason", fail.reason)
	if c.dead = fail.dead(); c.dead {
		c.desk.warn(director.Say("discord.dead", reason))
		return false
	}
	c.notBefore = c.now().Add(max(time.Second<<c.failures, fail.retryAfter))
	if c.failures++; fail.passing() && c.failures < maxTries {
		return false
	}
	drop()
	if !c.told {
		c.desk.warn(director.Say("discord.given_up", reason))
	}
	c.failures, c.told = 0, true
	return false
}

func (c *courier) postFeed(ctx context.Context) *failure {
	if !c.config.Discord.Feed {
		c.feed, c.batch = feed{}, ""
	} else if c.batch == "" && (!c.now().Before(c.nextFeed) || c.hasResult()) {
		c.batch = c.feed.take(c.config.Language)
	}
	if c.batch == "" {
		return nil
	}
	_, fail := c.put(ctx, "", message{content: c.batch})
	if fail == nil {
		c.batch, c.told, c.nextFeed = "", false, c.now().Add(feedEvery)
	}
	return fail
}

func (c *courier) hasResult() bool {
	return slices.ContainsFunc(c.ledger.Games, func(e *entry) bool { return c.wanted(e) != nothing })
}

// wanted is what the channel should show of a game, or nothing if there is nothing to do.
func (c *courier) wanted(e *entry) version {
	want := nothing
	if c.desk.isPlaying(e.Game) {
		if len(e.Parts) > 0 {
			want = withdrawn
		}
	} else if file, err := os.Stat(history.Path(c.dir, e.Game)); err == nil && c.now().Sub(file.ModTime()) < maxAge {
		want = version(file.Size())
	}
	if want == e.Shown || want == c.shelved[e.Game] {
		return nothing
	}
	return want
}

// show makes a game's messages say a version, and notes each one as soon as Discord has it.
func (c *courier) show(ctx context.Context, e *entry, want version) *failure {
	messages := []message{{content: theme.Say(c.config.Language, "discord.withdrawn")}}
	if want != withdrawn {
		var err error
		if messages, err = compose(c.dir, e.Game, c.config); err != nil {
			c.shelved[e.Game] = want
			c.desk.warn(director.Say("discord.no_result", lang.Word("Reason", err.Error())))
			return nil
		}
	}
	for i, m := range messages {
		if c.desk.isPlaying(e.Game) != (want == withdrawn) {
			return nil // a revive or another end has overtaken this version
		}
		var was part
		if i < len(e.Parts) {
			was = e.Parts[i]
		}
		if was.Shown == want {
			continue
		}
		id, fail := c.put(ctx, was.ID, m)
		if fail != nil {
			return fail
		}
		e.Parts, e.Shown = slices.Replace(e.Parts, i, min(i+1, len(e.Parts)), part{id, want}), nothing
		c.failures, c.told = 0, false
		c.save()
	}
	for last := len(e.Parts) - 1; last >= len(messages); last-- {
		if fail := c.remove(ctx, e.Parts[last].ID); fail != nil {
			return fail
		}
		e.Parts = e.Parts[:last]
	}
	e.Shown = want
	c.save()
	return nil
}

func (c *courier) save() {
	err := c.ledger.save(c.dir)
	if err != nil && !c.unsaved {
		c.desk.warn(director.Say("discord.unsaved", lang.Word("Reason", err.Error())))
	}
	c.unsaved = err != nil
}
