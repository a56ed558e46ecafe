package practice

import (
	"cmp"
	"math"
	"strings"

	"chessuhc/internal/sim/practice/nbt"
)

// damageType words a death as it goes alone, and with someone else's part in it. What it gets past is up to its tags.
type damageType struct{ id, alone, with string }

var damageTypes = func() map[string]*damageType {
	types := map[string]*damageType{}
	for name, words := range map[string][2]string{
		"player_attack":  {"died", "was slain by %"},
		"spear":          {"died", "was speared by %"},
		"mace_smash":     {"died", "was smashed by %"},
		"thorns":         {"died", "was killed while trying to hurt %"},
		"arrow":          {"was shot by Arrow", "was shot by %"},
		"trident":        {"was impaled by Trident", "was impaled by %"},
		"lava":           {"tried to swim in lava", "tried to swim in lava to escape %"},
		"in_fire":        {"went up in flames", "walked into fire while fighting %"},
		"on_fire":        {"burned to death", "was burned to a crisp while fighting %"},
		"drown":          {"drowned", "drowned while trying to escape %"},
		"starve":         {"starved to death", "starved to death while fighting %"},
		"wither":         {"withered away", "withered away while fighting %"},
		"cactus":         {"was pricked to death", "walked into a cactus while trying to escape %"},
		"fall":           {"hit the ground too hard", "hit the ground too hard while trying to escape %"},
		"in_wall":        {"suffocated in a wall", "suffocated in a wall while fighting %"},
		"outside_border": {"left the confines of this world", "left the confines of this world while fighting %"},
		"magic":          {"was killed by magic", "was killed by magic while trying to escape %"},
		"indirect_magic": {"died", "was killed by % using magic"},
		"generic":        {"died", "died because of %"},
		"generic_kill":   {"was killed", "was killed while fighting %"},
		"out_of_world":   {"fell out of the world", "didn't want to live in the same world as %"},
	} {
		types[name] = &damageType{"minecraft:" + name, words[0], words[1]}
	}
	return types
}()

// The tags of damage types that the game itself goes by.
const (
	isFire                = "minecraft:is_fire"
	isFall                = "minecraft:is_fall"
	isDrowning            = "minecraft:is_drowning"
	isProjectile          = "minecraft:is_projectile"
	passesArmour          = "minecraft:bypasses_armor"
	passesEffects         = "minecraft:bypasses_effects"
	passesResistance      = "minecraft:bypasses_resistance"
	passesInvulnerability = "minecraft:bypasses_invulnerability"
)

func (s *Server) is(kind *damageType, tag string) bool {
	return s.packs.tags["damage_type"][tag][kind.id]
}

func (p *parser) damageType() *damageType {
	id := p.resource("damage_type", p.s.ids.DamageTypes)
	kind := damageTypes[strings.TrimPrefix(id, "minecraft:")]
	if kind == nil {
		p.unmodelled("the damage type " + id)
	}
	return kind
}

func (p *parser) damage() action {
	target, amount, kind := p.entity(), p.between(0, math.MaxFloat32), damageTypes["generic"]
	if p.More() {
		kind = p.damageType()
	}
	blame := p.blame()
	return func(src *source) (int, error) {
		victim, err := target.one(src)
		b := blow{kind: kind, amount: amount}
		if err = cmp.Or(err, blame(src, &b)); err != nil {
			return 0, err
		}
		if victim.Kind&(kindPlayer|mobs) == 0 {
			return 0, src.server.notModelled("damage to " + victim.Kind.id())
		}
		if !src.server.hit(victim, b) {
			return 0, failure("Target is invulnerable to the given damage type")
		}
		src.announcef("Applied %s damage to %s", nbt.JavaFloat(amount, 32), victim.label())
		return 1, nil
	}
}

// blame reads who the damage is by. With no `from`, that entity deals it directly, as if it had struck.
func (p *parser) blame() func(*source, *blow) error {
	if !p.More() {
		return func(*source, *blow) error { return nil }
	}
	p.choice("by", "at")
	by := p.entity()
	from := by
	if p.optional("from") {
		from = p.entity()
	}
	return func(src *source, b *blow) error {
		means, errBy := by.one(src)
		cause, errFrom := from.one(src)
		if err := cmp.Or(errBy, errFrom); err != nil {
			return err
		}
		if b.attacker, b.means = cause.player, means; b.attacker == nil {
			return src.server.notModelled("damage by anything but a player")
		}
		return nil
	}
}
