package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
)

func TestASecretDoesNotInheritTheOldMode(t *testing.T) {
	path := filepath.Join(t.TempDir(), "token")
	os.WriteFile(path, []byte("a longer, public text"), 0o644)
	if err := Write(path, []byte("secret"), 0o600); err != nil {
		t.Fatal(err)
	}
	if got, _ := os.ReadFile(path); string(got) != "secret" {
		t.Errorf("the file holds %q", got)
	}
	if info, _ := os.Stat(path); runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the mode is %v", info.Mode())
	}
}

func TestAFailureNamesTheFileAndLeavesNoDraft(t *testing.T) {
	dir := t.TempDir()
	lost := filepath.Join(dir, "missing", "file")
	if err := Write(lost, nil, 0o644); !errors.Is(err, fs.ErrNotExist) || !strings.Contains(err.Error(), lost) {
		t.Errorf("writing in a missing folder: %v", err)
	}
	folder := filepath.Join(dir, "folder")
	os.Mkdir(folder, 0o755)
	if err := Write(folder, nil, 0o644); err == nil {
		t.Error("a folder was replaced")
	}
	if entries, _ := os.ReadDir(dir); len(entries) != 1 {
		t.Errorf("left behind: %v", entries)
	}
}

// refuseRenames makes the next n fail with cause, and returns the count of attempts.
func refuseRenames(t *testing.T, n int, cause error) *int {
	tries := 0
	rename = func(from, to string) error {
		if tries++; tries <= n {
			return &os.LinkError{Op: "rename", Old: from, New: to, Err: cause}
		}
		return os.Rename(from, to)
	}
	t.Cleanup(func() { rename = os.Rename })
	return &tries
}

func wantOnly(t *testing.T, path, want string) {
	t.Helper()
	got, _ := os.ReadFile(path)
	if entries, _ := os.ReadDir(filepath.Dir(path)); string(got) != want || len(entries) != 1 {
		t.Errorf("the file holds %q, want %q; its folder holds %v", got, want, entries)
	}
}

func TestWriteWaitsForAReaderButNotForEver(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	refuseRenames(t, 3, fs.ErrPermission)
	if err := Write(path, []byte("first"), 0o644); err != nil {
		t.Error(err)
	}
	tries := refuseRenames(t, 1000, fs.ErrPermission)
	if err := Write(path, []byte("second"), 0o644); !errors.Is(err, fs.ErrPermission) || !strings.Contains(err.Error(), path) || *tries != 8 {
		t.Errorf("got %v after %d tries", err, *tries)
	}
	wantOnly(t, path, "first")
}

func TestReplaceRewritesAFileThatCannotBeRenamedOver(t *testing.T) {
	for _, cause := range []error{syscall.EBUSY, fs.ErrPermission} {
		path := filepath.Join(t.TempDir(), "file")
		os.WriteFile(path, []byte("a longer text"), 0o644)
		refuseRenames(t, 1000, cause)
		if err := Replace(path, []byte("a longer text"), []byte("new")); err != nil {
			t.Error(err)
		}
		wantOnly(t, path, "new")
	}
}

func TestReplaceGivesWayToSomeoneElsesSave(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	os.WriteFile(path, []byte("the host's"), 0o644)
	if err := Replace(path, []byte("older"), []byte("ours")); !errors.Is(err, errOvertaken) {
		t.Errorf("got %v", err)
	}
	wantOnly(t, path, "the host's")
}

func TestWriteAllTouchesOnlyWhatDiffers(t *testing.T) {
	dir, renames := t.TempDir(), refuseRenames(t, 0, nil)
	for i, step := range []struct {
		text    string
		renames int
	}{{"one", 2}, {"one", 0}, {"two", 1}} {
		*renames = 0
		changed, err := WriteAll(dir, map[string][]byte{"same": nil, "a/b/file": []byte(step.text)})
		if err != nil || *renames != step.renames || changed != (step.renames > 0) {
			t.Errorf("step %d: changed is %v after %d renames, %v", i, changed, *renames, err)
		}
		wantOnly(t, filepath.Join(dir, "a", "b", "file"), step.text)
	}
}
