package faults

import (
	"fmt"
	"testing"
	"time"

	"chessuhc/director/cards"
	"chessuhc/internal/history"
	"chessuhc/internal/setup/config"
	"chessuhc/internal/sim/rig/rigtest"
)

// playBots plays a whole game, its board's generation included, while one command in twenty fails.
func playBots(t *testing.T, seed uint64, players int, version string) {
	opts := options(t, version)
	opts.Config, opts.Server.Seed = "board: {square: 32}\ngame: {episode: 2m}\n", int64(seed)
	g := openWith(t, opts)
	names, err := g.Server.AddBots(players)
	g.Must(err)
	counts, err := cards.Builtin().Suggest(players)
	g.Must(err)
	_, err = config.SetComposition(g.ConfigPath, counts)
	g.Must(err)
	g.Server.SetFaults(atRandom(seed, 20))
	g.Server.RCON("scoreboard objectives add deaths deathCount")
	g.Host("start")
	g.Retry("generate the board", func() error {
		if g.Skip(time.Second); g.See.Heard(names[0], "The board is generated") == 0 {
			return fmt.Errorf("it is at %+v", g.Daemon.Pregen())
		}
		return nil
	})
	deal(g)
	const witness = "Witness" // a bot may choose to read French
	g.Must(g.Server.Join(witness))

	const hour = 60 * 60 * 20
	for ticks := 0; g.Daemon.Status().Phase != "ended"; ticks += 20 {
		if ticks > hour {
			t.Fatal("the game does not end")
		}
		g.Server.Advance(20)
		_ = g.TryTurn() // the next one takes up from there
	}
	g.Skip(time.Second)

	game, err := history.Latest(g.Files.Path(""))
	g.Must(err)
	resurrections := map[int]int{}
	for _, m := range game.Moments {
		if m.Kind == "resurrection" {
			resurrections[m.Seat]++
		}
	}
	for _, s := range game.Seats {
		mode, captures := "spectator", 1
		if s.Alive {
			mode, captures = "survival", 0
		}
		g.Want.Mode(s.Name, mode)
		if got := said(g, witness, s.Name+" is captured. Role"); got != captures {
			t.Errorf("the capture of %s was announced %d times, want %d", s.Name, got, captures)
		}
		g.Want.HeardTimes(s.Name, "The game begins", 1)
		// The server's own count of deaths is the judge of whether any was lost.
		if died, counted := deaths(g, s.Name), captures+resurrections[s.Seat]; died != counted {
			t.Errorf("%s died %d times, and the game counted %d", s.Name, died, counted)
		}
	}
	if forced := g.Server.ForcedChunks(); len(forced) > 0 {
		t.Errorf("chunks are left forced: %v", forced)
	}
}

func deaths(g *rigtest.Table, name string) (n int) {
	_, _ = fmt.Sscanf(g.Server.RCON("scoreboard players get "+name+" deaths"), name+" has %d", &n) // no score, no deaths
	return n
}

func TestBotsPlayThroughFaults(t *testing.T) {
	rigtest.Slow(t)
	t.Parallel()
	playBots(t, 1, 6, "")
}

func TestLongBotsPlayThroughFaults(t *testing.T) {
	rigtest.Long(t)
	t.Parallel()
	for i, version := range []string{"1.21.1", "1.21.8", ""} {
		rigtest.Run(t, fmt.Sprint("seed ", i+2), func(t *testing.T) {
			playBots(t, uint64(i+2), 30, version)
		})
	}
}
