package evening

import (
	"strings"
	"testing"
	"time"

	"chessuhc/internal/api"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig/rigtest"
)

func TestAbsenceAddsUpToFiveMinutes(t *testing.T) {
	t.Parallel()
	g := rigtest.Game(t, "Ann=white_queen", "Ben=black_rook", "Cat=ace")
	g.Leave("Cat")
	g.Skip(3 * time.Minute)
	g.Join("Cat")
	g.Wait(time.Second)
	g.Want.Heard("Cat", "Welcome back. You may be offline for 2:00 more")
	g.Want.Mode("Cat", "survival")

	g.Leave("Cat")
	g.Skip(110 * time.Second)
	g.Want.NeverHeard("Ann", "Cat is captured")
	g.Skip(15 * time.Second)
	g.Want.Announced("Cat has been offline for too long.")
	g.Want.Announced("Cat is captured. Role: Ace.")
	rigtest.Equal(t, "items on the ground", len(g.Server.Drops()), 0)

	g.Join("Cat")
	g.Wait(time.Second)
	g.Want.Mode("Cat", "spectator")
	rigtest.Equal(t, "Cat's items", len(g.Player("Cat").Inventory), 0)
}

func TestLeavingAFightGivesTheAttackerTheCapture(t *testing.T) {
	t.Parallel()
	g := rigtest.Game(t, cast...)
	rigtest.Equal(t, "the blow lands", g.Strike("Ann", "Cat") > 0, true)
	g.Wait(time.Second)
	g.Leave("Cat")
	g.Skip(55 * time.Second)
	g.Want.NeverHeard("Ann", "Cat is captured")
	g.Skip(10 * time.Second)
	g.Want.Announced("Cat is captured")
	rigtest.Equal(t, "the Queen's health", g.See.Attribute("Ann", "max_health"), 22)
}

func TestLogoutNamesNoAlly(t *testing.T) {
	t.Parallel()
	g := rigtest.Game(t, "Ann=white_knight", "Ben=white_knight", "Cat=black_pawn")
	g.Must(g.Server.Move("Ann", 10, 64, 10))
	g.Must(g.Server.Move("Ben", 20, 64, 20))
	g.Wait(time.Second)
	rigtest.Equal(t, "speed beside her ally", g.See.Attribute("Ann", "movement_speed"), 0.12)
	g.Leave("Ben")
	g.Wait(3 * time.Second)
	rigtest.Equal(t, "speed once he has left", g.See.Attribute("Ann", "movement_speed"), 0.12)
}

func TestExodusPausesUntilTheHostResumes(t *testing.T) {
	t.Parallel()
	g := rigtest.Game(t, append([]string{"Eve=white_pawn", "Fay=black_pawn", "Gus=joker"}, cast...)...)
	gone := []string{"Ben", "Cat", "Dan", "Eve", "Fay"}
	g.Leave(gone[:4]...)
	rigtest.Equal(t, "frozen with four gone", g.Server.Stats().Frozen, false)
	g.Leave(gone[4])
	g.Want.Announced("Many players left at once.")
	g.Skip(6 * time.Minute)
	g.Join(gone...)
	g.Wait(time.Second)
	rigtest.Equal(t, "frozen once they are back", g.Server.Stats().Frozen, true)

	g.Host("resume")
	g.Want.NeverHeard("Ann", "is captured")
	g.Want.Mode("Fay", "survival")
}

func TestServerRestartPauses(t *testing.T) {
	t.Parallel()
	g := rigtest.Game(t, cast...)
	g.RestartServer(false)
	g.Wait(2 * time.Second)
	g.Want.Printed("The server has restarted. The game waits for the host")
	g.Want.HUD("Ann", "PAUSED", "Queen")
	g.Host("resume")
	g.Want.Mode("Ann", "survival")
}

func TestLatecomerSpectatesAndLearnsNothing(t *testing.T) {
	t.Parallel()
	g := rigtest.Game(t, cast...)
	g.Join("Eve")
	for _, verb := range []string{"chess", "chess.role", "chess.player", "chess.position set 101"} {
		g.Type("Eve", "/trigger "+verb)
	}
	g.Want.Mode("Eve", "spectator")
	g.Want.Heard("Eve", "A game is under way, so you spectate.")
	wantNoSecret(t, "Eve's screen", strings.Join(g.Server.Chat("Eve"), "\n")+g.Server.ActionBar("Eve"))
}

func TestSeatFollowsTheAccount(t *testing.T) {
	t.Parallel()
	g := rigtest.Game(t, cast...)
	g.Leave("Ann")
	g.Must(g.Server.JoinAs("Ann", practice.UUID("a stranger")))
	g.Wait(2 * time.Second)
	g.Type("Ann", "/trigger chess.role")
	g.Want.Mode("Ann", "spectator")
	g.Want.HeardTimes("Ann", "Your role: Queen", 1) // the deal's line, in the file that goes by name
	wantNoSecret(t, "the stranger's HUD", g.Server.ActionBar("Ann"))

	g.Must(g.Server.JoinAs("Annie", practice.UUID("Ann")))
	g.Wait(2 * time.Second)
	g.Want.Mode("Annie", "survival")
	g.Want.HUD("Annie", "Queen", "White")
	wantNoSecret(t, "the stranger's HUD", g.Server.ActionBar("Ann"))
	g.Want.Refusal(api.Command{Name: "eliminate", Player: "Ann"}, "Nobody named")
	g.Kill("Ben", "Annie")
	g.Want.Announced("Annie is captured. Role: Queen.")
}

func TestBedrockNamePlays(t *testing.T) {
	t.Parallel()
	g := rigtest.Game(t, ".Steve=white_bishop", "Ben=white_rook", "Cat=black_pawn")
	rigtest.Equal(t, "apples", g.See.Count(".Steve", "golden_apple"), 12)
	there := g.Player("Cat")
	g.Type(".Steve", "/trigger chess.swap")
	g.Click(".Steve", "Cat")
	rigtest.Equal(t, "x after the swap", g.Player(".Steve").X, there.X)
	g.Kill("Ben", ".Steve")
	g.Want.Announced(".Steve is captured. Role: Bishop.")
	g.Host("revive", ".steve")
	g.Want.Mode(".Steve", "survival")
}
