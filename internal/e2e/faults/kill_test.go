package faults

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
	"time"

	"chessuhc/internal/minecraft/protocol"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig/rigtest"
)

// killer kills the daemon once for each aim: before a command runs, after it, or a moment later.
type killer struct {
	child  *rigtest.Child
	chance *rand.Rand

	mu    sync.Mutex
	left  int // commands until the kill; 0 when it is not aimed
	how   int
	delay time.Duration
	fired sync.WaitGroup
}

const (
	beforeItRuns = iota
	beforeTheReply
	aMomentLater // which can fall inside a commit
)

func (k *killer) aim(within int) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.left, k.how = 1+k.chance.IntN(within), k.chance.IntN(3)
	k.delay = time.Duration(k.chance.Int64N(int64(3 * time.Millisecond)))
	k.fired.Add(1)
}

func (k *killer) hook(command string) practice.Fault {
	k.mu.Lock()
	defer k.mu.Unlock()
	// The deal asks dozens of questions that change nothing, and would draw most of its kills.
	if k.left == 0 || command != protocol.PollCommand && command != "save-all" && !strings.HasPrefix(command, "function chessuhc:batch") {
		return practice.Fault{}
	}
	if k.left--; k.left > 0 {
		return practice.Fault{}
	}
	if k.how == aMomentLater {
		time.AfterFunc(k.delay, k.fire)
		return practice.Fault{}
	}
	k.fire()
	return practice.Fault{DropBefore: k.how == beforeItRuns}
}

func (k *killer) fire() {
	k.child.Kill()
	k.fired.Done()
}

// finish kills the daemon now, if the step ended before its moment came.
func (k *killer) finish() {
	k.mu.Lock()
	late := k.left > 0
	k.left = 0
	k.mu.Unlock()
	if late {
		k.fire()
	}
	k.fired.Wait()
}

// playWithKills plays the script with one kill in each step.
func playWithKills(t *testing.T, seed uint64, version string) {
	g := spawn(t, version)
	k := &killer{child: g.Child, chance: rand.New(rand.NewPCG(seed, 0))}
	g.Server.SetFaults(k.hook)
	playScript(g, func(s step, play func()) {
		k.aim(s.commands)
		play()
		k.finish()
	})
	if starts := strings.Count(g.Console(), "Dashboard:"); starts != 1+len(script) {
		t.Errorf("the daemon started %d times, want once and after each of %d kills", starts, len(script))
	}
}

func TestKilledInEachStepOfAGame(t *testing.T) {
	rigtest.Slow(t)
	t.Parallel()
	playWithKills(t, 0, "")
}

func TestLongKilled200Times(t *testing.T) {
	rigtest.Long(t)
	t.Parallel()
	versions := practice.Versions()
	for game := 0; game*len(script) < 200; game++ {
		version := versions[game%len(versions)]
		rigtest.Run(t, fmt.Sprintf("seed %d on %s", game+1, version), func(t *testing.T) {
			playWithKills(t, uint64(game+1), version)
		})
	}
}

func TestADeathWhileTheDaemonIsDownCountsAtItsOwnTime(t *testing.T) {
	t.Parallel()
	g := begin(spawn(t, ""))
	g.Child.Kill()
	// Ada is alive when she captures Eve, and earns her heart; Bob is not when he captures Dee.
	g.KillUnseen("Ada", "Eve")
	g.KillUnseen("Fay", "Bob")
	g.KillUnseen("Bob", "Dee")
	g.Must(g.Server.Leave("Dee"))
	g.Server.Advance(20 * 90)
	g.Turn()

	for _, name := range []string{"Eve", "Bob", "Dee"} {
		g.Want.HeardTimes("Ada", name+" is captured.", 1)
	}
	g.Want.HeardTimes("Ada", "You now have 11 permanent hearts", 1)
	g.Want.NeverHeard("Bob", "You now have")
	g.Want.HUD("Fay", "Queen | White")
	g.Want.HUD("Ada", clock(g))
}
