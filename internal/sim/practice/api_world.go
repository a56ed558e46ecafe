package practice

import (
	"maps"
	"slices"

	"chessuhc/internal/sim/practice/terrain"
)

// Block returns the id of a block in the overworld, loaded or not.
func (s *Server) Block(x, y, z int) string {
	s.lock()
	defer s.unlock()
	return s.dimensions[overworld].At(terrain.Pos{X: x, Y: y, Z: z}).ID
}

// Biome returns the id of a biome in the overworld. All is plains until fillbiome changes it.
func (s *Server) Biome(x, y, z int) string {
	s.lock()
	defer s.unlock()
	return s.dimensions[overworld].Biome(terrain.Pos{X: x, Y: y, Z: z})
}

// Container returns what a chest or the like in the overworld holds.
func (s *Server) Container(x, y, z int) []Item {
	s.lock()
	defer s.unlock()
	return s.viewItems(s.contents(s.dimensions[overworld], terrain.Pos{X: x, Y: y, Z: z}))
}

// Drop is an item on the ground.
type Drop struct {
	Item
	Dimension   string
	X, Y, Z     float64
	Moving      bool
	PickupDelay int
}

// Drops lists the items on the ground, oldest first. They vanish after five minutes.
func (s *Server) Drops() (drops []Drop) {
	s.lock()
	defer s.unlock()
	for _, e := range s.entities {
		if e.Kind == kindItem {
			drops = append(drops, Drop{s.viewItem(e.Stack, 0), dimensionIDs[e.Dim], e.Pos.X, e.Pos.Y, e.Pos.Z, e.Motion != vec{}, e.Delay})
		}
	}
	return drops
}

// ForcedChunks lists the overworld's.
func (s *Server) ForcedChunks() []Chunk {
	s.lock()
	defer s.unlock()
	return s.dimensions[overworld].forcedChunks()
}

// Stats counts the server's work since it started.
type Stats struct {
	RoundTrips int // RCON requests but logins, those that only mark the end of a reply included
	// Commands counts each command or function line once per executor that
	// reaches its end, and once if none does.
	Commands    int
	LastTick    int // the commands of the latest tick alone
	PlayerReads int // reads of a player's NBT, each of which costs a real server the whole player
	MacroLines  int // parsed; a function remembers only its last 8 sets of arguments
	Clears      int // of a player; each raises the state id of their menu, even if it finds nothing
	Reloads     int // of the data packs, not counting the start
	Saves       int // by save-all
	Ticks       int // frozen and paused ones included
	GameTime    int // the overworld's, which outlives a restart
	Frozen      bool
}

// Stats returns the counts so far.
func (s *Server) Stats() Stats {
	s.lock()
	defer s.unlock()
	stats := s.stats
	stats.RoundTrips, stats.Ticks, stats.GameTime, stats.Frozen = int(s.remote.packets.Load()), s.clock, s.Time, s.frozen
	return stats
}

// World is the state of the overworld.
type World struct {
	DayTime int    // 0 to 23999; 6000 is noon
	Weather string // "clear", "rain" or "thunder", as last set
	Border  Border
	Rules   map[string]int // by their names from 1.21.11; true is 1
}

// Border is a world border, which may be moving.
type Border struct{ X, Z, Size float64 }

// World returns a copy of the overworld's state.
func (s *Server) World() World {
	s.lock()
	defer s.unlock()
	b, w := s.border(overworld), s.Weather
	return World{
		s.DayTime[overworld] % dayTicks, []string{"clear", "rain", "thunder"}[bit(w.Raining)+bit(w.Thundering)],
		Border{b.X, b.Z, b.Size}, maps.Clone(s.rules(overworld)),
	}
}

// ModeChange is a change of game mode, which every client's tab list shows however short it is.
type ModeChange struct {
	Tick       int // as in Stats.Ticks
	Name, Mode string
}

// ModeChanges lists those since the start, oldest first.
func (s *Server) ModeChanges() []ModeChange {
	s.lock()
	defer s.unlock()
	return slices.Clone(s.modes)
}
