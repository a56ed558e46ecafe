package director

import "strconv"

// Text is something to say, not yet in any language. Exactly one of ID, Plain,
// Local and List is set; the zero Text is empty.
type Text struct {
	ID    string            // a message of the catalogues
	Args  map[string]Text   // the message's placeholders
	Plain string            // the same in every language: a name, a number, a square
	Local map[string]string // a card's own words, by language
	List  []Text            // joined with commas
}

// Say returns the catalogue message id with its placeholders filled.
func Say(id string, args ...Arg) Text {
	t := Text{ID: id}
	if len(args) > 0 {
		t.Args = make(map[string]Text, len(args))
	}
	for _, a := range args {
		t.Args[a.Name] = a.Value
	}
	return t
}

// Arg fills one placeholder of a message. One named Count also picks the plural form.
type Arg struct {
	Name  string
	Value Text
}

// With names a placeholder's value.
func With(name string, value Text) Arg { return Arg{name, value} }

// Plain returns s as a Text that is never translated.
func Plain(s string) Text { return Text{Plain: s} }

// Number returns n as a Text.
func Number(n int) Text { return Plain(strconv.Itoa(n)) }
