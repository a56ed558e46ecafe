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

	"chessuhc/director"
	"chessuhc/internal/daemon/session"
	"chessuhc/internal/lang"
	"chessuhc/internal/minecraft/mc"
	"chessuhc/internal/minecraft/mccmd"
	"chessuhc/internal/minecraft/protocol"
	"chessuhc/internal/setup/config"
)

// Traces is what a lobby and its game leave in the world, to be taken back at `stop`.
type Traces struct {
	Number    int                 `json:"number"` // drawn when the lobby opens; part of every receipt
	Before    *protocol.World     `json:"before,omitempty"`
	Platforms []director.Platform `json:"platforms,omitempty"` // all that may stand, since a crash can bring one back
}

// Round is all that one round's commands follow from.
type Round struct {
	session.Reading
	Was, Game director.State // before and after it
	Intents   []director.Intent
	Timed     bool // it is a beat of the timer

	Rules   *director.Rules
	Config  *config.Config
	Builder mccmd.Builder
	Roster  session.Roster
	Forced  []mc.Chunk             // the chunks that the host keeps loaded
	Admins  func() []director.UUID // those online
	Bar     Bar

	standings []director.Standing
	scenery   director.Scenery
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

func (r *Round) say(id string) string { return lang.Render(r.Config.Language, director.Say(id)) }

// Reconciler is the parts that each keep one side of the server in line.
type Reconciler struct {
	Mail  *Mailroom
	Menus Menus

	scene   scene
	players players
}

// New returns a Reconciler that has sent nothing yet.
func New(traces *Traces, mail map[director.UUID]Mail) *Reconciler {
	c := &Reconciler{Mail: &Mailroom{boxes: mail, traces: traces}, scene: scene{traces: traces}}
	c.Forget()
	return c
}

// Forget makes the next round send everything again, as after a restart.
func (c *Reconciler) Forget() {
	c.scene = scene{traces: c.scene.traces, sent: map[string][]protocol.Command{}}
	c.players = players{shown: map[director.UUID]*shownPlayer{}}
	c.Mail.sent = map[director.UUID]map[string]delivery{}
}

// Record takes into the stored state what a round adds to the world and the mail.
func (c *Reconciler) Record(r *Round) {
	r.standings, r.scenery = director.Standings(r.Rules, r.Game), director.SceneryOf(r.Rules, r.Game)
	c.scene.record(r)
	c.Mail.record(r)
}

// Commands returns what follows from a round that has been recorded. The order matters: a
// floor must be there before its players, and stay until they have left.
func (c *Reconciler) Commands(r *Round) []protocol.Command {
	c.Menus.add(r)
	return slices.Concat(
		c.scene.set(r),
		chat(r),
		spills(r),
		c.players.update(r, c.Mail),
		c.Mail.capEnchantments(r),
		c.scene.strike(r))
}

// StandStill returns the commands that hold everyone as in a pause, and tell them why.
func StandStill(r *Round, why director.Text) []protocol.Command {
	commands := announce(r, director.Tell{Text: why, Tone: director.ToneRefusal})
	if !r.Game.Phase.Running() {
		return commands
	}
	r.Game, _ = director.Step(r.Rules, r.Game, director.Pause{})
	for _, st := range director.Standings(r.Rules, r.Game) {
		commands = append(commands, r.Builder.Hold(r.id(st.Player), holdFor(r, st)))
	}
	return commands
}
