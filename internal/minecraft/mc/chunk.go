package mc

import "fmt"

// Chunk is a position in chunks.
type Chunk struct {
	X int `json:"x"`
	Z int `json:"z"`
}

// ChunkSide is a chunk's width in blocks.
const ChunkSide = 16

// ChunkAt returns the chunk of a block. The shift rounds down, as the game does.
func ChunkAt(x, z int) Chunk { return Chunk{x >> 4, z >> 4} }

// Force is the command that keeps the chunk loaded. It takes blocks, not chunks.
func (c Chunk) Force() string {
	return fmt.Sprintf("forceload add %d %d", c.X*ChunkSide, c.Z*ChunkSide)
}

// Release is the command that undoes Force.
func (c Chunk) Release() string {
	return fmt.Sprintf("forceload remove %d %d", c.X*ChunkSide, c.Z*ChunkSide)
}
