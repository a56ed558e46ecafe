package practice

import (
	"bytes"
	"cmp"
	"errors"
	"os"
	"slices"
	"strings"

	"chessuhc/internal/sim/practice/nbt"
	"chessuhc/internal/sim/practice/syntax"
	"chessuhc/internal/sim/practice/terrain"
)

// template is a structure file. Of several palettes it keeps the first, and it has no entities.
type template struct {
	size   terrain.Pos
	blocks []templateBlock
}

type templateBlock struct {
	at terrain.Pos
	placement
}

// template returns nil for one that is missing or corrupt. Lookups are cached until a reload, misses included.
func (s *Server) template(id string) *template {
	t, cached := s.packs.templates[id]
	if cached {
		return t
	}
	namespace, name, _ := strings.Cut(id, ":")
	data := s.packs.structure(namespace, name)
	if !strings.Contains(id, "..") {
		if loose, err := os.ReadFile(s.worldPath("generated", namespace, s.version.from("26.1", "structure", "structures"), name+".nbt")); err == nil {
			data = loose
		}
	}
	if data != nil {
		var err error
		if t, err = s.readTemplate(data); err != nil {
			s.logf("ERROR", "Couldn't load structure %s: %v", id, err)
		}
	}
	s.packs.templates[id] = t
	return t
}

func (s *Server) readTemplate(data []byte) (*template, error) {
	file, err := nbt.ReadFile(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	states := file.Items("palette")
	if several := file.Items("palettes"); len(several) > 0 {
		states = nbt.Compound{"first": several[0]}.Items("first")
	}
	// The game upgrades an old file's palette keys. It cannot read those of a newer one.
	renamed := s.version.since("26.3") && file.Int("DataVersion") > releases[releaseOrder["26.2"]].data
	var palette []*terrain.Block
	for _, state := range states {
		palette = append(palette, paletteBlock(state, renamed))
	}
	t := &template{size: vecOf(file.Items("size")).block()}
	for _, item := range file.Items("blocks") {
		c, _ := item.(nbt.Compound)
		state := c.Int("state")
		if state < 0 || state >= len(palette) {
			return nil, errors.New("a block is not in the palette")
		}
		t.blocks = append(t.blocks, templateBlock{vecOf(c.Items("pos")).block(), placement{palette[state], c.Child("nbt")}})
	}
	return t, nil
}

func paletteBlock(state nbt.Tag, renamed bool) *terrain.Block {
	c, _ := state.(nbt.Compound)
	id, properties := c.Text("Name"), c.Child("Properties")
	if bare, _ := state.(nbt.String); renamed {
		id, properties = cmp.Or(string(bare), c.Text("id")), c.Child("properties")
	}
	var pairs []string
	for _, key := range properties.Keys() {
		pairs = append(pairs, key+"="+properties.Text(key))
	}
	return terrain.NewBlock(syntax.Qualify(cmp.Or(id, "air")), strings.Join(pairs, ","))
}

func (p *parser) place() action {
	const rotations = "none clockwise_90 180 counterclockwise_90"
	p.choice("template", "feature jigsaw structure")
	s, id, origin, turns := p.s, p.id(), newSelector().origin, 0
	if p.More() {
		origin = p.blockPos()
	}
	if p.More() {
		turns = slices.Index(strings.Fields(rotations), p.choice(rotations, ""))
	}
	if p.More() {
		p.choice("none", "left_right front_back")
		p.end()
	}
	return func(src *source) (int, error) {
		at, err := origin.loaded(src)
		if err != nil {
			return 0, err
		}
		t := s.template(id)
		if t == nil {
			return 0, failf("There is no template with %s %q", s.version.from("1.21.9", "ID", "id"), id)
		}
		// The game's check ignores the rotation.
		if err := s.allLoaded(src.dim, boxOf(at, terrain.Pos{X: at.X + t.size.X, Z: at.Z + t.size.Z})); err != nil {
			return 0, err
		}
		if len(t.blocks) == 0 {
			return 0, failure("Failed to place template")
		}
		for _, b := range t.blocks {
			x, z := b.at.X, b.at.Z
			for range turns {
				x, z = -z, x
			}
			src.dim.put(terrain.Pos{X: at.X + x, Y: at.Y + b.at.Y, Z: at.Z + z}, b.placement)
		}
		src.announcef("Loaded template %q at %s", id, spell(at))
		return 1, nil
	}
}
