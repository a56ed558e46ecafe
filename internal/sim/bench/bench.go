// Package bench measures what the daemon costs a server, beside the usual RCON
// script. The counts are exact and the same on every machine. The timings are
// those of the practice server, and say nothing of a real one's.
package bench

import (
	"context"
	"fmt"
	"io"
	"text/tabwriter"
	"time"
)

// Options says how much to measure.
type Options struct {
	Players []int
	Delay   time.Duration // of a round trip to the far server; 0 leaves it out
	Hours   int           // of game time, for memory; 0 leaves it out
	Program string        // this binary, whose `run` is measured for memory
	// Progress hears how far each measurement has got.
	Progress func(label string, done, total int)
}

// column is the figures for one number of players.
type column struct {
	ours, script    Cost
	read, write     latency // of a trigger that changes nothing, and of one that must be saved
	death           latency
	crossing, step  time.Duration
	quiet, fighting disk
}

// Run measures, and prints tables. What is timed in milliseconds comes first, and has the machine
// to itself. Watching memory takes longest, so it goes on beside the rest.
func Run(ctx context.Context, out io.Writer, opts Options) error {
	columns := make([]column, len(opts.Players))
	for i, players := range opts.Players {
		if err := opts.run(fmt.Sprint(players, " players"), columns[i].timed(ctx, players)...); err != nil {
			return err
		}
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	memory := watchMemory(ctx, opts)
	if err := printTheRest(ctx, out, opts, columns); err != nil {
		cancel()
		<-memory.done
		return err
	}
	return memory.print(out, opts)
}

func printTheRest(ctx context.Context, out io.Writer, opts Options, columns []column) error {
	var disks []func() error
	for i, players := range opts.Players {
		disks = append(disks,
			playing(ctx, players, false, func(g *game) error { return columns[i].quiet.measure(ctx, g) }),
			playing(ctx, players, true, func(g *game) error { return columns[i].fighting.measure(ctx, g) }))
	}
	if err := opts.run("Disk", disks...); err != nil {
		return err
	}
	if err := printTable(out, opts.Players, columns); err != nil || opts.Delay == 0 {
		return err
	}
	far := distance{delay: opts.Delay}
	if err := opts.run("A far server", far.steps(ctx)...); err != nil {
		return err
	}
	return far.print(out)
}

// run takes the steps of one measurement.
func (o Options) run(label string, steps ...func() error) error {
	for i, step := range steps {
		o.Progress(label, i, len(steps))
		if err := step(); err != nil {
			return fmt.Errorf("%s: %w", label, err)
		}
	}
	o.Progress(label, 0, 0)
	return nil
}

// playing is a step that measures in a game of its own.
func playing(ctx context.Context, players int, fight bool, measure func(*game) error) func() error {
	return func() error { return withGame(ctx, players, fight, measure) }
}

func (c *column) timed(ctx context.Context, players int) []func() error {
	return []func() error{
		func() (err error) {
			c.ours, c.script, err = Costs(ctx, players)
			return err
		},
		playing(ctx, players, false, func(g *game) (err error) {
			if c.crossing, err = g.timeCrossing(ctx); err != nil {
				return err
			}
			if c.read, c.write, c.death, err = g.timeAnswers(ctx, samples); err != nil {
				return err
			}
			c.step, err = g.timeStep()
			return err
		}),
	}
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
	row("Macro lines parsed a poll", func(c column) string { return fmt.Sprintf("%.0f", c.ours.MacroLines) })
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
