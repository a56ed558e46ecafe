package daemon

import (
	"context"
	"errors"

	"chessuhc/director"
	"chessuhc/internal/lang"
	"chessuhc/internal/minecraft/protocol"
	"chessuhc/internal/setup/config"
	"chessuhc/internal/world"
	"chessuhc/internal/world/terrain"
)

// structuresOf lists the config's structures as the world package takes them.
func structuresOf(cfg *config.Config) []world.Structure {
	all := make([]world.Structure, len(cfg.Structures))
	for i, s := range cfg.Structures {
		all[i] = s.Placeable()
	}
	return all
}

func (d *Daemon) structure(id string) (world.Structure, bool) {
	for _, s := range d.config.Structures {
		if s.ID == id {
			return s.Placeable(), true
		}
	}
	return world.Structure{}, false
}

// structureName falls back on the id, for a structure whose file has gone since it was placed.
func (d *Daemon) structureName(id string) map[string]string {
	if s, found := d.structure(id); found {
		return map[string]string{lang.English: s.Name(lang.English), lang.French: s.Name(lang.French)}
	}
	return map[string]string{lang.English: id}
}

// planSites finds ground for the structures of a deal, and announces those that should be.
func (d *Daemon) planSites(ctx context.Context, w *work) error {
	var usable []world.Structure
	for _, s := range structuresOf(d.config) {
		if err := s.CheckVersion(d.stage.Version); err == nil {
			usable = append(usable, s)
		} else if s.Settings.Enabled {
			w.advice = append(w.advice, director.Plain(err.Error()))
		}
	}
	// A seed of its own: the structures are in plain view, and must not give the deal away.
	sites, short, err := terrain.Plan(ctx, terrain.Surveyor(d.link), usable, d.chance.Uint64(), d.borderHalf(w))
	if err != nil {
		return err
	}
	w.sites = sites
	for _, s := range short {
		w.advice = append(w.advice, director.Say("daemon.no_room", director.With("Name", director.Text{Local: d.structureName(s.ID)}),
			director.With("Placed", director.Number(s.Placed)), director.With("Wanted", director.Number(s.Wanted))))
	}
	for _, s := range usable {
		var squares director.Text
		for _, site := range sites {
			if site.ID == s.ID && site.Announce {
				squares.List = append(squares.List, director.Plain(squareOf(site, w.state).String()))
			}
		}
		if squares.List != nil {
			w.intents = append(w.intents, director.Tell{To: director.Audience{Everyone: true}, Text: director.Say("daemon.landmark",
				director.With("Name", director.Text{Local: d.structureName(s.ID)}), director.With("Squares", squares))})
		}
	}
	if p := d.record.Pregen; p != nil && !p.Finished() {
		w.advice = append(w.advice, director.Say("daemon.pregen.unfinished"))
	}
	return nil
}

func squareOf(site terrain.Site, game director.State) director.Square {
	centre := site.Centre()
	return director.SquareAt(game.Square, centre.X, centre.Z)
}

func (d *Daemon) placeSites() (commands []protocol.Command) {
	for _, site := range d.record.Sites {
		if s, found := d.structure(site.ID); found {
			commands = append(commands, batched("place and fill the structure "+site.ID, site.Commands(s.Settings, d.record.Evening.Forced))...)
		}
	}
	return commands
}

func (d *Daemon) removeSites() (commands []protocol.Command) {
	for _, site := range d.record.Sites {
		commands = append(commands, batched("remove the structure "+site.ID, site.Removal(d.record.Evening.Forced))...)
	}
	d.record.Sites, d.record.Evening.Unsaved = nil, false
	return commands
}

func batched(purpose string, lines []terrain.Command) []protocol.Command {
	commands := make([]protocol.Command, len(lines))
	for i, line := range lines {
		commands[i].Text = line.Text
		if !line.MayFail {
			commands[i].Must = purpose
		}
	}
	return commands
}

// pregenerate does one slice of the board's generation. It goes on into the game if the deal came early.
func (d *Daemon) pregenerate(ctx context.Context) error {
	r := d.record
	p := r.Pregen
	switch {
	case p == nil:
		return nil
	case r.Game.Phase == director.Idle || !d.config.World.Pregenerate:
		if err := p.Release(ctx, d.link.Exec); err != nil {
			return err
		}
		r.Pregen = nil
		return d.commit()
	case p.Finished():
		return nil
	}
	chores := terrain.Chores{ClearItems: r.Game.Phase == director.Lobby}
	if w := d.config.World; w.Paint {
		chores.LightBiome, chores.DarkBiome = w.LightBiome, w.DarkBiome
	}
	problem := p.Problem
	// The cursor names the chunks that are forced, so it is saved even after a failure.
	err := errors.Join(p.Step(ctx, d.link.Exec, terrain.Surveyor(d.link), chores), d.commit())
	if p.Problem != problem {
		d.tellHost(director.Plain(p.Problem))
	}
	if p.Finished() {
		d.tellLater(director.Audience{Everyone: true}, director.Say("daemon.pregen.done", director.With("Ocean", director.Number(p.OceanPercent()))), director.ToneInfo)
	}
	return err
}
