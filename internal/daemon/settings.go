package daemon

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"time"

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
	now     func() time.Time
	changed func(*config.Config)

	saved    *config.Config // the last good one
	savedAt  time.Time
	mistakes []string // why the last save was refused

	// Those in force: the saved ones, but for what must wait.
	config  *config.Config
	rules   *director.Rules
	waiting []director.Text
	ripe    bool // nothing waits for time to pass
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
	// While the watcher waited for its turn, a command may have written the file again.
	if change.Config.Older(s.saved) || change.Config.Same(s.saved) && s.mistakes == nil {
		return
	}
	was := s.saved
	if err := s.adopt(change.Config); err != nil {
		s.notices.warn(lang.TextOf(err))
		return
	}
	moved := s.record.Game.Phase != director.Idle && s.saved.Centre != was.Centre && s.saved.Centre != s.record.Evening.Origin
	if moved {
		s.notices.warn(director.Say("daemon.waits.centre"))
	}
	reloaded := director.Say("daemon.reloaded")
	if moved || len(s.waiting) > 0 {
		reloaded = director.Say("daemon.reloaded_but")
	}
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

// adopt takes cfg as the host's wish, and brings as much of it into force as may be.
func (s *settings) adopt(cfg *config.Config) error {
	old := s.saved
	s.saved, s.savedAt, s.mistakes = cfg, s.now(), nil
	if old == nil {
		// A game in play goes on with the cards that it last had, until the files' may replace them.
		s.config, s.rules = cfg, new(*cfg.Rules)
		if s.record.Game.Phase.Running() && !slices.EqualFunc(cfg.CardFiles, s.record.CardFiles(), sameFile) {
			var err error
			if s.rules.Cards, err = cards.Load(s.record.CardFiles()); err != nil {
				return fmt.Errorf("the cards of the game in play: %w", err)
			}
		}
	}
	s.enforce()
	s.noteChanges(old, cfg)
	return nil
}

// ripen brings into force what has now stood for long enough not to be a slip.
func (s *settings) ripen() {
	if !s.ripe && s.now().Sub(s.savedAt) >= director.Grace {
		s.enforce()
	}
}

func (s *settings) enforce() {
	age, game := s.now().Sub(s.savedAt), s.record.Game
	rules, waiting := director.InForce(s.rules, s.saved.Rules, game, age)
	if rules.Cards == s.saved.Rules.Cards {
		s.record.SetCardFiles(s.saved.CardFiles)
	}
	cfg := *s.saved
	if s.ripe = age >= director.Grace; !s.ripe {
		if keys := holdBack(s.config, &cfg, game.Phase); keys != nil {
			waiting = append(waiting, director.Say("game.waits.soon", lang.Count("Count", int(director.Grace/time.Second)), director.With("List", director.Text{List: keys})))
		}
	}
	told := lang.RenderAll(lang.English, s.waiting)
	s.config, s.rules, s.waiting = &cfg, rules, waiting
	s.changed(s.config)
	for _, text := range waiting {
		if !slices.Contains(told, lang.Render(lang.English, text)) {
			s.notices.warn(text)
		}
	}
}

// holdBack is director.InForce for the settings that the server carries out. It gives next
// the old value of each whose change could do lasting harm, and returns their keys.
func holdBack(old, next *config.Config, phase director.Phase) (keys []director.Text) {
	hold := func(key string, harmful bool, undo func()) {
		if harmful {
			keys = append(keys, director.Plain(key))
			undo()
		}
	}
	playing := phase.Running()
	hold("game.secret_killers", playing && old.Game.SecretKillers && !next.Game.SecretKillers, func() { next.Game.SecretKillers = true })
	hold("game.enchantment_caps", playing && len(next.Game.EnchantmentCaps) > 0 && !maps.Equal(old.Game.EnchantmentCaps, next.Game.EnchantmentCaps),
		func() { next.Game.EnchantmentCaps = old.Game.EnchantmentCaps })
	hold("overlay.delay", playing && next.Overlay.Delay < old.Overlay.Delay, func() { next.Overlay = old.Overlay })
	hold("server", playing && old.Server != next.Server, func() { next.Server = old.Server })
	hold("world", phase != director.Idle && old.World != next.World && (next.World.Paint || !next.World.Pregenerate), func() { next.World = old.World })
	return keys
}

func sameFile(a, b cards.File) bool { return a.Name == b.Name && bytes.Equal(a.Data, b.Data) }

func (s *settings) noteChanges(old, now *config.Config) {
	warnings := func(c *config.Config) []string { return slices.Concat(c.Warnings, c.Rules.Cards.Warnings()) }
	for _, warning := range warnings(now) {
		if old == nil || !slices.Contains(warnings(old), warning) {
			s.notices.warn(director.Plain(warning))
		}
	}
	if old != nil && (old.Web != now.Web || old.Server.Log != now.Server.Log) {
		s.notices.warn(director.Say("daemon.waits.restart"))
	}
}
