package practice

import (
	"errors"
	"slices"

	"chessuhc/internal/sim/practice/nbt"
	"chessuhc/internal/sim/practice/syntax"
)

const (
	onHurt = "minecraft:entity_hurt_player"
	onKill = "minecraft:player_killed_entity"
)

// advancement has one criterion, and no display.
type advancement struct {
	id, trigger, reward string
	tests               []func(blow) bool
}

func (s *Server) loadAdvancements(files resources) (fatal error) {
	for _, id := range files.ids("advancement") {
		a, err := s.parseAdvancement(id, files.last("advancement", id))
		if err == nil {
			s.packs.advancements = append(s.packs.advancements, a)
			continue
		}
		if s.reject("Couldn't parse data file "+id, err); s.version.since("26.3") {
			fatal = errors.Join(fatal, errors.New(id+": "+err.Error()))
		}
	}
	return fatal
}

func (s *Server) parseAdvancement(id string, data []byte) (a *advancement, err error) {
	file, err := parseJSON(data)
	if err != nil {
		return nil, err
	}
	defer syntax.Catch(&err)
	p := &parser{s: s}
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
	a = &advancement{id: id, trigger: syntax.Qualify(criterion.Text("trigger")), reward: syntax.Qualify(file.Child("rewards").Text("function"))}
	switch conditions := criterion.Child("conditions"); a.trigger {
	case onHurt:
		p.only(conditions, "damage")
		a.tests = p.damageTests(conditions.Child("damage"))
	case onKill:
		p.only(conditions, "")
	default:
		p.unmodelled("the advancement trigger " + a.trigger)
	}
	return a, nil
}

// only refuses any key but those listed.
func (p *parser) only(c nbt.Compound, keys string) {
	for _, key := range c.Keys() {
		if !isOneOf(key, keys) {
			p.unmodelled("the key " + key + " in an advancement")
		}
	}
}

func (p *parser) damageTests(damage nbt.Compound) (tests []func(blow) bool) {
	kind := damage.Child("type")
	p.only(damage, "blocked type")
	p.only(kind, "is_direct source_entity")
	if damage.Int("blocked") != 0 {
		tests = append(tests, func(blow) bool { return false }) // nobody raises a shield here
	}
	if kind["is_direct"] != nil {
		wanted := kind.Int("is_direct") != 0
		// Damage that no entity caused counts as direct.
		tests = append(tests, func(b blow) bool { return (b.direct || b.attacker == nil && !b.kind.projectile) == wanted })
	}
	if kind["source_entity"] != nil {
		holds := p.entityPredicate(kind.Child("source_entity"))
		tests = append(tests, func(b blow) bool { return b.attacker != nil && holds(&b.attacker.entity) })
	}
	return tests
}

// fire grants the advancements that a blow earns. One that is still granted does not fire again.
func (s *Server) fire(p *player, trigger string, b blow) {
	var earned []*advancement
	for _, a := range s.packs.advancements {
		fails := func(holds func(blow) bool) bool { return !holds(b) }
		if a.trigger == trigger && !slices.Contains(p.Granted, a.id) && !slices.ContainsFunc(a.tests, fails) {
			earned = append(earned, a)
		}
	}
	// The game keeps its listeners in a hash set, so a pack cannot count on their order.
	s.luck.Shuffle(len(earned), func(i, j int) { earned[i], earned[j] = earned[j], earned[i] })
	for _, a := range earned {
		p.Granted = append(p.Granted, a.id)
		if reward := s.packs.functions[a.reward]; reward != nil {
			s.runAlone(reward[0], s.entitySource(nil, &p.entity))
		}
	}
}

func (p *parser) advancement() action {
	p.choice("revoke", "grant")
	s, targets := p.s, p.players()
	p.choice("only", "everything from through until")
	id := p.id()
	p.end()
	return withPlayers(targets, func(src *source, players []*player) (revoked int, err error) {
		if !slices.ContainsFunc(s.packs.advancements, func(a *advancement) bool { return a.id == id }) {
			return 0, failf("Unknown advancement: %s", id)
		}
		for _, p := range players {
			if i := slices.Index(p.Granted, id); i >= 0 {
				p.Granted = slices.Delete(p.Granted, i, i+1)
				revoked++
			}
		}
		if revoked == 0 {
			return 0, failf("Couldn't revoke advancement %s from %s as they don't have it", id, who(players, "players"))
		}
		src.announcef("Revoked the advancement %s from %s", id, who(players, "players"))
		return revoked, nil
	})
}
