package mccmd

import (
	"fmt"

	"chessuhc/director"
	"chessuhc/internal/minecraft/protocol"
	"chessuhc/internal/minecraft/snbt"
)

// HUD is the text around the episode and clock, which the pack fills in. The zero HUD is hidden.
type HUD struct {
	Before  string // the word for "episode"
	After   string // role, camp and square
	Offline string // shown instead of After when the polls stop
}

// HUD stores what differs between a player's old HUD and their new one.
func (s Builder) HUD(id int, old, now HUD) []protocol.Command {
	if now == (HUD{}) {
		return []protocol.Command{may("data remove storage chessuhc:state hud.%d", id)}
	}
	var commands []protocol.Command
	set := func(key string, c component) { commands = append(commands, s.storeText(fmt.Sprint(id, ".", key), c)) }
	if now.Before != old.Before {
		set("before", component{Text: clip(now.Before, labelBytes) + " "})
	}
	if now.Offline != old.Offline {
		set("offline", component{Text: " | " + clip(now.Offline, labelBytes), Color: "red"})
	}
	if now.After != old.After {
		set("after", component{Text: " | " + clip(now.After, labelBytes), Color: "gold"})
	}
	return commands
}

// Offline stores the notice for players who rejoin while the daemon is away.
func (s Builder) Offline(text string) protocol.Command {
	return s.storeText("offline", component{Text: clip(text, labelBytes), Color: "red"})
}

func (s Builder) storeText(path string, c component) protocol.Command {
	value := encode(c)
	if !s.Version.TextIsNBT() {
		value = snbt.Quote(value)
	}
	return may("data modify storage chessuhc:state hud.%s set value %s", path, value)
}

// Clock makes the HUD read clock at the server's tick, and go on from there if it is running.
func (Builder) Clock(tick, clock director.Ticks, episode int, running bool) protocol.Command {
	zero := clock
	if running {
		zero = tick - clock
	}
	return must("set the clock", "function chessuhc:hud/set {zero:%d,running:%d,episode:%d}", zero, bit(running), episode)
}
