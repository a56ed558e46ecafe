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
	"time"

	"chessuhc/director"
	"chessuhc/internal/lang"
	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/minecraft/mccmd"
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
	Referee Referee
	Log     *slog.Logger
	RCON    []rcon.Option
	Stalled func() // called, on a goroutine of its own, when a reply is overdue
}

// Session is the conversation with one server, over as many connections as it takes.
type Session struct {
	Errands

	opts    Options
	stored  *Stored
	line    *line
	pack    packKeeper
	watch   continuity
	outbox  outbox
	latency time.Duration
	arrived map[director.UUID]bool
	failed  map[string]bool // the failures that the host has been told of
}

// Patience is how often in a row something may fail before it is more than a hiccup.
const Patience = 3

// New does not touch the server yet.
func New(cfg *config.Config, stored *Stored, opts Options) *Session {
	s := &Session{opts: opts, stored: stored, arrived: map[director.UUID]bool{}, failed: map[string]bool{}}
	s.line = &line{options: opts.RCON, stalled: opts.Stalled}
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
}

// Close hangs up.
func (s *Session) Close() error { return s.line.close() }

// Client is for the questions that need a reply of their own.
func (s *Session) Client() protocol.Client { return protocol.Client{Conn: s.line} }

// Version is the server's. Its ID is empty until the pack has answered.
func (s *Session) Version() mc.Version { return s.pack.version }

// Latency is how long the last poll took.
func (s *Session) Latency() time.Duration { return s.latency }

// Waiting is how long the reply that is awaited now has taken, or 0. Any goroutine may ask.
func (s *Session) Waiting() time.Duration { return s.line.waiting() }

// Reading is the server at an instant when it has run every batch made so far.
type Reading struct {
	protocol.Poll
	Present []protocol.Player      // everyone online, bound or not
	Arrived map[director.UUID]bool // bound since the last Reading was dealt with
	Stale   bool                   // triggers may have waited too long to be carried out
}

// Read polls the server. It first finishes the batches left over, and gives their ids to those who have come.
func (s *Session) Read(ctx context.Context) (Reading, error) {
	poll, err := s.currentPoll(ctx)
	if err != nil {
		return Reading{}, err
	}
	present := s.stored.Players.boundIn(poll)
	if len(present) != poll.Online {
		if present, err = s.Client().Players(ctx); err != nil {
			return Reading{}, err
		}
		if poll, err = s.bind(ctx, poll, present); err != nil {
			return Reading{}, err
		}
		// Otherwise someone could not be bound, as on the death screen. They are online all the same.
		if bound := s.stored.Players.boundIn(poll); len(bound) == poll.Online {
			present = bound
		}
	}
	return Reading{Poll: poll, Present: present, Arrived: s.arrived, Stale: s.watch.stale}, nil
}

func (s *Session) bind(ctx context.Context, poll protocol.Poll, present []protocol.Player) (protocol.Poll, error) {
	var commands []protocol.Command
	for _, p := range present {
		if _, bound := poll.Players[s.stored.Players[p.UUID].ID]; !bound {
			s.arrived[p.UUID] = true
			commands = append(commands, mccmd.Bind(p.UUID, s.stored.Players.enrol(p)))
		}
	}
	if err := s.Send(ctx, commands); err != nil {
		return poll, err
	}
	return s.currentPoll(ctx)
}

// currentPoll polls until the server has run all that is in the outbox.
func (s *Session) currentPoll(ctx context.Context) (protocol.Poll, error) {
	for {
		poll, err := s.poll(ctx)
		if err != nil {
			return poll, err
		}
		var commands []protocol.Command
		if kind := s.watch.check(s.stored.Bookmark, poll); kind != Unbroken {
			if kind == NewWorld && s.opts.Referee.Game().Phase.Running() {
				return poll, ErrOtherWorld
			}
			commands = append(mccmd.Unbind(), s.opts.Referee.Recover(kind)...)
			s.stored.Bookmark.startOver(poll, kind)
			s.watch.stale = true
			s.restarted()
			clear(s.failed)
		}
		s.stored.Bookmark.Stamp = poll.Stamp
		s.outbox.align(poll.Applied)
		if len(commands)+len(s.stored.Outbox) == 0 {
			return poll, nil
		}
		if err := s.Send(ctx, commands); err != nil {
			return poll, err
		}
	}
}

func (s *Session) poll(ctx context.Context) (protocol.Poll, error) {
	began := time.Now()
	poll, err := s.Client().Poll(ctx)
	s.latency = time.Since(began)
	if errors.Is(err, rcon.ErrNotSent) && s.line.redial(s.pack.config, err) {
		poll, err = s.Client().Poll(ctx)
	}
	if s.line.reconnected() {
		s.watch.connectionLost()
		s.pack.ready = false
	}
	if !s.pack.needsCare(poll, err) {
		return poll, err
	}
	s.watch.stale = s.watch.stale || err != nil
	return s.pack.care(ctx, poll, err == nil, s.opts.Referee.Game().Phase.Running())
}

// Done records that a Reading has been dealt with up to a tick, and returns the command that tells the pack so.
func (s *Session) Done(r Reading, tick director.Ticks) []protocol.Command {
	// Triggers join the ledger last, so those of an outage can be on a later page.
	if !r.More {
		s.watch.stale, s.arrived = false, map[director.UUID]bool{}
	}
	s.stored.Players.noteHolds(r.Poll, s.opts.Referee.Game().Phase != director.Idle)
	return s.stored.Bookmark.acknowledge(r.Events, tick)
}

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

func (s *Session) flush(ctx context.Context) error {
	for len(s.stored.Outbox) > 0 {
		failures, err := s.Client().Send(ctx, s.stored.Outbox[0])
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
