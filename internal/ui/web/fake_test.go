package web

import (
	"cmp"
	"context"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"chessuhc/internal/api"
	"chessuhc/internal/history"
)

// fake is a backend that shows whatever view a test gives it, and records what it is asked.
type fake struct {
	mu       sync.Mutex
	shown    api.View
	changed  chan struct{}
	commands []api.Command
	spoils   int
	err      error  // of Do and Spoil
	after    func() // what a command does, if anything
}

func (f *fake) Do(_ context.Context, cmd api.Command) (api.Reply, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.commands = append(f.commands, cmd)
	if f.after != nil {
		f.after()
	}
	return api.Reply{Message: "did " + cmd.Name}, f.err
}

func (f *fake) View(language string) api.View {
	f.mu.Lock()
	defer f.mu.Unlock()
	view := f.shown
	view.Language, view.SecretFeed, view.Players = cmp.Or(language, view.Language), nil, slices.Clone(view.Players)
	for i := range view.Players {
		view.Players[i].Secrets = nil
	}
	return view
}

func (f *fake) Spoil(context.Context, string) (api.View, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.spoils++
	return f.shown, f.err
}

func (f *fake) Cast(ctx context.Context, language string, _ bool) (api.View, error) {
	return f.Spoil(ctx, language)
}

func (f *fake) Changed() <-chan struct{} {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.changed
}

// change edits the fake. The slices of its view must be replaced, not edited, since readers share them.
func (f *fake) change(edit func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	edit()
	close(f.changed)
	f.changed = make(chan struct{})
}

func (f *fake) asked() (commands []api.Command, spoils int) {
	f.mu.Lock()
	defer f.mu.Unlock()
	return slices.Clone(f.commands), f.spoils
}

// gameView is a game in play with something in every field, and a camp of the host's own.
func gameView() api.View {
	return api.View{
		Status: api.Status{Phase: "playing", Seconds: 754, Episode: 1, Players: []api.Player{
			{Name: "Mara", Seat: 101, Online: true, Alive: true, Secrets: &api.Secrets{Role: "king", Camp: "white", Square: "a6", Hearts: 10, Speed: -20, X: -340, Z: 101, Health: new(5.5), HitBy: 102}},
			{Name: "Teo", Seat: 102, Alive: true, Secrets: &api.Secrets{Role: "corsair", Facade: "king", Camp: "pirates", Square: "e5", Hearts: 12}},
			{Name: "Zoe", Seat: 103, Online: true, Secrets: &api.Secrets{Role: "king", Camp: "black", Square: "h1"}},
			{Name: "Late", Online: true, Watching: true},
		}},
		Language: "en", Square: 100, Border: 600, Connected: 3, OverlayDelay: 300, Episodes: api.Episodes{EpisodeSeconds: 1200, NextEpisode: 1200},
		SecretFeed: []api.Act{{Seconds: 700, Kind: "capture", Text: "Teo captures Zoe", Players: []api.Announced{{Name: "Teo", Card: "corsair", Camp: "pirates"}}}},
		Camps:      []api.Camp{{ID: "white", Name: "White"}, {ID: "black", Name: "Black"}, {ID: "pirates", Name: "Pirates"}},
		Roles: []api.Role{
			{ID: "white_king", Card: "king", Camp: "white", Name: "King", Count: 1},
			{ID: "black_king", Card: "king", Camp: "black", Name: "King", Count: 1},
			{ID: "corsair", Card: "corsair", Camp: "pirates", Name: "Corsair", Count: 1},
		},
		Advice: []string{"Add some Pawns."},
		Cards: []api.Card{
			{ID: "king", Kind: "unit", Name: "King", Symbol: "♔", Description: "Strong in company.", Camps: []string{"white", "black"}},
			{ID: "corsair", Kind: "unit", Name: "Corsair", Camps: []string{"pirates"}, Holds: []string{"corsair", "parry"}},
			{ID: "corsair", Kind: "order", Name: "Plunder", Cost: 2, Uses: 1, Per: "game"}, {ID: "parry", Kind: "countermeasure", Name: "Parry"},
		},
		Structures: []api.Structure{{ID: "tower", Name: "Tower", Enabled: true, Count: 2, DrawsMin: 1, DrawsMax: 3, Loot: []api.LootEntry{
			{Item: "arrow", Min: 8, Max: 16, Weight: 30},
			{Item: "bow", Min: 1, Max: 1, Weight: 10, Enchantments: map[string]int{"power": 2, "mod:lunge": 1}},
		}}},
		Landmarks: []api.Landmark{{ID: "tower", Name: "Tower", Square: "c4"}, {ID: "tower", Name: "Tower", Square: "c4"}},
		Reveals:   []api.Reveal{{Seconds: 300, Card: "king", Square: "b6"}, {Seconds: 600, Card: "corsair", Square: "b6"}},
		Announced: []api.Announced{{Name: "Zoe", Card: "king", Camp: "black"}},
		Feed:      []api.Line{{Seconds: 700, Text: "Zoe is captured.", Tone: "alert"}},
		Pregen:    api.Pregen{Done: 10, Total: 40, Ocean: 5},
		Health:    api.Health{Connected: true, Minecraft: "1.21.8", Log: "following", LatencyMS: 3, ConfigError: []string{"config.yaml:3: no such key"}, Skipped: []string{"Hut.nbt is damaged"}, Waiting: []string{"board.square"}},
		LastGame:  "2026-03-06-1",
	}
}

// finishedGame is a Pawn who walks from a5 to e5 in 100 s and captures a King there.
func finishedGame() *history.Game {
	both := func(en, fr string) map[string]string { return map[string]string{"en": en, "fr": fr} }
	g := &history.Game{
		Format: history.Format, ID: "2026-03-06-1", Started: time.Date(2026, 3, 6, 20, 30, 0, 0, time.UTC),
		Language: "en", Square: 100, Length: 110, Winner: "white",
		Camps: []history.Named{{ID: "white", Name: both("White", "Blancs")}, {ID: "black", Name: both("Black", "Noirs")}},
		Cards: []history.Named{{ID: "pawn", Kind: "unit", Symbol: "♟", Name: both("Pawn", "Pion")}, {ID: "king", Kind: "unit", Symbol: "♚", Name: both("King", "Roi")}},
		Seats: []history.Seat{{Seat: 101, Name: "Ines", Role: "king", Camp: "white", Alive: true}, {Seat: 102, Name: "Otto", Role: "king", Camp: "black"}},
		Moments: []history.Moment{
			{Kind: "deal", Seat: 101, Role: "pawn", Camp: "white"},
			{Kind: "deal", Seat: 102, Role: "king", Camp: "black"},
			{At: 100, Clock: 100, Kind: "capture", Seat: 102, Target: 101, Role: "king", Camp: "black", Square: "e5"},
			{At: 100, Clock: 100, Kind: "promotion", Seat: 101, Role: "king"},
			{At: 110, Clock: 110, Kind: "end", Camp: "white"},
		},
	}
	for at := 0; at <= 100; at += 10 {
		g.Frames = append(g.Frames, history.Frame{At: float64(at), Spots: [][3]int{{101, 4*at - 350, 50}, {102, 50, 50}}})
	}
	return g
}

// site is a Server on a fake, with one finished game.
type site struct {
	*Server
	*fake
	t *testing.T
}

func newSite(t *testing.T) *site {
	t.Helper()
	backend, dir := &fake{shown: gameView(), changed: make(chan struct{})}, t.TempDir()
	must(t, history.Save(dir, finishedGame()))
	server, err := Start(backend, Options{Dir: dir})
	must(t, err)
	t.Cleanup(func() { must(t, server.Close()) })
	return &site{server, backend, t}
}

func (s *site) address(path string) string { return "http://" + s.endpoint.Address + path }

// open sends a request such as "GET /game" with the token. Headers come as name, value, and may replace it.
func (s *site) open(request, body string, headers ...string) *http.Response {
	s.t.Helper()
	method, path, _ := strings.Cut(request, " ")
	ctx, cancel := context.WithTimeout(s.t.Context(), time.Minute)
	s.t.Cleanup(cancel)
	req, err := http.NewRequestWithContext(ctx, method, s.address(path), strings.NewReader(body))
	must(s.t, err)
	req.Header.Set("Authorization", "Bearer "+s.endpoint.Token)
	for pair := range slices.Chunk(headers, 2) {
		req.Header.Set(pair[0], pair[1])
	}
	req.Host = req.Header.Get("Host")
	resp, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(req)
	must(s.t, err)
	s.t.Cleanup(func() { resp.Body.Close() })
	return resp
}

// expect sends a request, checks the status of the answer and returns its body.
func (s *site) expect(status int, request, body string, headers ...string) string {
	s.t.Helper()
	resp := s.open(request, body, headers...)
	if resp.StatusCode != status {
		s.t.Fatalf("%s %q: status %d, want %d", request, headers, resp.StatusCode, status)
	}
	text, err := io.ReadAll(resp.Body)
	must(s.t, err)
	return string(text)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func contains(t *testing.T, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in:\n%.3000s", want, text)
		}
	}
}
