package replay

import (
	"cmp"
	"slices"

	"chessuhc/director"
	"chessuhc/internal/history"
	"chessuhc/internal/ui/theme"
)

// standing is a line of the final table.
type standing struct {
	*player
	Rank int
	By   string // who captured them
}

// Standings ranks the survivors by captures, then the others by how long they lasted.
func (s *story) Standings() []standing {
	players := slices.Clone(s.Players)
	lasted := func(p *player) float64 {
		if p.Alive {
			return float64(s.Length + 1)
		}
		return p.Fell.At
	}
	slices.SortStableFunc(players, func(a, b *player) int {
		return cmp.Or(cmp.Compare(lasted(b), lasted(a)), cmp.Compare(b.Captures, a.Captures))
	})
	table := make([]standing, len(players))
	for i, p := range players {
		table[i] = standing{player: p, Rank: i + 1}
		if killer := s.seats[p.Fell.Target]; killer != nil {
			table[i].By = killer.Name
		}
	}
	return table
}

// Fielded returns the camps that had a player.
func (s *story) Fielded() []history.Named {
	return slices.DeleteFunc(slices.Clone(s.Camps), func(camp history.Named) bool {
		return !slices.ContainsFunc(s.Players, func(p *player) bool { return p.Camp == camp.ID })
	})
}

// Taken is the number of players captured for good.
func (s *story) Taken() int {
	return len(slices.DeleteFunc(slices.Clone(s.Players), func(p *player) bool { return p.Alive }))
}

// honour is a feat worth a mention.
type honour struct {
	*player
	Title, Feat string
}

// Honours returns the feats that someone achieved. A tie goes to the better rank.
func (s *story) Honours() []honour {
	var honours []honour
	award := func(title string, p *player, feat string) {
		honours = append(honours, honour{p, theme.Say(s.language, "replay.honour."+title), feat})
	}
	table := s.Standings()
	if best := slices.MaxFunc(table, func(a, b standing) int { return a.Captures - b.Captures }); best.Captures > 0 {
		award("most_captures", best.player, theme.Say(s.language, "replay.captures", "Count", best.Captures))
	}
	for _, mv := range s.Moves {
		if director.MomentKind(mv.Kind) == director.MomentCapture && mv.Target != 0 && s.seats[mv.Seat].Fell == mv.Moment {
			award("first_capture", s.seats[mv.Target], theme.Clock(mv.Clock)+" · "+mv.Square)
			break
		}
	}
	if best := slices.MaxFunc(table, func(a, b standing) int { return a.Distance - b.Distance }); best.Distance > 0 {
		award("longest_walk", best.player, theme.Say(s.language, "replay.blocks", "Count", best.Distance))
	}
	return honours
}
