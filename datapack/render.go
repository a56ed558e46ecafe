package datapack

import (
	"bytes"
	"embed"
	"fmt"
	"hash/crc32"
	"io/fs"
	"path"
	"regexp"
	"strings"
	"sync"
	"text/template"

	"chessuhc/internal/minecraft/mc"
)

//go:embed pack
var source embed.FS

// Name is the pack's folder in a world's datapacks.
const Name = "chessuhc"

// Pack says what to render.
type Pack struct {
	Minecraft  string            // a version, such as "1.21.8"
	Structures map[string][]byte // gzip NBT by id, placed as chessuhc:<id>
}

// overlays hold the JSON files that only some versions can read. Every pack has them all, so that an upgraded server still starts.
var overlays = []mc.Overlay{
	{Folder: "until_26_2", From: 48, To: 107},
	{Folder: "since_26_3", From: 108, To: 999},
	{Folder: "dialogs", From: 80, To: 128}, // a game can do without these, so they stop at the last format known
}

var structureID = regexp.MustCompile(`^[a-z0-9_][a-z0-9_.-]*$`)

// contents returns the pack's files by their slash-separated paths.
func contents(p Pack) (map[string][]byte, error) {
	version, err := mc.Parse(p.Minecraft)
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{"pack.mcmeta": version.PackMeta("Chess UHC, refereed by chessuhc", overlays...)}
	for name, data := range sources() {
		if path.Ext(name) == ".mcfunction" && bytes.Contains(data, []byte("<%")) {
			if data, err = render(name, data, version); err != nil {
				return nil, fmt.Errorf("render %s: %w", name, err)
			}
		}
		files[name] = data
	}
	for id, data := range p.Structures {
		if !structureID.MatchString(id) {
			return nil, fmt.Errorf("structure id %q: use only a-z, 0-9, '_', '.' and '-'", id)
		}
		files["data/chessuhc/structure/"+id+".nbt"] = data
	}
	return files, nil
}

// Build identifies the pack's source. The poll reports it, so that a daemon
// can tell a pack that another release wrote.
func Build() int { return build() }

var build = sync.OnceValue(func() int {
	sum := crc32.ChecksumIEEE([]byte(shared))
	for name, data := range sources() {
		sum ^= crc32.ChecksumIEEE(append([]byte(name), data...))
	}
	return int(sum >> 1)
})

func sources() map[string][]byte {
	files := map[string][]byte{}
	// An embedded tree cannot fail to be read.
	_ = fs.WalkDir(source, "pack", func(name string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() {
			files[strings.TrimPrefix(name, "pack/")], _ = source.ReadFile(name)
		}
		return nil
	})
	return files
}

// shared is the lines that several functions have in common.
//
//go:embed shared.tmpl
var shared string

func render(name string, text []byte, version mc.Version) ([]byte, error) {
	entity := func(test string) string {
		return fmt.Sprintf(`{%s:"minecraft:entity_properties",entity:"this",predicate:{%s}}`, version.ConditionKey(), test)
	}
	t, err := template.New(name).Delims("<%", "%>").Funcs(template.FuncMap{
		"attribute": version.Attribute,
		"entity":    entity,
		"effect":    func(id string) string { return entity(`effects:{"minecraft:` + id + `":{}}`) },
	}).Parse(shared + string(text))
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = t.Execute(&out, tables{version})
	return out.Bytes(), err
}
