package view

import (
	"sync"

	"chessuhc/internal/api"
)

// Window is where readers look at the latest Facts. It is safe for concurrent use.
type Window struct {
	mu      sync.Mutex
	facts   *Facts
	changed chan struct{}
}

// NewWindow returns a window with nothing in it yet.
func NewWindow() *Window { return &Window{facts: new(Facts), changed: make(chan struct{})} }

// Show replaces the facts. Readers are woken only if asked: on the timer's beat or
// with public news, never because of a trigger, whose timing alone could give a power away.
func (w *Window) Show(facts Facts, wake bool) { w.update(func(f *Facts) { *f = facts }, wake) }

// Amend changes some of the facts in the middle of a turn, and wakes the readers.
func (w *Window) Amend(change func(*Facts)) { w.update(change, true) }

func (w *Window) update(change func(*Facts), wake bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.facts = new(*w.facts)
	change(w.facts)
	if wake {
		close(w.changed)
		w.changed = make(chan struct{})
	}
}

// Facts returns the latest.
func (w *Window) Facts() *Facts {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.facts
}

// Changed returns a channel that is closed when the view next has news.
func (w *Window) Changed() <-chan struct{} {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.changed
}

// View returns what anyone may know.
func (w *Window) View(language string) api.View { return w.Facts().View(language) }

// Status is the part of the View that is cheap to make.
func (w *Window) Status() api.Status { return w.Facts().Status() }

// Pregen is the part of the View that the console's bar follows.
func (w *Window) Pregen() api.Pregen { return w.Facts().Pregen }
