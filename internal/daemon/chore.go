package daemon

import (
	"context"
	"errors"
	"iter"

	"chessuhc/internal/minecraft/protocol"
)

// doChore makes one round trip for what can wait: the menus, and then the board. It reports
// whether there is more. The lock is let go in between, so nothing urgent waits longer than that.
func (d *Daemon) doChore(ctx context.Context) (more bool, err error) {
	defer d.take()()
	scope := d.scope(d.record.Game)
	switch {
	case d.fatal != nil:
		return false, d.fatal
	case d.reconciler.Menus.Waiting():
		if err = d.session.Send(ctx, d.reconciler.Menus.Fill(nil)); err == nil {
			return true, nil
		}
		return false, d.conclude(ctx, err, false)
	case !d.chore.begun() && (!d.chore.due || !d.board.Busy(scope)):
		return false, nil
	case !d.chore.begun():
		d.chore.begin(scope.Client, func(ctx context.Context, client protocol.Client) error {
			scope.Client.Conn = client.Conn
			news, err := d.board.Work(ctx, scope)
			for _, tell := range news {
				d.notices.add(tell)
			}
			return err
		})
	}
	if more, err = d.chore.advance(ctx); more {
		return true, nil
	}
	return false, d.conclude(ctx, errors.Join(err, d.commit()), true)
}

// chore runs a long job one round trip at a time. The job is a coroutine that is
// suspended before each command, so it only ever runs under its caller's lock.
type chore struct {
	due  bool // the timer has beaten since the last job began
	next func() (struct{}, bool)
	stop func()

	// While the job runs.
	ctx   context.Context
	conn  protocol.Conn
	yield func(struct{}) bool
	err   error
}

func (c *chore) begun() bool { return c.next != nil }

func (c *chore) begin(conn protocol.Conn, job func(context.Context, protocol.Client) error) {
	c.due, c.conn = false, conn
	c.next, c.stop = iter.Pull(func(yield func(struct{}) bool) {
		c.yield = yield
		c.err = job(c.ctx, protocol.Client{Conn: c})
	})
}

// advance lets the job send one command, and reports whether it has more.
func (c *chore) advance(ctx context.Context) (more bool, err error) {
	c.ctx = ctx
	if _, more = c.next(); more {
		return true, nil
	}
	c.drop()
	return false, c.err
}

// drop abandons the job, whose next command fails.
func (c *chore) drop() {
	if c.begun() {
		c.stop()
		c.next = nil
	}
}

var errDropped = errors.New("the chore was dropped")

// Exec is the job's connection.
func (c *chore) Exec(_ context.Context, command string) (string, error) {
	if !c.yield(struct{}{}) {
		return "", errDropped
	}
	return c.conn.Exec(c.ctx, command)
}
