// Package scoreboard shows a season's table: as part of the dashboard, as one
// HTML file to share, as text and as CSV.
package scoreboard

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"chessuhc/internal/history/season"
	"chessuhc/internal/lang"
	"chessuhc/internal/ui/theme"
)

// Board is a season in one language.
type Board struct {
	*season.Table
	Language string
}

func (b Board) say(id string, pairs ...any) string {
	return theme.Say(b.Language, "season."+id, pairs...)
}

// Summary says what the table is made of, or why it is empty.
func (b Board) Summary() string {
	switch {
	case len(b.Games) == 0 && b.Rules.From+b.Rules.To != "":
		return b.say("none_between")
	case len(b.Games) == 0:
		return b.say("none")
	}
	days, last := theme.Date(b.Language, b.Games[len(b.Games)-1].Started), theme.Date(b.Language, b.Games[0].Started)
	if days != last {
		days = b.say("span", "From", days, "To", last)
	}
	parts := []string{b.say("games", "Count", len(b.Games)) + ", " + days, b.say("players", "Count", len(b.Players))}
	if b.Draws > 0 {
		parts = append(parts, b.say("draws", "Count", b.Draws))
	}
	if games := slices.DeleteFunc(slices.Clone(b.LeftOut), func(o season.Omission) bool { return o.Reason == season.Unknown }); len(games) > 0 {
		parts = append(parts, b.say("omitted", "Count", len(games)))
	}
	return strings.Join(parts, " · ")
}

// Scale says what earns points.
func (b Board) Scale() string {
	p := b.Rules.Points
	return b.say("scale", "Game", p.Game, "Win", p.Win, "Capture", p.Capture, "Survival", p.Survival)
}

// bar is a line of a chart.
type bar struct {
	season.Rate
	Token       theme.Token
	Label, Side string // Side is a role's camp
	Won, Range  string
	EndsAlive   string
}

// Dot, Left and Width place the bar's parts, as SVG lengths.
func (b bar) Dot() string   { return length(b.Rate.Rate) }
func (b bar) Left() string  { return length(b.Low) }
func (b bar) Width() string { return length(b.High - b.Low) }

func length(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }

// Chart is the win rates of the camps, or of the roles.
type Chart struct {
	Name, Column string // in the catalogue
	Bars         []bar
}

// Charts returns none until a game has been played to its end. Roles are grouped by camp, since allies win together.
func (b Board) Charts() []Chart {
	if len(b.Camps) == 0 {
		return nil
	}
	tokens := theme.NewSet(b.CampIDs())
	camps, roles := Chart{Name: "camps", Column: "camp"}, Chart{Name: "roles", Column: "role"}
	for _, camp := range b.Camps {
		side := b.bar(camp, tokens.Token(camp.Camp, ""), "")
		camps.Bars = append(camps.Bars, side)
		for _, role := range b.Roles {
			if role.Camp == camp.Camp {
				roles.Bars = append(roles.Bars, b.bar(role, tokens.Token(role.Camp, theme.Glyph(role.Symbol, role.Role)), side.Label))
			}
		}
	}
	return []Chart{camps, roles}
}

func (b Board) bar(r season.Rate, token theme.Token, side string) bar {
	percent := func(share float64) string { return b.say("percent", "Number", math.Round(100*share)) }
	line := bar{Rate: r, Token: token, Label: lang.Pick(b.Language, r.Name), Side: side, Won: percent(r.Rate), EndsAlive: "–"}
	line.Range = b.say("range", "Low", math.Round(100*r.Low), "High", math.Round(100*r.High))
	if r.Seats > 0 {
		line.EndsAlive = percent(float64(r.Alive) / float64(r.Seats))
	}
	return line
}
