package faults

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chessuhc/internal/api"
	"chessuhc/internal/sim/rig"
)

// cast is in order of name, and so of seat, from 101.
var cast = []seat{
	{"Ada", "white_queen"}, {"Bob", "black_queen"}, {"Cy", "ace"},
	{"Dee", "white_bishop"}, {"Eve", "black_knight"}, {"Fay", "white_pawn"},
}

const (
	kitGives     = 10 // the armour is put on, not given
	kitApples    = 12
	towerLoot    = 3 * 3 // chests and draws
	goldenApples = "minecraft:golden_apple"
)

// sheet is what the server shows of one player.
type sheet struct {
	Role, Mode       string
	Hearts           int
	Teleports, Gives int
	InTheSky         bool
}

// outcome is all that a game has left in the world so far. Whatever happens twice, or not at all, shows in it.
type outcome struct {
	Players       map[string]*sheet
	Diamonds      int            // in the chests
	DroppedApples int            // a kit's worth for each capture
	Said          map[string]int // how often Ada has heard each line
}

func (o *outcome) each(change func(*sheet), names ...string) {
	for _, name := range names {
		change(o.Players[name])
	}
}

func moved(s *sheet)    { s.Teleports++ }
func duelling(s *sheet) { s.Teleports, s.Mode, s.InTheSky = s.Teleports+1, "adventure", true }
func landed(s *sheet)   { s.Teleports, s.Mode, s.InTheSky = s.Teleports+1, "survival", false }

func (o *outcome) captured(name string) {
	landed(o.Players[name])
	o.Players[name].Mode = "spectator"
	o.DroppedApples += kitApples
	o.Said[name+" is captured."]++
}

// step is one event of the game, and what it must change.
type step struct {
	name     string
	commands int // about how many polls, batches and saves it takes
	play     func(*table)
	want     func(*outcome)
}

// script is a short game with one of everything that must not happen twice.
var script = []step{
	{"deal", 24, (*table).deal, func(o *outcome) {
		o.each(func(s *sheet) { landed(s); s.Gives = kitGives }, "Ada", "Bob", "Cy", "Dee", "Eve", "Fay")
		for name, role := range map[string]string{"Ada": "Queen", "Bob": "Queen", "Cy": "Ace", "Dee": "Bishop", "Eve": "Knight", "Fay": "Pawn"} {
			o.Players[name].Role = role
		}
		o.Players["Dee"].Gives++ // the book
		o.Diamonds = towerLoot
		o.Said["The game begins"]++
	}},
	{"swap", 4, func(tb *table) {
		tb.loot()
		tb.use("Dee", "swap set 105", "You use Swap")
	}, func(o *outcome) {
		o.each(moved, "Dee", "Eve")
		o.Diamonds = 0
	}},
	{"swap again", 3, func(tb *table) { tb.use("Dee", "swap set 105", "no use of Swap left") }, func(*outcome) {}},
	{"duel", 4, func(tb *table) { tb.use("Ada", "duel set 102", "You use Duel") }, func(o *outcome) {
		o.each(duelling, "Ada", "Bob")
		o.Said["You use Duel"]++
	}},
	{"flight", 4, func(tb *table) { tb.use("Bob", "flee", "You use Flee") }, func(o *outcome) {
		o.each(landed, "Ada", "Bob")
		o.Players["Bob"].Hearts--
	}},
	{"second duel", 4, func(tb *table) { tb.use("Bob", "duel set 104", "You use Duel") }, func(o *outcome) {
		o.each(duelling, "Bob", "Dee")
	}},
	{"capture in a duel", 8, func(tb *table) { tb.slay("Bob", "Dee") }, func(o *outcome) {
		o.each(landed, "Bob")
		o.Players["Bob"].Hearts++
		o.captured("Dee")
	}},
	// Out of sight first, and then to new ground.
	{"resurrection", 4, func(tb *table) { tb.slay("Ada", "Cy") }, func(o *outcome) { o.each(moved, "Cy", "Cy") }},
	{"pause", 5, func(tb *table) { tb.do(api.Command{Name: "pause"}) }, func(o *outcome) {
		o.each(func(s *sheet) { s.Mode = "adventure" }, "Ada", "Bob", "Cy", "Eve", "Fay")
		o.Said["Game paused"]++
	}},
	{"resume", 6, func(tb *table) { tb.do(api.Command{Name: "resume"}) }, func(o *outcome) {
		o.each(landed, "Ada", "Bob", "Cy", "Eve", "Fay")
		o.Said["Game resumed"]++
	}},
	{"promotion", 5, func(tb *table) { tb.slay("Fay", "Eve") }, func(o *outcome) {
		o.captured("Eve")
		o.Players["Fay"].Role = "Knight"
	}},
	{"victory", 8, func(tb *table) {
		tb.slay("Ada", "Cy")
		tb.slay("Ada", "Bob")
	}, func(o *outcome) {
		o.captured("Cy")
		o.captured("Bob")
		o.Players["Ada"].Hearts += 2
		o.Said["Victory: White"]++
	}},
	{"stop", 6, func(tb *table) {
		tb.do(api.Command{Name: "stop"})
		tb.pass(3) // for the HUD to fade
	}, func(o *outcome) {
		o.each(moved, "Bob", "Cy", "Dee", "Eve") // spectators are put on the ground
		for _, s := range o.Players {
			s.Role, s.Mode, s.Hearts = "", "survival", 10
			moved(s) // back to where they stood before the lobby
		}
		o.Said["The referee stops the game"]++
	}},
}

// playScript plays the game from its lobby. Around runs each step, with whatever faults it likes.
func (tb *table) playScript(around func(s step, play func())) {
	tb.t.Helper()
	tb.openLobby()
	want := &outcome{Players: map[string]*sheet{}, Said: map[string]int{}}
	for _, s := range cast {
		want.Players[s.name] = &sheet{Hearts: 10, Teleports: 1} // to the lobby
	}
	for _, s := range script {
		around(s, func() {
			s.play(tb)
			tb.settle()
		})
		tb.pass(1)
		s.want(want)
		if diff := cmp.Diff(want, tb.observe(want.Said)); diff != "" {
			tb.t.Fatalf("after the %s (-want +got):\n%s", s.name, diff)
		}
		if want.Said["Victory: White"] == 0 {
			tb.wantHUD("Ada", tb.clock())
		}
	}
	tb.wantHeard("Ada", "restarted", 0)
}

func (tb *table) observe(lines map[string]int) *outcome {
	o := &outcome{Players: map[string]*sheet{}, Said: map[string]int{}, Diamonds: tb.diamonds(), DroppedApples: tb.dropped(goldenApples)}
	for line := range lines {
		o.Said[line] = tb.said("Ada", line)
	}
	for _, s := range cast {
		p := tb.player(s.name)
		seen := &sheet{Mode: p.Mode, Hearts: int(p.Attributes["max_health"].Base / 2), Teleports: p.Teleports, Gives: p.Gives, InTheSky: p.Y > 300}
		// The HUD ends in role, camp and square.
		if fields := strings.Split(tb.Server.ActionBar(s.name), " | "); len(fields) > 3 {
			seen.Role = fields[len(fields)-3]
		}
		o.Players[s.name] = seen
	}
	return o
}

// This is the control: a failure here is not about faults.
func TestTheScriptWithNoFault(t *testing.T) {
	t.Parallel()
	newTable(t, rig.Options{}).playScript(func(_ step, play func()) { play() })
}

// newGame returns a table a second after the cast's deal.
func newGame(t *testing.T, opts rig.Options) *table {
	t.Helper()
	return newTable(t, opts).begin()
}

func (tb *table) begin() *table {
	tb.t.Helper()
	tb.openLobby()
	tb.deal()
	tb.pass(1)
	return tb
}
