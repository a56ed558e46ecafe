package main

import (
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/setup/install"
)

func newInit() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "init SERVER_DIR",
		Short: "Ready a Minecraft server for Chess UHC",
		Long: `Ready the server in SERVER_DIR: turn RCON on, set the few properties that the game
needs, install the pack and write SERVER_DIR/chessuhc/config.yaml.

It prints each change, keeps a backup of server.properties, never replaces your
config, and is safe to repeat. 'chessuhc uninstall' is the way back.`,
		Example:           "  chessuhc init path/to/server\n  chessuhc init path/to/server --minecraft 1.21.8\n  chessuhc init . --world worlds/arena",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs),
	}
	version := minecraftFlag(cmd, mc.Version{})
	world := cmd.Flags().String("world", "", "the `DIR` that holds level.dat, if the server is started with --universe or --world")
	cobra.CheckErr(cmd.MarkFlagDirname("world"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if args[0] == "" {
			return misusef("SERVER_DIR is empty; write . for the current folder")
		}
		out := cmd.OutOrStdout()
		report, err := install.InitWorld(args[0], *world, *version)
		if err != nil {
			printInitSection(out, "Changed before the error below", report.Changes)
			if len(report.ByHand) > 0 {
				fmt.Fprintf(out, "\nserver.properties still needs these lines. If you cannot mend the error below, set them by hand and restart the server:\n  %s\n",
					strings.Join(report.ByHand, "\n  "))
			}
			return err
		}
		fmt.Fprintf(out, "Minecraft %s (from %s), with its world in %s\n", report.Version, report.Source, report.World)
		if len(report.Changes) == 0 {
			fmt.Fprintln(out, "\nNothing to change: this server is ready.")
		}
		printInitSection(out, "Changed", report.Changes)
		printInitSection(out, "Warnings", report.Warnings)
		printInitSection(out, "Next", stepsAfterInit(report))
		return nil
	}
	return cmd
}

func printInitSection(out io.Writer, title string, items []string) {
	if len(items) > 0 {
		fmt.Fprintf(out, "\n%s:\n", title)
	}
	for _, item := range items {
		fmt.Fprintf(out, "  - %s\n", item)
	}
}

func stepsAfterInit(report install.Report) (steps []string) {
	if report.AsksEULA {
		steps = append(steps, "Mojang's server starts only once you accept its EULA in eula.txt. chessuhc leaves that to you.")
	}
	if report.Restart {
		steps = append(steps, "Start the server, or restart it if it is running: it reads its properties only then.")
	} else {
		steps = append(steps, "Start the server, unless it is running.")
	}
	config := report.Config
	if regexp.MustCompile(`[^\w./\\:-]`).MatchString(config) {
		config = `"` + config + `"` // the one way to quote that every shell knows
	}
	return append(steps,
		"Check the set-up:  chessuhc doctor --config "+config,
		"Start the referee: chessuhc run --config "+config)
}
