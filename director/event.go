//nolint:unparam // every apply has the same result, though only the host's acts can be refused
package director

// UUID names a player for good, in dashed form. Seats follow it, not the name.
type UUID string

// Ticks is game time, 20 to the second.
type Ticks int64

// Second is one second of game time.
const Second Ticks = 20

// Spot is a place in the overworld.
type Spot struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
	Z float64 `json:"z"`
}

// Event is something that happened on the server, or an act of the host.
type Event interface {
	// apply hands the event to the part that deals with it. Only an act of the host can be refused.
	apply(*game) (refused *Text)
}

// Advance says that the server ran for some ticks, possibly none and possibly
// hours, and where players now stand. Any forward tick closes the tick of the
// deaths before it, so victory is judged first. Time passes only in play.
type Advance struct {
	Ticks Ticks
	Seen  []Sighting // players left out stay where they were
	Sky   Sky        // left out, it stays as it was; a game starts by day
}

// Sighting is where one living player stands.
type Sighting struct {
	Player    UUID
	At        Spot
	Elsewhere bool // in another dimension; At means nothing
}

// Joined says that a player is connected. It may repeat, with a new name too.
type Joined struct {
	Player UUID
	Name   string
}

// Left says that a player is no longer connected.
type Left struct{ Player UUID }

// Hit says that one player hurt another, once or more since the last poll.
// Thorns and the damage of a Hurt are no hits.
type Hit struct {
	Attacker, Victim UUID
	Sword            bool
}

// Died says that a player died.
type Died struct {
	Victim UUID
	Killer UUID // empty when the game names none; the last Hit within Rules.CombatWindow then has the credit
	At     Spot
	Kept   bool // the items are still in the inventory: see Standing.KeepItems
}

// Request is a player's trigger or click.
type Request struct {
	Player   UUID
	Verb     string   // "menu" for the bare `chess` trigger; otherwise what follows `chess.`
	Number   int      // a typed trigger's value, any int32; 1 when bare; 0 for a click; see also Shortcuts
	Args     []string // a click's Button.Args
	Stamp    string   // a click's Menu.Stamp
	Grounded bool     // on the ground, clear of lava and fire
}

// Use is a right click with the power item.
type Use struct {
	Player   UUID
	Aim      UUID // the player in the line of sight, or empty
	Sneaking bool
	Grounded bool // as in Request
}

// Landmarks gives the structures that everyone may know of, in place of any
// given before. It follows the Deal, and does nothing outside a game.
type Landmarks struct {
	List  []Landmark
	Quiet bool // the players have been told already
}

// Landmark is one structure.
type Landmark struct {
	Name   map[string]string // by language
	Square Square
}

// Restarted says that the server came back from a stop or a crash.
type Restarted struct{}

// The host's acts. Players are named as the host typed them, in any letter
// case. An act that cannot be done yields one Refuse and changes nothing.
type (
	// Start opens the lobby.
	Start struct{}
	// Assign fixes one seat of the composition before the deal. An empty Role frees it.
	Assign struct{ Player, Role string }
	// Spectate keeps a player out of the deal, or with Undo lets them back in.
	Spectate struct {
		Player string
		Undo   bool
	}
	// Deal hands out the roles and starts the clock. All chance in the game comes from Seed.
	Deal struct{ Seed uint64 }
	// SetClock sets the game clock.
	SetClock struct{ Seconds int }
	// Stop ends the lobby or the game with no winner, and lets everyone go.
	Stop struct{}
	// Pause stops the clock and holds the players.
	Pause struct{}
	// Resume undoes Pause.
	Resume struct{}
	// Revive undoes a capture and what it caused.
	Revive struct{ Player string }
	// Eliminate captures a player, with no killer.
	Eliminate struct{ Player string }
	// Announce says the host's own words to everyone.
	Announce struct{ Text string }
	// Refill gives a living player full health, or with no Player all of them.
	Refill struct{ Player string }
	// Refund gives a player back all their powers.
	Refund struct{ Player string }
	// Substitute hands Player's seat to With.
	Substitute struct{ Player, With string }
	// Rematch goes from a game, running, ended or stopped, to a fresh lobby.
	Rematch struct {
		Fresh bool // the board has moved, so it is also allowed in a lobby, or before any game
	}
)

func (ev Advance) apply(g *game) *Text   { g.clock.advance(ev); return nil }
func (ev Joined) apply(g *game) *Text    { g.attendance.join(ev); return nil }
func (ev Left) apply(g *game) *Text      { g.attendance.leave(ev); return nil }
func (ev Hit) apply(g *game) *Text       { g.deaths.hit(ev); return nil }
func (ev Died) apply(g *game) *Text      { g.deaths.died(ev); return nil }
func (ev Request) apply(g *game) *Text   { g.requests.serve(ev, ""); return nil }
func (ev Use) apply(g *game) *Text       { g.requests.click(ev); return nil }
func (ev Landmarks) apply(g *game) *Text { g.landmarks.set(ev); return nil }
func (Restarted) apply(g *game) *Text    { g.absences.interrupt(msg("pause.restarted")); return nil }

func (Start) apply(g *game) *Text         { return g.lobby.start() }
func (ev Assign) apply(g *game) *Text     { return g.lobby.assign(ev) }
func (ev Spectate) apply(g *game) *Text   { return g.lobby.spectate(ev) }
func (ev Deal) apply(g *game) *Text       { return g.dealer.deal(ev.Seed) }
func (ev SetClock) apply(g *game) *Text   { return g.clock.set(ev.Seconds) }
func (Stop) apply(g *game) *Text          { return g.lobby.stop() }
func (Pause) apply(g *game) *Text         { return g.pauses.pause() }
func (Resume) apply(g *game) *Text        { return g.pauses.resume() }
func (ev Revive) apply(g *game) *Text     { return g.revivals.revive(ev.Player) }
func (ev Eliminate) apply(g *game) *Text  { return g.referee.eliminate(ev.Player) }
func (ev Announce) apply(g *game) *Text   { return g.referee.announce(ev.Text) }
func (ev Refill) apply(g *game) *Text     { return g.referee.refill(ev.Player) }
func (ev Refund) apply(g *game) *Text     { return g.referee.refund(ev.Player) }
func (ev Substitute) apply(g *game) *Text { return g.referee.substitute(ev) }
func (ev Rematch) apply(g *game) *Text    { return g.lobby.rematch(ev.Fresh) }
