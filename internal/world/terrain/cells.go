package terrain

import "chessuhc/director"

// boardSquares is the number of files, and of ranks.
const boardSquares = 8

func (p *Pregen) board() director.Area { return square(p.Square * boardSquares / 2) }

// grid returns the board's first chunk, on either axis, and the number of cells along a side.
func (p *Pregen) grid() (first, side int) {
	board := p.board()
	first, last := chunkAt(board.MinX, 0).X, chunkAt(board.MaxX-1, 0).X
	return first, (last - first + cellChunks) / cellChunks
}

func (p *Pregen) cells() int {
	_, side := p.grid()
	return side * side
}

// anchor is a cell's middle chunk. Cells are numbered row by row from the north-west.
func (p *Pregen) anchor(cell int) Chunk {
	first, side := p.grid()
	return Chunk{first + cell%side*cellChunks + cellChunks/2, first + cell/side*cellChunks + cellChunks/2}
}

// area is the part of a cell that is on the board.
func (p *Pregen) area(cell int) director.Area {
	anchor := p.anchor(cell)
	x, z := anchor.X*chunkSide, anchor.Z*chunkSide
	chunk := director.Area{MinX: x, MinZ: z, MaxX: x + chunkSide, MaxZ: z + chunkSide}
	return intersect(grow(chunk, cellChunks/2*chunkSide), p.board())
}
