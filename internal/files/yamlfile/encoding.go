package yamlfile

import (
	"bytes"
	"errors"
	"fmt"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// MaxSize is the size in bytes of the largest file that is read.
const MaxSize = 1 << 20

// Text returns a file's content as UTF-8 with no byte order mark, and the
// encoding that gives the same bytes back. Line ends are left as they are.
func Text(data []byte) (string, encoding.Encoding, error) {
	if len(data) > MaxSize {
		return "", nil, errors.New("the file is over 1 MB, far more than any settings need; is it the right file?")
	}
	enc := detect(data)
	text, err := enc.NewDecoder().Bytes(data)
	if err != nil {
		return "", nil, fmt.Errorf("the file is not text (%w); save it as UTF-8", err)
	}
	if bytes.IndexByte(text, 0) >= 0 {
		return "", nil, errors.New("the file is not plain text; save it as UTF-8 from a text editor")
	}
	if again, err := enc.NewEncoder().Bytes(text); err != nil || !bytes.Equal(again, data) {
		return "", nil, errors.New("the file is cut short or mixes encodings; save it again as UTF-8")
	}
	return string(text), enc, nil
}

func detect(data []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(data, []byte("\xef\xbb\xbf")):
		return unicode.UTF8BOM
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	// YAML starts with an ASCII character, of which UTF-16 leaves one byte empty.
	case len(data) >= 2 && data[0] != 0 && data[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case len(data) >= 2 && data[0] == 0 && data[1] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case utf8.Valid(data) || hasUTF8Letter(data):
		return unicode.UTF8
	}
	return charmap.Windows1252 // Latin-1's letters, and Notepad's "ANSI"
}

// hasUTF8Letter tells a damaged UTF-8 file, which Windows-1252 would turn into
// nonsense without a word, from a file that is really in that encoding.
func hasUTF8Letter(data []byte) bool {
	return bytes.ContainsFunc(data, func(r rune) bool { return r >= 'À' && r <= 'œ' })
}
