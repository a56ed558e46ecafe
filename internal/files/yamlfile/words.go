package yamlfile

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

var ligatures = strings.NewReplacer("œ", "oe", "æ", "ae", "ß", "ss")

// Fold turns a name as a person types it into an id: lower case, no accents or
// full-width forms, and one underscore for each run of spaces, hyphens or apostrophes.
// "Dame de Cœur" becomes "dame_de_coeur".
func Fold(name string) string {
	if isFolded(name) {
		return name
	}
	plain := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFKD.String(strings.ToLower(name)))
	words := strings.FieldsFunc(ligatures.Replace(plain), func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune("_-'’", r)
	})
	return strings.Join(words, "_")
}

// isFolded spots the usual case, which spares nearly every key the cost of Fold.
func isFolded(name string) bool {
	for i, c := range []byte(name) {
		inner := c == '_' && i > 0 && i < len(name)-1 && name[i-1] != '_'
		if !inner && (c < 'a' || c > 'z') && (c < '0' || c > '9') {
			return false
		}
	}
	return true
}

// Closest returns the one of known that word is most likely a slip for, or ""
// if none is close.
func Closest(word string, known []string) string {
	const longest = 64 // the distance is quadratic, and no name is this long
	word = Fold(word)
	letters := utf8.RuneCountInString(word)
	if word == "" || letters > longest {
		return ""
	}
	best, least := "", min(1+letters/4, letters-1)
	if letters >= 4 {
		least = max(least, 2) // two letters swapped
	}
	for _, k := range known {
		if len(k) > longest {
			continue
		}
		d := levenshtein.ComputeDistance(word, Fold(k))
		if d < least || (d == least && best == "") {
			best, least = k, d
		}
	}
	if best != "" || len(word) < 3 {
		return best
	}
	for _, k := range known {
		if strings.HasPrefix(k, word) || strings.HasSuffix(k, "_"+word) {
			return k
		}
	}
	return ""
}

// Hint ends a message about an unknown word: `; did you mean "speed"?` if one
// of known is close, and otherwise `; use a, b or c`.
func Hint(word string, known []string) string {
	const most = 30
	if near := Closest(word, known); near != "" {
		return fmt.Sprintf("; did you mean %q?", near)
	}
	switch {
	case len(known) == 0:
		return ""
	case len(known) > most:
		return "; use " + strings.Join(known[:most], ", ") + "..."
	}
	return "; use " + Or(known)
}

// Or joins words as "a, b or c".
func Or(words []string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " or " + words[last]
}

// Quote returns text in quotes for a message, shortened if it is long.
func Quote(text string) string {
	const most = 60
	if runes := []rune(text); len(runes) > most {
		text = string(runes[:most]) + "..."
	}
	return strconv.Quote(text)
}
