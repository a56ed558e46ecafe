package game

import (
	"strings"
	"testing"
	"time"

	"chessuhc/internal/api"
	"chessuhc/internal/sim/rig/rigtest"
)

func TestLobby(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := rigtest.Open(t, version, "")
		g.Join("Ada")
		g.Host("start")
		g.Join("Ben") // late
		g.Wait(4 * time.Second)
		for _, name := range []string{"Ada", "Ben"} {
			if at := g.See.Spot(name); at.Y < 200 || !strings.HasSuffix(g.See.Block(at, -1), "glass") {
				t.Errorf("%s is at %v on %s, want a platform in the sky", name, at, g.See.Block(at, -1))
			}
			g.Want.Mode(name, "adventure")
			rigtest.Equal(t, "harm to "+name, g.Wound(name, 10), 0)
		}
		g.Must(g.Server.Hold("Ada", "diamond_sword[enchantments={sharpness:5}]"))
		rigtest.Equal(t, "a blow", g.Strike("Ada", "Ben"), 0)
		rigtest.Equal(t, "an arrow", g.Shoot("Ada", "Ben"), 0)
	})
}

func TestDealRefusals(t *testing.T) {
	t.Parallel()
	g := rigtest.Open(t, rigtest.Newest, "")
	g.Join("Ada", "Ben", "Cleo")
	g.Host("start")
	g.Do(api.Command{Name: "add", Role: "roi_blanc", Count: 2})
	g.Want.Refusal(api.Command{Name: "rolegive"}, "composition: 2", "connected: 3")
	g.Do(api.Command{Name: "spectate", Player: "Cleo"})
	g.Want.Refusal(api.Command{Name: "rolegive"}, "two camps")
	g.Want.Mode("Ada", "adventure")

	g.Do(api.Command{Name: "add", Role: "white_king", Count: 1})
	g.Do(api.Command{Name: "add", Role: "black_king", Count: 1})
	g.Host("rolegive")
	g.Want.Mode("Ada", "survival")
	g.Want.Mode("Cleo", "spectator")
	rigtest.Equal(t, "the spectator's items", len(g.Player("Cleo").Inventory), 0)
}

func TestDeal(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := rigtest.Open(t, version, "")
		g.Join("Ada", "Ben")
		g.Must(g.Server.Give("Ada", "netherite_sword", 1))
		g.Host("start")
		lobby := g.See.Spot("Ada")
		g.Deal("Ada=white_pawn", "Ben=black_bishop")

		g.Want.Kit("Ada")
		g.Want.Kit("Ben", "1 enchanted_book power 4")
		rigtest.Equal(t, "levels", g.Player("Ada").Levels, 10000)
		g.Want.SafeGround("Ada")
		g.Want.SafeGround("Ben")
		g.Want.Mode("Ada", "survival")
		g.Want.Hearts("Ada", 10, 10)
		g.Want.Heard("Ada", "Your role: Pawn. Your camp: White.", "never name a camp")
		g.Want.NeverHeard("Ada", "Bishop", "Black")
		rigtest.Contains(t, "the border", g.Server.Console("worldborder get"), " 800 ")
		for up := -1; up < 6; up++ {
			rigtest.Equal(t, "the lobby", g.See.Block(lobby, up), "air")
		}
		rigtest.Equal(t, "forced chunks", len(g.Server.ForcedChunks()), 0)

		g.Skip(27 * time.Second)
		rigtest.Equal(t, "a blow in the first 30 s", g.Strike("Ada", "Ben"), 0)
		rigtest.Equal(t, "other harm in the first 30 s", g.Wound("Ben", 10), 0)
		g.Wait(2 * time.Second)
		first := g.Strike("Ada", "Ben")
		if first <= 0 {
			t.Error("a blow after 30 s did nothing")
		}
		if g.Player("Ada").Attributes["attack_speed"].Value < 40 {
			t.Error("a sword is not ready again in the next tick")
		}
	})
}

func TestOnlyGoldenApplesHeal(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := play(t, version, "Ada=white_pawn", "Ben=black_pawn")
		g.Wound("Ada", 15)
		wounded := g.Player("Ada").Health
		for _, item := range []string{
			"totem_of_undying", "suspicious_stew", `potion[potion_contents={potion:"healing"}]`,
			`splash_potion[potion_contents={potion:"strong_healing"}]`, `lingering_potion[potion_contents={potion:"long_regeneration"}]`,
		} {
			g.Must(g.Server.Give("Ada", item, 1))
		}
		g.Must(g.Server.Give("Ben", `potion[potion_contents={potion:"fire_resistance"}]`, 1))
		g.Skip(20 * time.Second)
		g.Want.Kit("Ada")
		rigtest.Equal(t, "Ben's other potion", g.Player("Ben").Count("minecraft:potion"), 1)
		g.Want.Hearts("Ada", wounded/2, 10)

		g.Must(g.Server.Eat("Ada"))
		g.Skip(6 * time.Second)
		g.Want.Hearts("Ada", wounded/2+2, 10)
	})
}

func TestEpisodesRechargePowers(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := play(t, version, "Ada=white_bishop", "Ben=black_pawn")
		swap := func(want string) {
			t.Helper()
			g.Type("Ada", g.Aim("swap", "Ben"))
			rigtest.Equal(t, "Ada's square", g.See.Square("Ada"), want)
		}
		swap("b3")
		swap("b3")
		g.Want.Heard("Ada", "no use of Swap left in this episode")

		g.Timer(20*time.Minute - 2*time.Second)
		g.Want.NeverHeard("Ben", "Episode 2")
		g.Wait(3 * time.Second)
		g.Want.Heard("Ben", "Episode 2")
		g.Timer(time.Hour) // two more episodes, and still one use
		swap("a1")
		swap("a1")

		g.Timer(0)
		g.Timer(time.Hour) // going back gave the episodes back
		swap("b3")
		g.Want.HUD("Ada", "Episode 4", "60:0")
	})
}

func TestReveals(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := play(t, version, "Ada=white_knight", "Ben=black_rook")
		for _, minute := range []time.Duration{5, 30} {
			g.Timer(minute*time.Minute - time.Second)
			g.Wait(2 * time.Second)
		}
		for _, name := range []string{"Ada", "Ben"} {
			rigtest.Equal(t, "reveals, with none made up", g.See.Heard(name, "Reveal"), 2)
			g.Want.Heard(name, "Reveal: Knight on a1.", "Reveal: Rook on b3.")
		}
	})
}

func TestScouting(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := play(t, version, "Ada=white_pawn", "Ben=black_pawn")
		g.Must(g.Server.Move("Ada", -340, 64, 101))
		g.Want.Answer("Ada", "/trigger chess.position", "You are on a6.")
		g.Want.Answer("Ada", g.Aim("position", "Ben"), "Scouting opens at")

		g.Timer(40 * time.Minute)
		g.Type("Ada", "/trigger chess.position")
		g.Click("Ada", "Ben")
		g.Want.Heard("Ada", "Ben is on b3.")
		g.Want.NeverHeard("Ben", "Ada is on", "Ben is on")
		g.Want.Answer("Ada", g.Aim("position", "Ben"), "already scouted")

		g.Timer(time.Hour)
		g.Walk("Ben", "h8", 0)
		g.Want.Answer("Ada", g.Aim("position", "Ben"), "Ben is on h8.")
	})
}

func TestHUD(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := play(t, version, "Ada=white_king", "Ben=black_pawn")
		g.Timer(25 * time.Minute)
		g.Walk("Ada", "g2", 0)
		g.Wait(rigtest.Beat)
		g.Want.HUD("Ada", "Episode 2", "25:01", "King | White | g2")
		g.Want.HUD("Ben", "Pawn | Black | b3")

		g.Type("Ada", "/trigger chess.hud")
		g.Wait(4 * time.Second)
		rigtest.Equal(t, "a hidden HUD", g.Server.ActionBar("Ada"), "")
		g.Type("Ada", "/trigger chess")
		g.Click("Ada", "Show the HUD")
		g.Wait(rigtest.Beat)
		g.Want.HUD("Ada", "King | White | g2")
	})
}

func TestRoleCard(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := rigtest.Open(t, version, rigtest.Quick)
		g.Files.Save("cards/house.yaml", "unit_cards: [{id: king_of_diamonds, values: {strength: 25}}]")
		g.Begin("Ada=king_of_diamonds", "Ben=queen_of_hearts", "Cleo=ace", "Dan=white_pawn")
		g.Want.Answer("Ada", "/trigger chess", "Your camp: Players", "+25% strength", "2 left this game", "Permanent hearts: 10",
			"Ben (Queen of Hearts), Cleo (Ace)")
		rigtest.Equal(t, "a dialog", g.Server.Menu("Ada").Dialog, version != rigtest.Oldest)
		g.Want.Form("Ada", rigtest.Form{Strength: 25})
		g.Want.Answer("Ben", "/trigger chess.menu", "Protection: 1:19:5", "Permanent hearts: 12")
		g.Want.Answer("Cleo", "/trigger chess.menu", "Resurrection (1 left this game)")
		rigtest.Equal(t, "role", g.Type("Dan", "/trigger chess.role"), "Your role: Pawn. Your camp: White.")
		g.Want.Answer("Cleo", "/trigger chess.player", "Ada (King of Diamonds), Ben (Queen of Hearts)")
		g.Want.Answer("Dan", "/trigger chess.player", "no list of teammates")
		g.Want.Answer("Dan", "/trigger chess.help", "The last camp with a survivor wins")
		g.Type("Dan", "/trigger chess.lang")
		g.Click("Dan", "Français")
		g.Want.Answer("Dan", "/trigger chess.role", "Pion", "Blancs")
	})
}

func TestOtherDimensionsAreClosed(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := play(t, version, "Ada=white_pawn", "Ben=black_pawn")
		home := g.See.Spot("Ada")
		for _, dimension := range []string{"minecraft:the_nether", "minecraft:the_end"} {
			g.Server.Console("execute in " + dimension + " run tp Ada 10 64 10")
			rigtest.Equal(t, "where the portal led", g.Player("Ada").Dimension, dimension)
			g.Wait(2 * time.Second)
			rigtest.Equal(t, "Ada's dimension", g.Player("Ada").Dimension, "minecraft:overworld")
			if at := g.See.Spot("Ada"); rigtest.Distance(at, home) > 2 {
				t.Errorf("Ada came back at %v, far from %v", at, home)
			}
		}
		g.Want.Heard("Ada", "Every other dimension is closed.")
	})
}
