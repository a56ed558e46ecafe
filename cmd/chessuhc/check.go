package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"chessuhc/internal/lang"
	"chessuhc/internal/setup/config"
)

func newCheck() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check",
		Short: "Check the config, the cards and the structures, with no server",
		Long: `Check reads config.yaml and the cards and structures folders beside it, and
lists every mistake with its line. It exits with 1 if it finds one, or if the
daemon would skip a file or a setting. A card that loads but can do nothing
draws a warning, which leaves the exit code alone.`,
		Example: "  chessuhc check\n  chessuhc check --print --config server/chessuhc/config.yaml",
		Args:    cobra.NoArgs,
	}
	configPath := configFlag(cmd)
	asJSON := cmd.Flags().Bool("print", false, "print the settings in force as JSON, without the password or the webhook")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		path, err := configPath()
		if err != nil {
			return err
		}
		cfg, err := config.Load(path)
		if err != nil {
			return listFindings(cmd.ErrOrStderr(), config.Lines(err), "these settings cannot be used")
		}
		if *asJSON {
			data, err := cfg.JSON()
			if err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "%s\n", data)
		} else {
			summarizeConfig(cmd.OutOrStdout(), cfg)
		}
		for _, warning := range cardWarnings(cfg) {
			fmt.Fprintln(cmd.ErrOrStderr(), "Warning:", warning)
		}
		version, _ := cfg.Version()
		if skipped := cfg.Skipped(version); len(skipped) > 0 {
			return listFindings(cmd.ErrOrStderr(), skipped, "everything else can be used")
		}
		return nil
	}
	return cmd
}

func cardWarnings(cfg *config.Config) []string {
	warnings := cfg.Rules.Cards.Warnings()
	if cfg.Game.AlwaysDay && cfg.Rules.Cards.UsesNight() {
		warnings = append(warnings, "a card depends on day and night, but game.always_day keeps night from falling; set it to false")
	}
	return warnings
}

func listFindings(w io.Writer, findings []string, verdict string) error {
	for _, finding := range findings {
		fmt.Fprintln(w, finding)
	}
	if len(findings) == 1 {
		return errors.New("1 problem; " + verdict)
	}
	return fmt.Errorf("%d problems; %s", len(findings), verdict)
}

func summarizeConfig(w io.Writer, cfg *config.Config) {
	seats, enabled := 0, 0
	for _, n := range cfg.Rules.Composition {
		seats += n
	}
	for _, s := range cfg.Structures {
		if s.Enabled {
			enabled++
		}
	}
	fmt.Fprintf(w, "%s is valid.\n", cfg.Path)
	if cfg.IsEmpty() {
		fmt.Fprintln(w, "It is empty, so every setting has its default.")
	}
	fmt.Fprintf(w, "Roles: %d. Card files of your own: %d.\n", len(cfg.Rules.Cards.Roles()), len(cfg.CardFiles))
	fmt.Fprintf(w, "Structures: %d. Enabled: %d.\n", len(cfg.Structures), enabled)
	fmt.Fprintf(w, "Players in the composition: %d.\n", seats)
	if seats > 0 {
		for _, advice := range cfg.Rules.Cards.Advise(cfg.Rules.Composition) {
			fmt.Fprintln(w, "Advice:", lang.Pick(cfg.Language, advice.Text))
		}
	}
}
