package director

import "chessuhc/director/cards"

// briefing puts roles and camps into words, for those who may know them. It changes nothing.
type briefing struct{ *table }

// brief tells a player who they are.
func (b *briefing) brief(seat *Seat) {
	if !b.person(seat.Player).HideHUD {
		b.out.tell(seat.Player, ToneBanner, local(b.rules.unit(seat.Shown()).Name))
	}
	b.out.tell(seat.Player, ToneGood, b.identity(seat))
	b.describe(seat)
	if team, ok := b.teammates(seat); ok {
		b.out.tell(seat.Player, ToneInfo, team)
	}
	b.out.tell(seat.Player, ToneInfo, msg("honour"))
	b.out.tell(seat.Player, ToneInfo, msg("team_chat"))
	b.out.tell(seat.Player, ToneInfo, msg("open_card"))
}

func (b *briefing) identity(seat *Seat) Text {
	return msg("identity", b.rules.withRole(seat.Shown()), b.rules.withCamp(seat.Camp))
}

func (b *briefing) describe(seat *Seat) {
	if words := b.rules.unit(seat.Role).Description; len(words) > 0 {
		b.out.tell(seat.Player, ToneInfo, local(words))
	}
}

// situation says why p has no role.
func (b *briefing) situation(p *Person) Text {
	switch {
	case !SafeName(p.Name):
		return msg("bad_name")
	case b.phase() == Idle:
		return msg("refused.no_game")
	case b.phase() == Lobby && !p.Spectator:
		return msg("lobby.welcome")
	}
	return msg("refused.spectator")
}

// teammates lists the rest of seat's camp with their roles, if seat may know them.
func (b *briefing) teammates(seat *Seat) (Text, bool) {
	if camp := b.rules.nation(seat.Camp); !camp.KnowsAllies || camp.WinsAlone || !seat.Alive {
		return Text{}, false
	}
	var list []Text
	for other := range b.seats {
		if other != seat && other.Camp == seat.Camp {
			list = append(list, b.entry(other))
		}
	}
	if list == nil {
		return msg("team.alone"), true
	}
	return msg("team.list", withList(list)), true
}

// cast lists everyone's true role, a line for each camp.
func (b *briefing) cast() []Text {
	var camps []string
	members := map[string][]Text{}
	for seat := range b.seats {
		if members[seat.Camp] == nil {
			camps = append(camps, seat.Camp)
		}
		members[seat.Camp] = append(members[seat.Camp], b.entry(seat))
	}
	lines := make([]Text, len(camps))
	for i, camp := range camps {
		lines[i] = msg("end.camp", b.rules.withCamp(camp), withList(members[camp]))
	}
	return lines
}

// entry is a player with their true role, for a list.
func (b *briefing) entry(seat *Seat) Text {
	if !seat.Alive {
		return msg("entry.captured", withName(seat.Name), b.rules.withRole(seat.Role))
	}
	return msg("entry.alive", withName(seat.Name), b.rules.withRole(seat.Role))
}

func (b *briefing) composition() Text {
	var list []Text
	for _, role := range b.rules.Cards.Roles() {
		if n := b.rules.Composition[role.ID]; n > 0 {
			list = append(list, msg("composition.entry", withCount(n), b.rules.withRole(role.Unit.ID), b.rules.withCamp(role.Nation.ID)))
		}
	}
	return msg("composition.list", withList(list))
}

func (b *briefing) disclose(about *Seat, a act) {
	text := b.fact(about, a.Fact)
	if a.Public {
		b.out.announce(ToneAlert, text)
	}
	for _, number := range a.To {
		// The referee tells spectators no secrets.
		if to := b.seat(number); to.Alive {
			b.out.tell(to.Player, ToneAlert, text)
		}
	}
}

func (b *briefing) fact(about *Seat, fact cards.Fact) Text {
	switch fact {
	case cards.FactSquare:
		return msg("fact.square", withName(about.Name), withSquare(b.squareOf(about)))
	case cards.FactNationList:
		var names []Text
		v := b.view()
		for seat := range b.living {
			if seat == about || v.allied(about, seat) {
				names = append(names, Plain(seat.Name))
			}
		}
		if names == nil {
			return msg("fact.camp_gone", withName(about.Name))
		}
		return msg("fact.camp", withName(about.Name), withList(names))
	default:
		return msg("fact.role", withName(about.Name), b.rules.withRole(about.Shown()))
	}
}
