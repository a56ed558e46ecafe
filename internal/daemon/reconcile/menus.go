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
	offers map[director.UUID]offer
	queue  []queued
}

// offer is a menu's buttons. A token means something only to the player it was shown to, and only until their next menu.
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
		menu := render(show.Menu, r.Language(show.To), m.offer(show, time.Now()))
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

// offer returns the token of a menu's first button. Each player's tokens count
// up from a random start: they never repeat, and say nothing of others' menus.
func (m *Menus) offer(show director.Show, now time.Time) int {
	if m.offers == nil {
		m.offers = map[director.UUID]offer{}
	}
	old, known := m.offers[show.To]
	o := offer{first: old.first + len(old.requests), until: now.Add(tokenLife)}
	if !known {
		o.first = FirstToken + rand.IntN(1_000_000_000) + 1_000_000_000
	}
	for _, button := range show.Menu.Buttons {
		o.requests = append(o.requests, director.Request{Verb: button.Verb, Args: button.Args, Stamp: show.Menu.Stamp})
	}
	m.offers[show.To] = o
	return o.first
}

// Press returns what a token stands for, if it is one of the player's latest menu.
func (m *Menus) Press(player director.UUID, token int, now time.Time) (req director.Request, current bool) {
	o := m.offers[player]
	if i := token - o.first; i >= 0 && i < len(o.requests) && now.Before(o.until) {
		return o.requests[i], true
	}
	return req, false
}

func render(menu director.Menu, code string, token int) mccmd.Menu {
	m := mccmd.Menu{
		Title: lang.Render(code, menu.Title), Lines: lang.RenderAll(code, menu.Lines), Columns: menu.Columns,
		Close: lang.Render(code, director.Say("daemon.close")),
	}
	for i, b := range menu.Buttons {
		m.Buttons = append(m.Buttons, mccmd.Button{Label: lang.Render(code, b.Label), Hint: lang.Render(code, b.Hint), Token: token + i})
	}
	return m
}
