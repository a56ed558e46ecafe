package config

import (
	"context"
	"path/filepath"
	"time"

	"github.com/fsnotify/fsnotify"
)

const (
	// lookEvery is how long the files must hold still, since editors save in several steps.
	lookEvery = 150 * time.Millisecond
	// A file that has lost lines, or is missing or empty, is most often a save under way.
	// It must hold still for this many looks.
	looksIfShrunk, looksIfLacking = 4, 10
	// sweep catches what fsnotify cannot: a symlink's target, a network or container mount.
	sweep = 400 * time.Millisecond
	// rereadSweeps is how often the bytes are read even though size and time are
	// unchanged, as they can be where a file system rounds times.
	rereadSweeps = 5
)

// Change is the outcome of a save: a whole new Config, or why there is none.
type Change struct {
	Config *Config
	Err    error
}

// Watch reports each change to the files that from was loaded from, write-backs
// included. It closes the channel once ctx ends.
func Watch(ctx context.Context, from *Config) <-chan Change {
	changes := make(chan Change)
	w := &watcher{path: from.Path, dir: from.Dir, good: from.source, reported: from.source.digest(), changes: changes}
	go w.run(ctx)
	return changes
}

type watcher struct {
	path, dir string
	changes   chan<- Change
	good      *source // of the latest Config
	reported  digest  // of the files behind the latest Change
	pending   digest  // of the files at the last look, when they are not yet reported
	looks     int     // how many looks in a row found pending
}

func (w *watcher) run(ctx context.Context) {
	defer close(w.changes)
	// Without fsnotify, as when the system is out of watches, the sweep alone does the work.
	var events <-chan fsnotify.Event
	var failures <-chan error
	if notify, err := fsnotify.NewWatcher(); err == nil {
		defer notify.Close()
		events, failures = notify.Events, notify.Errors
		for _, dir := range []string{w.dir, filepath.Join(w.dir, CardsFolder), filepath.Join(w.dir, StructuresFolder)} {
			_ = notify.Add(dir) // one that appears later is left to the sweep
		}
	}
	sweeps := time.NewTicker(sweep)
	defer sweeps.Stop()
	next := time.NewTimer(0)
	defer next.Stop()
	listed, quiet := w.listing(), 0
	for {
		select {
		case <-ctx.Done():
			return
		case <-failures: //nolint:errcheck // an overflow, which the sweep makes good
		case event := <-events:
			if w.looks == 0 && w.concerns(event.Name) {
				next.Reset(0)
			}
		case <-sweeps.C:
			now := w.listing()
			if quiet++; w.looks == 0 && (now != listed || quiet >= rereadSweeps) {
				listed, quiet = now, 0
				next.Reset(0)
			}
		case <-next.C:
			if w.look(ctx) {
				next.Reset(lookEvery)
			}
		}
	}
}

// concerns leaves out the daemon's own state, which changes all the time in the same folder.
func (w *watcher) concerns(name string) bool {
	return name == w.path || filepath.Dir(name) != w.dir
}

// listing changes when a file's size or time does, and costs no read.
func (w *watcher) listing() string {
	return stamp(w.path) + stampAll(filepath.Join(w.dir, CardsFolder)) + stampAll(filepath.Join(w.dir, StructuresFolder))
}

// look reports a change that has held still since the last look, and says whether to look again soon.
func (w *watcher) look(ctx context.Context) bool {
	src := readSource(w.path)
	sum := src.digest()
	switch {
	case sum == w.reported:
		w.looks = 0
		return false
	case w.looks == 0 || sum != w.pending:
		w.pending, w.looks = sum, 1
		return true
	case w.looks < looksIfLacking && src.lacksFile(), w.looks < looksIfShrunk && src.shrunkSince(w.good):
		w.looks++
		return true
	}
	w.reported, w.looks = sum, 0
	var change Change
	if src.emptiedSince(w.good) {
		change.Err = src.emptyError()
	} else if change.Config, change.Err = src.load(); change.Err == nil {
		w.good = &src
	}
	select {
	case w.changes <- change:
	case <-ctx.Done():
	}
	return false
}
