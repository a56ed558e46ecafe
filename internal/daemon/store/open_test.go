package store

import (
	"errors"
	"io/fs"
	"os"
	"strings"
	"syscall"
	"testing"
)

func TestAFileSystemsRefusalIsNotCalledDamage(t *testing.T) {
	// These are the forms in which bbolt hands on a failure of flock, of mmap, and of Windows' mapping.
	for _, cause := range []error{syscall.ENOLCK, syscall.ENODEV, os.NewSyscallError("CreateFileMapping", syscall.EINVAL)} {
		if got := explain(File, cause).Error(); strings.Contains(got, "damaged") || !strings.Contains(got, "local disk") {
			t.Errorf("%v: %s", cause, got)
		}
	}
	for _, cause := range []error{errors.New("checksum error"), &fs.PathError{Op: "open", Path: File, Err: syscall.EACCES}} {
		if got := explain(File, cause).Error(); strings.Contains(got, "local disk") {
			t.Errorf("%v: %s", cause, got)
		}
	}
}
