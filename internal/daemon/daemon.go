// Package daemon is the referee's loop. Each turn it polls the server, feeds
// what happened to the director, commits the new state together with the
// commands that follow from it, and only then sends them.
//
// One lock covers a whole turn or host command. Views are served from a
// snapshot, so a stalled server never blocks the dashboard.
package daemon

import (
	crand "crypto/rand"
	"errors"
	"log/slog"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/daemon/store"
	"chessuhc/internal/history"
	"chessuhc/internal/minecraft/mccmd"
	"chessuhc/internal/minecraft/protocol"
	"chessuhc/internal/setup/config"
	"chessuhc/logwatch"
	"chessuhc/rcon"
)

// Options is what a Daemon needs besides its config.
type Options struct {
	Log *slog.Logger // nil for none. It is never told a secret.
	// Seed fixes all chance, for demos and tests. With 0 it comes from crypto/rand.
	Seed uint64
	// Said hears each line said to everyone, in the config's language, with the phase that its turn ended in.
	Said func(api.Line, director.Phase)
	RCON []rcon.Option
}

// Daemon referees one server. It is an api.Backend.
type Daemon struct {
	opts   Options
	log    *slog.Logger
	chance *rand.Rand

	mu      sync.Mutex
	config  *config.Config
	rules   *director.Rules // the config's, but for cards that must wait for the next game
	store   *store.Store
	record  *store.Record
	history store.History // not committed yet
	unsaved bool          // the record has changed in a way that must be committed before the next batch
	fatal   error

	client  *rcon.Client
	link    protocol.Client
	stage   mccmd.Builder
	contact contact
	shown   shown
	buttons buttons

	follower *logwatch.Follower

	pending []director.Intent  // to go out with the next turn
	clicks  []director.Request // on the admin panel, to be answered once the turn's commands are out
	causes  map[string]string  // the log's last death message, by name
	spoiled time.Time          // when the host's peek was last announced

	public   public
	snapshot atomic.Pointer[snapshot]
}

// Open takes the game's lock and reads its state. It does not touch the server yet.
func Open(cfg *config.Config, opts Options) (*Daemon, error) {
	if cfg.RCON.Password == "" {
		return nil, errors.New("no RCON password: run 'chessuhc init SERVER_DIR', or set rcon.password in " + cfg.Path)
	}
	db, record, err := store.Open(cfg.Dir)
	if err != nil {
		return nil, err
	}
	d := &Daemon{opts: opts, log: opts.Log, chance: newChance(opts.Seed), store: db, record: record, causes: map[string]string{}}
	if d.log == nil {
		d.log = slog.New(slog.DiscardHandler)
	}
	d.public.games, _ = history.IDs(cfg.Dir) // with no list the dashboard only offers no replay
	d.forgetShown()
	d.dial(cfg)
	// The first commit shows a full disk before any player is touched.
	if err := errors.Join(d.adopt(cfg), d.reopen(), d.commit()); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	d.publish(true)
	return d, nil
}

func newChance(seed uint64) *rand.Rand {
	if seed != 0 {
		return rand.New(rand.NewPCG(seed, 0))
	}
	var key [32]byte
	_, _ = crand.Read(key[:]) // it cannot fail
	return rand.New(rand.NewChaCha8(key))
}

// Close saves the clock and lets go of the server and the state file. A game in play goes on at the next Open.
func (d *Daemon) Close() error {
	d.mu.Lock()
	defer d.mu.Unlock()
	var err error
	if d.fatal == nil {
		err = d.commit()
	}
	d.fatal = errors.New("the daemon is shutting down")
	if d.follower != nil {
		d.follower.Close()
	}
	return errors.Join(err, d.client.Close(), d.store.Close())
}

// Written is how many bytes have gone to the state file since Open.
func (d *Daemon) Written() int64 { return d.store.Written() }

// commit puts the record on disk. After a failure the daemon must not play on.
func (d *Daemon) commit() error {
	if err := d.store.Commit(d.record, d.history); err != nil {
		d.fatal = &unsavedError{err}
		return d.fatal
	}
	d.history, d.unsaved = store.History{}, false
	d.contact.committed = d.record.Game
	return nil
}

// unsavedError ends the daemon: it could not save.
type unsavedError struct{ cause error }

func (e *unsavedError) Error() string {
	return e.cause.Error() + ". The game is stopped where it was last saved; free some disk space and start chessuhc again to go on"
}

func (e *unsavedError) Unwrap() error { return e.cause }
