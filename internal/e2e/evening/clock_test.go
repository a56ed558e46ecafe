package evening

import (
	"math"
	"testing"
	"time"

	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig/rigtest"
)

// By default the border takes 20 minutes from 800 blocks to 100.
const blocksASecond = 700.0 / 1200

// followBorder lets time pass, and fails if the border ever moves faster than it is set to.
func followBorder(g *rigtest.Table, from float64, seconds int) (to float64) {
	g.T.Helper()
	for ; seconds > 0; seconds -= 5 {
		g.Skip(5 * time.Second)
		if to = g.Server.World().Border.Size; math.Abs(to-from) > 5*blocksASecond+2 {
			g.T.Fatalf("the border jumped from %.1f to %.1f", from, to)
		}
		from = to
	}
	return to
}

func TestTheBorderNeverJumps(t *testing.T) {
	t.Parallel()
	const late = "border: {shrink_from: 60m}\n"
	for name, c := range map[string]struct {
		settings string
		slip     func(*rigtest.Table)
	}{
		"next episode": {late, func(g *rigtest.Table) {
			g.Timer(time.Hour + 4*time.Second)
			g.Type("Ann", openPanel)
			g.Click("Ann", "Timer", "Next episode", "Confirm")
		}},
		"turned on late": {"", func(g *rigtest.Table) {
			g.Timer(70 * time.Minute)
			g.Files.Save(configFile, g.Files.Read(configFile)+late)
		}},
		"a restart of the daemon": {late, func(g *rigtest.Table) {
			g.Timer(3 * time.Hour)
			g.RestartDaemon()
		}},
	} {
		rigtest.Run(t, name, func(t *testing.T) {
			g := rigtest.Open(t, rigtest.Newest, rigtest.Quick+admin+c.settings).Begin(cast...)
			c.slip(g)
			g.Want.Announced("the border will start closing in")
			rigtest.Equal(t, "the border during the warning", followBorder(g, 800, 50), 800)
			at := followBorder(g, 800, 40)
			if want := 800 - 32*blocksASecond; math.Abs(at-want) > 3 {
				t.Errorf("the border is at %.1f, want about %.1f", at, want)
			}
			g.Want.Hearts("Ann", 10, 10) // on a1, the first square to go

			// Nor does it jump back.
			g.Timer(0)
			followBorder(g, at, 70)
		})
	}
}

// Up to 1.21.10 a moving border follows the wall clock.
func TestTheBorderKeepsToGameTimeOnASlowServer(t *testing.T) {
	rigtest.OnEach(t, []string{"1.21.1", "1.21.8 paper"}, func(t *testing.T, server practice.Options) {
		g := openOn(t, server, "border: {shrink_from: 10s, shrink_over: 200s, shrink_to: 700}\n")
		g.Server.SetTickTime(100 * time.Millisecond)
		g.Deal("Ann=white_rook", "Cat=black_rook")
		g.Stand("Ann", "d4", 0)
		g.Stand("Cat", "e5", 0)
		g.Wait(70 * time.Second)
		if got := g.See.Border(); got < 770-4 || got > 770 {
			t.Errorf("after a minute of game time the border is at %d, want 770", got)
		}
	})
}

func TestAMistypedClockCostsNoEpisodes(t *testing.T) {
	t.Parallel()
	g := rigtest.Open(t, rigtest.Newest, rigtest.Quick+admin).Begin(cast...)
	g.Timer(400 * time.Minute)
	g.Timer(40 * time.Minute)
	g.Want.Answer("Dan", g.Aim("swap", "Ben"), "You use Swap")
	g.Want.Answer("Dan", g.Aim("swap", "Ben"), "no use of Swap left")
	g.Want.HUD("Dan", "Episode 3")
	g.Timer(time.Hour - 2*time.Second)
	g.Wait(3 * time.Second)
	g.Want.HUD("Dan", "Episode 4")
	g.Want.Answer("Dan", g.Aim("swap", "Ben"), "You use Swap")

	g.Type("Ann", openPanel)
	g.Click("Ann", "Timer", "Next episode")
	g.Wait(rigtest.Beat)
	g.Want.HUD("Dan", "Episode 4")
	g.Click("Ann", "Confirm")
	g.Wait(rigtest.Beat)
	g.Want.HUD("Dan", "Episode 5")
}
