package faults

import (
	"fmt"
	"testing"

	"chessuhc/internal/api"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig"
)

const offline = "The referee is offline"

func TestTheDeadStayOutWhileTheDaemonIsAway(t *testing.T) {
	t.Parallel()
	tb := newGame(t, rig.Options{})
	tb.must(tb.Server.Leave("Dee"))
	tb.do(api.Command{Name: "eliminate", Player: "Dee"})
	tb.must(tb.StopDaemon())

	tb.slay("Ada", "Eve")
	tb.wantMode("Eve", "spectator")
	tb.must(tb.Server.Leave("Eve"))
	tb.Server.Advance(20 * 10)
	for _, name := range []string{"Dee", "Eve"} {
		tb.must(tb.Server.Join(name))
		tb.Server.Advance(20)
		tb.wantMode(name, "spectator")
	}
	if n := tb.dropped(goldenApples); n != kitApples {
		t.Errorf("%d golden apples are on the ground, want Eve's %d", n, kitApples)
	}
}

func TestTheHUDSaysThatTheRefereeIsOffline(t *testing.T) {
	t.Parallel()
	tb := newGame(t, rig.Options{})
	tb.must(tb.StopDaemon())
	tb.Server.Advance(20 * 3)
	tb.wantHUD("Ada", "Queen | White") // a hiccup is no news
	tb.must(tb.Server.Leave("Bob"))
	tb.must(tb.Server.Join("Bob"))
	tb.Server.Advance(20 * 4)
	tb.wantHUD("Ada", offline)
	tb.wantHUD("Bob", offline)

	tb.must(tb.StartDaemon())
	tb.settle()
	tb.wantHUD("Ada", "Queen | White")
	tb.wantHUD("Bob", "Queen | Black")
}

// A poll holds 64 events, and the server prints no more than 128 items of a list.
func TestALongBacklog(t *testing.T) {
	t.Parallel()
	const players = 135
	seats := append([]seat{}, cast...)
	for n := range players {
		seats = append(seats, seat{fmt.Sprint("Pawn", n), "black_pawn"})
	}
	tb := newTable(t, rig.Options{Server: practice.Options{Version: "1.21.1"}})
	tb.gather(seats)
	tb.do(api.Command{Name: "start"})
	tb.assign(cast)
	tb.deal()
	tb.pass(1)

	tb.must(tb.StopDaemon())
	tb.must(tb.Server.Type("Dee", "/trigger chess.swap set 105"))
	for _, s := range seats[len(cast):] {
		tb.Server.RCON("kill " + s.name)
	}
	tb.Server.Advance(20)
	tb.must(tb.StartDaemon())
	tb.settle()

	for _, s := range seats[len(cast):] {
		tb.wantHeard("Ada", s.name+" is captured.", 1)
		tb.wantMode(s.name, "spectator")
	}
	// The trigger is behind all the deaths, and as stale as if it were first.
	tb.wantHeard("Dee", "You use Swap", 0)
	tb.wantHeard("Dee", "Try again", 1)
}

func TestAWoundThatKillsIsNotDealtAgain(t *testing.T) {
	t.Parallel()
	tb := newTable(t, rig.Options{})
	tb.write("cards/smite.yaml", `
order_cards:
  - id: smite
    params: [{type: unit_target}]
    order_effects: [{target: selected_unit, action: damage, value: 15}]
unit_cards:
  - {id: bishop, orders: [smite]}
`)
	tb.begin()
	tb.use("Dee", "smite set 103", "You use Smite")
	for range 4 {
		tb.pass(1)
	}
	tb.wantHeard("Cy", "Your death is undone.", 1)
	tb.wantMode("Cy", "survival")
}
