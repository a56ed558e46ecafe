// Package lang puts a director.Text into English or French. Messages live in
// go-i18n catalogues, one pair of files per area: catalogues/<area>.<language>.yaml.
// A message's id starts with its area.
package lang

import (
	"embed"
	"strconv"
	"strings"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"go.yaml.in/yaml/v3"
	"golang.org/x/text/language"

	"chessuhc/director"
)

// The languages that every message exists in.
const (
	English = "en"
	French  = "fr"
)

//go:embed catalogues/*.yaml
var catalogues embed.FS

// localizers reads each catalogue, named as "game.fr", when it is first needed. Most evenings need few of them.
var localizers = func() map[string]func() *i18n.Localizer {
	all := map[string]func() *i18n.Localizer{}
	files, _ := catalogues.ReadDir("catalogues") // an embedded folder cannot fail to be read
	for _, file := range files {
		name := strings.TrimSuffix(file.Name(), ".yaml")
		all[name] = sync.OnceValue(func() *i18n.Localizer {
			_, code, _ := strings.Cut(name, ".")
			bundle := i18n.NewBundle(language.Make(code))
			bundle.RegisterUnmarshalFunc("yaml", yaml.Unmarshal)
			if _, err := bundle.LoadMessageFileFS(catalogues, "catalogues/"+file.Name()); err != nil {
				panic("embedded catalogue " + name + ": " + err.Error())
			}
			return i18n.NewLocalizer(bundle, code)
		})
	}
	return all
}()

// Missing starts the rendering of a message that no catalogue holds.
const Missing = "?message:"

// Render returns t in a language; an unknown language gets English.
// Placeholders are filled once, so a name or a host's text is never a template.
func Render(code string, t director.Text) string {
	switch {
	case t.ID != "":
		return message(code, t)
	case t.Local != nil:
		return Pick(code, t.Local)
	case t.List != nil:
		parts := make([]string, len(t.List))
		for i, item := range t.List {
			parts[i] = Render(code, item)
		}
		return strings.Join(parts, ", ")
	}
	return t.Plain
}

// Pick chooses among a card's own words: the language asked for, else English, else French.
func Pick(code string, words map[string]string) string {
	for _, c := range []string{code, English, French} {
		if s := words[c]; s != "" {
			return s
		}
	}
	return ""
}

func message(code string, t director.Text) string {
	if code != French {
		code = English
	}
	area, _, _ := strings.Cut(t.ID, ".")
	localizer, known := localizers[area+"."+code]
	if !known {
		return Missing + t.ID
	}
	args := make(map[string]string, len(t.Args))
	for name, value := range t.Args {
		args[name] = Render(code, value)
	}
	config := &i18n.LocalizeConfig{MessageID: t.ID, TemplateData: args}
	if count, err := strconv.Atoi(args["Count"]); err == nil {
		config.PluralCount = count
	}
	// An error that comes with text only says that a fallback form was used.
	if s, _ := localizer().Localize(config); s != "" {
		return s
	}
	return Missing + t.ID
}
