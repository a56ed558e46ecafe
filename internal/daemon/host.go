package daemon

import (
	"context"
	"errors"
	"fmt"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/daemon/board"
	"chessuhc/internal/daemon/session"
	"chessuhc/internal/lang"
	"chessuhc/internal/setup/config"
)

// Do carries out a host's command. If ctx ends first, what was committed goes out with a later turn.
func (d *Daemon) Do(ctx context.Context, cmd api.Command) (api.Reply, error) {
	if _, known := api.Find(cmd.Name); !known {
		return api.Reply{}, fmt.Errorf("%w %q", api.ErrUnknownCommand, cmd.Name)
	}
	var r reply
	if release, err := d.takeUnlessHung(ctx); err != nil {
		r = refused(director.Say("daemon.not_done", director.With("Reason", explain(err, ""))))
	} else {
		r = d.perform(ctx, cmd)
		d.publish(true)
		release()
	}
	return r.answer(d.Facts().Language(cmd.Language), cmd)
}

// perform carries out a row of api.Specs.
func (d *Daemon) perform(ctx context.Context, cmd api.Command) reply {
	spec, _ := api.Find(cmd.Name)
	switch {
	case d.fatal != nil:
		return refused(lang.TextOf(d.fatal))
	case spec.Event == nil:
		return edits[cmd.Name](ctx, d, cmd)
	}
	act := spec.Event(cmd)
	if _, isDeal := act.(director.Deal); isDeal {
		return d.deal(ctx)
	}
	if act == (director.Rematch{Fresh: true}) {
		s := d.settings
		if err := s.written(s.config.SetCentre(d.board.Fresh(s.saved.Centre, max(s.saved.Rules.Square, d.record.Game.Square)))); err != nil {
			return unwritten(s, err)
		}
	}
	return d.act(ctx, act)
}

// deal reads the config first, since the host may have saved it an instant ago.
func (d *Daemon) deal(ctx context.Context) reply {
	cfg, loadErr := d.settings.config.Reload()
	if loadErr == nil {
		d.settings.change(config.Change{Config: cfg})
	}
	r := d.act(ctx, director.Deal{Seed: d.chance.Uint64()})
	if loadErr == nil {
		return r
	}
	stale := director.Say("daemon.stale", lang.Word("Problem", config.Lines(loadErr)[0]))
	if r.refusal != nil {
		return refused(director.Say("daemon.both", director.With("First", *r.refusal), director.With("Second", stale)))
	}
	r.warnings = append(r.warnings, stale)
	return r
}

// act plays a host's act to the director, after everything that happened before it.
func (d *Daemon) act(ctx context.Context, act director.Event) reply {
	d.countDown(ctx, act)
	answer, err := d.play(ctx, cue{act: act})
	for try := 1; try < session.Patience && passing(err); try++ {
		if errors.As(err, new(*undeliveredError)) {
			act = nil // it is committed; only the sending is left
		}
		var more []director.Intent
		more, err = d.play(ctx, cue{act: act})
		answer = append(answer, more...)
	}
	switch {
	case errors.Is(err, board.ErrUnfit):
		return refused(lang.TextOf(err))
	case errors.Is(err, session.ErrOtherWorld) && act == (director.Stop{}):
		d.forgetWorld()
		answer = []director.Intent{director.Tell{To: director.Audience{Host: true}, Text: director.Say("daemon.given_up")}}
		err = d.commit()
	}
	r := replyOf(answer)
	if err := d.conclude(ctx, err, true); err != nil {
		reason := director.With("Reason", explain(err, d.settings.config.RCON.Address))
		if act != nil && !errors.As(err, new(*undeliveredError)) {
			return refused(director.Say("daemon.not_done", reason))
		}
		r.warnings = append(r.warnings, director.Say("daemon.undelivered", reason))
	}
	return r
}
