package daemon

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"chessuhc/director"
	"chessuhc/internal/minecraft/protocol"
)

// Withdraw takes out of the world all that the daemon put there: holds on
// players, game rules, the border, structures, scores and storage. The pack's
// files are the caller's to remove, after which Reload makes the server forget them.
//
// Without force it stops short while a game is on, or while someone who is
// offline still bears the game's attributes, since only the pack can undo those.
func (d *Daemon) Withdraw(ctx context.Context, force bool) error {
	defer d.take()()
	if d.record.Game.Phase.Running() && !force {
		return errors.New("a game is in play; end it with 'chessuhc stop', or pass --force")
	}
	d.saveWorld() // which lets the last receipts go
	var c cue
	if d.record.Game.Phase != director.Idle {
		c.act = director.Stop{}
	}
	// The second round reads back who has been let go.
	for _, c := range []cue{c, {}} {
		if _, err := d.play(ctx, c); err != nil {
			return err
		}
	}
	if scope := d.scope(d.record.Game); d.board.Busy(scope) {
		if _, err := d.board.Work(ctx, scope); err != nil {
			return err
		}
	}
	if held := d.record.Players.Altered(); len(held) > 0 && !force {
		return fmt.Errorf("these players left with the game's attributes and kit, which can only be taken back while they are online: %s. "+
			"Have them join once while 'chessuhc run' is on, or pass --force to leave them as they are", strings.Join(held, ", "))
	}
	reply, err := d.session.Client().Exec(ctx, "function chessuhc:uninstall")
	if err == nil && !strings.Contains(reply, "returned 1") {
		err = fmt.Errorf("remove the scores: %w", protocol.ErrUnclear)
	}
	if err != nil {
		return err
	}
	d.forgetWorld()
	return d.commit()
}

// Touched reports whether the daemon has ever run in the world.
func (d *Daemon) Touched() bool {
	defer d.take()()
	return d.record.Bookmark.World != 0
}

// Reload makes the server read its packs again.
func (d *Daemon) Reload(ctx context.Context) error {
	defer d.take()()
	return d.session.Client().Reload(ctx)
}
