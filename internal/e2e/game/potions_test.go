package game

import (
	"testing"
	"time"

	"chessuhc/internal/api"
	"chessuhc/internal/sim/rig/rigtest"
)

const brewer = `unit_cards:
  - {id: brewer, nation: white, orders: [brew]}
order_cards:
  - id: brew
    order_effects:
      - {action: potion, value: jump_boost, level: 3, duration: 20s}
      - {action: potion, value: absorption, duration: 1m}
      - {action: potion, value: health_boost, duration: 1m}
      - {action: heal, value: 2}
`

func TestACardsPotionsAreHeld(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := rigtest.Open(t, version, rigtest.Quick)
		g.Files.Save("cards/brewer.yaml", brewer)
		g.Begin("Ann=brewer", "Ben=black_pawn")
		g.Type("Ann", "/trigger chess.brew")
		g.Wait(time.Second)
		g.Want.Hearts("Ann", 12, 12)

		g.Server.Console("damage Ann 3 minecraft:generic_kill")
		g.Server.Console("effect clear Ann jump_boost")
		g.Wait(2 * time.Second)
		rigtest.Equal(t, "jump boost, after milk", g.Player("Ann").Effects["jump_boost"].Level, 3)
		rigtest.Equal(t, "absorption, which the new hold must not fill", g.Player("Ann").Absorption, 1)
		g.Want.Hearts("Ann", 12, 12)

		g.Wait(20 * time.Second)
		rigtest.Equal(t, "effects after 20 s", len(g.Player("Ann").Effects), 2)
		g.Wait(40 * time.Second)
		rigtest.Equal(t, "effects after a minute", g.Player("Ann").Effects, nil)
		g.Want.Hearts("Ann", 10, 10)
	})
}

func TestAPotionThatTheVersionLacksStopsTheDeal(t *testing.T) {
	t.Parallel()
	g := rigtest.Open(t, rigtest.Oldest, "")
	g.Files.Save("cards/brewer.yaml", brewer+"      - {action: potion, value: breath_of_the_nautilus, duration: 1m}\n")
	g.Seat("Ann=brewer", "Ben=black_pawn")
	g.Want.Refusal(api.Command{Name: "rolegive"}, "1.21.1 has no potion effect minecraft:breath_of_the_nautilus")
}

func TestNightFollowsTheWorldsClock(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := rigtest.Open(t, version, rigtest.Quick)
		g.Files.Save("cards/owl.yaml", `unit_cards:
  - id: owl
    nation: white
    card_effects:
      - {type: passive, when: {time: night}, effect: {action: buff_speed, value: 20}}
      - {type: passive, trigger: nightfall, effect: {action: damage, value: 1}}
`)
		g.Server.Console("time set 18000") // the deal makes it morning
		g.Begin("Ann=owl", "Ben=black_pawn")
		g.Want.Form("Ann", rigtest.Form{})
		g.Want.Hearts("Ann", 10, 10)
		g.Server.Console("time set 12990")
		g.Wait(2 * time.Second)
		g.Want.Form("Ann", rigtest.Form{Speed: 20})
		g.Want.Hearts("Ann", 9, 10)
	})
}
