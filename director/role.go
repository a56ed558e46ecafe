package director

import (
	"slices"

	"chessuhc/director/cards"
)

// deploy runs what a role does on being got.
func (g *game) deploy(seat *Seat, cause int) {
	g.run(&play{holder: seat, cause: cause}, g.rules.unit(seat.Role).Deploy)
	g.deployOrders(seat, cause)
}

// deployOrders runs the deploy effects of the orders that seat holds for the first time.
func (g *game) deployOrders(seat *Seat, cause int) {
	for _, o := range g.rules.orders(seat) {
		if len(o.Deploy) > 0 && !slices.Contains(seat.Held, o.ID) {
			seat.Held = append(seat.Held, o.ID)
			g.run(&play{holder: seat, order: o.ID, cause: cause}, o.Deploy)
		}
	}
}

// promote gives seat a new role, whole, in the same camp.
func (g *game) promote(seat *Seat, role string, cause int) {
	if !g.rules.unit(role).Inheritable {
		return
	}
	was := former{Role: seat.Role, Facade: seat.Facade, Uses: seat.Uses, Held: slices.Clone(seat.Held)}
	was.Marks = g.shed(seat)
	g.record(cause, gain{Seat: seat.Number, Role: role, Was: &was})
	hearts := g.rules.hearts(seat)
	seat.Role, seat.Facade, seat.Uses = role, "", nil
	g.note(Moment{Kind: MomentPromotion, Seat: seat.Number, Role: role})
	g.tell(seat.Player, ToneGood, msg("promoted", g.rules.withRole(role), g.rules.withCamp(seat.Camp)))
	g.describe(seat)
	g.heal(seat, float64(g.rules.hearts(seat)-hearts))
	g.deploy(seat, cause)
}

// shed ends what seat's role has going, and returns the marks that it had stored on itself.
func (g *game) shed(seat *Seat) []mark {
	g.cancel(func(a act) bool { return a.Holder == seat.Number })
	return g.dropMarks(seat, func(m mark) bool { return m.Source == seat.Number })
}

// disguise gives seat a façade. Its own role removes it.
func (g *game) disguise(seat *Seat, role string, cause int) {
	if g.rules.Cards.Unit(role) == nil {
		return
	}
	if role == seat.Role {
		role = ""
	}
	if role != seat.Facade {
		seat.Facade = role
		g.note(Moment{Kind: MomentFacade, Seat: seat.Number, Role: role})
	}
	if role == "" {
		g.tell(seat.Player, ToneGood, msg("facade.removed"))
	} else {
		g.tell(seat.Player, ToneGood, msg("facade.taken", g.rules.withRole(role)))
	}
	held := g.rules.orders(seat)
	g.dropMarks(seat, func(m mark) bool { return m.Source == seat.Number && m.Order != "" && !hasOrder(held, m.Order) })
	g.deployOrders(seat, cause)
}

// brief tells a player who they are.
func (g *game) brief(seat *Seat) {
	if p, _ := g.Person(seat.Player); !p.HideHUD {
		g.tell(seat.Player, ToneBanner, local(g.rules.unit(seat.Shown()).Name))
	}
	g.tell(seat.Player, ToneGood, g.identity(seat))
	g.describe(seat)
	if team, ok := g.teammates(seat); ok {
		g.tell(seat.Player, ToneInfo, team)
	}
	g.tell(seat.Player, ToneInfo, msg("honour"))
	g.tell(seat.Player, ToneInfo, msg("team_chat"))
	g.tell(seat.Player, ToneInfo, msg("open_card"))
}

func (g *game) identity(seat *Seat) Text {
	return msg("identity", g.rules.withRole(seat.Shown()), g.rules.withCamp(seat.Camp))
}

func (g *game) describe(seat *Seat) {
	if words := g.rules.unit(seat.Role).Description; len(words) > 0 {
		g.tell(seat.Player, ToneInfo, local(words))
	}
}

// teammates lists the rest of seat's camp with their roles, if seat may know them.
func (g *game) teammates(seat *Seat) (Text, bool) {
	if camp := g.rules.nation(seat.Camp); !camp.KnowsAllies || camp.WinsAlone || !seat.Alive {
		return Text{}, false
	}
	var list []Text
	for i := range g.Seats {
		if other := &g.Seats[i]; other != seat && other.Camp == seat.Camp {
			list = append(list, g.entry(other))
		}
	}
	if list == nil {
		return msg("team.alone"), true
	}
	return msg("team.list", withList(list)), true
}

// entry is a player with their true role, for a list.
func (g *game) entry(seat *Seat) Text {
	if !seat.Alive {
		return msg("entry.captured", withName(seat.Name), g.rules.withRole(seat.Role))
	}
	return msg("entry.alive", withName(seat.Name), g.rules.withRole(seat.Role))
}

// kit hands seat a fresh kit.
func (g *game) kit(seat *Seat) {
	items := g.rules.Kit
	if u := g.rules.unit(seat.Role); u.OwnKit {
		items = u.Kit
	}
	g.commit(Give{Player: seat.Player, Items: items, Levels: g.rules.KitLevels, Fresh: true})
}

// outfit hands seat a fresh kit and the items that its role starts with.
func (g *game) outfit(seat *Seat) {
	g.kit(seat)
	for _, e := range g.rules.unit(seat.Role).Deploy {
		if e.Action == cards.Give && e.Target.Kind == cards.Self && e.Delay == 0 {
			g.commit(Give{Player: seat.Player, Items: []cards.Item{e.Item}})
		}
	}
}
