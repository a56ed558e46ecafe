// Package nbt holds Minecraft's data tags as commands see them: it parses and
// prints SNBT in the grammars before and after 1.21.5, and follows NBT paths.
package nbt

import (
	"maps"
	"slices"
)

// Tag is a Byte, Short, Int, Long, Float, Double, String, *List or Compound.
type Tag interface{ kind() string }

type (
	// Byte also stands for a boolean.
	Byte int8
	// Short has 16 bits.
	Short int16
	// Int has 32 bits.
	Int int32
	// Long has 64 bits.
	Long int64
	// Float has 32 bits.
	Float float32
	// Double has 64 bits.
	Double float64
	// String is text.
	String string
)

// Compound is a set of named tags.
type Compound map[string]Tag

// List is a list, or a typed array if Array is 'B', 'I' or 'L'.
type List struct {
	Array byte
	Items []Tag
}

func (Byte) kind() string     { return "TAG_Byte" }
func (Short) kind() string    { return "TAG_Short" }
func (Int) kind() string      { return "TAG_Int" }
func (Long) kind() string     { return "TAG_Long" }
func (Float) kind() string    { return "TAG_Float" }
func (Double) kind() string   { return "TAG_Double" }
func (String) kind() string   { return "TAG_String" }
func (Compound) kind() string { return "TAG_Compound" }

func (l *List) kind() string {
	if l.Array != 0 {
		return "TAG_" + arrayElement(l.Array, 0).kind()[len("TAG_"):] + "_Array"
	}
	return "TAG_List"
}

func arrayElement(array byte, n int64) Tag {
	switch array {
	case 'B':
		return Byte(n)
	case 'I':
		return Int(n)
	}
	return Long(n)
}

// Dialect is one era's way with tags.
type Dialect struct {
	// Modern is 1.21.5 and later: more escapes, mixed lists, stricter numbers, lists never folded.
	Modern bool
	// Fine is 26.1 and later, where each mark of printed NBT is a piece of its own.
	Fine bool
}

// NewList returns a plain list.
func NewList(items ...Tag) *List { return &List{Items: items} }

// Ints returns an int array.
func Ints(values ...int) *List {
	list := &List{Array: 'I'}
	for _, v := range values {
		list.Items = append(list.Items, Int(v))
	}
	return list
}

// Bool returns 1b or 0b.
func Bool(b bool) Byte {
	if b {
		return 1
	}
	return 0
}

// Number returns the value of a numeric tag.
func Number(t Tag) (float64, bool) {
	switch v := t.(type) {
	case Byte:
		return float64(v), true
	case Short:
		return float64(v), true
	case Int:
		return float64(v), true
	case Long:
		return float64(v), true
	case Float:
		return float64(v), true
	case Double:
		return float64(v), true
	}
	return 0, false
}

// Text returns the string under key, or "".
func (c Compound) Text(key string) string {
	s, _ := c[key].(String)
	return string(s)
}

// Int returns the number under key, or 0.
func (c Compound) Int(key string) int {
	f, _ := Number(c[key])
	return int(f)
}

// Child returns the compound under key, or nil.
func (c Compound) Child(key string) Compound {
	child, _ := c[key].(Compound)
	return child
}

// Items returns the elements of the list under key, or nil.
func (c Compound) Items(key string) []Tag {
	if list, ok := c[key].(*List); ok {
		return list.Items
	}
	return nil
}

// Keys returns the keys in alphabetical order.
func (c Compound) Keys() []string { return slices.Sorted(maps.Keys(c)) }

// Clone returns a deep copy, which is never nil.
func (c Compound) Clone() Compound {
	out := make(Compound, len(c))
	for key, value := range c {
		out[key] = Copy(value)
	}
	return out
}

// Merge copies other into c, descending into compounds, and reports whether c changed.
func (c Compound) Merge(other Compound) (changed bool) {
	for key, value := range other {
		from, isCompound := value.(Compound)
		if into := c.Child(key); isCompound && into != nil {
			changed = into.Merge(from) || changed
		} else if !Equal(c[key], value) {
			c[key], changed = Copy(value), true
		}
	}
	return changed
}

// Copy returns a deep copy.
func Copy(t Tag) Tag {
	switch v := t.(type) {
	case Compound:
		return v.Clone()
	case *List:
		out := &List{Array: v.Array, Items: make([]Tag, len(v.Items))}
		for i, item := range v.Items {
			out.Items[i] = Copy(item)
		}
		return out
	}
	return t
}

// Equal reports whether two tags have the same type and value.
func Equal(a, b Tag) bool {
	switch a := a.(type) {
	case Compound:
		b, ok := b.(Compound)
		return ok && maps.EqualFunc(a, b, Equal)
	case *List:
		b, ok := b.(*List)
		return ok && a.Array == b.Array && slices.EqualFunc(a.Items, b.Items, Equal)
	}
	return a == b
}

// Matches reports whether t has everything that pattern has.
func Matches(pattern, t Tag) bool {
	switch pattern := pattern.(type) {
	case Compound:
		c, ok := t.(Compound)
		for key, want := range pattern {
			ok = ok && Matches(want, c[key])
		}
		return ok
	case *List:
		list, ok := t.(*List)
		if !ok || pattern.Array != 0 || len(pattern.Items) == 0 {
			return Equal(pattern, t)
		}
		for _, want := range pattern.Items {
			ok = ok && slices.ContainsFunc(list.Items, func(item Tag) bool { return Matches(want, item) })
		}
		return ok
	}
	return pattern == t
}
