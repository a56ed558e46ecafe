package panel

import (
	"cmp"
	"slices"
	"strconv"

	"chessuhc/director"
	"chessuhc/internal/api"
)

const (
	mostStructures = 16
	chestSlots     = 27
)

func (in Input) structures() Outcome {
	p := in.newPage(say("structures"), 2)
	p.line(say("structures_help"))
	for _, s := range in.View.Structures {
		label := say("structure_off", word("Name", name(s)))
		if s.Enabled {
			label = say("structure_on", word("Name", name(s)), number("Number", s.Count))
		}
		p.button(label, goStructure, s.ID)
	}
	return p.showWithBack(goHome)
}

func name(s api.Structure) string { return cmp.Or(s.Name, s.ID) }

// chosenStructure returns a copy, free to change, of the structure that the click names.
func (in Input) chosenStructure() (api.Structure, bool) {
	i := slices.IndexFunc(in.View.Structures, func(s api.Structure) bool { return s.ID == in.arg(1) })
	if i < 0 {
		return api.Structure{}, false
	}
	s := in.View.Structures[i]
	s.Loot = slices.Clone(s.Loot)
	return s, true
}

func save(s api.Structure, next ...string) Outcome {
	return do(api.Command{Name: "structure", Structure: &s}, next...)
}

// structure shows a structure, offers the values of one setting, or sets it.
// A button carries the value it sets, so an old one never flips a switch back.
func (in Input) structure() Outcome {
	s, ok := in.chosenStructure()
	if !ok {
		return in.structures().stale()
	}
	setting := in.arg(2)
	n, err := strconv.Atoi(in.arg(3))
	var choices []int
	switch setting {
	case "enabled":
		s.Enabled = in.arg(3) == yes
	case "announce":
		s.Announce = in.arg(3) == yes
	case "count":
		s.Count, choices = n, span(0, mostStructures)
	case "draws_min":
		s.DrawsMin, s.DrawsMax, choices = n, max(n, s.DrawsMax), span(0, chestSlots)
	case "draws_max":
		s.DrawsMin, s.DrawsMax, choices = min(n, s.DrawsMin), n, span(0, chestSlots)
	default:
		return in.structurePage(s)
	}
	if choices != nil && err != nil {
		return in.pickNumber(name(s), setting, choices, goStructure, s.ID)
	}
	return save(s, goStructure, s.ID)
}

// pickNumber offers the values of a setting of the page that args leads to.
func (in Input) pickNumber(title, setting string, choices []int, args ...string) Outcome {
	p := in.newPage(director.Plain(title), 6)
	p.line(say("pick." + setting))
	p.numbers(choices, slices.Concat(args, []string{setting})...)
	return p.showWithBack(args...)
}

func (in Input) structurePage(s api.Structure) Outcome {
	p := in.newPage(director.Plain(name(s)), 2)
	p.line(say("loot_size", number("Count", len(s.Loot))))
	toggle := func(setting string, on bool) {
		if on {
			p.button(say("setting."+setting, director.With("Value", say("affirmative"))), goStructure, s.ID, setting, "no")
		} else {
			p.button(say("setting."+setting, director.With("Value", say("negative"))), goStructure, s.ID, setting, yes)
		}
	}
	amount := func(setting string, n int) {
		p.button(say("setting."+setting, number("Value", n)), goStructure, s.ID, setting)
	}
	toggle("enabled", s.Enabled)
	amount("count", s.Count)
	amount("draws_min", s.DrawsMin)
	amount("draws_max", s.DrawsMax)
	toggle("announce", s.Announce)
	stamp := tableStamp(s)
	p.hinted(say("add_item"), say("hint.add_item"), goAdd, s.ID, stamp)
	for i, entry := range s.Loot {
		p.hinted(entryLabel(entry), chance(s, entry), goEntry, s.ID, stamp, strconv.Itoa(i))
	}
	return p.showWithBack(goStructures)
}
