package director

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"chessuhc/director/cards"
)

// dealer seats the players, and gives the State of a game its first values.
type dealer struct {
	*table
	dice     *dice
	border   *border
	briefing *briefing
	bodies   *bodies
	engine   *engine
	mover    *mover
	roles    *roles
}

func (d *dealer) deal(seed uint64) *Text {
	switch {
	case d.phase().Running():
		return refusal("host.dealt")
	case d.phase() != Lobby:
		return refusal("host.no_lobby")
	}
	deck, refused := d.deck()
	if refused != nil {
		return refused
	}
	players := d.players()
	roles, deck, refused := takeAssigned(players, deck)
	if refused != nil {
		return refused
	}

	d.advise()
	*d.dice, d.state.Dealt = dice(seed), map[string]int{}
	for i, p := range players {
		if roles[i].Unit == nil {
			drawn := d.dice.pick(len(deck))
			roles[i] = deck[drawn]
			deck = slices.Delete(deck, drawn, drawn+1)
		}
		d.state.Dealt[roles[i].ID]++
		d.state.Seats = append(d.state.Seats, Seat{
			Number: FirstSeat + i, Player: p.Player, Name: p.Name, Alive: true,
			Role: roles[i].Unit.ID, Camp: roles[i].Nation.ID,
		})
	}
	d.begin()
	return nil
}

// players returns whom a deal seats, in order of name.
func (d *dealer) players() []Person {
	players := slices.DeleteFunc(slices.Clone(d.state.People), func(p Person) bool { return !p.Playable() })
	slices.SortStableFunc(players, func(a, b Person) int { return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	return players
}

// deck returns one role for each seat of the composition, if it can be played.
func (d *dealer) deck() ([]cards.Role, *Text) {
	if total, players := d.rules.roleCount(), d.state.Playable(); total != players {
		return nil, refusal("host.totals", With("Roles", Number(total)), With("Players", Number(players)))
	}
	var deck []cards.Role
	teams := map[string]bool{}
	for _, id := range slices.Sorted(maps.Keys(d.rules.Composition)) {
		role, err := d.rules.Cards.FindRole(id)
		if err != nil {
			return nil, refusal("host.no_role", With("Role", Plain(id)))
		}
		for range d.rules.Composition[id] {
			teams[d.rules.team(role.Nation.ID, len(deck))] = true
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
func (d *dealer) advise() {
	for _, advice := range d.rules.Cards.Advise(d.rules.Composition) {
		d.out.emit(Advise{Text: local(advice.Text)})
	}
	for i := range d.state.People {
		p := &d.state.People[i]
		if p.Assigned != "" && !p.Playable() {
			d.out.emit(Advise{Text: msg("host.assigned_away", withName(p.label()))})
		}
		p.Assigned = ""
	}
}

// begin starts the game of the seats just dealt.
func (d *dealer) begin() {
	d.state.Phase, d.state.Episode, d.state.Reached = Playing, 1, 1
	d.state.Game++
	d.state.Fighting = d.state.truceLeft(d.rules) <= 0
	for seat := range d.living {
		d.out.note(Moment{Kind: MomentDeal, Seat: seat.Number, Role: seat.Role, Camp: seat.Camp})
	}
	d.out.note(Moment{Kind: MomentEpisode, Number: 1})
	d.out.announceAloud(soundDeal, ToneAlert, msg("begins", withCount(len(d.state.Seats))))
	if !d.state.Fighting {
		d.out.announce(ToneInfo, msg("truce", withTime(d.state.truceLeft(d.rules))))
	}
	d.border.begin()
	if d.rules.PublicComposition {
		d.out.announce(ToneInfo, d.briefing.composition(d.state.Dealt))
	}
	for _, line := range d.rules.houseRules() {
		d.out.announce(ToneInfo, line)
	}
	for seat := range d.living {
		d.mover.scatter(seat, d.rules.unit(seat.Role).DeployTo)
		d.bodies.kit(seat)
		d.briefing.brief(seat)
	}
	d.dealing = true
	for seat := range d.living {
		d.roles.deploy(seat, 0)
	}
	d.dealing = false
	for _, card := range d.rules.Cards.GameCards {
		d.engine.run(&play{holder: noHolder()}, card.Deploy)
	}
	d.engine.react(happening{on: cards.OnTurnStart})
}
