package cards

import (
	"strings"
	"testing"
	"time"

	"chessuhc/internal/sim/rig/rigtest"
)

func TestAHostsWordsStayText(t *testing.T) {
	const words = `"},{"selector":"@a"} \\n $(name) {{.Name}} %s <b> '`
	long := strings.Repeat("語", 200)
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := rigtest.Open(t, version, rigtest.Quick)
		g.Files.Save("cards/crier.yaml", `unit_cards: [{id: crier, nation: white, orders: [cry]}]
order_cards:
  - id: cry
    order_effects:
      - {action: tell, target: everyone, value: `+long+`}
      - action: tell
        target: enemy
        value: |
          `+words+"\n")
		g.Begin("Ann=crier", "Ben=black_pawn")
		g.Type("Ann", "/trigger chess.cry")
		g.Want.Heard("Ben", words, long)
		g.Want.NeverHeard("Ann", "selector")
		g.Want.Answer("Ben", "/trigger chess.journal", words)
	})
}

func TestAGameCardHealsOnTheClockAndHurtsWithNoKiller(t *testing.T) {
	t.Parallel()
	g := rigtest.Open(t, rigtest.Newest, rigtest.Quick)
	g.Files.Save("cards/rules.yaml", `game_cards:
  - id: final_heal
    card_effects:
      - {type: passive, trigger: {type: clock, at: 20s}, effect: {target: all, action: heal, value: 100}}
      - {type: passive, trigger: {type: clock, at: 40s}, effect: {target: {role: pawn}, action: damage, value: 100}}
`)
	g.Begin("Ann=white_queen", "Ben=black_pawn", "Cat=black_king")
	g.Server.Console("damage Ann 6 minecraft:generic_kill")
	g.Wait(10 * time.Second)
	g.Want.Hearts("Ann", 7, 10)
	g.Wait(12 * time.Second)
	g.Want.Hearts("Ann", 10, 10)
	g.Skip(20 * time.Second)
	g.Wait(2 * time.Second)
	g.Want.Announced("Ben is captured.")
	g.Want.Hearts("Ann", 10, 10)
}

func TestAGrantedOrderHasItsTrigger(t *testing.T) {
	t.Parallel()
	g := rigtest.Open(t, rigtest.Newest, rigtest.Quick)
	g.Files.Save("cards/tutor.yaml", `unit_cards: [{id: tutor, nation: white, orders: [teach]}]
order_cards:
  - {id: teach, order_effects: {target: enemy, action: grant, value: bake, duration: 20s}}
  - {id: bake, cooldown: 1m, order_effects: {action: give, value: cake}}
`)
	g.Begin("Ann=tutor", "Ben=black_pawn")
	g.Want.Answer("Ben", "/trigger chess.bake", "not one of your powers")
	g.Type("Ann", "/trigger chess.teach")
	g.Type("Ben", "/trigger chess.bake")
	g.Want.Answer("Ben", "/trigger chess.bake", "Bake is ready again in")
	rigtest.Equal(t, "cakes", g.See.Count("Ben", "cake"), 1)
	g.Skip(20 * time.Second)
	g.Want.Heard("Ben", "You lose a power: Bake.")
}

func TestTheHostIsWarnedOnceOfACardThatDoesNothing(t *testing.T) {
	t.Parallel()
	const owl = "unit_cards: [{id: king, card_effects: {type: deploy, effect: {action: add_keyword, value: blindness}}}]\n"
	g := rigtest.Open(t, rigtest.Newest, "")
	g.Files.Save("cards/owl.yaml", owl)
	g.Files.Save("cards/owl.yaml", owl+"kredits: 4\n")
	g.Want.PrintedTimes(`did you mean "blind"?`, 1)
}
