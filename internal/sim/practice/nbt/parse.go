package nbt

import (
	"encoding/json"
	"strconv"
	"strings"

	"chessuhc/internal/sim/practice/syntax"
)

const maxDepth = 512

// Parse reads text as one whole tag.
func (d Dialect) Parse(text string) (t Tag, err error) {
	defer syntax.Catch(&err)
	r := &syntax.Reader{Text: text}
	t = d.Read(r)
	if r.SkipSpace(); r.More() {
		r.Failf("Unexpected trailing data")
	}
	return t, nil
}

// Read reads one tag.
func (d Dialect) Read(r *syntax.Reader) Tag { return d.value(r, 0) }

// ReadCompound reads one compound.
func (d Dialect) ReadCompound(r *syntax.Reader) Compound { return d.compound(r, 0) }

func (d Dialect) value(r *syntax.Reader, depth int) Tag {
	if depth > maxDepth {
		r.Failf("Resulting NBT too deeply nested")
	}
	r.SkipSpace()
	switch {
	case r.Peek() == '{':
		return d.compound(r, depth)
	case r.Peek() == '[':
		return d.list(r, depth)
	case r.AtQuote():
		return String(d.phrase(r))
	}
	word := r.Bare()
	if word == "" {
		r.Failf("Expected value")
	}
	if t := d.number(word); t != nil {
		return t
	}
	if d.Modern && (syntax.IsDigit(word[0]) || strings.Contains("+-.", word[:1])) {
		r.FailAtf(r.Pos-len(word), "Invalid number, or an unquoted string that starts like one")
	}
	return String(word)
}

func (d Dialect) compound(r *syntax.Reader, depth int) Compound {
	r.Expect('{')
	c := Compound{}
	for r.SkipSpace(); r.Peek() != '}'; {
		key := d.phrase(r)
		if key == "" {
			r.Failf("Expected key")
		}
		r.Expect(':')
		c[key] = d.value(r, depth+1)
		if !r.AcceptSpaced(',') {
			break
		}
	}
	r.Expect('}')
	return c
}

func (d Dialect) list(r *syntax.Reader, depth int) *List {
	r.Expect('[')
	list := &List{}
	if rest := r.Text[r.Pos:]; len(rest) > 1 && rest[1] == ';' && strings.Contains("BIL", rest[:1]) {
		list.Array = rest[0]
		r.Pos += 2
	}
	for r.SkipSpace(); r.Peek() != ']'; {
		start := r.Pos
		item := d.value(r, depth+1)
		fitted := d.fit(list, item)
		if fitted == nil || !d.Modern && fitted.kind() != item.kind() {
			r.FailAtf(start, "Can't insert %s into list of %s", item.kind(), list.elementKind())
		}
		list.Items = append(list.Items, fitted)
		if !r.AcceptSpaced(',') {
			break
		}
	}
	r.Expect(']')
	return list
}

func (l *List) elementKind() string {
	if l.Array != 0 {
		return arrayElement(l.Array, 0).kind()
	}
	return l.Items[0].kind()
}

// fit returns item as list would hold it, or nil if it cannot.
func (d Dialect) fit(list *List, item Tag) Tag {
	if list.Array == 0 {
		if d.Modern || len(list.Items) == 0 || list.elementKind() == item.kind() {
			return item
		}
		return nil
	}
	if item.kind() == list.elementKind() {
		return item
	}
	if f, ok := Number(item); ok {
		return arrayElement(list.Array, int64(f))
	}
	return nil
}

func (d Dialect) phrase(r *syntax.Reader) string {
	if d.Modern && r.AtQuote() {
		return r.Quoted(func() string { return readEscape(r) })
	}
	return r.Phrase()
}

var (
	plainEscapes = map[byte]string{'b': "\b", 's': " ", 't': "\t", 'n': "\n", 'f': "\f", 'r': "\r", '"': `"`, '\'': "'"}
	hexEscapes   = map[byte]int{'x': 2, 'u': 4, 'U': 8}
)

func readEscape(r *syntax.Reader) string {
	c := r.Peek()
	if s, ok := plainEscapes[c]; ok {
		r.Pos++
		return s
	}
	if end := r.Pos + 1 + hexEscapes[c]; end <= len(r.Text) {
		if code, err := strconv.ParseUint(r.Text[r.Pos+1:end], 16, 31); err == nil {
			r.Pos = end
			return string(rune(code))
		}
	}
	r.Failf(`Invalid escape sequence '\%c' in quoted string`, c)
	return ""
}

// number returns the number or boolean that word spells, or nil.
func (d Dialect) number(word string) Tag {
	word = strings.ToLower(word)
	if word == "true" || word == "false" {
		return Bool(word == "true")
	}
	digits, suffix := word, word[len(word)-1]
	if strings.IndexByte("bslfd", suffix) >= 0 {
		digits = word[:len(word)-1]
	}
	if digits == "" || strings.Trim(digits, "0123456789+-.e") != "" {
		return nil
	}
	fractional := strings.Contains(word, ".") || d.Modern && strings.Contains(word, "e")
	if suffix == 'f' || suffix == 'd' || fractional && digits == word {
		f, err := strconv.ParseFloat(digits, 64)
		switch {
		case err != nil:
			return nil
		case suffix == 'f':
			return Float(f)
		}
		return Double(f)
	}
	return integer(digits, suffix)
}

func integer(digits string, suffix byte) Tag {
	n, err := strconv.ParseInt(digits, 10, 64)
	if unsigned := strings.TrimLeft(digits, "+-"); err != nil || len(unsigned) > 1 && unsigned[0] == '0' {
		return nil
	}
	switch {
	case suffix == 'l':
		return Long(n)
	case suffix == 'b' && n == int64(int8(n)):
		return Byte(n)
	case suffix == 's' && n == int64(int16(n)):
		return Short(n)
	case syntax.IsDigit(suffix) && n == int64(int32(n)):
		return Int(n)
	}
	return nil
}

// FromJSON reads the JSON value that text starts with, and says how many bytes it took.
// Whole numbers become Int, booleans Byte, and null a nil Tag.
func FromJSON(text string) (Tag, int, error) {
	decoder := json.NewDecoder(strings.NewReader(text))
	var v any
	if err := decoder.Decode(&v); err != nil {
		return nil, 0, err
	}
	return fromJSON(v), int(decoder.InputOffset()), nil
}

func fromJSON(v any) Tag {
	switch v := v.(type) {
	case bool:
		return Bool(v)
	case string:
		return String(v)
	case float64:
		if v == float64(int32(v)) {
			return Int(v)
		}
		return Double(v)
	case []any:
		list := &List{}
		for _, item := range v {
			list.Items = append(list.Items, fromJSON(item))
		}
		return list
	case map[string]any:
		c := Compound{}
		for key, item := range v {
			if item != nil {
				c[key] = fromJSON(item)
			}
		}
		return c
	}
	return nil
}

// MarshalText writes the compound as SNBT, so that JSON can hold it.
func (c Compound) MarshalText() ([]byte, error) { return []byte(Dialect{Modern: true}.Compact(c)), nil }

// UnmarshalText reads what MarshalText wrote.
func (c *Compound) UnmarshalText(text []byte) (err error) {
	defer syntax.Catch(&err)
	*c = Dialect{Modern: true}.ReadCompound(&syntax.Reader{Text: string(text)})
	return nil
}
