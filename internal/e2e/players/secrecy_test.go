package players

import (
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig"
	"chessuhc/internal/sim/rig/rigtest"
)

// client is all that one player's game has been sent, as a modified one would show it.
type client struct {
	Chat      []string // with titles and dialogs
	Sounds    []practice.Sound
	Particles []practice.Particle
	Moments   []moment
}

type moment struct {
	HUD      string
	Bossbars []string
	Items    []practice.Item
	Menu     practice.Menu
	Others   map[string]practice.Sight
}

func momentOf(g *rigtest.Table, name string) moment {
	own := g.Player(name)
	m := moment{g.Server.ActionBar(name), own.Bossbars, own.Inventory, g.Server.Menu(name), map[string]practice.Sight{}}
	for i := range m.Menu.Buttons {
		m.Menu.Buttons[i].Command = "" // tokens are drawn at random
	}
	for _, other := range g.Server.Online() {
		if other != name {
			sight, err := g.Server.Sees(name, other)
			g.Must(err)
			m.Others[other] = sight
		}
	}
	return m
}

// witness plays a game in which Ben, Cleo and Dan use their powers within sight of Ada, who lives, and of Eve, who is
// captured and watches Ben. It returns what those two were sent.
func witness(t *testing.T, server practice.Options, others ...string) map[string]*client {
	g := rigtest.New(t, rig.Options{Config: rigtest.Bare + "game: {landing_immunity: 1s, scouting_from: 1s}\n", Server: server})
	clients := map[string]*client{"Ada": {}, "Eve": {}}
	look := func() {
		for name, c := range clients {
			c.Moments = append(c.Moments, momentOf(g, name))
		}
	}
	g.Begin(append([]string{"Ada=white_bishop", "Eve=white_pawn"}, others...)...)
	for i, name := range []string{"Ada", "Dan", "Cleo", "Ben"} {
		g.Stand(name, "a1", 48-4*float64(i)) // Ada is beyond a Joker's aura
	}
	g.Kill("Ada", "Eve")
	g.Type("Eve", g.Aim("watch", "Ben"))
	look()
	for _, name := range []string{"Ben", "Cleo", "Dan"} {
		use(g, name, "")
		look()
		g.Type(name, g.Aim("notes", "Ada"))
		g.Click(name, "Suspect")
		g.Type(name, board(g, name)["h8"].Command)
		g.Type(name, g.Aim("position", "Ada"))
	}
	g.Type("Cleo", g.Aim("check", "Ada"))
	g.Type("Dan", g.Aim("servir", "Ben"))
	g.Wait(2 * time.Second)
	for _, verb := range []string{"", ".board", ".journal", ".notes", ".swap", ".watch", ".player", ".protect", ".check", ".help"} {
		for _, name := range []string{"Ada", "Eve"} {
			g.Must(g.Server.Type(name, "/trigger chess"+verb))
		}
		g.Wait(time.Second)
		look()
	}
	if !clients["Ada"].Moments[0].Others["Dan"].Tracked || g.Player("Eve").Watching != "Ben" {
		t.Fatal("the witnesses see nobody")
	}
	for name, c := range clients {
		c.Chat, c.Sounds, c.Particles = g.Server.Chat(name), g.Server.Sounds(name), g.Server.Particles(name)
	}
	return clients
}

// These roles have none of the effects that TestWhatAModifiedClientCanTell lists.
func TestWitnessesCannotTellRolesApart(t *testing.T) {
	rigtest.OnEach(t, servers, func(t *testing.T, server practice.Options) {
		one := witness(t, server, "Ben=joker", "Cleo=king_of_diamonds", "Dan=jack_of_clubs")
		other := witness(t, server, "Ben=black_queen", "Cleo=game_master", "Dan=ace")
		if diff := cmp.Diff(one, other); diff != "" {
			t.Errorf("the games can be told apart:\n%s", diff)
		}
	})
}

// Minecraft sends these to other clients, and docs/rules.md says so. Nothing may join them unnoticed.
func TestWhatAModifiedClientCanTell(t *testing.T) {
	everywhere(t, rigtest.Quick, func(t *testing.T, g *rigtest.Table) {
		g.Begin("Ada=white_bishop", "Ben=black_pawn", "Cleo=white_rook", "Dan=black_knight", "Eve=queen_of_hearts", "Fay=white_rook")
		for _, name := range g.Server.Online() {
			g.Stand(name, "a1", 0)
		}
		g.Type("Fay", "/trigger chess.protect")
		g.Wait(6 * time.Second)
		g.Strike("Ben", "Fay") // armour shows nothing until the first blow
		facts := func(name string) map[string]any {
			sight, err := g.Server.Sees("Ada", name)
			g.Must(err)
			all := map[string]any{"mode": sight.Mode, "health": sight.Health, "armour": sight.Worn}
			for id, attribute := range sight.Attributes {
				all[id] = attribute
			}
			sight.Name, sight.Mode, sight.Health, sight.Worn, sight.Attributes = "", "", 0, nil, nil
			all["the rest"] = sight
			return all
		}
		for name, want := range map[string][]string{
			"Cleo": nil,
			"Dan":  {"movement_speed"},
			"Eve":  {"attack_speed", "health", "max_health"},
			"Fay":  {"armour", "attack_speed", "explosion_knockback_resistance", "mode"},
		} {
			seen, plain := facts(name), facts("Ben")
			maps.DeleteFunc(seen, func(fact string, value any) bool { return cmp.Equal(value, plain[fact]) })
			rigtest.Equal(t, "what tells "+name+" from a lone Pawn", slices.Sorted(maps.Keys(seen)), want)
		}
	})
}
