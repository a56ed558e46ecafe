package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"chessuhc/director/cards"
	"chessuhc/internal/api"
	"chessuhc/internal/setup/config"
)

func newSuggest() *cobra.Command {
	var apply bool
	var players int
	cmd := hostCommand(&cobra.Command{
		Use:     "suggest [N]",
		Short:   "Propose a balanced composition for N players, or for those connected",
		Long:    "Suggest proposes a composition for 4 to 100 players by the deck rules. Given N, it also works with no daemon running.",
		Example: "  chessuhc suggest 24\n  chessuhc suggest --apply",
		Args:    cobra.MaximumNArgs(1),
	}, func(c *api.Command, args []string) (err error) {
		if len(args) > 0 {
			if players, err = wholeNumber("N", args[0]); err == nil && players == 0 {
				err = misusef("N must be from 4 to 100; leave it out for the players connected")
			}
		}
		c.Count, c.Apply = players, apply
		return err
	})
	cmd.Flags().BoolVar(&apply, "apply", false, "make it the composition, in config.yaml")

	viaDaemon := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		err := viaDaemon(cmd, args)
		switch {
		case players > 0 && errors.Is(err, api.ErrNotRunning):
			path, _ := findConfig(cmd.Flag("config").Value.String()) // the daemon was looked for beside it
			return suggestFromFile(cmd, path, players, apply)
		case players > 0 && errors.Is(err, errNoConfig) && !apply:
			_, err = printSuggestion(cmd, cards.Builtin(), players)
		}
		return err
	}
	return cmd
}

func suggestFromFile(cmd *cobra.Command, path string, players int, apply bool) error {
	cfg, err := config.Load(path)
	if err != nil {
		return err
	}
	counts, err := printSuggestion(cmd, cfg.Rules.Cards, players)
	if err == nil && apply {
		_, err = config.SetComposition(path, counts)
	}
	return err
}

func printSuggestion(cmd *cobra.Command, set *cards.Set, players int) (map[string]int, error) {
	counts, err := set.Suggest(players)
	for _, role := range set.Roles() {
		if n := counts[role.ID]; n > 0 {
			fmt.Fprintf(cmd.OutOrStdout(), "%s: %d\n", role.ID, n)
		}
	}
	return counts, err
}
