package mccmd

import (
	"cmp"
	"slices"

	"chessuhc/internal/minecraft/protocol"
)

// dialogDraft is what the pack's menu/dialog starts from. The body and the buttons are added to it.
type dialogDraft struct {
	Dialog dialog `json:"dialog"`
	Token  int    `json:"token"`
	Width  int    `json:"width"` // of a button that has none of its own
}

type dialog struct {
	Type    string        `json:"type"`
	Title   string        `json:"title"`
	Columns int           `json:"columns,omitempty"`
	Exit    *dialogButton `json:"exit_action,omitempty"`
}

type dialogLine struct {
	Type     string `json:"type"`
	Contents string `json:"contents"`
	Width    int    `json:"width"`
}

type dialogButton struct {
	Label   component `json:"label"`
	Tooltip string    `json:"tooltip,omitempty"`
	Width   int       `json:"width,omitempty"`
}

// Widths in the game's units.
const (
	dialogWidth = 310 // fits the narrowest screen that the game lays out
	squareWidth = 30
	buttonWidth = 200
)

func dialogMenu(id int, m Menu) []protocol.Command {
	d := dialogDraft{Dialog: dialog{Type: "notice", Title: clip(m.Title, labelBytes)}, Token: m.Token}
	if len(m.Buttons) > 0 {
		d.Dialog.Type, d.Dialog.Columns = "multi_action", cmp.Or(m.Columns, 2)
		d.Dialog.Exit = &dialogButton{Label: component{Text: clip(m.Close, labelBytes)}}
		d.Width = min(dialogWidth/d.Dialog.Columns, buttonWidth)
	}
	if m.Board {
		d.Dialog.Columns, d.Width = 8, squareWidth
	}
	var body, buttons []string
	for _, text := range m.Lines {
		for _, line := range wrap(text, lineBytes) {
			body = append(body, encode(dialogLine{"plain_message", line, dialogWidth}))
		}
	}
	for i, b := range m.Buttons {
		button := dialogButton{Label: component{Text: clip(b.Label, labelBytes), Color: b.Color}, Tooltip: clip(b.Hint, hintBytes)}
		switch {
		case b.Square != "" && b.Hint == "":
			button.Label.Text = b.Square // a dialog has no room for files and ranks beside the board
		case m.Board && i >= squares:
			button.Width = min(dialogWidth/(len(m.Buttons)-squares), buttonWidth)
		}
		buttons = append(buttons, encode(button))
	}
	return slices.Concat(
		one("data modify %s set value %s", draft(id), encode(d)),
		addToDraft(id, "dialog.body", body),
		addToDraft(id, "buttons", buttons),
		one("execute as %s run function chessuhc:menu/dialog {id:%d}", Player(id), id))
}
