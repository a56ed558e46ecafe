package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/sim/practice"
)

func newPractice() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "practice DIR",
		Short: "Run a simulated Minecraft server to rehearse on",
		Long: `Practice runs a simulated server in DIR. It reads server.properties, ops.json and
the world's data packs there, answers RCON on this machine only, and keeps its
world from one start to the next. No Minecraft client can join it.

Standard input is its console. It takes any command, stop, and:

` + practice.ConsoleHelp + `

What each player sees goes to DIR/practice/chat/NAME.txt.`,
		Example: "  chessuhc init rehearsal --minecraft 1.21.8\n  chessuhc practice rehearsal --players Alice,Bob --bots 10",
		Args:    cobra.ExactArgs(1),
	}
	var options practice.Options
	flags := cmd.Flags()
	version, speed := minecraftFlag(cmd, mc.Version{}), speedFlag(cmd, 1)
	players := flags.StringSlice("players", nil, "`NAMES` of players who stand still, with commas between")
	bots := flags.Int("bots", 0, "the number of players who play by themselves")
	flavor := flags.String("flavor", "vanilla", "act as vanilla, paper or folia")
	flags.Int64Var(&options.Seed, "seed", 0, "the seed of a new world")
	flags.BoolVar(&options.NoLog, "no-log", false, "write no logs/latest.log, as if it were out of reach")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *flavor != "vanilla" && *flavor != "paper" && *flavor != "folia" {
			return misusef("--flavor %q: choose vanilla, paper or folia", *flavor)
		}
		if *bots < 0 {
			return misusef("--bots %d: give 0 or more", *bots)
		}
		options.Version, options.Paper, options.Folia = version.ID, *flavor == "paper", *flavor == "folia"
		options.Echo = func(line string) { fmt.Fprintln(cmd.OutOrStdout(), line) }
		server, err := practice.Open(args[0], options)
		if err != nil {
			return err
		}
		return errors.Join(runPractice(cmd.Context(), server, cmd.InOrStdin(), *players, *bots, *speed), server.Close())
	}
	return cmd
}

func runPractice(ctx context.Context, server *practice.Server, console io.Reader, players []string, bots int, speed float64) error {
	for _, name := range players {
		name = strings.TrimSpace(name)
		server.Invite(name)
		if err := server.Join(name); err != nil {
			return err
		}
	}
	if _, err := server.AddBots(bots); err != nil {
		return fmt.Errorf("add bots: %w", err)
	}
	// The server outlives its input, so that it can run in the background.
	go func() {
		lines := bufio.NewScanner(console)
		lines.Buffer(nil, 4<<20)
		for lines.Scan() {
			server.Input(lines.Text())
		}
	}()
	server.Run(ctx, speed)
	return nil
}
