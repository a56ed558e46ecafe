// Package season works out a community's table, and which camps and roles win,
// from the finished games alone. It stores nothing, so a game that is corrected,
// reopened or deleted changes the table at once, and a game in play is never in it.
package season

import (
	"cmp"
	"slices"
	"strings"

	"chessuhc/internal/api"
)

// Table is a season so far.
type Table struct {
	Rules   api.Season `json:"rules"`
	Players []Player   `json:"players"` // best first
	Camps   []Rate     `json:"camps"`
	Roles   []Rate     `json:"roles"`
	Games   []Game     `json:"games"` // those that count, newest first
	Draws   int        `json:"draws"`
	LeftOut []Omission `json:"left_out"` // apart from the games outside the dates
}

// Omission is a game that does not count.
type Omission struct {
	Game
	Reason string `json:"reason"`
}

// The Reasons of an Omission.
const (
	Excluded   = "excluded"
	Stopped    = "stopped"
	Unreadable = "unreadable" // see its Err
	Duplicate  = "duplicate"  // a copy of another game's file
	Unknown    = "unknown"    // an excluded id that no game has
)

// Read is the table of the games in a config's folder.
func Read(dir string, rules api.Season) (*Table, error) {
	games, err := (&Shelf{Dir: dir}).Games()
	if err != nil {
		return nil, err
	}
	return Count(games, rules), nil
}

// Count is the table of some games, given in any order.
func Count(games []Game, rules api.Season) *Table {
	games = slices.SortedFunc(slices.Values(games), func(a, b Game) int {
		// An original comes before its copies.
		return cmp.Or(b.Started.Compare(a.Started), one(b.ID == b.original)-one(a.ID == a.original), strings.Compare(b.ID, a.ID))
	})
	t := &Table{Rules: rules, Games: []Game{}, LeftOut: []Omission{}}
	for i, g := range games {
		reason := ""
		switch {
		case g.Err == nil && !rules.Covers(g.Started):
			continue
		case slices.Contains(rules.Exclude, g.ID):
			reason = Excluded
		case g.Err != nil:
			reason = Unreadable
		case g.ID != g.original && slices.ContainsFunc(games[:i], g.same):
			reason = Duplicate
		case g.stopped() && !rules.CountStopped:
			reason = Stopped
		}
		if reason != "" {
			t.LeftOut = append(t.LeftOut, Omission{g, reason})
			continue
		}
		if t.Games = append(t.Games, g); g.drawn() {
			t.Draws++
		}
	}
	for _, id := range rules.Exclude {
		if !slices.ContainsFunc(games, func(g Game) bool { return g.ID == id }) {
			t.LeftOut = append(t.LeftOut, Omission{Game{ID: id}, Unknown})
		}
	}
	t.Players = rank(t.Games, newRoster(games), rules.Points)
	t.Camps, t.Roles = rates(t.Games)
	return t
}

// CampIDs lists the camps of the cards that the games were played with, in the order of the latest.
func (t *Table) CampIDs() (ids []string) {
	for _, g := range t.Games {
		for _, camp := range g.camps {
			if !slices.Contains(ids, camp.ID) {
				ids = append(ids, camp.ID)
			}
		}
	}
	return ids
}
