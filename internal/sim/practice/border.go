package practice

import (
	"fmt"
	"math"
)

const widestBorder = 59_999_968

type border struct {
	X, Z         float64
	Size, Target float64
	Ticks        float64 // until Size is Target
}

// border returns a dimension's, which on vanilla is the same for all before 1.21.9.
func (s *Server) border(dim int) *border {
	if dim != overworld && !s.version.since("1.21.9") {
		dim = s.world(dim)
	}
	return &s.Borders[dim]
}

// moveBorders lets some ticks' worth of time pass for them.
func (s *Server) moveBorders(ticks float64) {
	for i := range s.Borders {
		if b := &s.Borders[i]; b.Ticks > ticks {
			b.Size += (b.Target - b.Size) * ticks / b.Ticks
			b.Ticks -= ticks
		} else if b.Ticks > 0 {
			b.Size, b.Ticks = b.Target, 0
		}
	}
}

// beyond says how far outside a point is. It is negative inside.
func (b *border) beyond(at vec) float64 {
	return max(math.Abs(at.X-b.X), math.Abs(at.Z-b.Z)) - b.Size/2
}

func (p *parser) worldborder() action {
	s := p.s
	switch p.choice("center set get", "add damage warning") {
	case "set":
		return p.resizeBorder()
	case "get":
		return func(src *source) (int, error) {
			size := s.border(src.dim.index).Size
			src.answerf("The world border is currently %.0f block(s) wide", size)
			return floor(size + 0.5), nil
		}
	}
	centre := p.column(centred)
	return func(src *source) (int, error) {
		b, to := s.border(src.dim.index), centre.at(src)
		to.X, to.Z = float64(float32(to.X)), float64(float32(to.Z))
		if b.X == to.X && b.Z == to.Z {
			return 0, failure("Nothing changed. The world border is already centered there")
		}
		b.X, b.Z = to.X, to.Z
		src.announcef("Set the center of the world border to %.2f, %.2f", b.X, b.Z)
		return 0, nil
	}
}

func (p *parser) resizeBorder() action {
	s, size, ticks := p.s, p.number(), 0
	if p.More() && s.version.since("1.21.11") {
		ticks = p.duration()
	} else if p.More() {
		ticks = 20 * p.integer(0, maxInt)
	}
	seconds := fmt.Sprintf(s.version.from("1.21.11", "%.2f", "%.0f"), float64(ticks)/20)
	return func(src *source) (int, error) {
		b := s.border(src.dim.index)
		old := b.Size
		switch {
		case size == old:
			return 0, failure("Nothing changed. The world border is already that size")
		case size < 1:
			return 0, failure("World border cannot be smaller than 1 block wide")
		case size > widestBorder:
			return 0, failure("World border cannot be bigger than 5.9999968E7 blocks wide")
		case ticks == 0:
			b.Size = size
			src.announcef("Set the world border to %.1f block(s) wide", size)
		case size > old:
			src.announcef("Growing the world border to %.1f "+s.version.from("26.3", "block(s) wide over %s second(s)", "blocks wide over %s seconds"), size, seconds)
		default:
			src.announcef("Shrinking the world border to %.1f block(s) wide over %s second(s)", size, seconds)
		}
		b.Target, b.Ticks = size, float64(ticks)
		return toInt(size - old), nil
	}
}
