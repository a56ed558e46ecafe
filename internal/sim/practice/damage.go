package practice

import (
	"math"
	"strings"

	"chessuhc/internal/sim/practice/catalog"
)

// damageType words a death as it goes alone, and with someone else's part in it.
type damageType struct {
	alone, with string

	armoured   bool // armour counts against it
	absolute   bool // nothing stops it, not even Resistance or creative mode
	fire       bool
	projectile bool
	fall       bool
}

var damageTypes = map[string]*damageType{
	"player_attack":  {alone: "died", with: "was slain by %", armoured: true},
	"arrow":          {alone: "was shot by Arrow", with: "was shot by %", armoured: true, projectile: true},
	"lava":           {alone: "tried to swim in lava", with: "tried to swim in lava to escape %", armoured: true, fire: true},
	"on_fire":        {alone: "burned to death", with: "was burned to a crisp while fighting %", fire: true},
	"fall":           {alone: "hit the ground too hard", with: "hit the ground too hard while trying to escape %", fall: true},
	"in_wall":        {alone: "suffocated in a wall", with: "suffocated in a wall while fighting %"},
	"outside_border": {alone: "left the confines of this world", with: "left the confines of this world while fighting %"},
	"magic":          {alone: "was killed by magic", with: "was killed by magic while trying to escape %"},
	"generic":        {alone: "died", with: "died because of %"},
	"generic_kill":   {alone: "was killed", with: "was killed while fighting %", absolute: true},
	"out_of_world":   {alone: "fell out of the world", with: "didn't want to live in the same world as %", absolute: true},
}

// blow is one instance of damage.
type blow struct {
	kind     *damageType
	amount   float64
	attacker *player
	direct   bool // the attacker struck it, rather than shot it
}

// combatant is what a player remembers of a fight. It starts afresh with each life and session.
type combatant struct {
	shielded  int // ticks of invulnerability after joining or respawning
	immune    int // ticks in which only a harder blow counts
	lastBlow  float64
	attacker  *player // for `execute on attacker`
	credited  *player // for the kill
	struckAgo int
	swungAgo  int
	wounds    int // blows that got through
}

const memoryTicks = 100

func (s *Server) invulnerable(p *player, b blow) bool {
	switch {
	case !p.alive(), p.shielded > 0 && s.version.since("1.21.4"), b.attacker != nil && !s.mayFight(b.attacker, p):
		return true
	case b.kind.absolute:
		return false
	}
	return p.shielded > 0 || p.Mode == creative || p.Mode == spectator ||
		b.kind.fire && p.level(fireResistance) > 0 || b.kind.fall && s.rule(p.Dim, "fall_damage") == 0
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

// hurt reports whether the blow landed, which it can do and still take no health.
func (s *Server) hurt(p *player, b blow) bool {
	if b.amount <= 0 || s.invulnerable(p, b) || p.immune > 0 && b.amount <= p.lastBlow {
		return false
	}
	amount := b.amount
	if p.immune > 0 {
		amount -= p.lastBlow
	} else {
		p.immune = 10
	}
	p.lastBlow = b.amount
	s.wound(p, p.reduce(amount, b.kind))
	if b.attacker != nil {
		p.attacker, p.credited, p.struckAgo = b.attacker, b.attacker, 0
	}
	if p.Health <= 0 && (b.kind.absolute || !p.useTotem()) {
		s.die(p, b)
	}
	s.fire(p, onHurt, b)
	return true
}

// reduce applies armour, then Resistance, then Protection.
func (p *player) reduce(amount float64, kind *damageType) float64 {
	if kind.absolute {
		return amount
	}
	var armour, toughness float64
	protection := 0
	for slot, worn := range p.Slots[slotFeet:slotOffhand] {
		points, tough := catalog.Armour(worn.ID, slot)
		armour, toughness = armour+points, toughness+tough
		protection += worn.enchantment("minecraft:protection") +
			2*bit(kind.fire)*worn.enchantment("minecraft:fire_protection") +
			2*bit(kind.projectile)*worn.enchantment("minecraft:projectile_protection") +
			3*bit(kind.fall)*worn.enchantment("minecraft:feather_falling")
	}
	if kind.armoured {
		amount *= 1 - min(20, max(armour/5, armour-amount/(2+toughness/4)))/25
	}
	amount *= float64(max(0, 5-p.level(resistance))) / 5
	return amount * (1 - float64(min(protection, 20))/25)
}

func (s *Server) wound(p *player, amount float64) {
	absorbed := min(amount, p.Absorption)
	taken := amount - absorbed
	p.Absorption -= absorbed
	p.Health = max(0, float64(float32(p.Health-taken)))
	p.wounds += bit(amount > 0)
	if absorbed > 0 {
		s.count(p, countAbsorbed, int(math.Round(10*absorbed)))
	}
	if taken > 0 && taken < math.MaxFloat32/10 {
		s.count(p, countTaken, toInt(math.Round(10*taken)))
	}
}

// useTotem works only from a hand.
func (p *player) useTotem() bool {
	for _, slot := range []int{p.Selected, slotOffhand} {
		if p.Slots[slot].ID == "minecraft:totem_of_undying" {
			p.Slots[slot].take(1)
			p.cure(-1)
			p.Health = 1
			p.affect(regeneration, effect{1, 900})
			p.affect(absorption, effect{1, 100})
			p.affect(fireResistance, effect{0, 800})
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
		for i, st := range p.Slots[:slotEnder] {
			s.drop(p.Dim, p.Pos, st)
			p.Slots[i] = stack{}
		}
		p.Levels, p.Points = 0, 0
	}
	s.count(p, countDeaths, 1)
	// A killer who has left is no longer listening; from 26.1 neither is one whose body is gone.
	if killer != nil && killer != p && !killer.removed && (killer.inWorld() || !s.version.since("26.1")) {
		s.count(killer, countKills, 1)
		s.fire(killer, onKill, b)
	}
	p.Fire, p.Grave, p.GraveDim = 0, new(p.Pos.block()), p.Dim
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
	p.Health, p.Fallen, p.deadFor = p.attribute(maxHealth), 0, 0
	p.Dim, p.Pos, p.Motion = overworld, s.spawnPoint(), vec{}
	if s.settings.hardcore {
		p.Mode = spectator
	}
	s.enterWorld(p)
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
