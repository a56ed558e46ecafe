package logwatch

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/fsnotify/fsnotify"
)

const (
	// backlog is how many events wait for a slow reader.
	backlog = 1024
	// pollEvery covers what fsnotify misses: network and container mounts, a
	// folder that is not there yet, a system with no watches left.
	pollEvery = 100 * time.Millisecond
)

// Follower reports the events that a server appends to its log. It outlasts
// rotation, truncation and a missing file or folder, and ends only at Close.
type Follower struct {
	events  chan Event
	dropped atomic.Int64
	err     atomic.Pointer[error]

	stop    context.CancelFunc
	running sync.WaitGroup

	mu     sync.Mutex
	cursor cursor
}

// Follow starts at the present end of the file: any line completed after it
// returns is seen. A file that appears later is read from its start.
func Follow(path string) *Follower {
	f := &Follower{events: make(chan Event, backlog)}
	f.start(path, f.offer)
	return f
}

// Events gives the events in order, and is closed by Close. The follower never
// waits for its reader: with 1024 events unread, it drops the oldest.
func (f *Follower) Events() <-chan Event { return f.events }

// Dropped counts the events that the reader was too slow for.
func (f *Follower) Dropped() int { return int(f.dropped.Load()) }

// Err is nil while the log is there and readable. Otherwise it gives the
// reason, such as fs.ErrNotExist, and the follower keeps trying.
func (f *Follower) Err() error { return *f.err.Load() }

// CatchUp returns once every complete line now in the file has gone to Events.
// It is for callers who must not race the follower, which otherwise needs no help.
func (f *Follower) CatchUp() {
	f.mu.Lock()
	defer f.mu.Unlock()
	if !f.cursor.stopped() {
		err := f.cursor.advance()
		f.err.Store(&err)
	}
}

// Close stops the follower and waits for it. It is safe to repeat.
func (f *Follower) Close() {
	f.stop()
	f.running.Wait()
}

// Expect tells whether the log at path belongs to a given server. It calls
// provoke, which should make that server log text, and then waits until a new
// line contains text or ctx ends.
func Expect(ctx context.Context, path, text string, provoke func() error) error {
	found := make(chan struct{})
	signal := sync.OnceFunc(func() { close(found) })
	f := &Follower{events: make(chan Event)}
	f.start(path, func(line string) {
		if strings.Contains(line, text) {
			signal()
		}
	})
	defer f.Close()

	if err := provoke(); err != nil {
		return err
	}
	select {
	case <-found:
		return nil
	case <-ctx.Done():
		if err := f.Err(); err != nil {
			return err
		}
		return fmt.Errorf("%q did not appear in %s: %w", text, path, context.Cause(ctx))
	}
}

func (f *Follower) start(path string, emit func(line string)) {
	ctx, stop := context.WithCancel(context.Background())
	f.stop = stop
	f.cursor = cursor{path: path, emit: emit, stop: ctx.Done()}
	err := f.cursor.seekEnd()
	f.err.Store(&err)
	f.running.Go(func() {
		watch(ctx, filepath.Dir(path), f.CatchUp)
		f.mu.Lock()
		defer f.mu.Unlock()
		f.cursor.close()
		close(f.events)
	})
}

func (f *Follower) offer(line string) {
	ev, ok := Parse(line)
	if !ok {
		return
	}
	if len(f.events) == backlog {
		select {
		case <-f.events:
			f.dropped.Add(1)
		default: // the reader has just caught up
		}
	}
	f.events <- ev // there is room, since nobody else sends
}

// watch calls wake when something in dir changes, and at intervals, until ctx ends.
func watch(ctx context.Context, dir string, wake func()) {
	ticker := time.NewTicker(pollEvery)
	defer ticker.Stop()

	var changes <-chan fsnotify.Event
	var failures <-chan error
	watcher, err := fsnotify.NewWatcher()
	if err == nil {
		defer watcher.Close()
		changes, failures = watcher.Events, watcher.Errors
	}
	for {
		if changes != nil && len(watcher.WatchList()) == 0 {
			_ = watcher.Add(dir) // the folder may come later; the ticker serves until then
		}
		wake()
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		case <-failures: //nolint:errcheck // at worst changes were missed, and wake finds those
		case _, open := <-changes:
			if !open {
				changes, failures = nil, nil
			}
		}
	}
}
