package director

import (
	"slices"

	"chessuhc/director/cards"
)

// The verbs that no card can take. Each is one of cards.ReservedVerbs.
const (
	verbMenu     = "menu"
	verbRole     = "role"
	verbPosition = "position"
	verbPlayer   = "player"
	verbHUD      = "hud"
	verbLang     = "lang"
	verbHelp     = "help"
)

// The verbs that only buttons send: no card's id has a colon.
const (
	verbPower   = ":power"
	verbBoard   = ":board"
	verbJournal = ":journal"
	verbNotes   = ":notes"
	verbWatch   = ":watch"
)

// spareTriggers lead to the verb of the same name, unless a host's card answers to them.
var spareTriggers = []string{"board", "journal", "notes", "watch"}

// Verbs returns all that can follow `/trigger chess.`, each once: the menus', the admin panel's and the cards'.
func (r *Rules) Verbs() []string {
	return slices.Concat(cards.ReservedVerbs(), r.spareTriggers(), r.Cards.Verbs())
}

// spareTriggers returns those that no card has taken.
func (r *Rules) spareTriggers() []string {
	return slices.DeleteFunc(slices.Clone(spareTriggers), func(verb string) bool { return r.Cards.FindOrder(verb) != nil })
}

// Shortcut is a fixed number for `/trigger chess set`, the same for everyone. It arrives as a Request with the Verb "menu".
type Shortcut struct {
	Number int
	Label  Text
}

// shortcuts have numbers that nobody types by mistake, since any other opens the role card.
var shortcuts = []struct {
	number int
	button Button
}{
	{1, cardButton}, {9001, powerButton}, {9002, boardButton}, {9003, journalButton}, {9004, notesButton}, {9005, watchButton},
}

var (
	cardButton    = Button{Label: msg("button.card"), Verb: verbMenu}
	powerButton   = Button{Label: msg("button.power"), Verb: verbPower}
	boardButton   = Button{Label: msg("button.board"), Verb: verbBoard}
	journalButton = Button{Label: msg("button.journal"), Verb: verbJournal}
	notesButton   = Button{Label: msg("button.notes"), Verb: verbNotes}
	watchButton   = Button{Label: msg("button.watch"), Verb: verbWatch}
)

// Shortcuts returns the role card, the power, the board, the journal, the notes and watching.
func Shortcuts() []Shortcut {
	list := make([]Shortcut, len(shortcuts))
	for i, s := range shortcuts {
		list[i] = Shortcut{s.number, s.button.Label}
	}
	return list
}

// route returns ev under the verb that serves it.
func (r *Rules) route(ev Request) Request {
	if slices.Contains(r.spareTriggers(), ev.Verb) {
		ev.Verb = ":" + ev.Verb
	}
	for _, s := range shortcuts {
		if ev.Verb == verbMenu && ev.Number == s.number {
			ev.Verb, ev.Number = s.button.Verb, 1
		}
	}
	return ev
}
