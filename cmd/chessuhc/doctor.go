package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"chessuhc/internal/daemon"
	"chessuhc/internal/minecraft/probe"
	"chessuhc/internal/setup/doctor"
)

func newDoctor() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "doctor",
		Short: "Check the live server against all that chessuhc assumes of it",
		Long: `Doctor checks the connection, the version, the pack, the log and the settings, and then runs every probe.
It leaves no trace, and skips what players could notice while a game is on. Join the server first, so that
it can try attributes and effects on you.`,
		Example: "  chessuhc doctor",
		Args:    cobra.NoArgs,
	}
	load := loadConfigFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		cfg, err := load()
		if err != nil {
			return err
		}
		count := map[probe.Outcome]int{}
		for _, result := range doctor.Examine(cmd.Context(), cfg, daemon.InPlay(cmd.Context(), cfg.Dir)) {
			count[result.Outcome]++
			fmt.Fprintln(cmd.OutOrStdout(), result)
		}
		fmt.Fprintf(cmd.OutOrStdout(), "\nPassed: %d. Failed: %d. Warnings: %d. Skipped: %d.\n", count[probe.Pass], count[probe.Fail], count[probe.Warn], count[probe.Skip])
		if count[probe.Fail] > 0 {
			return fmt.Errorf("the server is not ready for a game; see the lines marked %s", probe.Fail)
		}
		return nil
	}
	return cmd
}
