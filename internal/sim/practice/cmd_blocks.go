package practice

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"chessuhc/internal/sim/practice/nbt"
	"chessuhc/internal/sim/practice/terrain"
)

// box is the blocks from low to high, both included.
type box struct{ low, high terrain.Pos }

func boxOf(a, b terrain.Pos) box {
	return box{
		terrain.Pos{X: min(a.X, b.X), Y: min(a.Y, b.Y), Z: min(a.Z, b.Z)},
		terrain.Pos{X: max(a.X, b.X), Y: max(a.Y, b.Y), Z: max(a.Z, b.Z)},
	}
}

func (b box) volume() int {
	return (b.high.X - b.low.X + 1) * (b.high.Y - b.low.Y + 1) * (b.high.Z - b.low.Z + 1)
}

func (b box) onEdge(at terrain.Pos) bool {
	return at.X == b.low.X || at.X == b.high.X || at.Y == b.low.Y || at.Y == b.high.Y || at.Z == b.low.Z || at.Z == b.high.Z
}

// every visits the box in steps.
func (b box) every(step int) iter.Seq[terrain.Pos] {
	return func(yield func(terrain.Pos) bool) {
		for at := b.low; at.X <= b.high.X; at.X += step {
			for at.Z = b.low.Z; at.Z <= b.high.Z; at.Z += step {
				for at.Y = b.low.Y; at.Y <= b.high.Y; at.Y += step {
					if !yield(at) {
						return
					}
				}
			}
		}
	}
}

func (s *Server) allLoaded(d *dimension, b box) error {
	for x := b.low.X >> 4; x <= b.high.X>>4; x++ {
		for z := b.low.Z >> 4; z <= b.high.Z>>4; z++ {
			if !s.loaded(d, terrain.ChunkPos{X: x, Z: z}) {
				return errNotLoaded
			}
		}
	}
	return nil
}

// corners reads a box whose two corners must be loaded.
func (p *parser) corners() func(*source) (box, error) {
	from, to := p.blockPos(), p.blockPos()
	return func(src *source) (box, error) {
		a, errA := from.loaded(src)
		b, errB := to.loaded(src)
		return boxOf(a, b), cmp.Or(errA, errB)
	}
}

func (p *parser) readBlockID() string {
	start := p.Pos
	id := p.ID()
	if !p.s.ids.Blocks[id] {
		p.FailAtf(start, "Unknown block type '%s'", id)
	}
	return id
}

// placement is a block to put somewhere, with the data of its block entity.
type placement struct {
	block *terrain.Block
	data  nbt.Compound
}

var air = placement{block: terrain.NewBlock("minecraft:air", "")}

// placement takes a block's properties as they come, since the catalog does not list them.
func (p *parser) placement() (pl placement) {
	p.space()
	id := p.readBlockID()
	var properties []string
	if p.Accept('[') {
		properties = strings.Split(strings.ReplaceAll(p.While(func(c byte) bool { return c != ']' }), " ", ""), ",")
		p.Expect(']')
	}
	slices.Sort(properties)
	if pl.block = terrain.NewBlock(id, strings.Join(properties, ",")); p.Peek() == '{' {
		pl.data = p.s.version.nbt.ReadCompound(&p.Reader)
	}
	return pl
}

func (p *parser) blockTest() func(*terrain.Block) bool {
	p.space()
	var ids map[string]bool
	if p.Accept('#') {
		ids = p.tagged("block", p.ID())
	} else {
		ids = map[string]bool{p.readBlockID(): true}
	}
	if p.Peek() == '[' || p.Peek() == '{' {
		p.unmodelled("a test of a block's state or data")
	}
	return func(b *terrain.Block) bool { return ids[b.ID] }
}

// put reports whether anything changed. A container that is replaced loses its items.
func (d *dimension) put(at terrain.Pos, pl placement) bool {
	changed := d.Set(at, pl.block)
	if pl.data != nil || changed && containerSize(pl.block) > 0 {
		d.SetData(at, pl.data.Clone())
	}
	return changed || pl.data != nil
}

func (p *parser) setblock() action {
	at, pl, mode := p.blockPos(), p.placement(), "replace"
	if p.More() {
		mode = p.choice("replace keep destroy"+p.s.version.from("1.21.5", " strict", ""), "")
	}
	return func(src *source) (int, error) {
		pos, err := at.loaded(src)
		if err != nil {
			return 0, err
		}
		if mode == "destroy" {
			src.server.spill(src.dim, pos)
		}
		if mode == "keep" && !src.dim.At(pos).Air || !src.dim.put(pos, pl) {
			return 0, failure("Could not set the block")
		}
		src.announcef("Changed the block at %s", spell(pos))
		return 1, nil
	}
}

func (p *parser) fill() action {
	s, corners, pl, mode := p.s, p.corners(), p.placement(), "replace"
	replaces := func(*terrain.Block) bool { return true }
	if p.More() {
		mode = p.choice("replace keep hollow outline"+s.version.from("1.21.5", " strict", ""), "destroy")
	}
	if mode == "keep" {
		replaces = func(b *terrain.Block) bool { return b.Air }
	} else if mode == "replace" && p.More() {
		replaces = p.blockTest()
	}
	return func(src *source) (filled int, err error) {
		area, err := corners(src)
		if err != nil {
			return 0, err
		}
		if limit := s.rule(src.dim.index, "max_block_modifications"); area.volume() > limit {
			return 0, s.tooMany("blocks", "area", limit, area.volume())
		}
		for at := range area.every(1) {
			switch inside := !area.onEdge(at); {
			case inside && mode == "outline":
			case inside && mode == "hollow":
				filled += bit(src.dim.put(at, air))
			case replaces(src.dim.At(at)):
				filled += bit(src.dim.put(at, pl))
			}
		}
		if filled == 0 {
			return 0, failure("No blocks were filled")
		}
		src.announcef("Successfully filled %d block(s)", filled)
		return filled, nil
	}
}

func (p *parser) fillbiome() action {
	s, corners, biome := p.s, p.corners(), p.resource("worldgen/biome", p.s.ids.Biomes)
	p.end()
	cell := func(at terrain.Pos) terrain.Pos { return terrain.Pos{X: at.X &^ 3, Y: at.Y &^ 3, Z: at.Z &^ 3} }
	return func(src *source) (cells int, err error) {
		area, err := corners(src)
		if err != nil {
			return 0, err
		}
		area = box{cell(area.low), cell(area.high)}
		if limit := s.rule(src.dim.index, "max_block_modifications"); area.volume() > limit {
			return 0, s.tooMany("blocks", "volume", limit, area.volume())
		}
		if err := s.allLoaded(src.dim, area); err != nil {
			return 0, err
		}
		for at := range area.every(4) {
			if src.dim.Biome(at) != biome || !s.version.since("26.3") {
				src.dim.SetBiome(at, biome)
				cells++
			}
		}
		if cells == 0 {
			return 0, failure("No biome entries were changed")
		}
		src.announcef("%d biome entry/entries set between %s and %s", cells, spell(area.low), spell(area.high))
		return cells, nil
	}
}

// ifBlocks counts one more than the blocks that it compared, since it holds even if they are none.
func (p *parser) ifBlocks() test {
	const limit = 32768
	corners, other, masked := p.corners(), p.blockPos(), p.choice("all masked", "") == "masked"
	return func(src *source) (count int, err error) {
		area, errArea := corners(src)
		to, errTo := other.loaded(src)
		if err := cmp.Or(errArea, errTo); err != nil {
			return 0, err
		}
		if area.volume() > limit {
			return 0, src.server.tooMany("blocks", "area", limit, area.volume())
		}
		for at := range area.every(1) {
			b, twin := src.dim.At(at), terrain.Pos{X: at.X - area.low.X + to.X, Y: at.Y - area.low.Y + to.Y, Z: at.Z - area.low.Z + to.Z}
			if masked && b.ID == air.block.ID {
				continue
			}
			if *b != *src.dim.At(twin) || containerSize(b) > 0 && !nbt.Equal(src.dim.Data(at), src.dim.Data(twin)) {
				return 0, nil
			}
			count++
		}
		return count + 1, nil
	}
}
