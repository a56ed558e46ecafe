package mccmd

import (
	"cmp"
	"fmt"

	"chessuhc/internal/minecraft/protocol"
)

// Menu is a director.Menu in one language, with a token for each button.
type Menu struct {
	Title   string
	Lines   []string
	Buttons []Button
	Columns int
	Close   string // the label of a dialog's way out
}

// Button sends `/trigger chess set <Token>`.
type Button struct {
	Label, Hint string
	Token       int
}

func (b Button) command() string { return fmt.Sprintf("trigger %s set %d", MenuTrigger, b.Token) }

// Menu shows a dialog, or clickable chat where there are none.
func (s Builder) Menu(id int, m Menu) []protocol.Command {
	if s.Version.Dialogs() {
		return showDialog(id, m)
	}
	to := Player(id)
	commands := []protocol.Command{tellraw(to, component{Text: clip(m.Title, labelBytes), Color: "gold", Bold: true})}
	for _, line := range m.Lines {
		commands = append(commands, Chat(to, line, "")...)
	}
	var row component
	for _, b := range m.Buttons {
		button := s.chatButton(b)
		longer := component{Extra: append(row.Extra[:len(row.Extra):len(row.Extra)], button)}
		if len(row.Extra) > 0 && protocol.Size(tellraw(to, longer).Text) > protocol.Room {
			commands = append(commands, tellraw(to, row))
			longer.Extra = []component{button}
		}
		row = longer
	}
	if len(row.Extra) > 0 {
		commands = append(commands, tellraw(to, row))
	}
	return commands
}

// chatButton must use this version's event names: those of the other era are ignored without a word.
func (s Builder) chatButton(b Button) component {
	c := component{Text: "[" + clip(b.Label, labelBytes) + "] ", Color: "aqua"}
	hint := clip(b.Hint, hintBytes)
	if s.Version.TextIsNBT() {
		c.Click = &action{Action: "run_command", Command: "/" + b.command()}
		if hint != "" {
			c.Hover = &action{Action: "show_text", Value: hint}
		}
		return c
	}
	c.OldClick = &action{Action: "run_command", Value: "/" + b.command()}
	if hint != "" {
		c.OldHover = &action{Action: "show_text", Contents: hint}
	}
	return c
}

type dialog struct {
	Type    string         `json:"type"`
	Title   string         `json:"title"`
	Body    []dialogLine   `json:"body,omitempty"`
	Actions []dialogButton `json:"actions,omitempty"`
	Columns int            `json:"columns,omitempty"`
	Exit    *dialogButton  `json:"exit_action,omitempty"`
}

type dialogLine struct {
	Type     string `json:"type"`
	Contents string `json:"contents"`
	Width    int    `json:"width"`
}

type dialogButton struct {
	Label   string        `json:"label"`
	Tooltip string        `json:"tooltip,omitempty"`
	Width   int           `json:"width,omitempty"`
	Action  *dialogAction `json:"action,omitempty"`
}

type dialogAction struct {
	Type    string `json:"type"`
	Command string `json:"command"`
}

// dialogWidth fits the narrowest screen that the game lays out, in its units.
const dialogWidth = 310

func newDialog(m Menu) dialog {
	d := dialog{Type: "notice", Title: clip(m.Title, labelBytes)}
	for _, text := range m.Lines {
		for _, line := range wrap(text, lineBytes) {
			d.Body = append(d.Body, dialogLine{"plain_message", line, dialogWidth})
		}
	}
	if len(m.Buttons) == 0 {
		return d
	}
	d.Type, d.Columns, d.Exit = "multi_action", cmp.Or(m.Columns, 2), &dialogButton{Label: clip(m.Close, labelBytes)}
	for _, b := range m.Buttons {
		d.Actions = append(d.Actions, dialogButton{
			Label: clip(b.Label, labelBytes), Tooltip: clip(b.Hint, hintBytes), Width: min(dialogWidth/d.Columns, 200),
			Action: &dialogAction{"run_command", b.command()},
		})
	}
	return d
}

// showDialog builds a dialog that is too long for one command in storage. Each
// player has their own place there, so a lost piece cannot show anyone another's card.
func showDialog(id int, m Menu) []protocol.Command {
	d := newDialog(m)
	if whole := may("dialog show %s %s", Player(id), encode(d)); protocol.Size(whole.Text) <= protocol.Room {
		return []protocol.Command{whole}
	}
	place := fmt.Sprintf("storage chessuhc:tmp menus.%d", id)
	body, actions := d.Body, d.Actions
	d.Body, d.Actions = nil, nil
	commands := []protocol.Command{may("data modify %s.dialog set value %s", place, encode(d))}
	for _, line := range body {
		commands = append(commands, may("data modify %s.dialog.body append value %s", place, encode(line)))
	}
	for _, button := range actions {
		commands = append(commands, may("data modify %s.dialog.actions append value %s", place, encode(button)))
	}
	return append(commands,
		may("execute as %s run function chessuhc:menu with %s", Player(id), place),
		may("data remove %s", place))
}
