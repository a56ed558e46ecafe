package main

import (
	"fmt"
	"image"
	"image/color"

	"chessuhc/internal/world/blueprint"
)

const (
	// grain is the number of voxels along a block, enough for stairs and fences.
	grain = 8
	// lawn is the margin of grass, in blocks.
	lawn = 1
	// A voxel's picture is a hexagon of 4 x 4 pixels, in the usual 2:1 projection.
	stepX, stepY, stepUp = 2, 1, 2
)

type voxel struct{ x, y, z int }

// scene is a building in voxels, from its floor up, seen from the south-east.
type scene struct {
	size    voxel
	colours map[voxel]uint32
}

func newScene(plan *blueprint.Blueprint, cut bool) (*scene, error) {
	width, height, depth := plan.Size()
	floor := plan.Sink - 1
	s := &scene{voxel{(width + 2*lawn) * grain, (height - floor) * grain, (depth + 2*lawn) * grain}, map[voxel]uint32{}}
	for y := floor; y < height; y++ {
		for x := -lawn; x < width+lawn; x++ {
			for z := -lawn; z < depth+lawn; z++ {
				state := plan.At(x, y, z)
				if state.Block == "" && y == floor {
					state.Block = "grass_block"
				}
				if state.Block == "" || state.Block == "air" || (cut && y > plan.Sink && (x > width/2 || z > depth/2+1)) {
					continue
				}
				colour, known := colourOf(state.Block)
				if !known {
					return nil, fmt.Errorf("no colour for %s; add one to the table", state.Block)
				}
				s.add(voxel{(x + lawn) * grain, (y - floor) * grain, (z + lawn) * grain}, shapeOf(plan, x, y, z), colour)
			}
		}
	}
	return s, nil
}

func (s *scene) add(corner voxel, inShape shape, colour uint32) {
	for i := range grain * grain * grain {
		if v := (voxel{i % grain, i / grain % grain, i / grain / grain}); inShape(v) {
			s.colours[voxel{corner.x + v.x, corner.y + v.y, corner.z + v.z}] = colour
		}
	}
}

func (s *scene) extent() (width, height int) {
	return (s.size.x + s.size.z + grain) * stepX, (s.size.x+s.size.z+2)*stepY + s.size.y*stepUp
}

// paint draws from the back to the front, so that nearer voxels cover the rest.
func (s *scene) paint(picture *image.NRGBA, left int) {
	for y := range s.size.y {
		for z := range s.size.z {
			for x := range s.size.x {
				if colour, solid := s.colours[voxel{x, y, z}]; solid {
					s.paintVoxel(picture, left, voxel{x, y, z}, colour)
				}
			}
		}
	}
}

func (s *scene) paintVoxel(picture *image.NRGBA, left int, v voxel, colour uint32) {
	px := left + (v.x-v.z+s.size.z+grain/2-1)*stepX
	py := (v.x+v.z)*stepY + (s.size.y-1-v.y)*stepUp
	top, south, east := 1.0, 0.84, 0.64
	// A darker line along two edges of each face tells the blocks apart.
	const seam = 0.93
	if v.x%grain == 0 || v.z%grain == 0 {
		top *= seam
	}
	if v.x%grain == 0 || v.y%grain == 0 {
		south *= seam
	}
	if v.z%grain == 0 || v.y%grain == 0 {
		east *= seam
	}
	sprite := [4][4]float64{
		{0, top, top, 0},
		{south, top, top, east},
		{south, south, east, east},
		{0, south, east, 0},
	}
	for dy, row := range sprite {
		for dx, light := range row {
			if light > 0 {
				picture.SetNRGBA(px+dx, py+dy, shade(colour, light))
			}
		}
	}
}

func shade(rgb uint32, light float64) color.NRGBA {
	channel := func(shift int) uint8 { return uint8(float64(rgb>>shift&0xff) * light) }
	return color.NRGBA{channel(16), channel(8), channel(0), 0xff}
}
