package faults

import (
	"fmt"
	"net"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"chessuhc/internal/api"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig/rigtest"
	"chessuhc/rcon"
)

// A tunnel with a small segment size splits long packets, and the server hangs up on half a packet.
func TestAWholeGameOverALinkThatSplits(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := expectFaults(rigtest.NewServer(t, options(t, version)))
		g.Server.SetLink(practice.Link{SplitOver: 536})
		g.Must(g.StartDaemon())
		g.Turn()
		playScript(g, func(s step, play func()) {
			if play(); s.name == "swap" {
				g.Want.Answer("Ada", "/trigger chess", "Duel")
			}
		})
		g.Want.PrintedTimes("they now go in pieces", 1)
	})
}

// A host gives each command once, and nothing long has been sent before the deal.
func TestALinkThatBeginsToSplitInTheLobby(t *testing.T) {
	t.Parallel()
	opts := options(t, "")
	opts.Config = strings.Replace(settings, "pregenerate: false}", "pregenerate: true}\nboard: {square: 25}", 1)
	g := openWith(t, opts)
	g.Seat(cast...)
	g.Server.SetLink(practice.Link{SplitOver: 536})
	g.Retry("generate the board", func() error {
		if g.Skip(time.Second); g.See.Heard("Ada", "The board is generated") == 0 {
			return fmt.Errorf("it is at %+v", g.Daemon.Pregen())
		}
		return nil
	})
	deal(g)
	g.Skip(time.Second)
	for _, name := range names {
		wantOneKit(g, name)
	}
	wantRunning(g)
}

func TestASlowSaveIsNotAskedForAgain(t *testing.T) {
	t.Parallel()
	opts := options(t, "")
	opts.Daemon.RCON = []rcon.Option{rcon.WithTimeout(300 * time.Millisecond)}
	g := begin(openWith(t, opts))
	g.Server.SetLink(practice.Link{SaveTime: time.Second})
	before := g.Server.Stats().Saves
	for _, victim := range []string{"Eve", "Dee"} {
		g.Kill("Ada", victim)
		g.Wait(5 * time.Second)
		g.Want.HeardTimes("Ada", victim+" is captured.", 1)
	}
	rigtest.Equal(t, "saves", g.Server.Stats().Saves-before, 1)
	g.Want.PrintedTimes("did not confirm that it saved", 1)
	g.Want.HUD("Ada", clock(g))
}

func TestAChangedPasswordIsReadAgain(t *testing.T) {
	t.Parallel()
	g := begin(open(t))
	g.Files.Edit("../server.properties", g.Server.Password(), "changed")
	// Until it restarts, the server keeps the old one.
	g.Reload()
	g.Server.SetFaults(func(string) practice.Fault { g.Server.SetFaults(nil); return practice.Fault{DropBefore: true} })
	use(g, "Ada", "role", "Your role")

	suffer(g, outage{})
	rigtest.Equal(t, "the password", g.Server.Password(), "changed")
	wantPaused(g)
	wantPlayable(g)
}

func TestAWrongAddressForAMoment(t *testing.T) {
	t.Parallel()
	g := begin(open(t))
	wrong, err := net.Listen("tcp", "127.0.0.1:0")
	g.Must(err)
	defer wrong.Close()
	go func() {
		for conn, err := wrong.Accept(); err == nil; conn, err = wrong.Accept() {
			conn.Close()
		}
	}()
	config := g.Files.Read("config.yaml")
	g.Files.Write("config.yaml", fmt.Sprintf("%srcon: {address: '%s'}\n", config, wrong.Addr()))
	g.Reload()
	g.KillUnseen("Ada", "Eve")
	g.Server.Advance(20 * 5)
	_ = g.TryTurn()
	g.Files.Save("config.yaml", config)
	g.Want.HeardTimes("Ada", "Eve is captured.", 1)
	g.Want.HUD("Ada", clock(g))
	wantRunning(g)
}

func TestAHungServerShowsAndCommandsTimeOut(t *testing.T) {
	rigtest.Slow(t)
	t.Parallel()
	g := begin(open(t))
	beats, _ := g.Loop()
	var hung atomic.Bool
	release := make(chan struct{})
	g.Server.SetFaults(func(string) practice.Fault {
		hung.Store(true)
		<-release
		return practice.Fault{}
	})
	health := func() api.Health { return g.Daemon.View("").Health }
	beats <- time.Time{}
	g.Eventually("health shows the hang", func() bool { return hung.Load() && !health().Connected })
	rigtest.Contains(t, "health", fmt.Sprint(health()), "stopped answering")
	g.Want.Refusal(api.Command{Name: "pause"}, "Nothing was done", "stopped answering")

	close(release)
	g.Eventually("health shows the recovery", func() bool { beats <- time.Time{}; return health().Connected })
	g.Want.NeverHeard("Ada", "Game paused")
}
