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

// Target is some players, as the arguments of a selector.
type Target string

// The audiences of what is said to all.
const (
	Everyone        Target = ""
	FrenchSpeakers  Target = "tag=cu.french"
	EnglishSpeakers Target = "tag=!cu.french"
)

// Player is one bound player. Scores go by name, so it leaves out a name that
// has left since it was bound: someone else may have it now.
func Player(id int) Target { return Target(fmt.Sprintf("scores={cu.id=%d,cu.left=0}", id)) }

// String is the selector.
func (t Target) String() string {
	if t == Everyone {
		return "@a"
	}
	return "@a[" + string(t) + "]"
}

// One is the selector for a command that takes a single player.
func (t Target) One() string { return "@a[" + string(t) + ",limit=1]" }

// living leaves out the death screen: what is done to a corpse is lost at the respawn.
func (t Target) living() string { return "@e[type=player," + string(t) + "]" }

// may is a command whose failure is no news.
func may(format string, args ...any) protocol.Command {
	return protocol.Command{Text: fmt.Sprintf(format, args...)}
}

// one is may, as a list.
func one(format string, args ...any) []protocol.Command {
	return []protocol.Command{may(format, args...)}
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
