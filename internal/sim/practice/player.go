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
	vehicle   *entity
	steering  vec // the way that a test has them walk
	deadFor   int // ticks on the death screen
	arrived   int // the clock when last put down far from where they were
	spam      [2]int
	screen    screen
	bot       *bots.Bot
	teleports int
	gives     int
	clears    int
}

// screen is what a player's client shows.
type screen struct {
	actionBar      string
	actionBarUntil int
	subtitle       string
	menu           text.Menu
	menus          int // how many have been shown

	burst   []string // chat lines that came together
	burstAt int
	inMenu  bool // the burst is the menu
}

// tell shows a player a line of chat.
func (s *Server) tell(p *player, message string) { s.show(p, text.Line{Text: message}) }

func (s *Server) show(p *player, line text.Line) {
	s.keep(s.records.chat(p.Name, line.Text))
	sc := &p.screen
	if sc.burstAt != s.clock {
		sc.burst, sc.burstAt, sc.inMenu = nil, s.clock, false
	}
	sc.burst = append(sc.burst, line.Text)
	if len(line.Buttons) > 0 && !sc.inMenu && !sc.menu.Dialog {
		sc.menu, sc.inMenu = text.Menu{Title: sc.burst[0]}, true
		sc.menus++
	}
	if sc.inMenu {
		sc.menu.Body, sc.menu.Buttons = sc.burst[1:], append(sc.menu.Buttons, line.Buttons...)
	}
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
	if s.version.since("1.21.4") {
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
	s.savePlayer(p)
	p.removed = true
}

// send is a line from a player's chat box, or from a button.
func (s *Server) send(p *player, line string) {
	if !text.Typeable(line) {
		s.disconnect(p, "Illegal characters in chat")
		return
	}
	isCommand := strings.HasPrefix(line, "/")
	if len([]rune(line)) > 256 && (!isCommand || s.options.Paper) {
		s.disconnect(p, "Failed to decode packet")
		return
	}
	p.screen.burstAt = -1
	switch {
	case isCommand:
		if s.settings.bukkit.logCommands {
			s.infof("%s issued server command: %s", p.Name, line)
		}
		from := &sender{name: p.Name, player: p}
		s.perform(from, s.entitySource(from, &p.entity), line[1:])
	case s.options.Paper:
		s.chat("Async Chat Thread - #0", "<"+p.label().String()+"> "+line, s.settings.online)
	default:
		s.chat("Server thread", "<"+p.label().String()+"> "+line, s.settings.online)
	}
	if !s.settings.bukkit.exempts(line) {
		s.countSpam(p, isCommand)
	}
}

func (s *Server) countSpam(p *player, isCommand bool) {
	counter, limit := 0, 200+bit(!s.version.since("1.21.2"))
	if s.version.since("26.2") {
		counter = bit(isCommand)
		limit = 20 * []int{s.settings.chatSpam, s.settings.commandSpam}[counter]
	}
	if p.spam[counter] += 20; limit > 0 && p.spam[counter] >= limit && !p.removed && s.operator(p.UUID) == nil {
		s.disconnect(p, "Kicked for spamming")
	}
}

// click presses a button of the player's menu. A dialog closes; chat stays.
func (s *Server) click(p *player, button text.Button) {
	if p.screen.menu.Dialog {
		p.screen.menu = text.Menu{}
	}
	if button.Command != "" {
		s.send(p, button.Command)
	}
}

// move puts an entity somewhere, and a player off their horse. A fall goes on as if nothing had happened.
func (s *Server) move(e *entity, dim int, to vec) {
	if p := e.player; p != nil {
		if dim != p.Dim || to.to(p.Pos) > 64 {
			p.arrived = s.clock
		}
		p.footing, p.vehicle = footing{}, nil
		p.teleports++
	}
	e.Dim, e.Pos, e.Motion, e.resting = dim, to, vec{}, false
}

const maxRecorded = 10_000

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
