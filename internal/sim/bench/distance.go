package bench

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"
	"text/tabwriter"
	"time"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/daemon"
	"chessuhc/internal/sim/practice"
)

// farPlayers is the size of the game on the far server.
const farPlayers = 30

// distance is how a game goes on a rented server: each round trip is delayed, and there is no log to wake the daemon.
type distance struct {
	delay time.Duration

	deal                   deal
	capture, power, pause  []time.Duration // while everyone opens their role card
	cards, whileGenerating []time.Duration
	script                 Cost
}

const rented = served + "server: {log: none}\n"

func (d *distance) steps(ctx context.Context) []func() error {
	return []func() error{
		func() (err error) {
			d.script, err = baseline(ctx, farPlayers)
			return err
		},
		func() error { return d.deal.measure(ctx, d.delay) },
		func() error { return d.play(ctx, "world: {pregenerate: false}\n", d.timeUnderLoad) },
		func() error { return d.play(ctx, "board: {square: 400}\n", d.timeWhileGenerating) },
	}
}

func (d *distance) print(out io.Writer) error {
	spread := func(times []time.Duration) string {
		slices.Sort(times)
		return fmt.Sprintf("median %.2f s, worst %.2f s", times[len(times)/2].Seconds(), slices.Max(times).Seconds())
	}
	fmt.Fprintf(out, "\n%d players, %v a round trip, no log\n", farPlayers, d.delay)
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	for _, row := range [][2]string{
		{"The deal, after pre-generation", fmt.Sprintf("%d round trips (%.1f s)", d.deal.roundTrips, seconds(d.deal.took))},
		{"Immunity left when the last player lands", fmt.Sprintf("%.1f s of %.0f", seconds(d.deal.immunityLeft), seconds(d.deal.immunity))},
		{"A capture while all open their role card", spread(d.capture)},
		{"A power, likewise", spread(d.power)},
		{"A pause, until everyone is held, likewise", spread(d.pause)},
		{"The last of those cards", spread(d.cards)},
		{"A power while pre-generation runs", spread(d.whileGenerating)},
		{"Baseline: one second's work", fmt.Sprintf("%.0f round trips (%.1f s)", d.script.RoundTrips, d.script.RoundTrips*d.delay.Seconds())},
	} {
		fmt.Fprintf(table, "%s\t%s\n", row[0], row[1])
	}
	return table.Flush()
}

func seconds(t director.Ticks) float64 { return float64(t) / float64(director.Second) }

// play measures with the server and the daemon each on the wall clock.
func (d *distance) play(ctx context.Context, settings string, measure func(ctx context.Context, g *game, runner string) error) error {
	return withRunner(ctx, settings, func(g *game, runner string) error {
		g.Server.SetLink(practice.Link{Delay: d.delay})
		running, stop := context.WithCancel(ctx)
		timer := time.NewTicker(daemon.PollEvery)
		defer timer.Stop()
		var both sync.WaitGroup
		var stopped error
		both.Go(func() { g.Server.Run(running, 1) })
		both.Go(func() { stopped = g.Daemon.Run(running, timer.C) })
		err := measure(ctx, g, runner)
		stop()
		both.Wait()
		return errors.Join(err, stopped)
	})
}

const farSamples = 6

// offbeat spreads the samples over the time between two polls.
func offbeat(sample int) { time.Sleep(daemon.PollEvery * time.Duration(2*sample+1) / farSamples) }

func (d *distance) timeUnderLoad(ctx context.Context, g *game, runner string) (err error) {
	for i := 0; i < farSamples && err == nil; i++ {
		load := func() {
			err = errors.Join(err, g.openCards())
			offbeat(i)
		}
		load()
		err = errors.Join(err, g.timePower(ctx, &d.power, runner))
		load()
		heard := g.heard(g.names[0], "is captured")
		err = errors.Join(err, timeUntil(ctx, &d.capture, func() error {
			g.Server.Console("kill " + runner)
			return nil
		}, func() bool { return g.heard(g.names[0], "is captured") > heard }))
		load()
		paused := make(chan error, 1)
		err = errors.Join(err, timeUntil(ctx, &d.pause, func() error {
			go func() { paused <- g.do(ctx, "pause") }()
			return nil
		}, g.allHeld), <-paused)
		_, revived := g.Daemon.Do(ctx, api.Command{Name: "revive", Player: runner})
		err = errors.Join(err, revived, g.do(ctx, "resume"))
	}
	for _, name := range g.names {
		_ = g.Server.Escape(name) // it fails if no dialog is open
	}
	return errors.Join(err, timeUntil(ctx, &d.cards, g.openCards, func() bool {
		return !slices.ContainsFunc(g.names, func(name string) bool { return g.Server.Menu(name).Buttons == nil })
	}))
}

func (d *distance) timeWhileGenerating(ctx context.Context, g *game, runner string) (err error) {
	for i := 0; i < farSamples && err == nil; i++ {
		offbeat(i)
		err = g.timePower(ctx, &d.whileGenerating, runner)
	}
	if p := g.Daemon.Pregen(); p.Done == p.Total {
		return errors.Join(err, errors.New("pre-generation ended too soon to measure"))
	}
	return err
}

func (g *game) timePower(ctx context.Context, times *[]time.Duration, runner string) error {
	feathers := func() int { return g.player(runner).Count("minecraft:feather") }
	had := feathers()
	return timeUntil(ctx, times, func() error { return g.Server.Type(runner, "/trigger chess.dash") }, func() bool { return feathers() > had })
}

func (g *game) allHeld() bool {
	return !slices.ContainsFunc(g.names, func(name string) bool { return g.player(name).Mode == "survival" })
}

func (g *game) openCards() (err error) {
	for _, name := range g.names {
		err = errors.Join(err, g.Server.Type(name, "/trigger chess"))
	}
	return err
}

// timeUntil adds to times how long it takes from an act until it shows in the world.
func timeUntil(ctx context.Context, times *[]time.Duration, act func() error, shows func() bool) error {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Minute)
	defer cancel()
	began := time.Now()
	if err := act(); err != nil {
		return err
	}
	for !shows() {
		if time.Sleep(5 * time.Millisecond); ctx.Err() != nil {
			return fmt.Errorf("an act never showed: %w", ctx.Err())
		}
	}
	*times = append(*times, time.Since(began))
	return nil
}
