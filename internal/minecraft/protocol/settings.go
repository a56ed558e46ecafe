package protocol

import (
	"cmp"
	"strconv"

	"chessuhc/director"
	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/minecraft/snbt"
)

// Rules is one dimension's game rules, "true" or "false" by their modern names.
type Rules map[string]string

// World is the settings that a game changes. It is stored, to be put back; the first release stored only Rules, Border and Spawn.
type World struct {
	Rules   Rules          `json:"rules"`
	Others  []Rules        `json:"others,omitempty"` // of the rest of mc.Dimensions, which differ only on Paper
	Border  int            `json:"border"`
	Centre  *director.Spot `json:"centre,omitempty"` // the border's; no command reads it
	Spawn   director.Spot  `json:"spawn"`
	Day     int            `json:"day,omitempty"`
	Weather string         `json:"weather,omitempty"` // clear, rain or thunder
}

// In returns the rules of one of mc.Dimensions. One that was not read has the overworld's.
func (w *World) In(dimension int) Rules {
	if dimension == 0 || dimension > len(w.Others) {
		return w.Rules
	}
	return w.Others[dimension-1]
}

// Settings is what an audit finds.
type Settings struct {
	World
	// Before is how the world was before a lobby or game that no daemon has open any more, as after a take-over.
	Before  *World
	Standby bool // #minecraft:tick does not run, and the pack keeps its own time
	// What the pack had to set again.
	Centred, Teamed bool
}

func readSettings(v snbt.Value, day int) *Settings {
	s := &Settings{World: readWorld(v, day), Standby: v.Int("standby") == 1, Centred: v.Int("centred") == 1, Teamed: v.Int("teamed") == 1}
	if before, found := v.Field("before"); found {
		s.Before = new(readWorld(before, before.Int("day")))
	}
	return s
}

func readWorld(v snbt.Value, day int) World {
	w := World{Border: v.Int("border"), Spawn: readSpot(v.Get("spawn")), Day: day, Weather: cmp.Or(v.Get("weather").Text, "clear")}
	if centre, found := v.Field("centre"); found {
		w.Centre = new(readSpot(centre))
	}
	for d, read := range v.Get("rules").Items {
		rules := Rules{}
		for i, name := range mc.GameRules() {
			if value, found := read.Field("r" + strconv.Itoa(i)); found {
				rules[name] = strconv.FormatBool(value.Number != 0)
			}
		}
		if d == 0 {
			w.Rules = rules
		} else {
			w.Others = append(w.Others, rules)
		}
	}
	return w
}
