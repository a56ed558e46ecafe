package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"chessuhc/director/cards"
	"chessuhc/internal/sim/scenario"
)

func newScenario() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "scenario FILE...",
		Short: "Test rules and cards against a written script, with no server",
		Long: `Plays each file's script and compares what happens with what the file expects.
A file may bring its own settings and cards. docs/scenarios.md has the format.`,
		Example: "  chessuhc scenario spy.txtar\n  chessuhc scenario --cards chessuhc/cards --rewrite spy.txtar",
		Args:    cobra.MinimumNArgs(1),
	}
	rewrite := cmd.Flags().Bool("rewrite", false, "make each file expect what happens, instead of comparing")
	dir := cmd.Flags().String("cards", "", "also play with the card files in `DIR`")
	cmd.RunE = func(cmd *cobra.Command, paths []string) (err error) {
		var extra []cards.File
		if *dir != "" {
			if extra, err = scenario.ReadCards(*dir); err != nil {
				return err
			}
		}
		failed, hint := 0, ""
		for _, path := range paths {
			verdict, err := playScenario(path, extra, *rewrite)
			if err == nil {
				fmt.Fprintln(cmd.OutOrStdout(), verdict, path)
				continue
			}
			failed++
			fmt.Fprintln(cmd.OutOrStdout(), "FAIL", err)
			if errors.As(err, new(*scenario.Mismatch)) {
				hint = "; if what happened is right, run again with --rewrite"
			}
		}
		if failed > 0 {
			return fmt.Errorf("%d of %d failed%s", failed, len(paths), hint)
		}
		return nil
	}
	return cmd
}

func playScenario(path string, extra []cards.File, rewrite bool) (verdict string, err error) {
	if !rewrite {
		return "ok", scenario.Check(path, extra)
	}
	changed, err := scenario.Rewrite(path, extra)
	if changed {
		return "rewrote", err
	}
	return "ok", err
}
