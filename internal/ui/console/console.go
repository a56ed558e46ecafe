// Package console is the daemon's terminal: a slog handler that writes plain
// lines for a host, and the progress bar of pre-generation.
package console

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"os"
	"sync"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"chessuhc/internal/api"
)

// Console is a slog.Handler.
type Console struct {
	mu  sync.Mutex
	out io.Writer
	bar *progressbar.ProgressBar
}

// New returns a Console that writes to out.
func New(out io.Writer) *Console { return &Console{out: out} }

// IsTerminal reports whether a person is watching w.
func IsTerminal(w io.Writer) bool {
	file, is := w.(*os.File)
	return is && term.IsTerminal(int(file.Fd()))
}

// Enabled leaves out debug messages.
func (c *Console) Enabled(_ context.Context, level slog.Level) bool { return level >= slog.LevelInfo }

// Handle writes one line, above the bar if there is one.
func (c *Console) Handle(_ context.Context, r slog.Record) error {
	line := r.Message
	if r.Level >= slog.LevelWarn {
		line = "! " + line
	}
	for attr := range r.Attrs {
		line += " " + attr.String()
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.bar != nil {
		_ = c.bar.Clear() // a terminal that cannot take this cannot take the line either
	}
	_, err := fmt.Fprintln(c.out, r.Time.Format("15:04:05"), line)
	return err
}

// WithAttrs drops the attributes: a host's lines carry no context.
func (c *Console) WithAttrs([]slog.Attr) slog.Handler { return c }

// WithGroup drops the group likewise.
func (c *Console) WithGroup(string) slog.Handler { return c }

// Pregenerator is a daemon, as far as the bar needs one.
type Pregenerator interface {
	Pregen() api.Pregen
	Changed() <-chan struct{}
}

// FollowPregen shows each pre-generation until ctx ends: as a bar on a terminal, and by quarters in a file.
func (c *Console) FollowPregen(ctx context.Context, from Pregenerator) {
	const what = "generating the board"
	quarter := -1
	for {
		changed, p := from.Changed(), from.Pregen()
		running := p.Done < p.Total
		switch {
		case IsTerminal(c.out):
			c.draw(what, p, running)
		case !running:
			quarter = -1
		case 4*p.Done/p.Total != quarter:
			quarter = 4 * p.Done / p.Total
			slog.New(c).Info(fmt.Sprintf("%s: %d%%", what, 100*p.Done/p.Total))
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return
		}
	}
}

// draw ignores errors, since the bar is only a courtesy.
func (c *Console) draw(what string, p api.Pregen, running bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case running && c.bar == nil:
		c.bar = progressbar.NewOptions(p.Total, progressbar.OptionSetWriter(c.out), progressbar.OptionSetDescription(what))
		fallthrough
	case running:
		_ = c.bar.Set(p.Done)
	case c.bar != nil:
		_ = c.bar.Clear()
		c.bar = nil
	}
}
