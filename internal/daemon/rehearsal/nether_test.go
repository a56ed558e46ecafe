package rehearsal_test

import (
	"testing"

	"chessuhc/internal/minecraft/probe"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig/rigtest"
)

// Paper keeps a schedule for each world, so one that is set in the Nether is not put off from the overworld.
func TestAPlayerCanBeginInPapersNether(t *testing.T) {
	t.Parallel()
	th := newTheatre(t, practice.Options{Version: "26.2", Paper: true}, "")
	th.Server.Console("execute in minecraft:the_nether run tp " + name + " 8.5 64 8.5")
	th.Server.Advance(20)
	th.Must(th.play())
	th.want(probe.Fail)
	rigtest.Equal(t, "the world afterwards", th.Player(name).Dimension, "minecraft:the_nether")
}
