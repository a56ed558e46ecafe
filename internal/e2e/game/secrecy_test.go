package game

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

func TestAnOpWhoPlaysSeesNothingMore(t *testing.T) {
	onBothVersions(t, func(t *testing.T, version string) {
		g := open(t, version, quick)
		g.Join("Ada")
		g.Server.Console("op Ada")
		g.begin("Ada=white_pawn", "Ben=white_pawn", "Cleo=black_bishop", "Dan=black_rook", "Eve=ace")
		g.neverHears("Ada", "[Rcon", "Bishop", "Rook", "Ace")
		seen := map[string]int{"Ada": len(g.Server.Chat("Ada")), "Ben": len(g.Server.Chat("Ben"))}
		byButton(g, "Cleo", "swap", "Swap", "Dan")
		byTyping(g, "Dan", "protect", "", "")
		g.slay("Cleo", "Eve")
		g.host("pause")
		g.host("resume")
		g.slay("Eve", "Cleo")
		if diff := cmp.Diff(g.Server.Chat("Ben")[seen["Ben"]:], g.Server.Chat("Ada")[seen["Ada"]:]); diff != "" {
			t.Errorf("chat (-player +op):\n%s", diff)
		}

		// The server would have shown them, but for the game's rules.
		g.host("stop")
		g.Type("Dan", "/trigger chess.role")
		g.hears("Ada", "[Dan: Triggered")
	})
}

// client is what one player's game is sent of their own screen and of the others.
type client struct {
	Chat      []string
	HUD       string
	Teams     map[string]string
	Modifiers map[string][]string
	Bossbars  []string
}

func (g table) client(name string) client {
	c := client{g.Server.Chat(name), g.Server.ActionBar(name), map[string]string{}, map[string][]string{}, g.Player(name).Bossbars}
	for _, other := range g.Server.Online() {
		p := g.Player(other)
		c.Teams[other] = p.Team
		for _, attribute := range []string{"movement_speed", "max_health", "attack_damage"} {
			for _, m := range p.Attributes[attribute].Modifiers {
				c.Modifiers[other] = append(c.Modifiers[other], attribute+" "+m.ID)
			}
		}
	}
	return c
}

func TestOthersRolesLeaveNoTrace(t *testing.T) {
	onBothVersions(t, func(t *testing.T, version string) {
		watch := func(verb string, seats ...string) client {
			g := play(t, version, append([]string{"Ada=white_bishop"}, seats...)...)
			g.Type("Ben", "/trigger chess."+verb)
			g.Type("Cleo", "/trigger chess")
			for _, verb := range []string{"menu", "swap", "player", "protect", "speed", "position"} {
				g.Type("Ada", "/trigger chess."+verb)
			}
			if g.Wait(time.Second); version != oldest {
				g.holds("the locator bar", g.Server.Console("gamerule locator_bar"), "false")
			}
			return g.client("Ada")
		}
		one := watch("protect", "Ben=white_rook", "Cleo=black_king", "Dan=game_master")
		other := watch("speed", "Ben=knight_of_spades", "Cleo=ace", "Dan=black_pawn")
		if diff := cmp.Diff(one, other); diff != "" {
			t.Errorf("Ada can tell the games apart:\n%s", diff)
		}
	})
}

func TestLogAndConsoleTellNoRole(t *testing.T) {
	t.Parallel()
	g := play(t, newest, "Ada=white_bishop", "Ben=black_rook", "Cleo=queen_of_hearts")
	byTyping(g, "Ada", "swap", "", "Cleo")
	byTyping(g, "Ben", "protect", "", "")
	byButton(g, "Cleo", "reveal", "Reveal", "")
	log, err := os.ReadFile(filepath.Join(g.Dir, "logs", "latest.log"))
	g.Must(err)
	equal(g, "triggers in the log", strings.Count(string(log), "Triggered [chess]"), 4)
	secret := regexp.MustCompile(`(?i).*(bishop|rook|queen|swap|protect\b|reveal|white|black).*`)
	equal(g, "a secret in the log", secret.FindString(string(log)), "")
	equal(g, "a secret on the console", secret.FindString(g.Console()), "")
}
