package evening

import (
	"testing"

	"chessuhc/internal/sim/rig/rigtest"
)

func TestMain(m *testing.M) { rigtest.Main(m) }

// cast is four players, so that one capture does not end the game.
var cast = []string{"Ann=white_queen", "Ben=white_rook", "Cat=black_pawn", "Dan=black_bishop"}

const configFile = "config.yaml"
