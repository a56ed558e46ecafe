package worldgen

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"chessuhc/internal/minecraft/mc"
)

// MaxFileBytes bounds a file to convert. The game's own example is a few kilobytes.
const MaxFileBytes = 256 << 10

type converter struct {
	version mc.Version
	pack    *Pack
	seed    *node // the world's
}

// Convert turns a custom-world file into a pack. The pack's Notes list each
// field that it does not honour. The error lists every mistake in the file.
func Convert(v mc.Version, file []byte) (*Pack, error) {
	if len(file) > MaxFileBytes {
		return nil, fmt.Errorf("it is larger than %d KiB, so it is not a custom-world file", MaxFileBytes>>10)
	}
	root, err := parseFile(file)
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc([]string{"dimensions", "seed", "generate_features"}, func(key string) bool { return root.get(key).exists() }) {
		return nil, errors.New("this is not a custom world: it has neither dimensions nor a seed")
	}
	c := converter{version: v, pack: newPack(v), seed: root.get("seed")}
	c.world(root)
	if err := errors.Join(c.dimensions(root.get("dimensions")), errors.Join(root.report.problems...)); err != nil {
		return nil, err
	}
	root.noteUnread()
	c.pack.Notes = root.report.notes
	slices.SortStableFunc(c.pack.Notes, func(a, b Note) int { return cmp.Compare(a.Field, b.Field) })
	return c.pack, nil
}

func seedOf(n *node) int64 { return decode[int64](n, 0, "a whole number of 64 bits") }

func (c *converter) world(root *node) {
	if c.seed.exists() {
		c.pack.Properties = append(c.pack.Properties, fmt.Sprintf("level-seed=%d", seedOf(c.seed)))
	}
	c.pack.Properties = append(c.pack.Properties, fmt.Sprintf("generate-structures=%t", root.get("generate_features").flag(true)))
	if chest := root.get("bonus_chest"); chest.flag(false) {
		chest.note("a data pack cannot ask for a bonus chest")
	}
	root.get("legacy_custom_options").note("the options of worlds from before 1.13 are gone")
}

// ownSeed notes a seed that is not the world's.
func (c *converter) ownSeed(n *node) {
	if n.exists() && (!c.seed.exists() || seedOf(n) != seedOf(c.seed)) {
		n.note("a world now has one seed, level-seed")
	}
}

func (c *converter) dimensions(all *node) error {
	var seen []string
	for _, key := range all.keys() {
		n, id := all.get(key), mc.Qualify(key)
		switch {
		case !idPattern.MatchString(id):
			n.fail("%q is not an id; write it like example:my_dimension", key)
		case slices.Contains(seen, id):
			n.fail("%s is there twice; remove one", id)
		default:
			seen = append(seen, id)
			if err := c.dimension(id, n); err != nil {
				return err
			}
		}
	}
	return nil
}

var vanillaTypes = []string{overworld, "minecraft:overworld_caves", theNether, theEnd}

func (c *converter) dimension(id string, n *node) error {
	d := dimension{Generator: c.generator(n.get("generator").required())}
	d.Type = kinOf(id, d.Generator)
	switch kind := n.get("type"); {
	case kind.isObject():
		kin := d.Type
		d.Type = "chessuhc:" + strings.Replace(id, ":", "/", 1)
		if err := c.pack.add("dimension_type", d.Type, c.dimensionType(kind, id, kin)); err != nil {
			return err
		}
	case slices.Contains(vanillaTypes, kind.id()):
		d.Type = kind.id()
	default:
		kind.note("the game has no such dimension type; %s is used", d.Type)
	}
	return c.pack.add("dimension", id, d)
}

// kinOf names the vanilla dimension that supplies what the old format leaves unsaid.
func kinOf(id string, g generator) string {
	switch {
	case id == overworld || id == theNether || id == theEnd:
		return id
	case g.Preset == "minecraft:nether":
		return theNether
	case g.Preset == "minecraft:end":
		return theEnd
	}
	return overworld
}

func (c *converter) generator(n *node) generator {
	c.ownSeed(n.get("seed"))
	switch kind := n.get("type").required(); kind.id() {
	case "minecraft:noise":
		g := generator{Type: kind.id(), Preset: noisePreset(n.get("settings").required())}
		g.BiomeSource = c.biomeSource(n.get("biome_source").required(), &g.Preset)
		return g
	case "minecraft:flat":
		return generator{Type: kind.id(), Flat: c.flat(n.get("settings").required())}
	case "minecraft:debug":
		return generator{Type: kind.id()}
	default:
		kind.fail("there is no generator %s; use noise, flat or debug", kind.raw)
		return generator{}
	}
}

// flatRoom is the height that every dimension type has, and that the old format had.
const flatRoom = 256

func (c *converter) flat(n *node) *flat {
	f := &flat{Biome: plains, Layers: []layer{}, Features: n.get("features").flag(false), Lakes: n.get("lakes").flag(false)}
	if biome := n.get("biome"); biome.exists() {
		f.Biome = c.biome(biome)
	}
	room := flatRoom
	for _, item := range n.get("layers").required().items() {
		height := item.get("height").required()
		l := layer{blockID(c.version, item.get("block").required().id()), height.whole(0)}
		if l.Height < 0 {
			height.fail("%d is negative; use 0 or more", l.Height)
		} else if l.Height > room {
			l.Height = room
			height.note("the layers pass %d blocks in all; this one is cut to %d", flatRoom, room)
		}
		f.Layers, room = append(f.Layers, l), room-l.Height
	}
	f.Structures = flatStructures(n.get("structures"))
	return f
}

func flatStructures(n *node) []string {
	sets := []string{}
	want := func(name string, settings *node) {
		set, known := structureSets[strings.TrimPrefix(name, "minecraft:")]
		if !known {
			settings.note("the game has no such structure")
			return
		}
		sets = append(sets, mc.Qualify(set))
		for _, key := range settings.keys() {
			settings.get(key).note("the structure generates, but as often as the game decides")
		}
	}
	if stronghold := n.get("stronghold"); stronghold.exists() {
		want("stronghold", stronghold)
	}
	for _, name := range n.get("structures").keys() {
		want(name, n.get("structures").get(name))
	}
	slices.Sort(sets)
	return slices.Compact(sets)
}
