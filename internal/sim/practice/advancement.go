package practice

import (
	"slices"
	"strings"

	"chessuhc/internal/sim/practice/nbt"
	"chessuhc/internal/sim/practice/syntax"
)

const (
	onHurt = "minecraft:entity_hurt_player"
	onHit  = "minecraft:player_hurt_entity"
	onKill = "minecraft:player_killed_entity"
	onTick = "minecraft:tick"
	never  = "minecraft:impossible"
)

// triggerKeys lists the conditions that each trigger has here.
var triggerKeys = map[string]string{onHurt: "player damage", onHit: "player damage entity", onKill: "player entity", onTick: "player", never: ""}

// event is what sets a trigger off.
type event struct {
	blow
	other *entity // whom the player hurt or killed
}

// advancement has one criterion, and no display.
type advancement struct {
	trigger, reward string
	player, other   condition // nil if anyone will do
	damage          func(blow) bool
}

func (p *parser) readAdvancement(t nbt.Tag) *advancement {
	file, _ := t.(nbt.Compound)
	criteria := file.Child("criteria")
	if len(criteria) == 0 {
		p.Failf("Advancement criteria cannot be empty")
	}
	if len(criteria) > 1 {
		p.unmodelled("an advancement with several criteria")
	}
	p.only(file, "criteria rewards")
	p.only(file.Child("rewards"), "function")
	criterion := criteria.Child(criteria.Keys()[0])
	trigger, conditions := syntax.Qualify(criterion.Text("trigger")), criterion.Child("conditions")
	keys, known := triggerKeys[trigger]
	if !known {
		p.unmodelled("the advancement trigger " + trigger)
	}
	p.only(conditions, keys)
	return &advancement{
		trigger, syntax.Qualify(file.Child("rewards").Text("function")),
		p.subject(conditions["player"]), p.subject(conditions["entity"]), allOf(p.damageTests(conditions.Child("damage"))),
	}
}

// subject reads what a trigger asks of an entity: an entity predicate or a list of conditions, but from 26.3 one condition or its id.
func (p *parser) subject(t nbt.Tag) condition {
	c, isCompound := t.(nbt.Compound)
	switch id, isID := t.(nbt.String); {
	case t == nil:
		return nil
	case isID && p.s.version.since("26.3"):
		return namedCondition(syntax.Qualify(string(id)))
	case isCompound && !p.s.version.since("26.3"):
		holds := p.entityPredicate(c)
		return func(src *source) bool { return holds(src.entity) }
	}
	return p.lootCondition(t)
}

func (p *parser) damageTests(damage nbt.Compound) (tests []func(blow) bool) {
	kind := damage.Child("type")
	p.only(damage, "blocked type source_entity")
	p.only(kind, "is_direct source_entity direct_entity tags")
	// Nobody raises a shield here.
	tests = append(tests, func(b blow) bool { return fits(damage["blocked"], false) && fits(kind["is_direct"], b.direct()) })
	for _, c := range []nbt.Compound{damage.Child("source_entity"), kind.Child("source_entity")} {
		if c != nil {
			holds := p.entityPredicate(c)
			tests = append(tests, func(b blow) bool { return b.attacker != nil && holds(&b.attacker.entity) })
		}
	}
	if c := kind.Child("direct_entity"); c != nil {
		holds := p.entityPredicate(c)
		tests = append(tests, func(b blow) bool { return holds(b.means) })
	}
	for _, item := range kind.Items("tags") {
		c, _ := item.(nbt.Compound)
		members := p.damageTag(c)
		tests = append(tests, func(b blow) bool { return fits(c["expected"], members[b.kind.id]) })
	}
	return tests
}

// damageTag reads the id of a tag, which has a # from 26.3 and none before.
func (p *parser) damageTag(c nbt.Compound) map[string]bool {
	switch id := syntax.Qualify(c.Text("id")); {
	case c["expected"] == nil:
		p.badStructure("No key expected")
	case p.s.version.since("26.3"):
		return p.idsOf("damage_type", c["id"], p.s.ids.DamageTypes)
	case !syntax.ValidID(id):
		p.badStructure("Not a valid resource location: " + id)
	case strings.HasPrefix(id, "minecraft:"):
		return p.tagged("damage_type", id)
	default:
		return p.s.packs.tags["damage_type"][id] // a tag that is missing has no members
	}
	return nil
}

func (s *Server) meets(e *entity, holds condition) bool {
	if holds == nil {
		return true
	}
	src := s.entitySource(nil, e)
	return holds(&src)
}

// fire grants the advancements that an event earns. One that is still granted does not fire again.
func (s *Server) fire(p *player, trigger string, ev event) {
	var earned []string
	for _, id := range s.packs.listeners[trigger] {
		a := s.packs.advancements[id]
		if !slices.Contains(p.Granted, id) && a.damage(ev.blow) && s.meets(&p.entity, a.player) && s.meets(ev.other, a.other) {
			earned = append(earned, id)
		}
	}
	// The game keeps its listeners in a hash set, so a pack cannot count on their order.
	s.luck.Shuffle(len(earned), func(i, j int) { earned[i], earned[j] = earned[j], earned[i] })
	for _, id := range earned {
		s.grant(p, id)
	}
}

// grant reports whether the player lacked the advancement.
func (s *Server) grant(p *player, id string) bool {
	if slices.Contains(p.Granted, id) {
		return false
	}
	p.Granted = append(p.Granted, id)
	if reward := s.packs.functions[s.packs.advancements[id].reward]; reward != nil {
		s.runAlone(reward[0], s.entitySource(nil, &p.entity))
	}
	return true
}

// revoke reports whether the player had the advancement.
func (*Server) revoke(p *player, id string) bool {
	i := slices.Index(p.Granted, id)
	if i >= 0 {
		p.Granted = slices.Delete(p.Granted, i, i+1)
	}
	return i >= 0
}

func (p *parser) advancement() action {
	s := p.s
	change, done, refused := s.revoke, "Revoked the advancement %s from %s", "Couldn't revoke advancement %s from %s as they don't have it"
	if p.choice("revoke grant", "") == "grant" {
		change, done, refused = s.grant, "Granted the advancement %s to %s", "Couldn't grant advancement %s to %s as they already have it"
	}
	targets := p.players()
	p.choice("only", "everything from through until")
	id := p.id()
	p.end()
	return withPlayers(targets, func(src *source, players []*player) (changed int, err error) {
		if s.packs.advancements[id] == nil {
			return 0, failf("Unknown advancement: %s", id)
		}
		for _, p := range players {
			changed += bit(change(p, id))
		}
		if changed == 0 {
			return 0, failf(refused, id, who(players, "players"))
		}
		if src.heard() {
			src.announcef(done, id, who(players, "players"))
		}
		return changed, nil
	})
}
