package probe

import (
	"fmt"
	"slices"

	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/minecraft/protocol"
	"chessuhc/internal/minecraft/snbt"
)

func world(v mc.Version) []Probe {
	return []Probe{
		{Name: "a marker gives a position", Quick: true, Fix: "a plugin or mod keeps markers from being summoned; allow them, or no one has a square", Steps: []Step{
			{protocol.AuditCommand, `spawn:\[-?[\d.E]+d,-?[\d.E]+d,-?[\d.E]+d\]`},
		}},
		{Name: "a chunk can be read as soon as it is forced", Intrusive: true, Steps: []Step{
			{protocol.SurveyCommand(protocol.SurveyStep(300, 300), protocol.SurveyStep(301, 300)), printed + `ground:\[(\{[^}]*y:-?[1-9]\d*\},?){2}\]`},
		}},
		{Name: "forced and loaded chunks can be told", Steps: []Step{
			{"forceload query", `force loaded chunk`}, {"execute if loaded 29000000 64 29000000", `^Test failed`},
		}},
		{Name: "a mistyped item is an error, and a right one is not", Steps: []Step{
			{protocol.ItemCheck + "minecraft:no_such_item", `<--\[HERE\]`}, {protocol.ItemCheck + "minecraft:bow", `^No entity was found`},
		}},
		carrier(v),
		{Name: "the commands for structures parse", Steps: []Step{
			parses("place template chessuhc:none 0 64 0"), parses("item replace block 0 64 0 container.0 with minecraft:arrow 16"),
			parses("data merge block 0 64 0 {Items:[]}"), parses("fillbiome 0 64 0 3 67 3 minecraft:plains"),
		}},
		{Name: "the time of day can be read", Cleanup: wipe, Steps: stores(v.DayQuery(), `\d{1,5}`)},
		{Name: "the server reports its tick time", Steps: []Step{{"tick query", `Average time per tick: [\d.,]+ms`}}},
		{Name: "the poll answers while the game is frozen", Intrusive: true, Cleanup: []string{"tick unfreeze"}, Steps: []Step{
			{"tick freeze", `^The game is frozen`}, {protocol.PollCommand, printed}, {"tick unfreeze", `^The game is running`},
		}},
	}
}

// carrier does to a helmet on an item display what the pack does to a player's: it stores it and puts it back, hardens it and softens it.
func carrier(v mc.Version) Probe {
	const hardened = "*[minecraft:unbreakable,minecraft:custom_data~{chessuhc:1}]"
	modify := func(components string) string {
		return fmt.Sprintf(`item modify entity @s contents {%s:"minecraft:set_components",components:{%s}}`, v.FunctionKey(), components)
	}
	count := func(key, item string) string {
		return "execute store result " + scratch + "." + key + " int 1 if items entity @s contents " + item
	}
	steps := append(loads("items/harden"), set(`{receipt:"cu.probe",do:[]}`)) // if that does not load, the spelling is another version's
	for _, command := range []string{
		"item replace entity @s contents with minecraft:iron_helmet[minecraft:damage=7]",
		"data modify " + scratch + ".item set from entity @s item",
		"item replace entity @s contents with minecraft:air",
		count("empty", "*"),
		"data modify entity @s item set from " + scratch + ".item",
		modify(`"minecraft:unbreakable":{},"minecraft:custom_data":{chessuhc:1}`),
		count("hard", hardened),
		modify(`"!minecraft:unbreakable":{},"!minecraft:custom_data":{}`),
		count("soft", "*[!minecraft:unbreakable,!minecraft:custom_data,minecraft:damage=7]"),
		"kill @s",
	} {
		steps = append(steps, Step{"data modify " + scratch + ".do append value " + snbt.Quote(command), anything})
	}
	return Probe{Name: "an item goes to storage and back, and can be made unbreakable for a while", Cleanup: wipe, Steps: append(steps,
		Step{"execute summon minecraft:item_display run function chessuhc:parcel with " + scratch, anything},
		Step{"execute if data " + scratch + "{empty:0,hard:1,soft:1}", `^Test passed`})}
}

func players(v mc.Version) []Probe {
	const p = "@a[limit=1]"
	modifier := "attribute " + p + " " + v.Attribute("attack_damage") + " modifier "
	read := stores(modifier+"value get chessuhc:probe 1000", `250`)
	return []Probe{
		// Paper cuts the list after five players, but has their names in their NBT.
		{Name: "players' names and UUIDs can be read", Player: true, Steps: []Step{
			{"list uuids", `^There are \d+ of a max of \d+ players online: .+ \([0-9a-f-]{36}\)`},
			{"data get entity " + p + " UUID", `entity data: \[I; -?\d+, -?\d+, -?\d+, -?\d+\]`},
		}},
		{Name: "a modifier reads back, and adding over it keeps the old amount", Player: true, Intrusive: true,
			Cleanup: append([]string{modifier + "remove chessuhc:probe"}, wipe...),
			Steps: slices.Concat(
				[]Step{{modifier + "add chessuhc:probe 0.25 add_multiplied_total", `^Added modifier`}}, read,
				[]Step{{modifier + "add chessuhc:probe 0.5 add_multiplied_total", `already present`}}, read)},
		{Name: "a fall can be read", Player: true, Steps: []Step{
			{"execute if data entity " + p + " " + v.FallDistance(), `^Test passed`},
		}},
		{Name: "@e finds a living player", Player: true, Intrusive: true, Steps: []Step{{"execute if entity @e[type=minecraft:player]", `^Test passed`}}},
		{Name: "a predicate sees an effect", Player: true, Intrusive: true, Cleanup: []string{"effect clear @a[tag=cu.probe] minecraft:glowing", "tag @a remove cu.probe"},
			Steps: []Step{
				{"tag " + p + " add cu.probe", anything},
				{"effect give @a[tag=cu.probe] minecraft:glowing 5 0 true", anything},
				{fmt.Sprintf(`execute as @a[tag=cu.probe] if predicate {%s:"minecraft:entity_properties",entity:"this",predicate:{effects:{"minecraft:glowing":{}}}}`, v.ConditionKey()), `^Test passed`},
			}},
	}
}
