package players

import (
	"strings"
	"testing"
	"time"

	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig"
	"chessuhc/internal/sim/rig/rigtest"
)

func TestMain(m *testing.M) { rigtest.Main(m) }

const powerItem = "warped_fungus_on_a_stick"

var servers = []string{"1.21.1", "1.21.1 paper", "26.2", "26.2 paper"}

// everywhere runs a test on each server, with some settings and no game yet.
func everywhere(t *testing.T, settings string, test func(*testing.T, *rigtest.Table)) {
	rigtest.OnEach(t, servers, func(t *testing.T, server practice.Options) {
		test(t, rigtest.New(t, rig.Options{Config: rigtest.Bare + settings, Server: server}))
	})
}

func hasDialogs(g *rigtest.Table) bool { return g.Server.Version() != rigtest.Oldest }

// during returns all that a player sees and hears while something is done.
func during(g *rigtest.Table, name string, do func()) string {
	seen := len(g.Server.Chat(name))
	do()
	return strings.Join(g.Server.Chat(name)[seen:], "\n")
}

// use is a right click with the power item. It returns what the player is sent at the very next turn.
func use(g *rigtest.Table, name, target string) string { return rightClick(g, name, target, false) }

func rightClick(g *rigtest.Table, name, target string, sneaking bool) string {
	g.T.Helper()
	g.Wait(time.Second)
	return during(g, name, func() {
		g.Must(g.Server.Use(name, target, sneaking))
		g.Server.Advance(1)
		g.Turn()
	})
}

// press is Click, and returns what the player is sent.
func press(g *rigtest.Table, name string, labels ...string) string {
	g.T.Helper()
	return during(g, name, func() { g.Click(name, labels...) })
}

// buttons lists those of a player's menu, the same for a dialog and for chat.
func buttons(g *rigtest.Table, name string) (labels []string) {
	for _, b := range g.Server.Menu(name).Buttons {
		if b.Command != "" {
			labels = append(labels, strings.Trim(b.Label, "[] "))
		}
	}
	return labels
}

func lacks(t *testing.T, what, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(text, part) {
			t.Errorf("%s holds %q:\n%s", what, part, text)
		}
	}
}
