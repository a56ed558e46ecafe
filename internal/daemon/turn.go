package daemon

import (
	"context"
	"errors"
	"slices"

	"chessuhc/director"
	"chessuhc/internal/daemon/reconcile"
	"chessuhc/internal/daemon/session"
)

// Turn is one beat of the poll timer, with all the chores that follow it. An error means that
// the server could not be refereed this time; nothing is lost, and the next Turn takes up from there.
func (d *Daemon) Turn(ctx context.Context) error {
	err := d.turn(ctx, true)
	for more := true; more && err == nil; {
		more, err = d.doChore(ctx)
	}
	return err
}

// turn without timed is the answer to a line in the log, and skips all that can wait.
func (d *Daemon) turn(ctx context.Context, timed bool) error {
	defer d.take()()
	if d.fatal != nil {
		return d.fatal
	}
	d.chore.due = d.chore.due || timed
	d.settings.ripen()
	_, err := d.play(ctx, cue{timed: timed})
	for err == nil && len(d.panel.orders) > 0 {
		o := d.panel.orders[0]
		d.panel.orders = d.panel.orders[1:]
		d.panel.done(o, d.perform(ctx, o.Command), d.notices)
		if err = d.fatal; err == nil {
			_, err = d.play(ctx, cue{})
		}
		timed = true // a command is public news
	}
	return d.conclude(ctx, err, timed)
}

// cue is why the daemon polls. What it holds comes after all that is in the ledger.
type cue struct {
	timed  bool
	act    director.Event // the host's
	notice *director.Tell // to go out with this very round, or not at all
}

// undeliveredError says that a round was committed, but has not all reached the server.
type undeliveredError struct{ error }

func (e *undeliveredError) Unwrap() error { return e.error }

// play plays rounds until the ledger is empty, and returns what the host's act gave.
func (d *Daemon) play(ctx context.Context, c cue) (answer []director.Intent, err error) {
	for {
		reading, err := d.session.Read(ctx, session.Occasion{Timed: c.timed, Asked: c.act != nil})
		if err != nil {
			return nil, err
		}
		r := &round{
			Reading: reading, rules: d.settings.rules, stored: &d.record.Stored, sent: d.reconciler, game: d.record.Game, tick: d.record.Bookmark.Tick,
			now: d.opts.Now(), origin: d.board.Origin(), cast: d.record.Evening.Cast, isAdmin: func(player director.UUID) bool { return slices.Contains(d.notices.admins(), player) },
		}
		r.read()
		first := len(r.intents)
		if c.act != nil && !r.More {
			was := r.game.Phase
			r.step(c.act)
			r.opens = r.game.Phase == director.Lobby && (was != director.Lobby || c.act == director.Rematch{Fresh: true})
		}
		if c.notice != nil && !r.More {
			r.intents = append(r.intents, *c.notice)
		}
		// Until here nothing has changed, so a failure costs only the poll.
		if err := d.prepare(ctx, r); err != nil {
			return nil, err
		}
		answer = slices.Clone(r.intents[first:])
		if err = d.session.Send(ctx, d.apply(r, c.timed)); err == nil {
			err = d.session.RunErrands(ctx)
		}
		switch {
		case d.fatal != nil:
			return nil, d.fatal
		case r.More && err == nil:
			continue
		case r.deal != nil && err == nil:
			// The clock starts at the next poll, now that the last player has landed.
			if _, err = d.play(ctx, cue{}); err == nil || d.fatal != nil {
				return answer, err
			}
		case r.More || err == nil:
			d.chronicle.recorder.Polled()
			return answer, err
		}
		return answer, &undeliveredError{err}
	}
}

// conclude reports how a turn or a command went.
func (d *Daemon) conclude(ctx context.Context, err error, wake bool) error {
	if errors.As(err, new(*unsavedError)) {
		d.standStill(ctx)
	}
	if ctx.Err() == nil && d.fatal == nil {
		d.health.note(err, d.notices)
	}
	d.publish(wake)
	return err
}

// standStill holds the players as in a pause, on the last state that was saved.
// It acknowledges nothing, so whatever was not saved is still in the ledger.
func (d *Daemon) standStill(ctx context.Context) {
	d.record.Game = d.chronicle.saved
	// The daemon is on its way out, and can do nothing about a failure.
	if d.record.Game.Phase.Running() {
		_ = d.session.Client().Freeze(ctx, true)
	}
	_ = d.session.SendUnsaved(ctx, reconcile.StandStill(d.reconcileRound(), director.Say("daemon.cannot_save")))
}
