// Package console is the daemon's terminal: a slog handler that writes plain
// lines for a host, and a progress bar.
//
// A terminal can stop taking text for hours: after Ctrl-S, after a click in a
// Windows console, or behind a full pipe. A Console from Start never makes its caller wait.
package console

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"os/signal"
	"strings"
	"sync"
	"syscall"
	"time"
)

const (
	// maxBacklog is how many bytes wait for a blocked terminal. Past that the oldest lines go.
	maxBacklog = 256 << 10
	// closeWait is how long Close waits for the terminal to take the backlog.
	closeWait = time.Second
)

// Console is a slog.Handler and an io.Writer. It is safe for concurrent use.
type Console struct {
	out      io.Writer
	terminal bool

	wake chan struct{} // nil when each call writes for itself

	mu      sync.Mutex // guards the next four, and is never held during a write
	backlog []string
	size    int // of backlog, in bytes
	dropped int
	tasks   []task // those under way, oldest first

	writing sync.Mutex // guards out and bar
	bar     bar
}

// New returns a Console that has written each line by the time the call returns. It is for tests.
func New(out io.Writer) *Console { return &Console{out: out, terminal: IsTerminal(out)} }

// Start returns a Console that writes in the background. Close it before the program ends.
func Start(out io.Writer) *Console {
	signal.Ignore(syscall.SIGPIPE) // or else a pipe whose reader has gone would end the program
	c := New(out)
	c.wake = make(chan struct{}, 1)
	go func() {
		for range c.wake {
			c.flush()
		}
	}()
	return c
}

// Close takes the bar away and writes the backlog, unless the terminal is still blocked after a second.
func (c *Console) Close() {
	c.change(func() { c.tasks = nil })
	flushed := make(chan struct{})
	go func() {
		c.flush()
		close(flushed)
	}()
	select {
	case <-flushed:
	case <-time.After(closeWait):
	}
}

// Write prints whole lines as they are, with no time before them. It never fails.
func (c *Console) Write(text []byte) (int, error) {
	c.change(func() { c.queue(string(text)) })
	return len(text), nil
}

// Enabled leaves out debug messages.
func (c *Console) Enabled(_ context.Context, level slog.Level) bool { return level >= slog.LevelInfo }

// Handle prints one line, above the bar if there is one.
func (c *Console) Handle(_ context.Context, r slog.Record) error {
	line := r.Message
	if r.Level >= slog.LevelWarn {
		line = "! " + line
	}
	for attr := range r.Attrs {
		line += " " + attr.String()
	}
	c.change(func() { c.queue(stamped(r.Time, line)) })
	return nil
}

// WithAttrs drops the attributes: a host's lines carry no context.
func (c *Console) WithAttrs([]slog.Attr) slog.Handler { return c }

// WithGroup drops the group likewise.
func (c *Console) WithGroup(string) slog.Handler { return c }

func stamped(at time.Time, line string) string { return at.Format("15:04:05 ") + line + "\n" }

// change runs edit under the lock, and sees that the result gets shown.
func (c *Console) change(edit func()) {
	c.mu.Lock()
	edit()
	c.mu.Unlock()
	if c.wake == nil {
		c.flush()
		return
	}
	select {
	case c.wake <- struct{}{}:
	default: // a flush is due already
	}
}

func (c *Console) queue(line string) {
	c.backlog, c.size = append(c.backlog, line), c.size+len(line)
	for c.size > maxBacklog && len(c.backlog) > 1 {
		c.backlog, c.size, c.dropped = c.backlog[1:], c.size-len(c.backlog[0]), c.dropped+1
	}
}

// flush is the only place that can block. It ignores errors, as there is nowhere left to report them.
func (c *Console) flush() {
	c.writing.Lock()
	defer c.writing.Unlock()
	c.mu.Lock()
	lines, dropped, newest := c.backlog, c.dropped, task{}
	if n := len(c.tasks); n > 0 && c.terminal {
		newest = c.tasks[n-1]
	}
	c.backlog, c.size, c.dropped = nil, 0, 0
	c.mu.Unlock()

	text := strings.Join(lines, "")
	if dropped > 0 {
		text = stamped(time.Now(), fmt.Sprintf("! the terminal was blocked; lines dropped here: %d", dropped)) + text
	}
	if text != "" {
		c.bar.hide()
		_, _ = io.WriteString(c.out, text)
	}
	c.bar.show(c.out, newest)
}
