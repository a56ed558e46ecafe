package lang

import (
	"errors"

	"chessuhc/director"
)

// Error is an error that can be said in any language.
type Error struct {
	Text  director.Text
	Cause error // may be nil
}

// Errorf returns an Error with a message of the catalogues.
func Errorf(id string, args ...director.Arg) error { return &Error{Text: director.Say(id, args...)} }

func (e *Error) Error() string { return Render(English, e.Text) }

func (e *Error) Unwrap() error { return e.Cause }

// TextOf returns what to say of any error: its Text if it has one, and else its own words.
func TextOf(err error) director.Text {
	if e, is := errors.AsType[*Error](err); is {
		return e.Text
	}
	return director.Plain(err.Error())
}

// RenderAll is Render for several texts.
func RenderAll(code string, texts []director.Text) []string {
	lines := make([]string, len(texts))
	for i, text := range texts {
		lines[i] = Render(code, text)
	}
	return lines
}

// Word fills a placeholder with text that is the same in every language.
func Word(name, value string) director.Arg { return director.With(name, director.Plain(value)) }

// Count fills a placeholder with a number.
func Count(name string, n int) director.Arg { return director.With(name, director.Number(n)) }
