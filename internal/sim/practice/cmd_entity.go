package practice

import (
	"math"

	"chessuhc/internal/sim/practice/nbt"
)

func (p *parser) gamemode() action {
	p.space()
	mode, targets := p.readMode(), p.playersOrSelf()
	label := titled(modeNames[mode]) + " Mode"
	return withPlayers(targets, func(src *source, players []*player) (changed int, err error) {
		for _, p := range players {
			if p.Mode == mode {
				continue
			}
			src.server.setMode(p, mode)
			changed++
			if src.entity == &p.entity {
				src.announcef("Set own game mode to %s", label)
				continue
			}
			if src.server.rule(src.dim.index, "send_command_feedback") != 0 {
				src.server.tell(p, "Your game mode has been updated to "+label)
			}
			src.announcef("Set %s's game mode to %s", p.label(), label)
		}
		return changed, nil
	})
}

func (p *parser) kill() action {
	targets := selfSelector()
	if p.More() {
		targets = p.entities()
	}
	return withEntities(targets, func(src *source, entities []*entity) (int, error) {
		for _, e := range entities {
			if e.Kind&(kindPlayer|mobs) != 0 {
				src.server.hit(e, blow{kind: damageTypes["generic_kill"], amount: math.MaxFloat32})
			} else {
				src.server.remove(e)
			}
		}
		if src.heard() {
			src.announcef("Killed %s", who(entities, "entities"))
		}
		return len(entities), nil
	})
}

func (p *parser) summonable() kind {
	id := p.resource("entity_type", p.s.ids.EntityTypes)
	if kinds[id] == kindPlayer {
		p.Failf("Can't summon entity of type %s", id)
	}
	if kinds[id] == 0 {
		p.unmodelled("summoning " + id)
	}
	return kinds[id]
}

func (p *parser) summon() action {
	k, at, data := p.summonable(), newSelector().origin, nbt.Compound{}
	if p.More() {
		at = p.point()
	}
	if p.More() {
		data = p.compound()
	}
	if k == kindGolem && data.Int("NoAI") == 0 {
		p.unmodelled("a golem that moves")
	}
	return func(src *source) (int, error) {
		s := src.server
		e := s.spawnEntity(k, src.dim.index, vec{})
		err := entityHolder{s, e}.write(data)
		if e.Pos = at.at(src); k == kindArrow {
			e.Damage = 2
		}
		// An item with nothing in it is gone at once.
		if err != nil || k == kindItem && e.Stack.Count == 0 {
			s.remove(e)
		}
		if err == nil {
			src.announcef("Summoned new %s", e.label())
		}
		return 1, err
	}
}

func (p *parser) experience() action {
	verb := p.choice("set add query", "")
	if verb == "query" {
		target, unit := p.player(), p.choice("levels points", "")
		return withPlayers(target, func(src *source, players []*player) (int, error) {
			amount := []int{players[0].Points, players[0].Levels}[bit(unit == "levels")]
			src.answerf("%s has %d experience %s", players[0].label(), amount, unit)
			return amount, nil
		})
	}
	targets, amount, unit := p.players(), p.integer(minInt*bit(verb == "add"), maxInt), "points"
	if p.More() {
		unit = p.choice("levels points", "")
	}
	return withPlayers(targets, func(src *source, players []*player) (int, error) {
		for _, p := range players {
			switch {
			case unit == "levels":
				p.Levels = max(0, p.Levels*bit(verb == "add")+amount)
			case verb == "add":
				p.earn(amount)
			case amount >= pointsToPass(p.Levels):
				return 0, failure("Cannot set experience points above the maximum points for the player's current level")
			default:
				p.Points = amount
			}
		}
		format := []string{"Set %d experience %s on %s", "Gave %d experience %s to %s"}[bit(verb == "add")]
		src.announcef(format, amount, unit, who(players, "players"))
		return len(players), nil
	})
}

func pointsToPass(level int) int { return max(2*level+7, 5*level-38, 9*level-158) }

func (p *player) earn(points int) {
	for p.Points += points; p.Points >= pointsToPass(p.Levels); p.Levels++ {
		p.Points -= pointsToPass(p.Levels)
	}
	for p.Points < 0 && p.Levels > 0 {
		p.Levels--
		p.Points += pointsToPass(p.Levels)
	}
	p.Points = max(0, p.Points)
}
