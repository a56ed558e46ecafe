package probe

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"chessuhc/director"
	"chessuhc/director/cards"
	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/minecraft/mccmd"
	"chessuhc/internal/minecraft/protocol"
	"chessuhc/internal/minecraft/snbt"
)

// All is the table. No probe leaves anything behind.
func All(v mc.Version) []Probe {
	return slices.Concat(replies(), macros(), functions(v), spellings(mccmd.Builder{Version: v}), world(), players(v))
}

const (
	anything = ``
	nothing  = `^\s*$`
	scratch  = "storage chessuhc:probe x"
)

var wipe = []string{"data remove " + scratch}

// holds is the step that reads the scratch storage back.
func holds(pattern string) Step {
	return Step{"data get " + scratch, `^Storage chessuhc:probe has the following contents: ` + pattern + `\s*$`}
}

func set(value string) Step { return Step{"data modify " + scratch + " set value " + value, anything} }

// batched runs a command as a batch would, and expects #ok to be 1, or 0 for a failure.
func batched(command string, ok int) []Step {
	return []Step{
		{"function chessuhc:batch/run {cmd:" + snbt.Quote(command) + "}", `^Running function chessuhc:batch/run\s*$`},
		{"scoreboard players get #ok cu.v", fmt.Sprintf(`^#ok has %d `, ok)},
	}
}

// parses expects a command to be understood. The test before it fails, so it does not run.
func parses(command string) Step {
	return Step{"execute if entity @a[tag=cu.nobody] run " + command, nothing}
}

func replies() []Probe {
	long := strings.Repeat("é", 600)
	return []Probe{
		{Name: "the poll answers in one command", Quick: true, Steps: []Step{
			{protocol.PollCommand, `^Storage chessuhc:io has the following contents: \{.*\btick: \d+.*\}\s*$`},
		}},
		{Name: "a batch out of turn is refused", Quick: true, Steps: []Step{
			{"function chessuhc:batch {run:-1,n:1,do:[]}", `^Running function chessuhc:batch\s*Function chessuhc:batch returned -1\s*$`},
		}},
		{Name: "the list of packs names ours", Quick: true, Steps: []Step{{"datapack list", `enabled: .*\[file/chessuhc(\.zip)? `}}},
		{Name: "players are listed with their UUIDs", Replaceable: true, Steps: []Step{
			{"list uuids", `^There are \d+ of a max of \d+ players online:( \S+ \([0-9a-f-]{36}\),?)*\s*$`},
		}},
		{Name: "NBT prints with suffixes and quotes", Cleanup: wipe, Steps: []Step{
			set(`{a:[1.5d,10000000.0d]}`), holds(`\{a: \[1\.5d, 1\.0E7d\]\}`),
			set(`'say "hi"'`), holds(`'say "hi"'`),
			set(`[I;1,-2]`), holds(`\[I; 1, -2\]`),
		}},
		{Name: "a list of 64 prints whole", Cleanup: wipe, Steps: []Step{
			set("[" + strings.Repeat("7,", 63) + "7]"), holds(`\[(7, ){63}7\]`),
		}},
		{Name: "a request of 1,200 bytes arrives, and a reply of two packets comes back", Cleanup: wipe, Steps: slices.Concat(
			[]Step{set("[]")},
			slices.Repeat([]Step{{"data modify " + scratch + ` append value "` + long + `"`, `^Modified storage`}}, 8),
			[]Step{holds(`\[("` + long + `", ){7}"` + long + `"\]`)},
		), Fix: "a proxy or tunnel is splitting RCON packets; run chessuhc on the server's machine or network"},
		{Name: "a path finds an event by number and salt", Cleanup: wipe, Steps: []Step{
			set("[{n:1,salt:5},{n:2,salt:6}]"),
			{"execute if data " + scratch + "[{n:2,salt:6}]", `^Test passed`},
			{"execute if data " + scratch + "[{n:2,salt:5}]", `^Test failed`},
		}},
		{Name: "game time and chance can be stored", Cleanup: wipe, Steps: []Step{
			{"execute store result " + scratch + " int 1 run time query gametime", anything}, holds(`\d+`),
			{"execute store result " + scratch + " int 1 run random value 7..8", anything}, holds(`[78]`),
		}},
		{Name: "an operation on scores gives its result, up to the largest int", Cleanup: append([]string{"scoreboard players reset #probe cu.v"}, wipe...), Steps: []Step{
			{"scoreboard players set #probe cu.v 2147483646", anything},
			{"execute store result " + scratch + " int 1 run scoreboard players operation #probe cu.v += #1 cu.v", anything}, holds(`2147483647`),
		}},
		{Name: "a trigger's name may be long and hold a dot", Cleanup: []string{"scoreboard objectives remove chess.a_probe_of_some_length"}, Steps: []Step{
			{`scoreboard objectives add chess.a_probe_of_some_length trigger "chess"`, `^Created new objective \[chess\]`},
		}},
		{Name: "a command that fails stores 0", Cleanup: wipe, Steps: []Step{
			set("9"), {"execute store result " + scratch + " int 1 run scoreboard players get #nobody cu.v", anything}, holds(`0`),
		}},
	}
}

func macros() []Probe {
	const text = `it's "a\b" $(x) é`
	return []Probe{
		{Name: "a batch tells success from failure", Cleanup: wipe, Steps: slices.Concat(
			batched("data modify "+scratch+" set value 1", 1),
			batched("data modify "+scratch+" set value 1", 0),
		)},
		{Name: "a command that does not parse runs no line of its macro", Steps: []Step{
			{"scoreboard players set #ok cu.v -1", anything},
			{`function chessuhc:batch/run {cmd:"no such command"}`, `Failed to instantiate function`},
			{"scoreboard players get #ok cu.v", `^#ok has -1 `},
		}},
		{Name: "quotes, backslashes and $( stay text through a macro", Cleanup: wipe, Steps: append(
			batched("data modify "+scratch+" set value "+snbt.Quote(text), 1),
			holds(regexp.QuoteMeta(`"it's \"a\\b\" $(x) é"`)),
		)},
	}
}

// functions runs those whose lines differ between versions. With no player to
// act on they do nothing, but the reply tells whether the server could read them.
func functions(v mc.Version) []Probe {
	loads := func(calls ...string) (steps []Step) {
		for _, call := range calls {
			name, _, _ := strings.Cut(call, " ")
			steps = append(steps, Step{"function chessuhc:" + call,
				fmt.Sprintf(`^Running function chessuhc:%[1]s\s*(Function chessuhc:%[1]s returned -?\d+)?\s*$`, name)})
		}
		return steps
	}
	var advancements []Step
	for _, name := range []string{"hurt", "hit", "sword", "kill"} {
		advancements = append(advancements, Step{"advancement revoke @a[limit=1] only chessuhc:" + name, `^Couldn't revoke|^Revoked`})
	}
	hold := mccmd.Builder{Version: v}.Hold(0, mccmd.NewHold(director.Standing{Mode: director.Survival, Hearts: 10, Strength: 15}, mccmd.Combat{}, false))
	_, holdCall, _ := strings.Cut(hold.Text, "function chessuhc:")
	return []Probe{
		{Name: "the pack's attribute ids are this version's", Quick: true, Steps: loads(holdCall, "player/disarm", "player/anchor", "player/unmodify", "player/release")},
		{Name: "the pack's predicates are this version's", Quick: true, Steps: loads("poll/effects", "trigger/is_grounded")},
		{Name: "the pack's tick, item and HUD functions load", Quick: true, Steps: loads(
			"tick", "items/confiscate", "items/spill", `items/cap {id:"minecraft:power",cap:3,over:4}`, "hud/usual {id:0}", "hit/stop_shots")},
		{Name: "the pack's functions for deaths, hits, resistance and triggers load", Quick: true, Steps: append(
			loads("death/kill", "death/hurt", "death/now", "death/record", "hit/any", "hit/sword", "hit/blame", "resist/weigh", "resist/owe", "resist/wear", "ledger/ack {n:0,salt:0}"),
			// These would queue an event or drop an item, so they get no arguments, and stop there.
			Step{"function chessuhc:trigger/take", `Missing arguments`}, Step{"function chessuhc:hit/once", `Missing arguments`},
			Step{"function chessuhc:items/slot", `Missing arguments`})},
		{Name: "the pack's advancements load", Player: true, Steps: advancements},
		{Name: "the scores for deaths, kills, damage and leaving exist", Quick: true, Steps: []Step{
			{"scoreboard objectives list", `\[cu\.deaths\]`}, {"scoreboard objectives list", `\[cu\.kills\]`},
			{"scoreboard objectives list", `\[cu\.taken\]`}, {"scoreboard objectives list", `\[cu\.absorbed\]`},
			{"scoreboard objectives list", `\[cu\.left\]`},
		}},
	}
}

// spellings has the server parse what the stage really sends.
func spellings(s mccmd.Builder) []Probe {
	all := func(commands ...protocol.Command) (steps []Step) {
		for _, c := range commands {
			steps = append(steps, parses(c.Text))
		}
		return steps
	}
	var rules []Step
	for _, modern := range slices.Sorted(maps.Keys(mccmd.GameRules(false))) {
		if name, exists := s.Version.GameRule(modern); exists {
			rules = append(rules, Step{"gamerule " + name, `is currently set to:? (true|false)\s*$`})
		}
	}
	var gifts []protocol.Command
	for _, p := range slices.Concat(s.Heal(3), []mccmd.Parcel{s.Hurt(1, 1), s.Move(director.Spot{})}, s.Give(director.Give{Fresh: true, Levels: 1, Items: []cards.Item{
		{ID: "minecraft:iron_helmet", Count: 1, Enchantments: map[string]int{"minecraft:protection": 3}},
		{ID: "minecraft:enchanted_book", Count: 1, Enchantments: map[string]int{"minecraft:power": 4}},
	}})) {
		p.Receipt = mccmd.Receipt(1, 1)
		gifts = append(gifts, s.Deliver(0, p)...)
	}
	menu := mccmd.Menu{Title: "Title", Lines: []string{"Line"}, Close: "Close", Buttons: []mccmd.Button{{Label: "Label", Hint: "Hint", Token: 1}}}
	return []Probe{
		{Name: "the game rules have this version's names", Steps: rules},
		{Name: "the border can be read, and moved over time", Steps: append(
			all(s.Border(director.Border{Size: 800, Target: 100, Left: 60 * director.Second})...),
			Step{"worldborder get", `^The world border is currently \d+`})},
		{Name: "chat, titles and menus parse", Steps: all(append(s.Chat(mccmd.Everyone, "Text", director.ToneBanner), s.Menu(0, menu)...)...)},
		{Name: "a dialog can come from storage", Since: "1.21.6", Steps: []Step{
			{`function chessuhc:menu {dialog:{type:"notice",title:"Title"}}`, `^Running function chessuhc:menu\s*(Function chessuhc:menu returned 0)?\s*$`},
		}},
		{Name: "gifts, heals, wounds and moves parse", Steps: all(gifts...)},
		{Name: "platforms and the pause's commands parse", Steps: all(slices.Concat(
			s.Build(director.Platform{Y: director.SkyFloor, Radius: 7, Duel: true}, nil), s.Resume(), s.Team(true), s.Progress("Text", 1, 2))...)},
	}
}

func world() []Probe {
	return []Probe{
		{Name: "a marker gives a position", Quick: true, Fix: "a plugin or mod keeps markers from being summoned; allow them, or no one has a square", Steps: []Step{
			{protocol.SpawnCommand, `^Storage chessuhc:tmp has the following contents: \[-?[\d.E]+d, -?[\d.E]+d, -?[\d.E]+d\]`},
		}},
		{Name: "a chunk can be read as soon as it is forced", Intrusive: true, Steps: []Step{
			{"function chessuhc:survey {id:1,columns:[{x:300,z:300}]}", `returned 1\s*$`},
			{"data get storage chessuhc:io survey.ground[0].y", `contents: -?[1-9]\d*\s*$`},
		}},
		{Name: "forced and loaded chunks can be told", Steps: []Step{
			{"forceload query", `force loaded chunk`}, {"execute if loaded 29000000 64 29000000", `^Test failed`},
		}},
		{Name: "a mistyped item is an error, and a right one is not", Steps: []Step{
			{protocol.ItemCheck + "minecraft:no_such_item", `<--\[HERE\]`}, {protocol.ItemCheck + "minecraft:bow", `^No entity was found`},
		}},
		{Name: "the commands for structures parse", Steps: []Step{
			parses("place template chessuhc:none 0 64 0"), parses("item replace block 0 64 0 container.0 with minecraft:arrow 16"),
			parses("data merge block 0 64 0 {Items:[]}"), parses("fillbiome 0 64 0 3 67 3 minecraft:plains"),
		}},
		{Name: "the server reports its tick time", Steps: []Step{{"tick query", `Average time per tick: [\d.,]+ms`}}},
		{Name: "the poll answers while the game is frozen", Intrusive: true, Cleanup: []string{"tick unfreeze"}, Steps: []Step{
			{"tick freeze", `^The game is frozen`}, {protocol.PollCommand, `^Storage chessuhc:io has`}, {"tick unfreeze", `^The game is running`},
		}},
	}
}

func players(v mc.Version) []Probe {
	const p = "@a[limit=1]"
	modifier := "attribute " + p + " " + v.Attribute("attack_damage") + " modifier "
	read := []Step{{"execute store result " + scratch + " int 1 run " + modifier + "value get chessuhc:probe 1000", anything}, holds(`250`)}
	return []Probe{
		{Name: "a modifier reads back, and adding over it keeps the old amount", Player: true, Intrusive: true,
			Cleanup: append([]string{modifier + "remove chessuhc:probe"}, wipe...),
			Steps: slices.Concat(
				[]Step{{modifier + "add chessuhc:probe 0.25 add_multiplied_total", `^Added modifier`}}, read,
				[]Step{{modifier + "add chessuhc:probe 0.5 add_multiplied_total", `already present`}}, read)},
		{Name: "@e finds a living player, and a UUID is four ints", Player: true, Intrusive: true, Steps: []Step{
			{"execute if entity @e[type=minecraft:player]", `^Test passed`},
			{"data get entity " + p + " UUID", `entity data: \[I; -?\d+, -?\d+, -?\d+, -?\d+\]`},
		}},
		{Name: "a predicate sees an effect", Player: true, Intrusive: true, Cleanup: []string{"effect clear @a[tag=cu.probe] minecraft:glowing", "tag @a remove cu.probe"},
			Steps: []Step{
				{"tag " + p + " add cu.probe", anything},
				{"effect give @a[tag=cu.probe] minecraft:glowing 5 0 true", anything},
				{fmt.Sprintf(`execute as @a[tag=cu.probe] if predicate {%s:"minecraft:entity_properties",entity:"this",predicate:{effects:{"minecraft:glowing":{}}}}`, v.ConditionKey()), `^Test passed`},
			}},
	}
}
