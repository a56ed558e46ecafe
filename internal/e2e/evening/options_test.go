package evening

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"chessuhc/internal/sim/practice"
)

func (t table) border() (width int) {
	t.T.Helper()
	_, err := fmt.Sscanf(t.Server.RCON("worldborder get"), "The world border is currently %d", &width)
	t.Must(err)
	return width
}

// level puts an enchanted item in a player's hand, and returns the level that it has a moment later.
func (t table) level(name, item, enchantment string, level int) int {
	t.T.Helper()
	levels := fmt.Sprintf(`{"minecraft:%s":%d}`, enchantment, level)
	t.Server.Console("clear " + name + " " + item)
	t.Must(t.Server.Hold(name, item+"[minecraft:enchantments="+levels+"]"))
	t.Wait(time.Second)
	return t.Player(name).Held.Enchantments["minecraft:"+enchantment]
}

func TestOptionsAreOffByDefault(t *testing.T) {
	t.Parallel()
	tb := game(t, "", cast...)
	tb.skip(30 * time.Second)
	want(t, "players can fight", tb.canHurt("Ben", "Dan"), true)
	want(t, "Power V", tb.level("Ann", "minecraft:bow", "power", 5), 5)
	want(t, "attacks a second", tb.attribute("Ann", "attack_speed") > 20, true)
	tb.wantHeard("Ann", "Roles in this game", 0)
	tb.kill("Ann", "Cat")
	tb.wantMode("Cat", "spectator")
	want(t, "border", tb.border(), 800)
}

func TestPvPDelay(t *testing.T) {
	t.Parallel()
	for _, modern := range []bool{false, true} {
		tb := game(t, fmt.Sprintf("game: {landing_immunity: 0, pvp_delay: 1m, modern_combat: %t}\n", modern), cast...)
		want(t, "a sword hurts during the delay", tb.canHurt("Ann", "Cat"), false)
		tb.Server.Console("damage Dan 4 minecraft:fall")
		want(t, "a fall hurts during the delay", tb.Player("Dan").Health < 20, true)
		tb.Type("Ann", "/trigger chess.duel set 103")
		tb.wantTold("Ann", "until players can hurt each other")
		tb.skip(time.Minute)
		tb.wantAnnounced("Players can now hurt each other.")
		want(t, "a sword hurts after it", tb.canHurt("Ann", "Cat"), true)
	}
}

// From 1.21.11 the command takes ticks where it took seconds.
func TestBorderShrinksAndStandsStillInAPause(t *testing.T) {
	t.Parallel()
	for _, version := range []string{"1.21.1", "1.21.10", "1.21.11", "26.3"} {
		t.Run(version, func(t *testing.T) {
			t.Parallel()
			tb := open(t, practice.Options{Version: version}, "border: {shrink_from: 30s, shrink_over: 1m, shrink_to: 200}\n")
			tb.Deal("Ann=white_rook", "Cat=black_rook")
			tb.Must(tb.Server.Move("Ann", 0, 64, 0))
			tb.Must(tb.Server.Move("Cat", 9, 64, 0))
			tb.skip(25 * time.Second)
			want(t, "border before", tb.border(), 800)
			tb.skip(35 * time.Second)
			tb.wantAnnounced("The border is closing in, down to 200")
			want(t, "border half way", tb.border(), 500)
			tb.host("pause")
			tb.skip(20 * time.Second)
			want(t, "border in a pause", tb.border(), 500)
			tb.host("resume")
			tb.skip(30 * time.Second)
			want(t, "border at the end", tb.border(), 200)
			tb.host("rematch")
			want(t, "border of the next game", tb.border(), 800)
		})
	}
}

func TestEnchantmentCapsSpareTheBishopsBook(t *testing.T) {
	t.Parallel()
	tb := game(t, "game: {enchantment_caps: {power: 2, fire_aspect: 0}}\n", cast...)
	want(t, "the Queen's Power V", tb.level("Ann", "minecraft:bow", "power", 5), 2)
	want(t, "the Queen's Power I", tb.level("Ann", "minecraft:bow", "power", 1), 1)
	want(t, "the Bishop's Power IV", tb.level("Dan", "minecraft:bow", "power", 4), 4)
	want(t, "the Bishop's Power V", tb.level("Dan", "minecraft:bow", "power", 5), 4)
	want(t, "Fire Aspect", tb.level("Dan", "minecraft:diamond_sword", "fire_aspect", 1), 0)
}

func TestPublicComposition(t *testing.T) {
	t.Parallel()
	tb := game(t, "game: {public_composition: true}\n", cast...)
	tb.wantAnnounced("Roles in this game:")
	tb.wantAnnounced("1 × Bishop (Black)")
}

func TestKickCaptured(t *testing.T) {
	t.Parallel()
	tb := game(t, "game: {landing_immunity: 0, kick_captured: true}\n", cast...)
	tb.kill("Ann", "Cat")
	want(t, "Cat is online", slices.Contains(tb.Server.Online(), "Cat"), false)
	wantIn(t, "the server's log", tb.read("logs/latest.log"), "You are captured. Thank you for playing.")
	tb.Join("Cat")
	tb.Wait(time.Second)
	tb.wantMode("Cat", "spectator")
}

func TestModernCombat(t *testing.T) {
	t.Parallel()
	tb := game(t, "game: {landing_immunity: 0, modern_combat: true}\n", cast...)
	want(t, "attack speed", tb.Player("Ann").Attributes["attack_speed"].Base, 4)
	want(t, "the team that stops sweeps", tb.Player("Ann").Team, "")
}

func TestEachPlayerReadsTheirOwnLanguage(t *testing.T) {
	t.Parallel()
	tb := game(t, quick, cast...)
	tb.Type("Ann", "/trigger chess.lang")
	tb.Click("Ann", "Français")
	tb.Must(tb.StopDaemon())
	tb.Must(tb.StartDaemon())
	tb.Wait(2 * time.Second)
	tb.kill("Ben", "Dan")

	wantIn(t, "Ann's HUD", tb.Server.ActionBar("Ann"), "Épisode", "Dame")
	wantIn(t, "Ben's HUD", tb.Server.ActionBar("Ben"), "Episode", "Rook")
	tb.wantHeard("Ann", "Fou", 1)
	tb.wantHeard("Ann", "Bishop", 0)
	tb.wantHeard("Ben", "Bishop", 1)
	tb.wantHeard("Ben", "Fou", 0)
}
