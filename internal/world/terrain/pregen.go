package terrain

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"chessuhc/director"
	"chessuhc/internal/minecraft/mc"
)

const (
	// cellChunks is the side of the patch that the server generates around one forced chunk.
	cellChunks = 5
	// patience is how many steps a cell may take to load; a paused server never says that it has.
	patience = 100
	// maxIdleSteps is how long a server that is always busy may hold up the next cell.
	maxIdleSteps = 8
)

// Pregen is a cursor over the board, which it generates in cells of 5 x 5 chunks.
//
// Store it after every Step, a failed one too. A chunk is forced only by a Step
// later than the one that claims it, so a stored Pregen always names every chunk
// that may be forced, whenever the daemon stops.
type Pregen struct {
	Square   int        `json:"square"` // side of a board square, in blocks
	Origin   Origin     `json:"origin,omitzero"`
	Next     int        `json:"next"`                // the first cell not yet claimed
	Claims   []Claim    `json:"claims,omitempty"`    // the cells in progress
	Hosts    []mc.Chunk `json:"hosts,omitempty"`     // chunks that were forced already, and stay so
	Idle     int        `json:"idle,omitempty"`      // steps spent waiting for the server to calm down
	Recheck  bool       `json:"recheck,omitempty"`   // see ServerRestarted
	Columns  int        `json:"columns"`             // surveyed so far
	Water    int        `json:"water"`               // of those
	Problem  string     `json:"problem,omitempty"`   // something that the host should hear of; the work goes on
	Released bool       `json:"abandoned,omitempty"` // see Release
}

// Claim is a cell in progress.
type Claim struct {
	Cell     int  `json:"cell"`
	Waited   int  `json:"waited,omitempty"` // steps
	Surveyed bool `json:"surveyed,omitempty"`
	Low      int  `json:"low,omitempty"` // the heights of its ground
	High     int  `json:"high,omitempty"`
	Painted  int  `json:"painted,omitempty"` // commands
}

// Chores is what to do in each cell while it is loaded. It may change from step to step.
type Chores struct {
	LightBiome, DarkBiome string // the paint of the squares; none if either is empty
	ClearItems            bool   // remove the items on the ground; never once a game has begun
}

// NewPregen starts on a board whose squares have this side.
func NewPregen(square int) *Pregen { return &Pregen{Square: square} }

// Finished reports whether Step has nothing left to do.
func (p *Pregen) Finished() bool {
	return (p.Released || p.Next >= p.cells()) && len(p.Claims) == 0 && !p.Recheck
}

// Progress counts chunks.
func (p *Pregen) Progress() (done, total int) {
	chunks := func(area director.Area) int {
		first, last := mc.ChunkAt(area.MinX, area.MinZ), mc.ChunkAt(area.MaxX-1, area.MaxZ-1)
		return (last.X - first.X + 1) * (last.Z - first.Z + 1)
	}
	for cell := range p.Next {
		if !p.claimed(cell) {
			done += chunks(p.area(cell))
		}
	}
	return done, chunks(p.board())
}

// OceanPercent is the share of water in what has been generated, lakes and rivers included.
func (p *Pregen) OceanPercent() int { return (100*p.Water + p.Columns/2) / max(p.Columns, 1) }

// ServerRestarted makes the next Step or Release look for released chunks that
// are forced again, as they are when a crash takes the world back to its last save.
func (p *Pregen) ServerRestarted() { p.Recheck = true }

// Step does a small slice of the work, and never waits for the server to generate a cell.
func (p *Pregen) Step(ctx context.Context, exec Exec, survey Survey, chores Chores) error {
	if p.Released {
		return p.Release(ctx, exec)
	}
	if err := p.recheck(ctx, exec); err != nil || p.Finished() {
		return err
	}
	reply, err := exec(ctx, "tick query")
	if err != nil {
		return fmt.Errorf("pre-generate: %w", err)
	}
	pace := paceFor(reply)
	budget := paintsPerStep * max(pace, 1)
	for i := 0; i < len(p.Claims); {
		done, err := p.work(ctx, exec, survey, chores, &p.Claims[i], &budget)
		if err != nil {
			return fmt.Errorf("pre-generate: %w", err)
		}
		if done {
			p.Claims = slices.Delete(p.Claims, i, i+1)
		} else {
			i++
		}
	}
	return p.claim(ctx, exec, pace)
}

// Release abandons the work and lets go of its chunks. If it fails, call it or Step again.
func (p *Pregen) Release(ctx context.Context, exec Exec) error {
	p.Released = true
	for len(p.Claims) > 0 {
		if err := p.letGo(ctx, exec, p.Claims[0].Cell); err != nil {
			return fmt.Errorf("release a chunk: %w", err)
		}
		p.Claims = p.Claims[1:]
	}
	return p.recheck(ctx, exec)
}

// Drop returns the commands that let go of its chunks, for when another Pregen takes its place at once.
func (p *Pregen) Drop() (commands []Command) {
	for _, c := range p.Claims {
		if anchor := p.anchor(c.Cell); !slices.Contains(p.Hosts, anchor) {
			commands = append(commands, Command{Text: anchor.Release(), MayFail: true})
		}
	}
	return commands
}

var tickTimePattern = regexp.MustCompile(`time per tick: (\d+)`)

// paceFor says how many cells to have in progress, given the reply to `tick query`.
// A tick has 50 ms.
func paceFor(reply string) int {
	m := tickTimePattern.FindStringSubmatch(reply)
	if m == nil {
		return 1
	}
	switch ms, err := strconv.Atoi(m[1]); {
	case err != nil || ms >= 45:
		return 0
	case ms >= 30:
		return 1
	case ms >= 15:
		return 2
	}
	return 4
}

// claim takes on new cells, up to the pace. It forces nothing yet.
func (p *Pregen) claim(ctx context.Context, exec Exec, pace int) error {
	if pace == 0 && len(p.Claims) == 0 {
		if p.Idle++; p.Idle > maxIdleSteps {
			pace = 1
		}
	}
	if len(p.Claims) >= pace || p.Next >= p.cells() {
		return nil
	}
	forced, err := Forced(ctx, exec)
	if err != nil {
		return err
	}
	for ; len(p.Claims) < pace && p.Next < p.cells(); p.Next++ {
		if anchor := p.anchor(p.Next); slices.Contains(forced, anchor) {
			p.Hosts = append(p.Hosts, anchor)
		}
		p.Claims, p.Idle = append(p.Claims, Claim{Cell: p.Next}), 0
	}
	return nil
}

func (p *Pregen) letGo(ctx context.Context, exec Exec, cell int) error {
	if slices.Contains(p.Hosts, p.anchor(cell)) {
		return nil
	}
	_, err := exec(ctx, p.anchor(cell).Release())
	return err
}

func (p *Pregen) recheck(ctx context.Context, exec Exec) error {
	if !p.Recheck {
		return nil
	}
	forced, err := Forced(ctx, exec)
	if err != nil {
		return err
	}
	for cell := range p.Next {
		if !p.claimed(cell) && slices.Contains(forced, p.anchor(cell)) {
			if err := p.letGo(ctx, exec, cell); err != nil {
				return fmt.Errorf("release a chunk: %w", err)
			}
		}
	}
	p.Recheck = false
	return nil
}

func (p *Pregen) claimed(cell int) bool {
	return slices.ContainsFunc(p.Claims, func(c Claim) bool { return c.Cell == cell })
}
