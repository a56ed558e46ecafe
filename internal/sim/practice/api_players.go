package practice

import (
	"fmt"
	"strings"
)

// Join brings a player online, who stands still until told to act. As on a real
// server, nothing can hurt them at first: for 60 ticks before 1.21.4, and for 10 from then on.
func (s *Server) Join(name string) error {
	s.lock()
	defer s.unlock()
	_, err := s.join(name, s.idFor(name))
	return err
}

// JoinAs is Join with a chosen UUID, for a player who has changed name or taken another's.
func (s *Server) JoinAs(name, id string) error {
	s.lock()
	defer s.unlock()
	parsed, ok := parseUUID(id)
	if !ok {
		return fmt.Errorf("%q is not a UUID", id)
	}
	_, err := s.join(name, parsed)
	return err
}

// as has an online player do something.
func (s *Server) as(name string, do func(*player) error) error {
	s.lock()
	defer s.unlock()
	p := s.byName(name)
	if p == nil || !s.running() {
		return fmt.Errorf("%s is not online", name)
	}
	return do(p)
}

// target finds another player by name, or a player or mob by a selector.
func (s *Server) target(p *player, name string) (*entity, error) {
	var found []*entity
	if other := s.byName(name); other != nil {
		found = append(found, &other.entity)
	} else if src := s.entitySource(nil, &p.entity); strings.HasPrefix(name, "@") {
		found = src.selectText(name)
	}
	if len(found) == 0 || found[0] == &p.entity || found[0].Kind&(kindPlayer|mobs) == 0 {
		return nil, fmt.Errorf("%s is not another player who is online, nor a mob", name)
	}
	return found[0], nil
}

// act is as, for what cannot fail.
func (s *Server) act(name string, do func(*player)) error {
	return s.as(name, func(p *player) error {
		do(p)
		return nil
	})
}

// Leave takes a player offline.
func (s *Server) Leave(name string) error {
	return s.act(name, func(p *player) { s.disconnect(p, "Disconnected") })
}

// Type sends a line of chat, or a /command. Ten at once get a player kicked for spamming.
func (s *Server) Type(name, line string) error {
	return s.act(name, func(p *player) { s.send(p, line) })
}

// Attack swings what a player holds at another, however far away, and reports whether the blow landed.
// For 10 ticks after one blow, only a harder one does. The victim may be a selector, to hit a mob.
func (s *Server) Attack(attacker, victim string) (landed bool, err error) {
	err = s.as(attacker, func(p *player) error {
		target, err := s.target(p, victim)
		landed = err == nil && s.strike(p, target)
		return err
	})
	return landed, err
}

// Shoot looses an arrow, with or without a bow. It flies 3 blocks a tick, from the next tick on, and walls stop it.
func (s *Server) Shoot(archer, target string) error {
	return s.as(archer, func(p *player) error {
		other, err := s.target(p, target)
		if err == nil {
			s.shoot(p, other)
		}
		return err
	})
}

// DrinkMilk clears a player's effects. It needs no bucket.
func (s *Server) DrinkMilk(name string) error {
	return s.act(name, func(p *player) { p.cure(-1) })
}

// Move puts a player somewhere in their dimension as if they had walked there. It does not count as a teleport.
func (s *Server) Move(name string, x, y, z float64) error {
	return s.act(name, func(p *player) { p.Pos, p.footing = vec{x, y, z}, footing{} })
}

// Steer has a player keep walking, at shares of their speed, until it is called with 0 and 0.
// Unlike Move it goes by their attributes, their horse and what is in the way.
func (s *Server) Steer(name string, east, south float64) error {
	return s.act(name, func(p *player) { p.steering = vec{X: east, Z: south} })
}

// Mount puts a player on a new horse, which carries them whatever their own speed, in a freeze too.
func (s *Server) Mount(name string) error { return s.act(name, s.mount) }

// Ignite sets a player on fire for some ticks.
func (s *Server) Ignite(name string, ticks int) error {
	return s.act(name, func(p *player) { p.Fire = ticks })
}

// SetFood sets a player's food level, from 0 to 20, and leaves them no saturation.
func (s *Server) SetFood(name string, level int) error {
	return s.act(name, func(p *player) { p.Hunger, p.Saturation = fullFood-max(0, min(fullFood, level)), 0 })
}
