package scoreboard

import (
	"encoding/csv"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"text/tabwriter"
	"unicode"

	"chessuhc/internal/api"
	"chessuhc/internal/history/season"
)

// WriteText writes the table and the win rates for a terminal.
func (b Board) WriteText(w io.Writer) error {
	out := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	row := func(cells ...any) {
		words := make([]string, len(cells))
		for i, cell := range cells {
			words[i] = printable(fmt.Sprint(cell))
		}
		fmt.Fprintln(out, strings.Join(words, "\t"))
	}
	heading := func(columns ...any) {
		for i, column := range columns {
			columns[i] = b.say(fmt.Sprint("column.", column))
		}
		row()
		row(columns...)
	}
	row(b.Summary())
	if len(b.Players) > 0 {
		row(b.Scale())
		heading("rank", "player", "points", "games", "wins", "captures", "survived")
	}
	for _, p := range b.Players {
		row(p.Rank, p.Name, p.Points, p.Games, p.Wins, p.Captures, api.Clock(p.Survived))
	}
	for _, c := range b.Charts() {
		heading(c.Column, "games", "rate", "range", "alive")
		for _, bar := range c.Bars {
			row(strings.TrimSuffix(bar.Label+", "+bar.Side, ", "), bar.Games, bar.Won, bar.Range, bar.EndsAlive)
		}
	}
	return out.Flush()
}

// Note says why a game does not count, in one line.
func (b Board) Note(o season.Omission) string {
	note := o.ID + ": " + b.say("reason."+o.Reason)
	if o.Err != nil && o.Reason == season.Unreadable {
		note += " (" + o.Error + ")"
	}
	return printable(note)
}

func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

// WriteCSV writes the players under the keys of their JSON, whatever the language.
func (b Board) WriteCSV(w io.Writer) error {
	rows := [][]string{{"rank", "name", "uuid", "games", "wins", "captures", "survivals", "survived", "points"}}
	for _, p := range b.Players {
		row := []string{strconv.Itoa(p.Rank), asText(p.Name), asText(p.UUID)}
		for _, n := range []int{p.Games, p.Wins, p.Captures, p.Survivals, p.Survived, p.Points} {
			row = append(row, strconv.Itoa(n))
		}
		rows = append(rows, row)
	}
	return csv.NewWriter(w).WriteAll(rows)
}

var (
	// A French spreadsheet also starts a cell after a semicolon, whatever the quotes.
	formula = regexp.MustCompile(`(^|;)([\s"]*[=+\-@])`)
	number  = regexp.MustCompile(`^[\d.]+([eE]\d+)?$`)
)

// asText puts an apostrophe before what a spreadsheet would run as a formula, or change as it does 007 into 7.
func asText(cell string) string {
	if number.MatchString(cell) {
		return "'" + cell
	}
	return formula.ReplaceAllString(printable(cell), "$1'$2")
}
