package main

import (
	"os"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"chessuhc/internal/sim/bench"
	"chessuhc/internal/ui/console"
)

func newBench() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "bench",
		Short:   "Measure what the daemon costs a server, beside the usual RCON script",
		Long:    "Bench plays games of moving bots on the practice server. With its defaults it takes under three minutes.",
		Example: "  chessuhc bench\n  chessuhc bench --players 30,100,300 --hours 3 --delay 0",
		Args:    cobra.NoArgs,
	}
	var opts bench.Options
	cmd.Flags().IntSliceVar(&opts.Players, "players", []int{30}, "the sizes of game to measure, from 24 to 1000")
	cmd.Flags().DurationVar(&opts.Delay, "delay", 150*time.Millisecond, "a round trip to the far server, up to 1s; 0 leaves that out")
	cmd.Flags().IntVar(&opts.Hours, "hours", 1, "game hours over which to watch memory; 0 leaves that out")
	cmd.RunE = func(cmd *cobra.Command, _ []string) (err error) {
		if opts.Hours < 0 || opts.Delay < 0 || opts.Delay > time.Second || slices.ContainsFunc(opts.Players, func(n int) bool { return n < 24 || n > 1000 }) {
			return misusef("--players takes numbers from 24 to 1000, --hours one from 0 up, and --delay a time from 0 to 1s")
		}
		if opts.Program, err = os.Executable(); err != nil {
			return err
		}
		screen := console.New(cmd.OutOrStdout())
		defer screen.Close()
		opts.Progress = screen.Progress
		return bench.Run(cmd.Context(), screen, opts)
	}
	return cmd
}
