// Package mccmd turns what the director wants into commands for one Minecraft
// version: chat and menus, holds on players, gifts and moves, and the scenery.
//
// It sends nothing and remembers nothing. Players are addressed by pack id,
// never by name, and all text goes through a JSON encoder, so neither a name
// nor a host's words can become part of a command.
package mccmd

import (
	"fmt"
	"strconv"
	"strings"

	"chessuhc/director"
	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/minecraft/protocol"
)

// Builder spells commands for a version.
type Builder struct{ Version mc.Version }

// Target is a selector of players.
type Target string

// The audiences of what is said to all.
const (
	Everyone        Target = "@a"
	FrenchSpeakers  Target = "@a[tag=cu.french]"
	EnglishSpeakers Target = "@a[tag=!cu.french]"
)

// Player selects one bound player. Scores go by name, so it leaves out a name
// that has left since it was bound: someone else may have it now.
func Player(id int) Target { return Target(fmt.Sprintf("@a[scores={cu.id=%d,cu.left=0},limit=1]", id)) }

// living is Player, less the death screen: what is done to a corpse is lost at the respawn.
func living(id int, more string) string {
	return fmt.Sprintf("@e[type=player,scores={cu.id=%d,cu.left=0}%s]", id, more)
}

// may is a command whose failure is no news.
func may(format string, args ...any) protocol.Command {
	return protocol.Command{Text: fmt.Sprintf(format, args...)}
}

// must is a command whose failure the host should hear of.
func must(purpose, format string, args ...any) protocol.Command {
	return protocol.Command{Text: fmt.Sprintf(format, args...), Must: purpose}
}

// tie keeps commands in one batch.
func tie(commands ...protocol.Command) []protocol.Command {
	for i := range commands {
		commands[i].Tied = i > 0
	}
	return commands
}

// decimal always has a point: commands move a whole number to the middle of its block.
func decimal(f float64) string {
	s := strconv.FormatFloat(f, 'f', -1, 64)
	if !strings.Contains(s, ".") {
		s += ".0"
	}
	return s
}

func coordinates(s director.Spot) string {
	return decimal(s.X) + " " + decimal(s.Y) + " " + decimal(s.Z)
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}
