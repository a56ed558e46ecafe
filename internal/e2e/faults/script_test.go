package faults

import (
	"strings"
	"testing"
	"time"

	"chessuhc/internal/sim/rig/rigtest"

	"github.com/google/go-cmp/cmp"
)

const (
	kitGives  = 10 // the armour is put on, not given
	kitApples = 12
	towerLoot = 3 * 3 // chests and draws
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
	Books         int            // the Bishop's, held or dropped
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
	play     func(*rigtest.Table)
	want     func(*outcome)
}

// script is a short game with one of everything that must not happen twice.
var script = []step{
	{"deal", 24, deal, func(o *outcome) {
		o.each(func(s *sheet) { landed(s); s.Gives = kitGives }, "Ada", "Bob", "Cy", "Dee", "Eve", "Fay")
		for name, role := range map[string]string{"Ada": "Queen", "Bob": "Queen", "Cy": "Ace", "Dee": "Bishop", "Eve": "Knight", "Fay": "Pawn"} {
			o.Players[name].Role = role
		}
		o.Books = 1
		o.Diamonds = towerLoot
		o.Said["The game begins"]++
	}},
	{"swap", 4, func(g *rigtest.Table) {
		loot(g)
		use(g, "Dee", "swap set 105", "You use Swap")
	}, func(o *outcome) {
		o.each(moved, "Dee", "Eve")
		o.Diamonds = 0
	}},
	{"swap again", 3, func(g *rigtest.Table) { use(g, "Dee", "swap set 105", "no use of Swap left") }, func(*outcome) {}},
	{"duel", 4, func(g *rigtest.Table) { use(g, "Ada", "duel set 102", "You use Duel") }, func(o *outcome) {
		o.each(duelling, "Ada", "Bob")
		o.Said["You use Duel"]++
	}},
	{"flight", 4, func(g *rigtest.Table) { use(g, "Bob", "flee", "You use Flee") }, func(o *outcome) {
		o.each(landed, "Ada", "Bob")
		o.Players["Bob"].Hearts--
	}},
	{"second duel", 4, func(g *rigtest.Table) { use(g, "Bob", "duel set 104", "You use Duel") }, func(o *outcome) {
		o.each(duelling, "Bob", "Dee")
	}},
	{"capture in a duel", 8, func(g *rigtest.Table) { g.KillUnseen("Bob", "Dee") }, func(o *outcome) {
		o.each(landed, "Bob")
		o.Players["Bob"].Hearts++
		o.captured("Dee")
	}},
	// Out of sight first, and then to new ground.
	{"resurrection", 4, func(g *rigtest.Table) { g.KillUnseen("Ada", "Cy") }, func(o *outcome) { o.each(moved, "Cy", "Cy") }},
	{"pause", 5, func(g *rigtest.Table) { g.Host("pause") }, func(o *outcome) {
		o.each(func(s *sheet) { s.Mode = "adventure" }, "Ada", "Bob", "Cy", "Eve", "Fay")
		o.Said["Game paused"]++
	}},
	{"resume", 6, func(g *rigtest.Table) { g.Host("resume") }, func(o *outcome) {
		o.each(landed, "Ada", "Bob", "Cy", "Eve", "Fay")
		o.Said["Game resumed"]++
	}},
	{"promotion", 5, func(g *rigtest.Table) { g.KillUnseen("Fay", "Eve") }, func(o *outcome) {
		o.captured("Eve")
		o.Players["Fay"].Role = "Knight"
	}},
	{"victory", 8, func(g *rigtest.Table) {
		g.KillUnseen("Ada", "Cy")
		g.KillUnseen("Ada", "Bob")
	}, func(o *outcome) {
		o.captured("Cy")
		o.captured("Bob")
		o.Players["Ada"].Hearts += 2
		o.Said["Victory: White"]++
	}},
	{"stop", 6, func(g *rigtest.Table) {
		g.Host("stop")
		g.Skip(3 * time.Second) // for the HUD to fade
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
func playScript(g *rigtest.Table, around func(s step, play func())) {
	g.T.Helper()
	g.Seat(cast...)
	want := &outcome{Players: map[string]*sheet{}, Said: map[string]int{}}
	for _, name := range names {
		want.Players[name] = &sheet{Hearts: 10, Teleports: 1} // to the lobby
	}
	for _, s := range script {
		around(s, func() {
			s.play(g)
			g.Turn()
		})
		g.Skip(time.Second)
		s.want(want)
		if diff := cmp.Diff(want, observe(g, want.Said)); diff != "" {
			g.T.Fatalf("after the %s (-want +got):\n%s", s.name, diff)
		}
		if want.Said["Victory: White"] == 0 {
			g.Want.HUD("Ada", clock(g))
		}
	}
	g.Want.NeverHeard("Ada", "restarted")
}

func observe(g *rigtest.Table, lines map[string]int) *outcome {
	o := &outcome{Players: map[string]*sheet{}, Said: map[string]int{}, Diamonds: diamonds(g), DroppedApples: g.See.Dropped("golden_apple")}
	o.Books = g.See.Dropped("enchanted_book")
	for line := range lines {
		o.Said[line] = said(g, "Ada", line)
	}
	for _, name := range names {
		p := g.Player(name)
		o.Books += p.Count("minecraft:enchanted_book")
		seen := &sheet{Mode: p.Mode, Hearts: int(p.Attributes["max_health"].Base / 2), Teleports: p.Teleports, Gives: p.Gives, InTheSky: p.Y > 300}
		// The HUD begins with the episode, the clock and the role.
		if fields := strings.Split(strings.Replace(g.Server.ActionBar(name), "PAUSED | ", "", 1), " | "); len(fields) > 3 {
			seen.Role = fields[2]
		}
		o.Players[name] = seen
	}
	return o
}

// This is the control: a failure here is not about faults.
func TestTheScriptWithNoFault(t *testing.T) {
	t.Parallel()
	playScript(open(t), func(_ step, play func()) { play() })
}
