package session

import (
	"slices"

	"chessuhc/internal/minecraft/protocol"
)

// outbox numbers the stored batches so that the pack runs each exactly once, in order.
type outbox struct {
	stored *Stored
	last   protocol.Mark // of the last batch made
	losses int           // of the first batch, on a link that carries polls
}

// add packs commands into batches, and returns those that cannot be sent.
func (o *outbox) add(commands []protocol.Command) []protocol.Failure {
	batches, refused := protocol.Split(o.last, commands)
	if len(batches) > 0 {
		o.stored.Outbox, o.last = append(o.stored.Outbox, batches...), batches[len(batches)-1].Mark
	}
	return refused
}

// confirm removes the first batch, which the server has run.
func (o *outbox) confirm() {
	o.losses = 0
	o.stored.Bookmark.Confirmed = o.stored.Outbox[0].Mark
	if o.stored.Outbox = o.stored.Outbox[1:]; len(o.stored.Outbox) == 0 {
		o.stored.Outbox = nil // lets go of a large deal
	}
}

// lost notes that the first batch got no reply. One that never does is emptied, so that the rest can follow, and comes back as a failure.
func (o *outbox) lost() []protocol.Failure {
	first := &o.stored.Outbox[0]
	if o.losses++; o.losses < 3*Patience || len(first.Commands) == 0 {
		return nil
	}
	failure := protocol.Failure{Command: first.Commands[0], Why: "never reaches the server, and is given up"}
	first.Commands = nil
	return []protocol.Failure{failure}
}

// align drops the batches that the server has run, and numbers the rest to follow.
func (o *outbox) align(applied protocol.Mark) {
	o.stored.Bookmark.Confirmed = applied
	// A run that the pack has left behind was finished: one is only opened on an empty outbox, or with it.
	batches := slices.DeleteFunc(o.stored.Outbox, func(b protocol.Batch) bool { return !applied.Before(b.Mark) })
	if len(batches) != len(o.stored.Outbox) {
		o.losses = 0
	}
	o.stored.Outbox = batches
	if len(batches) == 0 {
		if o.last != applied || o.last.Run == 0 {
			o.openRun(applied)
		}
		return
	}
	first := batches[0].Mark
	o.last = batches[len(batches)-1].Mark
	o.stored.Bookmark.Run = o.last.Run // the first release did not store it
	if first == (protocol.Mark{Run: applied.Run, N: applied.N + 1}) || first.Run > applied.Run && first.N == 1 {
		return
	}
	o.openRun(applied)
	for i := range batches {
		o.last.N++
		batches[i].Mark = o.last
	}
}

// openRun makes the next batch the first of a run that the pack has not seen, unless it is that already.
func (o *outbox) openRun(applied protocol.Mark) {
	if o.last.N != 0 || o.last.Run <= applied.Run {
		o.last = protocol.Mark{Run: max(applied.Run, o.last.Run) + 1}
	}
	o.stored.Bookmark.Run = o.last.Run
}
