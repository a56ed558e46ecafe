package evening

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/minecraft/probe"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig/rigtest"
)

// anAudit is the longest that a change by someone else may stand.
const anAudit = 4 * rigtest.Beat

const keepsChanging = "keeps changing"

func TestAnotherPacksLoadFunction(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := rigtest.Open(t, version, "game: {landing_immunity: 0, secret_killers: true}\n")
		load := "gamerule keep_inventory false\ngamerule natural_health_regeneration true\ngamerule show_death_messages true\n"
		if version == rigtest.Oldest {
			load = "gamerule keepInventory false\ngamerule naturalRegeneration true\ngamerule showDeathMessages true\n"
		}
		g.Files.AddPack("other", map[string]string{"other/function/load.mcfunction": load, "minecraft/tags/function/load.json": `{"values":["other:load"]}`})
		g.ReloadPacks()
		g.Begin("Ann=white_queen", "Ben=ace", "Cat=black_pawn")
		for range 4 {
			g.ReloadPacks()
			rigtest.Equal(t, "the other pack's rule", g.See.Rule("overworld", "keep_inventory"), "false")
			g.Turn()
		}
		g.Kill("Ann", "Ben")
		g.Want.Kit("Ben")
		g.Want.NeverHeard("Cat", "fighting Ann")
		g.Wound("Cat", 6)
		wounded := g.Player("Cat").Health
		g.Skip(10 * time.Second)
		g.Want.Hearts("Cat", wounded/2, 10)
		g.Want.PrintedTimes(keepsChanging+" the game rules", 1)
	})
}

func TestAnotherPacksTickTag(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := rigtest.Open(t, version, rigtest.Quick)
		g.MayReject("")
		g.Files.AddPack("other", map[string]string{"minecraft/tags/function/tick.json": `{"values":["other:missing"]}`})
		g.ReloadPacks()
		g.Begin("Ann=white_rook", "Ben=white_pawn", "Cat=black_queen", "Dan=black_rook")
		if got := g.Resistance("Cat", "Ann", "Ben"); !(math.Abs(got-15) <= 1) {
			t.Errorf("the Rook resists %.1f%%, want 15%%", got)
		}
		g.Walk("Dan", "a1", 8)
		g.Type("Dan", "/trigger chess.protect")
		rigtest.Equal(t, "a harmless player's arrow", g.Shoot("Dan", "Ann"), 0)
		g.Want.PrintedTimes("tick tag names a missing function", 1)

		// Nor does the pack need the daemon to go on.
		g.Must(g.StopDaemon())
		g.Server.Advance(20 * 7)
		g.Want.HUD("Ann", "offline")
		g.Server.SetFaults(func(string) practice.Fault { g.Server.Advance(1); return practice.Fault{} })
		rigtest.Contains(t, "doctor's warnings", examine(g)[probe.Warn], "the tick function runs", "tick tag")
	})
}

// The same fault in the load tag leaves no stamp to tell a restart by. It is everyone's leaving that pauses the game.
func TestAnotherPacksLoadTag(t *testing.T) {
	t.Parallel()
	g := patient(t, rigtest.Server(t, rigtest.Newest))
	g.Files.AddPack("other", map[string]string{"minecraft/tags/function/load.json": `{"values":["other:missing"]}`})
	g.ReloadPacks()
	g.Must(g.StartDaemon())
	g.Begin(append([]string{"Eve=ace"}, cast...)...)
	g.RestartServer(false)
	g.Wait(time.Second)
	g.Want.HUD("Ann", "Queen", "PAUSED")
}

// kept is what a game relies on, and nothing that moves by itself.
func kept(g *rigtest.Table) map[string]any {
	world := g.See.World()
	overworld := g.Server.World()
	overworld.DayTime = 0
	world["overworld"] = overworld
	world["friendly fire"] = g.Server.RCON("team modify chessuhc friendlyFire true")
	return world
}

func TestWhatOthersChangeIsMendedAndToldOnce(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, id string) {
		version, _ := mc.Parse(id)
		rule := func(dimension, modern, value string) string {
			name, _ := version.GameRule(modern)
			return fmt.Sprintf("execute in %s run gamerule %s %s", dimension, name, value)
		}
		attribute := func(name, change string) string { return "attribute Ann " + version.Attribute(name) + " " + change }
		g := rigtest.Open(t, id, rigtest.Quick+admin).Begin("Ann=king_of_diamonds", "Ben=white_rook", "Cat=black_knight", "Dan=black_bishop")
		g.Kill("Ben", "Dan")
		g.Type("Ben", "/trigger chess.protect")
		g.Wait(6 * time.Second)
		right := kept(g)
		for _, c := range []struct{ what, command string }{
			{"the game rules", rule("overworld", "keep_inventory", "false")},
			{"the game rules", rule("the_nether", "send_command_feedback", "true")},
			{"the game rules", rule("the_end", "natural_health_regeneration", "true")},
			{"the world border", "worldborder set 2000"},
			{"the world border", "worldborder center 30 30"},
			{"the world border", "worldborder set 2000 " + version.BorderTime(100)},
			{"the world spawn", "setworldspawn 900 70 900"},
			{"the players' team", "team leave Ann"},
			{"the players' team", "team remove chessuhc"},
			{"the players' team", "team modify chessuhc friendlyFire false"},
			{"the players' game mode", "gamemode creative Ann"},
			{"the players' game mode", "gamemode survival Dan"},
			{"the players' hearts", attribute("max_health", "base set 40")},
			{"the players' hearts", attribute("attack_damage", "modifier remove chessuhc:a")},
			{"the players' hearts", "attribute Cat " + version.Attribute("movement_speed") + " modifier remove chessuhc:a"},
			{"", attribute("attack_speed", "base set 4")},
			{"", "attribute Ben " + version.Attribute("attack_speed") + " modifier remove chessuhc:a"},
			{"", "attribute Ben " + version.Attribute("knockback_resistance") + " modifier remove chessuhc:a"},
			{"", "effect clear Ben"},
			{"", "tag Ann remove cu.live"},
			{"", "tick freeze"},
		} {
			for range 2 {
				g.Server.Console(c.command)
				g.Wait(anAudit + rigtest.Beat)
				rigtest.Equal(t, "the world after "+c.command, kept(g), right)
				g.Wait(rigtest.Beat)
			}
			if c.what != "" {
				g.Want.PrintedTimes(keepsChanging+" "+c.what, 1)
				g.Want.HeardTimes("Ann", keepsChanging+" "+c.what, 1)
			}
			if t.Failed() {
				return
			}
		}
		g.Want.NeverHeard("Ben", keepsChanging)
	})
}

func TestAQuietGameBlamesNobody(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := rigtest.Open(t, version, "game: {landing_immunity: 1s, pvp_delay: 5s}\nborder: {shrink_from: 5s, shrink_over: 10m, shrink_to: 700}\n")
		for range 3 {
			g.Begin("Ann=white_queen", "Ben=ace", "Cat=black_pawn")
			g.Wait(3 * time.Second)
			g.Kill("Ann", "Ben")
			g.Must(g.Server.DrinkMilk("Ann"))
			g.Leave("Cat")
			g.Join("Cat")
			g.RestartServer(true)
			g.Host("resume")
			g.Wait(anAudit)
			g.Host("rematch")
		}
		g.Want.PrintedTimes(keepsChanging, 0)
	})
}

// A plugin or an op clears the scoreboard, or a part of it.
func TestObjectivesAndScoresThatOthersRemove(t *testing.T) {
	t.Parallel()
	remove := func(names string) (commands []string) {
		for name := range strings.FieldsSeq(names) {
			commands = append(commands, "scoreboard objectives remove "+name)
		}
		return commands
	}
	for name, commands := range map[string][]string{
		"triggers":          remove("chess chess.role chess.protect"),
		"ids":               remove("cu.id"),
		"statistics":        remove("cu.deaths cu.kills cu.left cu.taken"),
		"holds":             remove("cu.res cu.keep cu.level"),
		"variables":         remove("cu.v"),
		"one for another":   {"scoreboard objectives remove cu.deaths", "scoreboard objectives add theirs dummy"},
		"a player's scores": {"scoreboard players reset Ben"},
		"all scores":        {"scoreboard players reset *"},
	} {
		rigtest.Run(t, name, func(t *testing.T) {
			g := rigtest.Game(t, "Ann=white_queen", "Ben=ace", "Cat=black_rook", "Dan=black_pawn")
			g.Kill("Ann", "Cat")
			g.Host("revive", "Cat")
			for _, command := range commands {
				g.Server.Console(command)
			}
			g.Wait(anAudit + 2*rigtest.Beat)
			if g.Server.Stats().Frozen {
				g.Want.Printed("restarted") // which it cannot be told from
				g.Host("resume")
				g.Wait(time.Second)
			}
			g.Want.HUD("Ben", "Ace")
			g.Want.Answer("Cat", "/trigger chess.role", "Rook")
			g.Kill("Ann", "Ben")
			g.Want.Kit("Ben")
			g.Want.Mode("Ben", "survival")
			g.Type("Cat", "/trigger chess.protect")
			rigtest.Equal(t, "a blow at the protected Rook", g.Strike("Ann", "Cat"), 0)
			g.Kill("Ann", "Dan")
			g.Want.Announced("Dan is captured")
			rigtest.Equal(t, "the Queen's health", g.See.Attribute("Ann", "max_health"), 22)
		})
	}
}

func TestPvPDelayHoldsUnderPluginScoreboards(t *testing.T) {
	rigtest.OnEach(t, papers, func(t *testing.T, server practice.Options) {
		g := openOn(t, server, "game: {landing_immunity: 0, pvp_delay: 1m}\n")
		g.Must(g.Server.SetPluginScoreboards(true))
		g.Begin(cast...)
		attack := func() (blade, near, far float64) {
			g.Stand("Cat", "a1", 2)
			g.Server.Advance(1) // nobody crosses eight blocks within a tick
			blade, near = g.Strike("Ann", "Cat"), g.Shoot("Ann", "Cat")
			g.Walk("Cat", "a1", 30)
			return blade, near, g.Shoot("Ann", "Cat")
		}
		if blade, near, far := attack(); blade+near+far != 0 {
			t.Errorf("during the delay a blow took %v, and arrows %v from near and %v from far", blade, near, far)
		}
		rigtest.Equal(t, "the damage of a player who is alone, as against mobs", g.See.Attribute("Ben", "attack_damage"), 7)
		g.Must(g.Server.DrinkMilk("Ann"))
		g.Leave("Ann")
		g.Must(g.Server.Join("Ann"))
		if blade, _, _ := attack(); blade != 0 {
			t.Errorf("a blow straight after a rejoin took %v", blade)
		}
		g.Skip(time.Minute)
		if blade, near, far := attack(); blade*near*far == 0 {
			t.Errorf("after the delay a blow took %v, and arrows %v from near and %v from far", blade, near, far)
		}
	})
}
