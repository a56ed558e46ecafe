package daemon

import (
	"context"
	"errors"
	"slices"

	"chessuhc/director"
	"chessuhc/internal/minecraft/protocol"
)

// Turn is one beat of the poll timer: it reads the server, acts, and does a
// slice of the chores. An error means that the server could not be refereed
// this time; nothing is lost, and the next Turn takes up from there.
func (d *Daemon) Turn(ctx context.Context) error { return d.turn(ctx, true) }

// turn without timed is the answer to a line in the log, and skips all that can wait.
func (d *Daemon) turn(ctx context.Context, timed bool) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.fatal != nil {
		return d.fatal
	}
	_, err := d.settle(ctx, cue{timed: timed})
	if err == nil {
		err = d.answerClicks(ctx)
	}
	if err == nil && timed {
		err = d.pregenerate(ctx)
	}
	return d.conclude(ctx, err, timed)
}

// cue is why the daemon polls.
type cue struct {
	timed  bool
	act    director.Event // the host's, to follow all that the ledger holds
	notice *director.Tell // to go out with this very round, or not at all
}

// settle plays rounds until the ledger is empty, and returns what the host's act gave.
func (d *Daemon) settle(ctx context.Context, c cue) (answer []director.Intent, err error) {
	for {
		poll, online, err := d.sync(ctx)
		if err != nil {
			return nil, err
		}
		w := d.read(poll, online)
		if c.act != nil && !poll.More {
			answer = slices.Clone(w.step(c.act))
		}
		if c.notice != nil && !poll.More {
			w.intents = append(w.intents, *c.notice)
		}
		// Until here nothing has changed, so a failure costs only the poll.
		if err := d.prepare(ctx, w); err != nil {
			return nil, err
		}
		for _, text := range w.advice {
			answer = append(answer, director.Advise{Text: text})
		}
		err = d.send(ctx, d.apply(w, c.timed))
		if err == nil {
			err = d.followUp(ctx, poll)
		}
		if poll.More && err == nil {
			continue
		}
		if err != nil && d.fatal == nil && !poll.More {
			err = &undeliveredError{err}
		}
		return answer, err
	}
}

// undeliveredError says that a round was committed, but has not all reached the server.
type undeliveredError struct{ error }

func (e *undeliveredError) Unwrap() error { return e.error }

// conclude reports how a turn or a command went.
func (d *Daemon) conclude(ctx context.Context, err error, tellViewers bool) error {
	if errors.As(err, new(*unsavedError)) {
		d.standStill(ctx)
	}
	if ctx.Err() == nil {
		d.noteHealth(err)
	}
	d.publish(tellViewers)
	return err
}

// standStill holds the players as in a pause, on the last state that was saved.
// It acknowledges nothing, so whatever was not saved is still in the ledger.
func (d *Daemon) standStill(ctx context.Context) {
	saved := d.contact.committed
	d.record.Game = saved
	commands := d.announce(director.Say("daemon.cannot_save"), director.ToneRefusal)
	if saved.Phase.Running() {
		paused, _ := director.Step(d.rules, saved, director.Pause{})
		for _, st := range director.Standings(d.rules, paused) {
			commands = append(commands, d.stage.Hold(d.record.Players[st.Player].ID, d.holdFor(st, paused, false)))
		}
		_ = d.link.Freeze(ctx, true) // the daemon is on its way out, and can do no more
	}
	batches, _ := protocol.Split(d.newRun(d.contact.last), commands)
	// A new run closes the old one, so what was committed earlier goes first.
	for _, b := range append(d.record.Outbox, batches...) {
		if _, err := d.link.Send(ctx, b); err != nil {
			return
		}
	}
}
