package mccmd

import (
	"fmt"
	"hash/crc32"
	"math/bits"
	"strings"

	"chessuhc/director"
	"chessuhc/director/cards"
	"chessuhc/internal/minecraft/protocol"
	"chessuhc/internal/minecraft/snbt"
)

// Parcel is something to do to a player exactly once: a gift, a move, a wound.
//
// A poll cannot read those back, and a crash rolls players back to another age
// than scores. So a parcel leaves a receipt tag on the player, in the same
// tick, and does nothing to a player who has it. It can be sent any number of times.
type Parcel struct {
	Receipt  string   `json:"receipt"`
	Commands []string `json:"commands"`         // run as the player
	Kit      string   `json:"kit,omitempty"`    // in place of Commands: the name that they are stocked under
	Move     bool     `json:"move,omitempty"`   // a later move replaces it
	Calm     bool     `json:"calm,omitempty"`   // waits until no Regeneration is running, which would swallow it
	Resend   int      `json:"resend,omitempty"` // polls on which it is sent again, in case it did not take
}

// Deliver returns the commands that deliver the parcel.
func (p Parcel) Deliver(to Target) []protocol.Command {
	if p.Kit != "" {
		return one(`execute as %s run function chessuhc:parcel/kit {receipt:"%s",kit:"%s"}`, to.living(), p.Receipt, p.Kit)
	}
	quoted := make([]string, len(p.Commands))
	for i, c := range p.Commands {
		quoted[i] = snbt.Quote(c)
	}
	return one(`execute as %s run function chessuhc:parcel {receipt:"%s",do:[%s]}`, to.living(), p.Receipt, strings.Join(quoted, ","))
}

// Receipt names a player's nth parcel of an evening.
func Receipt(evening, n int) string { return fmt.Sprintf("cu.%x.%d", evening, n) }

// Shred takes a receipt off players.
func Shred(to Target, receipt string) []protocol.Command { return one("tag %s remove %s", to, receipt) }

// KitName names a kit after its commands.
func KitName(commands []string) string {
	return fmt.Sprintf("k%x", crc32.ChecksumIEEE([]byte(strings.Join(commands, "\n"))))
}

// Stock stores a kit's commands on the server, so that they cross the network once and not once a player.
func Stock(name string, kit []string) []protocol.Command {
	place := "storage chessuhc:state kits." + name + ".do"
	commands := one("data modify %s set value []", place)
	for _, c := range kit {
		commands = append(commands, must("store the kit", "data modify %s append value %s", place, snbt.Quote(c)))
	}
	return commands
}

// Unstock removes every kit.
func Unstock() protocol.Command { return may("data remove storage chessuhc:state kits") }

// Move teleports a player.
func Move(to director.Spot) Parcel {
	return Parcel{Move: true, Commands: []string{"execute in minecraft:overworld run tp @s " + coordinates(to)}}
}

var armourSlots = []struct{ suffix, slot string }{
	{"_helmet", "armor.head"}, {"_chestplate", "armor.chest"}, {"_leggings", "armor.legs"}, {"_boots", "armor.feet"},
}

// Give returns the commands that hand over items and levels. A kit's are too long for one parcel, and must be stocked.
func Give(g director.Give) (commands []string) {
	if g.Fresh {
		commands = []string{"function chessuhc:player/fresh"}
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
		switch {
		case count > 0 && count <= 64 && !g.Fresh:
			commands = append(commands, fmt.Sprintf("function chessuhc:items/gift {put:{item:%s,count:%d}}", snbt.Quote(Item(item)), count))
		case count > 0:
			commands = append(commands, fmt.Sprintf("give @s %s %d", Item(item), count))
		}
	}
	if g.Levels > 0 {
		commands = append(commands, fmt.Sprintf("experience add @s %d levels", g.Levels))
	}
	return commands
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
func Heal(hearts float64) []Parcel {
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
func Hurt(hearts float64, by int) Parcel {
	const missed = "execute if score #landed cu.v matches 0 "
	damage := missed + "store success score #landed cu.v run damage @s " + decimal(2*hearts) + " minecraft:generic_kill"
	commands := []string{"scoreboard players set #landed cu.v 0"}
	if by != 0 {
		commands = append(commands, damage+" by "+Player(by).One())
	}
	return Parcel{Resend: 3, Commands: append(commands, damage, missed+"run tag @s remove cu.due")}
}

// Spill empties a captured player's inventory onto the ground. Items can only
// be filled in where entities are loaded, so they are made first and moved after.
func Spill(id int, from, to director.Spot) []protocol.Command {
	return tie(
		may("execute as %s positioned %s if loaded ~ ~ ~ run function chessuhc:items/spill", Player(id), coordinates(from)),
		may("execute as %s at @s run function chessuhc:items/spill", Player(id)),
		may(`execute as @e[type=minecraft:item,tag=cu.spilled] run function chessuhc:items/carry {to:"%s"}`, coordinates(to)),
	)
}

// Cap lowers an enchantment on living players who have the kit. Allowed lists, by pack id, those whose role gave them more.
func Cap(enchantment string, level int, allowed []Allowance) []protocol.Command {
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
		may("execute as @a[tag=cu.live,tag=cu.kit,tag=!cu.allowed] %s", call(level)),
		may("tag @a remove cu.allowed"))
}

// Allowance is one player's own cap.
type Allowance struct{ ID, Level int }
