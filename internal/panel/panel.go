// Package panel is the admin panel that opens in the game: its pages, and what
// each of their buttons asks of the daemon.
//
// It keeps no state and sees only an unspoiled api.View, so it cannot leak a
// role. The caller checks that the player is an admin, at every click.
package panel

import (
	"chessuhc/director"
	"chessuhc/internal/api"
)

// The verbs that open the panel, and that its buttons carry.
const (
	VerbAdmin      = "admin"
	VerbStructures = "structures"
)

// Input is an admin's trigger or click.
type Input struct {
	View api.View // in the admin's language
	Verb string   // VerbAdmin or VerbStructures
	Args []string // the clicked Button.Args; none for a bare trigger
	Hand Stack    // only needed when NeedsHand(Args)
}

// Stack is what a player holds. The zero value is an empty hand.
type Stack struct {
	Item  string // with its namespace
	Count int
}

// Outcome is what to do, in the order of its fields. Each may be unset.
type Outcome struct {
	Say     *director.Text // tell the admin why the click did nothing
	Command *api.Command   // carry it out, and tell the admin the reply or the refusal
	Next    []string       // after Command, done or refused: Handle these Args with a fresh View
	Menu    *director.Menu // show it
}

// NeedsHand reports whether Handle will look at Input.Hand for a click with these args.
func NeedsHand(args []string) bool { return false }

// Handle answers a trigger or a click.
func Handle(in Input) Outcome { return Outcome{} }
