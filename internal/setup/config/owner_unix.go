//go:build unix

package config

import (
	"io/fs"
	"os"
	"syscall"
)

// copyOwner keeps the file the host's when the daemon runs as root.
func copyOwner(to *os.File, from fs.FileInfo) {
	if stat, ok := from.Sys().(*syscall.Stat_t); ok {
		if to.Chown(int(stat.Uid), int(stat.Gid)) != nil {
			_ = to.Chown(-1, int(stat.Gid)) // anyone else can at best keep the group
		}
	}
}
