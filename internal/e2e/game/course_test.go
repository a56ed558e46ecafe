package game

import (
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/sim/practice"
)

func TestLobby(t *testing.T) {
	onBothVersions(t, func(t *testing.T, version string) {
		g := open(t, version, "")
		g.Join("Ada")
		g.host("start")
		g.Join("Ben") // late
		g.Wait(4 * time.Second)
		for _, name := range []string{"Ada", "Ben"} {
			if at := g.spot(name); at.Y < 200 || !strings.HasSuffix(g.block(at, -1), "glass") {
				t.Errorf("%s is at %v on %s, want a platform in the sky", name, at, g.block(at, -1))
			}
			g.isIn(name, "adventure")
			equal(g, "harm to "+name, g.wound(name, 10), 0)
		}
		g.Must(g.Server.Hold("Ada", "diamond_sword[enchantments={sharpness:5}]"))
		equal(g, "a blow", g.strike("Ada", "Ben"), 0)
		equal(g, "an arrow", g.shoot("Ada", "Ben"), 0)
	})
}

func TestDealRefusals(t *testing.T) {
	t.Parallel()
	g := open(t, newest, "")
	g.Join("Ada", "Ben", "Cleo")
	g.host("start")
	g.Do(api.Command{Name: "add", Role: "roi_blanc", Count: 2})
	g.refusesDeal("composition: 2", "connected: 3")
	g.Do(api.Command{Name: "spectate", Player: "Cleo"})
	g.refusesDeal("two camps")
	g.isIn("Ada", "adventure")

	g.Do(api.Command{Name: "add", Role: "white_king", Count: 1})
	g.Do(api.Command{Name: "add", Role: "black_king", Count: 1})
	g.host("rolegive")
	g.isIn("Ada", "survival")
	g.isIn("Cleo", "spectator")
	equal(g, "the spectator's items", len(g.Player("Cleo").Inventory), 0)
}

// belongings lists a player's items as "count id enchantments", with "worn" for armour.
func belongings(p practice.Player) []string {
	counts := map[string]int{}
	for _, item := range p.Inventory {
		kind := item.ID
		for _, id := range slices.Sorted(maps.Keys(item.Enchantments)) {
			kind += fmt.Sprint(" ", id, " ", item.Enchantments[id])
		}
		if item.Slot >= 36 {
			kind += " worn"
		}
		counts[strings.ReplaceAll(kind, "minecraft:", "")] += item.Count
	}
	var list []string
	for _, kind := range slices.Sorted(maps.Keys(counts)) {
		list = append(list, fmt.Sprint(counts[kind], " ", kind))
	}
	return list
}

var kit = []string{
	"1 anvil", "32 arrow", "32 book", "1 bow", "192 cobblestone", "64 cooked_beef",
	"1 diamond_boots protection 2 worn", "1 diamond_chestplate protection 2 worn", "1 diamond_sword sharpness 3",
	"1 enchanting_table", "12 golden_apple", "1 iron_helmet protection 3 worn", "1 iron_leggings protection 3 worn", "64 lapis_lazuli",
}

func (g table) carries(name string, want []string) {
	g.T.Helper()
	if diff := cmp.Diff(want, belongings(g.Player(name))); diff != "" {
		g.T.Errorf("%s's items (-want +got):\n%s", name, diff)
	}
}

var walkable = regexp.MustCompile(`:(air|short_grass|leaf_litter|poppy|dandelion|wildflowers|bush|firefly_bush|fern|pink_petals)$`)

func (g table) isOnSafeGround(name string) {
	g.T.Helper()
	at := g.spot(name)
	floor := strings.TrimPrefix(g.block(at, -1), "minecraft:")
	if slices.Contains([]string{"air", "water", "lava"}, floor) || !walkable.MatchString(g.block(at, 0)) || !walkable.MatchString(g.block(at, 1)) ||
		max(math.Abs(at.X), math.Abs(at.Z)) > 400 || at.Y >= director.SkyFloor {
		g.T.Errorf("%s is at %v, on %s and in %s", name, at, floor, g.block(at, 0))
	}
}

func TestDeal(t *testing.T) {
	onBothVersions(t, func(t *testing.T, version string) {
		g := open(t, version, "")
		g.Join("Ada", "Ben")
		g.Must(g.Server.Give("Ada", "netherite_sword", 1))
		g.host("start")
		lobby := g.spot("Ada")
		g.Deal("Ada=white_pawn", "Ben=black_bishop")

		g.carries("Ada", kit)
		g.carries("Ben", slices.Insert(slices.Clone(kit), 9, "1 enchanted_book power 4"))
		equal(g, "levels", g.Player("Ada").Levels, 10000)
		g.isOnSafeGround("Ada")
		g.isOnSafeGround("Ben")
		g.isIn("Ada", "survival")
		g.hasHearts("Ada", 10, 10)
		g.hears("Ada", "Your role: Pawn. Your camp: White.", "never name a camp")
		g.neverHears("Ada", "Bishop", "Black")
		g.holds("the border", g.Server.Console("worldborder get"), " 800 ")
		for up := -1; up < 6; up++ {
			equal(g, "the lobby", g.block(lobby, up), "minecraft:air")
		}
		equal(g, "forced chunks", len(g.Server.ForcedChunks()), 0)

		g.skip(27 * time.Second)
		equal(g, "a blow in the first 30 s", g.strike("Ada", "Ben"), 0)
		equal(g, "other harm in the first 30 s", g.wound("Ben", 10), 0)
		g.Wait(2 * time.Second)
		first := g.strike("Ada", "Ben")
		if first <= 0 {
			t.Error("a blow after 30 s did nothing")
		}
		if g.Player("Ada").Attributes["attack_speed"].Value < 40 {
			t.Error("a sword is not ready again in the next tick")
		}
	})
}

func TestOnlyGoldenApplesHeal(t *testing.T) {
	onBothVersions(t, func(t *testing.T, version string) {
		g := play(t, version, "Ada=white_pawn", "Ben=black_pawn")
		g.wound("Ada", 15)
		wounded := g.Player("Ada").Health
		for _, item := range []string{
			"totem_of_undying", "suspicious_stew", `potion[potion_contents={potion:"healing"}]`,
			`splash_potion[potion_contents={potion:"strong_healing"}]`, `lingering_potion[potion_contents={potion:"long_regeneration"}]`,
		} {
			g.Must(g.Server.Give("Ada", item, 1))
		}
		g.Must(g.Server.Give("Ben", `potion[potion_contents={potion:"fire_resistance"}]`, 1))
		g.skip(20 * time.Second)
		g.carries("Ada", kit)
		equal(g, "Ben's other potion", g.Player("Ben").Count("minecraft:potion"), 1)
		g.hasHearts("Ada", wounded/2, 10)

		g.Must(g.Server.Eat("Ada"))
		g.skip(6 * time.Second)
		g.hasHearts("Ada", wounded/2+2, 10)
	})
}

func TestEpisodesRechargePowers(t *testing.T) {
	onBothVersions(t, func(t *testing.T, version string) {
		g := play(t, version, "Ada=white_bishop", "Ben=black_pawn")
		swap := func(want string) {
			t.Helper()
			g.Type("Ada", g.aim("swap", "Ben"))
			equal(g, "Ada's square", g.square("Ada"), want)
		}
		swap("b3")
		swap("b3")
		g.hears("Ada", "no use of Swap left in this episode")

		g.timer(20*time.Minute - 2*time.Second)
		g.neverHears("Ben", "Episode 2")
		g.Wait(3 * time.Second)
		g.hears("Ben", "Episode 2")
		g.timer(time.Hour) // two more episodes, and still one use
		swap("a1")
		swap("a1")

		g.timer(0)
		g.timer(time.Hour) // going back gave the episodes back
		swap("b3")
		g.holds("the HUD", g.Server.ActionBar("Ada"), "Episode 4", "60:0")
	})
}

func TestReveals(t *testing.T) {
	onBothVersions(t, func(t *testing.T, version string) {
		g := play(t, version, "Ada=white_knight", "Ben=black_rook")
		for _, minute := range []time.Duration{5, 30} {
			g.timer(minute*time.Minute - time.Second)
			g.Wait(2 * time.Second)
		}
		for _, name := range []string{"Ada", "Ben"} {
			equal(g, "reveals, with none made up", g.Heard(name, "Reveal"), 2)
			g.hears(name, "Reveal: Knight on a1.", "Reveal: Rook on b3.")
		}
	})
}

func TestScouting(t *testing.T) {
	onBothVersions(t, func(t *testing.T, version string) {
		g := play(t, version, "Ada=white_pawn", "Ben=black_pawn")
		g.Must(g.Server.Move("Ada", -340, 64, 101))
		g.answers("Ada", "/trigger chess.position", "You are on a6.")
		g.answers("Ada", g.aim("position", "Ben"), "Scouting opens at")

		g.timer(40 * time.Minute)
		g.Type("Ada", "/trigger chess.position")
		g.Click("Ada", "Ben")
		g.hears("Ada", "Ben is on b3.")
		g.neverHears("Ben", "Ada is on", "Ben is on")
		g.answers("Ada", g.aim("position", "Ben"), "already scouted")

		g.timer(time.Hour)
		g.walk("Ben", "h8", 0)
		g.answers("Ada", g.aim("position", "Ben"), "Ben is on h8.")
	})
}

func TestHUD(t *testing.T) {
	onBothVersions(t, func(t *testing.T, version string) {
		g := play(t, version, "Ada=white_king", "Ben=black_pawn")
		g.timer(25 * time.Minute)
		g.walk("Ada", "g2", 0)
		g.Wait(beat)
		g.holds("the HUD", g.Server.ActionBar("Ada"), "Episode 2", "25:01", "King | White | g2")
		g.holds("the HUD", g.Server.ActionBar("Ben"), "Pawn | Black | b3")

		g.Type("Ada", "/trigger chess.hud")
		g.Wait(4 * time.Second)
		equal(g, "a hidden HUD", g.Server.ActionBar("Ada"), "")
		g.Type("Ada", "/trigger chess")
		g.Click("Ada", "Show the HUD")
		g.Wait(beat)
		g.holds("the HUD", g.Server.ActionBar("Ada"), "King | White | g2")
	})
}

func TestRoleCard(t *testing.T) {
	onBothVersions(t, func(t *testing.T, version string) {
		g := open(t, version, quick)
		g.save("cards/house.yaml", []byte("unit_cards: [{id: king_of_diamonds, values: {strength: 25}}]"))
		g.begin("Ada=king_of_diamonds", "Ben=queen_of_hearts", "Cleo=ace", "Dan=white_pawn")
		g.answers("Ada", "/trigger chess", "Your camp: Players", "+25% strength", "2 left this game", "Permanent hearts: 10",
			"Ben (Queen of Hearts), Cleo (Ace)")
		equal(g, "a dialog", g.Server.Menu("Ada").Dialog, version != oldest)
		g.has("Ada", form{strength: 25})
		g.answers("Ben", "/trigger chess.menu", "Protection: 1:19:5", "Permanent hearts: 12")
		g.answers("Cleo", "/trigger chess.menu", "Resurrection (1 left this game)")
		equal(g, "role", g.answer("Dan", "/trigger chess.role"), "Your role: Pawn. Your camp: White.")
		g.answers("Cleo", "/trigger chess.player", "Ada (King of Diamonds), Ben (Queen of Hearts)")
		g.answers("Dan", "/trigger chess.player", "no list of teammates")
		g.answers("Dan", "/trigger chess.help", "The last camp with a survivor wins")
		g.Type("Dan", "/trigger chess.lang")
		g.Click("Dan", "Français")
		g.answers("Dan", "/trigger chess.role", "Pion", "Blancs")
	})
}

func TestOtherDimensionsAreClosed(t *testing.T) {
	onBothVersions(t, func(t *testing.T, version string) {
		g := play(t, version, "Ada=white_pawn", "Ben=black_pawn")
		home := g.spot("Ada")
		for _, dimension := range []string{"minecraft:the_nether", "minecraft:the_end"} {
			g.Server.Console("execute in " + dimension + " run tp Ada 10 64 10")
			equal(g, "where the portal led", g.Player("Ada").Dimension, dimension)
			g.Wait(2 * time.Second)
			equal(g, "Ada's dimension", g.Player("Ada").Dimension, "minecraft:overworld")
			if at := g.spot("Ada"); distance(at, home) > 2 {
				t.Errorf("Ada came back at %v, far from %v", at, home)
			}
		}
		g.hears("Ada", "Every other dimension is closed.")
	})
}
