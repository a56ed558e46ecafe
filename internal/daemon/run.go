package daemon

import (
	"context"
	"errors"
	"time"

	"chessuhc/internal/minecraft/protocol"
	"chessuhc/internal/setup/config"
	"chessuhc/logwatch"
	"chessuhc/rcon"
)

// PollEvery is often enough for a change of square to take effect within a
// second, and seldom enough to cost the server little.
const PollEvery = 650 * time.Millisecond

// Run referees until ctx ends, taking a Turn at each beat of timer. It returns
// an error only when it cannot go on: the state cannot be saved, or RCON is set up wrong.
func (d *Daemon) Run(ctx context.Context, timer <-chan time.Time) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	changes := config.Watch(ctx, d.snapshot.Load().config)
	var lines <-chan logwatch.Event
	if follower := d.FollowLog(); follower != nil {
		lines = follower.Events()
	}

	rung := map[string]int{}
	for err := d.Turn(ctx); ; {
		if stop := d.cannotGoOn(err); stop != nil {
			return stop
		}
		select {
		case <-ctx.Done():
			return nil
		case <-timer:
			clear(rung)
			err = d.Turn(ctx)
		case change, open := <-changes:
			if open {
				d.Reconfigure(change)
				err = d.turn(ctx, false)
			}
		case line := <-lines:
			if err = nil; d.ring(rung, append(waiting(lines), line)) {
				err = d.turn(ctx, false)
			}
		}
	}
}

// FollowLog starts to follow the server's log, if the config names one. Run does this itself.
func (d *Daemon) FollowLog() *logwatch.Follower {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.follower == nil && d.config.Server.Log != "" {
		d.follower = logwatch.Follow(d.config.Server.Log)
	}
	return d.follower
}

// ReadLog takes in what the log holds now, for a driver that calls Turn itself.
func (d *Daemon) ReadLog() {
	if follower := d.FollowLog(); follower != nil {
		follower.CatchUp()
		d.ring(map[string]int{}, waiting(follower.Events()))
	}
}

func waiting(lines <-chan logwatch.Event) (events []logwatch.Event) {
	for range len(lines) {
		events = append(events, <-lines)
	}
	return events
}

// Between two beats a name may wake the daemon only so often. Whoever floods
// the log then waits for the timer, and no one else does.
const (
	ringsPerName = 3
	ringingNames = 100
)

// ring reports whether log lines call for a poll now. They decide nothing, as
// they can be forged or lost; all that is kept of them is a death's cause.
func (d *Daemon) ring(rung map[string]int, events []logwatch.Event) (wake bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, ev := range events {
		if ev.Kind == logwatch.Death {
			for _, seat := range d.record.Game.Seats {
				if seat.Name == ev.Player {
					d.causes[ev.Player] = ev.Message
				}
			}
		}
		if rung[ev.Player] < ringsPerName && len(rung) < ringingNames {
			rung[ev.Player]++
			wake = true
		}
	}
	return wake
}

func (d *Daemon) cannotGoOn(err error) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.fatal != nil {
		return d.fatal
	}
	// A port that has once worked may only be a proxy in front of a server that is starting.
	if errors.Is(err, rcon.ErrWrongPassword) && d.stage.Version.ID == "" || errors.Is(err, rcon.ErrNotRCON) && d.record.Link.World == 0 {
		return err
	}
	return nil
}

// passing reports whether an error may well be gone at the next try.
func passing(err error) bool {
	return errors.Is(err, protocol.ErrUnclear) || errors.Is(err, protocol.ErrOutOfTurn) ||
		errors.Is(err, rcon.ErrNoReply) && !errors.Is(err, context.DeadlineExceeded)
}

// noteHealth tells the console when refereeing stops and when it resumes, but not of a single hiccup.
func (d *Daemon) noteHealth(err error) {
	p := &d.public
	if err == nil {
		if p.problem != "" {
			d.log.Info("the server answers again")
		}
		p.problem, p.failures, p.connected = "", 0, true
		return
	}
	if p.failures++; passing(err) && p.failures < patience {
		return
	}
	p.connected = !errors.Is(err, rcon.ErrNotSent) && !errors.Is(err, rcon.ErrNoReply)
	problem := err.Error()
	if errors.Is(err, protocol.ErrUnclear) && d.contact.unclear >= patience {
		problem = "the pack does not answer: the server may be reloading, or the pack is for another Minecraft version; 'chessuhc doctor' can tell"
	}
	if problem != p.problem && d.fatal == nil {
		d.log.Warn("cannot referee: " + problem)
	}
	p.problem = problem
}
