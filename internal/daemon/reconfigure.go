package daemon

import (
	"bytes"
	"context"
	"fmt"
	"slices"

	"chessuhc/director"
	"chessuhc/director/cards"
	"chessuhc/internal/api"
	"chessuhc/internal/daemon/store"
	"chessuhc/internal/lang"
	"chessuhc/internal/setup/config"
	"chessuhc/internal/world"
)

// LoadConfig is config.Load, except that a card deleted during a game does not keep that game from being taken up.
func LoadConfig(path string) (*config.Config, error) {
	cfg, err := config.Load(path)
	if err == nil {
		return cfg, nil
	}
	dir, _ := config.Folder(path) // with no folder there is no record either
	if r, _ := store.Peek(dir); r != nil && r.Game.Phase.Running() {
		if inPlay, cardErr := cards.Load(r.CardFiles()); cardErr == nil {
			return config.LoadDuring(path, inPlay)
		}
	}
	return nil, err
}

// Reconfigure brings a saved config into force, or reports why it is not. Run calls it for each save.
func (d *Daemon) Reconfigure(change config.Change) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.reconfigure(change)
	d.publish(true)
}

// A broken file can hold hundreds of problems; chat gets the first few.
const problemsInChat = 5

func (d *Daemon) reconfigure(change config.Change) {
	if change.Err != nil && d.record.Game.Phase.Running() {
		if cfg, err := config.LoadDuring(d.config.Path, d.rules.Cards); err == nil {
			change = config.Change{Config: cfg}
		}
	}
	if change.Err != nil {
		d.public.configError = config.Lines(change.Err)
		for i, line := range d.public.configError {
			if i < problemsInChat {
				d.tellHost(director.Plain(line))
			} else {
				d.log.Warn(line)
			}
		}
		d.tellHost(director.Say("daemon.reload_refused", director.With("Count", director.Number(len(d.public.configError)))))
		return
	}
	if change.Config.Same(d.config) && d.public.configError == nil {
		return
	}
	if err := d.adopt(change.Config); err != nil {
		d.tellHost(director.Plain(err.Error()))
		return
	}
	d.log.Info(lang.Render(d.config.Language, director.Say("daemon.reloaded")))
	for _, admin := range d.admins() {
		d.tellLater(director.Audience{Player: admin}, director.Say("daemon.reloaded"), director.ToneGood)
	}
}

// adopt puts cfg in force, less what must wait for the next game.
func (d *Daemon) adopt(cfg *config.Config) error {
	game, old := d.record.Game, d.config
	rules := *cfg.Rules
	var waiting []director.Text
	// Fits' own reason could say which roles are in play.
	if director.Fits(&rules, game) != nil || dropsRoles(d.rules, &rules, game) {
		var err error
		if rules.Cards, err = cards.Load(d.record.CardFiles()); err != nil {
			return fmt.Errorf("the cards of the game in play: %w", err)
		}
		waiting = append(waiting, director.Say("daemon.waits.cards"))
	} else if !slices.EqualFunc(cfg.CardFiles, d.record.CardFiles(), sameFile) {
		d.record.SetCardFiles(cfg.CardFiles)
		d.unsaved = true
	}
	if game.Phase != director.Idle && rules.Square != game.Square {
		waiting = append(waiting, director.Say("daemon.waits.board"))
	}
	d.config, d.rules = cfg, &rules

	if old != cfg {
		d.public.configError = nil
		d.noteChanges(old, cfg)
	}
	for _, text := range waiting {
		if !slices.ContainsFunc(d.public.waiting, func(t director.Text) bool { return t.ID == text.ID }) {
			d.tellHost(text)
		}
	}
	d.public.waiting = waiting
	return nil
}

// dropsRoles reports whether new rules lack any role of the old during a game.
// To wait only for those in play would let a host who plays learn which are.
func dropsRoles(old, now *director.Rules, game director.State) bool {
	return old != nil && game.Phase.Running() && slices.ContainsFunc(old.Cards.Roles(), func(r cards.Role) bool {
		_, err := now.Cards.FindRole(r.ID)
		return err != nil
	})
}

func sameFile(a, b cards.File) bool { return a.Name == b.Name && bytes.Equal(a.Data, b.Data) }

// noteChanges acts on the settings that are not simply read as they are needed.
func (d *Daemon) noteChanges(old, now *config.Config) {
	for _, warning := range now.Warnings {
		if old == nil || !slices.Contains(old.Warnings, warning) {
			d.tellHost(director.Plain(warning))
		}
	}
	if old == nil {
		return
	}
	if old.RCON != now.RCON {
		d.dial(now)
	}
	if old.Web != now.Web || old.Server.Log != now.Server.Log {
		d.tellHost(director.Say("daemon.waits.restart"))
	}
	sameTemplate := func(a, b world.Structure) bool { return a.Template == b.Template }
	if old.Server != now.Server || !slices.EqualFunc(structuresOf(old), structuresOf(now), sameTemplate) {
		d.contact.ready = false // the next poll sees to the pack
	}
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
