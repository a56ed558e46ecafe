package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"chessuhc/internal/daemon"
	"chessuhc/internal/install"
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
		d, err := daemon.Open(cfg, daemon.Options{})
		if err != nil {
			return err
		}
		defer func() { err = errors.Join(err, d.Close()) }()
		say := func(line string) { fmt.Fprintln(cmd.OutOrStdout(), line) }

		touched := d.Touched()
		err = d.Withdraw(cmd.Context(), *force)
		withdrawn := err == nil
		switch {
		case withdrawn:
			say("Put back the players' attributes, the game rules and the border, and removed the scores.")
		case *force || !touched:
			say("The world itself is left as it is: " + err.Error())
		case errors.Is(err, rcon.ErrNotSent):
			return fmt.Errorf("%w\nStart the server, so that the world can be put back too, or pass --force to undo only the files", err)
		default:
			return err
		}
		if cfg.Server.Dir == "" {
			say("Now delete datapacks/chessuhc from the server's world, and run /reload.")
			return nil
		}
		done, err := install.Undo(cfg.Server.Dir)
		for _, line := range done {
			say(line)
		}
		if err == nil && withdrawn {
			err = d.Reload(cmd.Context())
		}
		return err
	}
	return cmd
}
