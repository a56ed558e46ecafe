package daemon

import (
	"fmt"
	"slices"

	"chessuhc/director"
	"chessuhc/internal/lang"
	"chessuhc/internal/minecraft/mccmd"
	"chessuhc/internal/minecraft/protocol"
	"chessuhc/internal/ui/panel"
	"chessuhc/internal/world/terrain"
)

// menuVerbs are the triggers that exist whatever the cards.
var menuVerbs = []string{"role", "menu", "position", "player", "hud", "lang", "help", panel.VerbAdmin, panel.VerbStructures}

// assert returns commands unless they are what was last sent for that part of the scene.
func (d *Daemon) assert(part string, commands ...protocol.Command) []protocol.Command {
	if slices.Equal(d.shown.scene[part], commands) {
		return nil
	}
	d.shown.scene[part] = commands
	return commands
}

// setScene sends whatever has changed in the world that the players stand in.
func (d *Daemon) setScene(scenery director.Scenery, standings []director.Standing, poll protocol.Poll) []protocol.Command {
	game := d.record.Game
	commands := slices.Concat(
		d.assert("triggers", d.stage.Triggers(slices.Concat(menuVerbs, d.rules.Cards.Verbs()))...),
		d.listSpectators(standings),
		d.assert("progress", d.progressBar()...))
	if game.Phase == director.Idle {
		return commands
	}
	commands = slices.Concat(commands,
		d.assert("rules", d.stage.Rules(mccmd.GameRules(d.config.Game.SecretKillers))...),
		d.assert("spawn", d.stage.Spawn(director.Spot{Y: 64})),
		d.assert("offline", d.stage.Offline(lang.Render(d.config.Language, director.Say("daemon.hud.offline")))),
		d.assert("team", d.stage.Team(scenery.PvP)...),
		d.moveBorder(scenery.Border))
	for _, p := range scenery.Platforms {
		if !slices.Contains(d.record.Evening.Platforms, p) {
			d.record.Evening.Platforms, d.unsaved = append(d.record.Evening.Platforms, p), true
		}
		commands = append(commands, d.assert(fmt.Sprint(p), d.stage.Build(p, d.record.Evening.Forced)...)...)
	}
	if !poll.More && (poll.Clock != game.Clock || poll.Episode != game.Episode) {
		commands = append(commands, d.stage.Clock(poll.Tick, game.Clock, game.Episode, game.Phase == director.Playing))
	}
	return commands
}

// listSpectators adds to the pack's list, and sends it afresh only when someone has left it.
func (d *Daemon) listSpectators(standings []director.Standing) []protocol.Command {
	var names []string
	for _, st := range standings {
		if st.Mode == director.Spectator {
			names = append(names, st.Name)
		}
	}
	old, now := d.shown.scene["out"], d.stage.Out(names)
	d.shown.scene["out"] = now
	added := slices.DeleteFunc(slices.Clone(now), func(c protocol.Command) bool { return slices.Contains(old, c) })
	if len(old)+len(added) == len(now) {
		return added
	}
	return now
}

// strikeScene removes the platforms that are no longer wanted. They stay in the
// record for the evening, since a crash can bring their blocks back.
func (d *Daemon) strikeScene(scenery director.Scenery) (commands []protocol.Command) {
	evening := &d.record.Evening
	for _, p := range evening.Platforms {
		if !slices.Contains(scenery.Platforms, p) {
			commands = append(commands, d.assert(fmt.Sprint(p), d.stage.Raze(p, evening.Forced)...)...)
		}
	}
	if d.record.Game.Phase == director.Idle {
		evening.Platforms = nil
	}
	return commands
}

// shownBorder is a border's course: a moving one needs no commands while it keeps to it.
type shownBorder struct {
	target  float64
	arrives director.Ticks // on State.Played; 0 when still
}

func (d *Daemon) moveBorder(b director.Border) []protocol.Command {
	game := d.record.Game
	course := shownBorder{b.Target, game.Played + b.Left}
	if b.Left == 0 || game.Phase != director.Playing {
		b.Left, course = 0, shownBorder{target: b.Size}
	}
	if d.shown.border != nil && *d.shown.border == course {
		return nil
	}
	d.shown.border = &course
	return d.stage.Border(b)
}

func (d *Daemon) progressBar() []protocol.Command {
	p := d.record.Pregen
	if p == nil || p.Finished() || d.record.Game.Phase != director.Lobby {
		return []protocol.Command{d.stage.NoProgress()}
	}
	done, total := p.Progress()
	return d.stage.Progress(lang.Render(d.config.Language, director.Say("daemon.pregen.bar")), done, total)
}

// openEvening clears away the last game, for a clean slate.
func (d *Daemon) openEvening() []protocol.Command {
	r := d.record
	commands := append(d.shredReceipts(), d.removeSites()...)
	// Never the last number, whose receipts some players still hold.
	r.Evening.Number, r.Evening.Reveals = (r.Evening.Number+d.chance.IntN(1<<24-1))%(1<<24)+1, nil
	d.public.feed = nil
	if d.config.World.Pregenerate && (r.Pregen == nil || r.Pregen.Finished()) {
		r.Pregen = terrain.NewPregen(r.Game.Square)
	}
	d.saveWorld() // or a crash would lose the world's id, and make it look like another
	return commands
}

// closeEvening gives the world back as the host had it.
func (d *Daemon) closeEvening() []protocol.Command {
	r := d.record
	commands := d.removeSites()
	if b := r.Evening.Before; b != nil {
		commands = slices.Concat(commands, d.stage.Rules(b.Rules), d.stage.Border(director.Border{Size: float64(b.Border)}))
		commands = append(commands, d.stage.Spawn(b.Spawn))
	}
	r.Evening.Before, r.Evening.Reveals = nil, nil
	d.shown.border = nil
	delete(d.shown.scene, "rules")
	delete(d.shown.scene, "spawn")
	d.saveWorld()
	return commands
}
