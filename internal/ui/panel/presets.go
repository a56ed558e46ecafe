package panel

import (
	"slices"
	"strconv"

	"chessuhc/internal/api"
)

func (in Input) presets() Outcome {
	title := words("preset", "label")
	switch {
	case !in.during(idle, lobby):
		return in.home().stale()
	case in.arg(1) != "":
		return in.ask(title, api.Command{Name: "preset", Action: in.arg(1), Preset: in.arg(2)}, goHome)
	}
	p := in.newPage(title, 2)
	p.line(words("preset", "hint"))
	for _, preset := range in.View.Presets {
		p.hinted(say("load", word("Name", preset.Name)), preset.Hint(), goPresets, api.LoadPreset, preset.Name)
	}
	for _, preset := range in.View.Presets {
		if !preset.BuiltIn && preset.Name != api.PreviousPreset {
			p.button(say("save_over", word("Name", preset.Name)), goPresets, api.SavePreset, preset.Name)
		}
	}
	name := in.freePresetName()
	p.button(say("save_as", word("Name", name)), goPresets, api.SavePreset, name)
	return p.showWithBack(goHome)
}

// freePresetName makes one up, since a menu takes no typing.
func (in Input) freePresetName() string {
	for n := 1; ; n++ {
		if name := "saved_" + strconv.Itoa(n); !slices.Contains(in.View.Presets, api.Preset{Name: name}) {
			return name
		}
	}
}
