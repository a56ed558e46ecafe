package daemon

import "chessuhc/logwatch"

// doorbell is the server's log. Its lines decide nothing, as they can be forged
// or lost: they make the daemon poll at once, and give a death its cause.
type doorbell struct {
	follower *logwatch.Follower // nil with no log
	rung     map[string]int     // since the last beat, by name
}

// Between two beats a name may wake the daemon only so often. Whoever floods
// the log then waits for the timer, and no one else does.
const (
	ringsPerName = 3
	ringingNames = 100
)

// ring reports whether a line about a player calls for a poll now.
func (b *doorbell) ring(name string) bool {
	if b.rung[name] >= ringsPerName || len(b.rung) >= ringingNames {
		return false
	}
	b.rung[name]++
	return true
}

func (b *doorbell) rested() { clear(b.rung) }

// state is api.Health's Log.
func (b *doorbell) state() string {
	switch {
	case b.follower == nil:
		return "none"
	case b.follower.Err() != nil:
		return "missing"
	}
	return "following"
}

func (b *doorbell) close() {
	if b.follower != nil {
		b.follower.Close()
	}
}

// FollowLog starts to follow the server's log, if the config names one. Run does this itself.
func (d *Daemon) FollowLog() *logwatch.Follower {
	defer d.take()()
	if path := d.settings.config.Server.Log; d.doorbell.follower == nil && path != "" {
		d.doorbell = doorbell{logwatch.Follow(path), map[string]int{}}
	}
	return d.doorbell.follower
}

// ReadLog takes in what the log holds now, for a driver that calls Turn itself.
func (d *Daemon) ReadLog() {
	if follower := d.FollowLog(); follower != nil {
		follower.CatchUp()
		d.hear(waiting(follower.Events()))
	}
}

// waiting adds the lines that have queued up to those already taken.
func waiting(lines <-chan logwatch.Event, events ...logwatch.Event) []logwatch.Event {
	for range len(lines) {
		events = append(events, <-lines)
	}
	return events
}

// hear reports whether lines of the log call for a poll now.
func (d *Daemon) hear(events []logwatch.Event) (wake bool) {
	defer d.take()()
	for _, ev := range events {
		for _, seat := range d.record.Game.Seats {
			if ev.Kind == logwatch.Death && seat.Name == ev.Player {
				d.chronicle.recorder.Blame(ev.Player, ev.Message)
			}
		}
		wake = d.doorbell.ring(ev.Player) || wake
	}
	return wake
}
