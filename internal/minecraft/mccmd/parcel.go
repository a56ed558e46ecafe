package mccmd

import (
	"fmt"
	"math/bits"
	"strings"

	"chessuhc/director"
	"chessuhc/director/cards"
	"chessuhc/internal/minecraft/protocol"
)

// Parcel is something to do to a player exactly once: a gift, a move, a wound.
//
// A poll cannot read those back, and a crash rolls players back to another age
// than scores. So a parcel leaves a receipt tag on the player, in the same
// tick, and does nothing to a player who has it. It can be sent any number of times.
type Parcel struct {
	Receipt  string   `json:"receipt"`
	Commands []string `json:"commands"`         // run as the player
	Move     bool     `json:"move,omitempty"`   // a later move replaces it
	Calm     bool     `json:"calm,omitempty"`   // waits until no Regeneration is running, which would swallow it
	Resend   int      `json:"resend,omitempty"` // polls on which it is sent again, in case it did not take
}

// Deliver returns a parcel's commands for a player.
func (Builder) Deliver(id int, p Parcel) []protocol.Command {
	// The mark, unlike the selector of the living, still finds a player whom the parcel kills.
	commands := []protocol.Command{may("tag %s add cu.due", living(id, ",tag=!"+p.Receipt))}
	for _, c := range p.Commands {
		commands = append(commands, may("%s%s", asRecipient, c))
	}
	return tie(append(commands, may("tag @a[tag=cu.due] add %s", p.Receipt), may("tag @a remove cu.due"))...)
}

const asRecipient = "execute as @a[tag=cu.due] run "

// Receipt names a player's nth parcel of an evening.
func Receipt(evening, n int) string { return fmt.Sprintf("cu.%x.%d", evening, n) }

// Shred takes a receipt off a player.
func (Builder) Shred(id int, receipt string) protocol.Command {
	return may("tag %s remove %s", Player(id), receipt)
}

// Deliver's own three commands take no more than this.
const wrapping = 200

// wrapUp fills as few parcels as will each fit a batch.
func wrapUp(commands []string) []Parcel {
	var parcels []Parcel
	free := 0
	for _, c := range commands {
		size := protocol.Size(asRecipient + c)
		if size > free {
			parcels, free = append(parcels, Parcel{}), protocol.Room-wrapping
		}
		open := &parcels[len(parcels)-1]
		open.Commands, free = append(open.Commands, c), free-size
	}
	return parcels
}

// Move teleports a player.
func (Builder) Move(to director.Spot) Parcel {
	return Parcel{Move: true, Commands: []string{"execute in minecraft:overworld run tp @s " + coordinates(to)}}
}

var armourSlots = []struct{ suffix, slot string }{
	{"_helmet", "armor.head"}, {"_chestplate", "armor.chest"}, {"_leggings", "armor.legs"}, {"_boots", "armor.feet"},
}

// Give hands over items and levels.
func (Builder) Give(g director.Give) []Parcel {
	var commands []string
	if g.Fresh {
		commands = []string{
			"clear @s", "experience set @s 0 levels",
			"effect give @s minecraft:instant_health 1 8 true", "effect give @s minecraft:saturation 1 19 true",
		}
	}
	commands = append(commands, "tag @s add cu.kit")
	worn := map[string]bool{}
	for _, item := range g.Items {
		count := item.Count
		for _, a := range armourSlots {
			if g.Fresh && strings.HasSuffix(item.ID, a.suffix) && !worn[a.slot] {
				worn[a.slot] = true
				commands = append(commands, fmt.Sprintf("item replace entity @s %s with %s", a.slot, Item(item)))
				count--
			}
		}
		if count > 0 {
			commands = append(commands, fmt.Sprintf("give @s %s %d", Item(item), count))
		}
	}
	if g.Levels > 0 {
		commands = append(commands, fmt.Sprintf("experience add @s %d levels", g.Levels))
	}
	return wrapUp(commands)
}

// Item spells an item with its enchantments, in the one form that every version reads.
func Item(item cards.Item) string {
	if len(item.Enchantments) == 0 {
		return item.ID
	}
	component := "minecraft:enchantments"
	if item.ID == "minecraft:enchanted_book" {
		component = "minecraft:stored_enchantments"
	}
	return fmt.Sprintf("%s[%s=%s]", item.ID, component, encode(item.Enchantments))
}

// Heal fills hearts, rounded up. Health cannot be written: Instant Health gives
// a power of two from two hearts up, and Regeneration II a heart per 2.5 s:
// the first is in before a golden apple, whose own Regeneration would hide it, can be eaten.
func (Builder) Heal(hearts float64) []Parcel {
	var parcels []Parcel
	left := int(hearts + 0.5)
	if left >= 2 {
		power := bits.Len(uint(left)) - 1
		parcels = append(parcels, Parcel{Commands: []string{fmt.Sprintf("effect give @s minecraft:instant_health 1 %d true", power-1)}})
		left -= 1 << power
	}
	if left > 0 {
		parcels = append(parcels, Parcel{Calm: true, Commands: []string{fmt.Sprintf("effect give @s minecraft:regeneration %d 1 true", (5*left+1)/2)}})
	}
	return parcels
}

// Hurt takes hearts with the one kind of damage that no armour or effect reduces. By is a pack id, or 0.
// For half a second after another hit the server may refuse it; then it leaves no receipt, and is sent again.
func (Builder) Hurt(hearts float64, by int) Parcel {
	const missed = "execute if score #landed cu.v matches 0 "
	damage := missed + "store success score #landed cu.v run damage @s " + decimal(2*hearts) + " minecraft:generic_kill"
	commands := []string{"scoreboard players set #landed cu.v 0"}
	if by != 0 {
		commands = append(commands, damage+" by "+string(Player(by)))
	}
	return Parcel{Resend: 3, Commands: append(commands, damage, missed+"run tag @s remove cu.due")}
}

// Spill empties a captured player's inventory onto the ground. Items can only
// be filled in where entities are loaded, so they are made first and moved after.
func (Builder) Spill(id int, from, to director.Spot) []protocol.Command {
	return tie(
		may("execute as %s positioned %s if loaded ~ ~ ~ run function chessuhc:items/spill", Player(id), coordinates(from)),
		may("execute as %s at @s run function chessuhc:items/spill", Player(id)),
		may(`execute as @e[type=minecraft:item,tag=cu.spilled] run function chessuhc:items/carry {to:"%s"}`, coordinates(to)),
	)
}

// Cap lowers an enchantment on living players. Allowed lists, by pack id, those whose role gave them more.
func (Builder) Cap(enchantment string, level int, allowed []Allowance) []protocol.Command {
	call := func(level int) string {
		return fmt.Sprintf(`run function chessuhc:items/cap {id:"%s",cap:%d,over:%d}`, enchantment, level, level+1)
	}
	var commands []protocol.Command
	for _, a := range allowed {
		commands = append(commands,
			may("execute as %s %s", Player(a.ID), call(a.Level)),
			may("tag %s add cu.allowed", Player(a.ID)))
	}
	return append(commands,
		may("execute as @a[tag=cu.live,tag=!cu.allowed] %s", call(level)),
		may("tag @a remove cu.allowed"))
}

// Allowance is one player's own cap.
type Allowance struct{ ID, Level int }
