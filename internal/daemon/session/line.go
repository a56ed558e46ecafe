package session

import (
	"context"
	"errors"
	"os"
	"sync/atomic"
	"time"

	"chessuhc/director"
	"chessuhc/internal/minecraft/protocol"
	"chessuhc/internal/setup/config"
	"chessuhc/rcon"
)

// Overdue is how long a reply may take before the server counts as hung.
const Overdue = 3 * time.Second

// line is the RCON client, with a stopwatch on each reply.
type line struct {
	options []rcon.Option
	stalled func()
	heard   func(command, reply string, err error)
	warn    func(director.Text)

	to     config.RCON
	client *rcon.Client
	logins int                       // the client's count when reconnected last looked
	since  atomic.Pointer[time.Time] // when the command in flight was sent

	last, quickest time.Duration // of the replies so far
	cutOff         int           // long requests in a row that the server hung up on
}

func (l *line) dial(to config.RCON) {
	if l.client != nil {
		_ = l.client.Close() // it is being replaced
	}
	l.to, l.client, l.logins = to, rcon.New(to.Address, string(to.Password), l.options...), 0
}

// redial reads the address and password again after a failure to connect, and reports whether that gave anything new to try.
func (l *line) redial(cfg *config.Config, failure error) bool {
	to, err := cfg.ReadRCON()
	if err != nil || to == l.to || to.Address == l.to.Address && !errors.Is(failure, rcon.ErrWrongPassword) {
		return false
	}
	l.dial(to)
	return true
}

func (l *line) close() error { return l.client.Close() }

func (l *line) Exec(ctx context.Context, command string) (string, error) {
	began := time.Now()
	l.since.Store(&began)
	defer l.since.Store(nil)
	defer time.AfterFunc(Overdue, l.stalled).Stop()
	reply, err := l.client.Exec(ctx, command)
	if l.last = time.Since(began); err == nil && (l.quickest == 0 || l.last < l.quickest) {
		l.quickest = l.last
	}
	if l.heard != nil {
		l.heard(command, reply, err)
	}
	switch {
	case len(command) <= protocol.NarrowBytes || l.narrow():
	case err == nil:
		l.cutOff = 0
	case errors.Is(err, rcon.ErrNoReply) && !errors.Is(err, os.ErrDeadlineExceeded) && ctx.Err() == nil:
		if l.cutOff++; l.narrow() {
			l.warn(director.Say("daemon.narrow"))
		}
	}
	return reply, err
}

// narrow reports whether something on the way splits long packets, on which the server hangs up.
func (l *line) narrow() bool { return l.cutOff >= Patience }

func (l *line) waiting() time.Duration {
	if since := l.since.Load(); since != nil {
		return time.Since(*since)
	}
	return 0
}

// reconnected reports whether there has been a login since it was last asked.
func (l *line) reconnected() bool {
	before := l.logins
	l.logins = l.client.Connections()
	return l.logins != before
}
