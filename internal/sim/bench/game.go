package bench

import (
	"context"
	"errors"
	"os"
	"strings"

	"chessuhc/director"
	"chessuhc/director/cards"
	"chessuhc/internal/api"
	"chessuhc/internal/daemon"
	"chessuhc/internal/setup/config"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig"
)

const (
	minute = 60 * director.Second
	hour   = 60 * minute
)

// game is a rig in a temporary folder, with bots in it.
type game struct {
	*rig.Rig
	names []string
}

const (
	served = "web: {listen: '127.0.0.1:0'}\n"
	bare   = served + "world: {pregenerate: false}\n"
)

// withBots stands up a server with bots and a composition for them, and hands it to measure.
func withBots(players int, settings string, server practice.Options, measure func(*game) error) (err error) {
	dir, err := os.MkdirTemp("", "chessuhc-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	server.Seed = 1
	r, err := rig.New(rig.Options{Dir: dir, Config: settings, Server: server, Daemon: daemon.Options{Seed: 1}})
	if err != nil {
		return err
	}
	g := &game{Rig: r}
	defer func() { err = errors.Join(err, g.Check(), g.Close()) }()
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
	return measure(g)
}

// withGame deals a game on flat ground, and measures once the landing is over. The bots only walk unless they fight.
func withGame(ctx context.Context, players int, fight bool, measure func(*game) error) error {
	return withBots(players, bare, practice.Options{Terrain: practice.Flat, WalkOnly: !fight}, func(g *game) error {
		if err := errors.Join(g.do(ctx, "start"), g.do(ctx, "rolegive"), g.Play(ctx, 36*director.Second)); err != nil {
			return err
		}
		return measure(g)
	})
}

func (g *game) do(ctx context.Context, name string) error {
	_, err := g.Daemon.Do(ctx, api.Command{Name: name})
	return err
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

func (g *game) player(name string) practice.Player {
	p, _ := g.Server.Player(name)
	return p
}

// heard counts the lines with some text that a player has seen.
func (g *game) heard(name, text string) int {
	return strings.Count(strings.Join(g.Server.Chat(name), "\n"), text)
}
