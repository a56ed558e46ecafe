package daemon

import (
	"bytes"
	"fmt"
	"slices"

	"chessuhc/director"
	"chessuhc/director/cards"
	"chessuhc/internal/daemon/store"
	"chessuhc/internal/lang"
	"chessuhc/internal/setup/config"
)

// settings is the config in force, and what of the host's files is not.
type settings struct {
	record  *store.Record
	notices *notices
	changed func(*config.Config)

	config   *config.Config
	rules    *director.Rules // the config's, but for what must wait
	waiting  []director.Text
	mistakes []string // why the last save was refused
}

// A broken file can hold hundreds of problems; chat gets the first few.
const problemsInChat = 5

// change brings a saved config into force, or reports why it is not.
func (s *settings) change(change config.Change) {
	if change.Err != nil && s.record.Game.Phase.Running() {
		if cfg, err := config.LoadDuring(s.config.Path, s.rules.Cards); err == nil {
			change = config.Change{Config: cfg}
		}
	}
	if change.Err != nil {
		s.refuse(config.Lines(change.Err))
		return
	}
	if change.Config.Same(s.config) && s.mistakes == nil {
		return
	}
	if err := s.adopt(change.Config); err != nil {
		s.notices.warn(lang.TextOf(err))
		return
	}
	reloaded := director.Say("daemon.reloaded")
	s.notices.log.Info(s.notices.render(reloaded))
	s.notices.tellAdmins(reloaded, director.ToneGood)
}

func (s *settings) refuse(mistakes []string) {
	s.mistakes = mistakes
	for i, line := range mistakes {
		if i < problemsInChat {
			s.notices.warn(director.Plain(line))
		} else {
			s.notices.log.Warn(line)
		}
	}
	s.notices.warn(director.Say("daemon.reload_refused", lang.Count("Count", len(mistakes))))
}

// written brings a write-back into force.
func (s *settings) written(cfg *config.Config, err error) error {
	if err != nil {
		return err
	}
	return s.adopt(cfg)
}

// adopt puts cfg in force, less what must wait for the next game.
func (s *settings) adopt(cfg *config.Config) error {
	game, old := s.record.Game, s.config
	rules := *cfg.Rules
	var waiting []director.Text
	// Fits' own reason could say which roles are in play.
	if director.Fits(&rules, game) != nil || dropsRoles(s.rules, &rules, game) {
		var err error
		if rules.Cards, err = cards.Load(s.record.CardFiles()); err != nil {
			return fmt.Errorf("the cards of the game in play: %w", err)
		}
		waiting = append(waiting, director.Say("daemon.waits.cards"))
	} else if !slices.EqualFunc(cfg.CardFiles, s.record.CardFiles(), sameFile) {
		s.record.SetCardFiles(cfg.CardFiles)
	}
	if game.Phase != director.Idle && rules.Square != game.Square {
		waiting = append(waiting, director.Say("daemon.waits.board"))
	}
	s.config, s.rules = cfg, &rules

	if old != cfg {
		s.mistakes = nil
		s.changed(cfg)
		s.noteChanges(old, cfg)
	}
	for _, text := range waiting {
		if !slices.ContainsFunc(s.waiting, func(t director.Text) bool { return t.ID == text.ID }) {
			s.notices.warn(text)
		}
	}
	s.waiting = waiting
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

func (s *settings) noteChanges(old, now *config.Config) {
	for _, warning := range now.Warnings {
		if old == nil || !slices.Contains(old.Warnings, warning) {
			s.notices.warn(director.Plain(warning))
		}
	}
	if old != nil && (old.Web != now.Web || old.Server.Log != now.Server.Log) {
		s.notices.warn(director.Say("daemon.waits.restart"))
	}
}
