package mccmd

import (
	"cmp"
	"fmt"
	"strings"

	"chessuhc/director"
	"chessuhc/internal/minecraft/protocol"
)

// Menu is a director.Menu in one language.
type Menu struct {
	Title   string
	Lines   []string
	Buttons []Button
	Token   int // the first button sends `/trigger chess set <Token>`, and the others count up
	Columns int
	Board   bool
	Close   string // the label of a dialog's way out
}

// Button is one of a Menu's.
type Button struct {
	Label, Hint, Color string
	Square             string // its name, on a board
}

const squares = director.Side * director.Side

// Menu shows a dialog, or clickable chat where there are none.
func (s Builder) Menu(id int, m Menu) []protocol.Command {
	if s.Version.Dialogs() {
		return dialogMenu(id, m)
	}
	to := Player(id)
	commands := []protocol.Command{tellraw(to, component{Text: clip(m.Title, labelBytes), Color: "gold", Bold: true})}
	for _, line := range m.Lines {
		commands = append(commands, Chat(to, line, "")...)
	}
	if m.Board {
		commands = append(commands, s.chatBoard(id, m)...)
		m.Buttons, m.Token = m.Buttons[squares:], m.Token+squares
	}
	return append(commands, s.Buttons(to, m.Buttons, m.Token)...)
}

// Buttons puts buttons in chat, on any version.
func (s Builder) Buttons(to Target, buttons []Button, token int) (commands []protocol.Command) {
	var row component
	for i, b := range buttons {
		b.Label = "[" + clip(b.Label, labelBytes) + "]"
		button := s.chatButton(b, token+i)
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
func (s Builder) chatButton(b Button, token int) component {
	c := component{Text: b.Label + " ", Color: cmp.Or(b.Color, "aqua")}
	hint, command := clip(b.Hint, hintBytes), fmt.Sprintf("/trigger %s set %d", MenuTrigger, token)
	if s.Version.TextIsNBT() {
		c.Click = &action{Action: "run_command", Command: command}
		if hint != "" {
			c.Hover = &action{Action: "show_text", Value: hint}
		}
		return c
	}
	c.OldClick = &action{Action: "run_command", Value: command}
	if hint != "" {
		c.OldHover = &action{Action: "show_text", Contents: hint}
	}
	return c
}

// chatBoard draws the board as nine lines. A rank is too long for one command, so each is put together in storage.
func (s Builder) chatBoard(id int, m Menu) []protocol.Command {
	commands := one("data modify %s set value {}", draft(id))
	ranks := one(`tellraw %s {"text":"# A B C D E F G H","color":"gray"}`, Player(id))
	for rank := range director.Side {
		cells := []string{s.nbtText(component{Text: fmt.Sprint(rank+1, " "), Color: "gray"})}
		for i := rank * director.Side; i < (rank+1)*director.Side; i++ {
			b := m.Buttons[i]
			b.Label, b.Hint = clip(b.Label, len("■")), clip(cmp.Or(b.Hint, b.Square), labelBytes)
			cells = append(cells, s.nbtText(s.chatButton(b, m.Token+i)))
		}
		commands = append(commands, addToDraft(id, fmt.Sprint("r", rank), cells)...)
		ranks = append(ranks, may(`tellraw %s {"storage":"chessuhc:tmp","nbt":"menus.%d.r%d[]","interpret":true,"separator":""}`, Player(id), id, rank))
	}
	return append(append(commands, ranks...), may("data remove %s", draft(id)))
}

// draft is where a player's menu is put together.
func draft(id int) string { return fmt.Sprintf("storage chessuhc:tmp menus.%d", id) }

// addToDraft appends elements to one of its lists, in commands short enough to fill batches well.
func addToDraft(id int, list string, elements []string) (commands []protocol.Command) {
	const enough = 450
	for len(elements) > 0 {
		n := 1
		for n < len(elements) && protocol.Size(strings.Join(elements[:n+1], ",")) < enough {
			n++
		}
		commands = append(commands, may(`function chessuhc:menu/add {id:%d,list:"%s",more:[%s]}`, id, list, strings.Join(elements[:n], ",")))
		elements = elements[n:]
	}
	return commands
}
