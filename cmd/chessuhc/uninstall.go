package main

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"chessuhc/internal/daemon"
	"chessuhc/internal/daemon/session"
	"chessuhc/internal/daemon/store"
	"chessuhc/internal/setup/config"
	"chessuhc/internal/setup/install"
	"chessuhc/rcon"
)

func newUninstall() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "uninstall",
		Short: "Put the server back as it was before init",
		Long: `Uninstall lets the players go, puts back the game rules, border and properties, and removes the scores
and the pack. The server must be running, and 'chessuhc run' stopped. Your config and finished games stay.`,
		Example: "  chessuhc uninstall",
		Args:    cobra.NoArgs,
	}
	force := cmd.Flags().Bool("force", false, "go on though a game is in play, players are offline or the server is down")
	load := loadConfigFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) (err error) {
		cfg, err := load()
		if err != nil {
			return err
		}
		out := cmd.OutOrStdout()
		if cfg.RCON.Password == "" {
			// As after an earlier uninstall. There may be files to undo all the same.
			if r, _ := store.Peek(cfg.Dir); r != nil && r.Bookmark.World != 0 && !*force {
				return fmt.Errorf("there is no RCON password, so the world cannot be put back; set rcon.password in %s, or pass --force to undo only the files", cfg.Path)
			}
			return undoFiles(out, cfg)
		}
		d, err := daemon.Open(cfg, daemon.Options{})
		if errors.Is(err, store.ErrBusy) {
			return errors.New("'chessuhc run' is still on; end it with Ctrl-C, or stop its service, and try again")
		} else if err != nil {
			return err
		}
		defer func() { err = errors.Join(err, d.Close()) }()
		withdrawn, err := withdraw(cmd.Context(), out, d, *force)
		if err != nil {
			return err
		}
		if err := undoFiles(out, cfg); err != nil || !withdrawn || cfg.Server.Dir == "" {
			return err
		}
		return d.Reload(cmd.Context())
	}
	return cmd
}

// withdraw puts the world back, and reports whether it could. An error means that the files must stay too.
func withdraw(ctx context.Context, out io.Writer, d *daemon.Daemon, force bool) (bool, error) {
	touched := d.Touched()
	switch err := d.Withdraw(ctx, force); {
	case err == nil:
		fmt.Fprintln(out, "Put back the players' attributes, the game rules and the border, and removed the scores.")
		return true, nil
	case errors.Is(err, session.ErrOwned) && !force:
		return false, err
	case force || !touched:
		fmt.Fprintln(out, "The world itself is left as it is:", err)
		return false, nil
	case errors.Is(err, rcon.ErrNotSent):
		return false, fmt.Errorf("%w\nStart the server, so that the world can be put back too, or pass --force to undo only the files", err)
	default:
		return false, err
	}
}

func undoFiles(out io.Writer, cfg *config.Config) error {
	if cfg.Server.Dir == "" {
		fmt.Fprintln(out, "Now delete datapacks/chessuhc from the server's world, and run /reload.")
		return nil
	}
	done, err := install.Undo(cfg.Server.Dir, cfg.Server.World)
	for _, line := range done {
		fmt.Fprintln(out, line)
	}
	switch {
	case err != nil:
		return err
	case len(done) == 0:
		fmt.Fprintln(out, "The server's files have nothing left to undo.")
	default:
		fmt.Fprintln(out, "Restart the server if it is running: it reads its properties only then.")
	}
	return nil
}
