package rehearsal_test

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync/atomic"
	"testing"

	"chessuhc/internal/minecraft/probe"
	"chessuhc/internal/setup/doctor"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig/rigtest"
)

// silence is how many ticks the pack waits for a doctor that has gone, and a few for the healing.
const silence = 310

// An accident befalls a rehearsal before one of its commands.
type accident struct{ interrupt, kill, logout bool }

var accidents = map[string]accident{
	"Ctrl-C": {interrupt: true}, "kill -9": {kill: true}, "logout": {logout: true}, "logout and kill -9": {logout: true, kill: true},
}

// steps counts a whole rehearsal's commands up to the end of each step.
func (th *theatre) steps() (ends []int) {
	var sent atomic.Int64
	th.Server.SetFaults(func(string) practice.Fault {
		if sent.Add(1); len(ends) < len(th.results) {
			ends = append(ends, int(sent.Load()))
		}
		return practice.Fault{}
	})
	defer th.Server.SetFaults(nil)
	th.Must(th.play())
	th.want(probe.Fail)
	th.Server.Advance(2)
	return ends
}

// suffer rehearses up to an accident, and then waits as a player would.
func (th *theatre) suffer(a accident, command int) {
	ctx, cancel := context.WithCancel(th.T.Context())
	defer cancel()
	var sent atomic.Int64
	th.Server.SetFaults(func(string) practice.Fault {
		n := int(sent.Add(1))
		if n == command && a.logout {
			_ = th.Server.Leave(name) // Join, below, fails if this did
		}
		if n == command && (a.interrupt || a.kill) {
			cancel()
		}
		// Nothing more comes from a process that was killed.
		return practice.Fault{DropBefore: a.kill && n >= command}
	})
	_ = th.rehearse(ctx, &doctor.Report{}) // only the world matters
	th.Server.SetFaults(nil)
	if a.kill {
		th.Server.Advance(silence)
	}
	if a.logout {
		th.Must(th.Server.Join(name))
	}
	if th.Server.Stats().Frozen && a.kill {
		// No function may unfreeze the server. The player has their things back all the same, and is told what to do.
		th.Server.Advance(silence)
		th.Want.Heard(name, "/tick unfreeze")
		rigtest.Equal(th.T, "the player's tags in the freeze", th.Player(name).Tags, nil)
		th.Server.Console("tick unfreeze")
	}
	th.Server.Advance(25) // a second of slow falling ends a fall that was under way
}

// survives has accidents at some commands, which pick chooses from those of each step.
func survives(t *testing.T, server practice.Options, a accident, pick func(step, first, last int) []int) {
	th := newTheatre(t, server, "")
	before, first := th.world(), 1
	for step, last := range th.steps() {
		for _, command := range pick(step, first, last) {
			th.suffer(a, command)
			th.wantWorld(fmt.Sprintf("after an accident at command %d, in %v", command, th.results[max(len(th.results)-1, 0):]), before)
		}
		first = last
	}
}

func TestEverythingComesBackAfterAnAccident(t *testing.T) {
	rigtest.Slow(t)
	t.Parallel()
	// The steps that leave the most to undo: stage, stash, structure, pause, and the two deaths.
	risky := []int{0, 1, 9, 18, 19, 20}
	for _, label := range rigtest.Sample(t, slices.Sorted(maps.Keys(accidents))...) {
		rigtest.Run(t, label, func(t *testing.T) {
			survives(t, rigtest.Server(t, rigtest.Newest), accidents[label], func(step, first, last int) []int {
				if !slices.Contains(risky, step) {
					return nil
				}
				return []int{first + (last-first)*3/4}
			})
		})
	}
}

func TestLongEverythingComesBackAfterAnAccidentAtAnyStep(t *testing.T) {
	rigtest.Long(t)
	rigtest.OnEach(t, []string{"1.21.1 paper", "26.2"}, func(t *testing.T, server practice.Options) {
		for label, a := range accidents {
			rigtest.Run(t, label, func(t *testing.T) {
				survives(t, server, a, func(_, first, last int) (commands []int) {
					for command := first; command < last; command += max(1, (last-first)/6) {
						commands = append(commands, command)
					}
					return commands
				})
			})
		}
	})
}

func TestAServerThatGoesDownIsNotBlamedOnPlugins(t *testing.T) {
	t.Parallel()
	th := newTheatre(t, rigtest.Server(t, rigtest.Newest), "")
	th.onBeat = func() {
		if len(th.results) == 9 {
			th.onBeat = nil
			th.Server.Crash()
		}
	}
	wantError(t, th.play(), "cut short")
	rigtest.Contains(t, "the fix", th.results[len(th.results)-1].Fix, "the server has gone")
}

func TestEverythingComesBackAfterAServerCrash(t *testing.T) {
	t.Parallel()
	th := newTheatre(t, rigtest.Server(t, rigtest.Newest), "")
	before := th.world()
	th.onBeat = func() {
		if len(th.results) == 9 { // while the structure stands
			th.onBeat = nil
			th.Server.Crash()
			th.Must(th.StartServer())
			th.Must(th.Server.Join(name))
		}
	}
	wantError(t, th.play(), "cut short")
	th.Server.Advance(silence)
	th.wantWorld("after the restart", before)
}
