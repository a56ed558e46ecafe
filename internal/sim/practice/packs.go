package practice

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"chessuhc/internal/sim/practice/catalog"
	"chessuhc/internal/sim/practice/nbt"
	"chessuhc/internal/sim/practice/syntax"
)

// packs is what the enabled data packs held at the last reload.
type packs struct {
	enabled      []string // such as "file/chessuhc"
	roots        []fs.FS
	functions    map[string][]*function // by id, or by #tag
	tags         map[string]map[string]catalog.Set
	advancements []*advancement
	templates    map[string]*template
	loadPending  bool // #minecraft:load has yet to run
}

// structure reads a template's file, as it is now, from the last pack that has it.
func (ps *packs) structure(namespace, name string) []byte {
	for _, root := range slices.Backward(ps.roots) {
		if data, err := fs.ReadFile(root, "data/"+namespace+"/structure/"+name+".nbt"); err == nil {
			return data
		}
	}
	return nil
}

// discover finds the packs in the world's folder, by name.
func (s *Server) discover() map[string]fs.FS {
	found := map[string]fs.FS{}
	entries, _ := os.ReadDir(s.worldPath("datapacks")) // no folder, no packs
	for _, entry := range entries {
		root, err := openPack(s.worldPath("datapacks", entry.Name()))
		if err == nil {
			err = s.checkMeta(root)
		}
		switch {
		case err == nil:
			found["file/"+entry.Name()] = root
		case errors.Is(err, fs.ErrNotExist):
			s.infof("Found non-pack entry '%s', ignoring", entry.Name())
		default:
			s.reject("Failed to read pack file/"+entry.Name()+" metadata", err)
		}
	}
	return found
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

func parseJSON(data []byte) (nbt.Compound, error) {
	value, _, err := nbt.FromJSON(string(data))
	c, ok := value.(nbt.Compound)
	if err == nil && !ok {
		err = errors.New("not a JSON object")
	}
	return c, err
}

// checkMeta accepts a pack made for another version, as the game does, but not one that says so in the wrong way.
func (s *Server) checkMeta(root fs.FS) error {
	data, err := fs.ReadFile(root, "pack.mcmeta")
	if err != nil {
		return err
	}
	meta, err := parseJSON(data)
	pack := meta.Child("pack")
	switch ranged := pack["min_format"] != nil && pack["max_format"] != nil; {
	case err != nil:
		return err
	case meta["overlays"] != nil:
		return s.notModelled("pack overlays")
	case pack["description"] == nil:
		return errors.New("no key description")
	case pack["pack_format"] == nil && (!ranged || !s.version.since("1.21.9")):
		return errors.New("no key pack_format")
	case s.version.since("1.21.9") && !ranged && pack.Int("pack_format") > 81:
		return errors.New("a format above 81 needs min_format and max_format")
	case s.version.since("1.21.9") && pack.Int("min_format") > 81 && pack["supported_formats"] != nil:
		return errors.New("supported_formats is not allowed from format 82")
	}
	return nil
}

func (s *Server) reject(what string, err error) {
	s.logf("ERROR", "%s\n%v", what, err)
	note(&s.records.rejected, fmt.Sprintf("%s: %v", what, err))
}

// resources holds files by kind, such as "function" or "tags/block", then by id, in the order of their packs.
type resources map[string]map[string][][]byte

func (r resources) ids(kind string) []string { return slices.Sorted(maps.Keys(r[kind])) }

func (r resources) last(kind, id string) []byte { return r[kind][id][len(r[kind][id])-1] }

func (s *Server) gather(root fs.FS, into resources) error {
	return fs.WalkDir(root, ".", func(path string, entry fs.DirEntry, err error) error {
		parts := strings.SplitN(path, "/", 4)
		if err != nil || entry.IsDir() || len(parts) < 4 || parts[0] != "data" {
			return err
		}
		kind, name, extension := parts[2], parts[3], ".json"
		switch kind {
		case "function":
			extension = ".mcfunction"
		case "tags":
			registry, rest, _ := strings.Cut(name, "/")
			kind, name = "tags/"+registry, rest
		case "advancement":
		case "structure", "functions", "advancements", "structures": // the game no longer looks in plural folders
			return nil
		default:
			_ = s.notModelled("the " + kind + " files of a data pack")
			return nil
		}
		id, ok := strings.CutSuffix(parts[1]+":"+name, extension)
		if !ok || !syntax.ValidID(id) {
			return nil
		}
		data, err := fs.ReadFile(root, path)
		if into[kind] == nil {
			into[kind] = map[string][][]byte{}
		}
		into[kind][id] = append(into[kind][id], data)
		return err
	})
}

// loadPacks reads every pack that is not disabled. If it fails, the old data stays.
func (s *Server) loadPacks() (err error) {
	old, files, found := s.packs, resources{}, s.discover()
	s.packs = &packs{functions: map[string][]*function{}, templates: map[string]*template{}, loadPending: true}
	clear(s.parsed) // parsed commands hold on to tags
	for _, name := range slices.Sorted(maps.Keys(found)) {
		if !slices.Contains(s.Disabled, name) {
			s.packs.enabled, s.packs.roots = append(s.packs.enabled, name), append(s.packs.roots, found[name])
			err = errors.Join(err, s.gather(found[name], files))
		}
	}
	s.loadTags(files)
	s.loadFunctions(files)
	if err = errors.Join(err, s.loadAdvancements(files)); err != nil {
		s.packs = old
		clear(s.parsed)
	}
	return err
}

func (s *Server) loadFunctions(files resources) {
	loaded := catalog.Set{}
	for _, id := range files.ids("function") {
		if fn, err := s.parseFunction(id, string(files.last("function", id))); err != nil {
			s.reject("Failed to load function "+id, err)
		} else {
			s.packs.functions[id], loaded[id] = []*function{fn}, true
		}
	}
	for tag, members := range s.resolveTags(files["tags/function"], loaded, nil) {
		for _, id := range members {
			s.packs.functions["#"+tag] = append(s.packs.functions["#"+tag], s.packs.functions[id][0])
		}
	}
}
