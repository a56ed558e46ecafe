package install

import (
	"fmt"
	"maps"
	"regexp"
	"slices"

	"chessuhc/internal/minecraft/serverdir"
)

// lines is a properties file cut into entries. Joined, they give back every byte.
type lines []line

// line is a comment, a blank line or one property, which may span several rows.
type line struct{ text, end string }

// A comment ends with its row, and a property runs on past an escaped line end.
var linePattern = regexp.MustCompile(`([ \t\f]*[#!][^\r\n]*|(?:\\(?:\r\n|(?s:.)|$)|[^\\\r\n])*)(\r\n|\r|\n|$)`)

func splitLines(data []byte) (file lines) {
	for _, m := range linePattern.FindAllSubmatch(data, -1) {
		if len(m[0]) > 0 {
			file = append(file, line{string(m[1]), string(m[2])})
		}
	}
	return file
}

func (file lines) bytes() (data []byte) {
	for _, l := range file {
		data = append(data, l.text+l.end...)
	}
	return data
}

// find returns the index of the line that decides key, which is its last, or -1.
func (file lines) find(key string) int {
	for i, l := range slices.Backward(file) {
		props, _ := serverdir.ParseProperties([]byte(l.text)) // an unreadable line holds no key
		if _, found := props[key]; found {
			return i
		}
	}
	return -1
}

// put makes text the line of key, and returns the line that it replaces, or nil.
func (file *lines) put(key, text string) (old []byte) {
	f := *file
	if i := f.find(key); i >= 0 {
		old, f[i].text = []byte(f[i].text), text
		return old
	}
	// The new last line ends as the old one did, even if that is not at all.
	added := line{text, f.lineEnd()}
	if last := len(f) - 1; last >= 0 && f[last].end == "" {
		f[last].end, added.end = added.end, ""
	}
	*file = append(*file, added)
	return nil
}

// remove takes back a put of a new key.
func (file *lines) remove(key string) {
	f := *file
	i := f.find(key)
	if i < 0 {
		return
	}
	if i > 0 && f[i].end == "" {
		f[i-1].end = ""
	}
	*file = slices.Delete(f, i, i+1)
}

func (file lines) lineEnd() string {
	if len(file) > 0 && file[0].end != "" {
		return file[0].end
	}
	return "\n"
}

// check reads the edited file back, so that a surprise never reaches the server.
func (file lines) check(want serverdir.Properties) error {
	got, err := serverdir.ParseProperties(file.bytes())
	if err != nil || !maps.Equal(got, want) {
		return fmt.Errorf("cannot edit %s without changing another setting; if its last line ends in a backslash, remove that", serverdir.PropertiesFile)
	}
	return nil
}
