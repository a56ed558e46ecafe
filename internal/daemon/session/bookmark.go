package session

import (
	"slices"

	"chessuhc/director"
	"chessuhc/internal/minecraft/protocol"
)

// Bookmark is where the daemon and the server last agreed.
type Bookmark struct {
	World     int            `json:"world"`           // 0 before the first poll
	Owner     int            `json:"owner,omitempty"` // this daemon's name for itself, which the world keeps
	Stamp     int            `json:"stamp"`
	Run       int            `json:"run,omitempty"`       // of the batches being made
	Deaths    []protocol.Key `json:"deaths,omitempty"`    // all of this game's: a crash can bring old ones back
	Restarted bool           `json:"restarted,omitempty"` // and the director has yet to hear of it
	Frozen    bool           `json:"frozen,omitempty"`    // by the daemon
	Landing   bool           `json:"landing,omitempty"`   // the deal is on its way, and the clock starts once it is all out
	Drifting
}

// Drifting is the part of a Bookmark that moves with every turn. It is stored along with the rest, but calls for no commit.
type Drifting struct {
	Tick      director.Ticks `json:"tick"` // the server's, at the game's clock
	Confirmed protocol.Mark  `json:"confirmed"`
	Page      []protocol.Key `json:"page,omitempty"` // the last events dealt with
}

// Unread leaves out the events that have been dealt with before.
func (b Bookmark) Unread(events []protocol.Event) []protocol.Event {
	return slices.DeleteFunc(slices.Clone(events), func(e protocol.Event) bool {
		return slices.Contains(b.Page, e.Key) || e.Kind == protocol.Death && slices.Contains(b.Deaths, e.Key)
	})
}

// acknowledge moves past a page of events.
func (b *Bookmark) acknowledge(events []protocol.Event, tick director.Ticks) []protocol.Command {
	b.Tick, b.Restarted, b.Landing = tick, false, false
	if len(events) == 0 {
		return nil
	}
	for _, e := range b.Unread(events) {
		if e.Kind == protocol.Death {
			b.Deaths = append(b.Deaths, e.Key)
		}
	}
	b.Page = nil
	for _, e := range events {
		b.Page = append(b.Page, e.Key)
	}
	return []protocol.Command{protocol.Ack(events[len(events)-1].Key)}
}

// startOver agrees with a poll that does not follow from the last one.
func (b *Bookmark) startOver(poll protocol.Poll, kind Break) {
	b.World, b.Tick, b.Confirmed = poll.World, poll.Tick, poll.Applied
	b.Restarted = b.Restarted || kind == Restart
}
