package cards

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"chessuhc/internal/files/yamlfile"
)

// The longest texts, in characters. A role card has to fit in a server's commands.
const (
	maxName = 48
	maxText = 600
)

// text is a string, or one for each language.
type text struct{ byLanguage []translation }

type translation struct {
	language string
	at       yamlfile.Value
}

var languageCode = regexp.MustCompile(`^[a-z]{2}$`)

func (t *text) DecodeYAML(v yamlfile.Value) {
	if !v.IsMap() {
		if v.Decode(new(string)) && !v.IsEmpty() {
			t.byLanguage = []translation{{"en", v}}
		}
		return
	}
	for _, pair := range v.Pairs() {
		language := yamlfile.Fold(pair.Key.Text())
		if !languageCode.MatchString(language) || pair.Value.IsEmpty() {
			pair.Key.Errorf(`expected a language and its text, as in "fr: Tour", not %s; put text that contains "," or ":" in quotes`, yamlfile.Quote(pair.Key.Text()))
		} else if pair.Value.Decode(new(string)) {
			t.byLanguage = append(t.byLanguage, translation{language, pair.Value})
		}
	}
}

func (text) JSONSchema(*yamlfile.Generator) *yamlfile.Schema {
	one := &yamlfile.Schema{Type: []string{"string"}}
	return &yamlfile.Schema{
		Type: []string{"string", "object"}, Properties: map[string]*yamlfile.Schema{"en": one, "fr": one}, Additional: one,
	}
}

// words returns the text with its values filled in, or nil if it is empty.
func (t text) words(values *values, longest int) Words {
	var words Words
	for _, tr := range t.byLanguage {
		line := values.fill(tr.at, tr.language)
		if n := utf8.RuneCountInString(line); n > longest {
			tr.at.Errorf("this text has %d characters; use %d or fewer", n, longest)
		}
		if line == "" {
			continue
		}
		if words == nil {
			words = Words{"en": line}
		}
		words[tr.language] = line
	}
	return words
}

// name is words for a name, which defaults to the id.
func (t text) name(id string, values *values) Words {
	if words := t.words(values, maxName); words != nil {
		return words
	}
	return Words{"en": capitalise(spaced(id))}
}

func spaced(id string) string { return strings.ReplaceAll(id, "_", " ") }

func capitalise(s string) string {
	if first, size := utf8.DecodeRuneInString(s); size > 0 {
		return string(unicode.ToUpper(first)) + s[size:]
	}
	return s
}

// in returns words in one language, or else in English.
func in(words Words, language string) string {
	if line, ok := words[language]; ok {
		return line
	}
	return words["en"]
}

// joinWords puts texts end to end, in each language that any of them has.
func joinWords(texts []Words) Words {
	var joined Words
	for _, words := range texts {
		for language := range words {
			if _, done := joined[language]; done {
				continue
			}
			if joined == nil {
				joined = Words{}
			}
			var lines []string
			for _, other := range texts {
				if other != nil {
					lines = append(lines, in(other, language))
				}
			}
			joined[language] = strings.Join(lines, " ")
		}
	}
	return joined
}

func formatNumber(n float64, language string) string {
	figure := strconv.FormatFloat(n, 'f', -1, 64)
	if language == "fr" {
		return strings.Replace(figure, ".", ",", 1)
	}
	return figure
}

// formatTime writes "1 h 20 min", which reads the same in English and French.
func formatTime(d time.Duration, language string) string {
	var parts []string
	if d >= time.Hour {
		parts = append(parts, fmt.Sprintf("%d h", d/time.Hour))
	}
	if minutes := d % time.Hour / time.Minute; minutes > 0 {
		parts = append(parts, fmt.Sprintf("%d min", minutes))
	}
	if rest := d % time.Minute; rest > 0 || d == 0 {
		parts = append(parts, formatNumber(rest.Seconds(), language)+" s")
	}
	return strings.Join(parts, " ")
}
