package practice

import "math"

// turner says where a teleported entity looks.
type turner func(src *source, e *entity) (rotation, error)

func (p *parser) teleport() action {
	targets := selfSelector()
	if !p.atPoint() {
		start := p.Pos
		if targets = p.entities(); !p.More() {
			p.Pos, targets = start, selfSelector()
		}
	}
	if !p.atPoint() {
		destination := p.entity()
		return withEntities(targets, func(src *source, entities []*entity) (int, error) {
			to, err := destination.one(src)
			if err != nil {
				return 0, err
			}
			return src.teleport(entities, to.Dim, to.Pos, to.label(), func(*source, *entity) (rotation, error) { return to.Facing, nil })
		})
	}
	point, turn := p.point(), p.turner()
	return withEntities(targets, func(src *source, entities []*entity) (int, error) {
		to := point.at(src)
		return src.teleport(entities, src.dim.index, to, translate("%f, %f, %f", to.X, to.Y, to.Z), turn)
	})
}

func (p *parser) turner() turner {
	switch {
	case !p.More():
		return func(_ *source, e *entity) (rotation, error) { return e.Facing, nil }
	case !p.optional("facing"):
		angles := p.angles()
		return func(src *source, _ *entity) (rotation, error) { return angles.rotation(src), nil }
	case !p.optional("entity"):
		point := p.point()
		return func(src *source, e *entity) (rotation, error) {
			return point.at(src).minus(e.anchor(src.eyes)).heading(), nil
		}
	}
	target := p.entity()
	eyes := p.More() && p.anchor()
	return func(src *source, e *entity) (rotation, error) {
		other, err := target.one(src)
		if err != nil {
			return e.Facing, err
		}
		return other.anchor(eyes).minus(e.anchor(src.eyes)).heading(), nil
	}
}

func (src *source) teleport(entities []*entity, dim int, to vec, label phrase, turn turner) (_ int, err error) {
	if math.Abs(to.X) >= 30e6 || math.Abs(to.Z) >= 30e6 || math.Abs(to.Y) >= 20e6 {
		return 0, failure("Invalid position for teleport")
	}
	for _, e := range entities {
		if _, err = turn(src, e); err != nil {
			return 0, err
		}
		src.server.move(e, dim, to)
		e.Facing, _ = turn(src, e) // from where it has landed
	}
	src.announcef("Teleported %s to %s", who(entities, "entities"), label)
	return len(entities), nil
}
