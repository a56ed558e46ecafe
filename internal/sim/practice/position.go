package practice

import (
	"math"
	"strings"

	"chessuhc/internal/sim/practice/terrain"
)

// vec is a position or a velocity.
type vec struct{ X, Y, Z float64 }

func (a vec) plus(b vec) vec      { return vec{a.X + b.X, a.Y + b.Y, a.Z + b.Z} }
func (a vec) minus(b vec) vec     { return vec{a.X - b.X, a.Y - b.Y, a.Z - b.Z} }
func (a vec) times(k float64) vec { return vec{a.X * k, a.Y * k, a.Z * k} }
func (a vec) squared() float64    { return a.X*a.X + a.Y*a.Y + a.Z*a.Z }
func (a vec) to(b vec) float64    { return math.Sqrt(a.minus(b).squared()) }

func floor(f float64) int { return int(math.Floor(f)) }

func (a vec) block() terrain.Pos { return terrain.Pos{X: floor(a.X), Y: floor(a.Y), Z: floor(a.Z)} }

// coordinate is one number of a position, such as 12, 12.5, ~-1 or ^2.
type coordinate struct {
	value           float64
	relative, local bool
}

func (c coordinate) from(origin float64) float64 {
	if c.relative {
		return origin + c.value
	}
	return c.value
}

type position [3]coordinate

func (c position) at(src *source) vec {
	if c[0].local {
		return src.anchor().plus(src.facing.local(c[0].value, c[1].value, c[2].value))
	}
	return vec{c[0].from(src.pos.X), c[1].from(src.pos.Y), c[2].from(src.pos.Z)}
}

// loaded returns the block that c names, if commands can reach it.
func (c position) loaded(src *source) (terrain.Pos, error) {
	at := c.at(src).block()
	if !src.server.loaded(src.dim, at.Chunk()) {
		return at, errNotLoaded
	}
	if at.Y < terrain.MinY || at.Y > terrain.MaxY {
		return at, failure("That position is out of this world!")
	}
	return at, nil
}

// How a coordinate is written.
type axisKind int

const (
	exact   axisKind = iota
	centred          // a whole number means the middle of its block
	whole
)

func (p *parser) coordinate(kind axisKind) (c coordinate) {
	p.space()
	c.local = p.Accept('^')
	c.relative = c.local || p.Accept('~')
	switch {
	case c.relative && (!p.More() || p.Peek() == ' '):
	case kind == whole && !c.relative:
		c.value = float64(p.Int())
	default:
		c.value = p.Float()
		if kind == centred && !c.relative && !strings.Contains(p.Text[p.last:p.Pos], ".") {
			c.value += 0.5
		}
	}
	return c
}

func (p *parser) coordinates(kinds ...axisKind) (c position) {
	start := p.Pos + 1
	for i, kind := range kinds {
		if i > 0 && p.Peek() != ' ' {
			p.FailAtf(start, "Incomplete (expected %d coordinates)", len(kinds))
		}
		if c[i] = p.coordinate(kind); c[i].local != (c[0].local && len(kinds) == 3) {
			p.FailAtf(p.last, "Cannot mix world & local coordinates (everything must either use ^ or not)")
		}
	}
	return c
}

func (p *parser) point() position    { return p.coordinates(centred, exact, centred) }
func (p *parser) blockPos() position { return p.coordinates(whole, whole, whole) }

// column reads an x and a z.
func (p *parser) column(kind axisKind) position {
	c := p.coordinates(kind, kind)
	return position{c[0], {}, c[1]}
}

// atPoint reports whether the next argument is a position rather than an entity.
func (p *parser) atPoint() bool {
	next, _, _ := strings.Cut(strings.TrimPrefix(p.Text[p.Pos:], " "), " ")
	_, isUUID := parseUUID(next)
	return !isUUID && next != "" && strings.Trim(next, "~^-.0123456789") == ""
}
