//go:build unix

package install

import (
	"fmt"
	"os"
	"syscall"
)

// ownerCaution warns root, whose new files the server's own user cannot change.
func ownerCaution(dir string) []string {
	info, err := os.Stat(dir)
	if err != nil || os.Geteuid() != 0 {
		return nil
	}
	owner, ok := info.Sys().(*syscall.Stat_t)
	if !ok || owner.Uid == 0 {
		return nil
	}
	return []string{fmt.Sprintf("The new files belong to root, and the server to another user: run 'chown -R %d:%d %q'.", owner.Uid, owner.Gid, dir)}
}
