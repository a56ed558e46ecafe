package worldgen

import "encoding/json"

// These types are today's file formats.

type dimension struct {
	Type      string    `json:"type"`
	Generator generator `json:"generator"`
}

type generator struct {
	Type        string       `json:"type"`
	Preset      string       `json:"-"` // the settings of a noise generator
	Flat        *flat        `json:"-"` // the settings of a flat one
	BiomeSource *biomeSource `json:"biome_source,omitempty"`
}

func (g generator) MarshalJSON() ([]byte, error) {
	type plain generator
	switch {
	case g.Flat != nil:
		return json.Marshal(struct {
			plain
			Settings *flat `json:"settings"`
		}{plain(g), g.Flat})
	case g.Preset != "":
		return json.Marshal(struct {
			plain
			Settings string `json:"settings"`
		}{plain(g), g.Preset})
	}
	return json.Marshal(plain(g))
}

type biomeSource struct {
	Type    string         `json:"type"`
	Preset  string         `json:"preset,omitempty"`
	Biome   string         `json:"biome,omitempty"`
	Scale   *int           `json:"scale,omitempty"`
	Squares []string       `json:"biomes,omitempty"` // of a checkerboard
	Climate []climateBiome `json:"-"`                // the biomes of a multi-noise source
}

func (s biomeSource) MarshalJSON() ([]byte, error) {
	type plain biomeSource
	if s.Climate == nil {
		return json.Marshal(plain(s))
	}
	return json.Marshal(struct {
		Type   string         `json:"type"`
		Biomes []climateBiome `json:"biomes"`
	}{s.Type, s.Climate})
}

type climateBiome struct {
	Biome      string  `json:"biome"`
	Parameters climate `json:"parameters"`
}

type climate struct {
	Temperature     float64 `json:"temperature"`
	Humidity        float64 `json:"humidity"`
	Continentalness float64 `json:"continentalness"`
	Erosion         float64 `json:"erosion"`
	Depth           float64 `json:"depth"`
	Weirdness       float64 `json:"weirdness"`
	Offset          float64 `json:"offset"`
}

type flat struct {
	Biome      string   `json:"biome"`
	Features   bool     `json:"features"`
	Lakes      bool     `json:"lakes"`
	Structures []string `json:"structure_overrides"` // never nil: without the list, every structure generates
	Layers     []layer  `json:"layers"`              // from the bottom up
}

type layer struct {
	Block  string `json:"block"`
	Height int    `json:"height"`
}

const (
	overworld = "minecraft:overworld"
	theNether = "minecraft:the_nether"
	theEnd    = "minecraft:the_end"
	plains    = "minecraft:plains"
)

func noise(preset string, source biomeSource) generator {
	return generator{Type: "minecraft:noise", Preset: preset, BiomeSource: &source}
}
