package bench

import (
	"context"
	"errors"
	"fmt"
	"os"

	"chessuhc/director"
	"chessuhc/internal/daemon"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig"
	"chessuhc/rcon"
)

// Cost is a server's work for each second of steady play.
type Cost struct {
	RoundTrips, PlayerReads, Commands float64
	MacroLines                        float64 // parsed for each poll
	QuietTick                         int     // commands in one tick
}

const countFor = minute

func cost(before, after practice.Stats) Cost {
	seconds := float64(after.Ticks-before.Ticks) / float64(director.Second)
	return Cost{
		RoundTrips:  float64(after.RoundTrips-before.RoundTrips) / seconds,
		PlayerReads: float64(after.PlayerReads-before.PlayerReads) / seconds,
		Commands:    float64(after.Commands-before.Commands) / seconds,
		MacroLines:  float64(after.MacroLines-before.MacroLines) / seconds * daemon.PollEvery.Seconds(),
		QuietTick:   after.LastTick,
	}
}

// Costs counts a minute of walking under the daemon, and under the baseline script.
func Costs(ctx context.Context, players int) (ours, script Cost, err error) {
	err = withGame(ctx, players, false, func(g *game) error {
		before := g.Server.Stats()
		err := g.Play(ctx, countFor)
		ours = cost(before, g.Server.Stats())
		return err
	})
	if err == nil {
		script, err = baseline(ctx, players)
	}
	return ours, script, err
}

// baseline is the usual script, on a server with no pack.
func baseline(ctx context.Context, players int) (c Cost, err error) {
	dir, err := os.MkdirTemp("", "chessuhc-bench-")
	if err != nil {
		return c, err
	}
	defer os.RemoveAll(dir)
	server, err := practice.Open(dir, practice.Options{Seed: 1, Terrain: practice.Flat, WalkOnly: true, Properties: map[string]string{
		"enable-rcon": "true", "rcon.port": "0", "rcon.password": "baseline", "max-players": "1000",
	}})
	if err != nil {
		return c, err
	}
	client := rcon.New(server.Addr(), server.Password())
	defer func() { err = errors.Join(err, client.Close(), server.Close()) }()
	names, err := server.AddBots(players)
	if err != nil {
		return c, err
	}
	before := server.Stats()
	// Each of its seconds is like the next, so a few are enough.
	for range 5 {
		server.Advance(int(director.Second))
		for _, name := range names {
			for _, command := range []string{"data get entity %s Pos", "effect give %s minecraft:resistance 3 0 true", `title %s actionbar {"text":"HUD"}`} {
				if _, err := client.Exec(ctx, fmt.Sprintf(command, name)); err != nil {
					return c, err
				}
			}
		}
	}
	return cost(before, server.Stats()), nil
}

// disk is what the daemon wrote to its state file over an hour, or until the game's end.
type disk struct {
	bytes            int64
	minutes, capture int
}

func (d *disk) measure(ctx context.Context, g *game) error {
	before := g.Daemon.Written()
	for played := director.Ticks(0); played < hour && g.Daemon.Status().Winner == ""; played += 10 * rig.Beat {
		if err := g.Play(ctx, 10*rig.Beat); err != nil {
			return err
		}
	}
	status := g.Daemon.Status()
	d.bytes, d.minutes = g.Daemon.Written()-before, status.Seconds/60
	for _, p := range status.Players {
		if !p.Alive {
			d.capture++
		}
	}
	return nil
}

func (d disk) String() string {
	if d.capture == 0 {
		return megabytes(d.bytes)
	}
	return fmt.Sprintf("%s (%d min, %d captures)", megabytes(d.bytes), d.minutes, d.capture)
}
