package faults

import (
	"slices"
	"testing"
	"time"

	"chessuhc/internal/api"
	"chessuhc/internal/sim/rig/rigtest"
)

const offline = "The referee is offline"

func TestTheDeadStayOutWhileTheDaemonIsAway(t *testing.T) {
	t.Parallel()
	g := begin(open(t))
	g.Must(g.Server.Leave("Dee"))
	g.Do(api.Command{Name: "eliminate", Player: "Dee"})
	g.Must(g.StopDaemon())

	g.KillUnseen("Ada", "Eve")
	g.Want.Mode("Eve", "spectator")
	g.Must(g.Server.Leave("Eve"))
	g.Server.Advance(20 * 10)
	for _, name := range []string{"Dee", "Eve"} {
		g.Must(g.Server.Join(name))
		g.Server.Advance(20)
		g.Want.Mode(name, "spectator")
	}
	if n := g.See.Dropped("golden_apple"); n != kitApples {
		t.Errorf("%d golden apples are on the ground, want Eve's %d", n, kitApples)
	}
}

func TestTheHUDSaysThatTheRefereeIsOffline(t *testing.T) {
	t.Parallel()
	g := begin(open(t))
	g.Must(g.StopDaemon())
	g.Server.Advance(20 * 3)
	g.Want.HUD("Ada", "Queen | White") // a hiccup is no news
	g.Must(g.Server.Leave("Bob"))
	g.Must(g.Server.Join("Bob"))
	g.Server.Advance(20 * 4)
	g.Want.HUD("Ada", offline)
	g.Want.HUD("Bob", offline)

	g.Must(g.StartDaemon())
	g.Turn()
	g.Want.HUD("Ada", "Queen | White")
	g.Want.HUD("Bob", "Queen | Black")
}

// A poll holds 64 events, and the server prints no more than 128 items of a list.
func TestLongBacklog(t *testing.T) {
	rigtest.Long(t)
	t.Parallel()
	pawns := rigtest.Crowd(135, "black_pawn")
	g := openWith(t, options(t, rigtest.Oldest))
	g.Deal(slices.Concat(cast, pawns)...)
	g.Skip(time.Second)

	g.Must(g.StopDaemon())
	g.Must(g.Server.Type("Dee", "/trigger chess.swap set 105"))
	for _, name := range rigtest.Names(pawns) {
		g.Server.RCON("kill " + name)
	}
	g.Server.Advance(20)
	g.Must(g.StartDaemon())
	g.Turn()

	for _, name := range rigtest.Names(pawns) {
		g.Want.HeardTimes("Ada", name+" is captured.", 1)
		g.Want.Mode(name, "spectator")
	}
	// The trigger is behind all the deaths, and as stale as if it were first.
	g.Want.NeverHeard("Dee", "You use Swap")
	g.Want.HeardTimes("Dee", "Try again", 1)
}

func TestAWoundThatKillsIsNotDealtAgain(t *testing.T) {
	t.Parallel()
	g := open(t)
	g.Files.Write("cards/smite.yaml", `
order_cards:
  - id: smite
    params: [{type: unit_target}]
    order_effects: [{target: selected_unit, action: damage, value: 15}]
unit_cards:
  - {id: bishop, orders: [smite]}
`)
	begin(g)
	use(g, "Dee", "smite set 103", "You use Smite")
	for range 4 {
		g.Skip(time.Second)
	}
	g.Want.HeardTimes("Cy", "Your death is undone.", 1)
	g.Want.Mode("Cy", "survival")
}
