package world

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/Tnze/go-mc/nbt"

	"chessuhc/internal/minecraft/mc"
)

// The limits on a host's file. A structure block saves 48 blocks a side at most, or about 4 MiB unpacked.
const (
	maxFileBytes     = 4 << 20
	maxUnpackedBytes = 16 << 20
	maxSide          = 96
	maxContainers    = 64
	maxPalettes      = 64
	maxStates        = 1 << 14
)

// unversioned is the DataVersion that the game assumes of a file without one.
const unversioned = 500

// parse reads a structure-block file into a template that has no name yet.
func parse(file []byte) (*Template, error) {
	data, err := unpack(file)
	if err != nil {
		return nil, err
	}
	root, err := parseRoot(data)
	if err != nil {
		return nil, err
	}
	if format := foreignFormat(root); format != "" {
		return nil, otherFormat(format)
	}
	t := &Template{DataVersion: unversioned, HasEntities: root.get("entities").count() > 0}
	if version, ok := root.get("DataVersion").integer(); ok {
		t.DataVersion = version
	}
	if t.Size, err = readSize(root); err != nil {
		return nil, err
	}
	states, err := readPalettes(root)
	if err != nil {
		return nil, err
	}
	blocks, err := t.readBlocks(root.get("blocks"), states)
	if err != nil {
		return nil, err
	}
	root = root.with(func(name string) bool { return name == "blocks" }, field{"blocks", blocks})
	t.NBT = pack(field{"", root}.appendTo(nil))
	return t, nil
}

func unpack(file []byte) ([]byte, error) {
	if len(file) == 0 {
		return nil, errors.New("it is empty; copy it again")
	}
	reader, err := gzip.NewReader(bytes.NewReader(file))
	if err != nil {
		return nil, errors.New("it is not a Java Edition structure file, which is compressed with gzip; save it with a structure block")
	}
	data, err := io.ReadAll(io.LimitReader(reader, maxUnpackedBytes+1))
	if err != nil {
		return nil, errors.New("it is damaged or cut short; copy it again")
	}
	if len(data) > maxUnpackedBytes {
		return nil, fmt.Errorf("it unpacks to more than %d MiB, the limit; save a smaller area", maxUnpackedBytes>>20)
	}
	return data, nil
}

func pack(data []byte) []byte {
	var out bytes.Buffer
	writer := gzip.NewWriter(&out)
	// A bytes.Buffer takes every write.
	_, _ = writer.Write(data)
	_ = writer.Close()
	return out.Bytes()
}

const (
	litematica = "a Litematica schematic (.litematic)"
	sponge     = "a WorldEdit schematic (.schem)"
	mcedit     = "an MCEdit schematic (.schematic)"
)

// foreignFormat recognises the gzip NBT files of other tools.
func foreignFormat(root tag) string {
	switch {
	case root.get("Regions").exists():
		return litematica
	case root.get("Materials").exists():
		return mcedit
	case root.get("Schematic").exists(), root.get("Width").exists():
		return sponge
	}
	return ""
}

func otherFormat(format string) error {
	return fmt.Errorf("it is %s, and renaming does not convert it; paste it into a world and save it with a structure block", format)
}

func readSize(root tag) (Pos, error) {
	size, ok := root.get("size").pos()
	switch {
	case !ok || min(size.X, size.Y, size.Z) < 1:
		return size, errNotNBT
	case max(size.X, size.Y, size.Z) > maxSide:
		return size, fmt.Errorf("it measures %d x %d x %d and the limit is %d blocks a side; save a smaller area", size.X, size.Y, size.Z, maxSide)
	}
	return size, nil
}

// state is what the palettes make of one block state number.
type state struct {
	container string // the block entity's id, if any palette has a container here
	other     bool   // some palette has another block here
}

func readPalettes(root tag) ([]state, error) {
	palettes := []tag{root.get("palette")}
	if several := root.get("palettes"); several.count() > maxPalettes {
		return nil, fmt.Errorf("it has %d palettes and the limit is %d; keep fewer", several.count(), maxPalettes)
	} else if several.count() > 0 {
		palettes = slices.Collect(several.items)
	}
	if palettes[0].count() > maxStates {
		return nil, fmt.Errorf("it has more than %d kinds of block, the limit; save a smaller area", maxStates)
	}
	states := make([]state, palettes[0].count())
	for _, palette := range palettes {
		if palette.count() != len(states) {
			return nil, errNotNBT
		}
		for i, entry := range slices.Collect(palette.items) {
			if id := containerID(blockName(entry)); id != "" {
				states[i].container = id
			} else {
				states[i].other = true
			}
		}
	}
	return states, nil
}

// blockName reads a palette entry. From 26.3 its key is "id", or it is a bare
// id, which a list that also holds compounds wraps under an empty key.
func blockName(entry tag) string {
	for _, name := range []tag{entry.get("Name"), entry.get("id"), entry.get(""), entry} {
		if name.text() != "" {
			return mc.Qualify(name.text())
		}
	}
	return ""
}

// containerID returns the block entity of a block that gets loot, or nothing.
func containerID(block string) string {
	switch {
	case block == "minecraft:chest", block == "minecraft:trapped_chest", block == "minecraft:barrel":
		return block
	case strings.HasPrefix(block, "minecraft:") && strings.HasSuffix(block, "copper_chest"):
		return "minecraft:chest"
	}
	return ""
}

// readBlocks notes the containers, and returns the list with each of them emptied.
func (t *Template) readBlocks(blocks tag, states []state) (tag, error) {
	if blocks.count() == 0 {
		return tag{}, errors.New("it holds no blocks; save it again with a structure block")
	}
	out := append(make([]byte, 0, len(blocks.payload)), blocks.payload[:5]...)
	for block := range blocks.items {
		at, placed := block.get("pos").pos()
		n, numbered := block.get("state").integer()
		if !placed || !numbered || n < 0 || n >= len(states) || !t.contains(at) {
			return tag{}, errNotNBT
		}
		if s := states[n]; s.container != "" {
			if len(t.Containers) == maxContainers {
				return tag{}, fmt.Errorf("it has more than %d chests and barrels, the limit; remove some", maxContainers)
			}
			t.Containers = append(t.Containers, Container{At: at, Optional: s.other})
			block = emptied(block, s.container)
		}
		out = append(out, block.payload...)
	}
	return tag{nbt.TagList, out}, nil
}

func (t *Template) contains(p Pos) bool {
	return min(p.X, p.Y, p.Z) >= 0 && p.X < t.Size.X && p.Y < t.Size.Y && p.Z < t.Size.Z
}

// emptied strips a container of its loot and its lock. It always leaves block
// entity data, for only then does placing it twice replace the first without a spill.
func emptied(block tag, id string) tag {
	stripped := []string{"Items", "LootTable", "LootTableSeed", "Lock", "lock", "id"}
	data := block.get("nbt").with(func(name string) bool { return slices.Contains(stripped, name) }, field{"id", textTag(id)})
	return block.with(func(name string) bool { return name == "nbt" }, field{"nbt", data})
}
