// Package daemon is the referee's loop. Each turn it polls the server, feeds
// what happened to the director, commits the new state together with the
// commands that follow from it, and only then sends them.
//
// The parts in the folders below each own some of the state. This package has
// the loop, the lock, the host's commands and the settings. One lock covers a
// whole turn or command; views are served from a copy, and never wait for it.
package daemon

import (
	"cmp"
	"context"
	crand "crypto/rand"
	"errors"
	"log/slog"
	"math/rand/v2"
	"time"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/daemon/board"
	"chessuhc/internal/daemon/reconcile"
	"chessuhc/internal/daemon/session"
	"chessuhc/internal/daemon/store"
	"chessuhc/internal/daemon/view"
	"chessuhc/internal/lang"
	"chessuhc/internal/setup/config"
	"chessuhc/internal/ui/discord"
	"chessuhc/rcon"
)

// Options is what a Daemon needs besides its config.
type Options struct {
	Log *slog.Logger // nil for none. It is never told a secret.
	// Seed fixes all chance, for demos and tests. With 0 it comes from crypto/rand.
	Seed uint64
	// Said hears each line said to everyone, in the config's language, with the phase that its turn ended in.
	Said func(api.Line, director.Phase)
	// Progress hears how far a long delivery, such as a deal, has got, and 0 of 0 at its end.
	Progress func(label string, done, total int)
	TakeOver bool             // referee the world even if another daemon has a game open in it
	Discord  bool             // post to discord.webhook, which a demo or a benchmark must not
	Now      func() time.Time // nil for the wall clock
	Second   time.Duration    // how long a number of a countdown stands; 0 for a driver that moves time itself
	RCON     []rcon.Option
}

// Daemon referees one server. It is an api.Backend.
type Daemon struct {
	*view.Window

	opts Options
	lock chan struct{} // full while held; it guards the rest

	chance *rand.Rand
	saver  *store.Saver
	record *store.Record
	fatal  error

	session       *session.Session
	reconciler    *reconcile.Reconciler
	board         *board.Board
	settings      *settings
	notices       *notices
	chronicle     *chronicle
	panel         adminPanel
	doorbell      doorbell
	herald        herald
	health        health
	chore         chore
	failedSurveys int // rounds in a row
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
	opts.Log = cmp.Or(opts.Log, slog.New(slog.DiscardHandler))
	if opts.Now == nil {
		opts.Now = time.Now
	}
	d := &Daemon{
		Window: view.NewWindow(), opts: opts, lock: make(chan struct{}, 1),
		chance: newChance(opts.Seed), saver: store.NewSaver(db), record: record,
		reconciler: reconcile.New(&record.Evening.Traces, record.Mail),
	}
	d.board = board.New(&record.Board, &record.Evening.Notes, d.chance)
	d.session = session.New(cfg, &record.Stored, session.Options{
		Referee: referee{d}, Log: opts.Log, RCON: opts.RCON, TakeOver: opts.TakeOver, Stalled: d.showStall, Progress: referee{d}.progress,
	})
	d.settings = &settings{record: record, now: opts.Now, changed: d.session.Configure}
	d.notices = &notices{log: opts.Log, settings: d.settings, game: &record.Game}
	d.settings.notices = d.notices
	d.chronicle, err = openChronicle(cfg.Dir, db, record)
	// The first commit shows a full disk before any player is touched.
	if err := errors.Join(err, d.settings.adopt(cfg), d.commit()); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	if record.Game.Phase.Running() {
		d.saveWorld() // the last daemon's may not have got through
		if cfg.IsEmpty() {
			d.notices.warn(director.Say("daemon.empty_config"))
		}
	}
	if opts.Discord {
		d.herald.poster = discord.Start(cfg.Dir)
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
func (d *Daemon) Close() (err error) {
	defer d.take()()
	d.chore.drop()
	if d.fatal == nil {
		err = d.saver.Store.Commit(d.record, d.chronicle.recorder.Pending)
	}
	d.fatal = lang.Errorf("daemon.problem.closing")
	d.doorbell.close()
	d.herald.close()
	return errors.Join(err, d.session.Close(), d.saver.Store.Close())
}

// Written is how many bytes have gone to the state file since Open.
func (d *Daemon) Written() int64 { return d.saver.Store.Written() }

// take waits for the lock, and returns the way to let go of it.
func (d *Daemon) take() (release func()) {
	d.lock <- struct{}{}
	return func() { <-d.lock }
}

// takeUnlessHung is take for someone who is waiting for an answer.
func (d *Daemon) takeUnlessHung(ctx context.Context) (release func(), err error) {
	look := time.NewTicker(session.Overdue / 10)
	defer look.Stop()
	for {
		select {
		case d.lock <- struct{}{}:
			return func() { <-d.lock }, nil
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-look.C:
			if d.session.Waiting() > 2*session.Overdue {
				return nil, lang.Errorf("daemon.problem.hung")
			}
		}
	}
}

// commit puts the record on disk if it has changed. After a failure the daemon must not play on.
func (d *Daemon) commit() error {
	committed, err := d.saver.Save(d.record, d.chronicle.recorder.Pending)
	if err != nil {
		d.fatal = &unsavedError{err}
		return d.fatal
	}
	if committed {
		d.chronicle.committed(d.record.Game)
	}
	return nil
}

// unsavedError ends the daemon: it could not save.
type unsavedError struct{ cause error }

func (e *unsavedError) Error() string {
	return e.cause.Error() + ". The game is stopped where it was last saved; free some disk space and start chessuhc again to go on"
}

func (e *unsavedError) Unwrap() error { return e.cause }
