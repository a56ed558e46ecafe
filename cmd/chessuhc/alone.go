package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"chessuhc/director/cards"
	"chessuhc/internal/api"
	"chessuhc/internal/lang"
	"chessuhc/internal/setup/config"
)

// suggestAlone serves `suggest N` when there is no daemon, or not even a config.
func suggestAlone(cmd *cobra.Command, c api.Command, err error) error {
	switch {
	case c.Count > 0 && errors.Is(err, api.ErrNotRunning):
		path, _ := findConfig(cmd.Flag("config").Value.String()) // the daemon was looked for beside it
		return suggestFromFile(cmd, path, c.Count, c.Apply)
	case c.Count > 0 && errors.Is(err, errNoConfig) && !c.Apply:
		_, err = printSuggestion(cmd, cards.Builtin(), c.Count)
	}
	return err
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

// presetAlone serves `preset` when there is no daemon.
func presetAlone(cmd *cobra.Command, c api.Command, err error) error {
	if !errors.Is(err, api.ErrNotRunning) {
		return err
	}
	path, _ := findConfig(cmd.Flag("config").Value.String()) // the daemon was looked for beside it
	cfg, err := config.Load(path)
	if err != nil {
		return err
	}
	_, said, err := cfg.Preset(c)
	if err != nil {
		return errors.New(lang.Render(cfg.Language, lang.TextOf(err)))
	}
	fmt.Fprintln(cmd.OutOrStdout(), strings.Join(lang.RenderAll(cfg.Language, said), "\n"))
	return nil
}
