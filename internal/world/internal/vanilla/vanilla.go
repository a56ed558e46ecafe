// Package vanilla gives tests the game's own data and the mccheck grammar
// checker, which package sharedtest finds.
package vanilla

import (
	"encoding/json"
	"os"
	"os/exec"
	"testing"

	"chessuhc/internal/files/sharedtest"
	"chessuhc/internal/minecraft/mc"
)

// Load decodes a JSON file of the game's data, such as "1.21.1/blocks.json".
func Load[T any](t *testing.T, name string) (value T) {
	t.Helper()
	if err := json.Unmarshal(sharedtest.Read(t, "vanilla/"+name), &value); err != nil {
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
	cmd := exec.CommandContext(t.Context(), sharedtest.Path(t, "mccheck/mccheck"), append([]string{kind, "--version", v.ID}, args...)...)
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Errorf("mccheck %s on %s: %v\n%s", kind, v, err, out)
	}
}
