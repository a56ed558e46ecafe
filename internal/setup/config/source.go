package config

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"chessuhc/director/cards"
	"chessuhc/internal/files/yamlfile"
	"chessuhc/internal/world"
)

// source is the files behind a Config, as they were at one moment.
type source struct {
	name       string // of the config file, for messages
	path       string // absolute; empty when the bytes did not come from a disk
	data       []byte
	cards      []cards.File
	structures string     // the stamps of the structure files, which are too large to read at every look
	presets    []string   // the names of the files in their folder
	skipped    []string   // warnings about files that are not cards
	inPlay     *cards.Set // see LoadDuring
	err        error      // what could not be read
	at         time.Time  // the moment; zero when the bytes did not come from a disk
}

type digest [sha256.Size]byte

func readSource(path string) source {
	abs, err := filepath.Abs(path)
	if err != nil {
		return source{err: err}
	}
	src := source{name: filepath.Base(abs), path: abs, at: time.Now()}
	if src.data, src.err = readFile(abs); src.err != nil {
		return src
	}
	src.err = src.readCards()
	src.structures = stampAll(filepath.Join(src.dir(), StructuresFolder))
	src.presets = presetFiles(src.dir())
	return src
}

func (s *source) dir() string { return filepath.Dir(s.path) }

// readFile stops just past the size limit, which the parser then reports.
func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, unreadable(path, err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, yamlfile.MaxSize+1))
	if err != nil {
		return nil, unreadable(path, err)
	}
	return data, nil
}

func unreadable(path string, err error) error {
	return fmt.Errorf("cannot read %s: %w", path, cause(err))
}

// cause strips the system call and the path from an error.
func cause(err error) error {
	if inner := errors.Unwrap(err); inner != nil {
		return inner
	}
	return err
}

// mistakenExtensions are those of a file that was meant as a card file. Notepad and TextEdit add the first two unasked.
var mistakenExtensions = []string{".txt", ".rtf", ".yam", ".ymal"}

func (s *source) readCards() error {
	dir := filepath.Join(s.dir(), CardsFolder)
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return unreadable(dir, err)
	}
	for _, entry := range entries {
		name, path := CardsFolder+"/"+entry.Name(), filepath.Join(dir, entry.Name())
		switch extension := strings.ToLower(filepath.Ext(name)); {
		case strings.ContainsAny(entry.Name()[:1], ".#~"): // an editor's or the system's own
		case entry.IsDir():
			s.skipped = append(s.skipped, name+": a folder is not read; move its cards up into "+CardsFolder+"/")
		case extension == ".yaml" || extension == ".yml" || extension == ".json":
			data, err := readFile(path)
			if err != nil {
				return err
			}
			s.cards = append(s.cards, cards.File{Name: name, Data: data})
		case slices.Contains(mistakenExtensions, extension) && !strings.EqualFold(entry.Name(), "readme.txt"):
			s.skipped = append(s.skipped, name+": not read; a card file's name must end in .yaml")
		}
	}
	return nil
}

// templates returns the built-in structures and the host's, and why any of those was refused.
func (s *source) templates() (all []*world.Template, warnings []string) {
	if s.path == "" {
		return world.Builtin(), nil
	}
	own, refused := world.LoadDir(filepath.Join(s.dir(), StructuresFolder))
	for _, err := range refused {
		warnings = append(warnings, err.Error())
	}
	return slices.Concat(world.Builtin(), own), warnings
}

func (s *source) digest() digest {
	hash := sha256.New()
	fmt.Fprintln(hash, s.err, s.skipped, s.structures, s.presets)
	for _, file := range append([]cards.File{{Data: s.data}}, s.cards...) {
		fmt.Fprintln(hash, file.Name, len(file.Data))
		hash.Write(file.Data)
	}
	return digest(hash.Sum(nil))
}

// isEmpty reports whether the config file was read, and holds nothing but space and comments.
func (s *source) isEmpty() bool {
	var r yamlfile.Reader
	return s.err == nil && !r.Parse(s.name, s.data).Exists() && r.Err() == nil
}

func (s *source) emptiedSince(before *source) bool { return s.isEmpty() && !before.isEmpty() }

func (s *source) emptyError() error {
	return fmt.Errorf("%s is empty, so the settings stay as they were; put them back in it, or write {} for the defaults", s.name)
}

// shrunkSince reports whether a file has fewer lines than before, as it has halfway through a save.
func (s *source) shrunkSince(before *source) bool {
	shrunk := func(now, was []byte) bool { return bytes.Count(now, []byte("\n")) < bytes.Count(was, []byte("\n")) }
	return shrunk(s.data, before.data) || slices.ContainsFunc(s.cards, func(now cards.File) bool {
		return slices.ContainsFunc(before.cards, func(was cards.File) bool { return was.Name == now.Name && shrunk(now.Data, was.Data) })
	})
}

// lacksFile reports whether a file is missing, locked or of no length.
func (s *source) lacksFile() bool {
	return s.err != nil || len(s.data) == 0 || slices.ContainsFunc(s.cards, func(f cards.File) bool { return len(f.Data) == 0 })
}

func stamp(path string) string {
	info, err := os.Stat(path)
	if err != nil {
		return ""
	}
	return fmt.Sprintln(path, info.Size(), info.ModTime().UnixNano(), info.Mode())
}

func stampAll(dir string) string {
	var all strings.Builder
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err.Error() // loading reports it
	}
	for _, entry := range entries {
		all.WriteString(stamp(filepath.Join(dir, entry.Name())))
	}
	return all.String()
}
