package evening

import (
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig/rigtest"
)

const aChangeOfWeather = 6 * time.Second

// livedIn returns a server that people have played on, where nothing is as Minecraft would have it.
func livedIn(t *testing.T, server practice.Options) *rigtest.Table {
	g := openOn(t, server, rigtest.Quick)
	version, _ := mc.Parse(server.Version)
	rule := func(dimension, modern, value string) string {
		name, _ := version.GameRule(modern)
		return "execute in " + dimension + " run gamerule " + name + " " + value
	}
	g.Join(rigtest.Names(cast)...)
	g.Wait(4 * time.Second)
	for _, command := range []string{
		rule("overworld", "advance_time", "false"), rule("overworld", "natural_health_regeneration", "false"),
		rule("the_nether", "natural_health_regeneration", "false"), rule("the_nether", "keep_inventory", "true"),
		rule("the_end", "show_death_messages", "false"),
		"worldborder center 120 -45", "worldborder set 5000", "setworldspawn 40 64 -7", "time set 15000", "weather thunder",
		"forceload add 1000 1000",
		"gamemode creative Ben", "gamemode adventure Dan",
		"tp Ann 10.0 64 -20.25 45 10", "tp Ben 700.5 64 900.5", "execute in minecraft:the_nether run tp Cat 5.5 64 5.5",
		"attribute Ann " + version.Attribute("max_health") + " base set 30", "attribute Cat " + version.Attribute("attack_speed") + " base set 16",
		"effect give Ann speed infinite 1", "effect give Cat night_vision infinite 0", "effect give Dan resistance infinite 0",
		"experience set Ann 31 levels", "experience set Ann 17 points", "experience set Cat 2 levels",
		"item replace entity Ann armor.head with netherite_helmet[damage=12]", "item replace entity Cat weapon.offhand with totem_of_undying",
		"item replace entity Ann container.20 with netherite_sword[enchantments={sharpness:5},custom_data={heirloom:1b}]",
		"item replace entity Ann enderchest.3 with diamond 64", "item replace entity Cat enderchest.26 with golden_apple 9",
		"give Cat cobblestone 100", "effect give Ann instant_health 1 4", "damage Cat 7 minecraft:generic_kill",
	} {
		g.Server.Console(command)
	}
	g.Wait(aChangeOfWeather)
	return g
}

// theirs is the world but for what a game is allowed to leave changed.
func theirs(g *rigtest.Table) map[string]any {
	world := g.See.World()
	for _, name := range g.Server.Online() {
		world[name] = g.See.Lasting(name)
	}
	return world
}

// playRoughly leaves its marks on everyone: a capture, a duel, a protection and loot.
func playRoughly(g *rigtest.Table) {
	g.T.Helper()
	g.Begin(cast...)
	g.Kill("Ann", "Cat")
	g.Type("Ben", "/trigger chess.protect")
	g.Type("Ann", g.Aim("duel", "Dan"))
	g.Must(g.Server.Eat("Ann"))
	g.Must(g.Server.MoveItem("Ben", "golden_apple", "enderchest.5"))
}

func TestStopGivesBackWhatWasThere(t *testing.T) {
	rigtest.Slow(t)
	for name, evening := range map[string]func(*rigtest.Table){
		"from the lobby": func(g *rigtest.Table) { g.Host("start") },
		"from a game":    playRoughly,
		"from a pause":   func(g *rigtest.Table) { playRoughly(g); g.Host("pause") },
		"over a rematch": func(g *rigtest.Table) { playRoughly(g); g.Host("rematch"); playRoughly(g) },
		"over a stop":    func(g *rigtest.Table) { playRoughly(g); g.Host("stop"); g.Wait(aChangeOfWeather); playRoughly(g) },
		"to those who are offline": func(g *rigtest.Table) {
			playRoughly(g)
			g.Leave("Ann", "Cat")
			g.Host("stop")
			g.RestartDaemon()
			g.Join("Ann", "Cat")
		},
		"to someone who missed a whole game": func(g *rigtest.Table) {
			playRoughly(g)
			g.Leave("Ann")
			g.Host("stop")
			g.Wait(aChangeOfWeather)
			g.Begin(cast[1:]...)
			g.Join("Ann")
		},
		"to someone on the death screen": func(g *rigtest.Table) { playRoughly(g); g.Server.RCON("kill Ann") },
		"after a crash in the lobby":     func(g *rigtest.Table) { g.Host("start"); g.RestartServer(true) },
		"after a crash in the game":      func(g *rigtest.Table) { playRoughly(g); g.Leave("Ben"); g.RestartServer(true); g.Join("Ben") },
		"after a crash that undid the deal": func(g *rigtest.Table) {
			g.Seat(cast...)
			withholdSaves(g)
			g.Host("rolegive")
			g.Must(g.Server.Leave("Ann")) // so she alone is saved, with her kit
			g.RestartServer(true)
			g.Join("Ann")
		},
		"after a crash that undid the stop": func(g *rigtest.Table) {
			playRoughly(g)
			withholdSaves(g)
			g.Host("stop")
			g.Server.Advance(10)
			g.Must(g.Server.Leave("Ann"))
			g.RestartServer(true)
			g.Join("Ann")
		},
	} {
		t.Run(name, func(t *testing.T) {
			servers := []string{"26.2 paper"}
			if name == "from a game" {
				servers = []string{"1.21.1", "1.21.8 paper", "26.2 paper", "26.3"}
			}
			rigtest.OnEach(t, servers, func(t *testing.T, server practice.Options) {
				g := livedIn(t, server)
				before := theirs(g)
				if evening(g); g.Daemon.Status().Phase != "idle" {
					g.Host("stop")
				}
				g.Wait(aChangeOfWeather)
				rigtest.Equal(t, "the world", theirs(g), before)
			})
		})
	}
}

// withholdSaves keeps the world from being saved, as if the server went down just before.
func withholdSaves(g *rigtest.Table) {
	g.Server.SetFaults(func(command string) practice.Fault { return practice.Fault{DropBefore: command == "save-all"} })
}

func TestAGameStartsClean(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := livedIn(t, rigtest.Server(t, version))
		for range 2 {
			for _, command := range []string{"effect give @a absorption 900 3", "effect give @a strength 900 1", "effect give @a poison 900", "time set 18000", "weather rain"} {
				g.Server.Console(command)
			}
			g.Must(g.Server.SetFood("Cat", 3))
			g.Must(g.Server.Mount("Dan"))
			g.Begin("Ann=white_pawn", "Ben=white_pawn", "Cat=black_pawn", "Dan=black_pawn")
			for _, name := range g.Server.Online() {
				p := g.Player(name)
				g.Want.Kit(name)
				g.Want.Hearts(name, 10, 10)
				g.Want.Mode(name, "survival")
				g.Want.SafeGround(name)
				rigtest.Equal(t, name+"'s effects", p.Effects, nil)
				rigtest.Equal(t, name+"'s ender chest", p.EnderChest, nil)
				rigtest.Equal(t, name+"'s absorption, food and levels", []int{int(p.Absorption), p.Food, p.Levels}, []int{0, 20, 10000})
			}
			if world := g.Server.World(); world.DayTime > 2000 || world.Weather != "clear" || g.See.Rule("overworld", "spawn_phantoms") != "false" {
				t.Errorf("the deal is at %d, in %s weather, with phantoms %s", world.DayTime, world.Weather, g.See.Rule("overworld", "spawn_phantoms"))
			}
			g.Must(g.Server.MoveItem("Ben", "golden_apple", "enderchest.5"))
			g.Host("rematch")
		}
	})
}

// The deal's hold comes before its kit, and makes players immune while they land.
func TestAPlayersOwnArmourComesBackUntouched(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := rigtest.Open(t, version, "game: {landing_immunity: 15s}\n")
		g.Join("Ann")
		g.Server.Console("item replace entity Ann armor.head with netherite_helmet[custom_data={heirloom:1b}]")
		g.Begin(cast...)
		g.Host("stop")
		g.Wait(2 * time.Second)
		rigtest.Contains(t, "the helmet", g.Server.RCON("execute if items entity Ann armor.head *[custom_data={heirloom:1b},!unbreakable]"), "Test passed")
	})
}

// The game saves neither the cursor nor the crafting grid: what is left there falls to the ground at a logout.
func TestWhatWasOnTheCursorComesBackInTheInventory(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := rigtest.Open(t, version, rigtest.Quick)
		g.Seat(cast...)
		for slot, item := range map[string]string{"player.cursor": "diamond 5", "player.crafting.2": "bow", "container.8": "apple 3"} {
			g.Server.Console("item replace entity Ann " + slot + " with " + item)
		}
		g.Host("rolegive")
		g.Wait(5 * time.Second)
		g.Want.Kit("Ann")
		g.Host("stop")
		g.Wait(2 * time.Second)
		g.Leave("Ann")
		g.Join("Ann")
		rigtest.Equal(t, "diamonds, bows and apples", []int{g.See.Count("Ann", "diamond"), g.See.Count("Ann", "bow"), g.See.Count("Ann", "apple")}, []int{5, 1, 3})
	})
}

func TestNobodyIsPutBackToFall(t *testing.T) {
	for name, evening := range map[string]func(*rigtest.Table){
		"in the air when the lobby opened": func(g *rigtest.Table) {
			g.Join("Eve")
			g.Wait(4 * time.Second)
			g.Server.Console("tp Eve 500 250 500")
			g.Host("start")
		},
		"falling when the game stopped": func(g *rigtest.Table) {
			g.Join("Eve")
			g.Begin(append([]string{"Eve=white_pawn"}, cast...)...)
			g.Skip(time.Minute)
			g.Server.Console("execute as Eve at @s run tp @s ~ 900 ~")
		},
		// The game puts a new player on the highest block at the spawn, which is the lobby's roof.
		"new to the server in the lobby": func(g *rigtest.Table) { g.Host("start"); g.Join("Eve") },
		"new to it in the lobby, and left out of the game": func(g *rigtest.Table) {
			g.Host("start")
			g.Join("Eve")
			g.Leave("Eve")
			g.Begin(cast...)
			g.Join("Eve")
		},
	} {
		rigtest.Run(t, name, func(t *testing.T) {
			g := rigtest.Open(t, rigtest.Oldest, rigtest.Quick)
			evening(g)
			g.Wait(5 * time.Second)
			g.Host("stop")
			g.Skip(time.Minute)
			g.Want.NeverHeard("Eve", "Eve fell", "Eve hit the ground")
			g.Want.Hearts("Eve", 10, 10)
			rigtest.Equal(t, "Eve is on the ground", g.See.Spot("Eve").Y < 200, true)
		})
	}
}

// A poll can come between the deal's hold and its kit. It must not take a player's own totem for one found in the game.
func TestADealThatIsCutShortLeavesOwnThingsAlone(t *testing.T) {
	t.Parallel()
	g := rigtest.Open(t, rigtest.Newest, rigtest.Quick)
	g.Join("Ann")
	g.Server.Console("give Ann totem_of_undying")
	g.Seat(cast...)
	var cut atomic.Bool
	g.Server.SetFaults(func(command string) practice.Fault {
		return practice.Fault{DropBefore: strings.Contains(command, "parcel/kit") && cut.CompareAndSwap(false, true)}
	})
	g.Faulty = true
	g.Host("rolegive")
	g.Wait(5 * time.Second)
	rigtest.Equal(t, "the kit was held up", cut.Load(), true)
	g.Want.Kit("Ann")
	g.Host("stop")
	g.Wait(2 * time.Second)
	rigtest.Equal(t, "Ann's totems", g.See.Count("Ann", "totem_of_undying"), 1)
}
