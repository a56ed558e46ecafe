package mccmd

import (
	"fmt"

	"chessuhc/director"
	"chessuhc/internal/minecraft/protocol"
	"chessuhc/internal/minecraft/snbt"
)

// HUD stores a player's own text, which the pack draws after the episode and the clock. With none their HUD is hidden.
func (s Builder) HUD(id int, text string) protocol.Command {
	if text == "" {
		return may("data remove storage chessuhc:state hud.%d", id)
	}
	return s.storeText(fmt.Sprintf("hud.%d.after", id), component{Text: " | " + clip(text, labelBytes), Color: "gold"})
}

// HUDWords stores the word for "episode" in one language, and what replaces a player's own text when the polls stop.
func (s Builder) HUDWords(language, episode, offline string) []protocol.Command {
	return []protocol.Command{
		s.storeText("words."+language+".before", component{Text: clip(episode, labelBytes) + " "}),
		s.storeText("words."+language+".offline", component{Text: " | " + clip(offline, labelBytes), Color: "red"}),
	}
}

// HUDNote stores what everyone reads just after the clock in one language, such as that the game is paused.
func (s Builder) HUDNote(language, note string) protocol.Command {
	if note != "" {
		note = " | " + clip(note, labelBytes)
	}
	return s.storeText("words."+language+".note", component{Text: note, Color: "gold"})
}

// Rejoined stores the notice for players who rejoin while the daemon is away.
func (s Builder) Rejoined(text string) protocol.Command {
	return s.storeText("words.rejoined", component{Text: clip(text, labelBytes), Color: "red"})
}

func (s Builder) storeText(path string, c component) protocol.Command {
	value := encode(c)
	if !s.Version.TextIsNBT() {
		value = snbt.Quote(value)
	}
	return may("data modify storage chessuhc:state %s set value %s", path, value)
}

// Speaks puts players in the French or the English audience.
func Speaks(to Target, french bool) []protocol.Command {
	if french {
		return one("tag %s add cu.french", to)
	}
	return one("tag %s remove cu.french", to)
}

// Clock makes the HUD read clock at the server's tick, and go on from there if it is running.
func Clock(tick, clock director.Ticks, episode int, running bool) protocol.Command {
	zero, runs := clock, 0
	if running {
		zero, runs = tick-clock, 1
	}
	return must("set the clock", "function chessuhc:hud/set {zero:%d,running:%d,episode:%d}", zero, runs, episode)
}
