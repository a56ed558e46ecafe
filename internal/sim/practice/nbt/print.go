package nbt

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"chessuhc/internal/sim/practice/syntax"
)

const (
	foldLength = 128
	foldDepth  = 64
)

// Pretty prints t as `data get` does: spaced, in hash order, and folded when long or deep.
func (d Dialect) Pretty(t Tag) string {
	p := printer{Dialect: d, pretty: true}
	p.tag(t, 0)
	return string(p.out)
}

// Pieces is Pretty, in the pieces that the game builds it from.
func (d Dialect) Pieces(t Tag) []string {
	p := printer{Dialect: d, pretty: true, pieces: []string{}}
	p.tag(t, 0)
	return p.pieces
}

// Compact prints t whole, with sorted keys and no spaces.
func (d Dialect) Compact(t Tag) string {
	p := printer{Dialect: d}
	p.tag(t, 0)
	return string(p.out)
}

// Macro returns the text that a macro inserts for t.
func (d Dialect) Macro(t Tag) string {
	switch v := t.(type) {
	case String:
		return string(v)
	case Long:
		return strconv.FormatInt(int64(v), 10)
	case Int:
		return strconv.Itoa(int(v))
	}
	f, ok := Number(t)
	if !ok {
		return d.Compact(t)
	}
	text := strconv.FormatFloat(f, 'f', -1, 64)
	if _, decimals, _ := strings.Cut(text, "."); len(decimals) > 15 {
		text = strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(f, 'f', 15, 64), "0"), ".")
	}
	if math.Abs(f) < 1 {
		text = strings.Replace(text, "0.", ".", 1)
	}
	return text
}

// JavaFloat prints a number of 32 or 64 bits as Java does: 1.0, 0.25, 1.0E7.
func JavaFloat(f float64, bits int) string {
	format := byte('f')
	if size := math.Abs(f); size != 0 && (size < 1e-3 || size >= 1e7) {
		format = 'E'
	}
	mantissa, exponent, scientific := strings.Cut(strconv.FormatFloat(f, format, -1, bits), "E")
	if !strings.Contains(mantissa, ".") {
		mantissa += ".0"
	}
	if !scientific {
		return mantissa
	}
	power, _ := strconv.Atoi(exponent) // FormatFloat wrote it
	return mantissa + "E" + strconv.Itoa(power)
}

type printer struct {
	Dialect
	pretty bool
	out    []byte
	pieces []string // if not nil, it takes each piece out of out
}

func (p *printer) endPiece() {
	if p.pieces != nil && len(p.out) > 0 {
		p.pieces, p.out = append(p.pieces, string(p.out)), p.out[:0]
	}
}

func (p *printer) put(pieces ...string) {
	for _, piece := range pieces {
		p.out = append(p.out, piece...)
		p.endPiece()
	}
}

// pair puts two marks that are one piece before 26.1.
func (p *printer) pair(first, second string) {
	if p.out = append(p.out, first...); p.Fine {
		p.endPiece()
	}
	p.put(second)
}

func (p *printer) integer(n int64, suffix string) {
	p.out = strconv.AppendInt(p.out, n, 10)
	p.endPiece()
	p.put(suffix)
}

func (p *printer) mark(mark string) {
	if p.pretty {
		p.pair(mark, " ")
	} else {
		p.put(mark)
	}
}

func (p *printer) tag(t Tag, depth int) {
	switch v := t.(type) {
	case Byte:
		p.integer(int64(v), "b")
	case Short:
		p.integer(int64(v), "s")
	case Int:
		p.integer(int64(v), "")
	case Long:
		p.integer(int64(v), "L")
	case Float:
		p.put(JavaFloat(float64(v), 32), "f")
	case Double:
		p.put(JavaFloat(float64(v), 64), "d")
	case String:
		p.quote(string(v))
	case Compound:
		p.compound(v, depth)
	case *List:
		if v.Array != 0 {
			p.array(v)
		} else {
			p.list(v, depth)
		}
	}
}

func (p *printer) list(list *List, depth int) {
	if len(list.Items) == 0 {
		p.pair("[", "]")
		return
	}
	p.put("[")
	for i, item := range list.Items {
		if i > 0 {
			p.mark(",")
		}
		if p.pretty && (depth >= foldDepth || i == foldLength && !p.Modern) {
			p.put("<...>")
			break
		}
		p.tag(item, depth+1)
	}
	p.put("]")
}

func (p *printer) array(list *List) {
	p.put("[", string(list.Array), ";")
	for i, item := range list.Items {
		if i > 0 {
			p.put(",")
		}
		if p.pretty && i == foldLength {
			p.put("<...>")
			break
		}
		if p.pretty {
			p.put(" ")
		}
		if b, ok := item.(Byte); ok && (!p.pretty || !p.Modern) {
			p.integer(int64(b), "B")
		} else {
			p.tag(item, 0)
		}
	}
	p.put("]")
}

func (p *printer) compound(c Compound, depth int) {
	if len(c) == 0 {
		p.pair("{", "}")
		return
	}
	if p.pretty && depth >= foldDepth {
		p.put("{", "<...>", "}")
		return
	}
	p.put("{")
	var room [16]entry
	for i, e := range p.order(c, room[:0]) {
		if i > 0 {
			p.mark(",")
		}
		if p.needsQuotes(e.key) {
			p.quote(e.key)
		} else {
			p.put(e.key)
		}
		p.mark(":")
		p.tag(e.value, depth+1)
	}
	p.put("}")
}

// needsQuotes is stricter in compact text from 1.21.5, where a key may not look like a number or a boolean.
func (p *printer) needsQuotes(key string) bool {
	if r := (syntax.Reader{Text: key}); r.Bare() == "" || r.More() {
		return true
	}
	return p.Modern && !p.pretty && (syntax.IsDigit(key[0]) || key[0] == '+' || key[0] == '-' ||
		strings.EqualFold(key, "true") || strings.EqualFold(key, "false"))
}

type entry struct {
	bucket uint32
	key    string
	value  Tag
}

// order lists a compound by key or, for pretty output, by the buckets of a Java HashMap.
func (p *printer) order(c Compound, entries []entry) []entry {
	buckets := 16
	for len(c) > buckets*3/4 {
		buckets *= 2
	}
	for key, value := range c {
		var hash uint32
		if p.pretty {
			for _, r := range key {
				hash = 31*hash + uint32(r)
			}
		}
		entries = append(entries, entry{(hash ^ hash>>16) & uint32(buckets-1), key, value})
	}
	slices.SortFunc(entries, func(a, b entry) int {
		if a.bucket != b.bucket {
			return cmp.Compare(a.bucket, b.bucket)
		}
		return strings.Compare(a.key, b.key)
	})
	return entries
}

func (p *printer) quote(s string) {
	quote := byte('"')
	if i := strings.IndexAny(s, `"'`); i >= 0 && s[i] == '"' {
		quote = '\''
	}
	p.put(string(quote))
	for i := range len(s) {
		switch c := s[i]; {
		case c == quote || c == '\\':
			p.out = append(p.out, '\\', c)
		case c >= ' ' || !p.Modern:
			p.out = append(p.out, c)
		default:
			if at := strings.IndexByte("\b\t\n\f\r", c); at >= 0 {
				p.out = append(p.out, '\\', "btnfr"[at])
			} else {
				p.out = fmt.Appendf(p.out, `\x%02X`, c)
			}
		}
	}
	p.endPiece()
	p.put(string(quote))
}
