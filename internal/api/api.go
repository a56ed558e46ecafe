// Package api is the daemon's face: the commands a host can give and the views
// they can see, as version 1 of the JSON API. The command line, the dashboard
// and the admin panel all go through it.
package api

import (
	"context"
	"errors"
)

// Backend is a running daemon. Its methods are safe for concurrent use.
type Backend interface {
	// Do carries out a command and returns once it has taken effect.
	Do(ctx context.Context, cmd Command) (Reply, error)
	// View returns what anyone may know, with its text in a language ("" for the config's).
	View(language string) View
	// Spoil is View with every player's secrets. During a game it first tells
	// the players that the host is looking, unless it did so in the last
	// minute, and fails if it cannot.
	Spoil(ctx context.Context, language string) (View, error)
	// Cast is Spoil for someone who keeps watching: live, or else the overlay's delay
	// behind. The players are told once a game, and again only of a shorter delay.
	Cast(ctx context.Context, language string, delayed bool) (View, error)
	// Changed returns a channel that is closed when View next has something new.
	Changed() <-chan struct{}
}

// Reply is the answer to a command that was carried out.
type Reply struct {
	Message     string         `json:"message"`
	Warnings    []string       `json:"warnings,omitempty"`
	Composition map[string]int `json:"composition,omitempty"` // suggest
}

// Refusal is the error of a command that was understood and not carried out.
type Refusal struct {
	Reason string
	Fields []string // of the command, that are at fault: "player", or of its structure "loot.2.item"
}

func (r *Refusal) Error() string { return r.Reason }

// ErrUnknownCommand is the error of a Command whose Name is not in Specs.
var ErrUnknownCommand = errors.New("unknown command")
