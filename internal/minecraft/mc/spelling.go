package mc

import (
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Attribute returns the id of an attribute, given its modern bare name.
func (v Version) Attribute(name string) string {
	if v.Since("1.21.2") {
		return "minecraft:" + name
	}
	if name == "entity_interaction_range" {
		return "minecraft:player." + name
	}
	return "minecraft:generic." + name
}

// gameRules maps each rule's modern name to its name before 1.21.11, and to
// the release that introduced it.
var gameRules = map[string]struct{ old, since string }{
	"natural_health_regeneration":         {"naturalRegeneration", "1.21.1"},
	"show_death_messages":                 {"showDeathMessages", "1.21.1"},
	"send_command_feedback":               {"sendCommandFeedback", "1.21.1"},
	"log_admin_commands":                  {"logAdminCommands", "1.21.1"},
	"show_advancement_messages":           {"announceAdvancements", "1.21.1"},
	"immediate_respawn":                   {"doImmediateRespawn", "1.21.1"},
	"keep_inventory":                      {"keepInventory", "1.21.1"},
	"spawn_phantoms":                      {"doInsomnia", "1.21.1"},
	"advance_time":                        {"doDaylightCycle", "1.21.1"},
	"locator_bar":                         {"locatorBar", "1.21.6"},
	"pvp":                                 {"pvp", "1.21.9"},
	"allow_entering_nether_using_portals": {"allowEnteringNetherUsingPortals", "1.21.9"},
}

// GameRules lists the rules that a game sets, by their modern names.
func GameRules() []string { return slices.Sorted(maps.Keys(gameRules)) }

// Dimensions lists the worlds of a server, the overworld first.
var Dimensions = []string{"minecraft:overworld", "minecraft:the_nether", "minecraft:the_end"}

// GameRule returns this version's name for a rule, given its modern one, and
// whether the version has the rule at all.
func (v Version) GameRule(name string) (string, bool) {
	rule, known := gameRules[name]
	switch {
	case !known || !v.Since(rule.since):
		return "", false
	case v.Since("1.21.11"):
		return name, true
	}
	return rule.old, true
}

// DayQuery is the command that gives the time of day, from 0 to 23999.
func (v Version) DayQuery() string {
	if v.Since("26.1") {
		return "time query minecraft:day"
	}
	return "time query daytime"
}

// Effects lists the potion effects that last, without their namespace.
func (v Version) Effects() []string {
	effects := strings.Fields(`absorption bad_omen blindness conduit_power darkness dolphins_grace fire_resistance glowing haste
		health_boost hero_of_the_village hunger infested invisibility jump_boost levitation luck mining_fatigue nausea night_vision
		oozing poison raid_omen regeneration resistance saturation slow_falling slowness speed strength trial_omen unluck
		water_breathing weakness weaving wind_charged wither`)
	if v.Since("1.21.11") {
		effects = append(effects, "breath_of_the_nautilus")
	}
	return effects
}

// HasEffect reports whether an id, with its namespace, is one of Effects.
func (v Version) HasEffect(id string) bool {
	name, vanilla := strings.CutPrefix(id, "minecraft:")
	return vanilla && slices.Contains(v.Effects(), name)
}

// Dialogs reports whether the version can show dialogs.
func (v Version) Dialogs() bool { return v.Since("1.21.6") }

// PausesWhenEmpty reports whether a server with nobody on it stops ticking by default.
func (v Version) PausesWhenEmpty() bool { return v.Since("1.21.2") }

// TextIsNBT reports whether text components are SNBT with snake_case events,
// rather than JSON with camelCase ones.
func (v Version) TextIsNBT() bool { return v.Since("1.21.5") }

// BorderTime spells a duration for `worldborder set`, whose bare number
// changed from seconds to ticks.
func (v Version) BorderTime(seconds int) string {
	if v.Since("1.21.11") {
		return strconv.Itoa(seconds) + "s"
	}
	return strconv.Itoa(seconds)
}

// OfPlayer wraps the tests that only a player has, for an entity predicate. Each era ignores or refuses the other's key.
func (v Version) OfPlayer(tests string) string {
	if v.Since("26.2") {
		return `"minecraft:type_specific/player":{` + tests + "}"
	}
	return `type_specific:{type:"minecraft:player",` + tests + "}"
}

// OfType is the test of an entity predicate for a kind of entity.
func (v Version) OfType(id string) string {
	if v.Since("26.2") {
		return `entity_type:"` + id + `"`
	}
	return `type:"` + id + `"`
}

// Sneaking is the test of an entity predicate for the sneak key. The first version can only tell the pose.
func (v Version) Sneaking() string {
	if v.Since("1.21.2") {
		return v.OfPlayer("input:{sneak:true}")
	}
	return "flags:{is_sneaking:true}"
}

// FallDistance is the NBT key for how far an entity has fallen so far.
func (v Version) FallDistance() string {
	if v.Since("1.21.5") {
		return "fall_distance"
	}
	return "FallDistance"
}

// ConditionKey is the key that names the kind of an inline predicate.
func (v Version) ConditionKey() string { return v.kindKey("condition") }

// FunctionKey is the key that names the kind of an inline item modifier.
func (v Version) FunctionKey() string { return v.kindKey("function") }

func (v Version) kindKey(old string) string {
	if v.Since("26.3") {
		return "type"
	}
	return old
}

// Qualify gives an id the namespace that the game assumes, if it has none. An empty id stays empty.
func Qualify(id string) string {
	if id == "" || strings.Contains(id, ":") {
		return id
	}
	return "minecraft:" + id
}
