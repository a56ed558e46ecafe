package mccmd

import (
	"fmt"
	"strings"

	"chessuhc/director"
	"chessuhc/internal/minecraft/mc"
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

// Bearing aims a player's arrow, which the pack turns as they do.
func Bearing(id, yaw int) protocol.Command {
	return may("scoreboard players set %s cu.bearing %d", Player(id), yaw)
}

// NoArrow takes it off their HUD.
func NoArrow(id int) protocol.Command {
	return may("data remove storage chessuhc:state hud.%d.arrow", id)
}

// Edges has the pack show players the lines between squares of this side, or with 0 stops that.
func Edges(centre director.Spot, square int) protocol.Command {
	if square == 0 {
		return may("data remove storage chessuhc:state edges")
	}
	lines := map[string]string{}
	for i := range director.Side - 1 {
		offset := float64((i + 1 - director.Side/2) * square)
		lines[fmt.Sprint("x", i)], lines[fmt.Sprint("z", i)] = decimal(centre.X+offset), decimal(centre.Z+offset)
	}
	return may("data modify storage chessuhc:state edges set value %s", encode(lines))
}

// PowerItem stores the item that the pack hands out, in one language. Others can read all of it, so it is the same for everyone.
func (s Builder) PowerItem(language, name string, lore []string) protocol.Command {
	lines := make([]string, len(lore))
	for i, line := range lore {
		lines[i] = s.nbtText(component{Text: clip(line, labelBytes), Color: "gray", Italic: new(false)})
	}
	item := fmt.Sprintf("%s[item_name=%s,lore=[%s],unbreakable={}]", mc.PowerItem, s.nbtText(component{Text: clip(name, labelBytes), Color: "gold"}), strings.Join(lines, ","))
	return may("data modify storage chessuhc:state words.%s.power set value {count:1,item:%s}", language, snbt.Quote(item))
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
	return may("data modify storage chessuhc:state %s set value %s", path, s.nbtText(c))
}

// nbtText spells a component as it is kept in NBT: as itself, or before 1.21.5 as a string of JSON.
func (s Builder) nbtText(c component) string {
	if s.Version.TextIsNBT() {
		return encode(c)
	}
	return snbt.Quote(encode(c))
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
