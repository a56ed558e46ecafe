package reconcile

import (
	"fmt"
	"slices"

	"chessuhc/director"
	"chessuhc/internal/lang"
	"chessuhc/internal/minecraft/mccmd"
	"chessuhc/internal/minecraft/protocol"
)

// scene is what the game adds to the world for everyone: triggers, platforms, the shared part of the HUD.
type scene struct {
	traces *Traces
	sent   sent
	verbs  []string // only grows, so that a deleted card's verb still gets an answer
}

func (s *scene) record(r *Round) {
	if r.Was.Phase == director.Idle && r.Game.Phase == director.Idle {
		s.traces.Platforms = nil // the round before took them away
	}
	for _, p := range r.scenery.Platforms {
		if !slices.Contains(s.traces.Platforms, p) {
			s.traces.Platforms = append(s.traces.Platforms, p)
		}
	}
}

// set sends whatever has changed.
func (s *scene) set(r *Round) []protocol.Command {
	square := 0 // particles would pile up in a pause
	if r.Game.Phase == director.Playing {
		square = r.Game.Square
	}
	commands := slices.Concat(
		s.addTriggers(r),
		s.listSpectators(r),
		s.sent.ifChanged("bar", progressBar(r)...),
		s.sent.ifChanged("edges", mccmd.Edges(r.Origin.ToWorld(director.Spot{}), square)))
	switch {
	case r.Enters(director.Paused):
		commands = append(commands, mccmd.Pause())
	case r.Was.Phase == director.Paused && r.Game.Phase != director.Paused:
		commands = append(commands, mccmd.Resume())
	}
	if r.Game.Phase == director.Idle {
		return commands
	}
	commands = append(commands, s.setWords(r)...)
	for _, p := range r.scenery.Platforms {
		commands = append(commands, s.sent.ifChanged(fmt.Sprint(p), mccmd.Build(p, r.Forced)...)...)
	}
	if game := r.Game; !r.More && (r.Clock != game.Clock || r.Episode != game.Episode) {
		commands = append(commands, mccmd.Clock(r.Tick, game.Clock, game.Episode, game.Phase == director.Playing))
	}
	return commands
}

func (s *scene) addTriggers(r *Round) []protocol.Command {
	known := len(s.verbs)
	for _, verb := range r.Rules.Verbs() {
		if !slices.Contains(s.verbs, verb) {
			s.verbs = append(s.verbs, verb)
		}
	}
	if len(s.verbs) == known {
		return nil
	}
	return mccmd.Triggers(s.verbs)
}

func (s *scene) setWords(r *Round) (commands []protocol.Command) {
	say := func(code, id string) string { return lang.Render(code, director.Say("daemon.hud."+id)) }
	for _, code := range []string{lang.English, lang.French} {
		if s.sent[code] == nil {
			words := append(r.Builder.HUDWords(code, say(code, "episode"), say(code, "offline")),
				r.Builder.PowerItem(code, say(code, "item"), []string{say(code, "item_click"), say(code, "item_sneak")}))
			commands = append(commands, s.sent.ifChanged(code, words...)...)
		}
		note := ""
		if r.Game.Phase == director.Paused {
			note = say(code, "paused")
		}
		commands = append(commands, s.sent.ifChanged("note "+code, r.Builder.HUDNote(code, note))...)
	}
	return append(commands, s.sent.ifChanged("rejoined", r.Builder.Rejoined(say(r.Config.Language, "offline")))...)
}

// listSpectators adds to the pack's list, and sends it afresh only when someone has left it.
func (s *scene) listSpectators(r *Round) []protocol.Command {
	var names []string
	for _, st := range r.standings {
		if st.Mode == director.Spectator {
			names = append(names, st.Name)
		}
	}
	old, now := s.sent["out"], mccmd.Out(names)
	s.sent["out"] = now
	added := slices.DeleteFunc(slices.Clone(now), func(c protocol.Command) bool { return slices.Contains(old, c) })
	if len(old)+len(added) == len(now) {
		return added
	}
	return now
}

// strike removes the platforms that are no longer wanted.
func (s *scene) strike(r *Round) (commands []protocol.Command) {
	for _, p := range s.traces.Platforms {
		if !slices.Contains(r.scenery.Platforms, p) {
			commands = append(commands, s.sent.ifChanged(fmt.Sprint(p), mccmd.Raze(p, r.Forced)...)...)
		}
	}
	return commands
}

func progressBar(r *Round) []protocol.Command {
	if r.Bar.Total == 0 {
		return []protocol.Command{mccmd.NoProgress()}
	}
	return mccmd.Progress(lang.Render(r.Config.Language, r.Bar.Label), r.Bar.Done, r.Bar.Total)
}

// WithProgress has a long list of commands move a bar along as it is run, so that players on a far server see what they wait for.
func WithProgress(commands []protocol.Command, label string) []protocol.Command {
	const steps = 8
	shown := mccmd.Progress(label, 0, steps)
	for i, step := 0, 0; i < len(commands); i++ {
		if reached := i * steps / len(commands); reached > step && !commands[i].Tied {
			shown, step = append(shown, mccmd.Progressed(reached)), reached
		}
		shown = append(shown, commands[i])
	}
	return append(shown, mccmd.NoProgress())
}
