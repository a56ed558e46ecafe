package nbt

import (
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"math"

	binary "github.com/Tnze/go-mc/nbt"
)

const maxFileSize = 64 << 20

// ReadFile reads a gzipped binary compound, such as a structure template.
func ReadFile(r io.Reader) (c Compound, err error) {
	unzipped, err := gzip.NewReader(r)
	if err != nil {
		return nil, err
	}
	// The decoder panics on some damaged lengths.
	defer func() {
		if v := recover(); v != nil {
			err = fmt.Errorf("damaged NBT: %v", v)
		}
	}()
	var root any
	if _, err := binary.NewDecoder(io.LimitReader(unzipped, maxFileSize)).Decode(&root); err != nil {
		return nil, err
	}
	c, ok := fromBinary(root).(Compound)
	if !ok {
		return nil, errors.New("the root tag is not a compound")
	}
	return c, nil
}

func fromBinary(v any) Tag {
	switch v := v.(type) {
	case int8:
		return Byte(v)
	case uint8:
		return Byte(v)
	case int16:
		return Short(v)
	case int32:
		return Int(v)
	case int64:
		return Long(v)
	case float32:
		return Float(v)
	case float64:
		return Double(v)
	case string:
		return String(v)
	case []byte:
		return listOf('B', v)
	case []int32:
		return listOf('I', v)
	case []int64:
		return listOf('L', v)
	case []any:
		return listOf(0, v)
	case map[string]any:
		c := make(Compound, len(v))
		for key, item := range v {
			c[key] = fromBinary(item)
		}
		return c
	}
	return Compound{}
}

func listOf[T any](array byte, values []T) *List {
	list := &List{Array: array, Items: make([]Tag, len(values))}
	for i, v := range values {
		list.Items[i] = fromBinary(v)
	}
	return list
}

// Saved returns a copy of c as a file would give it back. A string too long for the format is empty there, and lost is told.
func (c Compound) Saved(lost func()) Compound {
	saved := c.Clone()
	emptyLongStrings(saved, lost)
	return saved
}

func emptyLongStrings(t Tag, lost func()) Tag {
	switch v := t.(type) {
	case Compound:
		for key, item := range v {
			v[key] = emptyLongStrings(item, lost)
		}
	case *List:
		for i, item := range v.Items {
			v.Items[i] = emptyLongStrings(item, lost)
		}
	case String:
		if javaLength(string(v)) > math.MaxUint16 {
			lost()
			return String("")
		}
	}
	return t
}

// javaLength counts the bytes of modified UTF-8, in which NUL takes two and each half of a surrogate pair three.
func javaLength(s string) int {
	n := len(s)
	for _, r := range s {
		if r == 0 {
			n++
		} else if r > 0xFFFF {
			n += 2
		}
	}
	return n
}
