package terrain

import (
	"context"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"chessuhc/internal/minecraft/mc"
)

var chunkPattern = regexp.MustCompile(`\[(-?\d{1,8}), ?(-?\d{1,8})\]`)

// Forced lists the overworld's force-loaded chunks.
func Forced(ctx context.Context, exec Exec) ([]mc.Chunk, error) {
	reply, err := exec(ctx, "forceload query")
	if err != nil {
		return nil, fmt.Errorf("list the forced chunks: %w", err)
	}
	if !strings.Contains(reply, "force loaded chunk") {
		return nil, fmt.Errorf("list the forced chunks: the server answered %.100q", reply)
	}
	var chunks []mc.Chunk
	for _, m := range chunkPattern.FindAllStringSubmatch(reply, -1) {
		// The pattern admits only what Atoi reads.
		x, _ := strconv.Atoi(m[1])
		z, _ := strconv.Atoi(m[2])
		chunks = append(chunks, mc.Chunk{X: x, Z: z})
	}
	return chunks, nil
}
