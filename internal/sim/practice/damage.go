package practice

import (
	"cmp"
	"math"
)

// blow is one instance of damage.
type blow struct {
	kind     *damageType
	amount   float64
	attacker *player
	means    *entity // what touched the victim: the attacker, or an arrow
}

// direct is also true of damage that no entity had a part in.
func (b blow) direct() bool {
	return b.means == nil || b.means.player != nil && b.means.player == b.attacker
}

// guard is the moment after a blow, in which only a harder one counts.
type guard struct {
	immune   int // ticks
	lastBlow float64
}

// admit returns how much of a blow counts.
func (g *guard) admit(amount float64) float64 {
	counted := amount - g.lastBlow*float64(bit(g.immune > 0))
	if counted > 0 {
		g.immune, g.lastBlow = cmp.Or(g.immune, 10), amount
	}
	return counted
}

// combatant is what a player remembers of a fight. It starts afresh with each life and session.
type combatant struct {
	shielded  int     // ticks of invulnerability after joining or respawning
	attacker  *player // for `execute on attacker`
	credited  *player // for the kill
	struckAgo int
	swungAgo  int
	lastHeld  string // a change of item starts the swing anew
	wounds    int    // blows that got through
}

const memoryTicks = 100

func (s *Server) invulnerable(p *player, b blow) bool {
	switch {
	case !p.alive(), p.shielded > 0 && s.version.since("1.21.4"), b.attacker != nil && !s.mayFight(b.attacker, p):
		return true
	case s.is(b.kind, passesInvulnerability):
		return false
	}
	return p.shielded > 0 || p.Mode == creative || p.Mode == spectator ||
		s.is(b.kind, isFire) && (p.level(fireResistance) > 0 || s.rule(p.Dim, "fire_damage") == 0) ||
		s.is(b.kind, isFall) && s.rule(p.Dim, "fall_damage") == 0 ||
		s.is(b.kind, isDrowning) && s.rule(p.Dim, "drowning_damage") == 0
}

func (s *Server) mayFight(a, b *player) bool {
	// Paper looks for the team on the scoreboard that the attacker is shown.
	if t := a.scores.team; t != nil && t == b.scores.team && !t.FriendlyFire && !s.ownBoards {
		return false
	}
	if s.version.since("1.21.9") {
		return s.rule(b.Dim, "pvp") != 0
	}
	return s.settings.pvp
}

// harm is damage that nobody dealt.
func (s *Server) harm(p *player, kind string, amount float64) {
	s.hurt(p, blow{kind: damageTypes[kind], amount: amount})
}

// hit is hurt for a player or a mob.
func (s *Server) hit(e *entity, b blow) bool {
	if e.player != nil {
		return s.hurt(e.player, b)
	}
	return s.hurtMob(e, b)
}

// hurt reports whether the blow landed, which it can do and still take no health.
func (s *Server) hurt(p *player, b blow) bool {
	if s.invulnerable(p, b) {
		return false
	}
	amount := p.admit(b.amount)
	if amount <= 0 {
		return false
	}
	s.wound(p, s.reduce(p, amount, b.kind))
	if b.attacker != nil {
		p.attacker, p.credited, p.struckAgo = b.attacker, b.attacker, 0
	}
	if p.Health <= 0 && (s.is(b.kind, passesInvulnerability) || !p.useTotem()) {
		s.die(p, b)
	}
	s.fire(p, onHurt, event{blow: b})
	if b.attacker != nil {
		s.fire(b.attacker, onHit, event{b, &p.entity})
	}
	return true
}

// reduce applies armour, which wears whatever follows, then Resistance, then Protection.
func (s *Server) reduce(p *player, amount float64, kind *damageType) float64 {
	if !s.is(kind, passesArmour) {
		amount = s.throughArmour(p, amount, s.is(kind, isFire))
		p.exhaust(0.1)
	}
	if s.is(kind, passesEffects) || s.is(kind, passesResistance) {
		return amount
	}
	resisted := amount * (float64(min(5, p.level(resistance))) / 5)
	s.countDamage(p, countResisted, resisted)
	protection := 0
	for _, worn := range p.worn() {
		protection += worn.enchantment("minecraft:protection") +
			2*bit(s.is(kind, isFire))*worn.enchantment("minecraft:fire_protection") +
			2*bit(s.is(kind, isProjectile))*worn.enchantment("minecraft:projectile_protection") +
			3*bit(s.is(kind, isFall))*worn.enchantment("minecraft:feather_falling")
	}
	return max(0, amount-resisted) * (1 - float64(min(protection, 20))/25)
}

func (s *Server) wound(p *player, amount float64) {
	absorbed := min(amount, p.Absorption)
	taken := amount - absorbed
	p.Absorption -= absorbed
	p.Health = max(0, float64(float32(p.Health-taken)))
	p.wounds += bit(amount > 0)
	s.countDamage(p, countAbsorbed, absorbed)
	s.countDamage(p, countTaken, taken)
}

// countDamage counts in tenths of a point.
func (s *Server) countDamage(p *player, criterion string, points float64) {
	if points > 0 && points < math.MaxFloat32/10 {
		s.count(p, criterion, toInt(math.Round(10*points)))
	}
}
