package world

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
)

// loaded is the outcome of reading one file.
type loaded struct {
	info     fs.FileInfo // nil when the file could not be read, so that it is tried again
	template *Template
	err      error
}

// folders remembers the last reading of each folder, by file name.
var folders = struct {
	sync.Mutex
	files map[string]map[string]loaded
}{files: map[string]map[string]loaded{}}

var foreignExtensions = map[string]string{".litematic": litematica, ".schem": sponge, ".schematic": mcedit}

// LoadDir reads a host's structure files, in order of name. It returns the good
// ones and a *FileError for each bad one. A missing folder holds none.
//
// An unchanged file costs one stat, and yields the same *Template as before.
func LoadDir(dir string) (templates []*Template, refused []error) {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, []error{&FileError{filepath.Base(dir), err}}
	}
	owners := map[string]string{}
	for _, t := range Builtin() {
		owners[t.ID] = "a built-in structure"
	}
	folders.Lock()
	defer folders.Unlock()
	before, now := folders.files[dir], map[string]loaded{}
	for _, entry := range entries {
		name := entry.Name()
		file, isStructure := loadEntry(dir, name, before[name])
		if !isStructure {
			continue
		}
		now[name] = file
		switch {
		case file.err != nil:
			refused = append(refused, &FileError{name, file.err})
		case owners[file.template.ID] != "":
			id := file.template.ID
			refused = append(refused, &FileError{name, fmt.Errorf("its id %s already belongs to %s; rename the file", id, owners[id])})
		default:
			owners[file.template.ID] = name
			templates = append(templates, file.template)
		}
	}
	folders.files[dir] = now
	return templates, refused
}

func loadEntry(dir, name string, before loaded) (file loaded, isStructure bool) {
	extension := strings.ToLower(filepath.Ext(name))
	switch {
	case strings.HasPrefix(name, "."): // such as the ._ twin that macOS leaves beside a copy
		return file, false
	case foreignExtensions[extension] != "":
		return loaded{err: otherFormat(foreignExtensions[extension])}, true
	case extension != ".nbt":
		return file, false
	}
	return loadFile(filepath.Join(dir, name), before), true
}

func loadFile(path string, before loaded) loaded {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return loaded{err: err}
	case !info.Mode().IsRegular():
		return loaded{err: errors.New("it is not a file; put each .nbt file straight into the structures folder")}
	case info.Size() > maxFileBytes:
		return loaded{err: fmt.Errorf("it is larger than %d MiB, the limit; save a smaller area", maxFileBytes>>20)}
	case before.info != nil && os.SameFile(info, before.info) && info.Size() == before.info.Size() && info.ModTime().Equal(before.info.ModTime()):
		return before
	}
	data, err := readAtMost(path, maxFileBytes)
	if err != nil {
		return loaded{err: err}
	}
	t, err := parse(data)
	if err != nil {
		return loaded{info: info, err: err}
	}
	t.File = filepath.Base(path)
	name := strings.TrimSuffix(t.File, filepath.Ext(t.File))
	t.ID, t.names, t.defaults = idFor(name), map[string]string{"en": displayName(name)}, hostDefaults()
	return loaded{info: info, template: t}
}

// readAtMost bounds the read of a file that may have grown since it was measured.
func readAtMost(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit))
}
