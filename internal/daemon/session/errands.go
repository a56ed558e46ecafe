package session

import (
	"context"
	"errors"
	"os"
	"slices"

	"chessuhc/director"
	"chessuhc/internal/minecraft/protocol"
	"chessuhc/rcon"
)

// Errands are the commands that a function has no permission for, and so no batch
// can carry. Each gets a few tries, and one that fails never holds up another.
type Errands struct {
	client   protocol.Client
	bookmark *Bookmark
	warn     func(director.Text)

	todo   []errand
	frozen *bool          // as last asked of the server
	tick   director.Ticks // when Freeze last looked
	still  int            // beats in a row with players online and no tick

	cannotSave, cannotFreeze bool
}

// restarted forgets what the server was told, and what it would not do.
func (e *Errands) restarted() { e.frozen, e.cannotSave, e.cannotFreeze = nil, false, false }

type errand struct {
	name   string // a later errand replaces one of the same name
	run    func(context.Context) error
	giveUp func()
	tries  int // left
}

func (e *Errands) add(name string, run func(context.Context) error, giveUp func()) {
	e.todo = slices.DeleteFunc(e.todo, func(old errand) bool { return old.name == name })
	e.todo = append(e.todo, errand{name, run, giveUp, Patience})
}

func (e *Errands) waits(name string) bool {
	return slices.ContainsFunc(e.todo, func(waiting errand) bool { return waiting.name == name })
}

// SaveWorld asks for a save-all, so that a crash cannot take the world back past what has been sent. Saved hears when
// it is done. A server that will not save, or takes longer than a command may, is not asked again until it restarts.
func (e *Errands) SaveWorld(saved func()) {
	giveUp := func() {
		e.cannotSave = true
		e.warn(director.Say("daemon.world_unsaved"))
	}
	e.add("save", func(ctx context.Context) error {
		if e.cannotSave {
			return nil
		}
		err := e.client.Save(ctx)
		switch {
		case err == nil:
			saved()
		case errors.Is(err, rcon.ErrNoReply) && errors.Is(err, os.ErrDeadlineExceeded):
			giveUp()
		}
		return err
	}, giveUp)
}

// Kick disconnects a player. If the server will not, they spectate.
func (e *Errands) Kick(selector, reason string) {
	e.add("kick "+selector, func(ctx context.Context) error { return e.client.Kick(ctx, selector, reason) }, func() {})
}

// watchTime takes a beat's poll. A server that answers but does not tick was frozen by someone, so Freeze says again what the game needs.
func (e *Errands) watchTime(poll protocol.Poll) {
	if e.still++; poll.Tick != e.tick || poll.Online == 0 {
		e.still = 0
	}
	if e.still == auditEvery && !e.bookmark.Frozen {
		e.frozen = nil
	}
}

// Freeze keeps game time still during a pause. The server forgets a freeze when it stops, and an op can undo one.
func (e *Errands) Freeze(phase director.Phase, tick director.Ticks) {
	// While a freeze is still being tried, ticks are no news.
	want, ticking := phase == director.Paused, tick > e.tick && !e.waits("freeze")
	e.tick = tick
	switch {
	case e.cannotFreeze && want, e.frozen != nil && *e.frozen == want && (!want || !ticking):
		return
	case !phase.Running() && !e.bookmark.Frozen:
		return // with no game, a freeze is the host's own business
	}
	e.frozen, e.bookmark.Frozen = &want, e.bookmark.Frozen || want
	e.add("freeze", func(ctx context.Context) error {
		err := e.client.Freeze(ctx, want)
		if err == nil {
			e.bookmark.Frozen = want
		}
		return err
	}, func() {
		e.cannotFreeze = true
		e.warn(director.Say("daemon.unfrozen"))
	})
	// It is more urgent than a save.
	e.todo = append(e.todo[len(e.todo)-1:], e.todo[:len(e.todo)-1]...)
}

// RunErrands tries each errand once. It fails only if the connection does.
func (e *Errands) RunErrands(ctx context.Context) (broken error) {
	var left []errand
	for _, errand := range e.todo {
		err := broken
		if err == nil {
			err = errand.run(ctx)
			if err != nil && !errors.Is(err, rcon.ErrNotSent) {
				errand.tries--
			}
			if !errors.Is(err, protocol.ErrUnclear) {
				broken = err
			}
		}
		switch {
		case err == nil:
		case errand.tries > 0:
			left = append(left, errand)
		default:
			errand.giveUp()
		}
	}
	e.todo = left
	return broken
}
