//go:build unix

package atomicfile

import (
	"io/fs"
	"os"
	"syscall"
)

// copyOwner fails with fs.ErrPermission when the file is another user's, unless we are root.
func copyOwner(to *os.File, from fs.FileInfo) error {
	if stat, ok := from.Sys().(*syscall.Stat_t); ok && to.Chown(int(stat.Uid), int(stat.Gid)) != nil {
		return fs.ErrPermission
	}
	return nil
}
