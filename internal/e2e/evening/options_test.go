package evening

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"chessuhc/internal/sim/rig/rigtest"
)

// level puts an enchanted item in a player's hand, and returns the level that it has a moment later.
func level(g *rigtest.Table, name, item, enchantment string, level int) int {
	g.T.Helper()
	levels := fmt.Sprintf(`{"minecraft:%s":%d}`, enchantment, level)
	g.Server.Console("clear " + name + " " + item)
	g.Must(g.Server.Hold(name, item+"[minecraft:enchantments="+levels+"]"))
	g.Wait(time.Second)
	return g.Player(name).Held.Enchantments["minecraft:"+enchantment]
}

func TestOptionsAreOffByDefault(t *testing.T) {
	t.Parallel()
	g := rigtest.Open(t, rigtest.Newest, "").Begin(cast...)
	g.Skip(30 * time.Second)
	rigtest.Equal(t, "players can fight", g.Strike("Ben", "Dan") > 0, true)
	rigtest.Equal(t, "Power V", level(g, "Ann", "minecraft:bow", "power", 5), 5)
	rigtest.Equal(t, "attacks a second", g.See.Attribute("Ann", "attack_speed") > 20, true)
	g.Want.NeverHeard("Ann", "Roles in this game")
	g.Kill("Ann", "Cat")
	g.Want.Mode("Cat", "spectator")
	rigtest.Equal(t, "border", g.See.Border(), 800)
}

func TestPvPDelay(t *testing.T) {
	t.Parallel()
	for _, modern := range []bool{false, true} {
		g := rigtest.Open(t, rigtest.Newest, fmt.Sprintf("game: {landing_immunity: 0, pvp_delay: 1m, modern_combat: %t}\n", modern)).Begin(cast...)
		rigtest.Equal(t, "a sword hurts during the delay", g.Strike("Ann", "Cat") > 0, false)
		g.Server.Console("damage Dan 4 minecraft:fall")
		rigtest.Equal(t, "a fall hurts during the delay", g.Player("Dan").Health < 20, true)
		g.Type("Ann", "/trigger chess.duel set 103")
		g.Want.Heard("Ann", "until players can hurt each other")
		g.Skip(time.Minute)
		g.Want.Announced("Players can now hurt each other.")
		rigtest.Equal(t, "a sword hurts after it", g.Strike("Ann", "Cat") > 0, true)
	}
}

// From 1.21.11 the command takes ticks where it took seconds.
func TestBorderShrinksAndStandsStillInAPause(t *testing.T) {
	t.Parallel()
	for _, version := range []string{"1.21.1", "1.21.10", "1.21.11", "26.3"} {
		rigtest.Run(t, version, func(t *testing.T) {
			g := rigtest.Open(t, version, "border: {shrink_from: 30s, shrink_over: 1m, shrink_to: 200}\n")
			g.Deal("Ann=white_rook", "Cat=black_rook")
			g.Must(g.Server.Move("Ann", 0, 64, 0))
			g.Must(g.Server.Move("Cat", 9, 64, 0))
			g.Skip(25 * time.Second)
			rigtest.Equal(t, "border before", g.See.Border(), 800)
			g.Skip(35 * time.Second)
			g.Want.Announced("The border is closing in, down to 200")
			rigtest.Equal(t, "border half way", g.See.Border(), 500)
			g.Host("pause")
			g.Skip(20 * time.Second)
			rigtest.Equal(t, "border in a pause", g.See.Border(), 500)
			g.Host("resume")
			g.Skip(30 * time.Second)
			rigtest.Equal(t, "border at the end", g.See.Border(), 200)
			g.Host("rematch")
			rigtest.Equal(t, "border of the next game", g.See.Border(), 800)
		})
	}
}

func TestEnchantmentCapsSpareTheBishopsBook(t *testing.T) {
	t.Parallel()
	g := rigtest.Open(t, rigtest.Newest, "game: {enchantment_caps: {power: 2, fire_aspect: 0}}\n").Begin(cast...)
	rigtest.Equal(t, "the Queen's Power V", level(g, "Ann", "minecraft:bow", "power", 5), 2)
	rigtest.Equal(t, "the Queen's Power I", level(g, "Ann", "minecraft:bow", "power", 1), 1)
	rigtest.Equal(t, "the Bishop's Power IV", level(g, "Dan", "minecraft:bow", "power", 4), 4)
	rigtest.Equal(t, "the Bishop's Power V", level(g, "Dan", "minecraft:bow", "power", 5), 4)
	rigtest.Equal(t, "Fire Aspect", level(g, "Dan", "minecraft:diamond_sword", "fire_aspect", 1), 0)
}

func TestPublicComposition(t *testing.T) {
	t.Parallel()
	g := rigtest.Open(t, rigtest.Newest, "game: {public_composition: true}\n").Begin(cast...)
	g.Want.Announced("Roles in this game:")
	g.Want.Announced("1 × Bishop (Black)")
}

func TestKickCaptured(t *testing.T) {
	t.Parallel()
	g := rigtest.Open(t, rigtest.Newest, "game: {landing_immunity: 0, kick_captured: true}\n").Begin(cast...)
	g.Kill("Ann", "Cat")
	rigtest.Equal(t, "Cat is online", slices.Contains(g.Server.Online(), "Cat"), false)
	rigtest.Contains(t, "the server's log", g.Files.Read("../logs/latest.log"), "You are captured. Thank you for playing.")
	g.Join("Cat")
	g.Wait(time.Second)
	g.Want.Mode("Cat", "spectator")
}

func TestModernCombat(t *testing.T) {
	t.Parallel()
	g := rigtest.Open(t, rigtest.Newest, "game: {landing_immunity: 0, modern_combat: true}\n").Begin(cast...)
	rigtest.Equal(t, "attack speed", g.Player("Ann").Attributes["attack_speed"].Base, 4)
	rigtest.Equal(t, "the team that stops sweeps", g.Player("Ann").Team, "")
}

func TestEachPlayerReadsTheirOwnLanguage(t *testing.T) {
	t.Parallel()
	g := rigtest.Game(t, cast...)
	g.Type("Ann", "/trigger chess.lang")
	g.Click("Ann", "Français")
	g.RestartDaemon()
	g.Wait(2 * time.Second)
	g.Kill("Ben", "Dan")

	g.Want.HUD("Ann", "Épisode", "Dame")
	g.Want.HUD("Ben", "Episode", "Rook")
	g.Want.HeardTimes("Ann", "Fou", 1)
	g.Want.NeverHeard("Ann", "Bishop")
	g.Want.HeardTimes("Ben", "Bishop", 1)
	g.Want.NeverHeard("Ben", "Fou")
}
