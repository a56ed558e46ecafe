package bench

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"chessuhc/director"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig"
)

// deal is what a deal costs, by the server's clock.
type deal struct {
	roundTrips                   int
	took, immunity, immunityLeft director.Ticks
}

// measure deals on rough ground. The server ticks through each round trip, so no wall clock comes into it.
func (d *deal) measure(ctx context.Context, delay time.Duration) error {
	return withBots(farPlayers, rented, practice.Options{WalkOnly: true}, func(g *game) error {
		if err := errors.Join(g.OpenLobby(ctx), g.Play(ctx, 10*director.Second)); err != nil {
			return err
		}
		now := func() director.Ticks { return director.Ticks(g.Server.Stats().Ticks) }
		before, waiting := g.Server.Stats(), map[string]int{}
		for _, name := range g.names {
			waiting[name] = g.player(name).Teleports
		}
		var ticked, landed director.Ticks
		catchUp := func() {
			maps.DeleteFunc(waiting, func(name string, teleports int) bool { return g.player(name).Teleports > teleports })
			if len(waiting) == 0 && landed == 0 {
				landed = now()
			}
			due := director.Ticks(time.Duration(g.Server.Stats().RoundTrips-before.RoundTrips) * delay * time.Duration(director.Second) / time.Second)
			g.Server.Advance(int(due - ticked))
			ticked = due
		}
		g.Server.SetFaults(func(string) practice.Fault {
			catchUp()
			return practice.Fault{}
		})
		if err := g.do(ctx, "rolegive"); err != nil {
			return err
		}
		g.Server.SetFaults(nil)
		catchUp()
		d.roundTrips, d.took = g.Server.Stats().RoundTrips-before.RoundTrips, ticked
		if landed == 0 {
			return fmt.Errorf("%d players never landed", len(waiting))
		}
		d.immunity = g.Daemon.Facts().Config.Rules.LandingImmunity
		exposed := func(name string) bool { return g.player(name).Effects["resistance"].Level < 5 }
		for now() < landed+2*d.immunity && !slices.ContainsFunc(g.names, exposed) {
			if err := g.Play(ctx, rig.Beat); err != nil {
				return err
			}
		}
		d.immunityLeft = now() - landed
		return nil
	})
}
