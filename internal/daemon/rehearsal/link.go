package rehearsal

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"chessuhc/director"
	"chessuhc/internal/daemon/session"
	"chessuhc/internal/lang"
	"chessuhc/internal/minecraft/mccmd"
	"chessuhc/internal/minecraft/protocol"
	"chessuhc/internal/minecraft/snbt"
	"chessuhc/internal/setup/config"
	"chessuhc/rcon"
)

// Clock is the rehearsal's time, which a test moves along with the server's.
type Clock interface {
	Now() time.Time
	Sleep(time.Duration)
}

type wallClock struct{}

func (wallClock) Now() time.Time        { return time.Now() }
func (wallClock) Sleep(d time.Duration) { time.Sleep(d) }

const (
	// beatEvery is short, so that the player still aims where they clicked, and no two blows fall between polls.
	beatEvery = 200 * time.Millisecond
	// serverWait is how long the server and the player's client get to do something by themselves.
	serverWait = 10 * time.Second
	// tries is how many polls in a row may be garbled or lost, as they can be beside an idle daemon.
	tries = 10
)

var (
	errLeft      = errors.New("the player left. They get everything back when they next join, so keep the pack installed until then")
	errStopped   = errors.New("interrupted; everything is given back")
	errRestarted = errors.New("the server restarted")
	errLost      = errors.New("another referee has the world, or the pack ended the rehearsal after 15 seconds with no word from doctor")
)

// link is the conversation with the server about one player. Its first error stays in err, and
// from then on its methods do nothing, so that a step can be written as the list of what it does.
type link struct {
	session  *session.Session
	stored   session.Stored
	clock    Clock
	listener Listener

	player protocol.Player
	id     int // 0 until the player is found
	now    session.Reading
	events []protocol.Event // the player's, since the list was last emptied

	failures []string // commands that the server refused
	err      error
}

func newLink(cfg *config.Config, opts Options) *link {
	l := &link{stored: session.Stored{Players: session.Roster{}}, clock: opts.Clock, listener: opts.Report}
	if l.clock == nil {
		l.clock = wallClock{}
	}
	l.session = session.New(cfg, &l.stored, session.Options{
		Referee: referee{l}, Log: slog.New(slog.DiscardHandler), Heard: opts.Report.Hear,
		Progress: func(int, int) {}, Stalled: func() {}, RCON: []rcon.Option{rcon.WithBackoff(0, 0)},
	})
	return l
}

// referee is the link as its session sees it. To other daemons a rehearsal is an open lobby, and so they keep off.
type referee struct{ l *link }

func (referee) Commit() error { return nil }

func (r referee) Game() director.State {
	if r.l.id == 0 {
		return director.State{Phase: director.Idle}
	}
	return director.State{Phase: director.Lobby}
}

func (r referee) Recover(session.Break) []protocol.Command {
	if r.l.id != 0 {
		r.l.err = errRestarted
	}
	return nil
}

func (r referee) Warn(text director.Text) {
	if text.ID == "daemon.command_failed" {
		r.l.failures = append(r.l.failures, lang.Render(lang.English, text.Args["What"]))
	}
}

func (l *link) takeFailures() (failures []string) {
	failures, l.failures = l.failures, nil
	return failures
}

func (l *link) target() mccmd.Target { return mccmd.Player(l.id) }

func (l *link) row() protocol.Row { return l.now.Players[l.id] }

// as is a command that runs as and at the player.
func (l *link) as(command string) protocol.Command {
	return protocol.Command{Text: fmt.Sprintf("execute as %s at @s run %s", l.target(), command)}
}

func one(commands ...protocol.Command) []protocol.Command { return commands }

// together keeps commands in one tick.
func together(lists ...[]protocol.Command) []protocol.Command {
	commands := slices.Concat(lists...)
	for i := range commands {
		commands[i].Tied = i > 0
	}
	return commands
}

// fail keeps the first error.
func (l *link) fail(ctx context.Context, err error) {
	switch {
	case l.err != nil || err == nil:
	case ctx.Err() != nil:
		l.err = errStopped
	case errors.Is(err, session.ErrOtherWorld) && l.id == 0:
		l.err = ErrInPlay
	case errors.Is(err, session.ErrOtherWorld):
		l.err = errLost
	default:
		l.err = err
	}
}

// read audits the server, once it has run all that was sent.
func (l *link) read(ctx context.Context) {
	for try := 1; l.err == nil; try++ {
		l.session.AuditSoon()
		reading, err := l.session.Read(ctx, session.Occasion{Asked: true})
		if err == nil {
			l.now = reading
			break
		}
		if try == tries || ctx.Err() != nil || errors.Is(err, session.ErrOtherWorld) {
			l.fail(ctx, err)
			return
		}
		l.clock.Sleep(beatEvery)
	}
	for _, p := range l.now.Present {
		l.listener.Hide(p.Name)
	}
}

// send runs commands in order. Those that get no clear answer stay in the outbox, which a read empties.
func (l *link) send(ctx context.Context, lists ...[]protocol.Command) {
	if l.err == nil && l.session.Send(ctx, slices.Concat(lists...)) != nil {
		l.read(ctx)
	}
}

// undoneBy leaves commands with the pack, for the end. They must do no harm if what they undo was never done.
func (l *link) undoneBy(ctx context.Context, lists ...[]protocol.Command) {
	var commands []protocol.Command
	for _, c := range slices.Concat(lists...) {
		commands = append(commands, protocol.Command{
			Text: "data modify storage chessuhc:state rehearsal.undo append value " + snbt.Quote(c.Text), Must: "note how to undo a change"})
	}
	l.send(ctx, commands)
}

// beat polls, takes the player's events, and tells the pack that doctor is still there.
func (l *link) beat(ctx context.Context) {
	if l.read(ctx); l.err != nil {
		return
	}
	if _, online := l.now.Players[l.id]; !online || l.now.Arrived[l.player.UUID] {
		l.err = errLeft
		return
	}
	for _, e := range l.stored.Bookmark.Unread(l.now.Events) {
		if e.Who == l.id {
			l.events = append(l.events, e)
		}
	}
	l.send(ctx, l.session.Done(l.now, l.now.Tick), one(protocol.Command{Text: "function chessuhc:rehearsal/beat"}))
}

// until polls until something holds, and reports whether it did within a limit.
func (l *link) until(ctx context.Context, limit time.Duration, holds func() bool) bool {
	for end := l.clock.Now().Add(limit); ; l.clock.Sleep(beatEvery) {
		switch l.beat(ctx); {
		case l.err != nil:
			return false
		case holds():
			return l.err == nil
		case !l.clock.Now().Before(end):
			return false
		}
	}
}

// pass lets some of the server's ticks go by.
func (l *link) pass(ctx context.Context, ticks director.Ticks) {
	l.beat(ctx)
	end := l.now.Tick + ticks
	if !l.until(ctx, serverWait, func() bool { return l.now.Tick >= end }) {
		l.fail(ctx, errors.New("the server's time stands still, or nearly"))
	}
}

// event takes the first of the player's events that is of a kind.
func (l *link) event(kind string) (e protocol.Event, found bool) {
	i := slices.IndexFunc(l.events, func(e protocol.Event) bool { return e.Kind == kind })
	if i < 0 {
		return e, false
	}
	e = l.events[i]
	l.events = slices.Delete(l.events, i, i+1)
	return e, true
}

// forget drops what the player has done so far, so that it answers no later question.
func (l *link) forget(ctx context.Context) {
	l.beat(ctx)
	l.events = nil
}

// scratch is the rehearsal's corner of the pack's storage.
const scratch = "storage chessuhc:tmp rehearsal"

// gauge is the command that keeps the result of another, run as the player, for gauges. One that fails gives 0.
func (l *link) gauge(n int, command string) protocol.Command {
	return protocol.Command{Text: fmt.Sprintf("execute as %s at @s store result %s.measured.m%d int 1 run %s", l.target(), scratch, n, command)}
}

// gauges reads the first n of them.
func (l *link) gauges(ctx context.Context, n int) []int {
	values := make([]int, n)
	if l.err != nil {
		return values
	}
	v, err := protocol.Retry(func() (snbt.Value, error) {
		return l.session.Client().Read(ctx, "measure", protocol.Reading("if function chessuhc:rehearsal/read"))
	})
	l.fail(ctx, err)
	for i := range values {
		values[i] = v.Get("measured").Int(fmt.Sprint("m", i))
	}
	l.send(ctx, one(protocol.Command{Text: "data remove " + scratch + ".measured"}))
	l.beat(ctx) // a player who has left measures 0, and that is no finding
	return values
}

// measure returns the results of some commands, run as the player.
func (l *link) measure(ctx context.Context, commands ...string) []int {
	var gauges []protocol.Command
	for i, command := range commands {
		gauges = append(gauges, l.gauge(i, command))
	}
	l.send(ctx, gauges)
	return l.gauges(ctx, len(commands))
}
