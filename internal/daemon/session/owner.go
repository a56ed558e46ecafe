package session

import (
	"chessuhc/director"
	"chessuhc/internal/lang"
	"chessuhc/internal/minecraft/protocol"
)

// The errors of a daemon that leaves the world alone. `stop` gives its own game up, as for ErrOtherWorld.
var (
	// ErrOwned says that another daemon has a lobby or a game open.
	ErrOwned error = &lang.Error{Text: director.Say("daemon.problem.owned"), Cause: ErrOtherWorld}
	// ErrShared says that another daemon has come since, and has nothing open.
	ErrShared error = &lang.Error{Text: director.Say("daemon.problem.shared"), Cause: ErrOtherWorld}
)

// stake is what a daemon has in a world, by its own record.
type stake struct {
	owner    int
	world    int
	revision int  // what the world's would be, if the game were open
	open     bool // it has a lobby or a game, or has players to let go
}

// ownership decides whether the daemon may referee the world that it finds.
type ownership struct {
	takeOver bool // whoever has it, the first time
	owned    bool // it has been this process's
	// While another daemon has it: that one's last batch, and how many polls have shown no later one.
	applied protocol.Mark
	silent  int
}

// An idle daemon sends a batch with each audit, so one that has sent none for this many polls has gone.
const goneAfter = 30

// judge returns whether the world must first be claimed, or why it may not be. Asked says that the host is giving a command.
func (o *ownership) judge(mine stake, poll protocol.Poll, asked bool) (claim bool, err error) {
	if o.silent++; poll.Applied != o.applied {
		o.applied, o.silent = poll.Applied, 0
	}
	busy := poll.Revision != 0
	switch {
	case poll.Owner == mine.owner && poll.Revision <= mine.revision:
		return false, nil
	case o.takeOver && !o.owned:
		return true, nil
	case poll.Owner == 0:
		// The first release left no name, only its changes to the players.
		busy = poll.Held > 0 && (poll.World != mine.world || !mine.open)
	case !busy && o.owned && !asked && o.silent < goneAfter:
		return false, ErrShared // or two idle daemons would take it from each other for ever
	}
	// A later revision than this daemon has stored means that it runs on an old copy of the state file.
	if busy {
		return false, ErrOwned
	}
	return true, nil
}

// revisionOf numbers a game's progress for the world. It is never 0, which there stands for no game.
func revisionOf(game director.State) int { return int(game.Revision%(1<<30)) + 1 }
