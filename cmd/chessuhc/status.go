package main

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/lang"
	"chessuhc/internal/ui/theme"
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
		return statusPrinter{view}.print(cmd.OutOrStdout())
	}
	return cmd
}

// statusPrinter writes a view in its language.
type statusPrinter struct{ api.View }

func (s statusPrinter) say(id string, pairs ...any) string {
	return theme.Say(s.Language, "status."+id, pairs...)
}

// name keeps the ids in English, where scripts read them.
func (s statusPrinter) name(id string) string {
	if s.Language == lang.English {
		return id
	}
	for _, card := range s.Cards {
		if card.ID == id && card.Kind == "unit" {
			return card.Name
		}
	}
	for _, camp := range s.Camps {
		if camp.ID == id {
			return camp.Name
		}
	}
	return id
}

func (s statusPrinter) print(out io.Writer) error {
	line := func(id string, pairs ...any) { fmt.Fprintln(out, s.say(id, pairs...)) }
	line("phase." + s.Phase)
	if s.Episode > 0 {
		line("clock", "Time", fmt.Sprintf("%d:%02d", s.Seconds/60, s.Seconds%60), "Number", s.Episode)
	} else {
		roles := 0
		for _, role := range s.Roles {
			roles += role.Count
		}
		line("composition", "Roles", roles, "Players", s.Connected)
	}
	if s.Winner == director.Draw {
		line("draw")
	} else if s.Winner != "" {
		line("winner", "Camp", s.name(s.Winner))
	}
	if s.Pregen.Done < s.Pregen.Total {
		line("board", "Percent", 100*s.Pregen.Done/s.Pregen.Total)
	}
	notes := func(id string, texts ...string) {
		for _, text := range texts {
			if text != "" {
				line(id, "Text", text)
			}
		}
	}
	notes("problem", s.Health.Problem)
	notes("config", s.Health.ConfigError...)
	notes("skipped", s.Health.Skipped...)
	notes("waiting", s.Health.Waiting...)
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, p := range s.Players {
		fmt.Fprintln(table, "  "+strings.Join(s.row(p), "\t"))
	}
	return table.Flush()
}

func (s statusPrinter) row(p api.Player) []string {
	seat, state, presence := "-", "waiting", "online"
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
	row := []string{seat, p.Name, s.say("player." + state), s.say("player." + presence)}
	if p.Secrets != nil {
		role := s.name(p.Role)
		if p.Facade != "" {
			role = s.say("player.facade", "Role", role, "Facade", s.name(p.Facade))
		}
		row = append(row, role, s.name(p.Camp), p.Square, s.say("player.hearts", "Number", p.Hearts), s.say("player.strength", "Number", fmt.Sprintf("%+d", p.Strength)),
			s.say("player.speed", "Number", fmt.Sprintf("%+d", p.Speed)), s.say("player.resistance", "Number", p.Resistance))
		if p.Health != nil {
			row = append(row, s.say("player.health", "Number", theme.Hearts(s.Language, *p.Health)))
		}
	}
	if p.Fixed {
		row = append(row, strings.TrimSpace(s.say("player.fixed")+" "+p.Assigned))
	}
	return row
}
