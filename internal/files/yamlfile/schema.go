package yamlfile

import (
	"bytes"
	"encoding"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
)

// Schema is the part of JSON Schema, draft 7, that describes our files.
type Schema struct {
	Draft       string             `json:"$schema,omitempty"`
	Ref         string             `json:"$ref,omitempty"`
	Title       string             `json:"title,omitempty"`
	Description string             `json:"description,omitempty"`
	Type        []string           `json:"type,omitempty"`
	Enum        []string           `json:"enum,omitempty"`
	Pattern     string             `json:"pattern,omitempty"`
	Minimum     *float64           `json:"minimum,omitempty"`
	Maximum     *float64           `json:"maximum,omitempty"`
	AnyOf       []*Schema          `json:"anyOf,omitempty"`
	Items       *Schema            `json:"items,omitempty"`
	Properties  map[string]*Schema `json:"properties,omitempty"`
	Required    []string           `json:"required,omitempty"`
	// Additional is false, or the *Schema of the keys that Properties leaves out.
	Additional  any                `json:"additionalProperties,omitempty"`
	Definitions map[string]*Schema `json:"definitions,omitempty"`
}

// Describer is a type that gives its own schema, as a Decoder should.
type Describer interface{ JSONSchema(g *Generator) *Schema }

// Generator writes the JSON Schema of the structs that Decode fills. It is for
// editors, so it offers the usual spelling of keys and words, not every one.
type Generator struct {
	Title string
	// Placeholder, if set, is the pattern of a text that may stand in for any
	// number, length of time or boolean.
	Placeholder string

	definitions map[string]*Schema
}

// JSON returns the schema of a file that decodes into a struct like root.
func (g *Generator) JSON(root any) ([]byte, error) {
	g.definitions = map[string]*Schema{}
	schema := g.object(reflect.TypeOf(root))
	schema.Draft, schema.Title, schema.Definitions = "http://json-schema.org/draft-07/schema#", g.Title, g.definitions
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(schema); err != nil {
		return nil, fmt.Errorf("write schema: %w", err)
	}
	return out.Bytes(), nil
}

// Of returns the schema of example's type, for a Describer to build on.
func (g *Generator) Of(example any) *Schema { return g.schema(reflect.TypeOf(example), "") }

func (g *Generator) schema(t reflect.Type, tag reflect.StructTag) *Schema {
	switch custom := reflect.New(t).Interface().(type) {
	case *Value:
		return &Schema{}
	case *Duration, *Percent:
		return g.orPlaceholder(custom.(Describer).JSONSchema(g))
	case Describer:
		return custom.JSONSchema(g)
	case encoding.TextUnmarshaler:
		return &Schema{Type: []string{"string", "number"}}
	}
	switch t.Kind() {
	case reflect.Pointer:
		return g.schema(t.Elem(), tag)
	case reflect.Struct:
		return g.reference(t)
	case reflect.Map:
		return &Schema{Type: []string{"object", "null"}, Additional: g.schema(t.Elem(), tag)}
	case reflect.Slice:
		item := g.schema(t.Elem(), tag)
		return &Schema{AnyOf: []*Schema{{Type: []string{"array", "null"}, Items: item}, item}}
	case reflect.String:
		if words := enumOf(tag); words != nil {
			return &Schema{Enum: words}
		}
		return &Schema{Type: []string{"string", "number", "boolean", "null"}}
	case reflect.Bool:
		return g.orPlaceholder(&Schema{AnyOf: []*Schema{
			{Type: []string{"boolean"}}, {Enum: []string{"yes", "no", "on", "off", "oui", "non"}},
		}})
	default:
		return g.orPlaceholder(numberSchema(t, tag))
	}
}

func numberSchema(t reflect.Type, tag reflect.StructTag) *Schema {
	schema := &Schema{Type: []string{"integer"}}
	if reflect.Zero(t).CanFloat() {
		schema = &Schema{Type: []string{"number", "string"}, Pattern: `^[+-]?\d+,\d+$`}
	}
	if low := tag.Get("min"); low != "" {
		schema.Minimum = new(bound(t, low))
	}
	if high := tag.Get("max"); high != "" {
		schema.Maximum = new(bound(t, high))
	}
	return schema
}

func (g *Generator) orPlaceholder(schema *Schema) *Schema {
	if g.Placeholder == "" {
		return schema
	}
	return &Schema{AnyOf: []*Schema{schema, {Type: []string{"string"}, Pattern: g.Placeholder}}}
}

// reference defines a named struct once, however often it is used.
func (g *Generator) reference(t reflect.Type) *Schema {
	name := strings.TrimSuffix(strings.ToLower(t.Name()), "spec")
	if name == "" {
		return g.object(t)
	}
	if g.definitions[name] == nil {
		g.definitions[name] = &Schema{} // it may contain itself
		g.definitions[name] = g.object(t)
	}
	return &Schema{Ref: "#/definitions/" + name}
}

func (g *Generator) object(t reflect.Type) *Schema {
	schema := &Schema{Type: []string{"object", "null"}, Properties: map[string]*Schema{}, Additional: false}
	fields, _ := fieldsOf(t)
	var short *Schema
	for _, f := range fields {
		property := g.schema(f.Type, f.Tag)
		if property.Ref != "" { // draft 7 ignores what stands beside a $ref
			property = &Schema{AnyOf: []*Schema{property}}
		}
		property.Description = f.Tag.Get("doc")
		schema.Properties[f.key] = property
		if f.isShort() {
			short = property
		}
		if f.Tag.Get("required") == "true" {
			schema.Required = append(schema.Required, f.key)
		}
	}
	if short != nil {
		return &Schema{AnyOf: []*Schema{schema, short}}
	}
	return schema
}
