package discord

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"chessuhc/director"
	"chessuhc/internal/history"
	"chessuhc/internal/lang"
	"chessuhc/internal/setup/config"
	"chessuhc/internal/ui/discord/discordtest"
)

// channel is a courier and a mock, on a clock that the test moves.
type channel struct {
	*discordtest.Server
	t        *testing.T
	dir      string
	elapsed  atomic.Int64
	news     News
	courier  *courier
	warnings []string
}

func newChannel(t *testing.T) *channel {
	t.Parallel()
	c := &channel{t: t, dir: t.TempDir()}
	c.newWebhook()
	c.restart()
	return c
}

var epoch = time.Now()

func (c *channel) now() time.Time { return epoch.Add(time.Duration(c.elapsed.Load())) }

func (c *channel) newWebhook() {
	server := discordtest.New()
	server.Now, c.Server = c.now, server
	c.t.Cleanup(func() {
		server.Close()
		for _, fault := range server.Faults() {
			c.t.Error("Discord:", fault)
		}
	})
	c.configure(server.Webhook(), false)
}

func (c *channel) configure(webhook string, feed bool) {
	cfg, err := config.Parse("config.yaml", fmt.Appendf(nil, "discord: {webhook: '%s', feed: %t}", webhook, feed), nil)
	if err != nil {
		c.t.Fatal(err)
	}
	c.news.Config = cfg
}

func (c *channel) restart() { c.courier = newCourier(c.dir, new(desk), c.now) }

// turn is a turn of the daemon, and the round that follows it.
func (c *channel) turn(said ...Line) {
	c.t.Helper()
	warnings := c.courier.desk.update(c.news, said)
	c.courier.round(c.t.Context())
	for _, warning := range lang.RenderAll(lang.English, append(warnings, c.courier.desk.update(c.news, nil)...)) {
		if c.warnings = append(c.warnings, warning); strings.Contains(warning, discordtest.Token) || strings.Contains(warning, lang.Missing) {
			c.t.Errorf("the host is told %q", warning)
		}
	}
}

// pass takes so many turns, a step apart.
func (c *channel) pass(turns int, step time.Duration) {
	c.t.Helper()
	for range turns {
		c.elapsed.Add(int64(step))
		c.turn()
	}
}

// begin deals a game, or reopens it.
func (c *channel) begin(g *history.Game) {
	history.Remove(c.dir, g.ID)
	c.news.Playing = g.ID
	c.turn()
}

func (c *channel) file(g *history.Game) {
	if err := history.Save(c.dir, g); err != nil {
		c.t.Fatal(err)
	}
	c.news.Playing = ""
}

func (c *channel) end(g *history.Game) {
	c.file(g)
	c.turn()
}

func (c *channel) play(g *history.Game) {
	c.begin(g)
	c.end(g)
}

func (c *channel) text() string {
	var texts []string
	for _, m := range c.Messages() {
		texts = append(texts, m.Text)
	}
	return strings.Join(texts, "\n")
}

func (c *channel) wantRequests(want string) {
	c.t.Helper()
	if got := strings.Join(c.Requests(), " "); got != want {
		c.t.Errorf("the requests are %q, want %q", got, want)
	}
}

func (c *channel) wantText(wanted ...string) {
	c.t.Helper()
	for _, want := range wanted {
		if !strings.Contains(c.text(), want) {
			c.t.Errorf("no %q in:\n%s", want, c.text())
		}
	}
}

func (c *channel) wantWarnings(wanted ...string) {
	c.t.Helper()
	for i, want := range wanted {
		if len(c.warnings) == len(wanted) && !strings.Contains(c.warnings[i], want) {
			c.t.Errorf("no %q in %q", want, c.warnings[i])
		}
	}
	if len(c.warnings) != len(wanted) {
		c.t.Errorf("the host is told %q, want %q", c.warnings, wanted)
	}
}

// status answers as a proxy might, quoting the address.
func status(code int) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Location", r.URL.String())
		w.WriteHeader(code)
		fmt.Fprintf(w, `{"message": %q}`, r.URL)
	}
}

// game is the nth of an evening. The first player is the white King, who captures all the others: black Pawns.
func game(n int, names ...string) *history.Game {
	words := func(en, fr string) map[string]string { return map[string]string{"en": en, "fr": fr} }
	g := &history.Game{
		Format: history.Format, ID: fmt.Sprintf("2026-03-06-2030%02d-%[1]d", n), Started: time.Date(2026, 3, 6, 20, 30, n, 0, time.UTC),
		Language: lang.English, Square: 100, Length: 754,
		Camps: []history.Named{{ID: "black", Name: words("Black", "Noirs")}, {ID: "white", Name: words("White", "Blancs")}},
		Cards: []history.Named{{ID: "king", Kind: "unit", Name: words("King", "Roi")}, {ID: "pawn", Kind: "unit", Name: words("Pawn", "Pion")}},
	}
	for i, name := range names {
		seat := history.Seat{Seat: i + 1, Name: name, UUID: "uuid-" + name, Role: "pawn", Camp: "black"}
		if i == 0 {
			seat.Role, seat.Camp, seat.Alive = "king", "white", true
		} else {
			happen(g, director.MomentCapture, seat.Seat, 1)
		}
		g.Seats = append(g.Seats, seat)
	}
	return win(g, "white")
}

func happen(g *history.Game, kind director.MomentKind, seat, target int) {
	g.Moments = append(g.Moments, history.Moment{At: float64(len(g.Moments)), Kind: string(kind), Seat: seat, Target: target})
}

func win(g *history.Game, camp string) *history.Game {
	happen(g, director.MomentEnd, 0, 0)
	g.Winner, g.Moments[len(g.Moments)-1].Camp = camp, camp
	return g
}

// overturn revives the second player, who then captures the first.
func overturn(g *history.Game) *history.Game {
	happen(g, director.MomentRevive, 2, 0)
	happen(g, director.MomentCapture, 1, 2)
	return win(g, "black")
}

// crowd has names of the greatest length, and the most to escape.
func crowd() (names []string) {
	for i := range 100 {
		names = append(names, fmt.Sprintf("______%03d_______", i))
	}
	return names
}
