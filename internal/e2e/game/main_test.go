package game

import (
	"testing"

	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig/rigtest"
)

func TestMain(m *testing.M) { rigtest.Main(m) }

// play begins a game in which players can hurt each other.
func play(t *testing.T, version string, seats ...string) *rigtest.Table {
	t.Helper()
	return rigtest.Open(t, version, rigtest.Quick).Begin(seats...)
}

// varied is a server with hills, seas, lava and trees.
func varied(t *testing.T, version string, seed int64) practice.Options {
	server := rigtest.Server(t, version)
	server.Terrain, server.Seed = practice.Varied, seed
	return server
}
