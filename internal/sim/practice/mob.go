package practice

import "slices"

// horseSpeed is an average horse's movement speed.
const horseSpeed = 0.225

// fullLife is 0 for what is no mob.
func fullLife(k kind) float64 { return float64(100*bit(k == kindGolem) + 22*bit(k == kindHorse)) }

func (s *Server) hurtMob(e *entity, b blow) bool {
	if e.Kept.Int("Invulnerable") != 0 && !s.is(b.kind, passesInvulnerability) {
		return false
	}
	amount := e.admit(b.amount)
	if amount <= 0 {
		return false
	}
	if e.Life = max(0, float64(float32(e.Life-amount))); e.Life == 0 {
		s.remove(e)
		if e.Kind == kindGolem && e.Kept["DeathLootTable"] == nil {
			s.drop(e.Dim, e.Pos, stack{ID: "minecraft:iron_ingot", Count: 4})
		}
		if b.attacker != nil {
			s.fire(b.attacker, onKill, event{b, e})
		}
	}
	if b.attacker != nil {
		s.fire(b.attacker, onHit, event{b, e})
	}
	return true
}

// mount puts a player on a new horse.
func (s *Server) mount(p *player) { p.vehicle = s.spawnEntity(kindHorse, p.Dim, p.Pos) }

func (s *Server) rider(e *entity) *player {
	if i := slices.IndexFunc(s.players, func(p *player) bool { return p.vehicle == e }); i >= 0 {
		return s.players[i]
	}
	return nil
}

func (p *parser) ride() action {
	target := p.entity()
	var mount *selector
	if p.choice("mount dismount", "") == "mount" {
		mount = p.entity()
	}
	return withEntities(target, func(src *source, found []*entity) (int, error) {
		e := found[0]
		switch riding := e.player != nil && e.player.vehicle != nil; {
		case mount == nil && !riding:
			return 0, failf("%s is not riding any vehicle", e.label())
		case mount == nil:
			src.announcef("%s stopped riding %s", e.label(), e.player.vehicle.label())
			e.player.vehicle = nil
			return 1, nil
		case riding:
			return 0, failf("%s is already riding %s", e.label(), e.player.vehicle.label())
		}
		horse, err := mount.one(src)
		if err != nil {
			return 0, err
		}
		if e.player == nil || horse.Kind != kindHorse || horse.Dim != e.Dim || src.server.rider(horse) != nil {
			return 0, src.server.notModelled("any ride but a player's on a free horse in their dimension")
		}
		src.server.move(e, horse.Dim, horse.Pos)
		e.player.vehicle = horse
		src.announcef("%s started riding %s", e.label(), horse.label())
		return 1, nil
	})
}
