package practice

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"chessuhc/internal/sim/practice/catalog"
	"chessuhc/internal/sim/practice/nbt"
	"chessuhc/internal/sim/practice/syntax"
)

// packs is what the enabled data packs held at the last reload.
type packs struct {
	roots        []fs.FS
	functions    map[string][]*function // by id, or by #tag
	tags         map[string]map[string]catalog.Set
	advancements map[string]*advancement
	listeners    map[string][]string // advancements, by trigger
	predicates   map[string]condition
	modifiers    map[string]itemModifier
	templates    map[string]*template
	dialogTags   map[string][]string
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

func parseJSON(data []byte) (nbt.Compound, error) {
	value, _, err := nbt.FromJSON(string(data))
	c, ok := value.(nbt.Compound)
	if err == nil && !ok {
		err = errors.New("not a JSON object")
	}
	return c, err
}

func (s *Server) reject(what string, err error) {
	s.logf("ERROR", "%s\n%v", what, err)
	note(&s.records.rejected, fmt.Sprintf("%s: %v", what, err))
}

// resources holds files by kind, such as "function" or "tags/block", then by id, in the order of their packs.
type resources map[string]map[string][][]byte

func (r resources) ids(kind string) []string { return slices.Sorted(maps.Keys(r[kind])) }

func (r resources) last(kind, id string) []byte { return r[kind][id][len(r[kind][id])-1] }

// gather adds a pack's files. One in a later overlay takes the place of the pack's own.
func (s *Server) gather(p *pack, into resources) (err error) {
	taken := map[string]bool{}
	for _, root := range slices.Backward(p.roots) {
		err = errors.Join(err, s.gatherRoot(root, taken, into))
	}
	return err
}

func (s *Server) gatherRoot(root fs.FS, taken map[string]bool, into resources) error {
	return fs.WalkDir(root, "data", func(path string, entry fs.DirEntry, err error) error {
		if errors.Is(err, fs.ErrNotExist) {
			return nil
		}
		parts := strings.SplitN(path, "/", 4)
		if err != nil || entry.IsDir() || len(parts) < 4 || taken[path] {
			return err
		}
		taken[path] = true
		kind, name, extension := parts[2], parts[3], ".json"
		switch kind {
		case "function":
			extension = ".mcfunction"
		case "tags":
			registry, rest, _ := strings.Cut(name, "/")
			kind, name = "tags/"+registry, rest
		case "advancement", "predicate", "item_modifier", "dialog":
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

// loadPacks makes the named packs the enabled ones, and disables the rest. If it fails, the old data stays.
func (s *Server) loadPacks(names []string) (err error) {
	old, files := s.packs, resources{}
	s.packs = &packs{functions: map[string][]*function{}, templates: map[string]*template{}, loadPending: true}
	clear(s.parsed) // parsed commands hold on to tags
	for _, name := range names {
		s.packs.roots = append(s.packs.roots, s.available[name].roots...)
		err = errors.Join(err, s.gather(s.available[name], files))
	}
	s.loadTags(files)
	err = errors.Join(err, s.loadDialogs(files))
	// A bad file is left out, but from 26.3 it fails the whole load.
	if bad := s.loadData(files); s.version.since("26.3") {
		err = errors.Join(err, bad)
	}
	if s.loadFunctions(files); err != nil {
		s.packs = old
		clear(s.parsed)
		return err
	}
	s.Enabled = names
	s.Disabled = s.notEnabled()
	return nil
}

func (s *Server) loadData(files resources) error {
	var errs [3]error
	ps := s.packs
	ps.predicates, errs[0] = loadFiles(s, files, "predicate", (*parser).lootCondition)
	ps.modifiers, errs[1] = loadFiles(s, files, "item_modifier", (*parser).lootFunction)
	ps.advancements, errs[2] = loadFiles(s, files, "advancement", (*parser).readAdvancement)
	ps.listeners = map[string][]string{}
	for _, id := range slices.Sorted(maps.Keys(ps.advancements)) {
		trigger := ps.advancements[id].trigger
		ps.listeners[trigger] = append(ps.listeners[trigger], id)
	}
	return errors.Join(errs[:]...)
}

// loadFiles reads the JSON files of one kind, and returns the good ones with the faults of the rest.
func loadFiles[T any](s *Server, files resources, kind string, read func(*parser, nbt.Tag) T) (loaded map[string]T, bad error) {
	loaded = map[string]T{}
	load := func(id string) (err error) {
		defer syntax.Catch(&err)
		value, _, err := nbt.FromJSON(string(files.last(kind, id)))
		if err == nil {
			loaded[id] = read(&parser{s: s}, value)
		}
		return err
	}
	for _, id := range files.ids(kind) {
		if err := load(id); err != nil {
			s.reject("Couldn't parse data file "+id, err)
			bad = errors.Join(bad, fmt.Errorf("%s: %w", id, err))
		}
	}
	return loaded, bad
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
