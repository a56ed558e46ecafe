package practice

import "strings"

// useTotem works only from a hand.
func (p *player) useTotem() bool {
	for _, slot := range []int{p.Selected, slotOffhand} {
		if p.Slots[slot].ID == "minecraft:totem_of_undying" {
			p.Slots[slot].take(1)
			p.cure(-1)
			p.Health = 1
			p.affect(regeneration, effect{Amplifier: 1, Ticks: 900})
			p.affect(absorption, effect{Amplifier: 1, Ticks: 100})
			p.affect(fireResistance, effect{Amplifier: 0, Ticks: 800})
			return true
		}
	}
	return false
}

// die takes the game's steps in the game's order, since packs depend on it.
func (s *Server) die(p *player, b blow) {
	killer := p.credited
	if s.rule(p.Dim, "show_death_messages") != 0 {
		s.mourn(p, p.label().String()+" "+epitaph(b, killer))
	}
	if s.rule(p.Dim, "keep_inventory") == 0 && p.Mode != spectator {
		s.dropAll(p, p.Slots[:slotCursor])
		p.Levels, p.Points = 0, 0
	}
	s.dropLoose(p)
	s.count(p, countDeaths, 1)
	// A killer who has left is no longer listening; from 26.1 neither is one whose body is gone.
	if killer != nil && killer != p && !killer.removed && (killer.inWorld() || !s.version.since("26.1")) {
		s.count(killer, countKills, 1)
		s.fire(killer, onKill, event{b, &p.entity})
	}
	p.vehicle = nil
	p.Fire, p.Grave, p.GraveDim = 0, new(p.Pos.block()), p.Dim
}

// mourn sends a death message to those whom the player's team allows. It is logged only if that is everyone.
func (s *Server) mourn(p *player, message string) {
	t := p.scores.team
	rule := t.option("deathMessageVisibility")
	if rule == "always" {
		s.broadcast(message)
		return
	}
	for _, other := range s.players {
		if allied := other.scores.team == t; allied && other != p && rule == "hideForOtherTeams" || !allied && rule == "hideForOwnTeam" {
			s.tell(other, message)
		}
	}
}

func epitaph(b blow, killer *player) string {
	if killer == nil {
		return b.kind.alone
	}
	return strings.Replace(b.kind.with, "%", killer.label().String(), 1)
}

// respawn keeps base values, tags, scores and mode. Modifiers and effects are lost.
func (s *Server) respawn(p *player) {
	for i := range p.Attributes {
		p.Attributes[i].Modifiers = nil
	}
	p.cure(-1)
	p.Health, p.Fallen, p.deadFor, p.needs = p.attribute(maxHealth), 0, 0, rested
	p.Dim, p.Pos, p.Motion = overworld, s.spawnPoint(), vec{}
	if s.settings.hardcore {
		s.setMode(p, spectator)
	}
	s.enterWorld(p)
}
