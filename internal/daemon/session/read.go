package session

import (
	"context"
	"errors"
	"time"

	"chessuhc/director"
	"chessuhc/internal/minecraft/mccmd"
	"chessuhc/internal/minecraft/protocol"
	"chessuhc/rcon"
)

// Reading is the server at an instant when it has run every batch made so far.
type Reading struct {
	protocol.Poll
	Present []protocol.Player      // everyone online, bound or not
	Arrived map[director.UUID]bool // bound since the last Reading was dealt with
	Stale   bool                   // triggers may have waited too long to be carried out
}

// Occasion is why the daemon reads the server.
type Occasion struct {
	Timed bool // a beat of the timer; every few are an audit
	Asked bool // the host gives a command
}

// auditEvery beats is often enough to mend a setting before it matters, and seldom enough to cost little.
const auditEvery = 4

// Read polls the server. It first finishes the batches left over, and gives their ids to those who have come.
func (s *Session) Read(ctx context.Context, why Occasion) (Reading, error) {
	if why.Timed {
		s.beats++
	}
	s.asked = why.Asked
	poll, err := s.currentPoll(ctx)
	if err == nil && len(s.stored.Players.boundIn(poll))+len(poll.New) != poll.Online {
		// Someone bears an id that this daemon never gave, or that another bears too.
		poll, err = s.sendAndPoll(ctx, mccmd.Unbind())
	}
	var named []protocol.Player
	if err == nil && len(poll.New) > 0 {
		if named, err = s.Client().Name(ctx, poll.New); err == nil {
			poll, err = s.bind(ctx, named)
		}
	}
	if err != nil {
		return Reading{}, err
	}
	// Someone who could not be bound, as on the death screen, is online all the same.
	present := s.stored.Players.boundIn(poll)
	for _, p := range poll.New {
		if known, found := s.stored.Players[p.UUID]; found {
			present = append(present, protocol.Player{UUID: p.UUID, Name: known.Name})
		}
	}
	if why.Timed {
		s.watchTime(poll)
	}
	s.last = poll
	return Reading{Poll: poll, Present: present, Arrived: s.arrived, Stale: s.watch.stale}, nil
}

func (s *Session) bind(ctx context.Context, newcomers []protocol.Player) (protocol.Poll, error) {
	var commands []protocol.Command
	for _, p := range newcomers {
		s.arrived[p.UUID] = true
		commands = append(commands, mccmd.Bind(p.UUID, s.stored.Players.enrol(p)))
	}
	return s.sendAndPoll(ctx, append(commands, mccmd.OpenTriggers())...)
}

func (s *Session) sendAndPoll(ctx context.Context, commands ...protocol.Command) (protocol.Poll, error) {
	if err := s.Send(ctx, commands); err != nil {
		return protocol.Poll{}, err
	}
	return s.currentPoll(ctx)
}

// currentPoll polls until the server has run all that is in the outbox.
func (s *Session) currentPoll(ctx context.Context) (protocol.Poll, error) {
	b := &s.stored.Bookmark
	// Each try finishes something, so only a server that undoes it all again could use them up.
	for range 4 * Patience {
		poll, claim, err := s.poll(ctx)
		if err != nil {
			return poll, err
		}
		kind, takenOver := s.watch.check(*b, poll), false
		switch {
		case kind == NewWorld && s.opts.Referee.Game().Phase.Running():
			return poll, ErrOtherWorld
		case claim:
			if err := s.claim(ctx); err != nil {
				return poll, err
			}
			takenOver = poll.Revision > 0
			if kind == Unbroken && poll.Owner != 0 {
				kind = Restart // what the other daemon did is as unknown as what a crash undid
			}
		}
		s.owner.owned = true
		var commands []protocol.Command
		if kind != Unbroken {
			commands = append([]protocol.Command{mccmd.Unbind()}, s.opts.Referee.Recover(kind)...)
			b.startOver(poll, kind)
			s.watch.stale = true
			s.restarted()
			clear(s.failed)
		}
		b.Frozen = b.Frozen || takenOver // in case that game was paused
		// After a /reload, other packs' load functions have run.
		reloaded := poll.Stamp != b.Stamp
		if b.Stamp = poll.Stamp; reloaded || kind != Unbroken {
			s.AuditSoon()
		}
		s.outbox.align(poll.Applied)
		if len(commands)+len(s.stored.Outbox) == 0 && !claim && (!reloaded || poll.Settings != nil) {
			return poll, nil
		}
		if err := s.Send(ctx, commands); err != nil {
			return poll, err
		}
	}
	return protocol.Poll{}, protocol.ErrOutOfTurn
}

func (s *Session) claim(ctx context.Context) error {
	if err := s.opts.Referee.Commit(); err != nil { // or a crash would lose the name that it is claimed in
		return err
	}
	return s.Client().Claim(ctx, s.stored.Bookmark.Owner)
}

// poll reads the server once, and sees to the pack if that is needed and the world is not another daemon's.
func (s *Session) poll(ctx context.Context) (poll protocol.Poll, claim bool, err error) {
	read := func() (protocol.Poll, error) { return s.Client().Poll(ctx, s.beats >= auditEvery) }
	began := time.Now()
	poll, err = read()
	s.latency = time.Since(began)
	if errors.Is(err, rcon.ErrNotSent) && s.line.redial(s.pack.config, err) {
		poll, err = read()
	}
	if s.line.reconnected() {
		s.watch.connectionLost()
		s.pack.ready = false
	}
	game, b := s.opts.Referee.Game(), s.stored.Bookmark
	mine := stake{b.Owner, b.World, b.Run, revisionOf(game), len(s.stored.Players.Altered()) > 0}
	if s.pack.needsCare(poll, err) {
		s.watch.stale = s.watch.stale || err != nil
		if err := s.mayTouch(ctx, mine, poll, err == nil); err != nil {
			return poll, false, err
		}
		poll, err = s.pack.care(ctx, poll, err == nil, game.Phase.Running(), read)
	}
	if err == nil {
		claim, err = s.owner.judge(mine, poll, s.asked)
	}
	return poll, claim, err
}

// mayTouch keeps the pack of another daemon's game from being replaced.
func (s *Session) mayTouch(ctx context.Context, mine stake, poll protocol.Poll, answered bool) error {
	if !answered && !mine.open() {
		held, err := s.Client().AnyoneHeld(ctx)
		if err != nil || !held {
			return err
		}
		poll.Held = 1
	}
	_, err := s.owner.judge(mine, poll, true)
	return err
}

// AuditSoon makes the next poll an audit.
func (s *Session) AuditSoon() { s.beats = auditEvery }

// Done records that a Reading has been dealt with up to a tick, and returns the commands that tell the pack so.
func (s *Session) Done(r Reading, tick director.Ticks) []protocol.Command {
	// Triggers join the ledger last, so those of an outage can be on a later page.
	if !r.More {
		s.watch.stale, s.arrived = false, map[director.UUID]bool{}
	}
	if r.Settings != nil {
		s.beats = 0
	}
	revision := revisionOf(s.opts.Referee.Game())
	s.stored.Players.noteHolds(r.Poll, revision > 0)
	commands := s.stored.Bookmark.acknowledge(r.Events, tick)
	if revision != r.Revision || revision < 0 && r.Settings != nil {
		commands = append(commands, mccmd.Revision(revision))
	}
	return commands
}
