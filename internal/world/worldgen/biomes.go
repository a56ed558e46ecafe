package worldgen

import (
	"cmp"
	"strings"

	"chessuhc/internal/minecraft/mc"
)

// misspelt is how the format itself spells it.
const misspelt = "temparature"

// biomeSource converts any of the five sources. Large biomes are now a matter
// of the noise settings, so it may change the preset.
func (c *converter) biomeSource(n *node, preset *string) *biomeSource {
	c.ownSeed(n.get("seed"))
	kind := n.get("type").required()
	source := &biomeSource{Type: kind.id()}
	switch source.Type {
	case "minecraft:vanilla_layered":
		source.Type, source.Preset = "minecraft:multi_noise", overworld
		layered(n, preset)
	case "minecraft:multi_noise":
		c.multiNoise(n, source)
	case "minecraft:the_end":
	case "minecraft:fixed":
		source.Biome = c.biome(n.get("biome").required())
	case "minecraft:checkerboard":
		for _, item := range biomeList(n) {
			source.Squares = append(source.Squares, c.biome(item.required()))
		}
		size := n.get("size")
		if !size.exists() {
			size = n.get("scale") // its name in the game's own files
		}
		size.whole(0)
		source.Scale = new(int(size.within(2, 0, 62)))
	default:
		kind.fail("there is no biome source %s; use vanilla_layered, multi_noise, the_end, fixed or checkerboard", kind.raw)
	}
	return source
}

func layered(n *node, preset *string) {
	switch large := n.get("large_biomes"); {
	case !large.flag(false), *preset == "minecraft:large_biomes":
	case *preset == overworld:
		*preset = "minecraft:large_biomes"
	default:
		large.note("large biomes cannot be combined with the terrain of %s", *preset)
	}
	if legacy := n.get("legacy_biome_init_layer"); legacy.flag(false) {
		legacy.note("the biomes of Minecraft 1.1 are gone")
	}
}

func biomeList(source *node) []*node {
	list := source.get("biomes").required()
	items := list.items()
	if len(items) == 0 {
		list.fail("the list is empty; name a biome")
	}
	return items
}

func (c *converter) multiNoise(n *node, source *biomeSource) {
	if preset := n.get("preset"); preset.exists() {
		if source.Preset = preset.id(); source.Preset != "minecraft:nether" && source.Preset != overworld {
			preset.fail("there is no preset %s; use minecraft:nether, or list the biomes", preset.raw)
		}
		n.get("biomes").note("the preset chooses the biomes")
		return
	}
	for _, item := range biomeList(n) {
		p := item.get("parameters").required()
		temperature := p.get(misspelt)
		if !temperature.exists() {
			temperature = p.get("temperature")
		} else if twin := p.get("temperature"); twin.number(0) != temperature.number(0) {
			twin.note("%s is there too, and is used", misspelt)
		}
		if altitude := p.get("altitude"); altitude.number(0) != 0 {
			altitude.note("biomes no longer have an altitude")
		}
		source.Climate = append(source.Climate, climateBiome{c.biome(item.get("biome").required()), climate{
			Temperature: temperature.within(0, -2, 2),
			Humidity:    p.get("humidity").within(0, -2, 2),
			Weirdness:   p.get("weirdness").within(0, -2, 2),
			Offset:      p.get("offset").within(0, 0, 1),
		}})
	}
}

// biome returns a biome that the version has: any other would stop the server from starting.
func (c *converter) biome(n *node) string {
	name := strings.TrimPrefix(n.id(), "minecraft:")
	if successor, merged := mergedBiomes[name]; merged {
		n.note("%s is gone; %s is used", name, successor)
		return mc.Qualify(successor)
	}
	id, err := biomeID(c.version, cmp.Or(renamedBiomes[name], name))
	if err != nil {
		n.note("plains is used: %v", err)
		return plains
	}
	return id
}
