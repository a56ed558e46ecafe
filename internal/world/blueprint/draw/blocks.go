package main

import (
	"strings"

	"chessuhc/internal/world/blueprint"
)

// colours is matched in order, against any part of a block's id.
var colours = []struct {
	part string
	rgb  uint32
}{
	{"mossy", 0x76856a}, {"blackstone", 0x3d3843}, {"deepslate", 0x54545c}, {"stone_brick", 0x8c8c8c}, {"cobblestone", 0x858585},
	{"quartz", 0xf2eee6}, {"calcite", 0xe2e3de}, {"brick", 0xa85c48}, {"dark_oak", 0x4d3319}, {"spruce", 0x80603a},
	{"grass", 0x7cb552}, {"dirt", 0x7d5a3e}, {"mud", 0x94704f}, {"hay", 0xcfa92a}, {"cauldron", 0x44609c},
	{"chest", 0xe09a28}, {"barrel", 0xb5803c}, {"bookshelf", 0x9c7048}, {"ladder", 0xb08d52}, {"lantern", 0xffd36b}, {"bell", 0xf5c63c},
	{"white", 0xf0f2f2}, {"light_gray", 0xa3a39c}, {"black", 0x23242b}, {"red", 0xb52a2a}, {"green", 0x3f6b30},
	{"light_blue", 0x3c9bd6}, {"blue", 0x353aa5}, {"purple", 0x8035b8}, {"yellow", 0xf5bb25},
}

func colourOf(block string) (rgb uint32, known bool) {
	for _, c := range colours {
		if strings.Contains(block, c.part) {
			return c.rgb, true
		}
	}
	return 0, false
}

// shape says which voxels of its cube a block fills.
type shape func(voxel) bool

// inset is the distance from a voxel to the nearest side of its cube.
func inset(v voxel) int { return min(v.x, v.z, grain-1-v.x, grain-1-v.z) }

// toward is how far a voxel lies in a direction, from 0 to grain-1.
func toward(v voxel, direction string) int {
	switch direction {
	case "north":
		return grain - 1 - v.z
	case "south":
		return v.z
	case "west":
		return grain - 1 - v.x
	}
	return v.x
}

func shapeOf(plan *blueprint.Blueprint, x, y, z int) shape {
	state := plan.At(x, y, z)
	facing := state.Properties["facing"]
	switch state.Block[strings.LastIndex(state.Block, "_")+1:] {
	case "stairs":
		return func(v voxel) bool {
			return (v.y < grain/2) != (state.Properties["half"] == "top") || toward(v, facing) >= grain/2
		}
	case "slab":
		return func(v voxel) bool { return v.y < grain/2 }
	case "carpet":
		return func(v voxel) bool { return v.y == 0 }
	case "ladder":
		return func(v voxel) bool { return toward(v, facing) == 0 && v.y%2 == 0 }
	case "chest":
		return func(v voxel) bool { return inset(v) >= 1 && v.y < grain-1 }
	case "lantern", "bell":
		return func(v voxel) bool { return inset(v) >= 2 && v.y < 5 }
	case "fence", "wall":
		return railing(plan, x, y, z)
	}
	return func(voxel) bool { return true }
}

// railing is a post, with two rails to each neighbour, as the game joins them when it places the building.
func railing(plan *blueprint.Blueprint, x, y, z int) shape {
	const post = grain/2 - 1
	joins := func(dx, dz int) bool {
		block := plan.At(x+dx, y, z+dz).Block
		return block != "" && block != "air"
	}
	return func(v voxel) bool {
		side := func(at int) int { return min(max(at-post-1, 0), 1) + max(min(at-post, 0), -1) }
		dx, dz := side(v.x), side(v.z)
		return (dx == 0 && dz == 0) || (dx*dz == 0 && v.y%3 == 0 && v.y > 0 && joins(dx, dz))
	}
}
