package terrain

import (
	"context"
	"fmt"
	"strings"

	"chessuhc/director"
	"chessuhc/internal/minecraft/mc"
)

// boardSquares is the number of files, and of ranks.
const boardSquares = 8

// board counts from the world's 0, 0, as do the cells, since they go by chunks.
func (p *Pregen) board() director.Area {
	at := p.Origin
	return grow(director.Area{MinX: at.X, MinZ: at.Z, MaxX: at.X, MaxZ: at.Z}, p.Square*boardSquares/2)
}

// grid returns the board's first chunk, and its size in cells.
func (p *Pregen) grid() (first mc.Chunk, across, down int) {
	board := p.board()
	first, last := mc.ChunkAt(board.MinX, board.MinZ), mc.ChunkAt(board.MaxX-1, board.MaxZ-1)
	return first, (last.X - first.X + cellChunks) / cellChunks, (last.Z - first.Z + cellChunks) / cellChunks
}

func (p *Pregen) cells() int {
	_, across, down := p.grid()
	return across * down
}

// anchor is a cell's middle chunk. Cells are numbered row by row from the north-west.
func (p *Pregen) anchor(cell int) mc.Chunk {
	first, across, _ := p.grid()
	return mc.Chunk{X: first.X + cell%across*cellChunks + cellChunks/2, Z: first.Z + cell/across*cellChunks + cellChunks/2}
}

// area is the part of a cell that is on the board.
func (p *Pregen) area(cell int) director.Area {
	anchor := p.anchor(cell)
	x, z := anchor.X*mc.ChunkSide, anchor.Z*mc.ChunkSide
	chunk := director.Area{MinX: x, MinZ: z, MaxX: x + mc.ChunkSide, MaxZ: z + mc.ChunkSide}
	return intersect(grow(chunk, cellChunks/2*mc.ChunkSide), p.board())
}

// work moves one cell on, and reports whether it is done and released.
func (p *Pregen) work(ctx context.Context, exec Exec, survey Survey, chores Chores, c *Claim, budget *int) (done bool, err error) {
	if ready, err := p.load(ctx, exec, c); err != nil || !ready {
		return false, err
	}
	if !c.Surveyed {
		if err := p.sound(ctx, survey, c); err != nil {
			return false, err
		}
	}
	if painted, err := p.paint(ctx, exec, chores, c, budget); err != nil || !painted {
		return false, err
	}
	if chores.ClearItems {
		if _, err := exec(ctx, boxOver(p.area(c.Cell), worldBottom, worldTop).kill("minecraft:item")); err != nil {
			return false, err
		}
	}
	return true, p.letGo(ctx, exec, c.Cell)
}

// load forces a cell's middle chunk, every time, in case a restart or a site has released it.
func (p *Pregen) load(ctx context.Context, exec Exec, c *Claim) (ready bool, err error) {
	anchor := p.anchor(c.Cell)
	if _, err := exec(ctx, anchor.Force()); err != nil {
		return false, err
	}
	reply, err := exec(ctx, fmt.Sprintf("execute if loaded %d 0 %d", anchor.X*mc.ChunkSide, anchor.Z*mc.ChunkSide))
	if err != nil || strings.Contains(reply, "Test passed") {
		return err == nil, err
	}
	if c.Waited++; c.Waited < patience {
		return false, nil
	}
	p.Problem = "the server is slow to load chunks, so some may not be generated; check that pause-when-empty-seconds is 0"
	return true, nil
}

// sound surveys eight columns spread over a cell, no two in one row or file.
func (p *Pregen) sound(ctx context.Context, survey Survey, c *Claim) error {
	area := p.area(c.Cell)
	along := func(low, high, i int) int { return low + (high-low)*(2*i+1)/(2*surveyBatch) }
	columns := make([]Column, surveyBatch)
	for i := range columns {
		columns[i] = Column{along(area.MinX, area.MaxX, i) - p.Origin.X, along(area.MinZ, area.MaxZ, 3*i%surveyBatch) - p.Origin.Z}
	}
	s := newSurveyor(survey)
	if err := s.learn(ctx, columns); err != nil {
		return err
	}
	c.Surveyed, c.Low, c.High = true, worldTop, worldBottom
	for _, ground := range s.known {
		if ground.Y >= director.SkyFloor { // a platform hides the ground
			continue
		}
		c.Low, c.High = min(c.Low, ground.Y), max(c.High, ground.Y)
		p.Columns++
		if ground.Water {
			p.Water++
		}
	}
	if c.Low > c.High {
		c.Low, c.High = seaLevel, seaLevel
	}
	return nil
}
