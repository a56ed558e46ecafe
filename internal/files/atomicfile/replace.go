package atomicfile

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

// Replace saves an edit of a file that people also edit: it puts data at path, provided
// that the file still holds was. The file keeps its owner and mode, and a symlink stays one.
//
// Where no draft can take the file's place, it is rewritten in place: when it is mounted by itself
// into a container, its folder is read-only, it belongs to another user, or a reader holds on to it.
func Replace(path string, was, data []byte) error {
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	info, err := checkWritable(target)
	if err != nil {
		return err
	}
	checkUnchanged := func() error {
		if now, err := os.ReadFile(target); err != nil || !bytes.Equal(now, was) {
			return errOvertaken
		}
		return nil
	}
	err = viaDraft(target, 0o600, func(draft *os.File) error {
		_ = draft.Chmod(info.Mode().Perm()) // some file systems have no modes
		_, err := draft.Write(data)
		return errors.Join(err, copyOwner(draft, info), draft.Sync(), checkUnchanged())
	})
	if !isDenied(err) && !errors.Is(err, syscall.EBUSY) && !errors.Is(err, syscall.EROFS) {
		return err
	}
	if err := checkUnchanged(); err != nil {
		return err
	}
	return overwrite(target, data)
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
		return nil, fmt.Errorf("%w; let the user who runs chessuhc write to it, or make the change in the file", errors.Unwrap(err))
	}
	return info, file.Close()
}

// overwrite cuts the file to length last, so that a full disk cannot empty it.
func overwrite(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	if _, err := file.Write(data); err != nil {
		return errors.Join(err, file.Close())
	}
	return errors.Join(file.Truncate(int64(len(data))), file.Sync(), file.Close())
}
