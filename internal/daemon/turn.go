package daemon

import (
	"context"
	"errors"
	"slices"

	"chessuhc/director"
	"chessuhc/internal/daemon/board"
	"chessuhc/internal/daemon/reconcile"
	"chessuhc/internal/minecraft/mccmd"
	"chessuhc/internal/ui/panel"
	"chessuhc/internal/world/terrain"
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
		reading, err := d.session.Read(ctx)
		if err != nil {
			return nil, err
		}
		r := &round{
			Reading: reading, rules: d.settings.rules, stored: &d.record.Stored, sent: d.reconciler, game: d.record.Game, tick: d.record.Bookmark.Tick,
			isAdmin: func(player director.UUID) bool { return slices.Contains(d.notices.admins(), player) },
		}
		r.read()
		first := len(r.intents)
		if c.act != nil && !r.More {
			r.step(c.act)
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
		case r.More || err == nil:
			d.chronicle.recorder.Polled()
			return answer, err
		}
		return answer, &undeliveredError{err}
	}
}

// prepare asks the server what a round needs to know before it is committed:
// how the world was, where the ground is. It changes nothing there.
func (d *Daemon) prepare(ctx context.Context, r *round) (err error) {
	scope, was := d.scope(r.game), d.record.Game
	if was.Phase == director.Idle && r.game.Phase != director.Idle {
		if r.before, err = scope.Client.World(ctx, scope.Version, mccmd.RuleNames()); err != nil {
			return err
		}
		if r.forced, err = terrain.Forced(ctx, scope.Client.Insist); err != nil {
			return err
		}
	}
	for i, c := range r.clicks {
		if hand := &r.clicks[i].Hand; panel.NeedsHand(c.Args) {
			if hand.Item, hand.Count, err = scope.Client.Hand(ctx, c.admin); err != nil {
				return err
			}
		}
	}
	if r.game.Game != was.Game {
		layout, err := d.board.LayOut(ctx, scope, d.chance.Uint64())
		if err != nil {
			return err
		}
		r.deal, r.intents = &layout, append(r.intents, layout.Intents...)
	}
	return d.board.Ground(ctx, scope, r.intents, r.deal)
}

func (d *Daemon) scope(game director.State) board.Scope {
	return board.Scope{Client: d.session.Client(), Version: d.session.Version(), Config: d.settings.config, Rules: d.settings.rules, Game: game}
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
