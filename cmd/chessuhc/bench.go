package main

import (
	"os"
	"slices"

	"github.com/spf13/cobra"

	"chessuhc/internal/sim/bench"
)

func newBench() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "bench",
		Short:   "Measure what the daemon costs a server, beside the usual RCON script",
		Long:    "Bench plays games of moving bots on the practice server. With its defaults it can take over ten minutes.",
		Example: "  chessuhc bench\n  chessuhc bench --players 30 --hours 0",
		Args:    cobra.NoArgs,
	}
	var opts bench.Options
	cmd.Flags().IntSliceVar(&opts.Players, "players", []int{30, 100, 300}, "the sizes of game to measure, from 24 to 1000")
	cmd.Flags().IntVar(&opts.Hours, "hours", 3, "game hours over which to watch memory; 0 leaves that out")
	cmd.RunE = func(cmd *cobra.Command, _ []string) (err error) {
		if opts.Hours < 0 || slices.ContainsFunc(opts.Players, func(n int) bool { return n < 24 || n > 1000 }) {
			return misusef("--players takes numbers from 24 to 1000, and --hours one from 0 up")
		}
		if opts.Program, err = os.Executable(); err != nil {
			return err
		}
		return bench.Run(cmd.Context(), cmd.OutOrStdout(), opts)
	}
	return cmd
}
