package session

import (
	"chessuhc/director"
	"chessuhc/internal/lang"
	"chessuhc/internal/minecraft/protocol"
)

// Break is a way in which a poll does not follow from the one before.
type Break int

// The breaks.
const (
	Unbroken Break = iota
	Restart        // the server stopped or crashed, and may have gone back to its last save
	NewWorld
)

// ErrOtherWorld keeps a game from being played out in a world that it was not dealt in.
var ErrOtherWorld = lang.Errorf("daemon.problem.other_world")

// continuity tells a restart from a dropped connection and from a /reload.
type continuity struct {
	lost  bool            // the connection was down, and the server has not been seen to tick since
	stale bool            // the daemon has been away, so triggers may have waited too long
	tick  *director.Ticks // of the last poll on this connection
}

func (c *continuity) connectionLost() { *c = continuity{lost: true, stale: true} }

// check compares a poll with the bookmark.
func (c *continuity) check(b Bookmark, poll protocol.Poll) Break {
	rolledBack := poll.Applied.Before(b.Confirmed) || poll.Tick < b.Tick
	// The stamp also changes at a /reload, but that does not cut the connection.
	restarted := c.lost && b.Stamp != 0 && poll.Stamp != b.Stamp
	// RCON opens before the first tick, and it is that tick which stamps.
	if poll.Online > 0 || c.tick != nil && poll.Tick > *c.tick {
		c.lost = false
	}
	c.tick = new(poll.Tick)
	switch {
	case poll.World != b.World:
		return NewWorld
	case rolledBack || restarted:
		return Restart
	}
	return Unbroken
}
