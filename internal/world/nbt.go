package world

import (
	"encoding/binary"
	"errors"

	"github.com/Tnze/go-mc/nbt"
)

// tag is a view of one NBT value. A host's file is read through views because
// the library's decoder allocates whatever length a file declares, and because
// a view is written back byte for byte, whatever it holds.
//
// The accessors return a zero value for a tag of another kind. They rely on
// parseRoot having measured the whole tree.
type tag struct {
	kind    byte
	payload []byte
}

type field struct {
	name string
	tag
}

// maxDepth is the game's own limit.
const maxDepth = 512

var errNotNBT = errors.New("it is damaged or not a structure file; save it again with a structure block")

func parseRoot(data []byte) (tag, error) {
	if len(data) == 0 || data[0] != nbt.TagCompound {
		return tag{}, errNotNBT
	}
	name, ok := measure(nbt.TagString, data[1:], 0)
	if !ok {
		return tag{}, errNotNBT
	}
	data = data[1+name:]
	size, ok := measure(nbt.TagCompound, data, 0)
	if !ok {
		return tag{}, errNotNBT
	}
	return tag{nbt.TagCompound, data[:size]}, nil
}

// widths gives the bytes of a number, or of one element of an array.
var widths = [...]int{
	nbt.TagByte: 1, nbt.TagShort: 2, nbt.TagInt: 4, nbt.TagLong: 8, nbt.TagFloat: 4, nbt.TagDouble: 8,
	nbt.TagByteArray: 1, nbt.TagIntArray: 4, nbt.TagLongArray: 8,
}

// measure returns the length of the payload that starts data, if all of it is there.
func measure(kind byte, data []byte, depth int) (size int, ok bool) {
	switch kind {
	case nbt.TagByte, nbt.TagShort, nbt.TagInt, nbt.TagLong, nbt.TagFloat, nbt.TagDouble:
		size = widths[kind]
	case nbt.TagByteArray, nbt.TagIntArray, nbt.TagLongArray:
		count, ok := length(data)
		if !ok {
			return 0, false
		}
		size = 4 + count*widths[kind]
	case nbt.TagString:
		if len(data) < 2 {
			return 0, false
		}
		size = 2 + int(binary.BigEndian.Uint16(data))
	case nbt.TagList:
		return measureList(data, depth+1)
	case nbt.TagCompound:
		return measureCompound(data, depth+1)
	default:
		return 0, false
	}
	return size, size <= len(data)
}

// length reads a count of elements, each of which takes a byte at least.
func length(data []byte) (count int, ok bool) {
	if len(data) < 4 || uint64(binary.BigEndian.Uint32(data)) > uint64(len(data)) {
		return 0, false
	}
	return int(binary.BigEndian.Uint32(data)), true
}

func measureList(data []byte, depth int) (size int, ok bool) {
	if len(data) == 0 || depth > maxDepth {
		return 0, false
	}
	count, ok := length(data[1:])
	size = 5
	for ; ok && count > 0; count-- {
		var n int
		n, ok = measure(data[0], data[size:], depth)
		size += n
	}
	return size, ok
}

func measureCompound(data []byte, depth int) (size int, ok bool) {
	for depth <= maxDepth && size < len(data) {
		kind := data[size]
		size++
		if kind == nbt.TagEnd {
			return size, true
		}
		for _, part := range [...]byte{nbt.TagString, kind} {
			n, ok := measure(part, data[size:], depth)
			if !ok {
				return 0, false
			}
			size += n
		}
	}
	return 0, false
}

// take splits the value that starts data from what follows it.
func take(kind byte, data []byte) (value tag, rest []byte) {
	size, _ := measure(kind, data, 0)
	return tag{kind, data[:size:size]}, data[size:]
}

// fields iterates over a compound.
func (t tag) fields(yield func(field) bool) {
	for data := t.payload; t.kind == nbt.TagCompound && data[0] != nbt.TagEnd; {
		name, rest := take(nbt.TagString, data[1:])
		value, rest := take(data[0], rest)
		if !yield(field{name.text(), value}) {
			return
		}
		data = rest
	}
}

// items iterates over a list.
func (t tag) items(yield func(tag) bool) {
	if t.kind != nbt.TagList {
		return
	}
	for data := t.payload[5:]; len(data) > 0; {
		var item tag
		if item, data = take(t.payload[0], data); !yield(item) {
			return
		}
	}
}

// count returns the length of a list.
func (t tag) count() int {
	if t.kind != nbt.TagList {
		return 0
	}
	return int(binary.BigEndian.Uint32(t.payload[1:]))
}

// get returns a compound's field. Of two with one name the game keeps the last.
func (t tag) get(name string) (value tag) {
	for f := range t.fields {
		if f.name == name {
			value = f.tag
		}
	}
	return value
}

func (t tag) exists() bool { return t.kind != nbt.TagEnd }

func (t tag) text() string {
	if t.kind != nbt.TagString {
		return ""
	}
	return string(t.payload[2:])
}

func (t tag) integer() (n int, ok bool) {
	if t.kind != nbt.TagInt {
		return 0, false
	}
	return int(int32(binary.BigEndian.Uint32(t.payload))), true //nolint:gosec // NBT integers are signed
}

// pos reads a list of three integers.
func (t tag) pos() (p Pos, ok bool) {
	if t.count() != 3 || t.payload[0] != nbt.TagInt {
		return p, false
	}
	for i, axis := range [...]*int{&p.X, &p.Y, &p.Z} {
		*axis, _ = tag{nbt.TagInt, t.payload[5+4*i:]}.integer()
	}
	return p, true
}

// with returns a compound that lacks the dropped fields and ends with the added ones.
func (t tag) with(drop func(name string) bool, add ...field) tag {
	var out []byte
	for f := range t.fields {
		if !drop(f.name) {
			out = f.appendTo(out)
		}
	}
	for _, f := range add {
		out = f.appendTo(out)
	}
	return tag{nbt.TagCompound, append(out, nbt.TagEnd)}
}

func (f field) appendTo(out []byte) []byte {
	out = append(out, f.kind)
	return append(append(out, textTag(f.name).payload...), f.payload...)
}

func textTag(s string) tag {
	return tag{nbt.TagString, append(binary.BigEndian.AppendUint16(nil, uint16(len(s))), s...)} //nolint:gosec // s came from NBT
}
