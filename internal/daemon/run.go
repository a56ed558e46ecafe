package daemon

import (
	"context"
	"errors"
	"time"

	"chessuhc/internal/daemon/session"
	"chessuhc/internal/minecraft/protocol"
	"chessuhc/internal/setup/config"
	"chessuhc/logwatch"
	"chessuhc/rcon"
)

// PollEvery is often enough for a change of square to take effect within a
// second, and seldom enough to cost the server little.
const PollEvery = 650 * time.Millisecond

// Run referees until ctx ends, taking a turn at each beat of timer and doing chores in between.
// It returns an error only when it cannot go on: the state cannot be saved, RCON is set up wrong, or the server is not this daemon's to referee.
func (d *Daemon) Run(ctx context.Context, timer <-chan time.Time) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	changes := config.Watch(ctx, d.Facts().Config)
	var lines <-chan logwatch.Event
	if follower := d.FollowLog(); follower != nil {
		lines = follower.Events()
	}
	now := make(chan struct{})
	close(now)

	beat, chores, more := time.Now(), 0, true
	for err := d.turn(ctx, true); ; {
		if stop := d.cannotGoOn(err); stop != nil {
			return stop
		}
		// A chore must not make the next poll late, unless the link is so slow that none would ever fit.
		var idle chan struct{}
		if more && err == nil && len(lines) == 0 && (chores == 0 || time.Since(beat)+d.Facts().Health.Latency < PollEvery) {
			idle = now
		}
		select {
		case <-ctx.Done():
			return nil
		case <-idle:
			more, err = d.doChore(ctx)
			chores++
		case <-timer:
			beat, chores, more = time.Now(), 0, true
			d.doorbell.rested()
			err = d.turn(ctx, true)
		case change, open := <-changes:
			if open {
				d.Reconfigure(change)
				more, err = true, d.turn(ctx, false)
			}
		case line := <-lines:
			if err = nil; d.hear(waiting(lines, line)) {
				more, err = true, d.turn(ctx, false)
			}
		}
	}
}

func (d *Daemon) cannotGoOn(err error) error {
	defer d.take()()
	if d.fatal != nil {
		return d.fatal
	}
	if errors.Is(err, session.ErrOwned) && !d.session.HasOwned() || errors.As(err, new(*protocol.NoPacksError)) {
		return err
	}
	// A port that has once worked may only be a proxy in front of a server that is starting.
	if errors.Is(err, rcon.ErrWrongPassword) && d.session.Version().ID == "" || errors.Is(err, rcon.ErrNotRCON) && d.record.Bookmark.World == 0 {
		return err
	}
	return nil
}

// Reconfigure brings a saved config into force, or reports why it is not. Run calls it for each save.
func (d *Daemon) Reconfigure(change config.Change) {
	defer d.take()()
	d.settings.change(change)
	d.publish(true)
}
