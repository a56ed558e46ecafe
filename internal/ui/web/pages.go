package web

import (
	"bytes"
	"cmp"
	"net/http"

	"chessuhc/internal/api"
	"chessuhc/internal/ui/theme"
)

// pageNames are the pages in the masthead's order. Each has a route and a template of its name.
var pageNames = []string{"lobby", "game", "caster", "overlay", "structures", "cards", "replays", "season", "health"}

// pageRegions hold every word of a page, so that it changes language all at once.
var pageRegions = []string{"masthead", "main", "extras"}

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
		p := s.newPage(r, name, s.backend.View(languageOf(r)))
		s.show(w, http.StatusOK, p, "layout")
	}
}

func (s *Server) followPage(name string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		s.stream(w, r, func() ([]event, error) {
			return s.newPage(r, name, s.backend.View(languageOf(r))).regions(pageRegions...)
		})
	}
}

// followSecrets is the caster's view. Every update goes through Cast, so the players of the next game are told too.
func (s *Server) followSecrets(w http.ResponseWriter, r *http.Request) {
	s.stream(w, r, func() ([]event, error) {
		view, err := s.backend.Cast(r.Context(), languageOf(r), false)
		if err != nil {
			return nil, err
		}
		p := s.newPage(r, "caster", view)
		p.Spoiled = true
		return p.regions(pageRegions...)
	})
}

// missing shows a page that says what is not there, and leads back.
func (s *Server) missing(w http.ResponseWriter, r *http.Request, code int, reason string, pairs ...any) {
	p := s.newPage(r, "missing", api.View{Language: s.backend.View("").Language})
	p.Reason = theme.Say(p.Language, "web.missing."+reason, pairs...)
	s.show(w, code, p, "plain")
}

// askForToken shows the login page, which gets nothing of the view but its language.
func (s *Server) askForToken(w http.ResponseWriter, r *http.Request, refused bool) {
	p := s.newPage(r, "login", api.View{Language: s.backend.View("").Language})
	p.Refused = refused
	w.Header().Set("WWW-Authenticate", "Bearer")
	s.show(w, http.StatusUnauthorized, p, "plain")
}

func (s *Server) newPage(r *http.Request, name string, view api.View) *page {
	view.Language = theme.Language(cmp.Or(languageOf(r), view.Language))
	camps := make([]string, len(view.Camps))
	for i, camp := range view.Camps {
		camps[i] = camp.ID
	}
	return &page{View: view, Name: name, Theme: preference(r, themeCookie), Keys: s.keys, tokens: theme.NewSet(camps), shelf: s.shelf, filter: filterOf(r)}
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

// regions draws parts of the page. Each has a template and an element of its name.
func (p *page) regions(names ...string) (events []event, err error) {
	for _, name := range names {
		html, err := p.render(name)
		if err != nil {
			return nil, err
		}
		events = append(events, event{name, html})
	}
	return events, nil
}

func (p *page) render(template string) ([]byte, error) {
	var out bytes.Buffer
	err := templates(p.Language).ExecuteTemplate(&out, template, p)
	return out.Bytes(), err
}

// languageOf is the language of the page that sent r, which another tab's cookie must not change, or else the cookie's.
func languageOf(r *http.Request) string {
	return cmp.Or(r.URL.Query().Get("language"), preference(r, languageCookie))
}

func preference(r *http.Request, name string) string {
	if cookie, err := r.Cookie(name); err == nil {
		return cookie.Value
	}
	return ""
}
