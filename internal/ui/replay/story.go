package replay

import (
	"cmp"
	"slices"
	"strings"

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
	Back    string // the address of the dashboard's list of replays, if that serves the page

	language string
	tokens   theme.Set
	seats    map[int]*player
	results  []*history.Result
}

// player is a seat, followed through the game's moments.
type player struct {
	Seat       int
	Name, Camp string
	Role, Mask string // card ids; Mask is the façade
	Alive      bool

	states []state
	track  []point
	walks  []walk
}

// Holders names everyone who held the seat, in order.
func (p *player) Holders() string {
	var names []string
	for _, state := range p.states {
		names = append(names, state.Name)
	}
	return strings.Join(slices.Compact(names), " → ")
}

func tell(g *history.Game, language string) *story {
	s := &story{Game: g, language: language, seats: map[int]*player{}, results: g.Results()}
	camps := make([]string, len(g.Camps))
	for i, camp := range g.Camps {
		camps[i] = camp.ID
	}
	s.tokens = theme.NewSet(camps)
	narrator := history.Narrator{}
	for _, seat := range g.Seats {
		p := &player{Seat: seat.Seat, Name: seat.Name, Camp: seat.Camp, Role: seat.Role, Alive: true}
		s.Players, s.seats[p.Seat] = append(s.Players, p), p
		narrator[p.Seat] = history.Piece{Name: p.Name, Role: p.Role, Camp: p.Camp}
		s.snapshot(p, 0)
	}
	for _, m := range g.Moments {
		s.apply(m)
	}
	s.record(narrator.Follow(g.Moments))
	s.follow()
	return s
}

// apply brings the moment's player up to date.
func (s *story) apply(m history.Moment) {
	p := s.seats[m.Seat]
	if p == nil {
		return
	}
	switch director.MomentKind(m.Kind) {
	case director.MomentDeal:
		p.Name, p.Role, p.Camp, p.states = cmp.Or(m.Name, p.Name), m.Role, cmp.Or(m.Camp, p.Camp), nil
	case director.MomentConversion:
		p.Camp = m.Camp
	case director.MomentCapture:
		p.Alive = false
	case director.MomentRevive:
		p.Alive = true
	case director.MomentPromotion:
		p.Role, p.Mask = m.Role, ""
	case director.MomentFacade:
		p.Mask = m.Role
	case director.MomentSubstitute:
		p.Name = m.Name
	default:
		return
	}
	s.snapshot(p, m.At)
}

// Title tells the games of one day apart by their time, and by the count of deals that ends their id.
func (s *story) Title() string {
	number := s.ID[strings.LastIndex(s.ID, "-")+1:]
	return theme.Say(s.language, "replay.title", "Number", number, "Date", theme.Date(s.language, s.Started), "Time", s.Started.Format("15:04"))
}

func (s *story) RoleName(id string) string { return cmp.Or(lang.Pick(s.language, s.role(id).Name), id) }

func (s *story) CampName(id string) string { return cmp.Or(lang.Pick(s.language, s.camp(id).Name), id) }

func (s *story) camp(id string) history.Named {
	return first(s.Camps, func(n history.Named) bool { return n.ID == id })
}

// A role and a power may share an id, as the Joker and its Aura do.
func (s *story) role(id string) history.Named {
	return first(s.Cards, func(n history.Named) bool { return n.ID == id && n.Kind == "unit" })
}

func (s *story) power(id string) history.Named {
	return first(s.Cards, func(n history.Named) bool { return n.ID == id && n.Kind != "unit" })
}

func first(all []history.Named, fits func(history.Named) bool) history.Named {
	if i := slices.IndexFunc(all, fits); i >= 0 {
		return all[i]
	}
	return history.Named{}
}

func (s *story) glyph(role string) string {
	if role == "" {
		return ""
	}
	return theme.Glyph(s.role(role).Symbol, role)
}

// Token draws a role in a camp. Either may be empty.
func (s *story) Token(camp, role string) theme.Token { return s.tokens.Token(camp, s.glyph(role)) }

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
