package config

import (
	"flag"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"chessuhc"
	"chessuhc/internal/files/yamlfile"
	"chessuhc/internal/world"
)

var rewriteFiles = flag.Bool("update", false, "write the schema and the reference again")

func keepCurrent(t *testing.T, path, want string) {
	t.Helper()
	if *rewriteFiles {
		write(t, path, want)
	}
	if strings.ReplaceAll(read(t, path), "\r\n", "\n") != want {
		t.Errorf("%s is stale; run go test ./internal/setup/config -update", path)
	}
}

func TestSchemaIsCurrent(t *testing.T) {
	schema, err := (&yamlfile.Generator{Title: "chessuhc settings"}).JSON(settings{})
	check(t, err)
	keepCurrent(t, "../../../schema/config.schema.json", string(schema))
}

func TestReferenceIsCurrent(t *testing.T) {
	const path, mark = "../../../docs/configuration.md", "<!-- Generated below: go test ./internal/setup/config -update -->\n"
	prose, _, found := strings.Cut(strings.ReplaceAll(read(t, path), "\r\n", "\n"), mark)
	if !found {
		t.Fatalf("%s has lost the line %s", path, mark)
	}
	var r yamlfile.Reader
	defaults := r.Parse("config.yaml", chessuhc.DefaultConfig)
	var out strings.Builder
	out.WriteString("\n| Key | Default | Takes | Meaning |\n|---|---|---|---|\n")
	for _, k := range allSettings {
		at := defaults.Key(k.path()...)
		if !at.Exists() {
			t.Errorf("config.yaml does not show %s", k.name)
		}
		preset := "empty"
		if at.Text() != "" {
			preset = "`" + at.Text() + "`"
		} else if len(at.Pairs()) > 0 || at.IsList() && len(at.Items()) > 0 {
			preset = "see the file"
		}
		fmt.Fprintf(&out, "| `%s` | %s | %s | %s |\n", k.name, preset, takes(k.field.Type, k.field.Tag), k.field.Tag.Get("doc"))
	}
	for _, part := range []struct {
		title string
		value any
	}{{"An item of `kit`", kitItem{}}, {"A structure", structureSettings{}}, {"An entry of `loot`", lootEntry{}}} {
		fmt.Fprintf(&out, "\n### %s\n\n| Key | Takes | Meaning |\n|---|---|---|\n", part.title)
		for _, k := range settingsOf(reflect.TypeOf(part.value), "", nil) {
			fmt.Fprintf(&out, "| `%s` | %s | %s |\n", k.name, takes(k.field.Type, k.field.Tag), k.field.Tag.Get("doc"))
		}
	}
	keepCurrent(t, path, prose+mark+out.String())
}

func takes(t reflect.Type, tag reflect.StructTag) string {
	switch {
	case t.Kind() == reflect.Pointer:
		return takes(t.Elem(), tag)
	case t == reflect.TypeFor[duration]() && tag.Get("min") != "":
		return "a time, from " + tag.Get("min")
	case t == reflect.TypeFor[duration]():
		return "a time"
	case t == reflect.TypeFor[gameID]():
		return "an id"
	case t == reflect.TypeFor[centre]():
		return "x and z"
	case tag.Get("enum") != "":
		return yamlfile.Or(strings.Split(tag.Get("enum"), ","))
	case t.Kind() == reflect.Map && tag.Get("min") != "":
		return "a map, each " + takes(t.Elem(), tag)
	}
	return map[reflect.Kind]string{
		reflect.Bool: "yes or no", reflect.String: "text", reflect.Slice: "a list", reflect.Map: "a map",
		reflect.Int: tag.Get("min") + " to " + tag.Get("max"),
	}[t.Kind()]
}

// A tag cannot name a constant, so this keeps the two from drifting apart.
func TestStructureBoundsAreThoseOfTheWorld(t *testing.T) {
	want := map[string]int{
		"count": world.MaxCount, "draws.min": world.MaxDraws, "draws.max": world.MaxDraws,
		"min": world.MaxAmount, "max": world.MaxAmount, "weight": world.MaxWeight,
	}
	for _, k := range append(settingsOf(reflect.TypeFor[structureSettings](), "", nil), settingsOf(reflect.TypeFor[lootEntry](), "", nil)...) {
		if most, ok := want[k.name]; ok && k.field.Tag.Get("max") != fmt.Sprint(most) {
			t.Errorf("%s goes up to %s, want %d", k.name, k.field.Tag.Get("max"), most)
		}
	}
}
