// Package vanilla gives tests the game's own data, sample files and the mccheck
// grammar checker. They live in a folder named shared beside the repository;
// without it, a test that asks for them is skipped.
package vanilla

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"chessuhc/internal/mc"
)

// Path finds a file in the shared folder.
func Path(t *testing.T, name string) string {
	t.Helper()
	root, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	for !exists(filepath.Join(root, "go.mod")) && filepath.Dir(root) != root {
		root = filepath.Dir(root)
	}
	path := filepath.Join(root, "..", "shared", filepath.FromSlash(name))
	if !exists(path) {
		t.Skipf("../shared/%s is not beside the repository", name)
	}
	return path
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// Load decodes a JSON file of the game's data, such as "1.21.1/blocks.json".
func Load[T any](t *testing.T, name string) (value T) {
	t.Helper()
	data, err := os.ReadFile(Path(t, "vanilla/"+name))
	if err == nil {
		err = json.Unmarshal(data, &value)
	}
	if err != nil {
		t.Fatal(err)
	}
	return value
}

// Versions lists the versions that there is data for.
func Versions(t *testing.T) []mc.Version {
	t.Helper()
	var versions []mc.Version
	for _, row := range Load[[]struct {
		ID     string
		Format int `json:"data_pack_version"`
	}](t, "versions.json") {
		v, err := mc.Parse(row.ID)
		if err != nil {
			t.Fatal(err)
		}
		if v.Untested { // a snapshot has a pack format of its own
			v.PackFormat = row.Format
		}
		versions = append(versions, v)
	}
	return versions
}

// CheckedVersions lists the versions to run Check on: with CHESSUHC_MCCHECK
// set to "all", every one; set to anything else, those that pick accepts. Unset,
// it skips the test, since each run takes seconds.
func CheckedVersions(t *testing.T, pick func(mc.Version) bool) (versions []mc.Version) {
	t.Helper()
	setting := os.Getenv("CHESSUHC_MCCHECK")
	if setting == "" {
		t.Skip("set CHESSUHC_MCCHECK=1 to run mccheck")
	}
	for _, v := range Versions(t) {
		if setting == "all" || pick(v) {
			versions = append(versions, v)
		}
	}
	return versions
}

// Check fails the test if mccheck finds anything. The kind is "pack" or "commands".
func Check(t *testing.T, kind string, v mc.Version, args ...string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), Path(t, "mccheck/mccheck"), append([]string{kind, "--version", v.ID}, args...)...)
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Errorf("mccheck %s on %s: %v\n%s", kind, v, err, out)
	}
}
