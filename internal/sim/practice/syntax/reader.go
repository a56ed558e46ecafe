// Package syntax reads the words, numbers and strings that Minecraft commands
// are made of, and words its errors as the game does.
//
// A Reader reports a mistake by panicking with an *Error, which keeps the
// grammars built on it short. Whoever starts a parse defers Catch.
package syntax

import (
	"fmt"
	"strconv"
	"strings"
)

// Error is a mistake at one place in a command.
type Error struct {
	Message string
	Input   string
	Pos     int
}

// Error words the mistake as the log and a failed macro do.
func (e *Error) Error() string {
	return fmt.Sprintf("%s at position %d: %s<--[HERE]", e.Message, e.Pos, e.before())
}

// Context is the line that the sender of a command gets after the message.
func (e *Error) Context() string { return e.before() + e.Input[e.Pos:] + "<--[HERE]" }

func (e *Error) before() string {
	read := []rune(e.Input[:e.Pos])
	if len(read) > 10 {
		return "..." + string(read[len(read)-10:])
	}
	return string(read)
}

// Catch turns a Reader's panic into *err. It must be deferred.
func Catch(err *error) {
	switch v := recover().(type) {
	case nil:
	case *Error:
		*err = v
	default:
		panic(v)
	}
}

// Reader is a cursor in one command.
type Reader struct {
	Text string
	Pos  int
}

// Failf stops the parse at the cursor.
func (r *Reader) Failf(format string, args ...any) { r.FailAtf(r.Pos, format, args...) }

// FailAtf stops the parse and blames the text from pos on.
func (r *Reader) FailAtf(pos int, format string, args ...any) {
	panic(&Error{fmt.Sprintf(format, args...), r.Text, min(pos, len(r.Text))})
}

// More reports whether any text is left.
func (r *Reader) More() bool { return r.Pos < len(r.Text) }

// Peek returns the next byte, or 0 at the end.
func (r *Reader) Peek() byte {
	if r.More() {
		return r.Text[r.Pos]
	}
	return 0
}

// Accept skips c if it comes next.
func (r *Reader) Accept(c byte) bool {
	if r.More() && r.Text[r.Pos] == c {
		r.Pos++
		return true
	}
	return false
}

// AcceptSpaced skips c if it comes next, with the white space around it.
func (r *Reader) AcceptSpaced(c byte) bool {
	r.SkipSpace()
	found := r.Accept(c)
	r.SkipSpace()
	return found
}

// Expect skips white space and then c, which must be there.
func (r *Reader) Expect(c byte) {
	r.SkipSpace()
	if !r.Accept(c) {
		r.Failf("Expected '%c'", c)
	}
}

// SkipSpace skips white space.
func (r *Reader) SkipSpace() {
	for c := r.Peek(); c == ' ' || c == '\t' || c == '\n' || c == '\r'; c = r.Peek() {
		r.Pos++
	}
}

// While reads as many bytes as ok allows.
func (r *Reader) While(ok func(byte) bool) string {
	start := r.Pos
	for r.More() && ok(r.Text[r.Pos]) {
		r.Pos++
	}
	return r.Text[start:r.Pos]
}

// IsDigit reports whether c is 0 to 9.
func IsDigit(c byte) bool { return c >= '0' && c <= '9' }

// IsBare reports whether c may stand in a string without quotes.
func IsBare(c byte) bool {
	return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || IsDigit(c) || c == '_' || c == '-' || c == '.' || c == '+'
}

// Bare reads a string without quotes, which may be empty.
func (r *Reader) Bare() string { return r.While(IsBare) }

// Token reads up to the next space.
func (r *Reader) Token() string { return r.While(func(c byte) bool { return c != ' ' }) }

// Rest reads all that is left.
func (r *Reader) Rest() string {
	rest := r.Text[r.Pos:]
	r.Pos = len(r.Text)
	return rest
}

// AtQuote reports whether a quoted string comes next.
func (r *Reader) AtQuote() bool { return r.Peek() == '"' || r.Peek() == '\'' }

// Phrase reads a bare or quoted string whose only escapes are the backslash and its own quote.
func (r *Reader) Phrase() string {
	if !r.AtQuote() {
		return r.Bare()
	}
	return r.Quoted(nil)
}

// Quoted reads a quoted string. If escape is not nil, it reads what follows any other backslash.
func (r *Reader) Quoted(escape func() string) string {
	quote := r.Peek()
	r.Pos++
	var out strings.Builder
	for {
		out.WriteString(r.While(func(c byte) bool { return c != quote && c != '\\' }))
		switch {
		case r.Accept(quote):
			return out.String()
		case !r.Accept('\\') || !r.More():
			r.Failf("Unclosed quoted string")
		case r.Peek() == quote || r.Peek() == '\\':
			out.WriteByte(r.Peek())
			r.Pos++
		case escape != nil:
			out.WriteString(escape())
		default:
			r.Failf(`Invalid escape sequence '\%c' in quoted string`, r.Peek())
		}
	}
}

func (r *Reader) numeral(kind string) string {
	text := r.While(func(c byte) bool { return IsDigit(c) || c == '.' || c == '-' })
	if text == "" {
		r.Failf("Expected %s", kind)
	}
	return text
}

// Int reads a 32-bit integer.
func (r *Reader) Int() int {
	text := r.numeral("integer")
	n, err := strconv.ParseInt(text, 10, 32)
	if err != nil {
		r.FailAtf(r.Pos-len(text), "Invalid integer '%s'", text)
	}
	return int(n)
}

// Float reads a decimal number. Commands have no exponents.
func (r *Reader) Float() float64 {
	text := r.numeral("double")
	f, err := strconv.ParseFloat(text, 64)
	if err != nil {
		r.FailAtf(r.Pos-len(text), "Invalid double '%s'", text)
	}
	return f
}

func isIDByte(c byte) bool {
	return c >= 'a' && c <= 'z' || IsDigit(c) || c == '_' || c == '-' || c == '.' || c == '/' || c == ':'
}

// ID reads a resource location and returns it with its namespace.
func (r *Reader) ID() string {
	start := r.Pos
	id := r.While(isIDByte)
	if !ValidID(id) {
		r.FailAtf(start, "Invalid ID")
	}
	return Qualify(id)
}

// ValidID reports whether id is a well-formed resource location.
func ValidID(id string) bool {
	for i := range len(id) {
		if !isIDByte(id[i]) {
			return false
		}
	}
	namespace, path, qualified := strings.Cut(id, ":")
	return id != "" && (!qualified || !strings.Contains(namespace, "/") && !strings.Contains(path, ":"))
}

// Qualify gives an id, or a #tag, the minecraft namespace if it has none.
func Qualify(id string) string {
	if strings.Contains(id, ":") {
		return id
	}
	if name, isTag := strings.CutPrefix(id, "#"); isTag {
		return "#minecraft:" + name
	}
	return "minecraft:" + id
}
