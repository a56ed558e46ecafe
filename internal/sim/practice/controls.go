package practice

import (
	"fmt"
	"math"
	"slices"
)

// powerItem is what a right click uses here.
const powerItem = "minecraft:warped_fungus_on_a_stick"

// holdTicks is how long a player keeps their aim, and the sneak key, after a click.
const holdTicks = 10

// controls is what a player is doing with keys and mouse.
type controls struct {
	steering   vec // the way that they walk
	sneakTicks int // left, or -1 until told otherwise
	aimTicks   int // in which walking does not turn them

	camera   *entity // whom the server has a spectator follow
	watching bool    // their client knows that entity, and looks through its eyes
}

func (p *player) sneaking() bool { return p.sneakTicks != 0 }

// crouching is the pose, which the key does not give in water, on a horse or in flight.
func (p *player) crouching() bool {
	return p.sneaking() && !p.swimming && p.vehicle == nil && p.Mode != spectator
}

// tickControls also lets the sneak key end a ride, or the following of another.
func (s *Server) tickControls(p *player) {
	if p.sneaking() {
		p.vehicle = nil
	}
	if e := p.camera; e != nil && (p.sneaking() || p.Mode != spectator || !e.alive()) {
		p.camera, p.watching = nil, false
	} else if e != nil {
		if p.watching = p.watching && s.tracks(p, e); e.Dim == p.Dim {
			p.Pos, p.Facing = e.Pos, e.Facing
		}
	}
	p.sneakTicks, p.aimTicks = p.sneakTicks-bit(p.sneakTicks > 0), max(0, p.aimTicks-1)
}

// use is a right click with the power item, aimed at target's eyes or, if that is nil, at the sky.
func (s *Server) use(p *player, target *entity, sneaking bool) error {
	switch slot := slices.IndexFunc(p.Slots[:slotEnder], func(st stack) bool { return st.ID == powerItem }); {
	case slot >= 0 && slot < hotbarSize:
		p.Selected = slot
	case p.Slots[slotOffhand].ID == powerItem:
	case slot < 0:
		return fmt.Errorf("%s has no %s", p.Name, powerItem)
	default:
		return fmt.Errorf("%s has a %s, but not in the hotbar or a hand", p.Name, powerItem)
	}
	if p.Facing.Pitch, p.aimTicks = -90, holdTicks; p.sneakTicks >= 0 {
		p.sneakTicks = holdTicks * bit(sneaking)
	}
	if target != nil {
		p.Facing = target.eyes().minus(p.eyes()).heading()
	}
	if p.alive() && p.Mode != spectator {
		s.count(p, countUses, 1)
	}
	return nil
}

const aimReach = 100

// lookingAt returns the nearest entity on a player's line of sight, if their eyes see each other.
func (s *Server) lookingAt(p *player) (nearest *entity) {
	from, way, least := p.eyes(), p.Facing.direction(), float64(aimReach)
	consider := func(e *entity) {
		if distance, hit := e.meetsRay(from, way); hit && distance < least && e.Dim == p.Dim && e.inWorld() {
			nearest, least = e, distance
		}
	}
	for _, other := range s.players {
		if other != p && other.Mode != spectator {
			consider(&other.entity)
		}
	}
	for _, e := range s.entities {
		if e != p.vehicle {
			consider(e)
		}
	}
	if nearest == nil || s.dimensions[p.Dim].blocked(from, nearest.eyes()) {
		return nil
	}
	return nearest
}

// meetsRay returns how far along a ray the hitbox begins. A ray that starts inside it does not meet it.
func (e *entity) meetsRay(from, way vec) (distance float64, hit bool) {
	radius, height := e.size()
	at, enter, leave := e.Pos.minus(from), math.Inf(-1), math.Inf(1)
	for _, axis := range [3][3]float64{{at.X - radius, at.X + radius, way.X}, {at.Y, at.Y + height, way.Y}, {at.Z - radius, at.Z + radius, way.Z}} {
		a, b := axis[0]/axis[2], axis[1]/axis[2]
		enter, leave = max(enter, min(a, b)), min(leave, max(a, b))
	}
	return enter, enter > 0 && enter < leave
}

// blocked reports whether a solid block lies between two points.
func (d *dimension) blocked(from, to vec) bool {
	steps := math.Ceil(16 * from.to(to))
	for i := range int(steps) {
		if d.At(from.plus(to.minus(from).times(float64(i) / steps)).block()).Solid {
			return true
		}
	}
	return false
}

// tracks reports whether a player's client has been sent an entity.
func (s *Server) tracks(viewer *player, e *entity) bool {
	reach := 16 * float64(s.settings.viewDistance)
	hidden := e.Kind == kindMarker || e.player != nil && e.player.Mode == spectator && viewer.Mode != spectator
	return !hidden && e.inWorld() && e.Dim == viewer.Dim && s.clock-viewer.arrived >= generationTicks &&
		math.Hypot(e.Pos.X-viewer.Pos.X, e.Pos.Z-viewer.Pos.Z) <= reach
}

// spectate always succeeds on the server. A client ignores a camera that it has not been sent, and is not told the same one twice.
func (p *parser) spectate() action {
	s, viewer := p.s, selfSelector()
	var target *selector
	if p.More() {
		target = p.entity()
	}
	if p.More() {
		viewer = p.player()
	}
	return withPlayers(viewer, func(src *source, found []*player) (_ int, err error) {
		var e *entity
		if target != nil {
			e, err = target.one(src)
		}
		switch p := found[0]; {
		case err != nil:
			return 0, err
		case e == &p.entity:
			return 0, failure("Cannot spectate yourself")
		case p.Mode != spectator:
			return 0, failf("%s is not in spectator mode", p.label())
		case e == nil:
			p.camera, p.watching = nil, false
			src.answerf("No longer spectating an entity")
			return 1, nil
		case e != p.camera:
			known := s.tracks(p, e)
			s.move(&p.entity, e.Dim, e.Pos)
			p.camera, p.watching = e, known
		}
		src.answerf("Now spectating %s", e.label())
		return 1, nil
	})
}
