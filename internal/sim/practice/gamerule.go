package practice

import (
	"strconv"
	"strings"
)

// gameRule is known here by its name from 1.21.11. Rules about mobs
// and portals are kept and can be read back, though there are none of those.
type gameRule struct {
	old, since string
	preset     int
	numeric    bool
}

var gameRules = map[string]gameRule{
	"natural_health_regeneration":         {"naturalRegeneration", "1.21.1", 1, false},
	"show_death_messages":                 {"showDeathMessages", "1.21.1", 1, false},
	"send_command_feedback":               {"sendCommandFeedback", "1.21.1", 1, false},
	"log_admin_commands":                  {"logAdminCommands", "1.21.1", 1, false},
	"show_advancement_messages":           {"announceAdvancements", "1.21.1", 1, false},
	"immediate_respawn":                   {"doImmediateRespawn", "1.21.1", 0, false},
	"keep_inventory":                      {"keepInventory", "1.21.1", 0, false},
	"fall_damage":                         {"fallDamage", "1.21.1", 1, false},
	"fire_damage":                         {"fireDamage", "1.21.1", 1, false},
	"drowning_damage":                     {"drowningDamage", "1.21.1", 1, false},
	"spectators_generate_chunks":          {"spectatorsGenerateChunks", "1.21.1", 1, false},
	"advance_time":                        {"doDaylightCycle", "1.21.1", 1, false},
	"advance_weather":                     {"doWeatherCycle", "1.21.1", 1, false},
	"spawn_mobs":                          {"doMobSpawning", "1.21.1", 1, false},
	"spawn_phantoms":                      {"doInsomnia", "1.21.1", 1, false},
	"spawn_patrols":                       {"doPatrolSpawning", "1.21.1", 1, false},
	"spawn_wandering_traders":             {"doTraderSpawning", "1.21.1", 1, false},
	"reduced_debug_info":                  {"reducedDebugInfo", "1.21.1", 0, false},
	"locator_bar":                         {"locatorBar", "1.21.6", 1, false},
	"spawn_monsters":                      {"spawnMonsters", "1.21.9", 1, false},
	"pvp":                                 {"pvp", "1.21.9", 1, false},
	"allow_entering_nether_using_portals": {"allowEnteringNetherUsingPortals", "1.21.9", 1, false},
	"max_block_modifications":             {"commandModificationBlockLimit", "1.21.1", 32768, true},
	"max_command_sequence_length":         {"maxCommandChainLength", "1.21.1", 65536, true},
	"max_command_forks":                   {"maxCommandForkCount", "1.21.1", 65536, true},
	"respawn_radius":                      {"spawnRadius", "1.21.1", 10, true},
}

// presetRules gives its default to each rule that the world has no value for.
func (s *Server) presetRules() {
	for _, rules := range s.Rules {
		for name, rule := range gameRules {
			if _, set := rules[name]; !set {
				rules[name] = rule.preset
			}
		}
	}
}

// rules returns those in force in a dimension. Only Paper keeps them per world.
func (s *Server) rules(dim int) map[string]int { return s.Rules[s.world(dim)] }

func (s *Server) rule(dim int, name string) int { return s.rules(dim)[name] }

func (p *parser) ruleNamed(typed string) string {
	v := p.s.version
	for name, rule := range gameRules {
		if v.since("1.21.11") && strings.TrimPrefix(typed, "minecraft:") == name || !v.since("1.21.11") && v.since(rule.since) && typed == rule.old {
			return name
		}
	}
	if isOneOf(typed, v.from("1.21.11", "mob_griefing random_tick_speed", "mobGriefing randomTickSpeed doFireTick")) {
		p.unmodelled("the game rule " + typed)
	}
	p.FailAtf(p.last, "Incorrect argument for command")
	return ""
}

func (p *parser) gamerule() action {
	p.space()
	s, name := p.s, p.ruleNamed(p.Token())
	rule, setting, value := gameRules[name], p.More(), 0
	if setting && rule.numeric {
		value = p.integer(minInt, maxInt)
	} else if setting {
		value = bit(p.boolean())
	}
	label := s.version.from("1.21.11", name, rule.old)
	spell := func(value int) string {
		if rule.numeric {
			return strconv.Itoa(value)
		}
		return strconv.FormatBool(value != 0)
	}
	return func(src *source) (int, error) {
		rules := s.rules(src.dim.index)
		if !setting {
			src.answerf(s.version.from("26.3", "Game rule %s is currently set to %s", "Gamerule %s is currently set to: %s"), label, spell(rules[name]))
			return rules[name], nil
		}
		if rules[name] == value && s.version.since("26.3") {
			return 0, failf("Game rule %s is already set to %s", label, spell(value))
		}
		rules[name] = value
		src.announcef(s.version.from("26.3", "Game rule %s is now set to %s", "Gamerule %s is now set to: %s"), label, spell(value))
		return value, nil
	}
}
