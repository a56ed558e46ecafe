// Package board owns the ground that a game is played on: its pre-generation,
// the structures that stand on it, and the search for safe places to put players.
package board

import (
	"math/rand/v2"

	"chessuhc/director"
	"chessuhc/internal/daemon/view"
	"chessuhc/internal/history"
	"chessuhc/internal/lang"
	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/minecraft/protocol"
	"chessuhc/internal/setup/config"
	"chessuhc/internal/world"
	"chessuhc/internal/world/terrain"
)

// Stored is the parts of the state file that a Board owns.
type Stored struct {
	Sites  []terrain.Site  // the structures that stand
	Pregen *terrain.Pregen // nil when none has started
}

// Notes is what a Board stores about one lobby and its game, and where earlier ones were.
type Notes struct {
	Forced  []mc.Chunk     `json:"forced,omitempty"` // the chunks that the host keeps loaded
	Origin  terrain.Origin `json:"origin,omitzero"`
	Unsaved bool           `json:"unsaved,omitempty"` // the server has not saved the structures yet
	Used    []ground       `json:"used,omitempty"`    // where this world's lobbies have been, the latest last
}

// Board is the ground of one world.
type Board struct {
	stored *Stored
	notes  *Notes
	chance *rand.Rand
	items  map[string]bool // those that the server is known to have

	// While players wait in the lobby, the deal's searches are tried out, so that the deal itself finds their answers here.
	atlas     terrain.Atlas
	seed      uint64 // of the structures' places; 0 until it is drawn
	rehearsed bool
}

// New returns the board that is stored.
func New(stored *Stored, notes *Notes, chance *rand.Rand) *Board {
	return &Board{stored: stored, notes: notes, chance: chance, items: map[string]bool{}}
}

// Origin is where the board lies, from the opening of one lobby to the next.
func (b *Board) Origin() terrain.Origin { return b.notes.Origin }

// Open clears away the last game's structures, moves the board to where the config has it, and starts to generate it.
func (b *Board) Open(cfg *config.Config, game director.State) []protocol.Command {
	b.forgetLobby()
	b.notes.Origin = cfg.Centre
	b.remember(ground{cfg.Centre, game.Square})
	commands := b.Clear()
	if p := b.stored.Pregen; p != nil && (p.Finished() || p.Origin != cfg.Centre || p.Square != game.Square) {
		commands, b.stored.Pregen = append(commands, batched("", p.Drop())...), nil
	}
	if cfg.World.Pregenerate && b.stored.Pregen == nil {
		b.stored.Pregen = terrain.NewPregen(game.Square)
		b.stored.Pregen.Origin = cfg.Centre
	}
	return commands
}

func (b *Board) forgetLobby() { b.atlas, b.seed, b.rehearsed = terrain.Atlas{}, 0, false }

// Build puts up the structures of a deal.
func (b *Board) Build(cfg *config.Config, sites []terrain.Site) []protocol.Command {
	b.forgetLobby()
	b.stored.Sites, b.notes.Unsaved = sites, true
	return b.place(cfg)
}

// Restore puts up again the structures that a crash may have undone.
func (b *Board) Restore(cfg *config.Config) []protocol.Command {
	clear(b.items) // the server may have been upgraded
	if b.stored.Pregen != nil {
		b.stored.Pregen.ServerRestarted()
	}
	if !b.notes.Unsaved {
		return nil
	}
	return b.place(cfg)
}

// WorldSaved says that a crash can no longer undo the structures.
func (b *Board) WorldSaved() { b.notes.Unsaved = false }

func (b *Board) place(cfg *config.Config) (commands []protocol.Command) {
	for _, site := range b.stored.Sites {
		if s, found := structure(cfg, site.ID); found {
			commands = append(commands, batched("place and fill the structure "+site.ID, site.Commands(s.Settings, b.notes.Forced))...)
		}
	}
	return commands
}

// Clear takes the structures away.
func (b *Board) Clear() (commands []protocol.Command) {
	for _, site := range b.stored.Sites {
		commands = append(commands, batched("remove the structure "+site.ID, site.Removal(b.notes.Forced))...)
	}
	b.stored.Sites, b.notes.Unsaved = nil, false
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

// Announced lists the structures that everyone has been told of.
func (b *Board) Announced(cfg *config.Config, game director.State) (all []view.Landmark) {
	for _, site := range b.stored.Sites {
		if site.Announce {
			all = append(all, view.Landmark{ID: site.ID, Square: squareOf(site, game).String(), Name: nameOf(cfg, site.ID)})
		}
	}
	return all
}

// Public is the director's event for those of some sites that players may know of.
func Public(cfg *config.Config, sites []terrain.Site, game director.State) (ev director.Landmarks) {
	for _, site := range sites {
		if site.Announce {
			ev.List = append(ev.List, director.Landmark{Name: nameOf(cfg, site.ID), Square: squareOf(site, game)})
		}
	}
	return ev
}

// Landmarks lists every structure, for the file of a finished game.
func (b *Board) Landmarks(cfg *config.Config) (all []history.Landmark) {
	for _, site := range b.stored.Sites {
		centre := site.Centre()
		all = append(all, history.Landmark{Name: nameOf(cfg, site.ID), X: int(centre.X), Z: int(centre.Z)})
	}
	return all
}

func squareOf(site terrain.Site, game director.State) director.Square {
	centre := site.Centre()
	return director.SquareAt(game.Square, centre.X, centre.Z)
}

// structuresOf lists the config's structures as the world package takes them.
func structuresOf(cfg *config.Config) []world.Structure {
	all := make([]world.Structure, len(cfg.Structures))
	for i, s := range cfg.Structures {
		all[i] = s.Placeable()
	}
	return all
}

func structure(cfg *config.Config, id string) (world.Structure, bool) {
	for _, s := range cfg.Structures {
		if s.ID == id {
			return s.Placeable(), true
		}
	}
	return world.Structure{}, false
}

// nameOf falls back on the id, for a structure whose file has gone since it was placed.
func nameOf(cfg *config.Config, id string) map[string]string {
	if s, found := structure(cfg, id); found {
		return map[string]string{lang.English: s.Name(lang.English), lang.French: s.Name(lang.French)}
	}
	return map[string]string{lang.English: id}
}
