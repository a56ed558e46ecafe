package terrain

import (
	"encoding/json"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"chessuhc/internal/minecraft/mc"
)

// stored returns what a daemon reads back after a restart.
func stored[T any](t *testing.T, value T) (back T) {
	t.Helper()
	data, err := json.Marshal(value)
	if err := errors.Join(err, json.Unmarshal(data, &back)); err != nil {
		t.Fatal(err)
	}
	return back
}

// finish steps to the end through a store, and forgets any step that fails, as a crash does.
func finish(t *testing.T, s *server, p *Pregen, l land, chores Chores) (end *Pregen, steps int) {
	t.Helper()
	for ; !p.Finished(); steps++ {
		next := stored(t, p)
		if err := next.Step(t.Context(), s.exec, l.survey(), chores); err == nil {
			p = next
		} else if !errors.Is(err, errDown) {
			t.Fatal(err)
		}
		if steps > 5000 {
			t.Fatal("pre-generation does not end")
		}
	}
	return p, steps
}

func TestPregenCoversAndPaintsAnyBoard(t *testing.T) {
	for side, chunks := range map[int]int{100: 2500, 128: 4096, 64: 1024, 25: 196, 10: 36} {
		s := newServer(t)
		p, steps := finish(t, s, NewPregen(side), wild, Chores{LightBiome: "light", DarkBiome: "dark"})
		if done, total := p.Progress(); done != chunks || total != chunks || len(s.forced) > 0 || p.Problem != "" {
			t.Errorf("side %d: %d of %d chunks, want %d; forced %v; %s", side, done, total, chunks, s.forced, p.Problem)
		}
		t.Logf("side %d: %d steps, %d commands", side, steps, len(s.commands))
		for cell := range 4 * side * side {
			c := Column{cell%(2*side) - side, cell/(2*side) - side}
			// The middle of a biome cell decides its square.
			file, rank := (4*c.X+1+4*side)/side, (4*c.Z+1+4*side)/side
			if want := []string{"dark", "light"}[(file+rank)%2]; s.biomes[c] != want || !s.seen[mc.ChunkAt(4*c.X, 4*c.Z)] {
				t.Fatalf("side %d: the cell %v is %q, want %s, or was never generated", side, c, s.biomes[c], want)
			}
		}
	}
}

func TestPregenReportsTheShareOfOcean(t *testing.T) {
	p, _ := finish(t, newServer(t), NewPregen(100), island(200), Chores{})
	if math.Abs(float64(p.OceanPercent())-75) > 2 {
		t.Errorf("got %d%%, want 75%%", p.OceanPercent())
	}
}

func TestPregenFollowsTheTickTime(t *testing.T) {
	var last int
	for _, c := range []struct {
		reply string
		peak  int
	}{{tickReply("2.0"), 4}, {tickReply("21,5"), 2}, {"Unknown command", 1}, {tickReply("180.3"), 1}} {
		s := newServer(t)
		s.tick = c.reply
		_, steps := finish(t, s, NewPregen(40), plain, Chores{})
		if s.peak != c.peak || steps <= last {
			t.Errorf("%q: %d chunks at once and %d steps; want %d, and more than %d", c.reply, s.peak, steps, c.peak, last)
		}
		last = steps
	}
}

func TestACrashAtAnyCommandLeavesOnlyTheHostsChunkForced(t *testing.T) {
	host := NewPregen(30).anchor(1)
	for failAt := 1; failAt <= 60; failAt++ {
		for _, abandon := range []bool{false, true} {
			s, p := newServer(t, host), NewPregen(30)
			s.failAt = failAt
			for abandon && !p.Finished() {
				next := stored(t, p)
				if next.Step(t.Context(), s.exec, land(plain).survey(), Chores{}) != nil {
					if err := p.Release(t.Context(), s.exec); err != nil || !p.Finished() {
						t.Fatalf("Release left work: %v", err)
					}
					break
				}
				p = next
			}
			finish(t, s, p, plain, Chores{})
			if _, kept := s.forced[host]; !kept || len(s.forced) != 1 {
				t.Fatalf("crash at command %d, abandon %t: forced %v, want only %v", failAt, abandon, s.forced, host)
			}
		}
	}
}

func TestChunksForcedAgainByARollbackAreReleased(t *testing.T) {
	host := NewPregen(30).anchor(0)
	s := newServer(t, host)
	p, _ := finish(t, s, NewPregen(30), plain, Chores{})
	s.forced[p.anchor(3)] = 0
	p.ServerRestarted()
	finish(t, s, p, plain, Chores{})
	if _, kept := s.forced[host]; !kept || len(s.forced) != 1 {
		t.Errorf("forced %v, want only %v", s.forced, host)
	}
}

func TestPregenEndsAndSaysWhatWentWrong(t *testing.T) {
	paused := newServer(t)
	paused.delay = math.MaxInt
	if p, _ := finish(t, paused, NewPregen(20), plain, Chores{}); !strings.Contains(p.Problem, "slow to load") || len(paused.forced) > 0 {
		t.Errorf("a paused server: %q, forced %v", p.Problem, paused.forced)
	}
	if p, _ := finish(t, newServer(t), NewPregen(20), plain, Chores{LightBiome: "plains", DarkBiome: "typo"}); !strings.Contains(p.Problem, "minecraft:typo") {
		t.Errorf("an unknown biome: %q", p.Problem)
	}
}

func TestItemsAreClearedOnlyWhenAsked(t *testing.T) {
	for _, asked := range []bool{false, true} {
		s := newServer(t)
		finish(t, s, NewPregen(8), plain, Chores{ClearItems: asked})
		if slices.Contains(s.commands, "kill @e[type=minecraft:item,x=-32,y=-64,z=-32,dx=63,dy=383,dz=63]") != asked {
			t.Errorf("asked %t, sent %q", asked, s.commands)
		}
	}
}
