package director

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"chessuhc/director/cards"
)

func (g *game) deal(seed uint64) *Text {
	switch {
	case g.Phase.Running():
		return refusal("host.dealt")
	case g.Phase != Lobby:
		return refusal("host.no_lobby")
	}
	deck, refused := g.deck()
	if refused != nil {
		return refused
	}
	players := g.players()
	roles, deck, refused := takeAssigned(players, deck)
	if refused != nil {
		return refused
	}

	g.advise()
	g.Chance = seed
	for i, p := range players {
		if roles[i].Unit == nil {
			drawn := g.pick(len(deck))
			roles[i] = deck[drawn]
			deck = slices.Delete(deck, drawn, drawn+1)
		}
		g.Seats = append(g.Seats, Seat{
			Number: FirstSeat + i, Player: p.Player, Name: p.Name, Alive: true,
			Role: roles[i].Unit.ID, Camp: roles[i].Nation.ID,
		})
	}
	g.begin()
	return nil
}

// players returns whom a deal seats, in order of name.
func (g *game) players() []Person {
	players := slices.DeleteFunc(slices.Clone(g.People), func(p Person) bool { return !p.Playable() })
	slices.SortStableFunc(players, func(a, b Person) int { return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	return players
}

// deck returns one role for each seat of the composition, if it can be played.
func (g *game) deck() ([]cards.Role, *Text) {
	total := 0
	for _, n := range g.rules.Composition {
		total += max(n, 0)
	}
	if players := g.Playable(); total != players {
		return nil, refusal("host.totals", With("Roles", Number(total)), With("Players", Number(players)))
	}
	var deck []cards.Role
	teams := map[string]bool{}
	for _, id := range slices.Sorted(maps.Keys(g.rules.Composition)) {
		role, err := g.rules.Cards.FindRole(id)
		if err != nil {
			return nil, refusal("host.no_role", With("Role", Plain(id)))
		}
		for range g.rules.Composition[id] {
			teams[g.rules.team(role.Nation.ID, len(deck))] = true
			deck = append(deck, role)
		}
	}
	if len(teams) < 2 {
		return nil, refusal("host.one_camp")
	}
	return deck, nil
}

// takeAssigned returns the fixed role of each player who has one, and the rest of the deck.
func takeAssigned(players []Person, deck []cards.Role) (roles, rest []cards.Role, refused *Text) {
	roles = make([]cards.Role, len(players))
	for i, p := range players {
		if p.Assigned == "" {
			continue
		}
		at := slices.IndexFunc(deck, func(r cards.Role) bool { return r.ID == p.Assigned })
		if at < 0 {
			return nil, nil, refusal("host.over_assigned", withName(p.Name), With("Role", Plain(p.Assigned)))
		}
		roles[i] = deck[at]
		deck = slices.Delete(deck, at, at+1)
	}
	return roles, deck, nil
}

// advise gives the host any doubts about a deal that goes ahead, and uses up the fixed seats.
func (g *game) advise() {
	for _, advice := range g.rules.Cards.Advise(g.rules.Composition) {
		g.emit(Advise{Text: local(advice.Text)})
	}
	for i := range g.People {
		p := &g.People[i]
		if p.Assigned != "" && !p.Playable() {
			g.emit(Advise{Text: msg("host.assigned_away", withName(p.label()))})
		}
		p.Assigned = ""
	}
}

// begin starts the game of the seats just dealt.
func (g *game) begin() {
	g.Phase, g.Episode, g.Reached = Playing, 1, 1
	g.Game++
	g.Fighting = g.truceLeft() <= 0
	for seat := range g.living {
		g.note(Moment{Kind: MomentDeal, Seat: seat.Number, Role: seat.Role, Camp: seat.Camp})
	}
	g.note(Moment{Kind: MomentEpisode, Number: 1})
	g.announce(ToneAlert, msg("begins", withCount(len(g.Seats))))
	if !g.Fighting {
		g.announce(ToneInfo, msg("truce", withTime(g.truceLeft())))
	}
	if g.rules.PublicComposition {
		g.announce(ToneInfo, g.composition())
	}
	for seat := range g.living {
		g.scatter(seat, g.zones(g.rules.unit(seat.Role).DeployTo))
		g.kit(seat)
		g.brief(seat)
	}
	g.dealing = true
	for seat := range g.living {
		g.deploy(seat, 0)
	}
	g.dealing = false
	g.react(happening{on: cards.OnTurnStart})
}

func (g *game) composition() Text {
	var list []Text
	for _, role := range g.rules.Cards.Roles() {
		if n := g.rules.Composition[role.ID]; n > 0 {
			list = append(list, msg("composition.entry", withCount(n), g.rules.withRole(role.Unit.ID), g.rules.withCamp(role.Nation.ID)))
		}
	}
	return msg("composition.list", withList(list))
}
