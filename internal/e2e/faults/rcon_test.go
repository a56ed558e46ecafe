package faults

import (
	"context"
	"math/rand/v2"
	"reflect"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"chessuhc/internal/api"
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
func strike(g *rigtest.Table, fault practice.Fault) *striker {
	s := &striker{fault: fault}
	s.reset()
	var mu sync.Mutex
	var all strings.Builder
	g.Server.SetFaults(func(command string) practice.Fault {
		f := s.hook(command)
		if !reflect.ValueOf(f).IsZero() {
			mu.Lock()
			defer mu.Unlock()
			all.WriteString(command + "\n")
		}
		return f
	})
	g.T.Cleanup(func() {
		mu.Lock()
		defer mu.Unlock()
		kinds := []string{"chessuhc:poll", "chessuhc:batch", "chessuhc:survey", "chessuhc:audit", "save-all", "tick freeze"}
		if !g.Options.Server.Paper {
			kinds = append(kinds, "list uuids")
		}
		for _, kind := range kinds {
			if !strings.Contains(all.String(), kind) {
				g.T.Errorf("no %s met the fault", kind)
			}
		}
	})
	return s
}

func TestEachKindOfCommandFailsInEachStep(t *testing.T) {
	rigtest.Slow(t)
	t.Parallel()
	for name, fault := range faults {
		rigtest.Run(t, name, func(t *testing.T) {
			g := open(t)
			s := strike(g, fault)
			playScript(g, func(_ step, play func()) {
				s.reset()
				play()
			})
		})
	}
}

func TestEachKindOfCommandStalls(t *testing.T) {
	rigtest.Slow(t)
	t.Parallel()
	impatient := options(t, "")
	impatient.Daemon.RCON = []rcon.Option{rcon.WithTimeout(300 * time.Millisecond)}
	g := openWith(t, impatient)
	strike(g, practice.Fault{Stall: time.Hour})
	playScript(g, func(_ step, play func()) { play() })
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

func playWithRandomFaults(t *testing.T, seed uint64, version string) {
	t.Parallel()
	g := openWith(t, options(t, version))
	g.Server.SetFaults(atRandom(seed, 15))
	playScript(g, func(_ step, play func()) { play() })
}

func TestCommandsFailAtRandom(t *testing.T) { playWithRandomFaults(t, 0, "") }

func TestLongCommandsFailAtRandom(t *testing.T) {
	rigtest.Long(t)
	t.Parallel()
	for i, version := range practice.Versions() {
		t.Run(version, func(t *testing.T) {
			playWithRandomFaults(t, uint64(i+1), version)
		})
	}
}

// Vanilla has one reply buffer for all its clients.
func TestASecondClientSharesTheReplyBuffer(t *testing.T) {
	t.Parallel()
	g := openWith(t, rig.Options{Config: settings, Server: practice.Options{Terrain: practice.Flat}})
	other := rcon.New(g.Server.Addr(), g.Server.Password())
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
	g.Server.SetFaults(func(command string) practice.Fault {
		if command != "list" && commands.Add(1)%10 == 0 {
			select {
			case cues <- struct{}{}:
			default:
			}
		}
		return practice.Fault{}
	})

	playScript(g, func(_ step, play func()) { play() })
	if answers.Load() == 0 {
		t.Error("the second client ran no command")
	}
}

func TestALostReplyToAFreezeDoesNotLeaveTheServerFrozen(t *testing.T) {
	t.Parallel()
	g := begin(open(t))
	g.Server.SetFaults(func(command string) practice.Fault { return practice.Fault{DropAfter: command == "tick freeze"} })
	_, err := g.TryDo(api.Command{Name: "pause"})
	g.Must(err)
	wantPlayable(g)
}
