package practice

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
)

// pack is a data pack that a scan has found.
type pack struct {
	builtIn bool
	roots   []fs.FS // the pack, then the overlays that apply to this version
}

// scan looks through the world's folder. A pack that is gone stops being enabled, though its functions stay until a reload.
func (s *Server) scan() {
	s.available = map[string]*pack{"vanilla": {builtIn: true}}
	if s.options.Paper {
		s.available["paper"] = &pack{builtIn: true}
	}
	entries, _ := os.ReadDir(s.worldPath("datapacks")) // no folder, no packs
	for _, entry := range entries {
		switch p, err := s.readPack(entry.Name()); {
		case err == nil:
			s.available["file/"+entry.Name()] = p
		case errors.Is(err, fs.ErrNotExist):
			s.infof("Found non-pack entry '%s', ignoring", entry.Name())
		default:
			s.reject("Failed to read pack file/"+entry.Name()+" metadata", err)
		}
	}
	if s.Enabled == nil {
		s.Enabled = []string{"vanilla"}
	}
	s.Enabled = slices.DeleteFunc(s.Enabled, func(name string) bool { return s.available[name] == nil })
}

func (s *Server) notEnabled() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s.available)), func(name string) bool { return slices.Contains(s.Enabled, name) })
}

// withNewPacks scans, and returns the enabled packs followed by those that nobody has disabled.
func (s *Server) withNewPacks() []string {
	s.scan()
	return slices.Concat(s.Enabled, slices.DeleteFunc(s.notEnabled(), func(name string) bool { return slices.Contains(s.Disabled, name) }))
}

func openPack(path string) (fs.FS, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return os.DirFS(path), nil
	}
	if !strings.HasSuffix(path, ".zip") {
		return nil, fs.ErrNotExist
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return zip.NewReader(bytes.NewReader(data), int64(len(data)))
}

// readPack accepts a pack made for another version, as the game does.
func (s *Server) readPack(name string) (*pack, error) {
	root, err := openPack(s.worldPath("datapacks", name))
	if err != nil {
		return nil, err
	}
	data, err := fs.ReadFile(root, "pack.mcmeta")
	if err != nil {
		return nil, err
	}
	meta, err := parseJSON(data)
	switch section := meta.Child("pack"); {
	case err != nil:
		return nil, err
	case section["description"] == nil:
		return nil, errors.New("no key description")
	case !s.version.since("1.21.9") && section["pack_format"] == nil:
		return nil, errors.New("no key pack_format")
	case s.version.since("1.21.9"):
		// Wrong formats cost only a warning here. In an overlay they cost the pack.
		if err := checkPackFormats(section); err != nil {
			s.reject("Error reading pack metadata, attempting fallback type", err)
		}
	}
	overlays, err := s.version.overlays(meta.Child("overlays"))
	p := &pack{roots: []fs.FS{root}}
	for _, dir := range overlays {
		if sub, err := fs.Sub(root, dir); err == nil {
			p.roots = append(p.roots, sub)
		}
	}
	return p, err
}
