// Package sharedtest finds, for tests, the files that are not ours to ship:
// Mojang's data and other people's samples. They are in ../shared, beside the
// repository, and a test that asks for one is skipped where it is absent.
package sharedtest

import (
	"os"
	"path/filepath"
	"testing"
)

// Glob returns the files that match a pattern such as "samples/structures/*.nbt".
func Glob(t testing.TB, pattern string) []string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(root(t), "..", "shared", filepath.FromSlash(pattern)))
	if err != nil {
		t.Fatal(err)
	}
	if len(paths) == 0 {
		t.Skipf("there is no ../shared/%s beside the repository", pattern)
	}
	return paths
}

// Path returns one file or folder.
func Path(t testing.TB, name string) string {
	t.Helper()
	return Glob(t, name)[0]
}

// Read returns what a file holds.
func Read(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(Path(t, name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// root is the way up from the package under test to go.mod. It is relative,
// since the repository's own path may hold characters that a pattern would read.
func root(t testing.TB) string {
	t.Helper()
	const deepest = 10
	dir := "."
	for range deepest {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
		dir = filepath.Join(dir, "..")
	}
	t.Fatal("the test is not running inside the repository")
	return ""
}
