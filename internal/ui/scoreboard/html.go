package scoreboard

import (
	"embed"
	"html/template"
	"io"
	"strings"

	"chessuhc/internal/lang"
	"chessuhc/internal/ui/theme"
)

var (
	//go:embed season.html
	pageFiles embed.FS
	templates = theme.Templates(pageFiles, "season.html")

	// Style is what HTML needs on top of theme.Style.
	//
	//go:embed season.css
	Style string
)

// HTML is the table and the charts, as part of a page.
func (b Board) HTML() (template.HTML, error) { return b.part("season") }

func (b Board) part(name string) (template.HTML, error) {
	var out strings.Builder
	err := templates(b.Language).ExecuteTemplate(&out, name, b)
	return template.HTML(out.String()), err //nolint:gosec // a template's output
}

// WriteFile writes one HTML file that works offline and has no script. It opens in
// the board's language, and holds the other too. It is for players, so it has no UUID and no path.
func (b Board) WriteFile(w io.Writer) error {
	other := Board{b.Table, lang.French}
	if b.Language == lang.French {
		other.Language = lang.English
	}
	hidden, err := other.part("edition")
	if err != nil {
		return err
	}
	style := theme.Inline(theme.Style + Style)
	return templates(b.Language).ExecuteTemplate(w, "file", struct {
		Board  Board
		Other  template.HTML
		Style  template.CSS
		Policy string
	}{b, hidden, template.CSS(style), "default-src 'none'; style-src " + theme.Hash(style) + "; img-src data:; base-uri 'none'; form-action 'none'"}) //nolint:gosec // our own files
}
