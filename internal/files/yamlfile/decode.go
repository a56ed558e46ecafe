package yamlfile

import (
	"encoding"
	"reflect"
	"slices"
	"strings"
)

// Decoder is a type that reads itself, and reports its problems on the Value.
type Decoder interface{ DecodeYAML(v Value) }

// Decode fills what target points to, and reports whether it found no problem.
// What the file leaves out keeps the value that it had, so a file can be
// decoded over defaults: maps gain keys, and lists are replaced. One value
// stands for a list of one. A type reads itself if it is a Decoder or an
// encoding.TextUnmarshaler. A field of type Value is kept as it is written.
//
// Struct fields take these tags:
//
//	yaml:"name"      its key; a field with no yaml tag is left alone
//	yaml:",inline"   a struct whose keys are written beside its parent's
//	yaml:",here"     a Value, set to the struct's own place for later checks
//	short:"true"     one word in place of the whole struct sets this field
//	required:"true"  the key must be written
//	enum:"a,b,c"     the words allowed, which are matched after Fold
//	min:"0" max:"9"  the bounds of a number, or of a Duration as in min:"1s"
//	doc:"..."        the description in the schema
//
// On a list, a map or a pointer, enum, min and max apply to what it holds.
func (v Value) Decode(target any) bool {
	if !v.Exists() {
		return true
	}
	before := v.reader.reports
	v.decode(reflect.ValueOf(target).Elem(), "")
	return v.reader.reports == before
}

func (v Value) decode(out reflect.Value, tag reflect.StructTag) {
	switch target := out.Addr().Interface().(type) {
	case *Value:
		*target = v
		return
	case Decoder:
		target.DecodeYAML(v)
		return
	case encoding.TextUnmarshaler:
		v.decodeScalar(out, tag)
		return
	}
	switch out.Kind() {
	case reflect.Pointer:
		fresh := reflect.New(out.Type().Elem())
		if !out.IsNil() {
			fresh.Elem().Set(out.Elem())
		}
		v.decode(fresh.Elem(), tag)
		out.Set(fresh)
	case reflect.Struct:
		v.decodeStruct(out)
	case reflect.Map:
		v.decodeMap(out, tag)
	case reflect.Slice:
		items := v.Items()
		out.Set(reflect.MakeSlice(out.Type(), len(items), len(items)))
		for i, item := range items {
			item.decode(out.Index(i), tag)
		}
	default:
		v.decodeScalar(out, tag)
	}
}

// field is a struct field that has a key.
type field struct {
	reflect.StructField
	key string
}

func (f field) isShort() bool { return f.Tag.Get("short") == "true" }

// fieldsOf lists the keyed fields of a struct, inlined ones included, and those tagged ",here".
func fieldsOf(t reflect.Type) (keyed, here []field) {
	for i := range t.NumField() {
		f := field{StructField: t.Field(i)}
		var option string
		f.key, option, _ = strings.Cut(f.Tag.Get("yaml"), ",")
		switch {
		case option == "here":
			here = append(here, f)
		case option == "inline":
			innerKeyed, innerHere := fieldsOf(f.Type)
			keyed, here = append(keyed, within(i, innerKeyed)...), append(here, within(i, innerHere)...)
		case f.key != "" && f.key != "-":
			keyed = append(keyed, f)
		}
	}
	return keyed, here
}

func within(parent int, fields []field) []field {
	for i := range fields {
		fields[i].Index = append([]int{parent}, fields[i].Index...)
	}
	return fields
}

func (v Value) decodeStruct(out reflect.Value) {
	fields, here := fieldsOf(out.Type())
	for _, f := range here {
		out.FieldByIndex(f.Index).Set(reflect.ValueOf(v))
	}
	keys := make([]string, len(fields))
	for i, f := range fields {
		keys[i] = f.key
	}
	if i := slices.IndexFunc(fields, field.isShort); i >= 0 && v.IsScalar() && !v.IsEmpty() {
		v.decode(out.FieldByIndex(fields[i].Index), fields[i].Tag)
		return
	}
	if !v.expectMap(keys) {
		return
	}
	lines := map[string]int{}
	for _, pair := range v.Pairs() {
		key := Fold(pair.Key.Text())
		i := slices.Index(keys, key)
		switch first, repeated := lines[key]; {
		case i < 0:
			v.unknownKey(pair, keys)
			lines[Closest(key, keys)+"?"] = 0 // so that it is not also reported as missing
		case repeated:
			pair.Key.Errorf("%q is already set on line %d; keep one of the two", key, first)
		default:
			lines[key] = pair.Key.line
			pair.Value.decode(out.FieldByIndex(fields[i].Index), fields[i].Tag)
		}
	}
	for _, f := range fields {
		_, set := lines[f.key]
		if _, misspelt := lines[f.key+"?"]; !set && !misspelt && f.Tag.Get("required") == "true" {
			v.Errorf("%q is missing", f.key)
		}
	}
}

func (v Value) unknownKey(pair Pair, keys []string) {
	at, key := pair.Key, pair.Key.Text()
	at.Path = v.Path
	hint := Hint(key, keys)
	if isBlank(pair.Value.Node) && strings.Contains(key, ":") {
		hint = `; put a space after ":"`
	} else if isBlank(pair.Value.Node) && strings.Contains(key, " ") {
		hint = "; between { and }, text that contains a comma needs quotes"
	}
	at.Errorf("unknown key %s%s", Quote(key), hint)
}

// expectMap reports a value that is neither a map nor empty.
func (v Value) expectMap(keys []string) bool {
	switch {
	case v.IsMap() || v.IsEmpty():
		return true
	case v.IsList():
		v.Errorf(`expected "key: value" lines, not a list; remove the dashes or brackets`)
	case strings.ContainsAny(v.Text(), ":="):
		v.Errorf(`expected "key: value", with a colon and then a space`)
	case len(keys) > 0:
		v.Errorf("expected keys such as %s, not %s", Or(keys[:min(len(keys), 3)]), Quote(v.Text()))
	default:
		v.Errorf(`expected "key: value" lines, not %s`, Quote(v.Text()))
	}
	return false
}

func (v Value) decodeMap(out reflect.Value, tag reflect.StructTag) {
	if !v.expectMap(nil) {
		return
	}
	fresh := reflect.MakeMap(out.Type()) // the defaults may be shared
	for key, value := range out.Seq2() {
		fresh.SetMapIndex(key, value)
	}
	for _, pair := range v.Pairs() {
		key, value := reflect.New(out.Type().Key()).Elem(), reflect.New(out.Type().Elem()).Elem()
		pair.Key.decode(key, "")
		if old := fresh.MapIndex(key); old.IsValid() {
			value.Set(old)
		}
		pair.Value.decode(value, tag)
		fresh.SetMapIndex(key, value)
	}
	out.Set(fresh)
}

func (v Value) decodeScalar(out reflect.Value, tag reflect.StructTag) {
	if !v.IsScalar() {
		v.Errorf("expected one value, not a list or keys; put text that starts with [ or { in quotes")
		return
	}
	text, words := v.Text(), enumOf(tag)
	if isBlank(v.Node) && (out.Kind() != reflect.String || words != nil) {
		v.Errorf("the value is missing; give one, or remove the key")
		return
	}
	if words != nil {
		i := slices.IndexFunc(words, func(word string) bool { return Fold(word) == Fold(text) })
		if i < 0 {
			v.Errorf("unknown word %s%s", Quote(text), Hint(text, words))
			return
		}
		text = words[i]
	}
	parsed := reflect.New(out.Type()).Elem()
	if err := setScalar(parsed, text); err != nil {
		v.Errorf("%v", err)
		return
	}
	if v.inBounds(parsed, tag) {
		out.Set(parsed)
	}
}

func enumOf(tag reflect.StructTag) []string {
	if words, ok := tag.Lookup("enum"); ok {
		return strings.Split(words, ",")
	}
	return nil
}

// Keys returns the keys that any of the given struct types takes, each once.
func Keys(types ...reflect.Type) []string {
	var keys []string
	for _, t := range types {
		fields, _ := fieldsOf(t)
		for _, f := range fields {
			if !slices.Contains(keys, f.key) {
				keys = append(keys, f.key)
			}
		}
	}
	return keys
}
