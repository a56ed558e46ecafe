package main

import (
	"github.com/spf13/cobra"

	"chessuhc/internal/api"
)

// refereeCommands are the tools for putting a game right.
func refereeCommands() []*cobra.Command {
	plain := func(name, short string) *cobra.Command {
		return hostCommand(&cobra.Command{Use: name, Short: short, Example: "  chessuhc " + name}, nil)
	}
	onPlayer := func(name, short string) *cobra.Command {
		return hostCommand(&cobra.Command{Use: name + " PLAYER", Short: short, Example: "  chessuhc " + name + " Steve", Args: cobra.ExactArgs(1)},
			func(c *api.Command, args []string) error {
				c.Player = args[0]
				return nil
			})
	}
	return []*cobra.Command{
		newAssign(),
		newSpectate(),
		plain("pause", "Stop the clock, the players, the mobs and all damage"),
		plain("resume", "Go on after a pause"),
		onPlayer("revive", "Undo a capture, with the heart, promotion or victory that it caused"),
		onPlayer("eliminate", "Capture a player, with no killer"),
		onPlayer("refund", "Give a player back all their powers"),
		newSubstitute(),
		plain("rematch", "Open a fresh lobby with the same settings"),
	}
}

func newAssign() *cobra.Command {
	return hostCommand(&cobra.Command{
		Use: "assign PLAYER [ROLE]", Short: "Fix a player's role before the deal; with no role, leave it to chance again",
		Example: "  chessuhc assign Steve white_queen", Args: cobra.RangeArgs(1, 2),
	}, func(c *api.Command, args []string) error {
		if c.Player = args[0]; len(args) > 1 {
			c.Role = args[1]
		}
		return nil
	})
}

func newSpectate() *cobra.Command {
	var undo bool
	cmd := hostCommand(&cobra.Command{
		Use: "spectate PLAYER", Short: "Keep a player out of the deal",
		Example: "  chessuhc spectate Steve\n  chessuhc spectate Steve --undo", Args: cobra.ExactArgs(1),
	}, func(c *api.Command, args []string) error {
		c.Player, c.Undo = args[0], undo
		return nil
	})
	cmd.Flags().BoolVar(&undo, "undo", false, "let them play after all")
	return cmd
}

func newSubstitute() *cobra.Command {
	return hostCommand(&cobra.Command{
		Use: "substitute PLAYER NEWCOMER", Short: "Hand a player's seat to someone who is watching",
		Example: "  chessuhc substitute Steve Alex", Args: cobra.ExactArgs(2),
	}, func(c *api.Command, args []string) error {
		c.Player, c.With = args[0], args[1]
		return nil
	})
}
