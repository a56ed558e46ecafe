package worldgen

import (
	"fmt"

	"chessuhc/internal/minecraft/mc"
)

// scales gives the checkerboard scale of each square that makes a playable
// board. The game's squares are 16 blocks times a power of two.
var scales = map[int]int{64: 2, 128: 3}

// NearestSquare returns the side closest to square that Checkerboard accepts.
func NearestSquare(square int) int {
	if square < 96 {
		return 64
	}
	return 128
}

// Checkerboard makes ordinary terrain with two biomes laid out as the board's squares.
func Checkerboard(v mc.Version, square int, light, dark string) (*Pack, error) {
	scale, ok := scales[square]
	if !ok {
		return nil, fmt.Errorf("a checkerboard of biomes cannot have squares of %d blocks; use 64 or 128", square)
	}
	// The first biome starts at 0, 0. That is e5, a dark square.
	squares := []string{dark, light}
	for i, name := range squares {
		var err error
		if squares[i], err = biomeID(v, name); err != nil {
			return nil, err
		}
	}
	return styled(v, noise(overworld, biomeSource{Type: "minecraft:checkerboard", Scale: &scale, Squares: squares}))
}

// OneBiome makes ordinary terrain, all of one biome.
func OneBiome(v mc.Version, biome string) (*Pack, error) {
	id, err := biomeID(v, biome)
	if err != nil {
		return nil, err
	}
	return styled(v, noise(overworld, biomeSource{Type: "minecraft:fixed", Biome: id}))
}

// Flat makes a level world at the usual height, with its biome's trees and ores:
// a game needs gold and apples.
func Flat(v mc.Version, biome string) (*Pack, error) {
	id, err := biomeID(v, biome)
	if err != nil {
		return nil, err
	}
	return styled(v, generator{Type: "minecraft:flat", Flat: &flat{Biome: id, Features: true, Structures: []string{}, Layers: []layer{
		{"minecraft:bedrock", 1}, {"minecraft:deepslate", 63}, {"minecraft:stone", 60}, {"minecraft:dirt", 3}, {"minecraft:grass_block", 1},
	}}})
}

func styled(v mc.Version, g generator) (*Pack, error) {
	p := newPack(v)
	return p, p.add("dimension", overworld, dimension{overworld, g})
}
