package daemon

import (
	"context"
	"time"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/daemon/view"
	"chessuhc/internal/lang"
)

// A script may ask several times a second; players need not hear of each.
const announceSpoilEvery = time.Minute

// Spoil returns the view with every secret, once the players have been told.
func (d *Daemon) Spoil(ctx context.Context, language string) (api.View, error) {
	facts, err := disclose(ctx, d, language, spoilNotice)
	if err != nil {
		return api.View{}, err
	}
	return facts.Spoiled(language), nil
}

// Cast returns the view with every secret, live or from the tape, once the players know of that delay.
func (d *Daemon) Cast(ctx context.Context, language string, delayed bool) (api.View, error) {
	due := liveNotice
	if delayed {
		d.chronicle.tape.Start()
		due = overlayNotice
	}
	facts, err := disclose(ctx, d, language, due)
	switch {
	case err != nil:
		return api.View{}, err
	case delayed:
		return facts.Delayed(language), nil
	}
	return facts.Spoiled(language), nil
}

// notice is what the players must hear before secrets are shown, and the way to remember that they have.
type notice struct {
	text  director.Text
	tone  director.Tone
	given func(*chronicle)
}

func spoilNotice(f *view.Facts) *notice {
	since := f.Now.Sub(f.Peeked)
	if !f.HasSecrets() || since < announceSpoilEvery {
		return nil
	}
	n := &notice{director.Say("daemon.spoiled"), director.ToneAlert, func(c *chronicle) { c.recorder.Spoiled = f.Now }}
	if since < 2*announceSpoilEvery {
		n.tone = director.ToneInfo // only a reminder
	}
	return n
}

func liveNotice(f *view.Facts) *notice {
	if !f.HasSecrets() || f.Cast.Live {
		return nil
	}
	return &notice{castText(0), director.ToneInfo, func(c *chronicle) { c.evening.Cast.Live = true }}
}

// overlayNotice is due even after liveNotice: one caster is not a public stream.
func overlayNotice(f *view.Facts) *notice {
	delay := f.OverlayDelay()
	if told := f.Cast.Delay; !f.Game.Phase.Running() || told != nil && *told <= delay {
		return nil
	}
	return &notice{castText(delay), director.ToneInfo, func(c *chronicle) { c.evening.Cast.Delay = &delay }}
}

func castText(delay int) director.Text {
	if delay == 0 {
		return director.Say("cast.live")
	}
	return director.Say("cast.delayed", director.With("Delay", api.Lapse(delay)))
}

// tellOfCast repeats the notices to someone who joins, since they may have been away for them.
func (r *round) tellOfCast(player director.UUID) {
	tell := func(delay int) {
		r.intents = append(r.intents, director.Tell{To: director.Audience{Player: player}, Text: castText(delay), Tone: director.ToneInfo})
	}
	if !r.game.Phase.Running() {
		return
	}
	if r.cast.Live {
		tell(0)
	}
	if r.cast.Delay != nil {
		tell(*r.cast.Delay)
	}
}

// disclose returns facts for which no notice is due. It waits for the lock only to give one.
func disclose(ctx context.Context, d *Daemon, language string, due func(*view.Facts) *notice) (*view.Facts, error) {
	facts := d.Facts()
	if due(facts) == nil {
		return facts, nil
	}
	reason := facts.Health.Problem
	if facts.Health.Connected || reason.ID == "" {
		release, err := d.takeUnlessHung(ctx)
		if err == nil {
			defer release()
			err = give(context.WithoutCancel(ctx), d, due(d.Facts())) // closing a tab must not cut the connection
		}
		if err == nil {
			return d.Facts(), nil
		}
		reason = explain(err, facts.Config.RCON.Address)
	}
	return nil, &api.Refusal{Reason: lang.Render(facts.Language(language), director.Say("daemon.no_spoil", director.With("Reason", reason)))}
}

func give(ctx context.Context, d *Daemon, n *notice) error {
	if n == nil || d.fatal != nil {
		return d.fatal
	}
	_, err := d.play(ctx, cue{notice: &director.Tell{To: director.Audience{Everyone: true}, Text: n.text, Tone: n.tone}})
	if err == nil {
		n.given(d.chronicle)
		err = d.commit()
	}
	return d.conclude(ctx, err, true)
}
