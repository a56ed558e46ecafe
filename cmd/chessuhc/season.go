package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"chessuhc/internal/api"
	"chessuhc/internal/files/atomicfile"
	"chessuhc/internal/history/season"
	"chessuhc/internal/ui/scoreboard"
)

func newSeason() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "season",
		Short: "Show the players' table, and which camps and roles win",
		Long: `Show the players' table, and which camps and roles win, from the finished games.

It needs no daemon, and a game in play is never in it. The scale of points, the
dates and the games left out are under season in config.yaml. --from and --to
replace those dates, and --exclude adds to those games.`,
		Example: "  chessuhc season\n  chessuhc season --from 2026-09-01 --out season.html\n  chessuhc season --exclude 2026-09-04-203000-1 --csv",
		Args:    cobra.NoArgs,
	}
	loadConfig, flags := loadConfigFlag(cmd), cmd.Flags()
	var from, to api.Day
	var output seasonOutput
	flags.TextVar(&from, "from", from, "the first `DAY`, such as 2026-09-01")
	flags.TextVar(&to, "to", to, "the last `DAY`")
	exclude := flags.StringSlice("exclude", nil, "leave out the game with this `ID`; may be repeated")
	flags.BoolVar(&output.json, "json", false, "print JSON")
	flags.BoolVar(&output.csv, "csv", false, "print the players for a spreadsheet")
	flags.StringVar(&output.file, "out", "", "write a `FILE` to share: .html for a page, or .csv")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		write, err := output.writer(flags.Changed("out"))
		if err != nil {
			return err
		}
		cfg, err := loadConfig()
		if err != nil {
			return err
		}
		rules := cfg.Season.Without(*exclude...)
		if flags.Changed("from") {
			rules.From = from
		}
		if flags.Changed("to") {
			rules.To = to
		}
		if err := rules.Check(); err != nil {
			return misusef("%v", err)
		}
		table, err := season.Read(cfg.Dir, rules)
		if err != nil {
			return fmt.Errorf("list the finished games: %w", err)
		}
		board := scoreboard.Board{Table: table, Language: cfg.Language}
		for _, o := range table.LeftOut {
			if o.Reason == season.Unknown && !slices.Contains(cfg.Season.Exclude, o.ID) {
				return fmt.Errorf("no finished game has the id %s%s", o.ID, finishedGames(cfg.Dir))
			}
			if o.Reason != season.Excluded {
				fmt.Fprintln(cmd.ErrOrStderr(), board.Note(o))
			}
		}
		if output.file == "" {
			return write(board, cmd.OutOrStdout())
		}
		if err = os.MkdirAll(filepath.Dir(output.file), 0o755); err == nil {
			err = atomicfile.Fill(output.file, 0o644, func(w io.Writer) error { return write(board, w) })
		}
		if err != nil {
			return fmt.Errorf("save the season: %w", err)
		}
		fmt.Fprintln(cmd.OutOrStdout(), "Wrote the season to", output.file)
		return nil
	}
	return cmd
}

// seasonOutput is the flags that choose a format.
type seasonOutput struct {
	json, csv bool
	file      string
}

// writer takes a file's format from its name, so that --out can never replace a game or the config.
func (o seasonOutput) writer(toFile bool) (func(scoreboard.Board, io.Writer) error, error) {
	switch ext := strings.ToLower(filepath.Ext(o.file)); {
	case o.json && (o.csv || toFile):
		return nil, misusef("--json prints, and goes with neither --csv nor --out; redirect it to keep it")
	case o.json:
		return func(b scoreboard.Board, w io.Writer) error { return json.NewEncoder(w).Encode(b.Table) }, nil
	case ext == ".csv" || o.csv && !toFile:
		return scoreboard.Board.WriteCSV, nil
	case !toFile:
		return scoreboard.Board.WriteText, nil
	case !o.csv && (ext == ".html" || ext == ".htm"):
		return scoreboard.Board.WriteFile, nil
	}
	return nil, misusef("--out names a page such as season.html, or a spreadsheet such as season.csv")
}
