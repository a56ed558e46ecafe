package practice

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"chessuhc/internal/sim/practice/bots"
	"chessuhc/internal/sim/practice/terrain"
	"chessuhc/internal/sim/practice/text"
)

type gameMode int

const (
	survival gameMode = iota
	creative
	adventure
	spectator
)

var modeNames = []string{"survival", "creative", "adventure", "spectator"}

// player is someone who is online. The exported fields are saved.
type player struct {
	entity

	Name               string
	Mode               gameMode
	Health, Absorption float64
	Fire               int // ticks left to burn
	Fallen             float64
	Levels, Points     int
	Attributes         []attribute
	Effects            [len(effectNames)][]effect // the active one first, then those it hides
	Slots              [slotCount]stack
	Selected           int
	Granted            []string // advancements
	Grave              *terrain.Pos
	GraveDim           int

	Mounted bool // when they left, so that the horse comes back with them
	needs

	footing
	combatant
	controls
	lacks     uint64 // a bit for each effect that a tick need not look at
	vehicle   *entity
	scored    float64 // the health that the criterion last had, or -1
	deadFor   int     // ticks on the death screen
	arrived   int     // the clock when last put down far from where they were
	spam      [2]int
	screen    screen
	bot       *bots.Bot
	teleports int
	gives     int
}

func (s *Server) join(name string, id uuid) (*player, error) {
	// The game itself refuses a space, but Floodgate and proxies let one in.
	if name == "" || len([]rune(name)) > 16 || name != strings.TrimSpace(name) || !utf8.ValidString(name) || !text.Typeable(name) {
		return nil, fmt.Errorf("%q cannot join: a name is 1 to 16 printable characters, with no space at either end", name)
	}
	if !s.running() {
		return nil, errors.New("the server has stopped")
	}
	if s.byName(name) != nil || slices.ContainsFunc(s.players, func(p *player) bool { return p.UUID == id }) {
		return nil, fmt.Errorf("%s is already online", name)
	}
	if !s.admits(id) {
		s.infof("%s (/127.0.0.1:50000) lost connection: You are not white-listed on this server!", name)
		return nil, fmt.Errorf("%s cannot join: the whitelist is on; type `whitelist add %[1]s` or `whitelist off` at the console", name)
	}
	if op := s.operator(id); len(s.players) >= s.settings.maxPlayers && (op == nil || !op.Bypasses) {
		s.infof("%s (/127.0.0.1:50000) lost connection: The server is full!", name)
		return nil, fmt.Errorf("%s cannot join: the server is full; raise max-players, now %d, in server.properties", name, s.settings.maxPlayers)
	}
	p, err := s.loadPlayer(id)
	if err != nil {
		return nil, err
	}
	formerly := ""
	if p.Name != "" && !strings.EqualFold(p.Name, name) {
		formerly = " (formerly known as " + p.Name + ")"
	}
	p.Name, p.player, p.scores = name, p, s.holder(name)
	if s.settings.forceMode {
		p.Mode = s.settings.mode
	}
	if s.enterWorld(p); p.Mounted {
		s.mount(p)
	}
	s.logLogin(p)
	s.broadcast(p.label().String() + formerly + " joined the game")
	s.players = append(s.players, p)
	return p, nil
}

func (s *Server) logLogin(p *player) {
	s.logins++
	if s.settings.online {
		s.log.write(fmt.Sprintf("User Authenticator #%d", s.logins), "INFO", fmt.Sprintf("UUID of player %s is %s", p.Name, p.UUID))
	}
	world := ""
	if s.options.Paper {
		world = "[" + s.settings.level + "]"
	}
	s.infof("%s[/127.0.0.1:%d] logged in with entity id %d at (%s%.1f, %.1f, %.1f)", p.Name, 50000+s.logins%10000, s.logins, world, p.Pos.X, p.Pos.Y, p.Pos.Z)
}

// idFor gives a listed operator the UUID in ops.json, as if it were their account's.
func (s *Server) idFor(name string) uuid {
	for _, op := range s.ops {
		if id, ok := parseUUID(op.UUID); ok && strings.EqualFold(op.Name, name) {
			return id
		}
	}
	return offlineUUID(name)
}

func (s *Server) newPlayer(id uuid) *player {
	p := &player{entity: entity{Kind: kindPlayer, UUID: id, Pos: s.spawnPoint()}, Mode: s.settings.mode, Health: 20, needs: rested}
	p.presetAttributes()
	return p
}

// spawnPoint is on the surface near the world spawn, whatever height that was set to.
func (s *Server) spawnPoint() vec {
	radius := max(0, s.rule(overworld, "respawn_radius"))
	var at vec
	for range 20 {
		x, z := s.Spawn.X+s.luck.IntN(2*radius+1)-radius, s.Spawn.Z+s.luck.IntN(2*radius+1)-radius
		column := s.dimensions[overworld].Column(x, z)
		y := column.Above(terrain.Heightmaps["motion_blocking"])
		if at = (vec{float64(x) + 0.5, float64(y), float64(z) + 0.5}); column.At(y - 1).Solid {
			break
		}
	}
	return at
}

// loadingTicks is how long a client takes to load, during which nothing can hurt it from 1.21.4.
const loadingTicks = 10

// enterWorld starts a life or a session.
func (s *Server) enterWorld(p *player) {
	p.combatant, p.guard, p.footing, p.arrived = combatant{shielded: 60}, guard{}, footing{}, s.clock
	if p.scored = -1; s.version.since("1.21.4") {
		p.shielded = loadingTicks
	}
}

func (s *Server) disconnect(p *player, reason string) {
	s.infof("%s lost connection: %s", p.Name, reason)
	s.players = slices.DeleteFunc(slices.Clone(s.players), func(other *player) bool { return other == p })
	s.broadcast(p.label().String() + " left the game")
	s.count(p, countLeaves, 1)
	if p.Mounted = p.vehicle != nil; p.Mounted {
		s.remove(p.vehicle)
	}
	s.dropLoose(p)
	s.savePlayer(p)
	p.removed = true
}

// move puts an entity somewhere, and a player off their horse or out of another's eyes. A fall goes on as if nothing had happened.
func (s *Server) move(e *entity, dim int, to vec) {
	if p := e.player; p != nil {
		if dim != p.Dim || to.to(p.Pos) > 64 {
			p.arrived = s.clock
		}
		p.footing, p.vehicle, p.camera, p.watching = footing{}, nil, nil, false
		p.teleports++
	}
	e.Dim, e.Pos, e.Motion, e.resting = dim, to, vec{}, false
}

const maxRecorded = 2000

// record appends to a list that keeps at least its latest maxRecorded entries.
func record[T any](list []T, entry T) []T {
	if len(list) >= 2*maxRecorded {
		list = slices.Delete(list, 0, maxRecorded)
	}
	return append(list, entry)
}

// setMode changes a player's mode, of which every client is told.
func (s *Server) setMode(p *player, mode gameMode) {
	if p.Mode, p.footing = mode, (footing{}); mode == spectator {
		p.vehicle = nil
	}
	s.modes = record(s.modes, ModeChange{s.clock, p.Name, modeNames[mode]})
}
