package practice

import (
	"errors"
	"math"
	"slices"

	"chessuhc/internal/sim/practice/bots"
)

// AddBots whitelists n bots, brings them online and returns their names. A world always gives the
// same names in the same order, so after a restart the same bots come back.
func (s *Server) AddBots(n int) (names []string, err error) {
	s.lock()
	defer s.unlock()
	for _, name := range bots.Names(s.seed) {
		if len(names) >= n {
			return names, nil
		}
		if s.byName(name) != nil {
			continue
		}
		if err := s.joinBot(name); err != nil {
			return names, err
		}
		names = append(names, name)
	}
	return names, errors.New("there are no more names for bots")
}

func (s *Server) joinBot(name string) error {
	s.invite(name)
	p, err := s.join(name, s.idFor(name))
	if err == nil {
		p.bot = bots.New(&botBody{s, p}, s.luck.Uint64(), s.options.WalkOnly)
	}
	return err
}

// botBody lets a bot work a player, with no more than a client could do.
type botBody struct {
	s *Server
	p *player
}

// seen is a player as a bot sees them.
type seen struct{ p *player }

func (o seen) Position() bots.Point { return bots.Point(o.p.Pos) }
func (o seen) Present() bool        { return o.p.alive() && o.p.Mode != spectator }
func (o seen) Wounds() int          { return o.p.wounds }

func (b *botBody) Sense() bots.Senses {
	p, edge := b.p, b.s.border(b.p.Dim)
	senses := bots.Senses{
		Position: bots.Point(p.Pos), Health: p.Health / p.attribute(maxHealth), Wounds: p.wounds,
		Equipped: slices.ContainsFunc(p.Slots[:slotEnder], func(st stack) bool { return st.Count > 0 }),
		Centre:   bots.Point{X: edge.X, Z: edge.Z}, Margin: -edge.beyond(p.Pos),
		HasItem: slices.ContainsFunc(p.Slots[:hotbarSize], func(st stack) bool { return st.ID == powerItem }),
		Menus:   p.screen.menus, Buttons: len(p.screen.menu.Buttons),
	}
	if p.attacker != nil && p.attacker != p {
		senses.Attacker = seen{p.attacker}
	}
	return senses
}

func (b *botBody) Nearest(accept func(bots.Other) bool) (nearest bots.Other) {
	least := math.Inf(1)
	for _, other := range b.s.players {
		if d := other.Pos.minus(b.p.Pos).squared(); d < least && other != b.p && other.Dim == b.p.Dim && accept(seen{other}) {
			nearest, least = seen{other}, d
		}
	}
	return nearest
}

// Walk takes food for granted, as if hunted on the way.
func (b *botBody) Walk(east, south float64, bold bool) bool {
	if way := (vec{X: east, Z: south}); way != b.p.steering && b.p.aimTicks == 0 {
		b.p.steering, b.p.Facing = way, way.heading()
	}
	b.p.Hunger = 0
	return b.s.stride(b.p, east, south, bold)
}

func (b *botBody) Use(target bots.Other, sneaking bool) {
	var e *entity
	if target != nil {
		e = &target.(seen).p.entity
	}
	b.putAway()
	b.p.steering = vec{}
	_ = b.s.use(b.p, e, sneaking) // without the item the click does nothing
}

// putAway closes a dialog that no click would.
func (b *botBody) putAway() {
	if b.p.screen.menu.Stays {
		b.s.escape(b.p)
	}
}

func (b *botBody) Strike(target bots.Other) {
	b.p.Selected = b.p.bestWeapon()
	b.s.strike(b.p, &target.(seen).p.entity)
}

// Shoot needs a bow. Arrows are taken for granted, as if crafted.
func (b *botBody) Shoot(target bots.Other) {
	if b.p.find("minecraft:bow") >= 0 {
		b.s.shoot(b.p, &target.(seen).p.entity)
	}
}

func (b *botBody) Eat() { b.p.eatGoldenApple() }

func (b *botBody) Type(line string) {
	b.putAway()
	b.s.send(b.p, line)
}

func (b *botBody) Click(button int) {
	if buttons := b.p.screen.menu.Buttons; button < len(buttons) {
		b.s.click(b.p, buttons[button])
	}
}
