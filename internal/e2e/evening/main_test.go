package evening

import (
	"testing"

	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig"
	"chessuhc/internal/sim/rig/rigtest"
)

func TestMain(m *testing.M) { rigtest.Main(m) }

// cast is four players, so that one capture does not end the game.
var cast = []string{"Ann=white_queen", "Ben=white_rook", "Cat=black_pawn", "Dan=black_bishop"}

const configFile = "config.yaml"

// openOn is rigtest.Open for a test that chooses its server.
func openOn(t *testing.T, server practice.Options, settings string) *rigtest.Table {
	t.Helper()
	return rigtest.New(t, rig.Options{Config: rigtest.Bare + settings, Server: server})
}
