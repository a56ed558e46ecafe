package faults

import (
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"chessuhc/internal/api"
	"chessuhc/internal/minecraft/protocol"
	"chessuhc/internal/sim/practice"
)

func TestTheGameComesBackPaused(t *testing.T) {
	eachOutage(t, func(t *testing.T, o outage) {
		g := begin(open(t))
		loot(g)
		g.KillUnseen("Ada", "Eve")
		g.Skip(10 * time.Second)
		// None of this is saved but Bob, who logs out: a crash leaves three ages.
		use(g, "Ada", "duel set 102", "You use Duel")
		use(g, "Bob", "flee", "You use Flee")
		g.Must(g.Server.Leave("Bob"))
		g.Skip(20 * time.Second)
		clock := clock(g)

		suffer(g, o)
		wantPaused(g, "Eve")
		g.Want.HUD("Ada", clock)
		g.Want.HUD("Ada", "Queen | White")
		g.Want.HUD("Bob", "Queen | Black")
		for name, hearts := range map[string]float64{"Ada": 11, "Bob": 9, "Cy": 10} {
			if got := g.Player(name).Attributes["max_health"].Base / 2; got != hearts {
				t.Errorf("%s has %v hearts, want %v", name, got, hearts)
			}
			if gives := g.Player(name).Gives; gives != 0 {
				t.Errorf("%s was given %d more things", name, gives)
			}
			wantOneKit(g, name)
		}
		if n := diamonds(g); n != 0 {
			t.Errorf("the looted chests hold %d diamonds again", n)
		}
		wantPlayable(g)
		use(g, "Ada", "duel set 102", "no use of Duel left")
		g.Want.HeardTimes("Ada", "Eve is captured.", 1)
	})
}

// Many players leaving at once would pause the game too. Here the daemon never sees them gone.
func TestARestartPausesEvenIfEveryoneIsBackFirst(t *testing.T) {
	t.Parallel()
	g := begin(open(t))
	g.StopServer(false)
	g.Must(g.StartServer())
	g.Server.Advance(20)
	for _, name := range names {
		g.Must(g.Server.Join(name))
	}
	g.Skip(time.Second)
	wantPaused(g)
	g.Want.HeardTimes("Ada", "The server has restarted", 1)
	wantPlayable(g)
}

// From 26.4 a server refuses commands while it starts. Its own words are not known.
func TestAServerThatRefusesCommandsAtFirst(t *testing.T) {
	t.Parallel()
	g := begin(open(t))
	g.StopServer(false)
	g.Must(g.StartServer())
	g.Server.SetFaults(func(string) practice.Fault { return practice.Fault{Refuse: "The server is still starting"} })
	for range 10 {
		g.Server.Advance(1)
		// That error alone would end the daemon.
		if err := g.TryTurn(); err == nil || errors.As(err, new(*protocol.NoPacksError)) {
			t.Fatalf("with every command refused, a turn gave %v", err)
		}
	}
	g.Server.SetFaults(nil)
	g.Join(names...)
	g.Skip(time.Second)
	wantPaused(g)
	wantPlayable(g)
}

func TestAnOutageJustAfterTheDeal(t *testing.T) {
	eachOutage(t, func(t *testing.T, o outage) {
		g := open(t)
		g.Seat(cast...)
		withholdSaves(g)
		_, err := g.TryDo(api.Command{Name: "rolegive"})
		g.Must(err)
		g.Server.Advance(40)
		landed := map[string]practice.Player{}
		for _, name := range names {
			landed[name] = g.Player(name)
		}
		g.Must(g.Server.Leave("Bob")) // so he alone is saved with his kit

		suffer(g, o)
		wantPaused(g)
		for name, was := range landed {
			if p := g.Player(name); p.X != was.X || p.Y != was.Y || p.Z != was.Z {
				t.Errorf("%s is at %v %v %v, and had landed at %v %v %v", name, p.X, p.Y, p.Z, was.X, was.Y, was.Z)
			}
			wantOneKit(g, name)
		}
		if gives := g.Player("Bob").Gives; gives != 0 {
			t.Errorf("Bob was given %d more things", gives)
		}
		if n := diamonds(g); n != towerLoot {
			t.Errorf("the chests hold %d diamonds, want %d", n, towerLoot)
		}
		g.Want.HUD("Cy", "Ace | Players")
		wantPlayable(g)
	})
}

func TestAnOutageHalfwayThroughTheDeal(t *testing.T) {
	eachOutage(t, func(t *testing.T, o outage) {
		g := open(t)
		g.Seat(cast...)
		var moved atomic.Bool
		g.Server.SetFaults(func(command string) practice.Fault {
			isBatch := strings.HasPrefix(command, "function chessuhc:batch")
			fault := practice.Fault{DropBefore: isBatch && moved.Load()}
			moved.CompareAndSwap(false, isBatch && strings.Contains(command, "run tp @s"))
			return fault
		})
		_, err := g.TryDo(api.Command{Name: "rolegive"})
		g.Must(err)
		if g.Player("Ada").Y > 100 || g.See.Count("Fay", "golden_apple") > 0 {
			t.Fatal("the deal did not stop halfway")
		}

		suffer(g, o)
		wantPaused(g)
		for _, name := range names {
			wantOneKit(g, name)
			if y := g.Player(name).Y; y > 100 {
				t.Errorf("%s is at height %v", name, y)
			}
		}
		if n := diamonds(g); n != towerLoot {
			t.Errorf("the chests hold %d diamonds, want %d", n, towerLoot)
		}
		wantPlayable(g)
	})
}

func TestAnOutageBetweenACaptureAndItsSave(t *testing.T) {
	eachOutage(t, func(t *testing.T, o outage) {
		g := begin(open(t))
		withholdSaves(g)
		g.KillUnseen("Ada", "Eve")
		if g.TryTurn() == nil {
			t.Fatal("no save followed the capture")
		}

		suffer(g, o)
		wantPaused(g, "Eve")
		if items := g.Player("Eve").Inventory; len(items) > 0 {
			t.Errorf("Eve has her items back: %v", items)
		}
		// After a crash this death has the number that Eve's had.
		wantPlayable(g)
		g.Want.HeardTimes("Ada", "Eve is captured.", 1)
		g.Want.HeardTimes("Ada", "You now have", 1)
	})
}

func TestAnOutageDuringAPause(t *testing.T) {
	eachOutage(t, func(t *testing.T, o outage) {
		g := begin(open(t))
		g.Skip(5 * time.Second)
		g.Host("pause")
		clock := clock(g)
		g.Skip(5 * time.Second)

		suffer(g, o)
		wantPaused(g)
		g.Want.HUD("Ada", clock)
		wantPlayable(g)
	})
}

func TestACrashCannotBringBackADeathThatWasDealtWith(t *testing.T) {
	t.Parallel()
	g := begin(open(t))
	g.KillUnseen("Ada", "Cy")
	g.Server.RCON("save-all") // an autosave, with the Ace's first death still in the ledger
	g.Skip(time.Second)
	use(g, "Dee", "role", "Your role") // a later event, so that the death is not the last one seen

	suffer(g, outage{crash: true})
	wantPaused(g)
	g.Want.Kit("Cy")
	g.Want.HeardTimes("Cy", "Your death is undone.", 1)
	wantPlayable(g)
}

// The daemon's last word to the server, which it repeats, acknowledges an event of the same number as the new death.
func TestADeathAfterACrashThatTheDaemonMissedCounts(t *testing.T) {
	t.Parallel()
	g := begin(open(t))
	g.Server.SetFaults(func(command string) practice.Fault {
		return practice.Fault{DropBefore: strings.Contains(command, "ledger/ack")}
	})
	g.Server.RCON("kill Eve")
	if g.TryTurn() == nil {
		t.Fatal("the death was not acknowledged")
	}
	g.Must(g.StopDaemon())
	g.StopServer(true)
	g.Must(g.StartServer())
	for _, name := range names {
		g.Must(g.Server.Join(name))
	}
	g.Server.Advance(20 * 60) // past the tick at which it crashed
	g.Server.RCON("kill Dee")
	g.Server.Advance(5)

	g.Must(g.StartDaemon())
	g.Turn()
	wantPaused(g, "Dee", "Eve")
	g.Want.HeardTimes("Ada", "Dee is captured.", 1)
	g.Want.HeardTimes("Ada", "Eve is captured.", 1)
}

func TestADeathBeforeARestartThatTheDaemonMissedCounts(t *testing.T) {
	t.Parallel()
	g := begin(open(t))
	g.Must(g.StopDaemon())
	g.KillUnseen("Ada", "Eve")
	suffer(g, outage{daemonToo: true})
	wantPaused(g, "Eve")
	if got := g.Player("Ada").Attributes["max_health"].Base; got != 22 {
		t.Errorf("Ada's maximum health is %v, want a heart more for the capture", got)
	}
}

func TestADuelOutlastsAnOutage(t *testing.T) {
	eachOutage(t, func(t *testing.T, o outage) {
		g := begin(open(t))
		stood := g.Player("Ada")
		use(g, "Ada", "duel set 102", "You use Duel")
		g.Skip(2 * time.Second)

		suffer(g, o)
		g.Host("resume")
		g.Skip(6 * time.Second)
		for _, name := range []string{"Ada", "Bob"} {
			if p := g.Player(name); p.Y < 300 || !p.OnGround {
				t.Errorf("%s is at height %v, not on the platform", name, p.Y)
			}
		}
		g.KillUnseen("Ada", "Bob")
		g.Skip(time.Second)
		if p := g.Player("Ada"); fmt.Sprint(p.X, p.Y, p.Z) != fmt.Sprint(stood.X, stood.Y, stood.Z) {
			t.Errorf("Ada is at %v %v %v, not back where she stood", p.X, p.Y, p.Z)
		}
		if n := g.See.Dropped("golden_apple"); n != kitApples {
			t.Errorf("%d golden apples came down, want %d", n, kitApples)
		}
	})
}
