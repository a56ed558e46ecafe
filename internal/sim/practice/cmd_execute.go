package practice

import (
	"slices"

	"chessuhc/internal/sim/practice/nbt"
	"chessuhc/internal/sim/practice/terrain"
)

func (p *parser) execute() action {
	for {
		switch word := p.choice("as at in positioned rotated facing anchored on summon store if unless run", "align"); word {
		case "run":
			p.space()
			p.readCommand()
			return nil
		case "if", "unless":
			if final := p.conditional(word == "if"); final != nil {
				return final
			}
		case "as":
			p.forEach(func(src *source, e *entity) { src.entity = e })
		case "at":
			p.forEach(func(src *source, e *entity) {
				src.pos, src.facing, src.dim = e.Pos, e.Facing, src.server.dimensions[e.Dim]
			})
		case "in":
			p.inDimension()
		case "positioned":
			p.positioned()
		case "rotated":
			p.rotated()
		case "facing":
			p.facing()
		case "anchored":
			eyes := p.anchor()
			p.change(func(src *source) { src.eyes = eyes })
		case "on":
			p.onRelation()
		case "summon":
			k := p.summonable()
			p.change(func(src *source) { src.entity = src.server.spawnEntity(k, src.dim.index, src.pos) })
		case "store":
			p.store()
		}
	}
}

func (p *parser) fork(apply func(*source, []source) ([]source, error)) {
	p.cmd.steps = append(p.cmd.steps, step{apply: apply, forks: true})
}

// redirect adds a step that changes each source in place.
func (p *parser) redirect(change func(*source) error) {
	p.cmd.steps = append(p.cmd.steps, step{apply: func(src *source, out []source) ([]source, error) {
		out = append(out, *src)
		return out, change(&out[len(out)-1])
	}})
}

// change is redirect for a change that cannot fail.
func (p *parser) change(change func(*source)) {
	p.redirect(func(src *source) error {
		change(src)
		return nil
	})
}

// forEach reads a selector, and forks a source for each entity that it finds.
func (p *parser) forEach(change func(*source, *entity)) {
	sel := p.entities()
	p.fork(func(src *source, out []source) ([]source, error) {
		for _, e := range sel.glance(src) {
			out = append(out, *src)
			change(&out[len(out)-1], e)
		}
		return out, nil
	})
}

// dimension reads an id that is looked up only when the command runs.
func (p *parser) dimension() func() (*dimension, error) {
	s, id := p.s, p.id()
	index := slices.Index(dimensionIDs, id)
	return func() (*dimension, error) {
		if index < 0 {
			return nil, failf("Unknown dimension '%s'", id)
		}
		return s.dimensions[index], nil
	}
}

func (p *parser) inDimension() {
	find := p.dimension()
	p.redirect(func(src *source) error {
		to, err := find()
		if err == nil {
			scale := src.dim.scale() / to.scale()
			src.dim, src.pos = to, vec{src.pos.X * scale, src.pos.Y, src.pos.Z * scale}
		}
		return err
	})
}

func (p *parser) positioned() {
	switch {
	case p.optional("as"):
		p.forEach(func(src *source, e *entity) { src.pos = e.Pos })
	case p.optional("over"):
		stops := terrain.Heightmaps[p.choice("world_surface ocean_floor motion_blocking motion_blocking_no_leaves", "")]
		p.redirect(func(src *source) error {
			at := src.pos.block()
			if !src.server.loaded(src.dim, at.Chunk()) {
				return errNotLoaded
			}
			column := src.dim.Column(at.X, at.Z)
			src.pos.Y = float64(column.Above(stops))
			return nil
		})
	default:
		to := p.point()
		p.change(func(src *source) { src.pos, src.eyes = to.at(src), false })
	}
}

func (p *parser) onRelation() {
	relation := p.choice("attacker origin vehicle passengers", "controller leasher owner target")
	p.fork(func(src *source, out []source) ([]source, error) {
		var related *entity
		switch e := src.entity; {
		case e == nil:
		case relation == "origin" && e.Kind == kindArrow:
			related = src.server.byUUID(e.Owner)
		case relation == "vehicle" && e.player != nil:
			related = e.player.vehicle
		case relation == "passengers" && src.server.rider(e) != nil:
			related = &src.server.rider(e).entity
		case relation == "attacker" && e.player != nil && e.player.attacker != nil:
			related = &e.player.attacker.entity
		}
		if related != nil && related.inWorld() {
			out = append(out, *src)
			out[len(out)-1].entity = related
		}
		return out, nil
	})
}

func (p *parser) store() {
	success := p.choice("result success", "") == "success"
	var bind func(*source) (func(int), error)
	switch {
	case p.optional("score"):
		bind = p.storeScore()
	case p.optional("bossbar"):
		bind = p.storeBossbar()
	default:
		bind = p.storeData()
	}
	p.redirect(func(src *source) error {
		put, err := bind(src)
		src.stores = &store{src.stores, success, put}
		return err
	})
}

func (p *parser) storeScore() func(*source) (func(int), error) {
	targets, o := p.holders(), p.objective()
	return func(src *source) (func(int), error) {
		holders, err := targets.find(src, o, nil)
		return func(value int) {
			for _, h := range holders {
				if o.exists {
					h.score(o).Value = int32(value)
				}
			}
		}, err
	}
}

var numberTypes = map[string]func(float64) nbt.Tag{
	"byte":   func(f float64) nbt.Tag { return nbt.Byte(toInt(f)) },
	"short":  func(f float64) nbt.Tag { return nbt.Short(toInt(f)) },
	"int":    func(f float64) nbt.Tag { return nbt.Int(toInt(f)) },
	"long":   func(f float64) nbt.Tag { return nbt.Long(f) },
	"float":  func(f float64) nbt.Tag { return nbt.Float(f) },
	"double": func(f float64) nbt.Tag { return nbt.Double(f) },
}

func (p *parser) storeData() func(*source) (func(int), error) {
	target, path := p.dataTarget(), p.path()
	convert, scale := numberTypes[p.choice("byte short int long float double", "")], p.number()
	putter := func(into nbtHolder) func(int) {
		return func(value int) {
			// The game ignores whatever goes wrong here.
			if data, err := into.read(path); err == nil {
				if _, err := path.Set(data, convert(float64(value)*scale)); err == nil {
					_ = into.write(data)
				}
			}
		}
	}
	if target.fixed != nil {
		put := putter(target.fixed)
		return func(*source) (func(int), error) { return put, nil }
	}
	return func(src *source) (func(int), error) {
		into, err := target.find(src)
		return putter(into), err
	}
}
