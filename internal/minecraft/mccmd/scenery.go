package mccmd

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"chessuhc/director"
	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/minecraft/protocol"
)

// MenuTrigger is the objective behind `/trigger chess` and every button. A verb's is "chess.<verb>".
const MenuTrigger = "chess"

// Triggers has the pack make and poll a trigger for each verb.
func Triggers(verbs []string) []protocol.Command {
	names := []string{MenuTrigger}
	for _, verb := range verbs {
		names = append(names, MenuTrigger+"."+verb)
	}
	commands := one("data modify storage chessuhc:state groups set value []")
	for some := range slices.Chunk(names, mc.VerbsInGroup) {
		group := map[string]string{}
		for i := range mc.VerbsInGroup {
			group[fmt.Sprint("v", i)] = some[min(i, len(some)-1)] // a short group repeats its last
		}
		commands = append(commands, may("data modify storage chessuhc:state groups append value %s", encode(group)))
	}
	return append(commands, may("function chessuhc:trigger/make"))
}

// OpenTriggers lets those who have just come use them.
func OpenTriggers() protocol.Command { return may("function chessuhc:trigger/open") }

// GameRules returns what any game needs.
func GameRules(secretKillers bool) protocol.Rules {
	return protocol.Rules{
		"natural_health_regeneration":         "false",
		"keep_inventory":                      "true", // the pack drops the items of final deaths
		"immediate_respawn":                   "true",
		"show_death_messages":                 strconv.FormatBool(!secretKillers),
		"send_command_feedback":               "false", // or ops see everyone's triggers
		"log_admin_commands":                  "true",  // a trigger's log line wakes the daemon
		"show_advancement_messages":           "false",
		"spawn_phantoms":                      "false",
		"locator_bar":                         "false",
		"pvp":                                 "true",
		"allow_entering_nether_using_portals": "false",
	}
}

// Rules sets game rules in one dimension. They may fail: from 26.3 setting a rule to the value it has is an error.
func (s Builder) Rules(dimension string, rules protocol.Rules) (commands []protocol.Command) {
	for _, modern := range slices.Sorted(maps.Keys(rules)) {
		if name, exists := s.Version.GameRule(modern); exists {
			commands = append(commands, may("execute in %s run gamerule %s %s", dimension, name, rules[modern]))
		}
	}
	return commands
}

// Guard centres the border and sets up the one team that everyone is in, and has each audit do so again.
// Teams reach every client, so it says nothing of camps.
func Guard(centre director.Spot, pvp bool) []protocol.Command {
	return tie(
		may(`data modify storage chessuhc:state guard set value {x:"%s",z:"%s",pvp:"%t"}`, decimal(centre.X), decimal(centre.Z), pvp),
		may("function chessuhc:audit/guard with storage chessuhc:state guard"))
}

// NoteCentre adds the border's centre to the world's own note of how it was.
func NoteCentre(centre director.Spot) protocol.Command {
	return may("data modify storage chessuhc:state before.centre set value [%sd,0d,%sd]", decimal(centre.X), decimal(centre.Z))
}

// Unguard undoes Guard, and puts the border's centre back if it is known.
func Unguard(centre *director.Spot) []protocol.Command {
	commands := []protocol.Command{may("data remove storage chessuhc:state guard"), may("team remove chessuhc")}
	if centre != nil {
		commands = append(commands, may("worldborder center %s %s", decimal(centre.X), decimal(centre.Z)))
	}
	return commands
}

// Spawn moves the world spawn.
func Spawn(at director.Spot) protocol.Command {
	return must("move the world spawn", "setworldspawn %d %d %d", int(math.Floor(at.X)), int(math.Floor(at.Y)), int(math.Floor(at.Z)))
}

// Morning is the time of day at a deal.
const Morning = 1000

// TimeOfDay sets it. From 26.3 that fails if it is that time already.
func TimeOfDay(day int) protocol.Command { return may("time set %d", day) }

// Weather sets it to clear, rain or thunder.
func Weather(kind string) protocol.Command { return may("weather %s", kind) }

// Border sets the border's size, and starts it moving if it has somewhere to go.
func (s Builder) Border(b director.Border) []protocol.Command {
	size := math.Round(b.Size*100) / 100
	// Setting the size that it has is refused, and would leave it moving. So it is first set to another.
	commands := tie(may("worldborder set %.2f", size-0.01), may("worldborder set %s", decimal(size)))
	if seconds := int((b.Left + director.Second/2) / director.Second); seconds > 0 {
		commands = append(commands, may("worldborder set %s %s", decimal(b.Target), s.Version.BorderTime(seconds)))
	}
	return commands
}

// A roof stops jumps and pearls alike.
const platformHeight = 5

func platformArea(p director.Platform) string {
	return fmt.Sprintf("%d %d %d %d", p.X-p.Radius, p.Z-p.Radius, p.X+p.Radius, p.Z+p.Radius)
}

func platformBox(p director.Platform, height int) string {
	return fmt.Sprintf("%d %d %d %d %d %d", p.X-p.Radius, p.Y, p.Z-p.Radius, p.X+p.Radius, p.Y+height, p.Z+p.Radius)
}

// Build raises a platform. Safe to repeat with players on it. A duel's chunk stays
// loaded until Raze, so that the loser's items can be dropped there.
func Build(p director.Platform, keep []mc.Chunk) []protocol.Command {
	commands := []protocol.Command{
		may("forceload add %s", platformArea(p)),
		may("fill %s minecraft:glass outline", platformBox(p, platformHeight)),
	}
	if p.Duel {
		return tie(append(commands, must("build a duel platform", "fill %s minecraft:obsidian", platformBox(p, 0)))...)
	}
	commands = append(commands, must("build the lobby", "fill %s minecraft:white_stained_glass", platformBox(p, 0)))
	edge := func(i int) int { return i*(2*p.Radius+1)/8 - p.Radius }
	for square := range 64 {
		if file, rank := square%8, square/8; (file+rank)%2 == 0 {
			commands = append(commands, may("fill %d %d %d %d %[2]d %[5]d minecraft:black_stained_glass",
				p.X+edge(file), p.Y, p.Z+edge(rank), p.X+edge(file+1)-1, p.Z+edge(rank+1)-1))
		}
	}
	return append(commands, release(p, keep)...)
}

// release stops forcing a platform's chunks, but for those that the host keeps loaded.
func release(p director.Platform, keep []mc.Chunk) (commands []protocol.Command) {
	for x := (p.X - p.Radius) >> 4; x <= (p.X+p.Radius)>>4; x++ {
		for z := (p.Z - p.Radius) >> 4; z <= (p.Z+p.Radius)>>4; z++ {
			if !slices.Contains(keep, mc.Chunk{X: x, Z: z}) {
				commands = append(commands, may("%s", mc.Chunk{X: x, Z: z}.Release()))
			}
		}
	}
	return commands
}

// Raze takes a platform away.
func Raze(p director.Platform, keep []mc.Chunk) []protocol.Command {
	return tie(append([]protocol.Command{
		may("forceload add %s", platformArea(p)),
		may("fill %s minecraft:air", platformBox(p, platformHeight)),
	}, release(p, keep)...)...)
}

// Pause marks the projectiles in flight.
func Pause() protocol.Command { return may("function chessuhc:pause") }

// Resume removes all others, which were fired while time stood still.
func Resume() protocol.Command { return may("function chessuhc:resume") }
