package evening

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"chessuhc/internal/api"
	"chessuhc/internal/daemon/store"
	"chessuhc/internal/sim/rig/rigtest"
)

func TestAChainOfDeathsWedgesNothing(t *testing.T) {
	t.Parallel()
	g := rigtest.Open(t, rigtest.Newest, rigtest.Quick)
	g.Files.Save("cards/chain.yaml", `
unit_cards: [{id: pawn, countermeasures: [revenge]}]
countermeasure_cards:
  - id: revenge
    trigger_conditions: [{type: unit_destroyed, filter: self, timing: before_combat}]
    counter_effects: [{action: resurrect}, {action: destroy, target: enemy, delay: 1s}]
`)
	g.Begin(rigtest.Crowd(10, "white_pawn", "black_pawn")...)
	g.Timer(0)
	g.Kill("P002", "P001")
	g.Wait(2 * time.Second)
	g.RestartDaemon()
	g.Wait(20 * time.Second)
	g.Want.HUD("P001", "0:24")
	g.Want.Printed("Look for a loop")
	g.Want.NeverHeard("P001", "is captured")
	before := g.Server.Stats().RoundTrips
	g.Wait(10 * rigtest.Beat)
	if trips := g.Server.Stats().RoundTrips - before; trips > 30 {
		t.Errorf("ten turns still take %d round trips", trips)
	}
	if info, err := os.Stat(g.Files.Path(store.File)); err != nil || info.Size() > 4<<20 {
		t.Errorf("the state file: %v, %v", info, err)
	}

	g.Kill("P002", "P001")
	g.Wait(2 * time.Second)
	g.Host("stop")
	g.Wait(time.Second)
	for _, name := range g.Server.Online() {
		g.Want.Items(name)
		g.Want.SafeGround(name)
	}
}

func TestManyGiftsStayCheapAndArriveOnce(t *testing.T) {
	rigtest.Slow(t)
	t.Parallel()
	const gifts, atOnce = 1100, 10
	g := rigtest.Open(t, rigtest.Newest, rigtest.Quick)
	g.Files.Save("cards/gift.yaml", fmt.Sprintf("unit_cards: [{id: pawn, orders: [gift]}]\norder_cards: [{id: gift, order_effects: [%s]}]\n",
		strings.Repeat("{action: give, value: stick}, ", atOnce)))
	g.Begin("Ann=white_pawn", "Ben=black_pawn")
	for range gifts / atOnce {
		g.Type("Ann", "/trigger chess.gift")
	}
	comesBack := func(how string, leave func()) {
		t.Helper()
		rigtest.Equal(t, "sticks before "+how, g.See.Count("Ann", "stick"), gifts)
		if tags := len(g.Player("Ann").Tags); tags > 100 {
			t.Errorf("Ann has %d tags", tags)
		}
		leave()
		before := g.Server.Stats().RoundTrips
		g.Join("Ann")
		g.Wait(2 * rigtest.Beat)
		if trips := g.Server.Stats().RoundTrips - before; trips > 40 {
			t.Errorf("%s took %d round trips", how, trips)
		}
		rigtest.Equal(t, "sticks after "+how, g.See.Count("Ann", "stick"), gifts)
	}
	comesBack("a rejoin", func() { g.Leave("Ann") })
	comesBack("a new daemon", func() { g.Leave("Ann"); g.RestartDaemon() })
	g.RestartServer(true)
	g.Wait(time.Second)
	rigtest.Equal(t, "sticks after a crash", g.See.Count("Ann", "stick"), gifts)
}

func TestACardsMistypedItemIsNamedBeforeTheDeal(t *testing.T) {
	t.Parallel()
	g := rigtest.Open(t, rigtest.Newest, "")
	g.MayReject("gold_aple|iron_swrod")
	for mistake, card := range map[string]string{
		"gold_aple":  "order_cards: [{id: protect, order_effects: [{action: give, value: gold_aple}]}]",
		"iron_swrod": "unit_cards: [{id: rook, card_effects: [{type: deploy, effect: {action: give, value: {item: iron_swrod}}}]}]",
	} {
		g.Files.Save("cards/house.yaml", card)
		g.Seat(cast...)
		g.Want.Refusal(api.Command{Name: "rolegive"}, mistake)
		g.Want.NeverHeard("Ann", "Your role")
	}
}
