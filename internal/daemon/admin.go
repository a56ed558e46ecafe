package daemon

import (
	"context"
	"errors"
	"slices"

	"chessuhc/director"
	"chessuhc/internal/minecraft/serverdir"
	"chessuhc/internal/ui/panel"
)

// admins lists those online who may use the panel: ops of level 2 and up, and the config's admins.
// It reads ops.json each time, so that a `deop` counts at once.
func (d *Daemon) admins() (admins []director.UUID) {
	var ops []serverdir.Op
	if dir := d.config.Server.Dir; dir != "" {
		ops, _ = serverdir.Server{Dir: dir}.Ops() // a file that cannot be read makes no one an admin
	}
	for _, p := range d.record.Game.People {
		isOp := slices.ContainsFunc(ops, func(op serverdir.Op) bool { return op.Level >= 2 && director.UUID(op.UUID) == p.Player })
		if p.Online && (isOp || d.config.IsAdmin(p.Name)) {
			admins = append(admins, p.Player)
		}
	}
	return admins
}

func (d *Daemon) isAdmin(player director.UUID) bool { return slices.Contains(d.admins(), player) }

// withAdminButton adds the way to the panel to an admin's role card.
func withAdminButton(admin director.UUID, intents []director.Intent) []director.Intent {
	button := director.Button{Label: director.Say("daemon.admin_button"), Verb: panel.VerbAdmin}
	for i, intent := range intents {
		if show, is := intent.(director.Show); is && show.To == admin {
			show.Menu.Buttons = append(slices.Clip(show.Menu.Buttons), button)
			intents[i] = show
			return intents
		}
	}
	return append(intents, director.Show{To: admin, Menu: director.Menu{Title: director.Plain("Chess UHC"), Buttons: []director.Button{button}}})
}

// answerClicks serves the admin panel. Each click is checked afresh, since anyone can type the trigger.
func (d *Daemon) answerClicks(ctx context.Context) error {
	for len(d.clicks) > 0 {
		clicks := d.clicks
		d.clicks = nil
		for _, click := range clicks {
			if err := d.answerClick(ctx, click); err != nil {
				return err
			}
		}
		if _, err := d.settle(ctx, cue{}); err != nil {
			return err
		}
	}
	return nil
}

func (d *Daemon) answerClick(ctx context.Context, click director.Request) (err error) {
	to := director.Audience{Player: click.Player}
	if !d.isAdmin(click.Player) {
		d.tellLater(to, director.Say("daemon.not_admin"), director.ToneRefusal)
		return nil
	}
	in := panel.Input{Verb: click.Verb, Args: click.Args}
	if panel.NeedsHand(click.Args) {
		if in.Hand.Item, in.Hand.Count, err = d.link.Hand(ctx, click.Player); err != nil {
			return err
		}
	}
	handle := func() panel.Outcome {
		d.publish(false)
		in.View = d.View(d.language(click.Player))
		return panel.Handle(in)
	}
	out := handle()
	if out.Say != nil {
		d.tellLater(to, *out.Say, director.ToneRefusal)
	}
	if out.Command != nil {
		r, err := d.do(ctx, *out.Command)
		if refused := new(refusal); errors.As(err, &refused) {
			d.tellLater(to, refused.reason, director.ToneRefusal)
		} else if err != nil {
			return err
		}
		// What an act announces, the admin has heard with everyone else; and the next page shows a new setting.
		for _, warning := range r.warnings {
			if out.Command.Name != "add" {
				d.tellLater(to, warning, director.ToneInfo)
			}
		}
	}
	if out.Next != nil {
		in.Args = out.Next
		out = handle()
	}
	if out.Menu != nil {
		d.pending = append(d.pending, director.Show{To: click.Player, Menu: *out.Menu})
	}
	return d.fatal
}
