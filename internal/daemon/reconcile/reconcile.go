// Package reconcile works out the commands that bring the server in line with
// the game. A state and a poll go in and commands come out; it does no I/O.
//
// A round calls Record and then Commands. Only Record changes what is stored.
// Commands only remembers what it has sent, and forgetting that is always safe:
// everything is then sent again.
package reconcile

import (
	"cmp"
	"slices"
	"time"

	"chessuhc/director"
	"chessuhc/internal/daemon/session"
	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/minecraft/mccmd"
	"chessuhc/internal/minecraft/protocol"
	"chessuhc/internal/setup/config"
	"chessuhc/internal/world/terrain"
)

// Traces is what a lobby and its game leave in the world, to be taken back at `stop`.
type Traces struct {
	Number    int                 `json:"number"` // drawn when the lobby opens; part of every receipt
	Before    *protocol.World     `json:"before,omitempty"`
	Platforms []director.Platform `json:"platforms,omitempty"` // all that may stand, since a crash can bring one back
	Kits      map[string][]string `json:"kits,omitempty"`      // the commands of each, by name
}

// Round is all that one round's commands follow from.
type Round struct {
	session.Reading
	Was, Game director.State // before and after it
	Intents   []director.Intent
	Now       time.Time
	Timed     bool // it is a beat of the timer
	Opens     bool // it opens a lobby, perhaps in the place of another

	Rules   *director.Rules
	Config  *config.Config
	Builder mccmd.Builder
	Origin  terrain.Origin
	Roster  session.Roster
	Forced  []mc.Chunk             // the chunks that the host keeps loaded
	Admins  func() []director.UUID // those online
	Warn    func(director.Text)    // tells the host
	Bar     Bar

	standings   []director.Standing
	scenery     director.Scenery
	meddledWith []string
}

// Bar is a progress bar for everyone. The zero Bar is hidden.
type Bar struct {
	Label       director.Text
	Done, Total int
}

// Enters reports whether the round brought the game into a phase.
func (r *Round) Enters(phase director.Phase) bool {
	return r.Game.Phase == phase && r.Was.Phase != phase
}

func (r *Round) id(player director.UUID) int { return r.Roster[player].ID }

// Language is the one that a player chose, or else the config's.
func (r *Round) Language(player director.UUID) string {
	person, _ := r.Game.Person(player)
	return cmp.Or(person.Language, r.Config.Language)
}

// Reconciler is the parts that each keep one side of the server in line.
type Reconciler struct {
	Mail  *Mailroom
	Menus Menus

	world    world
	scene    scene
	players  players
	meddling meddling
}

// New returns a Reconciler that has sent nothing yet.
func New(traces *Traces, mail map[director.UUID]Mail) *Reconciler {
	c := &Reconciler{Mail: &Mailroom{boxes: mail, traces: traces}, scene: scene{traces: traces}, world: world{traces: traces}, meddling: meddling{}}
	c.Forget()
	return c
}

// Forget makes the next round send everything again, as after a restart.
func (c *Reconciler) Forget() {
	c.scene = scene{traces: c.scene.traces, sent: sent{}}
	c.world = world{traces: c.world.traces, sent: sent{}}
	c.players = players{shown: map[director.UUID]*shownPlayer{}}
	c.Mail.sent, c.Mail.stocked = map[director.UUID]map[string]delivery{}, sent{}
}

// Record takes into the stored state what a round adds to the world and the mail.
func (c *Reconciler) Record(r *Round) {
	r.standings, r.scenery = director.Standings(r.Rules, r.Game), director.SceneryOf(r.Rules, r.Game)
	for i, p := range r.scenery.Platforms {
		// They are kept as the world has them, so that one on the last board can still be taken away.
		r.scenery.Platforms[i].X, r.scenery.Platforms[i].Z = p.X+r.Origin.X, p.Z+r.Origin.Z
	}
	c.world.record(r)
	c.scene.record(r)
	c.Mail.record(r)
}

// Commands returns what follows from a round that has been recorded. The order matters: a
// floor must be there before its players and stay until they have left, and no border may close before they are inside.
func (c *Reconciler) Commands(r *Round) []protocol.Command {
	defer c.meddling.count(r)
	c.Menus.add(r)
	return slices.Concat(
		c.world.set(r),
		c.scene.set(r),
		c.Mail.stock(),
		chat(r, &c.Menus),
		spills(r),
		c.players.update(r, c.Mail, c.meddling),
		c.Mail.capEnchantments(r),
		c.scene.strike(r),
		c.world.moveBorder(r))
}

// StandStill returns the commands that hold everyone as in a pause, and tell them why.
func StandStill(r *Round, why director.Text) []protocol.Command {
	commands := announce(r, director.Tell{Text: why, Tone: director.ToneRefusal})
	if !r.Game.Phase.Running() {
		return commands
	}
	r.Game, _ = director.Step(r.Rules, r.Game, director.Pause{})
	var holds mccmd.Mailing
	for _, st := range director.Standings(r.Rules, r.Game) {
		holds.Add(r.id(st.Player), holdFor(r, st).Apply)
	}
	return append(commands, holds.Flush()...)
}

// sent is the last commands for each part of something that a poll cannot read back.
type sent map[string][]protocol.Command

// ifChanged returns commands unless they are what was last sent for that part.
func (s sent) ifChanged(part string, commands ...protocol.Command) []protocol.Command {
	if slices.Equal(s[part], commands) {
		return nil
	}
	s[part] = commands
	return commands
}
