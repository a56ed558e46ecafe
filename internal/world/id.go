package world

import (
	"fmt"
	"hash/crc32"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const maxIDLength = 48

var (
	ligatures = strings.NewReplacer("œ", "oe", "æ", "ae", "ß", "ss", "ø", "o", "ł", "l", "đ", "d")
	// unfit matches what YAML reads as other than text, and what Windows refuses as a file name.
	unfit = regexp.MustCompile(`^(\d.*|true|false|null|yes|no|on|off|y|n|con|prn|aux|nul|com\d|lpt\d)$`)
)

// idFor derives a structure's id from its file's name, less the extension.
// Configs hold these ids, so the derivation must never change.
func idFor(name string) string {
	folded := ligatures.Replace(strings.ToLower(norm.NFKD.String(name)))
	lossy := false
	words := strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case r >= 'a' && r <= 'z', r >= '0' && r <= '9':
			return r
		case unicode.Is(unicode.Mn, r):
			return -1
		}
		lossy = lossy || unicode.IsLetter(r) || unicode.IsDigit(r)
		return ' '
	}, folded))
	id := strings.Join(words, "_")
	if id == "" || unfit.MatchString(id) {
		id = "structure_" + id
	}
	// A checksum keeps apart the names that differ only in what was dropped.
	if lossy || len(words) == 0 || len(id) > maxIDLength {
		id = strings.TrimSuffix(id[:min(len(id), maxIDLength-9)], "_")
		id = fmt.Sprintf("%s_%08x", id, crc32.ChecksumIEEE([]byte(folded)))
	}
	return id
}

// displayName is the file's name as players read it.
func displayName(name string) string {
	words := strings.FieldsFunc(norm.NFC.String(name), func(r rune) bool {
		return r == '_' || r == '§' || unicode.IsSpace(r) || !unicode.IsPrint(r)
	})
	letters := []rune(strings.Join(words, " "))
	if len(letters) == 0 {
		return idFor(name)
	}
	letters[0] = unicode.ToUpper(letters[0])
	return string(letters[:min(len(letters), maxIDLength)])
}
