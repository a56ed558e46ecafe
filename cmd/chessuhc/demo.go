package main

import (
	"github.com/spf13/cobra"

	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/sim/demo"
	"chessuhc/internal/sim/scenario"
	"chessuhc/internal/ui/console"
)

func newDemo() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "demo",
		Short: "Watch bots play a whole game, with no Minecraft needed",
		Long: `Demo plays a game of bots on the practice server, through the real daemon, RCON connection, log and pack.
The same seed gives the same game. The last line is the result.`,
		Example: "  chessuhc demo\n  chessuhc demo --players 40 --seed 7 --speed max --dir game7\n  chessuhc demo --flavor paper --minecraft 1.21.8\n  chessuhc demo --cards examples/werewolf",
		Args:    cobra.NoArgs,
	}
	var opts demo.Options
	cmd.Flags().IntVar(&opts.Players, "players", 24, "how many bots, from 4 to 100")
	cmd.Flags().Int64Var(&opts.Seed, "seed", 1, "decides the world, the deal and the bots' every move")
	cmd.Flags().StringVar(&opts.Dir, "dir", "", "keep the server's folder in this new `DIR`")
	flavor := cmd.Flags().String("flavor", "vanilla", "the server acts as vanilla or paper")
	cardsDir := cmd.Flags().String("cards", "", "also play with the card files in `DIR`")
	speed := speedFlag(cmd, 50)
	version := minecraftFlag(cmd, mc.Newest())
	cmd.RunE = func(cmd *cobra.Command, _ []string) (err error) {
		if opts.Players < 4 || opts.Players > 100 {
			return misusef("--players must be from 4 to 100, not %d", opts.Players)
		}
		if *flavor != "vanilla" && *flavor != "paper" {
			return misusef("--flavor %q: choose vanilla or paper", *flavor)
		}
		if *cardsDir != "" {
			if opts.Cards, err = scenario.ReadCards(*cardsDir); err != nil {
				return err
			}
		}
		opts.Minecraft, opts.Paper, opts.Speed = version.ID, *flavor == "paper", *speed
		opts.Color = console.EnableColor(cmd.OutOrStdout())
		return demo.Run(cmd.Context(), cmd.OutOrStdout(), opts)
	}
	return cmd
}
