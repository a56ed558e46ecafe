package director

import (
	"cmp"
	"slices"
	"strconv"

	"chessuhc/director/cards"
)

// ask shows the answers to p as buttons, or says that there is none.
func (f *form) ask(p *cards.Param) *Text {
	menu := Menu{Title: f.title}
	var question Text
	switch p.Type {
	case cards.UnitTarget:
		question, menu.Buttons = msg("ask.player"), f.playerButtons(nil)
	case cards.MultiUnitTarget:
		question = msg("ask.players", With("Min", Number(p.Min)), With("Max", Number(p.Max)))
		if p.Min == p.Max {
			question = msg("ask.exactly", withCount(p.Min))
		}
		menu.Buttons = f.playerButtons(f.units)
		if len(f.units)+len(menu.Buttons) < p.Min {
			menu.Buttons = nil
		}
	case cards.Position:
		question, menu.Buttons = msg("ask.square"), f.squareButtons(p)
		if len(menu.Buttons) == Side*Side {
			menu.Columns = Side
		}
	case cards.Choice:
		question = msg("ask.choice")
		for _, o := range p.Options {
			menu.Buttons = append(menu.Buttons, f.button(local(o.Name), o.ID))
		}
	case cards.Slot:
		question = msg("ask.number")
		for n := p.Min; n <= p.Max; n++ {
			menu.Buttons = append(menu.Buttons, f.button(Number(n), strconv.Itoa(n)))
		}
	}
	if f.hides(f.user.Player) && f.verb != verbPosition {
		menu.Title = msg("title") // a power's name or question would tell a stream the role
	} else if len(p.Description) > 0 {
		question = local(p.Description)
	}
	menu.Lines = []Text{question}
	f.offerEnd(p, &menu)
	if len(menu.Buttons) == 0 {
		return refusal("refused.no_choice")
	}
	f.show(f.user.Player, menu)
	return nil
}

// offerEnd adds the players chosen so far, and the button that leaves p as it is.
func (f *form) offerEnd(p *cards.Param, menu *Menu) {
	label := msg("button.skip")
	if p.Type == cards.MultiUnitTarget && len(f.units) > 0 {
		var names []Text
		for _, seat := range f.units {
			names = append(names, Plain(seat.Name))
		}
		label = msg("button.done")
		menu.Lines = append(menu.Lines, msg("ask.chosen", withList(names)))
	}
	if f.mayEnd(p) {
		menu.Buttons = append(menu.Buttons, f.button(label, endOfAnswer))
	}
}

func (f *form) button(label Text, answer string) Button {
	return Button{Label: label, Verb: f.verb, Args: append(slices.Clip(f.args), answer)}
}

// playerButtons lists the players by seat, never by distance, which would tell where they hide.
// Only whoever last hit the user comes first.
func (f *form) playerButtons(chosen []*Seat) []Button {
	var buttons []Button
	for other := range f.living {
		if f.cannotChoose(other) != nil || slices.Contains(chosen, other) {
			continue
		}
		b := f.rules.playerButton(f.user, other)
		b.Verb, b.Args = f.verb, append(slices.Clip(f.args), strconv.Itoa(other.Number))
		if other.Number == f.user.Struck {
			b.Hint, b.Color = msg("button.attacker", With("Number", Number(other.Number))), cmp.Or(b.Color, "gold")
			buttons = slices.Insert(buttons, 0, b)
		} else {
			buttons = append(buttons, b)
		}
	}
	return buttons
}

// squareButtons lays the board out as a map does, with north at the top.
func (f *form) squareButtons(p *cards.Param) []Button {
	var buttons []Button
	for i := range Side * Side {
		if q := (Square{File: i % Side, Rank: i / Side}); f.reaches(p, q) {
			buttons = append(buttons, f.button(Plain(q.String()), q.String()))
		}
	}
	return buttons
}
