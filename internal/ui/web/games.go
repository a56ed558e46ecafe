package web

import (
	"bytes"
	"errors"
	"io/fs"
	"mime"
	"net/http"

	"chessuhc/internal/history"
	"chessuhc/internal/history/season"
	"chessuhc/internal/ui/replay"
)

func (s *Server) listGames(w http.ResponseWriter, _ *http.Request) {
	games, err := s.shelf.Games()
	if err != nil {
		fail(w, http.StatusInternalServerError, err.Error())
		return
	}
	answer(w, http.StatusOK, struct {
		Games []season.Game `json:"games"`
	}{games})
}

func (s *Server) gameJSON(w http.ResponseWriter, r *http.Request) {
	switch g, err := history.Find(s.dir, r.PathValue("id")); {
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
	g, err := history.Find(s.dir, id)
	if errors.Is(err, fs.ErrNotExist) {
		s.missing(w, r, http.StatusNotFound, "game")
		return
	}
	download := r.URL.Query().Has("download")
	opts := replay.Options{} // a download is for the players, whatever the host prefers
	if !download {
		p := s.newPage(r, "", s.backend.View(""))
		opts = replay.Options{Language: p.Language, Theme: p.Theme, Back: "/replays"}
	}
	var html bytes.Buffer
	if err == nil {
		err = opts.Render(&html, g)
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
