package terrain

import "math"

// Shape is a kind of landscape.
type Shape int

// The landscapes.
const (
	Varied Shape = iota // hills, seas, lava pools and trees
	Flat                // grass at y 63 everywhere
	Ocean               // sea, but for a rare islet
	Nether              // a bare floor of netherrack
	Forest              // as Flat, under all that grows on a forest's floor
)

const seaLevel = 62 // the y of the topmost water

// column is what the generator puts at one x and z.
type column struct {
	ground  int16 // the y of the surface block
	trunk   int16 // logs reach up to this y, if it is above the ground
	canopy  int16 // leaves fill this y and the one below, if it is not 0
	surface *Block
	cover   *Block // what grows on the surface, if anything
}

var (
	air        = NewBlock("minecraft:air", "")
	bedrock    = NewBlock("minecraft:bedrock", "")
	stone      = NewBlock("minecraft:stone", "")
	dirt       = NewBlock("minecraft:dirt", "")
	grass      = NewBlock("minecraft:grass_block", "")
	sand       = NewBlock("minecraft:sand", "")
	water      = NewBlock("minecraft:water", "")
	lava       = NewBlock("minecraft:lava", "")
	oakLog     = NewBlock("minecraft:oak_log", "")
	oakLeaves  = NewBlock("minecraft:oak_leaves", "")
	netherrack = NewBlock("minecraft:netherrack", "")
	shortGrass = NewBlock("minecraft:short_grass", "")
	poppy      = NewBlock("minecraft:poppy", "")
	bush       = NewBlock("minecraft:bush", "")
	leafLitter = NewBlock("minecraft:leaf_litter", "")
)

func (c column) at(y int) *Block {
	switch ground := int(c.ground); {
	case y < MinY:
		return air
	case y == MinY:
		return bedrock
	case y < ground-3:
		return stone
	case y < ground:
		return dirt
	case y == ground:
		return c.surface
	case y <= seaLevel:
		return water
	case y <= int(c.trunk):
		return oakLog
	case y == ground+1 && c.cover != nil:
		return c.cover
	case y == int(c.canopy) || y == int(c.canopy)-1:
		return oakLeaves
	}
	return air
}

func (c column) top() int { return int(max(c.ground+1, c.canopy, seaLevel)) }

type generator struct {
	seed   uint64
	shape  Shape
	litter bool
}

// chance returns a number from 0 up to 1 that depends on the seed, the layer and the place alone.
func (g generator) chance(layer, x, z int) float64 {
	h := g.seed*0x9E3779B97F4A7C15 + uint64(layer)*0xD1B54A32D192ED03 + uint64(x)*0x8CB92BA72F3D8DD7 + uint64(z)*0xABC98388FB8FAC03
	h = (h ^ h>>30) * 0xBF58476D1CE4E5B9
	h = (h ^ h>>27) * 0x94D049BB133111EB
	return float64((h^h>>31)>>11) / (1 << 53)
}

// noise varies smoothly from 0 to 1 over 2^scale blocks.
func (g generator) noise(scale, x, z int) float64 {
	ease := func(v int) float64 {
		t := float64(v&(1<<scale-1)) / float64(int(1)<<scale)
		return t * t * (3 - 2*t)
	}
	mix := func(a, b, t float64) float64 { return a + (b-a)*t }
	cx, cz, tx := x>>scale, z>>scale, ease(x)
	north := mix(g.chance(scale, cx, cz), g.chance(scale, cx+1, cz), tx)
	south := mix(g.chance(scale, cx, cz+1), g.chance(scale, cx+1, cz+1), tx)
	return mix(north, south, ease(z))
}

func (g generator) height(x, z int) int16 {
	base := 49.0
	if g.shape == Ocean {
		base = 27
	}
	return int16(math.Floor(base + 30*g.noise(7, x, z) + 8*g.noise(5, x, z)))
}

const (
	layerLava = 100 + iota
	layerTree
	layerTreeX
	layerTreeZ
	layerCover
)

func (g generator) column(x, z int) column {
	switch g.shape {
	case Flat:
		return column{ground: 63, surface: grass}
	case Forest:
		return column{ground: 63, surface: grass, cover: g.cover(x, z, true)}
	case Nether:
		return column{ground: 63, surface: netherrack}
	}
	c := column{ground: g.height(x, z), surface: grass}
	if c.ground <= seaLevel+1 {
		c.surface = sand
		return c
	}
	// Some cells of 32 blocks have a pool in the middle, and some cells of 8 a tree.
	if dx, dz := x&31-16, z&31-16; dx*dx+dz*dz <= 20 && g.chance(layerLava, x>>5, z>>5) < 0.15 {
		c.surface = lava
		return c
	}
	c.cover = g.cover(x, z, g.noise(6, x, z) > 0.5)
	if cx, cz := x>>3, z>>3; g.chance(layerTree, cx, cz) < 0.12 {
		tx, tz := cx<<3+2+int(4*g.chance(layerTreeX, cx, cz)), cz<<3+2+int(4*g.chance(layerTreeZ, cx, cz))
		if foot := g.height(tx, tz); foot > seaLevel+1 && max(x-tx, tx-x, z-tz, tz-z) <= 2 {
			c.canopy = foot + 6
			if x == tx && z == tz {
				c.trunk = foot + 5
			}
		}
	}
	return c
}

func (g generator) cover(x, z int, forest bool) *Block {
	switch roll := g.chance(layerCover, x, z); {
	case roll < 0.1:
		return shortGrass
	case roll < 0.13:
		return poppy
	case !forest || !g.litter || roll >= 0.85:
		return nil
	case roll < 0.15:
		return bush
	}
	return leafLitter
}
