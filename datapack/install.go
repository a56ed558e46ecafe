package datapack

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"chessuhc/internal/files/atomicfile"
)

// Install makes the pack in a world's datapacks folder current, and reports
// whether anything changed. A running server then needs a reload.
func Install(worldDir string, p Pack) (changed bool, err error) {
	return Write(filepath.Join(worldDir, "datapacks", Name), p)
}

// Write puts the pack in dir, and removes what an older pack left there. It
// refuses a folder that holds anything else.
func Write(dir string, p Pack) (changed bool, err error) {
	files, err := contents(p)
	if err != nil {
		return false, err
	}
	if err := checkOurs(dir); err != nil {
		return false, err
	}
	// Making this folder first marks an interrupted write as ours.
	if err := os.MkdirAll(filepath.Join(dir, "data", Name), 0o755); err != nil {
		return false, fmt.Errorf("write the pack: %w", err)
	}
	if changed, err = atomicfile.WriteAll(dir, files); err != nil {
		return changed, fmt.Errorf("write the pack: %w", err)
	}
	removed, err := removeOthers(dir, files)
	if err != nil {
		return changed, fmt.Errorf("tidy the pack: %w", err)
	}
	return changed || removed, nil
}

func checkOurs(dir string) error {
	entries, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) || err == nil && len(entries) == 0 {
		return nil
	}
	if err != nil {
		return fmt.Errorf("write the pack: %w", err)
	}
	if _, err := os.Stat(filepath.Join(dir, "data", Name)); err != nil {
		return fmt.Errorf("%s holds other files; name a new or empty folder, such as %s", dir, filepath.Join(dir, Name))
	}
	return nil
}

// removeOthers looks only under the pack's own namespace.
func removeOthers(dir string, keep map[string][]byte) (removed bool, err error) {
	err = fs.WalkDir(os.DirFS(dir), "data/"+Name, func(name string, entry fs.DirEntry, err error) error {
		if _, wanted := keep[name]; err != nil || entry.IsDir() || wanted {
			return err
		}
		removed = true
		return os.Remove(filepath.Join(dir, filepath.FromSlash(name)))
	})
	return removed, err
}
