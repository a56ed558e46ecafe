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

// Triggers makes the objectives and lists them for the poll, which needs no reload.
// The list only grows, so a deleted card's verb still gets an answer, and is removed with the rest.
// All share one display name, since that is what the log shows.
func (Builder) Triggers(verbs []string) []protocol.Command {
	names := []string{MenuTrigger}
	for _, verb := range verbs {
		names = append(names, MenuTrigger+"."+verb)
	}
	var commands []protocol.Command
	for _, name := range names {
		commands = append(commands,
			may(`scoreboard objectives add %s trigger "%s"`, name, MenuTrigger),
			may(`execute unless data storage chessuhc:state verbs[{name:"%s"}] run data modify storage chessuhc:state verbs append value {name:"%[1]s"}`, name))
	}
	return commands
}

// GameRules returns what a game needs, by the rules' modern names.
func GameRules(secretKillers bool) map[string]string {
	return map[string]string{
		"natural_health_regeneration":         "false",
		"keep_inventory":                      "true", // the pack drops the items of final deaths
		"immediate_respawn":                   "true",
		"show_death_messages":                 strconv.FormatBool(!secretKillers),
		"send_command_feedback":               "false", // or ops see everyone's triggers
		"log_admin_commands":                  "true",  // a trigger's log line wakes the daemon
		"show_advancement_messages":           "false",
		"locator_bar":                         "false",
		"pvp":                                 "true",
		"allow_entering_nether_using_portals": "false",
	}
}

// Rules sets game rules in each dimension, since Paper keeps them per world.
// They may fail: from 26.3 setting a rule to the value it has is an error.
func (s Builder) Rules(rules map[string]string) []protocol.Command {
	var commands []protocol.Command
	for _, modern := range slices.Sorted(maps.Keys(rules)) {
		name, exists := s.Version.GameRule(modern)
		if !exists {
			continue
		}
		set := "gamerule " + name + " " + rules[modern]
		commands = append(commands, may("%s", set),
			may("execute in minecraft:the_nether run %s", set), may("execute in minecraft:the_end run %s", set))
	}
	return commands
}

// Team sets up the one team that everyone is in. Teams reach every client, so it says nothing of camps.
func (Builder) Team(pvp bool) []protocol.Command {
	return []protocol.Command{
		may("team add chessuhc"),
		may("team modify chessuhc seeFriendlyInvisibles false"),
		may("team modify chessuhc friendlyFire %t", pvp),
	}
}

// Spawn moves the world spawn.
func (Builder) Spawn(at director.Spot) protocol.Command {
	return must("move the world spawn", "setworldspawn %d %d %d", int(math.Floor(at.X)), int(math.Floor(at.Y)), int(math.Floor(at.Z)))
}

// Border centres the border, and starts it moving if it has somewhere to go.
func (s Builder) Border(b director.Border) []protocol.Command {
	const border = "execute in minecraft:overworld run worldborder "
	commands := []protocol.Command{may(border + "center 0.0 0.0"), may(border+"set %s", decimal(math.Round(b.Size)))}
	if seconds := int(b.Left / director.Second); seconds > 0 {
		commands = append(commands, may(border+"set %s %s", decimal(b.Target), s.Version.BorderTime(seconds)))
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
func (Builder) Build(p director.Platform, keep []mc.Chunk) []protocol.Command {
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
				commands = append(commands, may("forceload remove %d %d", x<<4, z<<4))
			}
		}
	}
	return commands
}

// Raze takes a platform away.
func (Builder) Raze(p director.Platform, keep []mc.Chunk) []protocol.Command {
	return tie(append([]protocol.Command{
		may("forceload add %s", platformArea(p)),
		may("fill %s minecraft:air", platformBox(p, platformHeight)),
	}, release(p, keep)...)...)
}

// Pause marks the projectiles in flight; Resume removes all others, which were fired while time stood still.
func (s Builder) Pause() []protocol.Command {
	var commands []protocol.Command
	for _, kind := range s.projectiles() {
		commands = append(commands, may("tag @e[type=%s] add cu.flying", kind))
	}
	return commands
}

// Resume undoes what players could still do during a pause.
func (s Builder) Resume() []protocol.Command {
	var commands []protocol.Command
	for _, kind := range s.projectiles() {
		commands = append(commands, may("kill @e[type=%s,tag=!cu.flying]", kind))
	}
	return append(commands, may("tag @e[tag=cu.flying] remove cu.flying"))
}

func (s Builder) projectiles() []string {
	return append(s.Version.ThrownPotions(), "#minecraft:impact_projectiles", "minecraft:ender_pearl")
}

// RuleNames lists the game rules that a game sets, by their modern names.
func RuleNames() []string { return slices.Sorted(maps.Keys(GameRules(false))) }
