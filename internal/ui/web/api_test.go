package web

import (
	"bufio"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"chessuhc/internal/api"
	"chessuhc/internal/history"
)

func TestClientRoundTrip(t *testing.T) {
	s := newSite(t)
	client, err := api.Connect(s.dir)
	must(t, err)

	cmd := api.Command{Name: "structure", Structure: &gameView().Structures[0]}
	reply, err := client.Do(t.Context(), cmd)
	must(t, err)
	view, err := client.View(t.Context(), "")
	must(t, err)
	status, err := client.Status(t.Context(), false)
	must(t, err)
	commands, spoils := s.asked()
	if diff := cmp.Diff([]any{"did structure", []api.Command{cmd}, s.View(""), s.View("").Status, 0}, []any{reply.Message, commands, view, status, spoils}); diff != "" {
		t.Error(diff)
	}

	status, err = client.Status(t.Context(), true)
	must(t, err)
	if diff := cmp.Diff(gameView().Status, status); diff != "" {
		t.Error(diff)
	}
}

func TestClientTellsRefusalsFromFailures(t *testing.T) {
	s := newSite(t)
	client, err := api.Connect(s.dir)
	must(t, err)
	for given, status := range map[error]int{&api.Refusal{Reason: "3 roles for 4 players"}: 409, api.ErrUnknownCommand: 400, errors.New("server gone"): 503} {
		s.change(func() { s.err = given })
		s.expect(status, "POST /api/v1/commands", stop)
		_, err := client.Do(t.Context(), api.Command{Name: "rolegive"})
		if _, refused := errors.AsType[*api.Refusal](err); err == nil || err.Error() != given.Error() || refused != (status == 409) {
			t.Errorf("%v came back as %#v", given, err)
		}
	}
}

func TestClientWithNoDaemon(t *testing.T) {
	s, dir := newSite(t), t.TempDir()
	status := func(file string) error {
		if file != "" {
			must(t, os.WriteFile(filepath.Join(dir, api.EndpointFile), []byte(file), 0o600))
		}
		client, err := api.Connect(dir)
		if err == nil {
			_, err = client.Status(t.Context(), false)
		}
		return err
	}
	if err := status(""); !errors.Is(err, api.ErrNotRunning) {
		t.Errorf("no file: %v", err)
	}
	if err := status("{"); err == nil || !strings.Contains(err.Error(), "daemon.json is damaged") {
		t.Errorf("a damaged file: %v", err)
	}
	stale := `{"address": "` + s.endpoint.Address + `", "token": "of a daemon that crashed"}`
	if err := status(stale); !errors.Is(err, api.ErrNotRunning) {
		t.Errorf("another daemon on the port: %v", err)
	}
	must(t, s.Close())
	if err := status(stale); !errors.Is(err, api.ErrNotRunning) {
		t.Errorf("nothing on the port: %v", err)
	}
}

// nextEvent returns the next server-sent event of a name, as it was sent.
func nextEvent(t *testing.T, stream *bufio.Reader, name string) string {
	t.Helper()
	for event := ""; ; {
		line, err := stream.ReadString('\n')
		must(t, err)
		if event += line; line != "\n" {
			continue
		}
		if strings.HasPrefix(event, "event: "+name+"\n") {
			return event
		}
		event = ""
	}
}

func TestEventsFollowThePublicViewOnly(t *testing.T) {
	s := newSite(t)
	stream := bufio.NewReader(s.open("GET /api/v1/events", "").Body)
	contains(t, nextEvent(t, stream, "view"), `"seconds":754`)
	moved := gameView()
	moved.Players[0].X = -300
	s.change(func() { s.shown = moved })
	time.Sleep(2 * streamPace) // time for the event that must not come
	s.change(func() { s.shown.Seconds = 755 })
	contains(t, nextEvent(t, stream, "view"), `"seconds":755`)
}

func TestCasterStreamAsksForEachUpdate(t *testing.T) {
	s := newSite(t)
	stream := bufio.NewReader(s.open("POST /live/caster", "").Body)
	contains(t, nextEvent(t, stream, "main"), `transform="translate(60 501)"`, "façade: King", "SPD-20")

	moved := gameView()
	moved.Players[0].X = -300
	s.change(func() { s.shown = moved })
	contains(t, nextEvent(t, stream, "main"), `transform="translate(100 501)"`)

	// Once the players cannot be told, nothing more is shown.
	s.change(func() { s.err = errors.New("cannot tell the players") })
	contains(t, nextEvent(t, stream, "failure"), "cannot tell the players")
	if rest, _ := io.ReadAll(stream); string(rest) != ":\n\n" {
		t.Errorf("the stream went on: %s", rest)
	}
	for _, path := range []string{"/live/caster", "/api/v1/spoil"} {
		if body := s.expect(503, "POST "+path, ""); strings.Contains(body, "Mara") {
			t.Errorf("%s spoiled unannounced", path)
		}
	}
}

func TestFinishedGames(t *testing.T) {
	s := newSite(t)
	contains(t, s.expect(200, "GET /api/v1/games", ""), `{"id":"2026-03-06-1","started":"2026-03-06T20:30:00Z","length":110,"players":2,"winner":"white"}`)
	contains(t, s.expect(200, "GET /api/v1/games/2026-03-06-1", ""), `"format":1`, `"Otto"`)
	contains(t, s.open("GET /replays/2026-03-06-1?download", "").Header.Get("Content-Disposition"), "attachment; filename=chessuhc-2026-03-06-1.html")

	must(t, os.WriteFile(history.Path(s.dir, "2026-03-07-2"), []byte(`{"format": 1, "se`), 0o600))
	contains(t, s.expect(200, "GET /replays", ""), "games/2026-03-07-2.json is damaged", "Winner: White", "6 March 2026")

	must(t, errors.Join(history.Remove(s.dir, "2026-03-06-1"), history.Remove(s.dir, "2026-03-07-2")))
	contains(t, s.expect(200, "GET /api/v1/games", ""), `{"games":[]}`)
	s.expect(404, "GET /replays/2026-03-06-1", "")
}
