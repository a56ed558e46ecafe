package practice

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"chessuhc/internal/sim/practice/catalog"
	"chessuhc/internal/sim/practice/nbt"
	"chessuhc/internal/sim/practice/syntax"
	"chessuhc/internal/sim/practice/terrain"
	"chessuhc/internal/sim/practice/text"
	"chessuhc/internal/sim/practice/wire"
)

// Terrain is a kind of landscape.
type Terrain = terrain.Shape

// The landscapes of the overworld.
const (
	Varied = terrain.Varied // hills, seas, lava pools and trees
	Flat   = terrain.Flat   // grass everywhere; players stand at y 64
	Ocean  = terrain.Ocean  // almost no land
	Forest = terrain.Forest // as Flat, under grass and flowers, and from 1.21.5 leaf litter and bushes
)

// Options says what kind of server to be. The zero value is the newest vanilla one.
type Options struct {
	Version string  // one of Versions(); by default that of the world or its packs, or else the newest
	Seed    int64   // for a new world's terrain, and for all chance
	Terrain Terrain // for a new world
	Paper   bool    // act as Paper does
	Folia   bool    // act as Folia does: as Paper, but with none of the commands that a pack needs
	NoLog   bool    // write no logs/latest.log
	// WalkOnly keeps bots from fighting and from using commands.
	WalkOnly bool
	// ExtraIDs are accepted as items and blocks, besides the common ones that the server knows.
	ExtraIDs []string
	// Properties take the place of those in server.properties, which is left as it is.
	// If there is no such file, they are written into the new one.
	Properties map[string]string
	// Echo, if set, gets each line of the log, as a server's terminal does. It must not call the server.
	Echo func(line string)
}

// Server is one running server.
type Server struct {
	mu      sync.Mutex
	waiting atomic.Int32 // callers that Run should let in before its next tick
	stopped chan struct{}
	failure error // the first file that could not be written

	dir      string
	options  Options
	version  version
	settings settings
	ids      *catalog.Catalog
	ops      []operator
	invited  []account // the whitelist

	log      *logFile
	records  *records
	export   *export
	listener *wire.Listener
	remote   remote

	roster roster
	origin
	level
	scoreboard
	dimensions [3]*dimension
	players    []*player // online, in order of joining
	entities   []*entity // all but players, oldest first
	stirred    bool      // items have come or gone since entities were saved
	logins     int
	packs      *packs
	available  map[string]*pack     // what the latest scan of the folder found
	dialogs    map[string]text.Menu // those registered at the start
	machine

	clock      int // ticks since the start, frozen and paused ones included
	idle       int // ticks with nobody online
	unsaved    int // ticks since the last autosave
	frozen     bool
	tickTime   time.Duration
	reloadLeft int      // ticks that a slow reload still takes
	deferred   []string // RCON commands that wait for it
	stopping   bool

	versionUntil int  // the clock until which Paper knows its version
	ownBoards    bool // a plugin gives each player a scoreboard

	dice, luck  *rand.Rand // for commands, and for the world
	stats       Stats
	modes       []ModeChange
	cues        map[string]*cues // by player
	borderSaved border
}

// Open starts a server in dir, which is created if need be. Its clock stands still until it is advanced.
func Open(dir string, options Options) (*Server, error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	options.Paper = options.Paper || options.Folia
	s := &Server{dir: dir, options: options, stopped: make(chan struct{}), cues: map[string]*cues{}, tickTime: 5 * time.Millisecond}
	if err := s.start(); err != nil {
		s.closeFiles()
		return nil, err
	}
	return s, nil
}

func (s *Server) start() (err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.settings, err = readSettings(s.dir, s.options); err != nil {
		return err
	}
	if err := errors.Join(readJSON(filepath.Join(s.dir, "ops.json"), &s.ops), s.readWhitelist()); err != nil {
		return err
	}
	saved, err := s.readWorld()
	if err != nil {
		return err
	}
	if s.version, err = findVersion(cmp.Or(s.options.Version, saved.Version, s.guessVersion())); err != nil {
		return err
	}
	s.settings.whitelist = s.settings.whitelist || s.settings.whitelistUnset && s.version.since("26.3")
	s.ids = catalog.New(s.version.since)
	for _, id := range s.options.ExtraIDs {
		s.ids.Items[syntax.Qualify(id)], s.ids.Blocks[syntax.Qualify(id)] = true, true
	}
	// The port is taken first, so that a second server on the same folder leaves the first one's files alone.
	if err := s.bind(); err != nil {
		return err
	}
	if s.log, err = openLog(s.dir, s.options); err != nil {
		return err
	}
	s.infof("Starting minecraft server version %s", s.version.id)
	s.infof("Preparing level %q", s.settings.level)
	if s.records, err = openRecords(s.dir); err != nil {
		return err
	}
	if err := s.restore(saved); err != nil {
		return err
	}
	if err := s.setUpPaper(); err != nil {
		return err
	}
	s.export = newExport(s.version.id + "-" + s.options.flavour())
	if err := s.loadPacks(s.withNewPacks()); err != nil {
		return fmt.Errorf("failed to load data packs, can't proceed with server load: %w", err)
	}
	s.saveWorld()
	s.announceReady()
	return s.failure
}

func (s *Server) worldPath(parts ...string) string {
	return filepath.Join(append([]string{s.settings.world}, parts...)...)
}

// lock waits for the gap between two ticks.
func (s *Server) lock() {
	s.waiting.Add(1)
	s.mu.Lock()
	s.waiting.Add(-1)
}

// unlock first finishes what the caller's commands have begun.
func (s *Server) unlock() {
	defer s.mu.Unlock()
	if s.stopping && s.running() {
		s.shutDown()
	}
	s.writePlayers()
	s.keep(s.records.flush())
}

// keep remembers the first failure to write, for Close to return.
func (s *Server) keep(err error) {
	if err != nil && s.failure == nil {
		s.failure = err
		s.logf("ERROR", "Failed to save: %v", err)
	}
}

func (s *Server) running() bool {
	select {
	case <-s.stopped:
		return false
	default:
		return true
	}
}

// Version returns the release that the server acts as.
func (s *Server) Version() string { return s.version.id }

// Stopped is closed once the server has stopped, by Close, Crash or the stop command.
func (s *Server) Stopped() <-chan struct{} { return s.stopped }

// Close stops the server cleanly, saving everything. It returns the first failure to write a file.
func (s *Server) Close() error { return s.end(s.shutDown) }

// Crash ends the server as a power cut would. Chunks are up to date; players are
// as of their last logout or save; scores and storage are as of the last save.
func (s *Server) Crash() {
	_ = s.end(func() { // a crash has nobody to report to
		s.saveChunks()
		s.halt()
	})
}

func (s *Server) end(how func()) error {
	s.lock()
	if s.running() {
		how()
	}
	err := s.failure
	s.unlock()
	if s.listener != nil {
		s.listener.Wait()
	}
	return err
}

func (s *Server) shutDown() {
	s.infof("Stopping server")
	s.infof("Saving players")
	for len(s.players) > 0 {
		s.disconnect(s.players[0], "Server closed")
	}
	s.infof("Saving worlds")
	s.saveWorld()
	s.halt()
}

func (s *Server) halt() {
	close(s.stopped)
	s.closeFiles()
}

func (s *Server) closeFiles() {
	if s.listener != nil {
		s.listener.Close()
	}
	s.keep(errors.Join(s.records.close(), s.export.flush(), s.log.close()))
}

// level is the part of a world that is saved with its scores.
type level struct {
	Time              int
	Ahead             [3]int     // of Time, each world's clock on Paper
	Timers            [3][]timer // soonest first
	Spawn             terrain.Pos
	Difficulty        string
	DayTime           [3]int // by world
	Weather           weather
	Rules             [3]map[string]int // by modern name; only Paper uses more than the first
	Borders           [3]border         // one for all before 1.21.9
	Storage           map[string]nbt.Compound
	Teams             []*team
	Bossbars          map[string]*bossbar
	Enabled, Disabled []string // data packs; later ones win
}
