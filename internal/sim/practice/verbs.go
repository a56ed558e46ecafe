package practice

// verb is a command that the server models.
type verb struct {
	level int
	parse func(*parser) action // nil from a verb that completes parser.cmd itself
}

var verbs map[string]verb

// The table is filled in late because `execute` leads back to it.
func init() {
	verbs = map[string]verb{
		"advancement": {2, (*parser).advancement}, "attribute": {2, (*parser).attribute}, "bossbar": {2, (*parser).bossbar},
		"clear": {2, (*parser).clear}, "damage": {2, (*parser).damage}, "data": {2, (*parser).data},
		"datapack": {2, (*parser).datapack}, "deop": {3, (*parser).deop}, "dialog": {2, (*parser).dialog},
		"difficulty": {2, (*parser).difficulty}, "effect": {2, (*parser).effect}, "execute": {2, (*parser).execute},
		"experience": {2, (*parser).experience}, "fill": {2, (*parser).fill}, "fillbiome": {2, (*parser).fillbiome},
		"forceload": {2, (*parser).forceload}, "function": {2, (*parser).function}, "gamemode": {2, (*parser).gamemode},
		"gamerule": {2, (*parser).gamerule}, "give": {2, (*parser).give}, "item": {2, (*parser).item},
		"kick": {3, (*parser).kick}, "kill": {2, (*parser).kill}, "list": {0, (*parser).list},
		"me": {0, (*parser).me}, "op": {3, (*parser).op}, "place": {2, (*parser).place},
		"playsound": {2, (*parser).playsound}, "random": {0, (*parser).random}, "reload": {2, (*parser).reload},
		"ride": {2, (*parser).ride}, "teammsg": {0, (*parser).teammsg}, "tm": {0, (*parser).teammsg},
		"particle": {2, (*parser).particle}, "spectate": {2, (*parser).spectate},
		"schedule": {2, (*parser).schedule}, "whitelist": {3, (*parser).whitelist},
		"return": {2, (*parser).returns}, "save-all": {4, (*parser).saveAll}, "say": {2, (*parser).say},
		"scoreboard": {2, (*parser).scoreboard}, "setblock": {2, (*parser).setblock}, "setworldspawn": {2, (*parser).setworldspawn},
		"stop": {4, (*parser).stop}, "summon": {2, (*parser).summon}, "tag": {2, (*parser).tag},
		"team": {2, (*parser).team}, "teleport": {2, (*parser).teleport}, "tellraw": {2, (*parser).tellraw},
		"tick": {3, (*parser).tick}, "time": {2, (*parser).time}, "title": {2, (*parser).title},
		"tp": {2, (*parser).teleport}, "trigger": {0, (*parser).trigger}, "version": {2, (*parser).version},
		"weather": {2, (*parser).weather}, "worldborder": {2, (*parser).worldborder}, "xp": {2, (*parser).experience},
	}
}

// otherVerbs are the game's remaining commands, by permission level.
var otherVerbs = []string{
	0: "help msg tell w",
	2: "clone defaultgamemode enchant fetchprofile locate loot recipe rotate seed spawnpoint spreadplayers stopsound stopwatch swing test waypoint",
	3: "ban ban-ip banlist debug pardon pardon-ip setidletimeout transfer",
	4: "jfr perf save-off save-on",
}
