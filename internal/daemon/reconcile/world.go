package reconcile

import (
	"maps"
	"math"
	"slices"

	"chessuhc/director"
	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/minecraft/mccmd"
	"chessuhc/internal/minecraft/protocol"
)

// world keeps the server's own settings as a game needs them, whatever else changes
// them, and gives them back at the end. Each audit shows how they really are.
type world struct {
	traces  *Traces
	sent    sent
	rules   protocol.Rules // as wanted at the last audit
	border  *course
	standby bool // the host has been told of it
}

// course is a border's: a moving one needs no commands while it keeps to it.
type course struct {
	target  float64
	arrives director.Ticks // on State.Played; 0 when still
}

func (w *world) record(r *Round) {
	switch before := w.traces.Before; {
	case r.Was.Phase == director.Idle && r.Game.Phase == director.Idle:
		w.traces.Before = nil // the round before gave the world back
		if r.Settings != nil {
			w.traces.Before = r.Settings.Before // unless a crash undid that, or the lobby was another daemon's
		}
	case before != nil && r.Settings != nil:
		// An older release noted fewer rules, and left the others as they were.
		for name, value := range r.Settings.Rules {
			if before.Rules[name] == "" {
				before.Rules[name] = value
			}
		}
	}
}

func (w *world) set(r *Round) (commands []protocol.Command) {
	if r.Settings != nil && r.Settings.Standby && !w.standby {
		w.standby = true
		r.Warn(director.Say("daemon.standby"))
	}
	if r.Game.Phase == director.Idle {
		return w.giveBack(r)
	}
	if r.Opens {
		// Players may be far from the board.
		commands, w.border, w.rules = r.Builder.Border(director.Border{Size: widest}), nil, nil
	}
	guard := w.sent.ifChanged("guard", mccmd.Guard(r.Origin.ToWorld(director.Spot{}), r.scenery.PvP)...)
	commands = append(commands, guard...)
	switch before := w.traces.Before; {
	case r.Was.Phase == director.Idle && before != nil && before.Centre != nil:
		commands = append(commands, mccmd.NoteCentre(*before.Centre))
	case r.Game.Game != r.Was.Game:
		commands = append(commands, mccmd.TimeOfDay(mccmd.Morning), mccmd.Weather("clear"))
	case r.Config.Game.AlwaysDay && r.Game.Phase.Running() && r.Day > dusk:
		commands = append(commands, mccmd.TimeOfDay(mccmd.Morning))
	}
	spawn := r.Origin.ToWorld(director.Spot{Y: 64})
	if r.Opens || r.Settings != nil && r.Settings.Spawn != spawn {
		if w.rules != nil {
			r.meddled("spawn")
		}
		commands = append(commands, mccmd.Spawn(spawn))
	}
	if r.Settings == nil {
		return commands
	}
	if guard == nil && r.Settings.Centred {
		r.meddled("border")
	}
	if guard == nil && r.Settings.Teamed {
		r.meddled("team")
	}
	return append(commands, w.mendRules(r)...)
}

const (
	dusk   = 12000
	widest = 59_999_968 // a border can be
)

func (w *world) mendRules(r *Round) (commands []protocol.Command) {
	wanted := mccmd.GameRules(r.Config.Game.SecretKillers)
	if r.Config.Game.AlwaysDay {
		wanted["advance_time"] = "false"
	} else if w.traces.Before != nil {
		wanted["advance_time"] = w.traces.Before.Rules["advance_time"]
	}
	for d, dimension := range mc.Dimensions {
		wrong := maps.Clone(wanted)
		for name, value := range wanted {
			// Only the overworld has days, and a version or a server may lack a rule or a dimension.
			if found := r.Settings.In(d)[name]; found == value || found == "" || d > 0 && name == "advance_time" {
				delete(wrong, name)
			} else if w.rules[name] == value {
				r.meddled("rules")
			}
		}
		commands = append(commands, r.Builder.Rules(dimension, wrong)...)
	}
	w.rules = wanted
	return commands
}

func (w *world) moveBorder(r *Round) []protocol.Command {
	if r.Game.Phase == director.Idle {
		return nil
	}
	b := r.scenery.Border
	wanted := course{b.Target, r.Game.Played + b.Left}
	if b.Left == 0 || r.Game.Phase != director.Playing {
		b.Left, wanted = 0, course{target: b.Size}
	}
	if w.border != nil && *w.border == wanted {
		// The audit gives whole blocks. Before 1.21.11 a moving border follows the wall clock, and so runs ahead of a slow server.
		if r.Settings == nil || r.More || math.Abs(float64(r.Settings.Border)-b.Size) <= 1.5 {
			return nil
		}
		if b.Left == 0 {
			r.meddled("border")
		}
	}
	w.border = &wanted
	return r.Builder.Border(b)
}

// giveBack leaves the world as the host had it.
func (w *world) giveBack(r *Round) (commands []protocol.Command) {
	before := w.traces.Before
	if before == nil {
		return nil
	}
	*w = world{traces: w.traces, sent: sent{}, standby: w.standby}
	for d, dimension := range mc.Dimensions {
		commands = append(commands, r.Builder.Rules(dimension, before.In(d))...)
	}
	if before.Weather != "" {
		commands = append(commands, mccmd.TimeOfDay(before.Day), mccmd.Weather(before.Weather))
	}
	return slices.Concat(commands, mccmd.Unguard(before.Centre), r.Builder.Border(director.Border{Size: float64(before.Border)}), []protocol.Command{mccmd.Spawn(before.Spawn)})
}
