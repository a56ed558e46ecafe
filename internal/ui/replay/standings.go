package replay

import (
	"cmp"
	"slices"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/history"
	"chessuhc/internal/ui/theme"
)

// standing is a line of the final table: one person, whichever seats they held.
type standing struct {
	*history.Result
	Rank     int
	Distance int // blocks walked
}

// Stint is their time in their last seat.
func (s standing) Stint() history.Stint { return s.Stints[len(s.Stints)-1] }

// Standings ranks the survivors by captures, then the others by when they left the board.
func (s *story) Standings() []standing {
	table := make([]standing, len(s.results))
	for i, r := range s.results {
		table[i].Result = r
		for _, stint := range r.Stints {
			table[i].Distance += s.seats[stint.Seat].walked(stint)
		}
	}
	lasted := func(row standing) float64 {
		if row.Alive() {
			return float64(s.Length + 1)
		}
		return row.Stint().Until
	}
	slices.SortStableFunc(table, func(a, b standing) int {
		return cmp.Or(cmp.Compare(lasted(b), lasted(a)), cmp.Compare(b.Captures, a.Captures))
	})
	for i := range table {
		table[i].Rank = i + 1
	}
	return table
}

// Fate says how someone left the board.
func (s *story) Fate(row standing) string {
	switch c := row.Capture; {
	case c == nil:
		return theme.Say(s.language, "replay.fate.replaced", "Name", row.Replaced.Name)
	case c.By != nil:
		return theme.Say(s.language, "replay.fate.taken", "Name", c.By.Name, "Square", c.Square)
	case c.Reason == director.ReasonReferee || c.Reason == director.ReasonAbsence:
		return theme.Say(s.language, "replay.fate."+c.Reason)
	default:
		return theme.Say(s.language, "replay.fate.fell", "Square", c.Square)
	}
}

// Left is the game clock when someone left the board.
func (s standing) Left() int {
	if s.Capture != nil {
		return s.Capture.Clock
	}
	return s.Replaced.Clock
}

// Fielded returns the camps that had a player.
func (s *story) Fielded() []history.Named {
	return slices.DeleteFunc(slices.Clone(s.Camps), func(camp history.Named) bool {
		return !slices.ContainsFunc(s.Players, func(p *player) bool {
			return slices.ContainsFunc(p.states, func(st state) bool { return st.Camp == camp.ID })
		})
	})
}

// Taken is the number of players captured for good.
func (s *story) Taken() int {
	return len(slices.DeleteFunc(slices.Clone(s.Players), func(p *player) bool { return p.Alive }))
}

// honour is a feat worth a mention.
type honour struct {
	*history.Result
	Title, Feat string
}

// Honours returns the feats that someone achieved. A tie goes to the better rank.
func (s *story) Honours() []honour {
	var honours []honour
	award := func(title string, r *history.Result, feat string) {
		honours = append(honours, honour{r, theme.Say(s.language, "replay.honour."+title), feat})
	}
	table := s.Standings()
	if best := slices.MaxFunc(table, func(a, b standing) int { return a.Captures - b.Captures }); best.Captures > 0 {
		award("most_captures", best.Result, theme.Say(s.language, "replay.captures", "Count", best.Captures))
	}
	for _, row := range slices.Backward(table) {
		if c := row.Capture; c != nil && c.By != nil {
			award("first_capture", c.By, api.Clock(c.Clock)+" · "+c.Square)
			break
		}
	}
	if best := slices.MaxFunc(table, func(a, b standing) int { return a.Distance - b.Distance }); best.Distance > 0 {
		award("longest_walk", best.Result, theme.Say(s.language, "replay.blocks", "Count", best.Distance))
	}
	return honours
}
