package daemon

import (
	"cmp"
	"context"
	"errors"

	"chessuhc/director"
	"chessuhc/internal/daemon/board"
	"chessuhc/internal/daemon/session"
	"chessuhc/internal/minecraft/protocol"
	"chessuhc/internal/minecraft/serverdir"
	"chessuhc/internal/ui/panel"
	"chessuhc/internal/world/terrain"
)

// prepare asks the server what a round needs to know before it is committed:
// how the world was, where the ground is. It changes nothing there.
func (d *Daemon) prepare(ctx context.Context, r *round) (err error) {
	scope, was := d.scope(r.game), d.record.Game
	if was.Phase == director.Idle && r.game.Phase != director.Idle {
		if err := d.noteWorld(ctx, r); err != nil {
			return err
		}
	}
	for i, c := range r.clicks {
		if hand := &r.clicks[i].Hand; panel.NeedsHand(c.Args) {
			if hand.Item, hand.Count, err = scope.Client.Hand(ctx, c.admin); err != nil {
				return err
			}
		}
	}
	if r.game.Game != was.Game {
		layout, err := d.board.LayOut(ctx, scope)
		if err != nil {
			return err
		}
		r.deal, r.intents = &layout, append(r.intents, layout.Intents...)
		r.step(board.Public(scope.Config, layout.Sites, r.game))
	} else if r.game.Phase.Running() && len(r.game.Landmarks) == 0 {
		// The first release announced them without telling the director.
		if ev := board.Public(scope.Config, d.record.Board.Sites, r.game); ev.List != nil {
			r.step(director.Landmarks{List: ev.List, Quiet: true})
		}
	}
	// A deal can be tried again, but a game in play must not stand still for want of a survey.
	scope.Blind = r.deal == nil && d.failedSurveys >= session.Patience
	if err = d.board.Ground(ctx, scope, r.intents, r.deal); errors.Is(err, protocol.ErrUnclear) {
		d.failedSurveys++
	} else if err == nil {
		d.failedSurveys = 0
	}
	return err
}

// noteWorld reads how the host has the world, so that `stop` can put it back.
func (d *Daemon) noteWorld(ctx context.Context, r *round) error {
	client := d.session.Client()
	audit, err := protocol.Retry(func() (protocol.Poll, error) { return client.Poll(ctx, true) })
	if err != nil {
		return err
	}
	if audit.Settings == nil {
		return protocol.ErrUnclear
	}
	r.Settings, r.before = audit.Settings, cmp.Or(audit.Settings.Before, new(audit.Settings.World))
	if r.forced, err = terrain.Forced(ctx, client.Insist); err != nil {
		return err
	}
	// No command reads the border's centre, but a save puts it in the world's files.
	if dir, _ := d.settings.config.WorldDir(); dir != "" && audit.Settings.Before == nil {
		d.saveWorld()
		if err := d.session.RunErrands(ctx); err != nil {
			return err
		}
		if x, z, err := serverdir.BorderCentre(dir); err == nil {
			r.before.Centre = &director.Spot{X: x, Z: z}
		}
	}
	return nil
}

func (d *Daemon) scope(game director.State) board.Scope {
	return board.Scope{
		Client: d.session.Client(), Version: d.session.Version(), Config: d.settings.config, Rules: d.settings.rules, Game: game,
		Origin: d.board.Origin(), Strain: d.session.Strain,
	}
}
