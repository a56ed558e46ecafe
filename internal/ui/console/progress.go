package console

import (
	"context"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/schollz/progressbar/v3"

	"chessuhc/internal/api"
)

// task is a long piece of work. The zero value is none.
type task struct {
	label       string
	done, total int
}

func (t task) quarter() int { return 4 * t.done / t.total }

// Progress says how far the work called label has come: as a bar on a terminal, and as a line each
// quarter in a file. The work ends when done reaches total, or with a total of 0.
// Of several at once, the bar shows the one that began last.
func (c *Console) Progress(label string, done, total int) {
	now := task{label, max(done, 0), total}
	c.change(func() {
		i := slices.IndexFunc(c.tasks, func(t task) bool { return t.label == label })
		if now.done >= total {
			if !c.terminal && i >= 0 && total > 0 {
				c.queue(stamped(time.Now(), label+": 100%"))
			}
			c.tasks = slices.DeleteFunc(c.tasks, func(t task) bool { return t.label == label })
			return
		}
		if !c.terminal && (i < 0 || c.tasks[i].quarter() != now.quarter()) {
			c.queue(stamped(time.Now(), fmt.Sprintf("%s: %d%%", label, 100*now.done/total)))
		}
		if i < 0 {
			c.tasks = append(c.tasks, now)
		} else {
			c.tasks[i] = now
		}
	})
}

// Pregenerator is a daemon, as far as the bar needs one.
type Pregenerator interface {
	Pregen() api.Pregen
	Changed() <-chan struct{}
}

// FollowPregen shows the Progress of each pre-generation until ctx ends.
func (c *Console) FollowPregen(ctx context.Context, from Pregenerator) {
	for {
		changed, p := from.Changed(), from.Pregen()
		c.Progress("generating the board", p.Done, p.Total)
		select {
		case <-changed:
		case <-ctx.Done():
			return
		}
	}
}

// bar is the terminal's last line.
type bar struct {
	task    task
	drawing *progressbar.ProgressBar // nil when no task has been shown since the last one ended
	hidden  bool
}

// hide blanks the line, so that text can be written there.
func (b *bar) hide() {
	if b.drawing != nil && !b.hidden {
		_ = b.drawing.Clear()
	}
	b.hidden = true
}

// show ignores errors, since the bar is only a courtesy.
func (b *bar) show(out io.Writer, t task) {
	if t.label != b.task.label || t.total != b.task.total {
		b.hide()
		if b.drawing = nil; t.total > 0 {
			b.drawing = progressbar.NewOptions(t.total, progressbar.OptionSetWriter(out), progressbar.OptionSetDescription(t.label))
		}
	}
	if b.drawing != nil && (b.hidden || t != b.task) {
		_ = b.drawing.Set(t.done)
		if b.hidden { // Set draws only when the percentage has changed
			_ = b.drawing.RenderBlank()
		}
	}
	b.task, b.hidden = t, false
}
