package practice

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"

	"chessuhc/internal/sim/practice/nbt"
	"chessuhc/internal/sim/practice/terrain"
	"chessuhc/internal/sim/practice/text"
)

// savedWorld is the file that holds everything but chunks, entities and players.
type savedWorld struct {
	Version string
	Seed    int64
	Terrain Terrain
	Starts  uint64 // so that chance does not repeat itself after a crash
	Guest   bool   // level.dat is a real server's

	Level      level
	Objectives []objective
	Scores     map[string][]score // by holder, in the order of Objectives
	Members    map[string]string  // teams, by holder
	Forced     [3][]terrain.ChunkPos
}

func (s *Server) savePath(name string) string { return s.worldPath("practice", name) }

func (s *Server) readWorld() (saved savedWorld, err error) {
	err = readJSON(s.savePath("world.json"), &saved)
	return saved, err
}

func (s *Server) restore(saved savedWorld) error {
	fresh := saved.Version == ""
	if fresh {
		_, err := os.Stat(s.worldPath("level.dat"))
		saved = savedWorld{Seed: s.options.Seed, Terrain: s.options.Terrain, Guest: err == nil, Level: s.newLevel()}
	}
	if saved.Guest {
		s.logf("WARN", "%s holds a real world; the practice server neither reads nor changes it", s.worldPath())
	}
	saved.Starts++
	s.origin, s.level = origin{saved.Seed, saved.Terrain, saved.Starts, saved.Guest}, saved.Level
	s.dice = rand.New(rand.NewPCG(uint64(saved.Seed), 2*saved.Starts))
	s.luck = rand.New(rand.NewPCG(uint64(saved.Seed), 2*saved.Starts+1))
	s.parsed, s.texts = map[parseKey]*command{}, map[string]*text.Component{}
	s.presetRules()
	s.restoreScores(saved)
	for i, shape := range []Terrain{saved.Terrain, terrain.Nether, Flat} {
		s.dimensions[i] = &dimension{terrain.New(saved.Seed, shape, s.version.since("1.21.5")), i, map[terrain.ChunkPos]int{}}
		for _, at := range saved.Forced[i] {
			s.dimensions[i].forced[at] = 0
		}
		if err := s.restoreChunks(s.dimensions[i]); err != nil {
			return err
		}
	}
	if fresh {
		s.Spawn = s.findLand()
	}
	return errors.Join(os.MkdirAll(s.worldPath("datapacks"), 0o755), readJSON(s.savePath("entities.json"), &s.entities), s.readPlayers())
}

// origin is what a world was made from, and how often it has been started.
type origin struct {
	seed   int64
	shape  Terrain
	starts uint64
	guest  bool
}

func (s *Server) newLevel() level {
	l := level{Weather: weather{Left: clearTicks}, Difficulty: s.settings.difficulty, Storage: map[string]nbt.Compound{}, Bossbars: map[string]*bossbar{}}
	for i := range l.Rules {
		l.Borders[i].Size, l.Rules[i] = widestBorder, map[string]int{}
	}
	return l
}

// findLand looks east of the origin for a dry place to spawn.
func (s *Server) findLand() terrain.Pos {
	for x := 0; x < 256; x += 16 {
		column := s.dimensions[overworld].Column(x, 0)
		if y := column.Above(terrain.Heightmaps["motion_blocking_no_leaves"]); column.At(y - 1).Solid {
			return terrain.Pos{X: x, Y: y}
		}
	}
	return terrain.Pos{Y: 63}
}

func (s *Server) restoreScores(saved savedWorld) {
	s.scoreboard = scoreboard{objectives: map[string]*objective{}, holders: map[string]*holder{}}
	for _, o := range saved.Objectives {
		s.addObjective(s.objective(o.Name), o.Criterion, o.Display)
	}
	for id, scores := range saved.Scores {
		s.holder(id).scores = scores
	}
	for id, team := range saved.Members {
		s.holder(id).team = s.team(team)
	}
}

func (s *Server) journalPath(d *dimension) string {
	return s.savePath(fmt.Sprintf("chunks-%d.jsonl", d.index))
}

func (s *Server) restoreChunks(d *dimension) error {
	journal, err := os.ReadFile(s.journalPath(d))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	var compact bytes.Buffer
	if err = cmp.Or(err, d.Load(bytes.NewReader(journal)), d.Save(&compact)); err != nil {
		return fmt.Errorf("read %s: %w", s.journalPath(d), err)
	}
	return replaceFile(s.journalPath(d), compact.Bytes())
}

// saveChunks writes the blocks and entities that changed. The game does that all the time.
func (s *Server) saveChunks() {
	for _, d := range s.dimensions {
		if d.Unsaved() {
			journal, err := os.OpenFile(s.journalPath(d), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
			if err == nil {
				err = errors.Join(d.Save(journal), journal.Close())
			}
			s.keep(err)
		}
	}
	if s.stirred {
		s.stirred = false
		s.keep(writeJSON(s.savePath("entities.json"), s.entities))
	}
}

// saveWorld writes everything. Whether the game is frozen is not saved.
func (s *Server) saveWorld() {
	saved := savedWorld{
		Version: s.version.id, Seed: s.seed, Terrain: s.shape, Starts: s.starts, Guest: s.guest, Level: s.level,
		Scores: map[string][]score{}, Members: map[string]string{},
	}
	saved.Level.Storage = map[string]nbt.Compound{}
	for id, data := range s.Storage {
		saved.Level.Storage[id] = data.Saved(func() { s.logf("ERROR", "Failed to write NBT String") })
	}
	for _, o := range s.existing {
		saved.Objectives = append(saved.Objectives, *o)
	}
	for _, h := range s.tracked() {
		scores := make([]score, len(s.existing))
		for i, o := range s.existing {
			scores[i] = h.peek(o)
		}
		saved.Scores[h.id] = scores
	}
	for id, h := range s.holders {
		if h.team != nil {
			saved.Members[id] = h.team.Name
		}
	}
	for i, d := range s.dimensions {
		saved.Forced[i] = d.forcedChunks()
	}
	s.keep(writeJSON(s.savePath("world.json"), saved))
	s.keep(s.writeGameFiles())
	s.savePlayers()
	s.unsaved, s.stirred = 0, true
	s.saveChunks()
}
