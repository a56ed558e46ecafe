package practice

import (
	"math/bits"
	"slices"
	"strings"
)

// Indexes into effectNames.
const (
	resistance = iota
	regeneration
	instantHealth
	absorption
	fireResistance
	strength
	weakness
	speed
	slowness
	saturation
	_
	glowing
	_
	instantDamage
	poison
	wither
	hunger
	healthBoost
	haste
	miningFatigue
	jumpBoost
	slowFalling
	waterBreathing
	conduitPower
	invisibility
)

// Those with no index above can be given and seen, and do nothing. Saved players depend on the order.
var effectNames = [...]string{
	"resistance", "regeneration", "instant_health", "absorption", "fire_resistance", "strength", "weakness",
	"speed", "slowness", "saturation", "blindness", "glowing", "night_vision", "instant_damage", "poison", "wither",
	"hunger", "health_boost", "haste", "mining_fatigue", "jump_boost", "slow_falling", "water_breathing", "conduit_power",
	"invisibility", "nausea", "levitation", "luck", "unluck", "dolphins_grace", "bad_omen", "hero_of_the_village", "darkness",
	"raid_omen", "trial_omen", "infested", "oozing", "weaving", "wind_charged", "breath_of_the_nautilus",
}

// effect is one run of a status effect.
type effect struct {
	Amplifier int
	Ticks     int  // left, or -1 for ever
	Hidden    bool `json:",omitempty"` // it makes no swirls
}

func (e effect) shorterThan(other effect) bool {
	return e.Ticks >= 0 && (other.Ticks < 0 || e.Ticks < other.Ticks)
}

// level is 0 without the effect.
func (p *player) level(which int) int {
	if len(p.Effects[which]) == 0 {
		return 0
	}
	return p.Effects[which][0].Amplifier + 1
}

// affect reports whether the active effect changed. A weaker one never replaces
// a stronger: it waits behind it if it lasts longer, and is else refused. Either way it decides whether there are swirls.
func (p *player) affect(which int, e effect) (applied bool) {
	p.Effects[which], applied = layer(p.Effects[which], e)
	p.lacks &^= 1 << which
	if active := &p.Effects[which][0]; active.Hidden != e.Hidden {
		active.Hidden, applied = e.Hidden, true
	}
	if which == absorption {
		p.Absorption = max(p.Absorption, 4*float64(e.Amplifier+1))
	}
	return applied
}

func layer(runs []effect, e effect) (_ []effect, applied bool) {
	switch {
	case len(runs) == 0 || e.Amplifier > runs[0].Amplifier && e.shorterThan(runs[0]):
		return slices.Insert(runs, 0, e), true
	case e.Amplifier > runs[0].Amplifier || e.Amplifier == runs[0].Amplifier && runs[0].shorterThan(e):
		runs[0] = e
		return runs, true
	case runs[0].shorterThan(e):
		hidden, _ := layer(slices.Clone(runs[1:]), e)
		return append(runs[:1], hidden...), false
	}
	return runs, false
}

// cure removes one effect, or all if which is -1, and reports whether there was any.
func (p *player) cure(which int) (had bool) {
	for i := range p.Effects {
		if which < 0 || which == i {
			had, p.Effects[i] = had || len(p.Effects[i]) > 0, nil
		}
	}
	p.clipHealth()
	return had
}

// clipHealth takes away what a weaker effect, or none, does not allow.
func (p *player) clipHealth() {
	p.Absorption = min(p.Absorption, 4*float64(p.level(absorption)))
	p.Health = min(p.Health, p.attribute(maxHealth))
}

func (p *player) heal(points float64) {
	if p.Health > 0 {
		p.Health = min(p.Health+points, p.attribute(maxHealth))
	}
}

func (s *Server) tickEffects(p *player) {
	for left := ^p.lacks & (1<<len(effectNames) - 1); left != 0; left &= left - 1 {
		which := bits.TrailingZeros64(left)
		if len(p.Effects[which]) == 0 {
			p.lacks |= 1 << which
			continue
		}
		s.applyEffect(p, which, p.Effects[which][0])
		runs := p.Effects[which]
		for i := range runs {
			runs[i].Ticks -= bit(runs[i].Ticks > 0)
		}
		if p.Effects[which] = slices.DeleteFunc(runs, func(e effect) bool { return e.Ticks == 0 }); len(p.Effects[which]) < len(runs) {
			p.clipHealth()
		}
	}
}

// applyEffect does what an active effect does in one tick.
func (s *Server) applyEffect(p *player, which int, e effect) {
	if e.Ticks < 0 {
		e.Ticks = s.clock
	}
	every := func(ticks int) bool { return e.Ticks%max(1, ticks>>e.Amplifier) == 0 }
	doubled := func(points int32) float64 { return float64(max(0, points<<(e.Amplifier&31))) }
	switch level := e.Amplifier + 1; {
	case which == instantHealth:
		p.heal(doubled(4))
	case which == instantDamage:
		s.harm(p, "magic", doubled(6))
	case which == regeneration && every(50):
		p.heal(1)
	case which == poison && every(25) && p.Health > 1:
		s.harm(p, "magic", 1)
	case which == wither && every(40):
		s.harm(p, "wither", 1)
	case which == hunger:
		p.exhaust(0.005 * float64(level))
	case which == saturation:
		p.feed(level, 2*float64(level))
	case which == absorption && p.Absorption == 0:
		p.cure(absorption)
	}
}

func (p *parser) effectNamed(id string) int {
	name := strings.TrimPrefix(id, "minecraft:")
	which := slices.Index(effectNames[:], name)
	if which < 0 || name == "breath_of_the_nautilus" && !p.s.version.since("1.21.11") {
		p.Failf("Can't find element '%s' of type 'minecraft:mob_effect'", id)
	}
	return which
}

func (p *parser) effect() action {
	if p.choice("give clear", "") == "clear" {
		return p.clearEffect()
	}
	targets, which := p.entities(), p.effectNamed(p.id())
	// The length of an instant effect counts in ticks.
	e, unit := effect{Ticks: 600}, 20
	if which == instantHealth || which == instantDamage || which == saturation {
		e.Ticks, unit = 1, 1
	}
	if p.optional("infinite") {
		e.Ticks = -1
	} else if p.More() {
		e.Ticks = unit * p.integer(1, 1_000_000)
	}
	if p.More() {
		e.Amplifier = p.integer(0, 255)
	}
	if p.More() {
		e.Hidden = p.boolean()
	}
	return withEntities(targets, func(src *source, entities []*entity) (applied int, err error) {
		for _, target := range entities {
			applied += bit(target.player != nil && target.player.affect(which, e))
		}
		if applied == 0 {
			return 0, failure("Unable to apply this effect (target is either immune to effects, or has something stronger)")
		}
		src.announcef("Applied effect %s to %s", titled(effectNames[which]), who(entities, "targets"))
		return applied, nil
	})
}

func (p *parser) clearEffect() action {
	targets, which := selfSelector(), -1
	what, absent := "every effect", failure("Target has no effects to remove")
	if p.More() {
		targets = p.entities()
	}
	if p.More() {
		which = p.effectNamed(p.id())
		what, absent = "effect "+titled(effectNames[which]), "Target doesn't have the requested effect"
	}
	return withEntities(targets, func(src *source, entities []*entity) (cured int, err error) {
		for _, target := range entities {
			cured += bit(target.player != nil && target.player.cure(which))
		}
		if cured == 0 {
			return 0, absent
		}
		src.announcef("Removed %s from %s", what, who(entities, "targets"))
		return cured, nil
	})
}
