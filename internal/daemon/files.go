package daemon

import (
	"context"

	"chessuhc/director/cards"
	"chessuhc/internal/api"
	"chessuhc/internal/daemon/store"
	"chessuhc/internal/setup/config"
)

// LoadConfig is config.Load, except that a card deleted or broken during a game does not keep that game from being taken up.
func LoadConfig(path string) (*config.Config, error) {
	cfg, err := config.Load(path)
	if err == nil {
		return cfg, nil
	}
	dir, _ := config.Folder(path) // with no folder there is no record either
	r, _ := store.Peek(dir)
	if r == nil || !r.Game.Phase.Running() {
		return nil, err
	}
	inPlay, cardErr := cards.Load(r.CardFiles())
	if cardErr != nil {
		return nil, err
	}
	if cfg, err = config.LoadDuring(path, inPlay); err == nil {
		return cfg, nil
	}
	if cfg, other := config.LoadWith(path, r.CardFiles()); other == nil {
		return cfg, nil
	}
	return nil, err
}

// InPlay asks the daemon of a config's folder, or else its state file, whether a game is on. In doubt one is.
func InPlay(ctx context.Context, dir string) bool {
	if client, err := api.Connect(dir); err == nil {
		if status, err := client.Status(ctx, false); err == nil {
			return status.Running()
		}
	}
	inPlay, err := store.InPlay(dir)
	return inPlay || err != nil
}
