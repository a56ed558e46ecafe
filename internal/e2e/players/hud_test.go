package players

import (
	"strings"
	"testing"
	"time"

	"chessuhc/internal/sim/rig/rigtest"
)

func TestTheHUDAndTheCardShowWhatIsInForce(t *testing.T) {
	everywhere(t, rigtest.Quick, func(t *testing.T, g *rigtest.Table) {
		g.Begin("Ada=white_king", "Ben=white_rook", "Cleo=black_knight")
		g.Want.Heard("Ben", "Your power: Protect. Right-click with the power item")
		g.Want.Heard("Cleo", "Your power: Charge. Aim at a player")

		g.Want.Form("Ada", rigtest.Form{Strength: -20, Speed: -20})
		g.Want.HUD("Ada", "King | White | a1 | Str -20%, Spd -20%")
		g.Walk("Ben", "a1", 20)
		g.Wait(rigtest.Beat)
		g.Want.Form("Ada", rigtest.Form{Strength: -20})
		g.Want.HUD("Ada", "Str -20%")
		lacks(t, "the HUD of a King with an ally", g.Server.ActionBar("Ada"), "Spd", "Ben")
		g.Want.Answer("Ada", "/trigger chess", "Right now: -20% strength, +0% speed, 0% resistance.")

		g.Want.HUD("Ben", "Res 15%")
		use(g, "Ben", "")
		g.Wait(rigtest.Beat)
		g.Want.HUD("Ben", "Str -100%, Res 100% | Protection 5 min")
		g.Skip(70 * time.Second)
		g.Want.HUD("Ben", "Protection 4 min")
		g.Want.Answer("Ben", "/trigger chess", "Protection: 3:4", "Your protection is already running.")
		if b, _ := g.See.Button("Ben", "Protect"); b.Tooltip != "Your protection is already running." {
			t.Errorf("the button of a power that is not ready: %+v", b)
		}

		told := during(g, "Ada", func() { g.Type("Cleo", g.Aim("charge", "Ada")) })
		rigtest.Contains(t, "what the victim of a charge is told", told, "A power has blinded you.")
		lacks(t, "what the victim of a charge is told", told, "Cleo", "Charge")
		rigtest.Equal(t, "Ada's blindness", g.Player("Ada").Effects["blindness"].Level, 1)

		g.Files.Edit("config.yaml", "landing_immunity: 1s", "landing_immunity: 1s, show_effects: false")
		g.Reload()
		g.Wait(2 * rigtest.Beat)
		lacks(t, "the card with show_effects off", g.Type("Ben", "/trigger chess"), "Right now")
		if hud := g.Server.ActionBar("Ben"); !strings.HasSuffix(hud, "Rook | White | a1") {
			t.Errorf("the HUD with show_effects off: %q", hud)
		}
	})
}

func TestAStreamersScreenKeepsTheSecret(t *testing.T) {
	everywhere(t, rigtest.Quick, func(t *testing.T, g *rigtest.Table) {
		g.Seat("Ada=white_rook", "Ben=jack_of_clubs", "Cleo=black_pawn")
		g.Type("Ada", "/trigger chess.hud")
		g.Host("rolegive")
		g.Wait(3 * time.Second)
		use(g, "Ada", "")
		rigtest.Equal(t, "resistance after a click", g.Player("Ada").Effects["resistance"].Level, 5)
		use(g, "Ada", "")
		rightClick(g, "Ada", "", true)
		g.Type("Ben", g.Aim("servir", "Ada"))
		g.Leave("Ada")
		g.Join("Ada")
		g.RestartDaemon()
		g.Type("Ada", "/trigger chess")
		lacks(t, "Ada's screen", strings.Join(g.Server.Chat("Ada"), "\n")+g.Server.ActionBar("Ada"), "Rook", "White", "Protect", "protect", "Jack")
		rigtest.Contains(t, "the role, on request", press(g, "Ada", "Show my role"), "Your role: Rook. Your camp: White.")
	})
}
