package web

import (
	"bytes"
	"errors"
	"io/fs"
	"mime"
	"net/http"
	"os"
	"sync"
	"time"

	"chessuhc/internal/history"
	"chessuhc/internal/ui/replay"
)

// summary is a finished game in a list.
type summary struct {
	ID      string    `json:"id"`
	Started time.Time `json:"started,omitzero"`
	Length  int       `json:"length"`
	Players int       `json:"players"`
	Winner  string    `json:"winner"`
	Error   string    `json:"error,omitempty"` // why its file cannot be read
	Flaw    string    `json:"-"`               // the same, as flawOf names it

	modified time.Time
}

// shelf lists the finished games. It remembers each one's summary, since an
// open page asks every second and a game's file is large.
type shelf struct {
	dir   string
	mu    sync.Mutex
	known map[string]summary
}

func (s *shelf) list() ([]summary, error) {
	ids, err := history.IDs(s.dir)
	if err != nil {
		return nil, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	games, known := make([]summary, 0, len(ids)), make(map[string]summary, len(ids))
	for _, id := range ids {
		info, err := os.Stat(history.Path(s.dir, id))
		if err != nil {
			continue // removed since it was listed
		}
		game, ok := s.known[id]
		if !ok || !game.modified.Equal(info.ModTime()) {
			game = s.summarize(id)
			game.modified = info.ModTime()
		}
		games, known[id] = append(games, game), game
	}
	s.known = known
	return games, nil
}

func (s *shelf) summarize(id string) summary {
	g, err := history.Find(s.dir, id)
	if err != nil {
		return summary{ID: id, Error: err.Error(), Flaw: flawOf(err)}
	}
	return summary{ID: id, Started: g.Started, Length: g.Length, Players: len(g.Seats), Winner: g.Winner}
}

func (s *Server) listGames(w http.ResponseWriter, _ *http.Request) {
	games, err := s.shelf.list()
	if err != nil {
		fail(w, http.StatusInternalServerError, err.Error())
		return
	}
	answer(w, http.StatusOK, struct {
		Games []summary `json:"games"`
	}{games})
}

func (s *Server) gameJSON(w http.ResponseWriter, r *http.Request) {
	switch g, err := history.Find(s.shelf.dir, r.PathValue("id")); {
	case errors.Is(err, fs.ErrNotExist):
		fail(w, http.StatusNotFound, "no finished game has this id")
	case err != nil:
		fail(w, http.StatusInternalServerError, err.Error())
	default:
		answer(w, http.StatusOK, g)
	}
}

func (s *Server) gameReplay(w http.ResponseWriter, r *http.Request) {
	id := r.PathValue("id")
	g, err := history.Find(s.shelf.dir, id)
	if errors.Is(err, fs.ErrNotExist) {
		s.missing(w, r, http.StatusNotFound, "game")
		return
	}
	download := r.URL.Query().Has("download")
	look := replay.Look{} // a download is for the players, whatever the host prefers
	if !download {
		p := s.newPage(r, "", s.backend.View(""))
		look = replay.Look{Language: p.Language, Theme: p.Theme, Back: "/replays"}
	}
	var html bytes.Buffer
	if err == nil {
		err = look.Render(&html, g)
	}
	if err != nil {
		s.missing(w, r, http.StatusInternalServerError, flawOf(err), "Name", id)
		return
	}
	if download {
		w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": "chessuhc-" + id + ".html"}))
	}
	w.Header().Set("Content-Security-Policy", replay.Policy()+"; frame-ancestors 'none'")
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_, _ = html.WriteTo(w) // it fails only when the client has gone
}

// flawOf names the message of "web.missing" that says why a game's file cannot be read.
func flawOf(err error) string {
	if errors.Is(err, history.ErrNewer) {
		return "newer"
	}
	return "damaged"
}
