package daemon

import (
	"context"
	"time"

	"chessuhc/director"
	"chessuhc/internal/daemon/reconcile"
)

// countDown gives players three seconds before an act that starts play: the deal, or the end of a pause.
// The game's clock stands still meanwhile, so it goes by the daemon's.
func (d *Daemon) countDown(ctx context.Context, act director.Event) {
	game := d.record.Game
	if act == nil || !d.health.connected || game.Phase != director.Lobby && game.Phase != director.Paused {
		return
	}
	if after, _ := director.Step(d.settings.rules, game, act); after.Phase != director.Playing {
		return
	}
	for n := 3; n > 0; n-- {
		next := time.After(d.opts.Second)
		if d.session.Send(ctx, reconcile.Count(n)) != nil {
			return // the act itself will meet the same trouble, and report it
		}
		select {
		case <-next:
		case <-ctx.Done():
			return
		}
	}
}
