package probe

import (
	"slices"
	"strings"

	"chessuhc/director"
	"chessuhc/director/cards"
	"chessuhc/internal/minecraft/mccmd"
	"chessuhc/internal/minecraft/protocol"
)

// functions loads those whose lines differ between versions, or that no poll runs.
func functions(s mccmd.Builder) []Probe {
	var advancements, scores []Step
	for _, name := range []string{"hurt", "hit", "sword", "kill", "mark"} {
		advancements = append(advancements, Step{"advancement revoke @a[limit=1] only chessuhc:" + name, `^Couldn't revoke|^Revoked`})
	}
	for _, name := range []string{"deaths", "kills", "taken", "absorbed", "left", "health", "click"} {
		scores = append(scores, Step{"scoreboard players get #nobody cu." + name, `^Can't get value`})
	}
	hold := s.Hold(director.Standing{Mode: director.Survival, Hearts: 10, Strength: 15, Blind: true}, mccmd.Combat{}, false)
	_, holdCall, _ := strings.Cut(hold.Apply(mccmd.Player(0))[0].Text, "function chessuhc:")
	return []Probe{
		{Name: "the pack's attribute ids are this version's", Quick: true, Steps: loads(
			holdCall, "player/restrain", "player/rate", "player/unmodify", "player/release", "hit/approach", "hit/part", "stash/bases {health:20,rate:4}")},
		{Name: "the pack's predicates and effects are this version's", Quick: true, Steps: loads("poll/effects", "trigger/is_grounded", "audit/weather", "use/look", "use/aim", "player/cure")},
		{Name: "the pack's tick, item and HUD functions load", Quick: true, Steps: loads(
			"tick", "tick/watch", "items/search", "items/spill", "items/armour", "items/harden", "items/soften", "items/take_back",
			`items/cap {id:"minecraft:power",cap:3,over:4}`, "hud/draw {i:0}", "use")},
		{Name: "the pack's functions for deaths, hits, resistance and triggers load", Quick: true, Steps: slices.Concat(
			loads("death/kill", "death/hurt", "death/now", "death/record", "hit/any", "hit/sword", "hit/blame", "resist/weigh", "resist/owe", "resist/wear", "ledger/ack {n:0,salt:0}"),
			exist("trigger/take", "hit/once", "items/slot"))},
		{Name: "the pack's functions for a player's own things load", Steps: slices.Concat(
			loads(`stash/pocket {from:"player.cursor",slot:"container.0"}`, "items/find_room", `items/fill {slot:"container.0",item:"minecraft:bow",count:1}`,
				`stash/effect {id:"minecraft:speed",seconds:"infinite",amplifier:0}`, "stash/pack", "stash/mend"),
			exist("stash/place", "stash/belongings", "stash/unpack"))},
		{Name: "the pack's advancements load", Player: true, Steps: advancements},
		{Name: "the scores for deaths, kills, damage, health and leaving exist", Quick: true, Steps: scores},
	}
}

// spellings has the server parse what the daemon really sends.
func spellings(s mccmd.Builder) []Probe {
	all := func(commands ...protocol.Command) (steps []Step) {
		for _, c := range commands {
			steps = append(steps, parses(c.Text))
		}
		return steps
	}
	gifts := mccmd.Give(director.Give{Fresh: true, Levels: 1, Items: []cards.Item{
		{ID: "minecraft:iron_helmet", Count: 1, Enchantments: map[string]int{"minecraft:protection": 3}},
		{ID: "minecraft:enchanted_book", Count: 1, Enchantments: map[string]int{"minecraft:power": 4}},
	}})
	for _, p := range append(mccmd.Heal(3), mccmd.Hurt(1, 1), mccmd.Move(director.Spot{})) {
		gifts = append(gifts, p.Commands...)
	}
	var parcels []Step
	for _, command := range gifts {
		parcels = append(parcels, parses(command))
	}
	menu := mccmd.Menu{Title: "Title", Lines: []string{"Line"}, Close: "Close", Token: 1, Buttons: []mccmd.Button{{Label: "Label", Hint: "Hint"}}}
	return []Probe{
		{Name: "the game rules have this version's names", Steps: all(s.Rules("minecraft:overworld", mccmd.GameRules(false))...)},
		{Name: "the border, the time and the weather can be set", Steps: all(append(
			s.Border(director.Border{Size: 800, Target: 100, Left: 60 * director.Second}), mccmd.TimeOfDay(mccmd.Morning), mccmd.Weather("clear"))...)},
		{Name: "chat, titles, sounds, menus and following parse", Steps: all(slices.Concat(
			mccmd.Chat(mccmd.Everyone, "Text", director.ToneBanner), mccmd.Chat(mccmd.Everyone, "Text", director.ToneRefusal),
			s.Menu(0, menu), append(mccmd.Approach(1, 2), mccmd.Follow(1, 2)))...)},
		{Name: "a dialog can come from storage", Since: "1.21.6", Steps: loads(`menu/show {dialog:{type:"notice",title:"Title"}}`)},
		{Name: "gifts, heals, wounds and moves parse", Steps: parcels},
		{Name: "platforms and the progress bar parse", Steps: all(append(
			mccmd.Build(director.Platform{Y: director.SkyFloor, Radius: 7, Duel: true}, nil), mccmd.Progress("Text", 1, 2)...)...)},
	}
}
