// Package bench measures what the daemon costs a server, beside the usual RCON
// script. The counts are exact and the same on every machine. The timings are
// those of the practice server, and say nothing of a real one's.
package bench

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"text/tabwriter"
	"time"

	"chessuhc/director"
	"chessuhc/director/cards"
	"chessuhc/internal/api"
	"chessuhc/internal/daemon"
	"chessuhc/internal/setup/config"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig"
)

// Options says how much to measure.
type Options struct {
	Players []int
	Hours   int    // of game time, for memory; 0 leaves it out
	Program string // this binary, whose `run` is measured for memory
}

const (
	minute = 60 * director.Second
	hour   = 60 * minute
)

// game is a rig in a temporary folder, with bots dealt in and the landing over.
type game struct {
	*rig.Rig
	names []string
}

func (g *game) close() error { return errors.Join(g.Close(), os.RemoveAll(g.Dir)) }

// withGame deals a game of bots, which only walk unless they fight, and hands it to measure.
func withGame(ctx context.Context, players int, fight bool, measure func(*game) error) (err error) {
	dir, err := os.MkdirTemp("", "chessuhc-bench-")
	if err != nil {
		return err
	}
	r, err := rig.New(rig.Options{
		Dir: dir, Config: "world: {pregenerate: false}\nweb: {listen: '127.0.0.1:0'}\n",
		Server: practice.Options{Seed: 1, Terrain: practice.Flat, WalkOnly: !fight}, Daemon: daemon.Options{Seed: 1},
	})
	if err != nil {
		return errors.Join(err, os.RemoveAll(dir))
	}
	g := &game{Rig: r}
	defer func() { err = errors.Join(err, g.Check(), g.close()) }()
	if g.names, err = r.Server.AddBots(players); err != nil {
		return err
	}
	counts, err := composition(players)
	if err != nil {
		return err
	}
	if _, err := config.SetComposition(r.ConfigPath, counts); err != nil {
		return err
	}
	for _, name := range []string{"start", "rolegive"} {
		if _, err := r.Daemon.Do(ctx, api.Command{Name: name}); err != nil {
			return err
		}
	}
	if err := r.Play(ctx, 36*director.Second); err != nil {
		return err
	}
	return measure(g)
}

// composition adds up suggestions, since one goes only to 100 players.
func composition(players int) (map[string]int, error) {
	total := map[string]int{}
	for parts := (players + 99) / 100; parts > 0; parts-- {
		share := players / parts
		counts, err := cards.Builtin().Suggest(share)
		if err != nil {
			return nil, err
		}
		for role, n := range counts {
			total[role] += n
		}
		players -= share
	}
	return total, nil
}

// column is the figures for one number of players.
type column struct {
	ours, script    Cost
	read, write     latency // of a trigger that changes nothing, and of one that must be saved
	death           latency
	crossing, step  time.Duration
	quiet, fighting disk
}

// Run measures, and prints a table.
func Run(ctx context.Context, out io.Writer, opts Options) error {
	columns := make([]column, len(opts.Players))
	for i, players := range opts.Players {
		fmt.Fprintf(out, "Measuring %d players...\n", players)
		if err := columns[i].measure(ctx, players); err != nil {
			return fmt.Errorf("%d players: %w", players, err)
		}
	}
	if err := printTable(out, opts.Players, columns); err != nil || opts.Hours == 0 {
		return err
	}
	fmt.Fprintf(out, "\nMeasuring memory at %d players over %d game hours...\n", memoryPlayers, opts.Hours)
	return withGame(ctx, memoryPlayers, false, func(g *game) error { return g.measureMemory(ctx, out, opts) })
}

func (c *column) measure(ctx context.Context, players int) (err error) {
	if c.ours, c.script, err = Costs(ctx, players); err != nil {
		return err
	}
	return errors.Join(
		withGame(ctx, players, false, func(g *game) (err error) {
			if c.crossing, err = g.timeCrossing(ctx); err != nil {
				return err
			}
			if c.read, c.write, c.death, err = g.timeAnswers(ctx, samples); err != nil {
				return err
			}
			c.step, err = g.timeStep()
			return err
		}),
		withGame(ctx, players, false, func(g *game) error { return c.quiet.measure(ctx, g) }),
		withGame(ctx, players, true, func(g *game) error { return c.fighting.measure(ctx, g) }))
}

func printTable(out io.Writer, players []int, columns []column) error {
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	row := func(name string, cell func(column) string) {
		for _, c := range columns {
			name += "\t" + cell(c)
		}
		fmt.Fprintln(table, name)
	}
	fmt.Fprint(table, "\nPlayers")
	for _, n := range players {
		fmt.Fprintf(table, "\t%d", n)
	}
	fmt.Fprintln(table)
	row("RCON round trips a second", func(c column) string { return fmt.Sprintf("%.1f", c.ours.RoundTrips) })
	row("  baseline", func(c column) string {
		return fmt.Sprintf("%.0f (%.0f times ours)", c.script.RoundTrips, c.script.RoundTrips/c.ours.RoundTrips)
	})
	row("Reads of a player's NBT a second", func(c column) string { return fmt.Sprintf("%.0f", c.ours.PlayerReads) })
	row("  baseline", func(c column) string { return fmt.Sprintf("%.0f", c.script.PlayerReads) })
	row("Commands executed a second", func(c column) string { return fmt.Sprintf("%.0f", c.ours.Commands) })
	row("  baseline", func(c column) string { return fmt.Sprintf("%.0f", c.script.Commands) })
	row("Commands in a tick where nothing happens", func(c column) string { return fmt.Sprint(c.ours.QuietTick) })
	row("Trigger to answer, nothing to save", func(c column) string { return c.read.String() })
	row("Trigger to answer, with a commit", func(c column) string { return c.write.String() })
	row("Death to announcement", func(c column) string { return c.death.String() })
	row("New square to new effect, at worst", func(c column) string { return fmt.Sprintf("%.2f s", c.crossing.Seconds()) })
	row("One director step", func(c column) string { return milliseconds(c.step) })
	row("Written to disk, an hour of walking", func(c column) string { return c.quiet.String() })
	row("Written to disk, a game fought out", func(c column) string { return c.fighting.String() })
	if err := table.Flush(); err != nil {
		return err
	}
	_, err := fmt.Fprintln(out, "\nThe baseline reads a position, resends an effect and resends the HUD for each player each second.\n"+
		"chessuhc runs more commands than it does, and cheaper ones: none serialises a player.\n"+
		"Timings are the practice server's, not a real server's.")
	return err
}

func milliseconds(d time.Duration) string { return fmt.Sprintf("%.2f ms", d.Seconds()*1000) }

func megabytes(n int64) string { return fmt.Sprintf("%.1f MB", float64(n)/1e6) }
