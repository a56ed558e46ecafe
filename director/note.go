package director

import (
	"slices"
	"strconv"
)

// The opinions that are no guess at a role. No card's id is like them.
const (
	trusted = "+"
	suspect = "?"
)

// note is what a player thinks of another.
type note struct {
	Seat    int    `json:"seat"`
	Opinion string `json:"opinion"` // trusted, suspect or a unit card's id
}

// opinionButton returns an opinion's words and colour.
func (r *Rules) opinionButton(opinion string) Button {
	switch opinion {
	case trusted:
		return Button{Label: msg("notes.trusted"), Color: "green"}
	case suspect:
		return Button{Label: msg("notes.suspect"), Color: "red"}
	}
	return Button{Label: msg("notes.guess", r.withRole(opinion)), Color: "aqua"}
}

// playerButton returns a button, with no verb yet, that shows other as seat has noted them.
func (r *Rules) playerButton(seat, other *Seat) Button {
	b := Button{Label: Plain(other.Name)}
	if i := slices.IndexFunc(seat.Notes, func(n note) bool { return n.Seat == other.Number }); i >= 0 {
		b = r.opinionButton(seat.Notes[i].Opinion)
		b.Label = msg("notes.noted", withName(other.Name), With("Note", b.Label))
	}
	b.Hint = seatHint(other)
	return b
}

func seatHint(seat *Seat) Text { return msg("button.seat", With("Number", Number(seat.Number))) }

// notes owns Seat.Notes: one at most for each other seat. No rule reads them.
type notes struct{ *table }

// serve lists the players, asks about the one chosen, or takes the answer.
func (ns *notes) serve(a asker) *Text {
	if a.seat == nil {
		return refusal("refused.spectator")
	}
	other, refused := ns.chosen(a.Request)
	switch opinion := a.arg(1); {
	case refused != nil:
		return refused
	case other == a.seat:
		return refusal("refused.yourself")
	case other == nil:
	case opinion == "":
		ns.show(a.Player, ns.question(other))
		return nil
	case opinion != endOfAnswer && !slices.Contains(ns.opinions(), opinion):
		return refusal("refused.stale")
	default:
		list := slices.DeleteFunc(slices.Clone(a.seat.Notes), func(n note) bool { return n.Seat == other.Number })
		if opinion != endOfAnswer {
			list = append(list, note{other.Number, opinion})
		}
		a.seat.Notes = copyOf(list)
	}
	ns.show(a.Player, ns.list(a.seat))
	return nil
}

func (ns *notes) opinions() []string {
	opinions := []string{trusted, suspect}
	for _, unit := range ns.rules.Cards.Playable() {
		opinions = append(opinions, unit.ID)
	}
	return opinions
}

func (ns *notes) list(seat *Seat) Menu {
	menu := Menu{Title: msg("button.notes"), Lines: []Text{msg("notes.intro")}}
	for other := range ns.living {
		if other != seat {
			b := ns.rules.playerButton(seat, other)
			b.Verb, b.Args = verbNotes, []string{strconv.Itoa(other.Number)}
			menu.Buttons = append(menu.Buttons, b)
		}
	}
	menu.Buttons = append(menu.Buttons, cardButton)
	return menu
}

func (ns *notes) question(other *Seat) Menu {
	menu := Menu{Title: msg("button.notes"), Lines: []Text{msg("notes.ask", withName(other.Name))}}
	add := func(b Button, opinion string) {
		b.Verb, b.Args = verbNotes, []string{strconv.Itoa(other.Number), opinion}
		menu.Buttons = append(menu.Buttons, b)
	}
	for _, opinion := range ns.opinions() {
		add(ns.rules.opinionButton(opinion), opinion)
	}
	add(Button{Label: msg("notes.none")}, endOfAnswer)
	return menu
}
