package replay

import (
	"cmp"
	"slices"

	"chessuhc/director"
	"chessuhc/internal/history"
	"chessuhc/internal/lang"
	"chessuhc/internal/ui/theme"
)

// story is a game retold in one language, as the page's template needs it.
type story struct {
	*history.Game
	Players []*player // in seat order
	Moves   []move

	language string
	tokens   theme.Set
	seats    map[int]*player
}

// player is a seat, followed through the game's moments.
type player struct {
	Seat, Captures    int
	Name, Camp        string
	Dealt, Role, Mask string // card ids; Mask is the façade
	Alive             bool
	Fell              history.Moment // the capture, when not alive
	Distance          int            // blocks walked

	states []state
	track  []point
}

func tell(g *history.Game, language string) *story {
	s := &story{Game: g, language: language, seats: map[int]*player{}}
	camps := make([]string, len(g.Camps))
	for i, camp := range g.Camps {
		camps[i] = camp.ID
	}
	s.tokens = theme.NewSet(camps)
	for _, seat := range g.Seats {
		p := &player{Seat: seat.Seat, Name: seat.Name, Camp: seat.Camp, Dealt: seat.Role, Role: seat.Role, Alive: true}
		s.Players, s.seats[p.Seat] = append(s.Players, p), p
		s.snapshot(p, 0)
	}
	for i, m := range g.Moments {
		// An end that a revive undid is not part of the story.
		undone := director.MomentKind(m.Kind) == director.MomentEnd && slices.ContainsFunc(g.Moments[i+1:], isRevive)
		if !undone {
			s.record(m)
			s.apply(m)
		}
	}
	s.follow()
	return s
}

func isRevive(m history.Moment) bool { return director.MomentKind(m.Kind) == director.MomentRevive }

// apply brings the moment's player up to date.
func (s *story) apply(m history.Moment) {
	p := s.seats[m.Seat]
	if p == nil {
		return
	}
	switch director.MomentKind(m.Kind) {
	case director.MomentDeal:
		p.Name, p.Dealt, p.Role, p.states = cmp.Or(m.Name, p.Name), m.Role, m.Role, nil
	case director.MomentCapture:
		p.Alive, p.Fell = false, m
		s.credit(m.Target, +1)
	case director.MomentRevive:
		s.credit(p.Fell.Target, -1)
		p.Alive, p.Fell = true, history.Moment{}
	case director.MomentPromotion:
		p.Role = m.Role
	case director.MomentFacade:
		p.Mask = m.Role
	case director.MomentSubstitute:
		p.Name = m.Name
	default:
		return
	}
	s.snapshot(p, m.At)
}

func (s *story) credit(killer, captures int) {
	if p := s.seats[killer]; p != nil {
		p.Captures += captures
	}
}

func (s *story) CardName(id string) string { return s.nameIn(s.Cards, id) }
func (s *story) CampName(id string) string { return s.nameIn(s.Camps, id) }

func (s *story) nameIn(all []history.Named, id string) string {
	return cmp.Or(lang.Pick(s.language, named(all, id).Name), id)
}

func named(all []history.Named, id string) history.Named {
	if i := slices.IndexFunc(all, func(n history.Named) bool { return n.ID == id }); i >= 0 {
		return all[i]
	}
	return history.Named{}
}

func (s *story) glyph(card string) string {
	if card == "" {
		return ""
	}
	return theme.Glyph(named(s.Cards, card).Symbol, card)
}

// Token draws a card in a camp. Either may be empty.
func (s *story) Token(camp, card string) theme.Token { return s.tokens.Token(camp, s.glyph(card)) }

// Result says who won.
func (s *story) Result() string {
	switch s.Winner {
	case "":
		return theme.Say(s.language, "web.result.stopped")
	case director.Draw:
		return theme.Say(s.language, "web.result.draw")
	}
	return theme.Say(s.language, "web.result.won", "Camp", s.CampName(s.Winner))
}

// Won reports whether a camp won.
func (s *story) Won() bool { return s.Winner != "" && s.Winner != director.Draw }

// site is a structure on the drawn board.
type site struct {
	Name string
	X, Y int
}

func (s *story) Sites() []site {
	sites := make([]site, len(s.Landmarks))
	for i, l := range s.Landmarks {
		sites[i] = site{lang.Pick(s.language, l.Name), theme.Project(float64(l.X), s.Square), theme.Project(float64(l.Z), s.Square)}
	}
	return sites
}
