package evening

import (
	"strings"
	"testing"
	"time"

	"chessuhc/internal/api"
	"chessuhc/internal/sim/practice"
)

func TestAbsenceAddsUpToFiveMinutes(t *testing.T) {
	t.Parallel()
	tb := game(t, quick, "Ann=white_queen", "Ben=black_rook", "Cat=ace")
	tb.leave("Cat")
	tb.skip(3 * time.Minute)
	tb.Join("Cat")
	tb.Wait(time.Second)
	tb.wantTold("Cat", "Welcome back. You may be offline for 2:00 more")
	tb.wantMode("Cat", "survival")

	tb.leave("Cat")
	tb.skip(110 * time.Second)
	tb.wantHeard("Ann", "Cat is captured", 0)
	tb.skip(15 * time.Second)
	tb.wantAnnounced("Cat has been offline for too long.")
	tb.wantAnnounced("Cat is captured. Role: Ace.")
	want(t, "items on the ground", len(tb.Server.Drops()), 0)

	tb.Join("Cat")
	tb.Wait(time.Second)
	tb.wantMode("Cat", "spectator")
	want(t, "Cat's items", len(tb.Player("Cat").Inventory), 0)
}

func TestLeavingAFightGivesTheAttackerTheCapture(t *testing.T) {
	t.Parallel()
	tb := game(t, quick, cast...)
	want(t, "the blow lands", tb.canHurt("Ann", "Cat"), true)
	tb.Wait(time.Second)
	tb.leave("Cat")
	tb.skip(55 * time.Second)
	tb.wantHeard("Ann", "Cat is captured", 0)
	tb.skip(10 * time.Second)
	tb.wantAnnounced("Cat is captured")
	want(t, "the Queen's health", tb.attribute("Ann", "max_health"), 22)
}

func TestLogoutNamesNoAlly(t *testing.T) {
	t.Parallel()
	tb := game(t, quick, "Ann=white_knight", "Ben=white_knight", "Cat=black_pawn")
	tb.Must(tb.Server.Move("Ann", 10, 64, 10))
	tb.Must(tb.Server.Move("Ben", 20, 64, 20))
	tb.Wait(time.Second)
	want(t, "speed beside her ally", tb.attribute("Ann", "movement_speed"), 0.12)
	tb.leave("Ben")
	tb.Wait(3 * time.Second)
	want(t, "speed once he has left", tb.attribute("Ann", "movement_speed"), 0.12)
}

func TestExodusPausesUntilTheHostResumes(t *testing.T) {
	t.Parallel()
	tb := game(t, quick, append([]string{"Eve=white_pawn", "Fay=black_pawn", "Gus=joker"}, cast...)...)
	gone := []string{"Ben", "Cat", "Dan", "Eve", "Fay"}
	tb.leave(gone[:4]...)
	want(t, "frozen with four gone", tb.Server.Stats().Frozen, false)
	tb.leave(gone[4])
	tb.wantAnnounced("Many players left at once.")
	tb.skip(6 * time.Minute)
	tb.Join(gone...)
	tb.Wait(time.Second)
	want(t, "frozen once they are back", tb.Server.Stats().Frozen, true)

	tb.host("resume")
	tb.wantHeard("Ann", "is captured", 0)
	tb.wantMode("Fay", "survival")
}

func TestServerRestartPauses(t *testing.T) {
	t.Parallel()
	tb := game(t, quick, cast...)
	tb.Must(tb.Server.Close())
	tb.Must(tb.StartServer())
	tb.Server.Advance(1)
	_ = tb.Rig.Turn(t.Context()) // this one finds the old connection dead
	tb.Join("Ann", "Ben", "Cat", "Dan")
	tb.Wait(2 * time.Second)
	wantIn(t, "console", tb.Console(), "The server has restarted. The game waits for the host")
	wantIn(t, "HUD", tb.Server.ActionBar("Ann"), "PAUSED", "Queen")
	tb.host("resume")
	tb.wantMode("Ann", "survival")
}

func TestLatecomerSpectatesAndLearnsNothing(t *testing.T) {
	t.Parallel()
	tb := game(t, quick, cast...)
	tb.Join("Eve")
	for _, verb := range []string{"chess", "chess.role", "chess.player", "chess.position set 101"} {
		tb.Type("Eve", "/trigger "+verb)
	}
	tb.wantMode("Eve", "spectator")
	tb.wantTold("Eve", "A game is under way, so you spectate.")
	wantNoSecret(t, "Eve's screen", strings.Join(tb.Server.Chat("Eve"), "\n")+tb.Server.ActionBar("Eve"))
}

func TestSeatFollowsTheAccount(t *testing.T) {
	t.Parallel()
	tb := game(t, quick, cast...)
	tb.leave("Ann")
	tb.Must(tb.Server.JoinAs("Ann", practice.UUID("a stranger")))
	tb.Wait(2 * time.Second)
	tb.Type("Ann", "/trigger chess.role")
	tb.wantMode("Ann", "spectator")
	tb.wantHeard("Ann", "Your role: Queen", 1) // the deal's line, in the file that goes by name
	wantNoSecret(t, "the stranger's HUD", tb.Server.ActionBar("Ann"))

	tb.Must(tb.Server.JoinAs("Annie", practice.UUID("Ann")))
	tb.Wait(2 * time.Second)
	tb.wantMode("Annie", "survival")
	wantIn(t, "Annie's HUD", tb.Server.ActionBar("Annie"), "Queen", "White")
	wantNoSecret(t, "the stranger's HUD", tb.Server.ActionBar("Ann"))
	tb.refuses(api.Command{Name: "eliminate", Player: "Ann"}, "Nobody named")
	tb.kill("Ben", "Annie")
	tb.wantAnnounced("Annie is captured. Role: Queen.")
}

func TestBedrockNamePlays(t *testing.T) {
	t.Parallel()
	tb := game(t, quick, ".Steve=white_bishop", "Ben=white_rook", "Cat=black_pawn")
	want(t, "apples", tb.Player(".Steve").Count(apples), 12)
	there := tb.Player("Cat")
	tb.Type(".Steve", "/trigger chess.swap")
	tb.Click(".Steve", "Cat")
	want(t, "x after the swap", tb.Player(".Steve").X, there.X)
	tb.kill("Ben", ".Steve")
	tb.wantAnnounced(".Steve is captured. Role: Bishop.")
	tb.host("revive", ".steve")
	tb.wantMode(".Steve", "survival")
}

func TestUnsafeNameOnlySpectates(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"@a", "*", `a"b\`, "$(x)", "#ok"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tb := open(t, newest, quick)
			tb.Join(name)
			tb.play(cast...)
			tb.wantTold(name, "Your name is not safe to use in commands")
			wantIn(t, "console", tb.Console(), "is not safe to use in commands")
			tb.wantMode(name, "spectator")
			wantNoSecret(t, "their HUD", tb.Server.ActionBar(name))
			tb.refuses(api.Command{Name: "substitute", Player: "Ann", With: name}, "not safe")
			tb.wantMode("Ann", "survival")
			wantIn(t, "Ann's HUD", tb.Server.ActionBar("Ann"), "Queen")
		})
	}
}
