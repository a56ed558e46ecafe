package config

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

var errOvertaken = errors.New("someone else saved it at the same moment; try again")

// save puts data in place of the file at path, provided that it still holds
// was. A reader sees the whole of one or of the other. A symlink stays one.
func save(path string, was, data []byte) error {
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	info, err := checkWritable(target)
	if err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(target), "."+filepath.Base(target)+".*")
	if err != nil {
		return fmt.Errorf("its folder takes no new file: %w", cause(err))
	}
	defer os.Remove(draft.Name())
	copyOwner(draft, info)
	_ = draft.Chmod(info.Mode().Perm()) // some file systems have no modes
	_, err = draft.Write(data)
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	if now, err := readFile(target); err != nil || !bytes.Equal(now, was) {
		return errOvertaken
	}
	err = os.Rename(draft.Name(), target)
	if errors.Is(err, syscall.EBUSY) {
		// A file mounted by itself into a container can be rewritten, but not replaced.
		return os.WriteFile(target, data, info.Mode().Perm())
	}
	return err
}

// checkWritable is needed because a rename would replace a read-only file all the same.
func checkWritable(path string) (fs.FileInfo, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if info.Mode().Perm()&0o200 == 0 {
		return nil, errors.New("it is read-only; allow writing to it, or make the change in the file")
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return nil, fmt.Errorf("%w; let the user who runs chessuhc write to it, or make the change in the file", cause(err))
	}
	return info, file.Close()
}
