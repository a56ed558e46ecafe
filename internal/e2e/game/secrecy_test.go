package game

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"chessuhc/internal/sim/rig/rigtest"

	"github.com/google/go-cmp/cmp"
)

func TestAnOpWhoPlaysSeesNothingMore(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := rigtest.Open(t, version, rigtest.Quick)
		g.Join("Ada")
		g.Server.Console("op Ada")
		g.Begin("Ada=white_pawn", "Ben=white_pawn", "Cleo=black_bishop", "Dan=black_rook", "Eve=ace")
		g.Want.NeverHeard("Ada", "[Rcon", "Bishop", "Rook", "Ace")
		seen := map[string]int{"Ada": len(g.Server.Chat("Ada")), "Ben": len(g.Server.Chat("Ben"))}
		byButton(g, "Cleo", "swap", "Swap", "Dan")
		byTyping(g, "Dan", "protect", "", "")
		g.Kill("Cleo", "Eve")
		g.Host("pause")
		g.Host("resume")
		g.Kill("Eve", "Cleo")
		if diff := cmp.Diff(g.Server.Chat("Ben")[seen["Ben"]:], g.Server.Chat("Ada")[seen["Ada"]:]); diff != "" {
			t.Errorf("chat (-player +op):\n%s", diff)
		}

		// The server would have shown them, but for the game's rules.
		g.Host("stop")
		g.Type("Dan", "/trigger chess.role")
		g.Want.Heard("Ada", "[Dan: Triggered")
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

func clientOf(g *rigtest.Table, name string) client {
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
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		watch := func(verb string, seats ...string) client {
			g := play(t, version, append([]string{"Ada=white_bishop"}, seats...)...)
			g.Type("Ben", "/trigger chess."+verb)
			g.Type("Cleo", "/trigger chess")
			for _, verb := range []string{"menu", "swap", "player", "protect", "speed", "position"} {
				g.Type("Ada", "/trigger chess."+verb)
			}
			if g.Wait(time.Second); version != rigtest.Oldest {
				rigtest.Contains(t, "the locator bar", g.Server.Console("gamerule locator_bar"), "false")
			}
			return clientOf(g, "Ada")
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
	g := rigtest.Game(t, "Ada=white_bishop", "Ben=black_rook", "Cleo=queen_of_hearts")
	byTyping(g, "Ada", "swap", "", "Cleo")
	byTyping(g, "Ben", "protect", "", "")
	byButton(g, "Cleo", "reveal", "Reveal", "")
	// Paper logs what players type unless spigot.yml says not to, and doctor warns of that.
	log := regexp.MustCompile(`.*issued server command.*`).ReplaceAllString(g.Files.Read("../logs/latest.log"), "")
	rigtest.Equal(t, "triggers in the log", strings.Count(log, "Triggered [chess]"), 4)
	secret := regexp.MustCompile(`(?i).*(bishop|rook|queen|swap|protect\b|reveal|white|black).*`)
	rigtest.Equal(t, "a secret in the log", secret.FindString(log), "")
	rigtest.Equal(t, "a secret on the console", secret.FindString(g.Console()), "")
}
