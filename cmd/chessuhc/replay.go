package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"chessuhc/internal/api"
	"chessuhc/internal/daemon/store"
	"chessuhc/internal/history"
	"chessuhc/internal/ui/replay"
)

func newReplay() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "replay [GAME] --out FILE",
		Short: "Turn a finished game into one HTML file to share",
		Long: `Turn a finished game into one HTML file that works offline.

GAME is the id of a game in the games folder beside the config, or a game's
JSON file. The default is the latest game. A replay shows every secret, so a
game that is still in play is refused.`,
		Example: "  chessuhc replay --out friday.html\n  chessuhc replay games/2026-03-06-203015-1.json --out friday.html",
		Args:    cobra.MaximumNArgs(1),
	}
	findConfig := configFlag(cmd)
	out := cmd.Flags().String("out", "", "the HTML `FILE` to write")
	_ = cmd.MarkFlagRequired("out") // it fails only for a flag that does not exist
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *out == "" || strings.EqualFold(filepath.Ext(*out), ".json") {
			return misusef("--out names the HTML file to write, such as replay.html")
		}
		game, err := chooseGame(cmd.Context(), strings.Join(args, ""), findConfig)
		if err != nil {
			return err
		}
		if err := replay.Export(*out, game); err != nil {
			return fmt.Errorf("save the replay: %w", err)
		}
		fmt.Fprintf(cmd.OutOrStdout(), "Wrote the replay of game %s to %s\n", game.ID, *out)
		return nil
	}
	return cmd
}

// chooseGame reads the game that name stands for: a file, an id, or the latest when empty.
func chooseGame(ctx context.Context, name string, findConfig func() (string, error)) (*history.Game, error) {
	if filepath.Ext(name) == ".json" || strings.ContainsAny(name, `/\`) {
		return history.Load(name)
	}
	config, err := findConfig()
	if err != nil {
		return nil, err
	}
	if _, err := os.Stat(config); err != nil {
		return nil, err
	}
	dir := filepath.Dir(config)
	// The daemon removes the file of a game that is reopened, so a game that has one is over.
	if game, err := history.Find(dir, name); !errors.Is(err, fs.ErrNotExist) {
		return game, err
	}
	playing, err := gameInPlay(ctx, dir)
	switch {
	case err != nil:
		return nil, fmt.Errorf("cannot tell whether a game is in play: %w", err)
	case playing && name == "":
		return nil, fmt.Errorf("a game is still in play, and its replay would give away every role; wait for its end%s", finishedGames(dir))
	case playing:
		return nil, fmt.Errorf("game %s has not finished: it is still in play, or the id is wrong%s", name, finishedGames(dir))
	case name == "":
		return history.Latest(dir)
	}
	return nil, fmt.Errorf("no finished game has the id %s%s", name, finishedGames(dir))
}

// gameInPlay asks the daemon, which holds the state file's lock while it runs, and otherwise the file.
func gameInPlay(ctx context.Context, dir string) (bool, error) {
	var status api.Status
	client, err := api.Connect(dir)
	if err == nil {
		status, err = client.Status(ctx, false)
	}
	if errors.Is(err, api.ErrNotRunning) {
		return store.InPlay(dir)
	}
	return status.Running(), err
}

// finishedGames ends an error with the ids that would work.
func finishedGames(dir string) string {
	ids, err := history.IDs(dir)
	if err != nil || len(ids) == 0 {
		return ""
	}
	return "\nthe latest finished games: " + strings.Join(ids[:min(len(ids), 5)], ", ")
}
