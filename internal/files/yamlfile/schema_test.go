package yamlfile

import (
	"bytes"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v3"
)

func TestSchemaAgreesWithDecode(t *testing.T) {
	data, err := (&Generator{Title: "Sample"}).JSON(sample{})
	if err != nil || !bytes.Contains(data, []byte(`"description": "Any text."`)) {
		t.Fatalf("%v\n%s", err, data)
	}
	document, _ := jsonschema.UnmarshalJSON(bytes.NewReader(data))
	compiler := jsonschema.NewCompiler()
	compiler.AddResource("sample.json", document)
	schema := compiler.MustCompile("sample.json")

	for _, text := range []string{
		"name: 007", "every: 1h 20min", "share: 15%", "ratio: 0,5", "on: yes", "admins: a", "parts: [a, {id: b}]", "counts:",
		"naem: a", "every: 90", "mode: other", "count: -1", "count: 1.5", "parts: [{size: 1}]", "counts: {a: b}",
	} {
		var value any
		yaml.Unmarshal([]byte(text), &value)
		_, decodeErr := read([]byte(text))
		if schemaErr := schema.Validate(value); (schemaErr == nil) != (decodeErr == nil) {
			t.Errorf("%q: Decode says %v, the schema %v", text, decodeErr, schemaErr)
		}
	}
}
