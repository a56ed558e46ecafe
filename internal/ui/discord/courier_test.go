package discord

import (
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"chessuhc/director"
	"chessuhc/internal/history"
	"chessuhc/internal/ui/discord/discordtest"
)

func line(text string) Line { return Line{Clock: 61 * director.Second, Text: director.Plain(text)} }

func TestOnlyGamesPlayedWithAWebhookArePostedAndOnlyOnce(t *testing.T) {
	c := newChannel(t)
	c.configure("", true)
	c.play(game(1, "Old", "Ben"))
	c.turn(line("unheard"))
	if _, err := os.Stat(filepath.Join(c.dir, ledgerFile)); err == nil {
		t.Error("a ledger is kept with no webhook")
	}
	c.configure(c.Webhook(), false)
	c.turn(line("unheard"))
	c.wantRequests("")

	second := game(2, "Ann", "Ben")
	c.begin(second)
	c.file(second) // and the daemon is killed
	c.restart()
	c.pass(3, time.Minute)
	c.restart()
	c.pass(3, time.Minute)
	c.wantRequests("POST")

	third := game(3, "Ann", "Ben")
	c.begin(third)
	c.configure("", false)
	c.end(third)
	c.configure(c.Webhook(), false)
	history.Remove(c.dir, second.ID) // by the host, which is no revive
	c.pass(3, time.Minute)
	c.wantRequests("POST")
	c.wantWarnings()
	if kept, _ := os.ReadFile(filepath.Join(c.dir, ledgerFile)); len(kept) == 0 || strings.Contains(string(kept), discordtest.Token) {
		t.Errorf("the ledger is %s", kept)
	}
}

func TestAReviveWithdrawsAResultAndTheNextEndCorrectsIt(t *testing.T) {
	c := newChannel(t)
	g := game(1, crowd()...)
	c.play(g)
	posted := c.Messages()
	c.restart()
	c.begin(g)
	if now := c.Messages(); len(posted) < 2 || len(now) != 1 || len(now[0].Files) > 0 || strings.Contains(now[0].Text, "\n") {
		t.Errorf("of %d messages, there is left:\n%s", len(posted), c.text())
	}
	c.wantText("withdrawn")
	c.restart()
	c.end(overturn(g))
	c.wantText("**Winner: Black**", "Corrected", "King · 98 captures")
	// This revive leaves the winner as it is.
	happen(g, director.MomentRevive, 3, 0)
	c.end(g)
	c.wantText("King · 97 captures")
	if now := c.Messages(); len(now) != len(posted) || now[0].ID != posted[0].ID || len(now[0].Files) != 1 || now[0].Edits != 3 {
		t.Errorf("the channel ends as:\n%s", c.text())
	}
}

func TestAResultThatIsOvertakenOnItsWayIsNotPosted(t *testing.T) {
	c := newChannel(t)
	g := game(1, "Ann", "Ben")
	c.Then(status(http.StatusBadGateway))
	c.play(g)
	c.begin(g)
	c.pass(5, time.Minute)
	c.wantRequests("POST")

	// The revive comes between two messages of one result.
	g = game(1, crowd()...)
	c.Then(func(w http.ResponseWriter, _ *http.Request) {
		c.courier.desk.update(News{c.news.Config, g.ID}, nil)
		fmt.Fprint(w, `{"id": "1"}`)
	})
	c.end(g)
	c.wantRequests("POST POST")
}

func TestACorrectionOfADeletedMessageIsPostedAnew(t *testing.T) {
	c := newChannel(t)
	g := game(1, "Ann", "Ben")
	c.play(g)
	c.DeleteMessages()
	c.end(overturn(g))
	c.wantRequests("POST PATCH POST")
	c.wantText("Winner: Black")
	c.wantWarnings()
}

func TestA429IsWaitedOutAndNoPartIsPostedTwice(t *testing.T) {
	c := newChannel(t)
	c.Then(nil, c.RateLimit(64570*time.Millisecond))
	c.play(game(1, crowd()...))
	c.pass(64, time.Second)
	c.wantRequests("POST POST")
	c.pass(5, time.Second)
	c.wantRequests("POST POST POST")
	c.wantText("Season")
	c.wantWarnings()
}

func TestEitherFormOfTheWaitIsEnough(t *testing.T) {
	c := newChannel(t)
	c.Then(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(http.StatusTooManyRequests)
		fmt.Fprint(w, `{"retry_after": 20.5}`)
	}, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Retry-After", "30")
		http.Error(w, "<html>", http.StatusTooManyRequests)
	})
	c.play(game(1, "Ann", "Ben"))
	c.pass(20, time.Second)
	c.wantRequests("POST")
	c.pass(30, time.Second)
	c.wantRequests("POST POST")
	c.pass(1, time.Second)
	c.wantText("Winner")
}

func TestRetriesEndAndTheNextGameTriesAgain(t *testing.T) {
	c := newChannel(t)
	c.Then(slices.Repeat([]http.HandlerFunc{status(http.StatusServiceUnavailable)}, maxTries)...)
	c.play(game(1, "Ann", "Ben"))
	c.pass(200, time.Minute)
	c.wantRequests(strings.TrimSpace(strings.Repeat("POST ", maxTries)))
	c.wantWarnings("HTTP status 503")
	c.play(game(2, "Cat", "Ben"))
	if m := c.Messages(); len(m) != 2 || !strings.Contains(m[0].Text, "**Ann** · King") {
		t.Errorf("the channel holds:\n%s", c.text())
	}
}

func TestAWeekOldResultIsDropped(t *testing.T) {
	c := newChannel(t)
	c.Then(status(http.StatusBadRequest))
	c.play(game(1, "Ann", "Ben"))
	c.restart()
	c.pass(1, maxAge+time.Hour)
	c.wantRequests("POST")
}

func TestADeadWebhookIsDroppedWithOneMessage(t *testing.T) {
	for _, code := range []int{http.StatusUnauthorized, http.StatusForbidden, http.StatusNotFound} {
		t.Run(fmt.Sprint(code), func(t *testing.T) {
			c := newChannel(t)
			c.configure(c.Webhook(), true)
			c.Then(status(code))
			c.play(game(1, "Ann", "Ben"))
			c.turn(line("lost"))
			c.play(game(2, "Cat", "Ben"))
			c.pass(10, time.Minute)
			c.wantRequests("POST")
			c.wantWarnings("no longer accepts")

			c.newWebhook()
			c.turn()
			c.wantRequests("POST POST")
			c.wantText("**Ann** · King", "**Cat** · King")
		})
	}
}

func TestAnEditFindsADeletedWebhook(t *testing.T) {
	c := newChannel(t)
	g := game(1, "Ann", "Ben")
	c.play(g)
	c.DeleteWebhook()
	c.begin(g)
	c.pass(10, time.Minute)
	c.wantRequests("POST PATCH")
	c.wantWarnings("no longer accepts")
}

func TestFailuresNameTheirCauseAndNotTheAddress(t *testing.T) {
	echo := func(w http.ResponseWriter, r *http.Request) {
		conn, _, _ := http.NewResponseController(w).Hijack()
		fmt.Fprintln(conn, r.URL)
		conn.Close()
	}
	for want, spoil := range map[string]func(*channel){
		"HTTP status 302":   func(c *channel) { c.Then(status(http.StatusFound)) },
		"HTTP status 400":   func(c *channel) { c.Then(status(http.StatusBadRequest)) },
		"?thread_id=":       func(c *channel) { c.Forum = true },
		"connection failed": func(c *channel) { c.Then(slices.Repeat([]http.HandlerFunc{echo}, maxTries)...) },
		"certificate": func(c *channel) {
			untrusted := discordtest.NewUnstarted()
			untrusted.Config.ErrorLog = log.New(io.Discard, "", 0)
			untrusted.StartTLS()
			c.t.Cleanup(untrusted.Close)
			c.configure(untrusted.Webhook(), false)
		},
	} {
		t.Run(want, func(t *testing.T) {
			c := newChannel(t)
			spoil(c)
			c.play(game(1, "Ann", "Ben"))
			c.pass(2*maxTries, time.Hour)
			if c.wantWarnings(want); len(c.Messages()) > 0 {
				t.Error("a refused post was sent again")
			}
		})
	}
}

func TestAForumsThreadTakesPostsAndEdits(t *testing.T) {
	c := newChannel(t)
	c.Forum = true
	c.configure(c.Webhook()+"?thread_id=7", false)
	g := game(1, "Ann", "Ben")
	c.play(g)
	c.end(overturn(g))
	c.wantRequests("POST PATCH")
	c.wantText("Winner: Black")
}

func TestDamagedFilesAreReportedOnce(t *testing.T) {
	c := newChannel(t)
	os.WriteFile(filepath.Join(c.dir, ledgerFile), []byte(`{"games": [`), 0o600)
	c.restart()
	g := game(1, "Ann", "Ben")
	c.begin(g)
	c.file(g)
	os.WriteFile(history.Path(c.dir, g.ID), []byte("{"), 0o600)
	c.pass(3, time.Minute)

	os.Remove(filepath.Join(c.dir, ledgerFile))
	os.MkdirAll(filepath.Join(c.dir, ledgerFile, "in the way"), 0o700)
	os.Remove(history.Path(c.dir, g.ID))
	c.play(game(2, "Ann", "Ben"))
	c.pass(3, time.Minute)
	c.wantRequests("POST")
	c.wantWarnings("discord.json cannot be read", "is damaged", "cannot be noted")
}

func TestTheFeedGathersBurstsAndComesBeforeTheResult(t *testing.T) {
	c := newChannel(t)
	c.configure(c.Webhook(), true)
	g := game(1, "Ann", "Ben")
	c.begin(g)
	c.turn(line("x_x is captured."))
	c.turn(line("second"))
	c.turn(line("third"))
	c.wantRequests("POST")
	c.pass(1, feedEvery)
	c.file(g)
	c.turn(Line{Text: director.Plain("Victory"), Tone: director.ToneBanner})
	c.wantRequests("POST POST POST POST")
	c.wantText("`01:01` x\\_x is captured.\n`01:01` second\n`01:01` third\n`00:00` **Victory**\n**Winner")
}

func TestAFloodedFeedKeepsItsLatestLines(t *testing.T) {
	c := newChannel(t)
	c.configure(c.Webhook(), true)
	c.Then(c.RateLimit(time.Minute))
	c.turn(line("first " + strings.Repeat("_", 3000)))
	for i := range linesKept + 50 {
		c.turn(line(fmt.Sprintf("line %d of a long evening", i)))
	}
	c.pass(20, time.Minute)
	c.wantText("first", "\\_…\n*50 lines could not be posted.*\n`01:01` line 50 of")
	if n := strings.Count(c.text(), "long evening"); n != linesKept {
		t.Errorf("%d lines were posted", n)
	}
}

func TestUpdateDoesNotWaitForDiscordAndCloseFinishesThePost(t *testing.T) {
	c := newChannel(t)
	c.configure(c.Webhook(), true)
	asked, answer := make(chan bool), make(chan bool)
	c.Then(func(http.ResponseWriter, *http.Request) {
		close(asked)
		<-answer
	})
	p, g := Start(c.dir), game(1, "Ann", "Ben")
	p.Update(c.news, []Line{line("stalls")})
	<-asked
	// A whole game is played while that request hangs.
	p.Update(News{c.news.Config, g.ID}, nil)
	c.file(g)
	for range 100 {
		p.Update(c.news, nil)
	}
	close(answer)
	p.Close()
	c.wantText("Winner: White")
}
