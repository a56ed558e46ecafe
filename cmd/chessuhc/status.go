package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"chessuhc/internal/api"
)

func newStatus() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "status",
		Short:   "Show the phase, the clock and who is alive",
		Long:    "Status gives nothing away, so a host who plays can use it. With --spoil it shows every role, and the players are told that you looked.",
		Example: "  chessuhc status\n  chessuhc status --json --spoil",
		Args:    cobra.NoArgs,
	}
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	spoil := cmd.Flags().Bool("spoil", false, "show roles, camps, squares and effects; announced in the game")
	connect := daemonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		client, err := connect()
		if err != nil {
			return err
		}
		status, err := client.Status(cmd.Context(), *spoil)
		if err != nil {
			return err
		}
		if *asJSON {
			return json.NewEncoder(cmd.OutOrStdout()).Encode(status)
		}
		view, err := client.View(cmd.Context(), "")
		if err != nil {
			return err
		}
		view.Status = status
		return printStatus(cmd.OutOrStdout(), view)
	}
	return cmd
}

func printStatus(out io.Writer, v api.View) error {
	fmt.Fprintln(out, "Phase:", v.Phase)
	if v.Episode > 0 {
		fmt.Fprintf(out, "Clock: %d:%02d, episode %d\n", v.Seconds/60, v.Seconds%60, v.Episode)
	} else {
		roles := 0
		for _, role := range v.Roles {
			roles += role.Count
		}
		fmt.Fprintf(out, "Composition: %d roles for %d players\n", roles, v.Connected)
	}
	if v.Winner != "" {
		fmt.Fprintln(out, "Result:", v.Winner)
	}
	if v.Pregen.Done < v.Pregen.Total {
		fmt.Fprintf(out, "Board: %d%% generated\n", 100*v.Pregen.Done/v.Pregen.Total)
	}
	if v.Health.Problem != "" {
		fmt.Fprintln(out, "Problem:", v.Health.Problem)
	}
	for _, line := range v.Health.ConfigError {
		fmt.Fprintln(out, "Config:", line)
	}
	for _, line := range v.Health.Waiting {
		fmt.Fprintln(out, "Waiting:", line)
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, p := range v.Players {
		fmt.Fprintln(table, playerRow(p))
	}
	return table.Flush()
}

func playerRow(p api.Player) string {
	seat, state, presence := "", "waiting", "online"
	switch {
	case p.Seat > 0 && p.Alive:
		seat, state = fmt.Sprint(p.Seat), "alive"
	case p.Seat > 0:
		seat, state = fmt.Sprint(p.Seat), "captured"
	case p.Watching:
		state = "spectator"
	}
	if !p.Online {
		presence = "offline"
	}
	row := fmt.Sprintf("  %s\t%s\t%s\t%s", cmp.Or(seat, "-"), p.Name, state, presence)
	if p.Secrets == nil {
		return row
	}
	role := p.Role
	if p.Facade != "" {
		role += " as " + p.Facade
	}
	return row + fmt.Sprintf("\t%s\t%s\t%s\t%d hearts\tstrength %+d%%\tspeed %+d%%\tresistance %d%%",
		role, p.Camp, p.Square, p.Hearts, p.Strength, p.Speed, p.Resistance)
}
