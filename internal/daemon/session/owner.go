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
	// ErrSuperseded says that this daemon's lobby or game was taken over, or went on and ended under another copy of the state file.
	ErrSuperseded error = &lang.Error{Text: director.Say("daemon.problem.superseded"), Cause: ErrOtherWorld}
	// ErrShared says that another daemon has come since, and has nothing open.
	ErrShared error = &lang.Error{Text: director.Say("daemon.problem.shared"), Cause: ErrOtherWorld}
)

// stake is what a daemon has in a world, by its own record.
type stake struct {
	owner    int
	world    int
	run      int  // of its latest batches
	revision int  // see revisionOf
	holds    bool // it has players to let go
}

// open reports whether the daemon has a lobby or a game, or players to let go.
func (s stake) open() bool { return s.revision > 0 || s.holds }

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
	busy, here := poll.Revision > 0, poll.World == mine.world
	// A copy of the state file has this daemon's name. It shows by having got further, or by sending batches while this process runs.
	copied := abs(poll.Revision) > abs(mine.revision) || o.owned && here && poll.Applied.Run > mine.run
	switch {
	case poll.Owner == mine.owner && !copied:
		return false, nil
	case o.takeOver && !o.owned:
		return true, nil
	case poll.Owner == 0:
		// The first release left no name, only its changes to the players.
		busy = poll.Held > 0 && (!here || !mine.open())
	case busy:
	case mine.revision > 0 && here && poll.Applied.Run >= mine.run:
		// With an earlier run, it is only a crash that has undone this daemon's claim.
		return false, ErrSuperseded
	case o.owned && !asked && o.silent < goneAfter && mine.revision < 0:
		return false, ErrShared // or two idle daemons would take it from each other for ever
	}
	if busy {
		return false, ErrOwned
	}
	return true, nil
}

// revisionOf numbers a daemon's progress for the world. It is below 0 with no lobby or game open, and never 0.
func revisionOf(game director.State) int {
	revision := int(game.Revision%(1<<30)) + 1
	if game.Phase == director.Idle {
		return -revision
	}
	return revision
}

func abs(n int) int { return max(n, -n) }
