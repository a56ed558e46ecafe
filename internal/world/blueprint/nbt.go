package blueprint

import (
	"encoding/binary"
	"io"
	"maps"
	"slices"

	"github.com/Tnze/go-mc/nbt"
)

// dataVersion is that of Minecraft 1.21.1. Later servers upgrade the file as they load it.
const dataVersion = 3955

type structure struct {
	DataVersion int32
	Size        []int32        `nbt:"size,list"`
	Palette     []paletteEntry `nbt:"palette"`
	Blocks      []block        `nbt:"blocks"`
	Entities    []struct{}     `nbt:"entities"`
}

type paletteEntry struct {
	Name       string
	Properties properties `nbt:",omitempty"`
}

type block struct {
	Pos   []int32 `nbt:"pos,list"`
	State int32   `nbt:"state"`
}

// NBT returns the plan as an uncompressed structure file, the same bytes every time.
func (b *Blueprint) NBT() ([]byte, error) {
	s := structure{DataVersion: dataVersion, Size: ints(b.Size())}
	numbers := map[rune]int32{}
	for y, layer := range b.layers {
		for z, row := range layer {
			for x, symbol := range row {
				if symbol == untouched {
					continue
				}
				if _, seen := numbers[symbol]; !seen {
					state := b.At(x, y, z)
					numbers[symbol] = int32(len(s.Palette)) //nolint:gosec // a legend is short
					s.Palette = append(s.Palette, paletteEntry{"minecraft:" + state.Block, state.Properties})
				}
				s.Blocks = append(s.Blocks, block{ints(x, y, z), numbers[symbol]})
			}
		}
	}
	return nbt.Marshal(s)
}

func ints(x, y, z int) []int32 { return []int32{int32(x), int32(y), int32(z)} } //nolint:gosec // a plan is small

// properties is written in order of name, where the library would follow the map's.
type properties map[string]string

func (properties) TagType() byte { return nbt.TagCompound }

func (p properties) MarshalNBT(w io.Writer) error {
	var out []byte
	for _, name := range slices.Sorted(maps.Keys(p)) {
		out = append(out, nbt.TagString)
		for _, text := range []string{name, p[name]} {
			out = append(binary.BigEndian.AppendUint16(out, uint16(len(text))), text...) //nolint:gosec // one word
		}
	}
	_, err := w.Write(append(out, nbt.TagEnd))
	return err
}
