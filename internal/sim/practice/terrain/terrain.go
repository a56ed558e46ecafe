// Package terrain holds the blocks of one dimension: a landscape computed from
// a seed, and the changes made to it. Which chunks count as loaded is up to the caller.
package terrain

import (
	"slices"
	"strings"

	"chessuhc/internal/sim/practice/nbt"
)

// The lowest and highest y that can hold a block.
const (
	MinY = -64
	MaxY = 319
)

// Pos is the position of a block.
type Pos struct{ X, Y, Z int }

// ChunkPos is the position of a chunk.
type ChunkPos struct{ X, Z int }

// Chunk returns the chunk that p is in.
func (p Pos) Chunk() ChunkPos { return ChunkPos{p.X >> 4, p.Z >> 4} }

func (p Pos) column() int { return p.X&15<<4 | p.Z&15 }
func (p Pos) index() int  { return (p.Y-MinY)<<8 | p.column() }

// Block is a kind of block in one state. It never changes.
type Block struct {
	ID    string
	State string // such as "facing=north", as far as it was given

	Air, Solid, Water, Lava, Leaves, Fire bool
}

var (
	passable = strings.Fields(`fire soul_fire short_grass tall_grass fern large_fern poppy dandelion cornflower
		torch lever vine cobweb snow light structure_void wheat rail ladder sugar_cane powder_snow allium azure_bluet blue_orchid
		oxeye_daisy lily_of_the_valley wither_rose sunflower lilac peony pink_petals leaf_litter bush wildflowers`)
	passableKinds = strings.Fields("_torch _sign _banner _button _pressure_plate _carpet _sapling _rail _tulip _bush _dry_grass")
	waterlike     = strings.Fields("water kelp kelp_plant seagrass tall_seagrass bubble_column")
)

// NewBlock describes the block with a namespaced id.
func NewBlock(id, state string) *Block {
	name := strings.TrimPrefix(id, "minecraft:")
	b := &Block{
		ID: id, State: state,
		Air:    name == "air" || name == "cave_air" || name == "void_air",
		Water:  slices.Contains(waterlike, name),
		Lava:   name == "lava",
		Fire:   name == "fire" || name == "soul_fire",
		Leaves: strings.HasSuffix(name, "_leaves"),
	}
	b.Solid = !b.Air && !b.Water && !b.Lava && !slices.Contains(passable, name) &&
		!slices.ContainsFunc(passableKinds, func(kind string) bool { return strings.HasSuffix(name, kind) })
	return b
}

type chunk struct {
	columns [256]column // each generated when first needed
	tops    [256]int16  // how far above MinY the changes reach
	edits   map[int]*Block
	data    map[int]nbt.Compound
	biomes  []byte // indexes into World.biomes, for cells of 4x4x4
}

// World is one dimension's blocks.
type World struct {
	// Edits counts changes of blocks, so that callers can tell when what they saw is stale.
	Edits int

	generator generator
	chunks    map[ChunkPos]*chunk
	unsaved   map[ChunkPos]bool
	biomes    []string
}

// New returns an untouched landscape. With litter its forests have leaf litter and bushes, as from 1.21.5.
func New(seed int64, shape Shape, litter bool) *World {
	return &World{
		generator: generator{uint64(seed), shape, litter},
		chunks:    map[ChunkPos]*chunk{},
		unsaved:   map[ChunkPos]bool{},
		biomes:    []string{"minecraft:plains"},
	}
}

func (w *World) chunk(at ChunkPos) *chunk {
	c := w.chunks[at]
	if c == nil {
		c = &chunk{}
		w.chunks[at] = c
	}
	return c
}

// Column is a view of all the blocks at one x and z. It is good until the next change.
type Column struct {
	natural column
	edits   map[int]*Block
	index   int
	edited  int // no change lies at or above this y
}

// Column returns the blocks at x and z.
func (w *World) Column(x, z int) Column {
	p := Pos{X: x, Z: z}
	c, i := w.chunk(p.Chunk()), p.column()
	if c.columns[i].surface == nil {
		c.columns[i] = w.generator.column(x, z)
	}
	return Column{c.columns[i], c.edits, i, int(c.tops[i]) + MinY}
}

// At returns the block at height y.
func (c *Column) At(y int) *Block {
	if y < c.edited && y >= MinY {
		if b := c.edits[(y-MinY)<<8|c.index]; b != nil {
			return b
		}
	}
	return c.natural.at(y)
}

// Above returns the first free y above the highest block that stops accepts.
func (c *Column) Above(stops func(*Block) bool) int {
	y := max(c.natural.top(), c.edited)
	for y >= MinY && !stops(c.At(y)) {
		y--
	}
	return y + 1
}

// Heightmaps says which blocks each of the game's heightmaps stops on.
var Heightmaps = map[string]func(*Block) bool{
	"world_surface":             func(b *Block) bool { return !b.Air },
	"ocean_floor":               func(b *Block) bool { return b.Solid },
	"motion_blocking":           func(b *Block) bool { return b.Solid || b.Water || b.Lava },
	"motion_blocking_no_leaves": func(b *Block) bool { return b.Solid && !b.Leaves || b.Water || b.Lava },
}

// At returns the block at p.
func (w *World) At(p Pos) *Block {
	c := w.Column(p.X, p.Z)
	return c.At(p.Y)
}

// Set puts b at p, and reports whether that changed the block. A block of another kind loses its data.
func (w *World) Set(p Pos, b *Block) bool {
	old := w.At(p)
	if p.Y < MinY || p.Y > MaxY || *old == *b {
		return false
	}
	c := w.chunk(p.Chunk())
	c.put(p.index(), b)
	if old.ID != b.ID {
		delete(c.data, p.index())
	}
	w.unsaved[p.Chunk()] = true
	w.Edits++
	return true
}

func (c *chunk) put(index int, b *Block) {
	if c.edits == nil {
		c.edits = map[int]*Block{}
	}
	c.edits[index] = b
	c.tops[index&255] = max(c.tops[index&255], int16(index>>8+1))
}

// Data returns a copy of the block entity's data at p, which is empty if there is none.
func (w *World) Data(p Pos) nbt.Compound { return w.chunk(p.Chunk()).data[p.index()].Clone() }

// SetData replaces the block entity's data at p.
func (w *World) SetData(p Pos, data nbt.Compound) {
	c := w.chunk(p.Chunk())
	if c.data == nil {
		c.data = map[int]nbt.Compound{}
	}
	c.data[p.index()] = data
	w.unsaved[p.Chunk()] = true
}

const biomeCells = 4 * 4 * (MaxY - MinY + 1) / 4

func (p Pos) cell() int { return (p.Y-MinY)>>2<<4 | p.X&15>>2<<2 | p.Z&15>>2 }

// Biome returns the biome at p. An untouched world is all plains.
func (w *World) Biome(p Pos) string {
	if cells := w.chunk(p.Chunk()).biomes; cells != nil && p.Y >= MinY && p.Y <= MaxY {
		return w.biomes[cells[p.cell()]]
	}
	return w.biomes[0]
}

// SetBiome sets the biome of the 4x4x4 cell around p, which must be within the world's height.
func (w *World) SetBiome(p Pos, biome string) {
	c := w.chunk(p.Chunk())
	if c.biomes == nil {
		c.biomes = make([]byte, biomeCells)
	}
	c.biomes[p.cell()] = w.biomeIndex(biome)
	w.unsaved[p.Chunk()] = true
}

func (w *World) biomeIndex(biome string) byte {
	i := slices.Index(w.biomes, biome)
	if i < 0 {
		i, w.biomes = len(w.biomes), append(w.biomes, biome)
	}
	return byte(i)
}
