package terrain

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"chessuhc/director"
	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/world"
)

// Site is one structure at one place. It holds all that its removal needs, so
// it outlives a change to the template.
type Site struct {
	ID          string            `json:"id"`              // of the template
	Position    world.Pos         `json:"position"`        // the lowest corner
	Origin      Origin            `json:"origin,omitzero"` // which Position counts from
	Size        world.Pos         `json:"size"`
	Sink        int               `json:"sink"` // layers under the ground
	Containers  []world.Container `json:"containers"`
	HasEntities bool              `json:"has_entities,omitempty"`
	Announce    bool              `json:"announce"`
	Seed        uint64            `json:"seed,string"` // of the loot
}

// Centre is the middle of the site at ground level; its square is the one to announce.
func (s Site) Centre() director.Spot {
	return Column{s.Position.X + s.Size.X/2, s.Position.Z + s.Size.Z/2}.centre(s.Position.Y + s.Sink)
}

func (s Site) footprint() director.Area {
	return director.Area{MinX: s.Position.X, MinZ: s.Position.Z, MaxX: s.Position.X + s.Size.X, MaxZ: s.Position.Z + s.Size.Z}
}

func (s Site) inWorld() Site {
	s.Position, s.Origin = s.Position.Plus(world.Pos{X: s.Origin.X, Z: s.Origin.Z}), Origin{}
	return s
}

// layers is the part of the site from one layer up to, and without, another.
func (s Site) layers(from, to int) box {
	return boxOver(s.footprint(), s.Position.Y+from, s.Position.Y+to-1)
}

// Commands builds the site and fills its containers. They suit every version,
// and running them again changes nothing. The chunks in keep stay forced.
func (s Site) Commands(settings world.Settings, keep []mc.Chunk) []Command {
	s = s.inWorld()
	var commands []Command
	if s.HasEntities {
		commands = append(commands, s.kill("!minecraft:player")) // or a second run would double them
	}
	commands = append(commands,
		Command{Text: fmt.Sprintf("place template chessuhc:%s %s", s.ID, s.Position)},
		s.kill("minecraft:item"), // the plants that the building broke
	)
	chance := rand.New(rand.NewPCG(s.Seed, 0))
	for _, container := range s.Containers {
		for _, stack := range settings.Roll(chance) {
			commands = append(commands, stock(s.Position.Plus(container.At), stack, container.Optional)...)
		}
	}
	return s.loaded(keep, commands)
}

// stock puts a stack in a container. The server refuses more than an item
// stacks to, so a doubtful count is reached by steps, and the last to work stays.
func stock(at world.Pos, stack world.Stack, optional bool) []Command {
	counts := []int{stack.Count}
	if stack.Doubtful {
		counts = slices.Compact([]int{1, min(16, stack.Count), stack.Count})
	}
	commands := make([]Command, len(counts))
	for i, count := range counts {
		text := fmt.Sprintf("item replace block %s container.%d with %s %d", at, stack.Slot, stack.Item, count)
		commands[i] = Command{Text: text, MayFail: optional || i > 0}
	}
	return commands
}

// Removal empties the site's containers, takes the building away and puts earth
// where its foundations were. It can run twice. The chunks in keep stay forced.
func (s Site) Removal(keep []mc.Chunk) []Command {
	s = s.inWorld()
	var commands []Command
	for _, container := range s.Containers {
		commands = append(commands, mayFail("data merge block %s {Items:[]}", s.Position.Plus(container.At)))
	}
	if s.HasEntities {
		commands = append(commands, s.kill("!minecraft:player"))
	}
	fill := func(from, to int, block string) {
		for _, slab := range s.layers(max(from, 0), to).slabs(1) {
			commands = append(commands, mayFail("fill %s minecraft:%s", slab, block))
		}
	}
	fill(s.Sink, s.Size.Y, "air")
	fill(s.Sink-1, s.Sink, "grass_block")
	fill(0, s.Sink-1, "dirt")
	return s.loaded(keep, append(commands, s.kill("minecraft:item")))
}

func (s Site) kill(entityType string) Command {
	return Command{Text: s.layers(0, s.Size.Y).kill(entityType), MayFail: true}
}

// loaded holds the site's chunks for as long as the commands run.
func (s Site) loaded(keep []mc.Chunk, commands []Command) []Command {
	// The game checks as far as position plus size, one block past the building.
	far := s.Position.Plus(s.Size)
	all := append([]Command{mayFail("forceload add %d %d %d %d", s.Position.X, s.Position.Z, far.X, far.Z)}, commands...)
	first, last := mc.ChunkAt(s.Position.X, s.Position.Z), mc.ChunkAt(far.X, far.Z)
	for x := first.X; x <= last.X; x++ {
		for z := first.Z; z <= last.Z; z++ {
			if chunk := (mc.Chunk{X: x, Z: z}); !slices.Contains(keep, chunk) {
				all = append(all, Command{Text: chunk.Release(), MayFail: true})
			}
		}
	}
	return all
}

func mayFail(format string, args ...any) Command {
	return Command{Text: fmt.Sprintf(format, args...), MayFail: true}
}
