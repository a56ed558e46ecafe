package web

import (
	"bytes"
	"cmp"
	"io"
	"maps"
	"mime"
	"net/http"
	"net/url"
	"slices"

	"chessuhc/internal/api"
	"chessuhc/internal/history/season"
	"chessuhc/internal/ui/scoreboard"
	"chessuhc/internal/ui/theme"
)

// seasonFilter is the part of a query that changes the season's settings for one request.
type seasonFilter url.Values

func filterOf(r *http.Request) seasonFilter {
	query := r.URL.Query()
	maps.DeleteFunc(query, func(key string, _ []string) bool { return key != "from" && key != "to" && key != "exclude" })
	return seasonFilter(query)
}

// apply returns the settings with the filter laid over them. With an error, the dates are the settings' own.
func (f seasonFilter) apply(settings api.Season) (api.Season, error) {
	settings = settings.Without(f["exclude"]...)
	dated := settings
	day := func(key string, d *api.Day) error {
		if len(f[key]) == 0 {
			return nil
		}
		return d.UnmarshalText([]byte(f[key][0]))
	}
	if err := cmp.Or(day("from", &dated.From), day("to", &dated.To), dated.Check()); err != nil {
		return settings, err
	}
	return dated, nil
}

// Link is the address of path with this filter.
func (f seasonFilter) Link(path string) string {
	return (&url.URL{Path: path, RawQuery: url.Values(f).Encode()}).String()
}

// Excludes reports whether the filter itself leaves a game out.
func (f seasonFilter) Excludes(id string) bool { return slices.Contains(f["exclude"], id) }

// Toggle is the filter with a game left out, or put back.
func (f seasonFilter) Toggle(id string) seasonFilter {
	next := maps.Clone(f)
	if next["exclude"] = slices.DeleteFunc(slices.Clone(f["exclude"]), func(other string) bool { return other == id }); !f.Excludes(id) {
		next["exclude"] = append(next["exclude"], id)
	}
	return next
}

// seasonPage is what the season's template is given.
type seasonPage struct {
	scoreboard.Board
	Filter   seasonFilter
	BadDates bool
}

// Scoreboard reads the games only for the page that shows them.
func (p *page) Scoreboard() (seasonPage, error) {
	games, err := p.shelf.Games()
	rules, badDates := p.filter.apply(p.Season)
	board := scoreboard.Board{Table: season.Count(games, rules), Language: p.Language}
	return seasonPage{board, p.filter, badDates != nil}, err
}

// Listed is every game within the dates, newest first. One that counts has no Reason.
func (s seasonPage) Listed() []season.Omission {
	all := slices.DeleteFunc(slices.Clone(s.LeftOut), func(o season.Omission) bool { return o.Started.IsZero() })
	for _, g := range s.Games {
		all = append(all, season.Omission{Game: g})
	}
	slices.SortStableFunc(all, func(a, b season.Omission) int { return b.Started.Compare(a.Started) })
	return all
}

// readSeason answers with the error itself, if there is one. A download is for the players, so it has the config's language.
func (s *Server) readSeason(w http.ResponseWriter, r *http.Request) (scoreboard.Board, bool) {
	view := s.backend.View("")
	rules, err := filterOf(r).apply(view.Season)
	if err != nil {
		fail(w, http.StatusBadRequest, err.Error())
		return scoreboard.Board{}, false
	}
	games, err := s.shelf.Games()
	if err != nil {
		fail(w, http.StatusInternalServerError, err.Error())
		return scoreboard.Board{}, false
	}
	return scoreboard.Board{Table: season.Count(games, rules), Language: theme.Language(view.Language)}, true
}

func (s *Server) seasonJSON(w http.ResponseWriter, r *http.Request) {
	if board, ok := s.readSeason(w, r); ok {
		answer(w, http.StatusOK, board.Table)
	}
}

func (s *Server) seasonFile(name, contentType string, write func(scoreboard.Board, io.Writer) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		board, ok := s.readSeason(w, r)
		if !ok {
			return
		}
		var file bytes.Buffer
		if err := write(board, &file); err != nil {
			fail(w, http.StatusInternalServerError, err.Error())
			return
		}
		w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
		w.Header().Set("Content-Type", contentType+"; charset=utf-8")
		_, _ = file.WriteTo(w) // it fails only when the client has gone
	}
}
