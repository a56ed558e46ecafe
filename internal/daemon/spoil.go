package daemon

import (
	"context"
	"time"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/lang"
)

// A caster's view asks several times a second; players need not hear of each.
const announceSpoilEvery = time.Minute

// Spoil returns the view with every secret, once the players have been told.
func (d *Daemon) Spoil(ctx context.Context, language string) (api.View, error) {
	release, err := d.takeUnlessHung(ctx)
	if err == nil {
		defer release()
		err = d.announceSpoil(context.WithoutCancel(ctx)) // closing a tab must not cut the connection
	}
	facts := d.Facts()
	if err != nil {
		reason := director.With("Reason", explain(err, facts.Config.RCON.Address))
		return api.View{}, &api.Refusal{Reason: lang.Render(facts.Language(language), director.Say("daemon.no_spoil", reason))}
	}
	return facts.Spoiled(language), nil
}

func (d *Daemon) announceSpoil(ctx context.Context) error {
	if !d.record.Game.Phase.Running() || time.Since(d.chronicle.recorder.Spoiled) < announceSpoilEvery {
		return nil
	}
	if d.fatal != nil {
		return d.fatal
	}
	notice := director.Tell{To: director.Audience{Everyone: true}, Text: director.Say("daemon.spoiled"), Tone: director.ToneAlert}
	_, err := d.play(ctx, cue{notice: &notice})
	if d.conclude(ctx, err, true) == nil {
		d.chronicle.recorder.Spoiled = time.Now()
	}
	return err
}
