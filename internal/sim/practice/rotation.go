package practice

import "math"

// rotation is where something looks, in degrees. Yaw 0 is south and 90 west; pitch 90 is down.
type rotation struct{ Yaw, Pitch float64 }

const degree = math.Pi / 180

// normal wraps the yaw into -180 up to 180, and keeps the pitch between up and down.
func (r rotation) normal() rotation {
	return rotation{r.Yaw - 360*math.Floor((r.Yaw+180)/360), max(-90, min(90, r.Pitch))}
}

func (r rotation) direction() vec {
	sinYaw, cosYaw := math.Sincos(r.Yaw * degree)
	sinPitch, cosPitch := math.Sincos(r.Pitch * degree)
	return vec{-sinYaw * cosPitch, -sinPitch, cosYaw * cosPitch}
}

func (a vec) heading() rotation {
	return rotation{math.Atan2(a.Z, a.X)/degree - 90, (0 - math.Atan2(a.Y, math.Hypot(a.X, a.Z))) / degree}.normal()
}

// local turns an offset to the left, upwards and forwards into one along the world's axes.
func (r rotation) local(left, up, forwards float64) vec {
	return rotation{Yaw: r.Yaw - 90}.direction().times(left).
		plus(rotation{r.Yaw, r.Pitch - 90}.direction().times(up)).
		plus(r.direction().times(forwards))
}

// angles reads a yaw and a pitch.
func (p *parser) angles() position { return p.coordinates(exact, exact) }

func (c position) rotation(src *source) rotation {
	return rotation{c[0].from(src.facing.Yaw), c[1].from(src.facing.Pitch)}.normal()
}

// anchor reads "eyes" as true, and "feet" as false.
func (p *parser) anchor() bool {
	word := p.word()
	if word != "eyes" && word != "feet" {
		p.FailAtf(p.last, "Invalid entity anchor position %s", word)
	}
	return word == "eyes"
}

func (e *entity) anchor(eyes bool) vec {
	if eyes {
		return e.eyes()
	}
	return e.Pos
}

// anchor is where local coordinates and `facing` start.
func (src *source) anchor() vec {
	if src.entity == nil {
		return src.pos
	}
	return src.pos.plus(src.entity.anchor(src.eyes).minus(src.entity.Pos))
}

func (p *parser) rotated() {
	if p.optional("as") {
		p.forEach(func(src *source, e *entity) { src.facing = e.Facing })
		return
	}
	angles := p.angles()
	p.change(func(src *source) { src.facing = angles.rotation(src) })
}

func (p *parser) facing() {
	face := func(src *source, at vec) { src.facing = at.minus(src.anchor()).heading() }
	if p.optional("entity") {
		var eyes bool
		p.forEach(func(src *source, e *entity) { face(src, e.anchor(eyes)) })
		eyes = p.anchor()
		return
	}
	point := p.point()
	p.change(func(src *source) { face(src, point.at(src)) })
}
