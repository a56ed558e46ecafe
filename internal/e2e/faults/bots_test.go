package faults

import (
	"fmt"
	"testing"

	"chessuhc/director/cards"
	"chessuhc/internal/api"
	"chessuhc/internal/history"
	"chessuhc/internal/setup/config"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig"
	"chessuhc/internal/sim/rig/rigtest"
)

// playBots plays a whole game, its board's generation included, while one command in twenty fails.
func playBots(t *testing.T, seed uint64, players int, version string) {
	tb := newTable(t, rig.Options{
		Config: "board: {square: 32}\ngame: {episode: 2m}\n",
		Server: practice.Options{Seed: int64(seed), Version: version},
	})
	names, err := tb.Server.AddBots(players)
	tb.must(err)
	counts, err := cards.Builtin().Suggest(players)
	tb.must(err)
	_, err = config.SetComposition(tb.ConfigPath, counts)
	tb.must(err)
	tb.Server.SetFaults(atRandom(seed, 20))
	tb.Server.RCON("scoreboard objectives add deaths deathCount")
	tb.do(api.Command{Name: "start"})
	tb.retry("generate the board", func() error {
		if tb.pass(1); tb.heard(names[0], "The board is generated") == 0 {
			return fmt.Errorf("it is at %+v", tb.Daemon.Pregen())
		}
		return nil
	})
	tb.deal()
	const witness = "Witness" // a bot may choose to read French
	tb.must(tb.Server.Join(witness))

	const hour = 60 * 60 * 20
	for ticks := 0; tb.Daemon.Status().Phase != "ended"; ticks += 20 {
		if ticks > hour {
			t.Fatal("the game does not end")
		}
		tb.Server.Advance(20)
		_ = tb.Turn(t.Context()) // the next one takes up from there
	}
	tb.pass(1)

	game, err := history.Latest(tb.home())
	tb.must(err)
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
		tb.wantMode(s.Name, mode)
		if got := tb.said(witness, s.Name+" is captured. Role"); got != captures {
			t.Errorf("the capture of %s was announced %d times, want %d", s.Name, got, captures)
		}
		tb.wantHeard(s.Name, "The game begins", 1)
		// The server's own count of deaths is the judge of whether any was lost.
		if died, counted := tb.deaths(s.Name), captures+resurrections[s.Seat]; died != counted {
			t.Errorf("%s died %d times, and the game counted %d", s.Name, died, counted)
		}
	}
	if forced := tb.Server.ForcedChunks(); len(forced) > 0 {
		t.Errorf("chunks are left forced: %v", forced)
	}
}

func (tb *table) deaths(name string) (n int) {
	_, _ = fmt.Sscanf(tb.Server.RCON("scoreboard players get "+name+" deaths"), name+" has %d", &n) // no score, no deaths
	return n
}

func TestBotsPlayThroughFaults(t *testing.T) {
	t.Parallel()
	playBots(t, 1, 6, "")
}

func TestLongBotsPlayThroughFaults(t *testing.T) {
	rigtest.Long(t)
	t.Parallel()
	for i, version := range []string{"1.21.1", "1.21.8", ""} {
		t.Run(fmt.Sprint("seed ", i+2), func(t *testing.T) {
			t.Parallel()
			playBots(t, uint64(i+2), 30, version)
		})
	}
}
