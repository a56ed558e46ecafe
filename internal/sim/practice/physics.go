package practice

import (
	"math"

	"chessuhc/internal/sim/practice/terrain"
)

// footing is what surrounds a player, who is treated as a column one block wide.
// It is worked out again only when they reach another block or the world changes.
type footing struct {
	known bool
	block terrain.Pos
	edits int

	onGround, swimming, submerged, inLava, inFire, inWall bool
}

func (s *Server) feel(p *player) {
	d, at := s.dimensions[p.Dim], p.Pos.block()
	if p.known && p.block == at && p.edits == d.Edits {
		return
	}
	column := d.Column(at.X, at.Z)
	head, feet, below := column.At(at.Y+1), column.At(at.Y), column.At(at.Y-1)
	p.footing = footing{
		known: p.Pos.Y == float64(at.Y), block: at, edits: d.Edits,
		onGround:  feet.Solid || below.Solid && p.Pos.Y == float64(at.Y),
		swimming:  feet.Water || feet.Lava,
		inLava:    feet.Lava,
		inFire:    feet.Fire,
		inWall:    head.Solid,
		submerged: head.Water,
	}
}

// fall applies gravity for one tick. Water and lava hold a player up.
func (s *Server) fall(p *player) {
	gravity := 0.08
	if p.level(slowFalling) > 0 {
		gravity, p.Fallen = 0.01, 0
	}
	if s.feel(p); p.onGround || p.swimming {
		s.land(p)
		return
	}
	p.Motion.Y = (p.Motion.Y - gravity) * 0.98
	to := p.Pos.Y + p.Motion.Y
	column := s.dimensions[p.Dim].Column(p.block.X, p.block.Z)
	for y := p.block.Y; y >= floor(to); y-- {
		if b := column.At(y); b.Solid || b.Water || b.Lava {
			to = float64(y + bit(b.Solid))
			break
		}
	}
	p.Fallen += p.Pos.Y - to
	p.Pos.Y = to
	if s.feel(p); p.onGround || p.swimming {
		s.land(p)
	}
}

func (s *Server) land(p *player) {
	fallen := p.Fallen - 3 - float64(p.level(jumpBoost))
	if p.Fallen, p.Motion.Y = 0, 0; fallen > 0 && !p.swimming {
		s.harm(p, "fall", math.Ceil(fallen*p.attribute(fallMultiplier)))
	}
}

// suffer applies what the place does to a player.
func (s *Server) suffer(p *player) {
	s.breathe(p)
	switch {
	case p.inLava:
		p.Fire = 300
		s.harm(p, "lava", 4)
	case p.swimming:
		p.Fire = 0
	case p.inFire:
		p.Fire = max(p.Fire, 160)
		s.harm(p, "in_fire", 1)
	case p.Fire > 0:
		if p.Fire--; p.Fire%20 == 0 {
			s.harm(p, "on_fire", 1)
		}
	}
	if p.inWall {
		s.harm(p, "in_wall", 1)
	}
	const buffer = 5
	if depth := s.border(p.Dim).beyond(p.Pos) - buffer; depth > 0 {
		s.harm(p, "outside_border", max(1, math.Floor(0.2*depth)))
	}
	if p.Pos.Y < terrain.MinY-64 {
		s.harm(p, "out_of_world", 4)
	}
}

// stride moves a player one tick's way, at shares of their own speed or of their horse's.
func (s *Server) stride(p *player, east, south float64, bold bool) bool {
	pace := horseSpeed
	if p.vehicle == nil {
		pace = p.attribute(movementSpeed)
	}
	// A movement speed of 0.1 is 4.3 blocks a second.
	length := min(0.7, 2.16*pace)
	if p.swimming {
		length *= 0.7
	} else if !p.onGround {
		return true
	}
	return s.walk(p, east*length, south*length, bold)
}

// walk moves a player level by dx and dz, and reports whether the way was clear.
// Lava and long drops count as in the way. A bold player in survival mode gets past anything
// but a barrier and the border, as by building and digging.
func (s *Server) walk(p *player, dx, dz float64, bold bool) bool {
	to := p.Pos.plus(vec{dx, 0, dz})
	if b := s.border(p.Dim); b.beyond(to) > -0.3 && b.beyond(to) > b.beyond(p.Pos) {
		return false
	}
	if at := to.block(); at != p.Pos.block() {
		column := s.dimensions[p.Dim].Column(at.X, at.Z)
		y, ok := p.stepInto(&column, at.Y)
		if !ok && bold && p.Mode == survival && column.At(at.Y).ID != "minecraft:barrier" {
			y, ok = clamber(&column, at.Y)
		}
		if !ok {
			return false
		}
		to.Y = float64(y)
	}
	p.Pos = to
	return true
}

// stepInto returns the height at which a player whose feet are at y enters a column.
func (p *player) stepInto(column *terrain.Column, y int) (int, bool) {
	if column.At(y).Solid && (p.vehicle != nil || p.attribute(jumpStrength) > 0.3) {
		y++
	}
	if column.At(y).Solid || column.At(y+1).Solid {
		return y, false
	}
	for drop := range 5 {
		if b := column.At(y - drop); b.Solid || b.Water || b.Lava {
			return y, !b.Lava || p.inLava
		}
	}
	return y, false
}

// clamber finds the nearest place to stand in a column: above what is in the way, or else down below.
func clamber(column *terrain.Column, y int) (int, bool) {
	for column.At(y).Solid || column.At(y+1).Solid {
		y++
	}
	for y > terrain.MinY && !column.At(y-1).Solid && !column.At(y).Water && !column.At(y).Lava {
		y--
	}
	return y, !column.At(y).Lava
}
