package api

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
)

// Season says which finished games count, and what they are worth.
type Season struct {
	Points       Points   `json:"points"`
	From         Day      `json:"from"`
	To           Day      `json:"to"`
	Exclude      []string `json:"exclude,omitempty"` // ids of games
	CountStopped bool     `json:"count_stopped"`
}

// Points is what a player earns in one game.
type Points struct {
	Game     int `json:"game"`
	Win      int `json:"win"`
	Capture  int `json:"capture"`
	Survival int `json:"survival"` // for being alive at the end
}

// Day is a date such as 2026-09-30, or empty for no limit. Days compare as text.
type Day string

// UnmarshalText takes the year first, since 03/04/2026 is a different day in each language.
func (d *Day) UnmarshalText(text []byte) error {
	typed := strings.TrimSpace(string(text))
	if typed == "" {
		*d = ""
		return nil
	}
	t, err := time.Parse("2006-1-2", strings.NewReplacer("/", "-", ".", "-").Replace(typed))
	if err != nil {
		return fmt.Errorf("%.40q is not a date; write the year, the month and the day, such as 2026-09-30", typed)
	}
	*d = DayOf(t)
	return nil
}

// MarshalText lets a Day be a flag.
func (d Day) MarshalText() ([]byte, error) { return []byte(d), nil }

// DayOf is the date of t in its own time zone.
func DayOf(t time.Time) Day { return Day(t.Format(time.DateOnly)) }

// Covers reports whether a game that began at t is within the season's dates, both included.
func (s Season) Covers(t time.Time) bool {
	day := DayOf(t)
	return s.From <= day && day <= cmp.Or(s.To, day)
}

// Check refuses dates that no game could be within.
func (s Season) Check() error {
	if s.To != "" && s.To < s.From {
		return fmt.Errorf("the season would end on %s, before it begins on %s; change one of the two dates", s.To, s.From)
	}
	return nil
}

// Without returns s with more games left out. A game's file may stand for its id.
func (s Season) Without(games ...string) Season {
	s.Exclude = slices.Clone(s.Exclude)
	for _, game := range games {
		id := strings.TrimSuffix(strings.TrimSpace(game[strings.LastIndexAny(game, `/\`)+1:]), ".json")
		if id != "" && !slices.Contains(s.Exclude, id) {
			s.Exclude = append(s.Exclude, id)
		}
	}
	return s
}
