// Package session is the daemon's conversation with one server. It keeps the
// pack current, knows which player has which id, notices when the server has
// restarted or gone back in time, and delivers each command exactly once.
//
// It knows no rules. Its methods are for one goroutine at a time, except Waiting.
package session

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"time"

	"chessuhc/director"
	"chessuhc/internal/lang"
	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/minecraft/protocol"
	"chessuhc/internal/setup/config"
	"chessuhc/rcon"
)

// Stored is the part of the state file that a Session owns.
type Stored struct {
	Bookmark Bookmark
	Outbox   []protocol.Batch // committed with the state that caused them, and perhaps not yet run
	Players  Roster
}

// Referee is what a Session needs of the daemon.
type Referee interface {
	// Game is the game as it stands.
	Game() director.State
	// Commit stores whatever has changed. Nothing is sent until it succeeds.
	Commit() error
	// Recover makes good a Break, and returns the commands that this takes.
	Recover(Break) []protocol.Command
	// Warn tells the host.
	Warn(director.Text)
}

// Options is what a Session needs besides its config.
type Options struct {
	Referee  Referee
	Log      *slog.Logger
	RCON     []rcon.Option
	TakeOver bool                  // referee the world even if another daemon has a game open in it
	Progress func(done, total int) // hears of each batch of a long outbox
	Stalled  func()                // called, on a goroutine of its own, when a reply is overdue
	// Heard, if set, hears each command and what came of it.
	Heard func(command, reply string, err error)
}

// Session is the conversation with one server, over as many connections as it takes.
type Session struct {
	Errands

	opts    Options
	stored  *Stored
	line    *line
	pack    packKeeper
	watch   continuity
	owner   ownership
	outbox  outbox
	beats   int  // since the last audit
	asked   bool // the host is giving a command
	last    protocol.Poll
	latency time.Duration
	arrived map[director.UUID]bool
	failed  map[string]bool // the failures that the host has been told of
}

// Patience is how often in a row something may fail before it is more than a hiccup.
const Patience = 3

// New does not touch the server yet.
func New(cfg *config.Config, stored *Stored, opts Options) *Session {
	s := &Session{opts: opts, stored: stored, arrived: map[director.UUID]bool{}, failed: map[string]bool{}}
	s.owner.takeOver, s.beats = opts.TakeOver, auditEvery
	if stored.Bookmark.Owner == 0 {
		stored.Bookmark.Owner = 1 + rand.IntN(1_000_000_000)
	}
	s.line = &line{options: opts.RCON, stalled: opts.Stalled, heard: opts.Heard, warn: opts.Referee.Warn}
	s.line.dial(cfg.RCON)
	s.outbox = outbox{stored: stored}
	s.pack = packKeeper{client: s.Client(), config: cfg, log: opts.Log, warn: opts.Referee.Warn}
	s.Errands = Errands{client: s.Client(), bookmark: &stored.Bookmark, warn: opts.Referee.Warn}
	return s
}

// Configure brings new settings into force.
func (s *Session) Configure(cfg *config.Config) {
	// A running server keeps its old password, so a new one is taken only once the old is refused.
	if cfg.RCON.Address != s.pack.config.RCON.Address {
		s.line.dial(cfg.RCON)
	}
	s.pack.configure(cfg)
	s.AuditSoon()
}

// Close hangs up.
func (s *Session) Close() error { return s.line.close() }

// Client is for the questions that need a reply of their own.
func (s *Session) Client() protocol.Client {
	return protocol.Client{Conn: s.line, Narrow: s.line.narrow()}
}

// Strain is how much of the last reply's delay was the server's own work, and not the way there.
func (s *Session) Strain() time.Duration { return s.line.last - s.line.quickest }

// HasOwned reports whether this process has refereed the world.
func (s *Session) HasOwned() bool { return s.owner.owned }

// Vitals is the health of those online, in hearts, as far as the last poll knew it.
func (s *Session) Vitals() map[director.UUID]float64 {
	hearts := make(map[director.UUID]float64, len(s.last.Players))
	for uuid, p := range s.stored.Players {
		if row := s.last.Players[p.ID]; row.Health > 0 {
			hearts[uuid] = float64(row.Health) / 2
		}
	}
	return hearts
}

// Version is the server's. Its ID is empty until the pack has answered.
func (s *Session) Version() mc.Version { return s.pack.version }

// Latency is how long the last poll took.
func (s *Session) Latency() time.Duration { return s.latency }

// Waiting is how long the reply that is awaited now has taken, or 0. Any goroutine may ask.
func (s *Session) Waiting() time.Duration { return s.line.waiting() }

// Send adds commands to the outbox, commits, and then empties the outbox.
func (s *Session) Send(ctx context.Context, commands []protocol.Command) error {
	older := len(s.stored.Outbox)
	s.report(s.outbox.add(commands))
	if err := s.opts.Referee.Commit(); err != nil {
		s.stored.Outbox = s.stored.Outbox[:older]
		return err
	}
	return s.flush(ctx)
}

// SendUnsaved is Send for a daemon that cannot commit and is on its way out.
func (s *Session) SendUnsaved(ctx context.Context, commands []protocol.Command) error {
	// The batches that could not be saved took up numbers, so these open a run of their own.
	s.outbox.openRun(s.outbox.last)
	s.outbox.add(commands)
	return s.flush(ctx)
}

// longOutbox is how many batches are worth a progress bar.
const longOutbox = 10

func (s *Session) flush(ctx context.Context) error {
	total := len(s.stored.Outbox)
	if total >= longOutbox {
		defer s.opts.Progress(0, 0)
	}
	for len(s.stored.Outbox) > 0 {
		if total >= longOutbox {
			s.opts.Progress(total-len(s.stored.Outbox), total)
		}
		failures, err := s.Client().Send(ctx, s.stored.Bookmark.Owner, s.stored.Outbox[0])
		if errors.Is(err, rcon.ErrNoReply) && ctx.Err() == nil {
			s.report(s.outbox.lost())
		}
		if err != nil {
			return err
		}
		s.outbox.confirm()
		s.report(failures)
	}
	return nil
}

// report tells the host of failed commands, but of each kind only once: one that is retried would never stop.
func (s *Session) report(failures []protocol.Failure) {
	for _, f := range failures {
		if what := f.String(); !s.failed[what] {
			s.failed[what] = true
			s.opts.Referee.Warn(director.Say("daemon.command_failed", lang.Word("What", what)))
		}
	}
}
