package config

import (
	"path/filepath"
	"slices"
	"strings"

	"chessuhc/director"
	"chessuhc/internal/api"
	"chessuhc/internal/files/yamlfile"
	"chessuhc/internal/lang"
)

// inPreset reports whether a setting belongs to the game, and not to the host's server or community.
func (k setting) inPreset() bool {
	sections := []string{"composition", "game", "border", "duel", "absence", "kit", "kit_levels", "structures"}
	return slices.Contains(sections, k.path()[0]) || k.name == "board.square"
}

func (k setting) route() yamlfile.Route {
	route := top
	for _, key := range k.path() {
		route = route.Key(key)
	}
	return route
}

// Preset carries out the command of that name. It returns the Config that the files then give, and what to tell the host.
func (c *Config) Preset(cmd api.Command) (after *Config, said []director.Text, err error) {
	if c, err = c.Reload(); err != nil {
		return nil, nil, notSaved(err)
	}
	switch name := yamlfile.Fold(cmd.Preset); {
	case cmd.Action == api.ListPresets:
		for _, preset := range c.Presets() {
			said = append(said, director.Say("edits.preset.listed", lang.Word("Name", preset.Name), director.With("Hint", preset.Hint())))
		}
		return c, said, nil
	case cmd.Action != api.SavePreset && cmd.Action != api.LoadPreset:
		return nil, nil, lang.Errorf("edits.preset.action", lang.Word("Action", cmd.Action))
	case !presetName.MatchString(name) || !filepath.IsLocal(name): // Windows keeps names such as CON for itself
		return nil, nil, lang.Errorf("edits.preset.name", lang.Word("Name", cmd.Preset))
	case cmd.Action == api.SavePreset:
		return c.savePreset(name)
	default:
		return c.loadPreset(name)
	}
}

// asPreset is the game's settings as the host wrote them, with the defaults for the rest.
func (c *Config) asPreset() ([]byte, error) {
	return yamlfile.Edit([]byte("# A preset: 'chessuhc preset load' sets these in config.yaml.\n"), func(e *yamlfile.Editor) {
		for _, k := range allSettings {
			if k.inPreset() {
				e.Copy(k.route(), c.written.at[k.name])
			}
		}
	})
}

func (c *Config) savePreset(name string) (*Config, []director.Text, error) {
	data, err := c.asPreset()
	if err != nil {
		return nil, nil, err
	}
	said := []director.Text{director.Say("edits.preset.saved", lang.Word("Name", name))}
	if c.presetFile(name) != "" && name != api.PreviousPreset {
		old, err := c.readPreset(name)
		if err == nil {
			err = c.writePreset(api.PreviousPreset, old.data)
		}
		if err != nil {
			return nil, nil, err
		}
		said = append(said, director.Say("edits.preset.kept"))
	}
	if slices.Contains(c.Presets(), api.Preset{Name: name, BuiltIn: true}) {
		said = append(said, director.Say("edits.preset.hides", lang.Word("Name", name)))
	}
	if err := c.writePreset(name, data); err != nil {
		return nil, nil, err
	}
	after, err := c.Reload()
	return after, said, err
}

// loadPreset sets what the preset names, and leaves the rest of the file as it is.
func (c *Config) loadPreset(name string) (*Config, []director.Text, error) {
	src, err := c.readPreset(name)
	if err != nil {
		return nil, nil, err
	}
	var r yamlfile.Reader
	preset := layer(&r, src.name, src.data, false)
	preset.composition(c.Rules.Cards, nil)
	if problems := src.present(r.Err()); len(problems) > 0 {
		return nil, nil, notSaved(problems)
	}
	var changes []setting
	var names, ignored []string
	for _, k := range allSettings {
		switch {
		case preset.at[k.name].File() != src.name || k.same(&preset.settings, &c.written.settings):
		case k.inPreset():
			changes, names = append(changes, k), append(names, k.name)
		default:
			ignored = append(ignored, k.name)
		}
	}
	said := []director.Text{director.Say("edits.preset.in_force", lang.Word("Name", name))}
	if len(changes) > 0 {
		if c, err = c.takeOver(changes, names, &preset); err != nil {
			return nil, nil, err
		}
		said = []director.Text{director.Say("edits.preset.loaded", lang.Word("Name", name), lang.Word("Keys", strings.Join(names, ", "))), director.Say("edits.preset.kept")}
	}
	if len(ignored) > 0 {
		said = append(said, director.Say("edits.preset.ignored", lang.Word("Keys", strings.Join(ignored, ", "))))
	}
	return c, said, nil
}

// takeOver writes a preset's settings into the file, once those that they replace are safe.
func (c *Config) takeOver(changes []setting, names []string, preset *layered) (*Config, error) {
	after, err := c.rewrite(names, func(before *Config) (revision, error) {
		return revision{
			apply: func(e *yamlfile.Editor) {
				for _, k := range changes {
					e.Copy(k.route(), preset.at[k.name])
				}
			},
			holds: func(after *Config) bool {
				return !slices.ContainsFunc(changes, func(k setting) bool { return !k.same(&after.written.settings, &preset.settings) })
			},
			keep: func() error {
				data, err := before.asPreset()
				if err != nil {
					return err
				}
				return before.writePreset(api.PreviousPreset, data)
			},
		}, nil
	})
	if err != nil {
		return nil, err
	}
	return after.Reload() // which lists the preset just kept
}
