package evening

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"go.yaml.in/yaml/v3"

	"chessuhc"
	"chessuhc/internal/api"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig"
	"chessuhc/internal/sim/rig/rigtest"
)

// wrongValues has the most harmful values of each key of config.yaml.
var wrongValues = map[string][]string{
	"language": {"fr"}, "admins": {"[]"}, "composition": {"{ace: 1}"},
	"game.episode": {"10s", "9h"}, "game.reveal_every": {"10s", "0s"}, "game.scouting_from": {"0s"},
	"game.landing_immunity": {"1h"}, "game.pvp_delay": {"1h"}, "game.fall_grace": {"0s", "1h"},
	"game.public_composition": {"true"}, "game.kick_captured": {"true"}, "game.power_item": {"false"}, "game.show_effects": {"false"},
	"game.modern_combat": {"true"}, "game.always_day": {"true"}, "game.secret_killers": {"false"}, "game.enchantment_caps": {"{sharpness: 0, protection: 1}"},
	"board.square": {"16"}, "board.center": {"[5000, 5000]"}, "border.shrink_from": {"1s"}, "border.shrink_over": {"1s"}, "border.shrink_to": {"16"},
	"duel.limit": {"1s"}, "duel.absence": {"1s"}, "absence.limit": {"1s"}, "absence.in_combat": {"1s"}, "absence.combat_window": {"1h"},
	"kit": {"[{item: stick}]"}, "kit_levels": {"0"},
	"world.pregenerate": {"true"}, "world.paint": {"true"}, "world.light_biome": {"desert"}, "world.dark_biome": {"desert"},
	"structures": {"{rook_tower: {count: 16}}"},
	"server.dir": {"none"}, "server.world": {"."}, "server.log": {"none"}, "server.minecraft": {"1.21.1"},
	"rcon.password": {"wrong"}, "web.listen": {"'127.0.0.1:0'"},
	"overlay.delay": {"0s"}, "discord.feed": {"true"},
	"season.points": {"{win: 0}"}, "season.from": {"'2099-01-01'"}, "season.to": {"'2001-01-01'"}, "season.exclude": {"[none]"}, "season.count_stopped": {"true"},
	"discord.webhook":    nil, // it reaches nothing in the world
	"rcon.password_file": nil, // it only gives rcon.password
	"rcon.address":       nil, // see TestAWrongAddressForAMoment, in faults
}

var wrongCards = []string{
	"unit_definitions: [{id: frail, hearts: 1}]\nunit_cards: [{id: queen, unit_definition_id: frail}]",
	"unit_definitions: [{id: stout, hearts: 30}]\nunit_cards: [{id: pawn, unit_definition_id: stout}]",
	"unit_cards: [{id: rook, values: {resistance: 100}}, {id: queen, values: {strength: 900}}]",
	"unit_cards: [{id: ace, countermeasures: []}]",
	"unit_cards: [{id: rook, orders: []}]",
	"unit_cards: [{id: queen, orders: []}]",
	"nations: [{id: white, knows_allies: true}]",
}

func TestEverySettingHasAWrongValue(t *testing.T) {
	var file map[string]any
	if err := yaml.Unmarshal(chessuhc.DefaultConfig, &file); err != nil {
		t.Fatal(err)
	}
	var keys []string
	for key, value := range file {
		section, _ := value.(map[string]any)
		for inner := range section {
			keys = append(keys, key+"."+inner)
		}
		if len(section) == 0 {
			keys = append(keys, key)
		}
	}
	rigtest.Equal(t, "the keys of wrongValues", slices.Sorted(maps.Keys(wrongValues)), slices.Sorted(slices.Values(keys)))
}

// withValue returns a config with one key changed.
func withValue(g *rigtest.Table, config, key, value string) string {
	var file map[string]any
	var parsed any
	g.Must(yaml.Unmarshal([]byte(config), &file))
	g.Must(yaml.Unmarshal([]byte(value), &parsed))
	section := file
	if outer, inner, nested := strings.Cut(key, "."); nested {
		if file[outer] == nil {
			file[outer] = map[string]any{}
		}
		section, key = file[outer].(map[string]any), inner
	}
	section[key] = parsed
	text, err := yaml.Marshal(file)
	g.Must(err)
	return string(text)
}

// livedThrough plays a few seconds in which much is at stake, with a slip or without, and returns all that came of them.
func livedThrough(t *testing.T, slip func(g *rigtest.Table, config string)) map[string]any {
	g := rigtest.NewServer(t, rig.Options{Server: practice.Options{Terrain: practice.Flat}})
	// With the address written out, no wrong folder can send the daemon to another port.
	g.Files.Write(configFile, fmt.Sprintf("%s%sgame: {landing_immunity: 1s, secret_killers: true}\nrcon: {address: '%s'}\n", rigtest.Bare, admin, g.Server.Addr()))
	g.Must(g.StartDaemon())
	g.Begin("Ann=white_queen", "Ben=white_rook", "Cat=black_pawn", "Dan=black_bishop", "Eve=ace", "Fay=black_pawn", "Gus=black_king", "Hal=white_pawn")
	g.Timer(15 * time.Minute)
	g.Type("Ben", "/trigger chess.protect")
	g.Type("Dan", g.Aim("swap", "Gus"))
	g.Type("Ann", g.Aim("duel", "Cat"))
	g.Strike("Hal", "Gus")
	g.Leave("Gus", "Cat")
	g.Skip(10 * time.Second)
	heard, config := len(g.Server.Chat("Ben")), g.Files.Read(configFile)

	slip(g, config)
	g.Reload()
	g.Wait(time.Second)
	g.Kill("Hal", "Eve")
	g.Kill("Hal", "Fay")
	g.Host("revive", "Fay")
	g.Wait(time.Second)
	g.Files.Write("cards/slip.yaml", "")
	g.Files.Save(configFile, config)
	g.Join("Gus", "Cat")
	g.Skip(20 * time.Second)

	g.Want.PrintedTimes("Reload refused", 0) // or the value was never tried
	world := theirs(g)
	// Fay's kit came during the slip. Its power item may have another slot or language, which costs her nothing.
	fay := g.See.Lasting("Fay")
	for i, item := range fay.Inventory {
		fay.Inventory[i].Slot = 0
		if item.ID == "minecraft:warped_fungus_on_a_stick" {
			fay.Inventory[i].Name, fay.Inventory[i].Lore, fay.Inventory[i].Components = "", nil, ""
		}
	}
	slices.SortFunc(fay.Inventory, func(a, b practice.Item) int { return strings.Compare(a.ID, b.ID) })
	world["Fay"] = fay
	overworld := g.Server.World()
	overworld.DayTime = 0 // always_day stops it meanwhile
	world["overworld"], world["reloads"], world["biome"] = overworld, g.Server.Stats().Reloads, g.Server.Biome(10, 64, 10)+g.Server.Biome(-10, 64, 10)
	world["lines that Ben heard"] = len(slices.DeleteFunc(g.Server.Chat("Ben")[heard:], func(line string) bool {
		return strings.HasPrefix(line, "[sound]") || strings.Contains(line, "border")
	}))
	world["Swap"] = strings.Contains(g.Type("Dan", g.Aim("swap", "Gus")), "You use")
	return world
}

func testSlips(t *testing.T, keys, cards []string) {
	t.Parallel()
	right := livedThrough(t, func(*rigtest.Table, string) {})
	try := func(name string, slip func(*rigtest.Table, string)) {
		rigtest.Run(t, name, func(t *testing.T) { rigtest.Equal(t, "the world", livedThrough(t, slip), right) })
	}
	for _, key := range keys {
		for _, value := range wrongValues[key] {
			try(key+"="+value, func(g *rigtest.Table, config string) { g.Files.Write(configFile, withValue(g, config, key, value)) })
		}
	}
	for _, text := range cards {
		try(text, func(g *rigtest.Table, _ string) { g.Files.Write("cards/slip.yaml", text) })
	}
}

func TestAWrongValueForFiveSecondsCostsNothing(t *testing.T) {
	rigtest.Slow(t)
	testSlips(t, []string{"absence.limit", "game.enchantment_caps"}, wrongCards[:1])
}

func TestLongEveryWrongValueForFiveSecondsCostsNothing(t *testing.T) {
	rigtest.Long(t)
	testSlips(t, slices.Sorted(maps.Keys(wrongValues)), wrongCards)
}

func TestAnEmptiedConfigAndAClickResetNothing(t *testing.T) {
	t.Parallel()
	g := rigtest.Open(t, rigtest.Newest, admin+"board: {square: 50}\n")
	g.Join("Ann")
	g.Type("Ann", openPanel)
	g.Click("Ann", "Roles", "Pawn (White)")
	g.Files.Save(configFile, "")
	g.Click("Ann", "2")
	g.Want.Refusal(api.Command{Name: "suggest", Count: 4, Apply: true}, "empty")
	rigtest.Equal(t, "the file", g.Files.Read(configFile), "")
	g.Want.Heard("Ann", "empty")
	g.Host("start")
	rigtest.Equal(t, "the border", g.See.Border(), 400)
}
