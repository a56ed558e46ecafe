package terrain

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"chessuhc/director"
	"chessuhc/internal/minecraft/mc"
)

const (
	// biomeCell is the side of the cubes in which the game stores biomes.
	biomeCell = 4
	// The painted band reaches past the surveyed ground, for what the survey missed and for treetops.
	paintBelow, paintAbove = 16, 32
	// paintsPerStep is the number of commands for each cell that the pace allows.
	paintsPerStep = 8
)

// paintRefusals are the replies that mean more than "it was that biome already".
var paintRefusals = []string{parseErrorMark, "Can't find element", "Too many blocks", "out of this world"}

// paint goes on with a cell's paint as far as the budget goes, and reports whether it is all on.
func (p *Pregen) paint(ctx context.Context, exec Exec, chores Chores, c *Claim, budget *int) (done bool, err error) {
	if chores.LightBiome == "" || chores.DarkBiome == "" {
		return true, nil
	}
	commands := p.paintCommands(*c, chores)
	for ; c.Painted < len(commands) && *budget > 0; c.Painted++ {
		*budget--
		reply, err := exec(ctx, commands[c.Painted])
		if err != nil {
			return false, err
		}
		if slices.ContainsFunc(paintRefusals, func(s string) bool { return strings.Contains(reply, s) }) {
			p.Problem = fmt.Sprintf("the squares could not be painted: the server answered %.200q; check the biomes under world in the config", reply)
			return true, nil
		}
	}
	return c.Painted >= len(commands), nil
}

// paintCommands covers a cell square by square, in strips one chunk wide: the
// server resends each chunk that a command touches.
func (p *Pregen) paintCommands(c Claim, chores Chores) []string {
	bottom := max(snap(c.Low-paintBelow), worldBottom)
	top := min(snap(c.High+paintAbove)+biomeCell-1, worldTop)
	line := func(centre, i int) int { return snap(centre + (i-boardSquares/2)*p.Square + biomeCell/2) }
	var commands []string
	for file := range boardSquares {
		for rank := range boardSquares {
			biome := chores.LightBiome
			if (file+rank)%2 == 0 { // a1 is dark
				biome = chores.DarkBiome
			}
			x, z := p.Origin.X, p.Origin.Z
			part := intersect(p.area(c.Cell), director.Area{MinX: line(x, file), MinZ: line(z, rank), MaxX: line(x, file+1), MaxZ: line(z, rank+1)})
			for size(part) > 0 {
				strip := part
				strip.MaxX = min((mc.ChunkAt(part.MinX, 0).X+1)*mc.ChunkSide, part.MaxX)
				part.MinX = strip.MaxX
				for _, slab := range boxOver(strip, bottom, top).slabs(biomeCell) {
					commands = append(commands, fmt.Sprintf("fillbiome %s %s", slab, biome))
				}
			}
		}
	}
	return commands
}

// snap rounds down to the edge of a biome cell.
func snap(v int) int { return v &^ (biomeCell - 1) }
