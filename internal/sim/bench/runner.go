package bench

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	"chessuhc/director"
	"chessuhc/internal/setup/config"
	"chessuhc/internal/sim/practice"
)

// runnerCard has a power that shows at once and never runs out.
const runnerCard = `unit_cards:
  - {id: runner, nation: white, orders: [dash]}
order_cards:
  - {id: dash, order_effects: [{action: give, value: feather}]}
`

// addRunner puts the runner in the place of a white Pawn.
func (g *game) addRunner() error {
	counts, err := composition(len(g.names))
	if err != nil {
		return err
	}
	counts["white_pawn"]--
	counts["runner"]++
	dir := filepath.Join(filepath.Dir(g.ConfigPath), "cards")
	if err := errors.Join(os.MkdirAll(dir, 0o755), os.WriteFile(filepath.Join(dir, "runner.yaml"), []byte(runnerCard), 0o644)); err != nil {
		return err
	}
	_, err = config.SetComposition(g.ConfigPath, counts)
	return err
}

// withRunner deals a game on a rented server, with one runner and no landing immunity.
func withRunner(ctx context.Context, settings string, measure func(g *game, runner string) error) error {
	settings = rented + "game: {landing_immunity: 0s}\n" + settings
	return withBots(farPlayers, settings, practice.Options{Terrain: practice.Flat, WalkOnly: true}, func(g *game) error {
		if err := errors.Join(g.addRunner(), g.do(ctx, "start"), g.do(ctx, "rolegive"), g.Play(ctx, 5*director.Second)); err != nil {
			return err
		}
		runners, err := g.playing(ctx, "runner")
		if err != nil {
			return err
		}
		return measure(g, runners[0].Name)
	})
}
