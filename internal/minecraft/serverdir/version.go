package serverdir

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"chessuhc/internal/minecraft/mc"
)

// ErrNoVersion means that nothing in the folder tells the server's version.
var ErrNoVersion = errors.New("cannot tell the server's Minecraft version")

// Clue is the version that one of the server's files names.
type Clue struct {
	ID   string // not checked: it may be too old, or no release at all
	Path string
	time time.Time
}

// Version is the version that the best clue names.
func (s Server) Version() (mc.Version, error) {
	clues := s.Clues()
	if len(clues) == 0 {
		return mc.Version{}, fmt.Errorf("%w: no server jar, world or log in %s", ErrNoVersion, s.Dir)
	}
	return clues[0].Version()
}

// Version refuses a clue that names an unsupported version.
func (c Clue) Version() (mc.Version, error) {
	v, err := mc.Parse(c.ID)
	if err != nil {
		return v, fmt.Errorf("%s: %w", c.Path, err)
	}
	return v, nil
}

// Clues lists what the folder says of its version, best first. Upgrades leave
// old jars and libraries behind, so the best is the file written last.
func (s Server) Clues() []Clue {
	var clues []Clue
	root := os.DirFS(s.Dir)
	for _, source := range sources {
		matches, _ := fs.Glob(root, source.glob) // it fails only on a malformed pattern
		for _, match := range matches {
			if clue, ok := readClue(filepath.Join(s.Dir, filepath.FromSlash(match)), source.read); ok {
				clues = append(clues, clue)
			}
		}
	}
	slices.SortStableFunc(clues, func(a, b Clue) int { return b.time.Compare(a.time) })

	world, ok := readClue(filepath.Join(s.World(), "level.dat"), fromLevel)
	switch {
	case !ok:
		return clues
	case len(clues) == 0, world.time.After(clues[0].time) && !upgrades(clues[0], world):
		return slices.Insert(clues, 0, world)
	}
	return append(clues, world)
}

// upgrades reports whether server is newer than world. However recently such
// a world was copied in, the next start converts it.
func upgrades(server, world Clue) bool {
	newer, err := server.Version()
	if err != nil {
		return false
	}
	older, err := world.Version()
	return err != nil || !older.Since(newer.ID)
}

func readClue(path string, read func(path string) string) (Clue, bool) {
	info, err := os.Stat(path)
	if err != nil {
		return Clue{}, false
	}
	id := read(path)
	return Clue{ID: id, Path: path, time: info.ModTime()}, id != ""
}
