// Package rcon keeps one safe RCON connection to a Minecraft Java server.
//
// A reply of any length comes back whole, and never as the answer to another
// command. A broken connection is dropped and dialled again by a later call.
// No command is ever sent twice: after ErrNoReply, that choice is the caller's.
package rcon

import (
	"context"
	"fmt"
	"strings"
	"sync/atomic"
	"time"
)

// MaxCommand is the longest command in bytes. The server takes a request in
// one read of 1460 bytes, and hangs up on a longer one.
const MaxCommand = 1446

// Client is safe for concurrent use. Calls take turns, because the server
// cannot take a request while another is in flight.
type Client struct {
	address, password string
	timeout           time.Duration
	connections       atomic.Int64

	open       context.Context // ends at Close
	markClosed context.CancelCauseFunc

	lock    chan struct{} // a channel, so that waiting for it can be cancelled; it guards the rest
	conn    *connection
	backoff backoff
}

// An Option changes one of a Client's defaults.
type Option func(*Client)

// WithTimeout limits each call, dialling included. The default is 15 s,
// because one command may make the server generate chunks.
func WithTimeout(d time.Duration) Option {
	return func(c *Client) { c.timeout = d }
}

// WithBackoff sets the pause after a failed attempt to connect. It starts at
// first and doubles up to longest; the defaults are 250 ms and 5 s. With zero,
// every call tries again.
func WithBackoff(first, longest time.Duration) Option {
	return func(c *Client) { c.backoff = backoff{first: first, longest: longest} }
}

// New returns a client for address, written host:port. It connects at the first Exec.
func New(address, password string, opts ...Option) *Client {
	c := &Client{
		address:  address,
		password: password,
		timeout:  15 * time.Second,
		lock:     make(chan struct{}, 1),
		backoff:  backoff{first: 250 * time.Millisecond, longest: 5 * time.Second},
	}
	c.open, c.markClosed = context.WithCancelCause(context.Background())
	for _, opt := range opts {
		opt(c)
	}
	return c
}

// Exec runs one command and returns the server's reply. A command that fails
// in the game is not an error: the protocol does not tell it from success.
//
// Exec never sleeps. During a back-off it fails at once, with the cause of the
// last attempt. Cancelling ctx interrupts it at any point.
func (c *Client) Exec(ctx context.Context, command string) (string, error) {
	if err := validate(command); err != nil {
		return "", fmt.Errorf("%w: %w", ErrNotSent, err)
	}
	select {
	case c.lock <- struct{}{}:
		defer func() { <-c.lock }()
	case <-ctx.Done():
		return "", fmt.Errorf("%w: %w", ErrNotSent, context.Cause(ctx))
	}

	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	defer context.AfterFunc(c.open, func() { cancel(ErrClosed) })()
	deadline := time.Now().Add(c.timeout)

	if err := c.connect(ctx, deadline); err != nil {
		return "", fmt.Errorf("%w: %w", ErrNotSent, err)
	}
	reply, err := c.conn.exec(ctx, deadline, command)
	if err != nil || ctx.Err() != nil {
		// Whatever arrives late must not be read as the next command's reply.
		c.drop()
	}
	if err != nil {
		return "", fmt.Errorf("%w from %s: %w", ErrNoReply, c.address, err)
	}
	return reply, nil
}

// Connections counts the successful logins so far. When it grows, the connection was
// lost in between, and the server may have restarted.
func (c *Client) Connections() int { return int(c.connections.Load()) }

// Close interrupts the call in flight and hangs up. Later calls fail with ErrClosed.
func (c *Client) Close() error {
	c.markClosed(ErrClosed)
	c.lock <- struct{}{}
	defer func() { <-c.lock }()
	c.drop()
	return nil
}

func validate(command string) error {
	if command == "" || strings.ContainsRune(command, 0) {
		return ErrInvalidCommand
	}
	if len(command) > MaxCommand {
		return fmt.Errorf("%w: %d bytes, and the server takes %d", ErrTooLong, len(command), MaxCommand)
	}
	return nil
}

// connect leaves c.conn ready for a command, or says why it cannot.
func (c *Client) connect(ctx context.Context, deadline time.Time) error {
	switch {
	case c.open.Err() != nil:
		return ErrClosed
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case c.conn != nil:
		return nil
	case time.Now().Before(c.backoff.until):
		return c.backoff.cause
	}
	conn, err := dial(ctx, deadline, c.address, c.password)
	if err != nil {
		err = fmt.Errorf("connect to %s: %w", c.address, err)
		if ctx.Err() == nil { // a cancelled attempt does not show that the server is down
			c.backoff.fail(time.Now(), err)
		}
		return err
	}
	c.conn, c.backoff.pause = conn, 0
	c.connections.Add(1)
	return nil
}

func (c *Client) drop() {
	if c.conn != nil {
		c.conn.close()
		c.conn = nil
	}
}

// backoff spaces out failed attempts to connect.
type backoff struct {
	first, longest time.Duration
	pause          time.Duration
	until          time.Time
	cause          error
}

func (b *backoff) fail(now time.Time, cause error) {
	b.pause = min(max(2*b.pause, b.first), b.longest)
	b.until, b.cause = now.Add(b.pause), cause
}
