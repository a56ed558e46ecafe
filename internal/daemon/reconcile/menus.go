package reconcile

import (
	"math/rand/v2"
	"slices"
	"time"

	"chessuhc/director"
	"chessuhc/internal/lang"
	"chessuhc/internal/minecraft/mccmd"
	"chessuhc/internal/minecraft/protocol"
)

const (
	// FirstToken is the lowest number that a button sends. Lower ones are typed: a bare trigger, a seat.
	FirstToken = 1_000_000
	tokenLife  = 10 * time.Minute
)

// Menus holds each player's latest menu. Menus are long, so they queue here and
// go out when nothing else has to. They are not stored: a restart ends them all.
type Menus struct {
	offers map[director.UUID]*offers
	queue  []queued
}

// offers is the buttons that one player can press. A token means something only to the player it was shown to.
// Each player's count up from a random start: they never repeat, and say nothing of others' menus.
type offers struct {
	next    int
	menu    offer   // the latest
	prompts []offer // the latest few in chat
}

const maxPrompts = 8

type offer struct {
	first    int // the token of the first button; the others follow
	requests []director.Request
	until    time.Time
}

type queued struct {
	to       director.UUID
	commands []protocol.Command // those not sent yet
}

// add queues a round's menus, each in place of an older one for the same player.
func (m *Menus) add(r *Round) {
	var latest []director.Show
	for _, intent := range r.Intents {
		if show, is := intent.(director.Show); is {
			latest = append(slices.DeleteFunc(latest, func(s director.Show) bool { return s.To == show.To }), show)
			m.queue = slices.DeleteFunc(m.queue, func(q queued) bool { return q.to == show.To })
		}
	}
	// The short ones go first, so that a long one holds no one up.
	slices.SortStableFunc(latest, func(a, b director.Show) int { return len(a.Menu.Buttons) - len(b.Menu.Buttons) })
	for _, show := range latest {
		o := m.of(show.To)
		o.menu = o.issue(show.Menu.Buttons, show.Menu.Stamp, r.Now)
		menu := render(show.Menu, r.Language(show.To), o.menu.first)
		m.queue = append(m.queue, queued{show.To, r.Builder.Menu(r.id(show.To), menu)})
	}
}

// Waiting reports whether any menu has yet to be sent.
func (m *Menus) Waiting() bool { return len(m.queue) > 0 }

// Fill adds to some commands as much of the queue as their last batch has room for: a whole batch if there are none.
func (m *Menus) Fill(commands []protocol.Command) []protocol.Command {
	room := protocol.RoomAfter(commands)
	for m.Waiting() {
		next := &m.queue[0]
		// One that fits no batch is passed on too, to be reported.
		if !room.Take(next.commands[0]) && len(commands) > 0 {
			break
		}
		commands = append(commands, next.commands[0])
		if next.commands = next.commands[1:]; len(next.commands) == 0 {
			m.queue = m.queue[1:]
		}
	}
	return commands
}

// prompt returns the first token of a chat message's buttons.
func (m *Menus) prompt(t director.Tell, now time.Time) int {
	o := m.of(t.To.Player)
	issued := o.issue(t.Buttons, t.Stamp, now)
	o.prompts = append(o.prompts[max(len(o.prompts)+1-maxPrompts, 0):], issued)
	return issued.first
}

func (m *Menus) of(player director.UUID) *offers {
	if m.offers == nil {
		m.offers = map[director.UUID]*offers{}
	}
	if m.offers[player] == nil {
		m.offers[player] = &offers{next: FirstToken + rand.IntN(1_000_000_000) + 1_000_000_000}
	}
	return m.offers[player]
}

func (o *offers) issue(buttons []director.Button, stamp string, now time.Time) offer {
	issued := offer{first: o.next, until: now.Add(tokenLife)}
	for _, button := range buttons {
		issued.requests = append(issued.requests, director.Request{Verb: button.Verb, Args: button.Args, Stamp: stamp})
	}
	o.next += len(buttons)
	return issued
}

// Press returns what a token stands for, if the player can still use it.
func (m *Menus) Press(player director.UUID, token int, now time.Time) (req director.Request, current bool) {
	o := m.of(player)
	for _, offer := range append([]offer{o.menu}, o.prompts...) {
		if i := token - offer.first; i >= 0 && i < len(offer.requests) && now.Before(offer.until) {
			return offer.requests[i], true
		}
	}
	return req, false
}

func render(menu director.Menu, code string, token int) mccmd.Menu {
	m := mccmd.Menu{
		Title: lang.Render(code, menu.Title), Lines: lang.RenderAll(code, menu.Lines), Buttons: renderButtons(menu.Buttons, code),
		Token: token, Columns: menu.Columns, Board: menu.Board, Close: lang.Render(code, director.Say("daemon.close")),
	}
	for i := 0; menu.Board && i < director.Side*director.Side; i++ {
		m.Buttons[i].Square = menu.Buttons[i].Args[0]
	}
	return m
}

func renderButtons(buttons []director.Button, code string) (rendered []mccmd.Button) {
	for _, b := range buttons {
		rendered = append(rendered, mccmd.Button{Label: lang.Render(code, b.Label), Hint: lang.Render(code, b.Hint), Color: b.Color})
	}
	return rendered
}
