// Package atomicfile writes a file whole or not at all. It makes a draft beside
// the file and renames it into place, so that a reader never finds half of it.
package atomicfile

import (
	"bytes"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"time"
)

// Write puts a new file at path, so that a reader or a crash finds the old one
// or all of data. The file has mode perm, less the umask, whatever was there before.
func Write(path string, data []byte, perm fs.FileMode) error {
	return Fill(path, perm, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Fill is Write for content that is made as it goes.
func Fill(path string, perm fs.FileMode, fill func(io.Writer) error) error {
	return viaDraft(path, perm, func(draft *os.File) error { return errors.Join(fill(draft), draft.Sync()) })
}

// WriteAll makes dir hold files, given by slash-separated name, and reports whether any
// had to be written. It is for files that can be made again, so it does not wait for the disk.
func WriteAll(dir string, files map[string][]byte) (changed bool, err error) {
	for name, data := range files {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if old, err := os.ReadFile(path); err == nil && bytes.Equal(old, data) {
			continue
		}
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return changed, err
		}
		if err := viaDraft(path, 0o644, func(draft *os.File) error {
			_, err := draft.Write(data)
			return err
		}); err != nil {
			return changed, err
		}
		changed = true
	}
	return changed, nil
}

func viaDraft(path string, perm fs.FileMode, fill func(draft *os.File) error) error {
	name := filepath.Join(filepath.Dir(path), ".saving-"+rand.Text())
	draft, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
	if err != nil {
		return &fs.PathError{Op: "write", Path: path, Err: errors.Unwrap(err)}
	}
	defer os.Remove(name)
	if err := errors.Join(fill(draft), draft.Close()); err != nil {
		return err
	}
	// On Windows a rename fails while anyone is reading the file. The pauses add up to 0.6 s.
	err = rename(name, path)
	for pause := 5 * time.Millisecond; isDenied(err) && pause < 500*time.Millisecond; pause *= 2 {
		time.Sleep(pause)
		err = rename(name, path)
	}
	if err != nil {
		return &fs.PathError{Op: "write", Path: path, Err: errors.Unwrap(err)}
	}
	return nil
}

// rename is a variable so that tests can make it behave as on Windows.
var rename = os.Rename

func isDenied(err error) bool {
	const sharingViolation = syscall.Errno(32)
	return errors.Is(err, fs.ErrPermission) || runtime.GOOS == "windows" && errors.Is(err, sharingViolation)
}
