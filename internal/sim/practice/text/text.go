// Package text reads Minecraft's text components and dialogs, and reduces them
// to what a player makes of them: plain words, and buttons that run commands.
package text

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"chessuhc/internal/sim/practice/nbt"
)

// NotModelled is the error for something that the game accepts and this package does not know.
type NotModelled string

func (n NotModelled) Error() string { return string(n) }

// Component is a checked text component.
type Component struct {
	literal   string
	lookup    *Lookup
	separator *Component
	command   string
	tooltip   *Component
	extra     []*Component
}

// Lookup is content that the server fills in. Either Score or Path is set, or neither for a selector.
type Lookup struct {
	Target    string // a score holder, a selector or a storage id
	Score     string // the objective
	Path      *nbt.Path
	Interpret bool
}

// Read checks a component. The dialect decides how its events are spelled;
// those of the other era are ignored, as the game ignores any unknown key.
func Read(t nbt.Tag, d nbt.Dialect) (*Component, error) {
	switch v := t.(type) {
	case nbt.String:
		return &Component{literal: string(v)}, nil
	case nbt.Compound:
		return readCompound(v, d)
	case *nbt.List:
		parts, err := readAll(v, d)
		if err != nil {
			return nil, err
		}
		parts[0].extra = append(parts[0].extra, parts[1:]...)
		return parts[0], nil
	}
	return nil, fmt.Errorf("not a string, list or map: %s", d.Compact(t))
}

// ReadJSON checks a component that is held in a string, as they are before 1.21.5.
func ReadJSON(source string) (*Component, error) {
	t, _, err := nbt.FromJSON(source)
	if err != nil {
		return nil, err
	}
	return Read(t, nbt.Dialect{})
}

func readAll(t nbt.Tag, d nbt.Dialect) ([]*Component, error) {
	list, ok := t.(*nbt.List)
	if !ok || len(list.Items) == 0 {
		return nil, errors.New("list must have contents")
	}
	parts := make([]*Component, len(list.Items))
	for i, item := range list.Items {
		var err error
		if parts[i], err = Read(item, d); err != nil {
			return nil, err
		}
	}
	return parts, nil
}

func readCompound(c nbt.Compound, d nbt.Dialect) (*Component, error) {
	out := &Component{}
	err := errors.Join(out.readContent(c, d), checkStyle(c), out.readClick(c, d), out.readHover(c, d))
	if err == nil && c["extra"] != nil {
		out.extra, err = readAll(c["extra"], d)
	}
	if err == nil && c["separator"] != nil {
		out.separator, err = Read(c["separator"], d)
	}
	return out, err
}

func (out *Component) readContent(c nbt.Compound, d nbt.Dialect) error {
	literal, isLiteral := c["text"].(nbt.String)
	switch score := c.Child("score"); {
	case isLiteral:
		out.literal = string(literal)
	case score.Text("name") != "" && score.Text("objective") != "":
		out.lookup = &Lookup{Target: score.Text("name"), Score: score.Text("objective")}
	case c.Text("selector") != "":
		out.lookup = &Lookup{Target: c.Text("selector")}
	case c.Text("nbt") != "" && c.Text("storage") != "":
		path, err := d.ParsePath(c.Text("nbt"))
		out.lookup = &Lookup{Target: c.Text("storage"), Path: path, Interpret: c.Int("interpret") != 0}
		return err
	default:
		for _, key := range []string{"translate", "keybind", "nbt", "sprite", "player"} {
			if c[key] != nil {
				return NotModelled("this kind of " + key + " component")
			}
		}
		return fmt.Errorf("no content in %s", d.Compact(c))
	}
	return nil
}

var colour = regexp.MustCompile(`^(#[0-9a-fA-F]{6}|black|gold|yellow|white|(light|dark)_purple|(dark_)?(blue|green|aqua|red|gray))$`)

func checkStyle(c nbt.Compound) error {
	if c["color"] != nil && !colour.MatchString(c.Text("color")) {
		return fmt.Errorf("invalid color name: %s", c.Text("color"))
	}
	for _, key := range []string{"bold", "italic", "underlined", "strikethrough", "obfuscated"} {
		if _, ok := nbt.Number(c[key]); c[key] != nil && !ok {
			return fmt.Errorf("%s is not a boolean", key)
		}
	}
	return nil
}

func (out *Component) readClick(c nbt.Compound, d nbt.Dialect) (err error) {
	if d.Modern {
		if event := c.Child("click_event"); event != nil {
			out.command, err = readAction(event.Text("action"), event)
		}
		return err
	}
	if event := c.Child("clickEvent"); event != nil {
		if _, ok := event["value"].(nbt.String); !ok {
			return errors.New("no key value in clickEvent")
		}
		// Without its slash the client does not run it.
		if value := event.Text("value"); event.Text("action") == "run_command" && strings.HasPrefix(value, "/") {
			out.command = value
		}
	}
	return nil
}

// readAction returns the command that a click runs from 1.21.5, if it runs one.
func readAction(action string, event nbt.Compound) (string, error) {
	key, known := map[string]string{"run_command": "command", "suggest_command": "command", "open_url": "url", "copy_to_clipboard": "value"}[action]
	value, present := event[key].(nbt.String)
	switch {
	case !known:
		return "", NotModelled("the click action " + action)
	case !present:
		return "", fmt.Errorf("no key %s in a click action", key)
	case action != "run_command":
		return "", nil
	case !Typeable(string(value)):
		return "", errors.New("disallowed chat character in a command")
	}
	return "/" + strings.TrimPrefix(string(value), "/"), nil
}

// Typeable reports whether a client may send s.
func Typeable(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return r < ' ' || r == 0x7f || r == '§' })
}

func (out *Component) readHover(c nbt.Compound, d nbt.Dialect) (err error) {
	event, key := c.Child("hover_event"), "value"
	if !d.Modern {
		if event = c.Child("hoverEvent"); event["contents"] != nil {
			key = "contents"
		}
	}
	if event == nil {
		return nil
	}
	if action := event.Text("action"); action != "show_text" {
		return NotModelled("the hover action " + action)
	}
	out.tooltip, err = Read(event[key], d)
	return err
}
