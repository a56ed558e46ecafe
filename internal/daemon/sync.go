package daemon

import (
	"context"
	"errors"
	"slices"

	"chessuhc/director"
	"chessuhc/internal/daemon/store"
	"chessuhc/internal/minecraft/protocol"
)

// errOtherWorld keeps a game from being played out in a world that it was not dealt in.
var errOtherWorld = errors.New("the server runs a different world from the one this game was dealt in; put that world back, or give the game up with 'chessuhc stop'")

// sync returns a poll that reflects every batch made so far, and who is online.
func (d *Daemon) sync(ctx context.Context) (protocol.Poll, []protocol.Player, error) {
	poll, err := d.currentPoll(ctx)
	if err != nil {
		return poll, nil, err
	}
	if online := d.bound(poll); len(online) == poll.Online {
		return poll, online, nil
	}
	listed, err := d.link.Players(ctx)
	if err == nil {
		err = d.bind(ctx, poll, listed)
	}
	if err == nil {
		poll, err = d.currentPoll(ctx)
	}
	if online := d.bound(poll); len(online) == poll.Online {
		listed = online
	}
	// Otherwise someone could not be bound, as on the death screen. They are online all the same.
	return poll, listed, err
}

// currentPoll polls until the server has run all that is in the outbox.
func (d *Daemon) currentPoll(ctx context.Context) (protocol.Poll, error) {
	for {
		poll, err := d.poll(ctx)
		if err != nil {
			return poll, err
		}
		extra, err := d.checkContinuity(poll)
		if err != nil {
			return poll, err
		}
		d.alignOutbox(poll.Applied)
		if len(extra)+len(d.record.Outbox) == 0 {
			return poll, nil
		}
		if err := d.send(ctx, extra); err != nil {
			return poll, err
		}
	}
}

// checkContinuity notices a new world, a restart or a rollback, and returns the commands that one calls for.
func (d *Daemon) checkContinuity(poll protocol.Poll) ([]protocol.Command, error) {
	l, c := &d.record.Link, &d.contact
	newWorld := poll.World != l.World
	if newWorld && d.record.Game.Phase.Running() {
		return nil, errOtherWorld
	}
	rolledBack := poll.Applied.Before(l.Confirmed) || poll.Tick < l.Tick
	// The stamp also changes at a /reload, but that does not cut the connection.
	restarted := c.lost && l.Stamp != 0 && poll.Stamp != l.Stamp
	// RCON opens before the first tick, and it is that tick which stamps.
	if poll.Online > 0 || !c.missed && poll.Tick > c.tick {
		c.lost = false
	}
	if poll.Stamp != l.Stamp {
		l.Stamp, d.unsaved = poll.Stamp, true
	}
	switch {
	case newWorld:
		d.forgetWorld()
	case rolledBack || restarted:
		d.log.Warn("the server has restarted")
		l.Restarted = true
	default:
		return nil, nil
	}
	l.World, l.Stamp, l.Tick, l.Confirmed = poll.World, poll.Stamp, poll.Tick, poll.Applied
	c.missed, c.frozen, d.unsaved = true, nil, true
	d.forgetShown()
	if d.record.Pregen != nil {
		d.record.Pregen.ServerRestarted()
	}
	commands := d.stage.Unbind()
	if d.record.Evening.Unsaved {
		commands = append(commands, d.placeSites()...)
		d.saveWorld()
	}
	return commands, nil
}

// forgetWorld drops all that was true only of another world.
func (d *Daemon) forgetWorld() {
	r := d.record
	if r.Link.World != 0 {
		d.log.Warn("the server runs a different world from last time")
	}
	r.Game, _ = director.Step(d.rules, r.Game, director.Stop{})
	*r = store.Record{Game: r.Game, Players: r.Players, Cards: r.Cards, Mail: map[director.UUID]store.Mail{}}
	for uuid, p := range r.Players {
		p.Held = false
		r.Players[uuid] = p
	}
}

// alignOutbox drops the batches that the server has run, and numbers the rest to follow.
func (d *Daemon) alignOutbox(applied protocol.Mark) {
	r, c := d.record, &d.contact
	r.Link.Confirmed = applied
	// A run that the pack has left behind was finished: one is only opened on an empty outbox, or with it.
	r.Outbox = slices.DeleteFunc(r.Outbox, func(b protocol.Batch) bool { return !applied.Before(b.Mark) })
	if len(r.Outbox) == 0 {
		if c.last != applied || c.last.Run == 0 {
			c.last = d.newRun(applied)
		}
		return
	}
	first := r.Outbox[0].Mark
	c.last = r.Outbox[len(r.Outbox)-1].Mark
	if first == (protocol.Mark{Run: applied.Run, N: applied.N + 1}) || first.Run > applied.Run && first.N == 1 {
		return
	}
	c.last = d.newRun(applied)
	for i := range r.Outbox {
		c.last.N++
		r.Outbox[i].Mark = c.last
	}
	d.unsaved = true
}

// newRun returns the mark that the first batch of a new run follows.
func (d *Daemon) newRun(applied protocol.Mark) protocol.Mark {
	if last := d.contact.last; last.N == 0 && last.Run > applied.Run {
		return last
	}
	return protocol.Mark{Run: max(applied.Run, d.contact.last.Run) + 1}
}

// send adds commands to the outbox, commits if anything must be, and then empties the outbox.
func (d *Daemon) send(ctx context.Context, commands []protocol.Command) error {
	r := d.record
	batches, refused := protocol.Split(d.contact.last, commands)
	d.report(refused)
	older := len(r.Outbox)
	if len(batches) > 0 {
		r.Outbox, d.contact.last = append(r.Outbox, batches...), batches[len(batches)-1].Mark
	}
	if d.unsaved {
		if err := d.commit(); err != nil {
			r.Outbox = r.Outbox[:older]
			return err
		}
	}
	for len(r.Outbox) > 0 {
		failures, err := d.link.Send(ctx, r.Outbox[0])
		if err != nil {
			return err
		}
		r.Link.Confirmed, r.Outbox = r.Outbox[0].Mark, r.Outbox[1:]
		d.report(failures)
	}
	r.Outbox = nil
	return nil
}

// report tells the host of failed commands, but of each kind only once: one that is retried would never stop.
func (d *Daemon) report(failures []protocol.Failure) {
	for _, f := range failures {
		if what := f.String(); !d.shown.failures[what] {
			d.shown.failures[what] = true
			d.tellHost(director.Say("daemon.command_failed", director.With("What", director.Plain(what))))
		}
	}
}
