package faults

import (
	"fmt"
	"strings"
	"sync/atomic"
	"testing"

	"chessuhc/internal/api"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig"
)

func TestTheGameComesBackPaused(t *testing.T) {
	eachOutage(t, func(t *testing.T, o outage) {
		tb := newGame(t, rig.Options{})
		tb.loot()
		tb.slay("Ada", "Eve")
		tb.pass(10)
		// None of this is saved but Bob, who logs out: a crash leaves three ages.
		tb.use("Ada", "duel set 102", "You use Duel")
		tb.use("Bob", "flee", "You use Flee")
		tb.must(tb.Server.Leave("Bob"))
		tb.pass(20)
		clock := tb.clock()

		tb.suffer(o)
		tb.wantPaused("Eve")
		tb.wantHUD("Ada", clock)
		tb.wantHUD("Ada", "Queen | White")
		tb.wantHUD("Bob", "Queen | Black")
		for name, hearts := range map[string]float64{"Ada": 11, "Bob": 9, "Cy": 10} {
			if got := tb.player(name).Attributes["max_health"].Base / 2; got != hearts {
				t.Errorf("%s has %v hearts, want %v", name, got, hearts)
			}
			if gives := tb.player(name).Gives; gives != 0 {
				t.Errorf("%s was given %d more things", name, gives)
			}
			tb.wantOneKit(name)
		}
		if n := tb.diamonds(); n != 0 {
			t.Errorf("the looted chests hold %d diamonds again", n)
		}
		tb.wantPlayable()
		tb.use("Ada", "duel set 102", "no use of Duel left")
		tb.wantHeard("Ada", "Eve is captured.", 1)
	})
}

// Many players leaving at once would pause the game too. Here the daemon never sees them gone.
func TestARestartPausesEvenIfEveryoneIsBackFirst(t *testing.T) {
	t.Parallel()
	tb := newGame(t, rig.Options{})
	tb.stopServer(false)
	tb.must(tb.StartServer())
	tb.Server.Advance(20)
	for _, s := range cast {
		tb.must(tb.Server.Join(s.name))
	}
	tb.pass(1)
	tb.wantPaused()
	tb.wantHeard("Ada", "The server has restarted", 1)
	tb.wantPlayable()
}

func TestAnOutageJustAfterTheDeal(t *testing.T) {
	eachOutage(t, func(t *testing.T, o outage) {
		tb := newTable(t, rig.Options{})
		tb.openLobby()
		tb.withholdSaves()
		tb.must(tb.ask(api.Command{Name: "rolegive"}))
		tb.Server.Advance(40)
		landed := map[string]practice.Player{}
		for _, s := range cast {
			landed[s.name] = tb.player(s.name)
		}
		tb.must(tb.Server.Leave("Bob")) // so he alone is saved with his kit

		tb.suffer(o)
		tb.wantPaused()
		for name, was := range landed {
			if p := tb.player(name); p.X != was.X || p.Y != was.Y || p.Z != was.Z {
				t.Errorf("%s is at %v %v %v, and had landed at %v %v %v", name, p.X, p.Y, p.Z, was.X, was.Y, was.Z)
			}
			tb.wantOneKit(name)
		}
		if gives := tb.player("Bob").Gives; gives != 0 {
			t.Errorf("Bob was given %d more things", gives)
		}
		if n := tb.diamonds(); n != towerLoot {
			t.Errorf("the chests hold %d diamonds, want %d", n, towerLoot)
		}
		tb.wantHUD("Cy", "Ace | Players")
		tb.wantPlayable()
	})
}

func TestAnOutageHalfwayThroughTheDeal(t *testing.T) {
	eachOutage(t, func(t *testing.T, o outage) {
		tb := newTable(t, rig.Options{})
		tb.openLobby()
		var moved atomic.Bool
		tb.Server.SetFaults(func(command string) practice.Fault {
			isBatch := strings.HasPrefix(command, "function chessuhc:batch")
			fault := practice.Fault{DropBefore: isBatch && moved.Load()}
			moved.CompareAndSwap(false, isBatch && strings.Contains(command, "run tp @s"))
			return fault
		})
		tb.must(tb.ask(api.Command{Name: "rolegive"}))
		if tb.player("Ada").Y > 100 || tb.player("Fay").Count(goldenApples) > 0 {
			t.Fatal("the deal did not stop halfway")
		}

		tb.suffer(o)
		tb.wantPaused()
		for _, s := range cast {
			tb.wantOneKit(s.name)
			if y := tb.player(s.name).Y; y > 100 {
				t.Errorf("%s is at height %v", s.name, y)
			}
		}
		if n := tb.diamonds(); n != towerLoot {
			t.Errorf("the chests hold %d diamonds, want %d", n, towerLoot)
		}
		tb.wantPlayable()
	})
}

func TestAnOutageBetweenACaptureAndItsSave(t *testing.T) {
	eachOutage(t, func(t *testing.T, o outage) {
		tb := newGame(t, rig.Options{})
		tb.withholdSaves()
		tb.slay("Ada", "Eve")
		if tb.Turn(t.Context()) == nil {
			t.Fatal("no save followed the capture")
		}

		tb.suffer(o)
		tb.wantPaused("Eve")
		if items := tb.player("Eve").Inventory; len(items) > 0 {
			t.Errorf("Eve has her items back: %v", items)
		}
		// After a crash this death has the number that Eve's had.
		tb.wantPlayable()
		tb.wantHeard("Ada", "Eve is captured.", 1)
		tb.wantHeard("Ada", "You now have", 1)
	})
}

func TestAnOutageDuringAPause(t *testing.T) {
	eachOutage(t, func(t *testing.T, o outage) {
		tb := newGame(t, rig.Options{})
		tb.pass(5)
		tb.do(api.Command{Name: "pause"})
		clock := tb.clock()
		tb.pass(5)

		tb.suffer(o)
		tb.wantPaused()
		tb.wantHUD("Ada", clock)
		tb.wantPlayable()
	})
}

func TestACrashCannotBringBackADeathThatWasDealtWith(t *testing.T) {
	t.Parallel()
	tb := newGame(t, rig.Options{})
	tb.slay("Ada", "Cy")
	tb.Server.RCON("save-all") // an autosave, with the Ace's first death still in the ledger
	tb.pass(1)
	tb.use("Dee", "role", "Your role") // a later event, so that the death is not the last one seen

	tb.suffer(outage{crash: true})
	tb.wantPaused()
	tb.wantOneKit("Cy")
	tb.wantHeard("Cy", "Your death is undone.", 1)
	tb.wantPlayable()
}

// The daemon's last word to the server, which it repeats, acknowledges an event of the same number as the new death.
func TestADeathAfterACrashThatTheDaemonMissedCounts(t *testing.T) {
	t.Parallel()
	tb := newGame(t, rig.Options{})
	tb.Server.SetFaults(func(command string) practice.Fault {
		return practice.Fault{DropBefore: strings.Contains(command, "ledger/ack")}
	})
	tb.Server.RCON("kill Eve")
	if tb.Turn(t.Context()) == nil {
		t.Fatal("the death was not acknowledged")
	}
	tb.must(tb.StopDaemon())
	tb.stopServer(true)
	tb.must(tb.StartServer())
	for _, s := range cast {
		tb.must(tb.Server.Join(s.name))
	}
	tb.Server.Advance(20 * 60) // past the tick at which it crashed
	tb.Server.RCON("kill Dee")
	tb.Server.Advance(5)

	tb.must(tb.StartDaemon())
	tb.settle()
	tb.wantPaused("Dee", "Eve")
	tb.wantHeard("Ada", "Dee is captured.", 1)
	tb.wantHeard("Ada", "Eve is captured.", 1)
}

func TestADeathBeforeARestartThatTheDaemonMissedCounts(t *testing.T) {
	t.Parallel()
	tb := newGame(t, rig.Options{})
	tb.must(tb.StopDaemon())
	tb.slay("Ada", "Eve")
	tb.suffer(outage{daemonToo: true})
	tb.wantPaused("Eve")
	if got := tb.player("Ada").Attributes["max_health"].Base; got != 22 {
		t.Errorf("Ada's maximum health is %v, want a heart more for the capture", got)
	}
}

func TestADuelOutlastsAnOutage(t *testing.T) {
	eachOutage(t, func(t *testing.T, o outage) {
		tb := newGame(t, rig.Options{})
		stood := tb.player("Ada")
		tb.use("Ada", "duel set 102", "You use Duel")
		tb.pass(2)

		tb.suffer(o)
		tb.do(api.Command{Name: "resume"})
		tb.pass(6)
		for _, name := range []string{"Ada", "Bob"} {
			if p := tb.player(name); p.Y < 300 || !p.OnGround {
				t.Errorf("%s is at height %v, not on the platform", name, p.Y)
			}
		}
		tb.slay("Ada", "Bob")
		tb.pass(1)
		if p := tb.player("Ada"); fmt.Sprint(p.X, p.Y, p.Z) != fmt.Sprint(stood.X, stood.Y, stood.Z) {
			t.Errorf("Ada is at %v %v %v, not back where she stood", p.X, p.Y, p.Z)
		}
		if n := tb.dropped(goldenApples); n != kitApples {
			t.Errorf("%d golden apples came down, want %d", n, kitApples)
		}
	})
}
