package director

import (
	"cmp"
	"maps"
	"slices"

	"chessuhc/director/cards"
)

// briefing puts roles and camps into words, for those who may know them. It changes nothing.
type briefing struct{ *table }

// brief tells a player who they are. Its last lines are the same for everyone.
func (b *briefing) brief(seat *Seat) {
	if b.hides(seat.Player) {
		b.prompt(seat.Player, ToneGood, msg("hidden.role"), uncoverButton)
	} else {
		b.out.tell(seat.Player, ToneBanner, local(b.rules.unit(seat.Shown()).Name))
		lines := b.describe(seat.Role)
		if team, ok := b.teammates(seat); ok {
			lines = append(lines, team)
		}
		b.confide(seat, ToneGood, b.identity(seat), lines...)
	}
	card := msg("open_card")
	if b.rules.PowerItem {
		card = msg("open_card_item")
	}
	for _, line := range []Text{b.rules.honour(), msg("team_chat"), card} {
		b.out.tell(seat.Player, ToneInfo, line)
	}
}

// confide tells seat news of its role. If its chat is on a stream, it says only that there is some.
func (b *briefing) confide(seat *Seat, tone Tone, news Text, details ...Text) {
	if b.hides(seat.Player) {
		b.prompt(seat.Player, ToneInfo, msg("hidden.changed"), uncoverButton)
		return
	}
	b.out.tell(seat.Player, tone, news)
	for _, line := range details {
		b.out.tell(seat.Player, ToneInfo, line)
	}
}

func (b *briefing) identity(seat *Seat) Text {
	return msg("identity", b.rules.withRole(seat.Shown()), b.rules.withCamp(seat.Camp))
}

// describe says what a role does, and names its powers.
func (b *briefing) describe(role string) (lines []Text) {
	unit := b.rules.unit(role)
	if len(unit.Description) > 0 {
		lines = append(lines, local(unit.Description))
	}
	lines = append(lines, b.howToUse(role)...)
	for _, c := range unit.Countermeasures {
		if !c.Hidden {
			lines = append(lines, msg("how.automatic", withPower(c.Card)))
		}
	}
	return lines
}

// howToUse has a line for each order that comes with a role, but those that everyone holds for some occasion.
func (b *briefing) howToUse(role string) (lines []Text) {
	for _, o := range b.rules.unit(role).Orders {
		if !o.Hidden && (!o.Common || o.When == nil) {
			lines = append(lines, b.howTo(o))
		}
	}
	return lines
}

func (b *briefing) howTo(o *cards.Order) Text {
	args := []Arg{withPower(o.Card), withVerb(o.ID)}
	switch {
	case !b.rules.PowerItem:
		return msg("how.type", args...)
	case takesAim(o):
		return msg("how.aim", args...)
	case o.Confirm && len(o.Params) == 0:
		return msg("how.click_twice", args...)
	}
	return msg("how.click", args...)
}

// compareHands tells seat of each power that it has gained or lost, given those that it had.
func (b *briefing) compareHands(seat *Seat, had []*cards.Card) {
	if !seat.Alive {
		return
	}
	has := b.rules.powers(seat)
	for _, card := range had {
		if !slices.Contains(has, card) {
			b.confide(seat, ToneInfo, msg("power.lost", withPower(*card)))
		}
	}
	for _, card := range has {
		if slices.Contains(had, card) {
			continue
		}
		how := msg("how.automatic", withPower(*card))
		if o := b.rules.Cards.Order(card.ID); o != nil {
			how = b.howTo(o)
		}
		b.confide(seat, ToneGood, msg("power.gained", With("Power", powerLine(*card, nil))), how)
	}
}

// houseRules has a line for each of the game's own cards that players are told of.
func (r *Rules) houseRules() (lines []Text) {
	for _, card := range r.Cards.GameCards {
		if !card.Hidden && card.Description != nil {
			lines = append(lines, powerLine(card.Card, nil))
		}
	}
	return lines
}

func (r *Rules) honour() Text {
	if r.Cards.Honour != nil {
		return local(r.Cards.Honour)
	}
	return msg("honour")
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
			list = append(list, b.listed(other))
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
		members[seat.Camp] = append(members[seat.Camp], b.listed(seat))
	}
	lines := make([]Text, len(camps))
	for i, camp := range camps {
		lines[i] = msg("end.camp", b.rules.withCamp(camp), withList(members[camp]))
	}
	return append(lines, b.tally()...)
}

// tally says who captured whom, the most captures first. It says nothing if there
// were none, or if some were made under a release that did not store by whom.
func (b *briefing) tally() []Text {
	victims, seatOf := map[string][]Text{}, map[string]int{}
	for seat := range b.seats {
		switch c := seat.Capture; {
		case c == nil:
		case c.By == nil:
			return nil
		case *c.By != 0 && *c.By != seat.Number:
			captor := cmp.Or(c.Former, b.seat(*c.By).Name)
			victims[captor], seatOf[captor] = append(victims[captor], Plain(seat.Name)), *c.By
		}
	}
	if len(victims) == 0 {
		return nil
	}
	var list []Text
	for _, name := range slices.SortedFunc(maps.Keys(victims), func(x, y string) int {
		return cmp.Or(len(victims[y])-len(victims[x]), seatOf[x]-seatOf[y], cmp.Compare(x, y))
	}) {
		list = append(list, msg("end.captor", withName(name), withCount(len(victims[name])), withList(victims[name])))
	}
	return []Text{msg("end.captures", withList(list))}
}

// listed is a player with their true role, for a list.
func (b *briefing) listed(seat *Seat) Text {
	if !seat.Alive {
		return msg("entry.captured", withName(seat.Name), b.rules.withRole(seat.Role))
	}
	return msg("entry.alive", withName(seat.Name), b.rules.withRole(seat.Role))
}

func (b *briefing) composition(counts map[string]int) Text {
	var list []Text
	for _, role := range b.rules.Cards.Roles() {
		if n := counts[role.ID]; n > 0 {
			list = append(list, msg("composition.entry", withCount(n), b.rules.withRole(role.Unit.ID), b.rules.withCamp(role.Nation.ID)))
		}
	}
	return msg("composition.list", withList(list))
}
