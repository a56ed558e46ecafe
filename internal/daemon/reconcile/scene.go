package reconcile

import (
	"fmt"
	"slices"

	"chessuhc/director"
	"chessuhc/director/cards"
	"chessuhc/internal/lang"
	"chessuhc/internal/minecraft/mccmd"
	"chessuhc/internal/minecraft/protocol"
)

// scene is the world that the players stand in.
type scene struct {
	traces *Traces
	sent   map[string][]protocol.Command // the last commands for each part of it
	border *course
}

// course is a border's: a moving one needs no commands while it keeps to it.
type course struct {
	target  float64
	arrives director.Ticks // on State.Played; 0 when still
}

func (s *scene) record(r *Round) {
	if r.Was.Phase == director.Idle && r.Game.Phase == director.Idle {
		// The round before gave the world back.
		s.traces.Before, s.traces.Platforms = nil, nil
	}
	for _, p := range r.scenery.Platforms {
		if !slices.Contains(s.traces.Platforms, p) {
			s.traces.Platforms = append(s.traces.Platforms, p)
		}
	}
}

// ifChanged returns commands unless they are what was last sent for that part of the scene.
func (s *scene) ifChanged(part string, commands ...protocol.Command) []protocol.Command {
	if slices.Equal(s.sent[part], commands) {
		return nil
	}
	s.sent[part] = commands
	return commands
}

// set sends whatever has changed.
func (s *scene) set(r *Round) []protocol.Command {
	b := r.Builder
	commands := slices.Concat(
		s.ifChanged("triggers", b.Triggers(slices.Concat(cards.ReservedVerbs(), r.Rules.Cards.Verbs()))...),
		s.listSpectators(r),
		s.ifChanged("bar", progressBar(r)...))
	switch {
	case r.Enters(director.Paused):
		commands = append(commands, b.Pause()...)
	case r.Was.Phase == director.Paused && r.Game.Phase != director.Paused:
		commands = append(commands, b.Resume()...)
	}
	if r.Game.Phase == director.Idle {
		return append(commands, s.giveBack(r)...)
	}
	commands = slices.Concat(commands,
		s.ifChanged("rules", b.Rules(mccmd.GameRules(r.Config.Game.SecretKillers))...),
		s.ifChanged("spawn", b.Spawn(director.Spot{Y: 64})),
		s.ifChanged("offline", b.Offline(r.say("daemon.hud.offline"))),
		s.ifChanged("team", b.Team(r.scenery.PvP)...),
		s.moveBorder(r))
	for _, p := range r.scenery.Platforms {
		commands = append(commands, s.ifChanged(fmt.Sprint(p), b.Build(p, r.Forced)...)...)
	}
	if game := r.Game; !r.More && (r.Clock != game.Clock || r.Episode != game.Episode) {
		commands = append(commands, b.Clock(r.Tick, game.Clock, game.Episode, game.Phase == director.Playing))
	}
	return commands
}

// giveBack leaves the world as the host had it.
func (s *scene) giveBack(r *Round) []protocol.Command {
	before := s.traces.Before
	if before == nil {
		return nil
	}
	s.border = nil
	return slices.Concat(
		s.ifChanged("rules", r.Builder.Rules(before.Rules)...),
		s.ifChanged("spawn", r.Builder.Spawn(before.Spawn)),
		r.Builder.Border(director.Border{Size: float64(before.Border)}))
}

// listSpectators adds to the pack's list, and sends it afresh only when someone has left it.
func (s *scene) listSpectators(r *Round) []protocol.Command {
	var names []string
	for _, st := range r.standings {
		if st.Mode == director.Spectator {
			names = append(names, st.Name)
		}
	}
	old, now := s.sent["out"], r.Builder.Out(names)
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
			commands = append(commands, s.ifChanged(fmt.Sprint(p), r.Builder.Raze(p, r.Forced)...)...)
		}
	}
	return commands
}

func (s *scene) moveBorder(r *Round) []protocol.Command {
	b := r.scenery.Border
	wanted := course{b.Target, r.Game.Played + b.Left}
	if b.Left == 0 || r.Game.Phase != director.Playing {
		b.Left, wanted = 0, course{target: b.Size}
	}
	if s.border != nil && *s.border == wanted {
		return nil
	}
	s.border = &wanted
	return r.Builder.Border(b)
}

func progressBar(r *Round) []protocol.Command {
	if r.Bar.Total == 0 {
		return []protocol.Command{r.Builder.NoProgress()}
	}
	return r.Builder.Progress(lang.Render(r.Config.Language, r.Bar.Label), r.Bar.Done, r.Bar.Total)
}
