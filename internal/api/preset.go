package api

import (
	"slices"

	"chessuhc/director"
	"chessuhc/internal/files/yamlfile"
)

// The actions of the preset command.
const (
	SavePreset  = "save"
	LoadPreset  = "load"
	ListPresets = "list"
)

// PreviousPreset holds whatever the last save or load replaced, so that a slip loses nothing.
const PreviousPreset = "previous"

// Preset is a set of game settings under a name.
type Preset struct {
	Name    string `json:"name"`
	BuiltIn bool   `json:"built_in,omitempty"`
}

// Hint says in a few words what the preset is.
func (p Preset) Hint() director.Text {
	if p.BuiltIn || p.Name == PreviousPreset {
		return director.Say("commands.preset.about." + p.Name)
	}
	return director.Say("commands.preset.about.own")
}

func replacesSettings(v View, c Command) bool {
	return c.Action == LoadPreset || c.Action == SavePreset && slices.Contains(v.Presets, Preset{Name: yamlfile.Fold(c.Preset)})
}
