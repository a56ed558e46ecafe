// Package replay turns a finished game into a single HTML file that works offline.
package replay

import (
	"cmp"
	"embed"
	"fmt"
	"html/template"
	"io"
	"os"
	"path/filepath"
	"strings"

	"chessuhc/internal/files/atomicfile"
	"chessuhc/internal/history"
	"chessuhc/internal/lang"
	"chessuhc/internal/ui/theme"
)

var (
	//go:embed page/*.html
	pageFiles embed.FS
	//go:embed page/replay.css
	pageStyle string
	//go:embed page/replay.js
	pageScript string

	templates = theme.Templates(pageFiles, "page/*.html")
)

// Options says how a replay opens. The zero value is the game's language and the system's theme.
type Options struct {
	Language, Theme string
	Back            string // the address of the page to link back to, if any
}

// Render writes g as one HTML file that works offline, with both languages in it.
func Render(w io.Writer, g *history.Game) error { return Options{}.Render(w, g) }

// Render writes g as one HTML file that opens as o says.
func (o Options) Render(w io.Writer, g *history.Game) error {
	if err := g.Validate(); err != nil {
		return fmt.Errorf("game %s cannot be replayed: %w", g.ID, err)
	}
	language, second := theme.Language(cmp.Or(o.Language, g.Language)), lang.French
	if language == lang.French {
		second = lang.English
	}
	shown, hidden := tell(g, language), tell(g, second)
	shown.Back, hidden.Back = o.Back, o.Back
	var other strings.Builder
	if err := templates(second).ExecuteTemplate(&other, "story", hidden); err != nil {
		return err
	}
	return templates(language).ExecuteTemplate(w, "file", struct {
		Story  *story
		Other  template.HTML
		Film   film
		Style  template.CSS
		Script template.JS
		Policy string
		Theme  string
	}{shown, template.HTML(other.String()), shown.film(), template.CSS(style()), template.JS(script()), Policy(), o.Theme}) //nolint:gosec // our own files, and a template's output
}

// Export renders g into the file at path, whole or not at all.
func Export(path string, g *history.Game) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return atomicfile.Fill(path, 0o644, func(w io.Writer) error { return Render(w, g) })
}

// Policy is the Content-Security-Policy of a rendered replay: its own script and style, and no network.
func Policy() string {
	return fmt.Sprintf("default-src 'none'; script-src %s; style-src %s; img-src data:; base-uri 'none'; form-action 'none'",
		theme.Hash(script()), theme.Hash(style()))
}

func style() string  { return theme.Inline(theme.Style + pageStyle) }
func script() string { return theme.Inline(pageScript) }
