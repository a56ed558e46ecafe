package web

import (
	"bytes"
	"cmp"
	"net/http"

	"chessuhc/internal/api"
	"chessuhc/internal/ui/theme"
)

// pageNames are the pages in the masthead's order. Each has a route and a template of its name.
var pageNames = []string{"lobby", "game", "caster", "structures", "cards", "replays", "health"}

var templates = theme.Templates(files, "templates/*.html")

// The cookies that the page's script sets.
const (
	languageCookie = "chessuhc_language"
	themeCookie    = "chessuhc_theme"
)

func (s *Server) home(w http.ResponseWriter, r *http.Request) {
	to := "/game"
	if (&page{View: s.backend.View("")}).Seating() {
		to = "/lobby"
	}
	http.Redirect(w, r, to, http.StatusSeeOther)
}

func (s *Server) showPage(name string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		p := s.newPage(r, name, s.backend.View(preference(r, languageCookie)))
		s.show(w, http.StatusOK, p, "layout")
	}
}

func (s *Server) followPage(name string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		s.stream(w, r, func() ([]event, error) {
			return s.newPage(r, name, s.backend.View(preference(r, languageCookie))).regions()
		})
	}
}

// followSecrets is the caster's view. Every update goes through Spoil, so the
// players are reminded for as long as it is open.
func (s *Server) followSecrets(w http.ResponseWriter, r *http.Request) {
	s.stream(w, r, func() ([]event, error) {
		view, err := s.backend.Spoil(r.Context(), preference(r, languageCookie))
		if err != nil {
			return nil, err
		}
		p := s.newPage(r, "caster", view)
		p.Spoiled = true
		return p.regions()
	})
}

// askForToken shows the login page, which gets nothing of the view but its language.
func (s *Server) askForToken(w http.ResponseWriter, r *http.Request, refused bool) {
	p := s.newPage(r, "login", api.View{Language: s.backend.View("").Language})
	p.Refused = refused
	w.Header().Set("WWW-Authenticate", "Bearer")
	s.show(w, http.StatusUnauthorized, p, "login")
}

func (s *Server) newPage(r *http.Request, name string, view api.View) *page {
	view.Language = theme.Language(cmp.Or(preference(r, languageCookie), view.Language))
	camps := make([]string, len(view.Camps))
	for i, camp := range view.Camps {
		camps[i] = camp.ID
	}
	return &page{View: view, Name: name, Theme: preference(r, themeCookie), tokens: theme.NewSet(camps), shelf: s.shelf}
}

func (s *Server) show(w http.ResponseWriter, code int, p *page, template string) {
	html, err := p.render(template)
	if err != nil {
		s.log.Error("cannot draw a page of the dashboard", "page", p.Name, "error", err)
		fail(w, http.StatusInternalServerError, err.Error())
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(code)
	_, _ = w.Write(html) // it fails only when the client has gone
}

// regions returns the parts of the page that change, each named for the id of its element.
func (p *page) regions() ([]event, error) {
	events := []event{{name: "pulse"}, {name: "main"}}
	for i, e := range events {
		html, err := p.render(e.name)
		if err != nil {
			return nil, err
		}
		events[i].data = html
	}
	return events, nil
}

func (p *page) render(template string) ([]byte, error) {
	var out bytes.Buffer
	err := templates(p.Language).ExecuteTemplate(&out, template, p)
	return out.Bytes(), err
}

func preference(r *http.Request, name string) string {
	if cookie, err := r.Cookie(name); err == nil {
		return cookie.Value
	}
	return ""
}
