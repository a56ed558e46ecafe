package practice

import (
	"fmt"
	"slices"
	"strings"
)

// Use is a right click with a warped fungus on a stick, which the player takes from their hotbar or has in the off hand.
// They aim at target, which is a name or a selector, or at the sky if it is "". If sneaking, they hold that key for half a second.
// A spectator's click does nothing.
func (s *Server) Use(name, target string, sneaking bool) error {
	return s.as(name, func(p *player) (err error) {
		var e *entity
		if target != "" {
			if e, err = s.target(p, target); err != nil {
				return err
			}
		}
		return s.use(p, e, sneaking)
	})
}

// Sneak has a player hold the sneak key down, or let it go.
func (s *Server) Sneak(name string, down bool) error {
	return s.act(name, func(p *player) { p.sneakTicks = -bit(down) })
}

// Click presses the button of the player's menu that has this label, or else the first whose label contains it, or else whose tooltip does.
func (s *Server) Click(name, label string) error {
	return s.as(name, func(p *player) error {
		for _, fits := range []func(Button) bool{
			func(b Button) bool { return b.Label == label || strings.TrimSpace(b.Label) == "["+label+"]" },
			func(b Button) bool { return strings.Contains(b.Label, label) },
			func(b Button) bool { return strings.Contains(b.Tooltip, label) },
		} {
			if i := slices.IndexFunc(p.screen.menu.Buttons, fits); i >= 0 {
				s.click(p, p.screen.menu.Buttons[i])
				return nil
			}
		}
		return fmt.Errorf("%s sees no button %q in %q", name, label, p.screen.menu.Lines())
	})
}

// PressKey presses G, which opens the packs' quick actions. It fails if there are none.
func (s *Server) PressKey(name string) error {
	return s.as(name, func(p *player) error { return s.offer(p, quickActions, "Quick Actions") })
}

// PauseMenu presses the button that packs add to the pause menu. It fails if there is none.
func (s *Server) PauseMenu(name string) error {
	return s.as(name, func(p *player) error { return s.offer(p, pauseScreen, "Custom Options") })
}

// Escape closes a player's dialog, which presses its exit button, its "no", or a notice's only button.
func (s *Server) Escape(name string) error {
	return s.act(name, s.escape)
}

// Sight is all that one player's client is sent about another, and so all that a modified client can learn.
type Sight struct {
	Name, Mode, Team string // as the tab list has them, at any distance

	// Tracked says whether the client has the other's body. If not, the rest is zero.
	Tracked                              bool
	X, Y, Z, Yaw, Pitch                  float64
	Health, Absorption                   float64
	Held, Offhand                        Item
	Worn                                 []Item
	Attributes                           map[string]Attribute // with their modifiers; attack damage and knockback resistance are not sent
	Swirls                               []string             // the effects that make particles
	Glowing, Invisible, Sneaking, OnFire bool
}

// Sees returns what viewer's client has about subject. What is sent to the viewer alone
// is in their own Player (boss bars), Chat, ActionBar, Menu, Sounds and Particles.
func (s *Server) Sees(viewer, subject string) (sight Sight, err error) {
	err = s.as(viewer, func(p *player) error {
		other := s.byName(subject)
		if other == nil {
			return fmt.Errorf("%s is not online", subject)
		}
		if s.tracks(p, &other.entity) {
			sight = s.body(other)
		}
		sight.Name, sight.Mode, sight.Team = other.label().String(), modeNames[other.Mode], other.scores.team.id()
		return nil
	})
	return sight, err
}

func (s *Server) body(p *player) Sight {
	v := s.view(p)
	delete(v.Attributes, attributeTypes[attackDamage].name)
	delete(v.Attributes, attributeTypes[knockbackResistance].name)
	sight := Sight{
		Tracked: true, X: v.X, Y: v.Y, Z: v.Z, Yaw: v.Yaw, Pitch: v.Pitch, Health: v.Health, Absorption: v.Absorption,
		Held: s.viewItem(p.hand(), 0), Offhand: s.viewItem(p.Slots[slotOffhand], 0), Worn: s.viewItems(p.worn()), Attributes: v.Attributes,
		Glowing: p.level(glowing) > 0, Invisible: p.level(invisibility) > 0, Sneaking: p.sneaking(), OnFire: p.Fire > 0,
	}
	for which, runs := range p.Effects {
		if len(runs) > 0 && !runs[0].Hidden {
			sight.Swirls = append(sight.Swirls, effectNames[which])
		}
	}
	return sight
}
