// Package theme is what the dashboard and the replay share: the stylesheet, the
// drawing of the board and of pieces, and templates that speak a language.
package theme

import (
	_ "embed"
	"fmt"
	"html/template"
	"io/fs"
	"math"
	"strconv"
	"strings"
	"sync"
	"time"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/lang"
)

// Style is the base stylesheet.
//
//go:embed base.css
var Style string

//go:embed parts.html
var parts string

// Language returns code if there is a catalogue for it, and otherwise English.
func Language(code string) string {
	if code == lang.French {
		return code
	}
	return lang.English
}

// Templates returns the way to get the templates that match pattern, with the
// shared parts, in a language. Each language is parsed when first asked for.
func Templates(files fs.FS, pattern string) func(language string) *template.Template {
	parser := func(language string) func() *template.Template {
		return sync.OnceValue(func() *template.Template {
			shared := template.Must(template.New("").Funcs(funcs(language)).Parse(parts))
			return template.Must(shared.ParseFS(files, pattern))
		})
	}
	parsed := map[string]func() *template.Template{lang.English: parser(lang.English), lang.French: parser(lang.French)}
	return func(language string) *template.Template { return parsed[Language(language)]() }
}

func funcs(language string) template.FuncMap {
	return template.FuncMap{
		"t":        func(id string, pairs ...any) string { return Say(language, id, pairs...) },
		"say":      func(t director.Text) string { return lang.Render(language, t) },
		"date":     func(t time.Time) string { return Date(language, t) },
		"language": func() string { return language },
		"clock":    api.Clock,
		"squares":  Squares,
	}
}

// Say renders a message of the catalogues. Placeholders come as name, value, name, value.
func Say(language, id string, pairs ...any) string {
	args := make([]director.Arg, 0, len(pairs)/2)
	for i := 0; i+1 < len(pairs); i += 2 {
		args = append(args, director.With(fmt.Sprint(pairs[i]), director.Plain(fmt.Sprint(pairs[i+1]))))
	}
	return lang.Render(language, director.Say(id, args...))
}

// Date writes a day in words, such as 3 March 2026.
func Date(language string, t time.Time) string {
	day := strconv.Itoa(t.Day())
	if day == "1" && language == lang.French {
		day = "1er"
	}
	return fmt.Sprintf("%s %s %d", day, Say(language, "web.month."+t.Month().String()), t.Year())
}

// Hearts writes health as the game shows it: rounded up to half a heart.
func Hearts(language string, health float64) string {
	number := strconv.FormatFloat(math.Ceil(health*2)/2, 'f', -1, 64)
	if language == lang.French {
		return strings.ReplaceAll(number, ".", ",")
	}
	return number
}
