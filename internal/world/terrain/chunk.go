package terrain

import (
	"context"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

const chunkSide = 16

// Chunk is a position in chunks.
type Chunk struct {
	X int `json:"x"`
	Z int `json:"z"`
}

// chunkAt returns the chunk of a block. The shift rounds down, as the game does.
func chunkAt(x, z int) Chunk { return Chunk{x >> 4, z >> 4} }

// column spells a column of the chunk: forceload takes blocks, not chunks.
func (c Chunk) column() string { return fmt.Sprintf("%d %d", c.X*chunkSide, c.Z*chunkSide) }

func (c Chunk) force() string   { return "forceload add " + c.column() }
func (c Chunk) release() string { return "forceload remove " + c.column() }

var chunkPattern = regexp.MustCompile(`\[(-?\d{1,8}), ?(-?\d{1,8})\]`)

// Forced lists the overworld's force-loaded chunks.
func Forced(ctx context.Context, exec Exec) ([]Chunk, error) {
	reply, err := exec(ctx, "forceload query")
	if err != nil {
		return nil, fmt.Errorf("list the forced chunks: %w", err)
	}
	if !strings.Contains(reply, "force loaded chunk") {
		return nil, fmt.Errorf("list the forced chunks: the server answered %.100q", reply)
	}
	var chunks []Chunk
	for _, m := range chunkPattern.FindAllStringSubmatch(reply, -1) {
		// The pattern admits only what Atoi reads.
		x, _ := strconv.Atoi(m[1])
		z, _ := strconv.Atoi(m[2])
		chunks = append(chunks, Chunk{x, z})
	}
	return chunks, nil
}
