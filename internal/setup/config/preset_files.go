package config

import (
	"embed"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"chessuhc/internal/api"
	"chessuhc/internal/files/atomicfile"
	"chessuhc/internal/files/yamlfile"
	"chessuhc/internal/lang"
)

const (
	presetsFolder = "presets"
	// mostPresets fit in one menu of the admin panel.
	mostPresets = 40
)

//go:embed presets
var shippedPresets embed.FS

// A preset's name is also its file's, so it holds nothing that a path or a system would read.
var presetName = regexp.MustCompile(`^[\pL\pN_]{1,32}$`)

func presetOf(file string) string { return yamlfile.Fold(strings.TrimSuffix(file, filepath.Ext(file))) }

// presetFiles lists the host's own. A folder that cannot be read has none, and saving there says why.
func presetFiles(dir string) (files []string) {
	entries, _ := os.ReadDir(filepath.Join(dir, presetsFolder))
	for _, entry := range entries {
		extension := strings.ToLower(filepath.Ext(entry.Name()))
		if (extension == ".yaml" || extension == ".yml") && presetName.MatchString(presetOf(entry.Name())) {
			files = append(files, entry.Name())
		}
	}
	return files
}

// Presets lists those that ship with the program, then the host's own. One of these hides a shipped one of its name.
func (c *Config) Presets() (all []api.Preset) {
	shipped, _ := fs.ReadDir(shippedPresets, presetsFolder) // it is compiled in
	for _, entry := range shipped {
		if name := presetOf(entry.Name()); c.presetFile(name) == "" {
			all = append(all, api.Preset{Name: name, BuiltIn: true})
		}
	}
	for _, file := range c.presets {
		all = append(all, api.Preset{Name: presetOf(file)})
	}
	return all
}

// presetFile is the name of the host's file for a preset, or "" if there is none.
func (c *Config) presetFile(name string) string {
	if i := slices.IndexFunc(c.presets, func(file string) bool { return presetOf(file) == name }); i >= 0 {
		return c.presets[i]
	}
	return ""
}

func (c *Config) readPreset(name string) (source, error) {
	if file := c.presetFile(name); file != "" {
		data, err := readFile(filepath.Join(c.Dir, presetsFolder, file))
		return source{name: presetsFolder + "/" + file, data: data}, err
	}
	src := source{name: presetsFolder + "/" + name + ".yaml"}
	if src.data, src.err = shippedPresets.ReadFile(src.name); src.err != nil {
		var names []string
		for _, preset := range c.Presets() {
			names = append(names, preset.Name)
		}
		return src, lang.Errorf("edits.preset.unknown", lang.Word("Name", name), lang.Word("Names", strings.Join(names, ", ")))
	}
	return src, nil
}

func (c *Config) writePreset(name string, data []byte) error {
	file := c.presetFile(name)
	if file == "" {
		if file = name + ".yaml"; len(c.presets) >= mostPresets && name != api.PreviousPreset {
			return lang.Errorf("edits.preset.full", lang.Count("Max", mostPresets))
		}
	}
	if !filepath.IsLocal(file) { // Windows keeps names such as "con" for itself
		return lang.Errorf("edits.preset.name", lang.Word("Name", name))
	}
	dir := filepath.Join(c.Dir, presetsFolder)
	err := os.MkdirAll(dir, 0o755)
	if err == nil {
		err = atomicfile.Write(filepath.Join(dir, file), data, 0o644)
	}
	if err != nil {
		return fmt.Errorf("cannot write %s/%s: %w", presetsFolder, file, cause(err))
	}
	return nil
}
