package practice

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"chessuhc/internal/sim/practice/terrain"
)

const (
	overworld = 0
	nether    = 1
)

var dimensionIDs = []string{"minecraft:overworld", "minecraft:the_nether", "minecraft:the_end"}

type dimension struct {
	*terrain.World
	index  int
	forced map[terrain.ChunkPos]int // the clock when each was forced
}

func (d *dimension) scale() float64 { return float64(1 + 7*bit(d.index == nether)) }

// generationTicks is how long the chunks around a forced chunk, or around a player who has just arrived, take.
const generationTicks = 8

func apart(a, b terrain.ChunkPos) int { return max(a.X-b.X, b.X-a.X, a.Z-b.Z, b.Z-a.Z) }

// loaded reports whether commands can reach a chunk. A forced one is there at once, its 5x5 a little later.
func (s *Server) loaded(d *dimension, at terrain.ChunkPos) bool {
	if _, forced := d.forced[at]; forced || s.attended(d, at, s.settings.viewDistance, 3) {
		return true
	}
	for dx := -2; dx <= 2 && len(d.forced) > 0; dx++ {
		for dz := -2; dz <= 2; dz++ {
			if s.settled(d, terrain.ChunkPos{X: at.X + dx, Z: at.Z + dz}) {
				return true
			}
		}
	}
	return false
}

// ticking is what `execute if loaded` asks, which lags behind loaded.
func (s *Server) ticking(d *dimension, at terrain.ChunkPos) bool {
	if s.settled(d, at) {
		return true
	}
	return s.nearSpawn(d, at, 2) || slices.ContainsFunc(s.players, func(p *player) bool {
		return s.clock-p.arrived >= generationTicks && s.loads(p, d, at, min(s.settings.viewDistance, s.settings.simulationDistance))
	})
}

func (s *Server) settled(d *dimension, at terrain.ChunkPos) bool {
	since, forced := d.forced[at]
	return forced && s.clock-since >= generationTicks
}

// nearSpawn is for the spawn chunks, which 1.21.9 did away with.
func (s *Server) nearSpawn(d *dimension, at terrain.ChunkPos, radius int) bool {
	return d.index == overworld && apart(at, s.Spawn.Chunk()) <= radius && !s.version.since("1.21.9")
}

func (s *Server) attended(d *dimension, at terrain.ChunkPos, playerRadius, spawnRadius int) bool {
	for _, p := range s.players {
		if s.loads(p, d, at, playerRadius*bit(s.clock-p.arrived >= generationTicks)) {
			return true
		}
	}
	return s.nearSpawn(d, at, spawnRadius)
}

func (s *Server) loads(p *player, d *dimension, at terrain.ChunkPos, radius int) bool {
	return p.Dim == d.index && apart(at, p.Pos.block().Chunk()) <= radius &&
		(p.Mode != spectator || s.rule(d.index, "spectators_generate_chunks") != 0)
}

func (d *dimension) forcedChunks() []terrain.ChunkPos {
	return slices.SortedFunc(maps.Keys(d.forced), func(a, b terrain.ChunkPos) int { return cmp.Or(a.X-b.X, a.Z-b.Z) })
}

func spellChunk(at terrain.ChunkPos) string { return fmt.Sprintf("[%d, %d]", at.X, at.Z) }

func (p *parser) forceload() action {
	verb := p.choice("add remove query", "")
	if verb == "query" {
		return p.queryForced()
	}
	if verb == "remove" && p.optional("all") {
		return func(src *source) (int, error) {
			clear(src.dim.forced)
			src.announcef("Unmarked all force loaded chunks in %s", dimensionIDs[src.dim.index])
			return 0, nil
		}
	}
	from := p.column(whole)
	to := from
	if p.More() {
		to = p.column(whole)
	}
	return func(src *source) (int, error) {
		area := boxOf(from.at(src).block(), to.at(src).block())
		return src.force(area.low.Chunk(), area.high.Chunk(), verb == "add")
	}
}

func (src *source) force(low, high terrain.ChunkPos, add bool) (int, error) {
	s, d := src.server, src.dim
	if count := (high.X - low.X + 1) * (high.Z - low.Z + 1); count > 256 {
		return 0, s.tooMany("chunks", "area", 256, count)
	}
	var changed []terrain.ChunkPos
	for at := low; at.X <= high.X; at.X++ {
		for at.Z = low.Z; at.Z <= high.Z; at.Z++ {
			if _, forced := d.forced[at]; forced == add {
				continue
			}
			if changed = append(changed, at); add {
				d.forced[at] = s.clock
			} else {
				delete(d.forced, at)
			}
		}
	}
	verb, purpose, nothing := "Unmarked", "for force loading", failure("No chunks were removed from force loading")
	if add {
		verb, purpose, nothing = "Marked", "to be force loaded", "No chunks were marked for force loading"
	}
	switch id := dimensionIDs[d.index]; len(changed) {
	case 0:
		return 0, nothing
	case 1:
		src.announcef("%s chunk %s in %s %s", verb, spellChunk(changed[0]), id, purpose)
	default:
		src.announcef("%s %d chunks in %s from %s to %s %s", verb, len(changed), id, spellChunk(low), spellChunk(high), purpose)
	}
	return len(changed), nil
}

func (s *Server) tooMany(things, where string, most, asked int) error {
	return failf("Too many %s in the specified %s (maximum %d, %sspecified %d)", things, where, most, s.version.from("1.21.9", "but ", ""), asked)
}

func (p *parser) queryForced() action {
	if p.More() {
		column := p.column(whole)
		return func(src *source) (int, error) {
			at, id := column.at(src).block().Chunk(), dimensionIDs[src.dim.index]
			if _, forced := src.dim.forced[at]; !forced {
				return 0, failf("Chunk at %s in %s is not marked for force loading", spellChunk(at), id)
			}
			src.answerf("Chunk at %s in %s is marked for force loading", spellChunk(at), id)
			return 1, nil
		}
	}
	return func(src *source) (int, error) {
		var chunks []string
		for _, at := range src.dim.forcedChunks() {
			chunks = append(chunks, spellChunk(at))
		}
		switch id := dimensionIDs[src.dim.index]; len(chunks) {
		case 0:
			src.server.reply(src.sender, "No force loaded chunks were found in "+id)
		case 1:
			src.answerf("A force loaded chunk was found in %s at: %s", id, chunks[0])
		default:
			src.answerf("%d force loaded chunks were found in %s at: %s", len(chunks), id, strings.Join(chunks, ", "))
		}
		return len(chunks), nil
	}
}
