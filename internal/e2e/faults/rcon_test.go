package faults

import (
	"context"
	"math/rand/v2"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"chessuhc/internal/api"
	"chessuhc/internal/daemon"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig"
	"chessuhc/internal/sim/rig/rigtest"
	"chessuhc/rcon"
)

// listReply is what a monitoring script leaves in the shared buffer.
const listReply = "There are 0 of a max of 20 players online: "

var faults = map[string]practice.Fault{
	"dropped before": {DropBefore: true},
	"dropped after":  {DropAfter: true},
	"wiped":          {Wipe: true},
	"garbled":        {Garble: listReply},
}

// striker gives each kind of command one fault, until it is reset.
type striker struct {
	fault practice.Fault

	mu     sync.Mutex
	struck map[string]bool
}

func (s *striker) reset() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.struck = map[string]bool{}
}

func (s *striker) hook(command string) practice.Fault {
	s.mu.Lock()
	defer s.mu.Unlock()
	words := strings.Fields(command)
	kind := strings.Join(words[:min(2, len(words))], " ")
	if words[0] == "execute" {
		kind = strings.Join(words[:min(4, len(words))], " ")
	}
	if s.struck[kind] {
		return practice.Fault{}
	}
	s.struck[kind] = true
	return s.fault
}

// strike makes faults from now on, and at the end checks that there were some of each kind that matters.
func (tb *table) strike(fault practice.Fault) *striker {
	s := &striker{fault: fault}
	s.reset()
	var mu sync.Mutex
	var all strings.Builder
	tb.Server.SetFaults(func(command string) practice.Fault {
		f := s.hook(command)
		if f != (practice.Fault{}) {
			mu.Lock()
			defer mu.Unlock()
			all.WriteString(command + "\n")
		}
		return f
	})
	tb.t.Cleanup(func() {
		mu.Lock()
		defer mu.Unlock()
		for _, kind := range []string{"chessuhc:poll", "chessuhc:batch", "chessuhc:survey", "chessuhc:audit", "list uuids", "save-all", "tick freeze"} {
			if !strings.Contains(all.String(), kind) {
				tb.t.Errorf("no %s met the fault", kind)
			}
		}
	})
	return s
}

func TestEachKindOfCommandFailsInEachStep(t *testing.T) {
	t.Parallel()
	for name, fault := range faults {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tb := newTable(t, rig.Options{})
			s := tb.strike(fault)
			tb.playScript(func(_ step, play func()) {
				s.reset()
				play()
			})
		})
	}
}

func TestEachKindOfCommandStalls(t *testing.T) {
	t.Parallel()
	impatient := daemon.Options{RCON: []rcon.Option{rcon.WithTimeout(300 * time.Millisecond)}}
	tb := newTable(t, rig.Options{Daemon: impatient})
	tb.strike(practice.Fault{Stall: time.Hour})
	tb.playScript(func(_ step, play func()) { play() })
}

// atRandom makes one command in so many fail, in any way but a stall.
func atRandom(seed uint64, oneIn int) func(string) practice.Fault {
	var mu sync.Mutex
	chance := rand.New(rand.NewPCG(seed, 0))
	kinds := []string{"dropped before", "dropped after", "wiped", "garbled"}
	return func(string) practice.Fault {
		mu.Lock()
		defer mu.Unlock()
		if chance.IntN(oneIn) > 0 {
			return practice.Fault{}
		}
		return faults[kinds[chance.IntN(len(kinds))]]
	}
}

func playWithRandomFaults(t *testing.T, seed uint64, opts practice.Options) {
	t.Parallel()
	tb := newTable(t, rig.Options{Server: opts})
	tb.Server.SetFaults(atRandom(seed, 15))
	tb.playScript(func(_ step, play func()) { play() })
}

func TestCommandsFailAtRandom(t *testing.T) { playWithRandomFaults(t, 0, practice.Options{}) }

func TestLongCommandsFailAtRandom(t *testing.T) {
	rigtest.Long(t)
	t.Parallel()
	for i, version := range practice.Versions() {
		t.Run(version, func(t *testing.T) {
			playWithRandomFaults(t, uint64(i+1), practice.Options{Version: version, Paper: i%2 == 1})
		})
	}
}

// Vanilla has one reply buffer for all its clients.
func TestASecondClientSharesTheReplyBuffer(t *testing.T) {
	t.Parallel()
	tb := newTable(t, rig.Options{})
	other := rcon.New(tb.Server.Addr(), tb.Server.Password())
	ctx, stop := context.WithCancel(t.Context())
	var running sync.WaitGroup
	var answers atomic.Int64
	// Left to chance the two would seldom meet, so the second client sends its command along with one in ten of the daemon's.
	cues := make(chan struct{}, 1)
	running.Go(func() {
		for {
			select {
			case <-ctx.Done():
				return
			case <-cues:
				if _, err := other.Exec(ctx, "list"); err == nil {
					answers.Add(1)
				}
			}
		}
	})
	defer func() { stop(); running.Wait(); other.Close() }()
	var commands atomic.Int64
	tb.Server.SetFaults(func(command string) practice.Fault {
		if command != "list" && commands.Add(1)%10 == 0 {
			select {
			case cues <- struct{}{}:
			default:
			}
		}
		return practice.Fault{}
	})

	tb.playScript(func(_ step, play func()) { play() })
	if answers.Load() == 0 {
		t.Error("the second client ran no command")
	}
}

func TestALostReplyToAFreezeDoesNotLeaveTheServerFrozen(t *testing.T) {
	t.Parallel()
	tb := newGame(t, rig.Options{})
	tb.Server.SetFaults(func(command string) practice.Fault { return practice.Fault{DropAfter: command == "tick freeze"} })
	tb.must(tb.ask(api.Command{Name: "pause"}))
	tb.wantPlayable()
}
