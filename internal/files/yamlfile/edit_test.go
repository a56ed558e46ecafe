package yamlfile

import (
	"errors"
	"testing"
)

// Package config tries many more layouts, through its setters.
func TestEditChangesOnlyWhatItIsAskedTo(t *testing.T) {
	const before = "Top:   # kept\r\n  a:  1  # one\r\n  list:\r\n  - x  # gone\r\n  - y\r\n"
	const want = "Top:   # kept\r\n  a:  'it''s'  # one\r\n  list:\r\n  # gone\r\n  - y\r\n  - z\r\nnew:\r\n  b: 2\r\n"
	top := Route{}.Key("top")
	got, err := Edit([]byte(before), func(e *Editor) {
		e.Set(top.Key("a"), Scalar("it's"))
		e.Remove(top.Key("list").Index(0))
		e.Push(top.Key("list"), "z")
		e.Set(Route{}.Key("new").Key("b"), "2")
	})
	if err != nil || string(got) != want {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := Edit([]byte("a: ["), func(*Editor) {}); !errors.Is(err, ErrLayout) {
		t.Errorf("a broken file: got %v", err)
	}
}
