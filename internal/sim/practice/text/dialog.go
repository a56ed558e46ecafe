package text

import (
	"errors"
	"fmt"
	"strings"

	"chessuhc/internal/sim/practice/nbt"
	"chessuhc/internal/sim/practice/syntax"
)

// Menu is a dialog, or a run of chat lines with something to click.
type Menu struct {
	Dialog   bool
	Title    string // a dialog's title, or the first chat line
	Body     []string
	Buttons  []Button // those in the text first
	Tooltips []string // of the text; a button has its own
	Stays    bool     // the dialog stays open after a click
	OnEscape string   // the command that closing the dialog runs
}

// ReadDialog checks a dialog. The server does not fill in lookups there.
func ReadDialog(c nbt.Compound) (Menu, error) {
	r := dialogReader{menu: Menu{Dialog: true}}
	r.menu.Title = r.text(c, "title")
	for _, part := range oneOrMany(c["body"]) {
		r.body(part)
	}
	if c["inputs"] != nil {
		r.fail(NotModelled("dialog inputs"))
	}
	switch after := c.Text("after_action"); after {
	case "", "close":
	case "none":
		if r.menu.Stays = true; c["pause"] == nil || c.Int("pause") != 0 {
			r.fail(errors.New("a dialog that pauses the game must close after a click"))
		}
	default:
		r.fail(NotModelled("the dialog after_action " + after))
	}
	switch kind := kindOf(c); kind {
	case "notice":
		if c["action"] == nil {
			r.menu.Buttons = append(r.menu.Buttons, Button{Label: "Ok"})
		} else {
			r.exit(c["action"])
		}
	case "confirmation":
		r.button(c["yes"])
		r.exit(c["no"])
	case "multi_action":
		r.actions(c)
	case "dialog_list", "server_links":
		r.fail(NotModelled("the dialog type " + kind))
	default:
		r.fail(fmt.Errorf("unknown dialog type %q", kind))
	}
	return r.menu, r.err
}

// dialogReader keeps the first mistake, so that its methods need return none.
type dialogReader struct {
	menu Menu
	err  error
}

func (r *dialogReader) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}

func kindOf(c nbt.Compound) string { return strings.TrimPrefix(c.Text("type"), "minecraft:") }

func oneOrMany(t nbt.Tag) []nbt.Tag {
	switch v := t.(type) {
	case nil:
		return nil
	case *nbt.List:
		return v.Items
	}
	return []nbt.Tag{t}
}

func (r *dialogReader) line(c nbt.Compound, key string) Line {
	if c[key] == nil {
		r.fail(fmt.Errorf("no key %s", key))
		return Line{}
	}
	component, err := Read(c[key], nbt.Dialect{Modern: true})
	r.fail(err)
	return component.Render(nil)
}

func (r *dialogReader) text(c nbt.Compound, key string) string { return r.line(c, key).Text }

func (r *dialogReader) within(c nbt.Compound, key string, most int) {
	if n := c.Int(key); c[key] != nil && (n < 1 || n > most) {
		r.fail(fmt.Errorf("%s must be within [1;%d]: %d", key, most, n))
	}
}

func (r *dialogReader) body(t nbt.Tag) {
	c, _ := t.(nbt.Compound)
	switch kind := kindOf(c); kind {
	case "plain_message":
		r.within(c, "width", 1024)
		line := r.line(c, "contents")
		r.menu.Body, r.menu.Tooltips = append(r.menu.Body, line.Text), append(r.menu.Tooltips, line.Tooltips...)
		for _, b := range line.Buttons {
			b.InText = true
			r.menu.Buttons = append(r.menu.Buttons, b)
		}
	case "item":
		r.fail(NotModelled("an item in a dialog"))
	default:
		r.fail(fmt.Errorf("unknown dialog body type %q", kind))
	}
}

func (r *dialogReader) actions(c nbt.Compound) {
	r.within(c, "columns", 1<<31-1)
	if len(c.Items("actions")) == 0 {
		r.fail(errors.New("actions must have contents"))
	}
	for _, action := range c.Items("actions") {
		r.button(action)
	}
	if c["exit_action"] != nil {
		r.exit(c["exit_action"])
	}
}

func (r *dialogReader) button(t nbt.Tag) {
	c, _ := t.(nbt.Compound)
	button := Button{Label: r.text(c, "label")}
	r.within(c, "width", 1024)
	if c["tooltip"] != nil {
		button.Tooltip = r.text(c, "tooltip")
	}
	if action := c.Child("action"); kindOf(action) == "show_dialog" && action.Text("dialog") != "" {
		button.Opens = syntax.Qualify(action.Text("dialog"))
	} else if action != nil {
		if kindOf(action) == "" {
			r.fail(errors.New("no key type in an action"))
		}
		var err error
		button.Command, err = readAction(kindOf(action), action)
		r.fail(err)
	}
	r.menu.Buttons = append(r.menu.Buttons, button)
}

// exit reads the button that Escape presses.
func (r *dialogReader) exit(t nbt.Tag) {
	r.button(t)
	r.menu.OnEscape = r.menu.Buttons[len(r.menu.Buttons)-1].Command
}

// Lines returns all the words of a menu, with its buttons in brackets on the last line.
func (m Menu) Lines() []string {
	var labels []string
	for _, b := range m.Buttons {
		if !b.InText {
			labels = append(labels, "["+b.Label+"]")
		}
	}
	return append(append([]string{m.Title}, m.Body...), strings.Join(labels, " "))
}
