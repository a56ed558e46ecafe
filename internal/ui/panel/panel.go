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

// The first of a button's Args says what it does. The rest follow in the comments.
const (
	goHome       = "home"
	goRoles      = "roles"
	goRole       = "role"       // role, then a count to set it
	goSuggest    = "suggest"    // period, then yes
	goTimer      = "timer"      // period, then seconds to set it, and yes
	goCommand    = "command"    // name, period, then each player that it asks for, and yes or a flag
	goSpectators = "spectators" // then a name, watch or play, and yes
	goPresets    = "presets"    // then save or load, a name, and yes
	goStructures = "structures"
	goStructure  = "structure" // id, then a setting, then its value
	goEntry      = "entry"     // id, table stamp, index, then a setting, then its value
	goAdd        = "add"       // id, table stamp

	yes = "yes"
)

// NeedsHand reports whether Handle will look at Input.Hand for a click with these args.
func NeedsHand(args []string) bool { return len(args) > 0 && args[0] == goAdd }

// Handle answers a trigger or a click.
func Handle(in Input) Outcome {
	switch in.arg(0) {
	case "":
		if in.Verb == VerbStructures {
			return in.structures()
		}
	case goRoles:
		return in.roles()
	case goRole:
		return in.role()
	case goSuggest:
		return in.suggest()
	case goTimer:
		return in.timer()
	case goCommand:
		return in.command()
	case goSpectators:
		return in.spectators()
	case goPresets:
		return in.presets()
	case goStructures:
		return in.structures()
	case goStructure:
		return in.structure()
	case goEntry:
		return in.entry()
	case goAdd:
		return in.addHeldItem()
	}
	return in.home()
}

// arg returns one of the click's args, or "" past the last.
func (in Input) arg(i int) string {
	if i < len(in.Args) {
		return in.Args[i]
	}
	return ""
}
