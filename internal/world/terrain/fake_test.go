package terrain

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"chessuhc/internal/minecraft/mc"
)

// land is a fake terrain.
type land func(Column) Ground

var (
	sea  = Ground{Y: 63, Water: true}
	lava = Ground{Y: 62}
)

func dry(y int) Ground { return Ground{Y: y, Safe: true} }

func plain(Column) Ground { return dry(64) }
func ocean(Column) Ground { return sea }

// wild has hills, seas over about a third of it, lava pools and tree trunks.
func wild(c Column) Ground {
	x, z := float64(c.X), float64(c.Z)
	y := int(67 + 12*math.Sin(x/70)*math.Cos(z/55) + 5*math.Sin((x+z)/23))
	switch {
	case y < 64:
		return sea
	case (c.X+1000)%60 < 7 && (c.Z+1000)%60 < 7:
		return lava
	case (c.X*7919+c.Z*104729)%53 == 0:
		return dry(y + 5)
	}
	return dry(y)
}

// island is a square of land in the middle of the sea.
func island(half int) land {
	return func(c Column) Ground {
		if c.in(square(half)) {
			return dry(64)
		}
		return sea
	}
}

// meter counts what a survey costs.
type meter struct{ calls, columns int }

func (l land) metered(m *meter) Survey {
	return func(_ context.Context, columns []Column) ([]Ground, error) {
		m.calls, m.columns = m.calls+1, m.columns+len(columns)
		grounds := make([]Ground, len(columns))
		for i, c := range columns {
			grounds[i] = l(c)
		}
		return grounds, nil
	}
}

func (l land) survey() Survey { return l.metered(new(meter)) }

var errDown = errors.New("connection refused")

// server answers the commands of pre-generation.
type server struct {
	t        *testing.T
	tick     string           // the reply to tick query
	delay    int              // polls before a forced chunk is loaded
	forced   map[mc.Chunk]int // with the polls so far
	seen     map[mc.Chunk]bool
	biomes   map[Column]string // by biome cell, at y = 64
	peak     int               // of forced chunks
	commands []string
	failAt   int // the command that runs but whose reply is lost; 0 for none
}

func newServer(t *testing.T, forced ...mc.Chunk) *server {
	t.Helper()
	s := &server{t: t, tick: tickReply("3.2"), delay: 1, forced: map[mc.Chunk]int{}, seen: map[mc.Chunk]bool{}, biomes: map[Column]string{}}
	for _, c := range forced {
		s.forced[c] = 0
	}
	return s
}

func tickReply(ms string) string {
	return "The game is running normallyTarget tick rate: 20.0 per second.\nAverage time per tick: " + ms + "ms (Target: 50.0ms)"
}

func (s *server) exec(_ context.Context, command string) (string, error) {
	s.commands = append(s.commands, command)
	reply := s.answer(command)
	s.peak = max(s.peak, len(s.forced))
	if len(s.commands) == s.failAt {
		return "", errDown
	}
	return reply, nil
}

func scan(command, format string, into ...any) bool {
	_, err := fmt.Sscanf(command, format, into...)
	return err == nil
}

func (s *server) answer(command string) string {
	var b box
	var biome string
	switch x, z := &b.low.X, &b.low.Z; {
	case command == "tick query":
		return s.tick
	case command == "forceload query":
		reply := "No force loaded chunks were found in minecraft:overworld"
		if len(s.forced) > 0 {
			reply = fmt.Sprintf("%d force loaded chunks were found in minecraft:overworld at: ", len(s.forced))
		}
		for c := range s.forced {
			reply += fmt.Sprintf("[%d, %d], ", c.X, c.Z)
		}
		return reply
	case scan(command, "forceload add %d %d", x, z):
		s.forced[mc.ChunkAt(*x, *z)] += 0
	case scan(command, "forceload remove %d %d", x, z):
		delete(s.forced, mc.ChunkAt(*x, *z))
	case scan(command, "execute if loaded %d 0 %d", x, z):
		return s.poll(mc.ChunkAt(*x, *z))
	case scan(command, "fillbiome %d %d %d %d %d %d %s", x, &b.low.Y, z, &b.high.X, &b.high.Y, &b.high.Z, &biome):
		return s.paint(b, biome)
	case !strings.HasPrefix(command, "kill @e[type=minecraft:item,"):
		s.t.Errorf("unexpected command %s", command)
	}
	return "Done"
}

func (s *server) poll(c mc.Chunk) string {
	if _, forced := s.forced[c]; !forced {
		return "Test failed"
	}
	if s.forced[c]++; s.forced[c] <= s.delay {
		return "Test failed"
	}
	for i := range 25 {
		s.seen[mc.Chunk{X: c.X - 2 + i%5, Z: c.Z - 2 + i/5}] = true
	}
	return "Test passed"
}

func (s *server) loaded(x, z int) bool {
	at := mc.ChunkAt(x, z)
	for c := range s.forced {
		if max(c.X-at.X, at.X-c.X, c.Z-at.Z, at.Z-c.Z) <= 2 {
			return true
		}
	}
	return false
}

func volume(b box) int {
	return (b.high.X - b.low.X + 1) * (b.high.Y - b.low.Y + 1) * (b.high.Z - b.low.Z + 1)
}

func (s *server) paint(b box, biome string) string {
	if volume(b) > 32768 || b.low.Y < -64 || !s.loaded(b.low.X, b.low.Z) || !s.loaded(b.high.X, b.high.Z) {
		s.t.Errorf("fillbiome %s is too large or not loaded", b)
	}
	if biome == "typo" {
		return "Can't find element 'minecraft:typo' of type 'minecraft:worldgen/biome'"
	}
	for x := b.low.X >> 2; x <= b.high.X>>2 && b.low.Y <= 64 && b.high.Y >= 64; x++ {
		for z := b.low.Z >> 2; z <= b.high.Z>>2; z++ {
			s.biomes[Column{x, z}] = biome
		}
	}
	return "No biome entries were changed" // a failure that means nothing
}
