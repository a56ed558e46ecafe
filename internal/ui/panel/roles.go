package panel

import (
	"slices"
	"strconv"

	"chessuhc/director"
	"chessuhc/internal/api"
)

func (in Input) total() int {
	sum := 0
	for _, role := range in.View.Roles {
		sum += role.Count
	}
	return sum
}

// addTotal sets the roles against the players, then gives the advice.
func (in Input) addTotal(p *page) {
	roles, players := in.total(), in.View.Connected
	p.line(say("total", number("Roles", roles), number("Players", players)))
	switch {
	case roles < players:
		p.line(say("too_few", number("Count", players-roles)))
	case roles > players:
		p.line(say("too_many", number("Count", roles-players)))
	}
	for _, advice := range in.View.Advice {
		p.line(director.Plain(advice))
	}
}

func (in Input) roles() Outcome {
	if !in.during(idle, lobby) {
		return in.home().stale()
	}
	p := in.newPage(say("roles"), 2)
	in.addTotal(p)
	for _, role := range in.View.Roles {
		p.button(say("role_count", director.With("Role", in.roleName(role)), number("Number", role.Count)), goRole, role.ID)
	}
	in.offerSuggest(p)
	return p.showWithBack(goHome)
}

func (in Input) offerSuggest(p *page) {
	p.hinted(words("suggest", "label"), words("suggest", "hint"), goSuggest, in.View.Period())
}

// suggest asks first if there is a composition to lose.
func (in Input) suggest() Outcome {
	if in.arg(1) != in.View.Period() {
		return in.home().stale()
	}
	return in.ask(words("suggest", "label"), api.Command{Name: "suggest", Apply: true}, goRoles)
}

func (in Input) role() Outcome {
	i := slices.IndexFunc(in.View.Roles, func(r api.Role) bool { return r.ID == in.arg(1) })
	if i < 0 || !in.during(idle, lobby) {
		return in.roles().stale()
	}
	role := in.View.Roles[i]
	if count, err := strconv.Atoi(in.arg(2)); err == nil {
		return do(api.Command{Name: "add", Role: role.ID, Count: count}, goRoles)
	}
	p := in.newPage(in.roleName(role), 6)
	p.line(say("how_many", number("Number", role.Count)))
	p.line(say("total", number("Roles", in.total()), number("Players", in.View.Connected)))
	// No sensible composition gives one role to over half of the players.
	p.numbers(span(0, max(10, in.View.Connected/2)), goRole, role.ID)
	return p.showWithBack(goRoles)
}

// roleName names the camp too when several field the card.
func (in Input) roleName(role api.Role) director.Text {
	shared := slices.ContainsFunc(in.View.Roles, func(r api.Role) bool { return r.Card == role.Card && r.ID != role.ID })
	if !shared {
		return director.Plain(role.Name)
	}
	camp := role.Camp
	if i := slices.IndexFunc(in.View.Camps, func(c api.Camp) bool { return c.ID == camp }); i >= 0 {
		camp = in.View.Camps[i].Name
	}
	return say("role_in_camp", word("Role", role.Name), word("Camp", camp))
}
