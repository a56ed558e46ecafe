package practice

import "chessuhc/internal/sim/practice/terrain"

const (
	pickupTicks = 40
	neverPicked = 32767
)

// drop returns nil for an empty stack.
func (s *Server) drop(dim int, at vec, st stack) *entity {
	if st.Count == 0 {
		return nil
	}
	e := s.spawnEntity(kindItem, dim, at)
	e.Stack = st
	return e
}

// throw sends a stack flying from a player's hands.
func (s *Server) throw(p *player, st stack, motion vec) {
	e := s.drop(p.Dim, p.eyes().minus(vec{Y: 0.3}), st)
	e.Motion, e.Delay = motion, pickupTicks
}

// scatter throws a stack any way, as a death does.
func (s *Server) scatter(p *player, st stack) {
	if st.Count > 0 {
		way := rotation{Yaw: 360 * s.luck.Float64()}.direction()
		s.throw(p, st, way.times(0.5*s.luck.Float64()).plus(vec{Y: 0.2}))
	}
}

// dropLoose drops what is on a player's cursor or in their crafting grid. Neither outlasts a life or a session.
func (s *Server) dropLoose(p *player) { s.dropAll(p, p.Slots[slotCursor:slotEnder]) }

func (s *Server) dropAll(p *player, slots []stack) {
	for i, st := range slots {
		s.scatter(p, st)
		slots[i] = stack{}
	}
}

// tumble moves an item for one tick. Fluids hold it up, and once it has stopped it stays.
func (s *Server) tumble(e *entity) {
	if e.Delay -= bit(e.Delay > 0 && e.Delay != neverPicked); e.resting {
		return
	}
	d := s.dimensions[e.Dim]
	e.Motion.Y -= 0.04
	if to := e.Pos.plus(vec{X: e.Motion.X, Z: e.Motion.Z}); d.At(to.block()).Solid {
		e.Motion.X, e.Motion.Z = 0, 0
	} else {
		e.Pos = to
	}
	from, drag := e.Pos.block(), 0.98
	e.Pos.Y += e.Motion.Y
	column := d.Column(from.X, from.Z)
	for y := from.Y; y >= floor(e.Pos.Y) && e.Motion.Y < 0; y-- {
		if b := column.At(y); b.Solid || b.Water || b.Lava {
			e.Pos.Y, e.Motion.Y, drag = float64(y+bit(b.Solid && y < from.Y)), 0, 0.6*0.98
		}
	}
	if e.Motion = e.Motion.times(drag); drag < 0.98 && e.Motion.squared() < 1e-5 || e.Pos.Y < terrain.MinY {
		e.Motion, e.resting = vec{}, true
	}
}
