package daemon

import (
	"math/rand/v2"
	"time"

	"chessuhc/director"
)

const (
	// Lower numbers are typed: a bare trigger, a seat.
	firstToken = 1_000_000
	tokenLife  = 10 * time.Minute
)

// buttons holds each player's latest menu. A token means something only to the
// player it was shown to, and only until their next menu. Tokens are not
// stored, so a restart ends them all.
type buttons map[director.UUID]offer

type offer struct {
	first    int // the token of the first button; the others follow
	requests []director.Request
	until    time.Time
}

// offer returns the token of a menu's first button. Each player's tokens count
// up from a random start: they never repeat, and say nothing of others' menus.
func (b *buttons) offer(player director.UUID, menu director.Menu, now time.Time) int {
	if *b == nil {
		*b = buttons{}
	}
	old, known := (*b)[player]
	o := offer{first: old.first + len(old.requests), until: now.Add(tokenLife)}
	if !known {
		o.first = firstToken + rand.IntN(1_000_000_000) + 1_000_000_000
	}
	for _, button := range menu.Buttons {
		o.requests = append(o.requests, director.Request{Verb: button.Verb, Args: button.Args, Stamp: menu.Stamp})
	}
	(*b)[player] = o
	return o.first
}

func (b buttons) press(player director.UUID, token int, now time.Time) (req director.Request, current bool) {
	o := b[player]
	if i := token - o.first; i >= 0 && i < len(o.requests) && now.Before(o.until) {
		return o.requests[i], true
	}
	return req, false
}
