package evening

import (
	"fmt"
	"math"
	"testing"
	"time"

	"chessuhc/internal/api"
	"chessuhc/internal/sim/practice"
)

const apples = "minecraft:golden_apple"

func TestPauseStopsClockPlayersAndDamage(t *testing.T) {
	t.Parallel()
	for _, version := range []string{"1.21.1", "26.3"} {
		t.Run(version, func(t *testing.T) {
			t.Parallel()
			tb := open(t, practice.Options{Version: version}, quick)
			tb.play(cast...)
			tb.host("pause")
			tb.wantAnnounced("Game paused")
			clock := tb.clock("Ann")
			tb.Wait(5 * time.Second)

			want(t, "clock", tb.clock("Ann"), clock)
			wantIn(t, "HUD", tb.Server.ActionBar("Ann"), "PAUSED")
			want(t, "mobs frozen", tb.Server.Stats().Frozen, true)
			want(t, "speed", tb.attribute("Ann", "movement_speed"), 0)
			want(t, "jump", tb.attribute("Ann", "jump_strength"), 0)
			tb.wantMode("Ann", "adventure")
			want(t, "a sword hurts", tb.canHurt("Ann", "Cat"), false)
			tb.Server.Console("damage Cat 10 minecraft:lava")
			want(t, "health after lava", tb.Player("Cat").Health, 20)
			tb.Type("Ben", "/trigger chess.protect")
			tb.wantTold("Ben", "The game is paused.")
			tb.refuses(api.Command{Name: "pause"}, "already paused")

			tb.host("resume")
			tb.wantAnnounced("Game resumed")
			tb.Wait(2 * time.Second)
			want(t, "mobs frozen", tb.Server.Stats().Frozen, false)
			want(t, "the clock stands still", tb.clock("Ann") == clock, false)
			want(t, "speed", tb.attribute("Ann", "movement_speed"), 0.1)
			tb.wantMode("Ann", "survival")
			want(t, "a sword hurts", tb.canHurt("Ann", "Cat"), true)
		})
	}
}

func TestResumeUndoesStepsAndShotsOfThePause(t *testing.T) {
	t.Parallel()
	tb := game(t, quick, cast...)
	tb.Must(tb.Server.Move("Ann", 0.5, 64, 0.5))
	tb.Must(tb.Server.Move("Cat", 10.5, 64, 0.5))
	tb.Wait(time.Second)
	tb.host("pause")
	tb.Must(tb.Server.Shoot("Ann", "Cat"))
	tb.Must(tb.Server.Move("Ann", 30, 64, 30))
	tb.Wait(time.Second)
	const arrows = "execute if entity @e[type=minecraft:arrow]"
	wantIn(t, "arrows in the pause", tb.Server.RCON(arrows), "Test passed")

	tb.Do(api.Command{Name: "resume"})
	wantIn(t, "arrows after it", tb.Server.RCON(arrows), "Test failed")
	tb.Wait(2 * time.Second)
	ann := tb.Player("Ann")
	want(t, "Ann's spot", [2]float64{ann.X, ann.Z}, [2]float64{0.5, 0.5})
	want(t, "Cat's health", tb.Player("Cat").Health, 20)
}

func TestReviveTakesBackTheQueensHeart(t *testing.T) {
	t.Parallel()
	tb := game(t, quick, cast...)
	tb.refuses(api.Command{Name: "revive", Player: "Cat"}, "not captured")
	tb.kill("Ann", "Cat")
	want(t, "Ann's health", tb.attribute("Ann", "max_health"), 22)
	tb.wantMode("Cat", "spectator")

	tb.host("revive", "cat")
	tb.wantAnnounced("The referee revives Cat.")
	want(t, "Ann's health", tb.attribute("Ann", "max_health"), 20)
	tb.wantMode("Cat", "survival")
	want(t, "Cat's apples", tb.Player("Cat").Count(apples), 12)
}

func TestReviveTakesBackAPromotion(t *testing.T) {
	t.Parallel()
	tb := game(t, quick, cast...)
	tb.kill("Cat", "Ann")
	wantIn(t, "Cat's HUD", tb.Server.ActionBar("Cat"), "Queen")
	tb.host("revive", "Ann")
	tb.Wait(time.Second)
	wantIn(t, "Cat's HUD", tb.Server.ActionBar("Cat"), "Pawn")
	want(t, "Cat's strength", tb.attribute("Cat", "attack_damage"), tb.attribute("Ben", "attack_damage"))
}

func TestReviveTakesBackAVictory(t *testing.T) {
	t.Parallel()
	tb := game(t, quick, "Ann=white_rook", "Cat=black_rook")
	tb.kill("Ann", "Cat")
	tb.wantAnnounced("Victory: White")
	tb.host("revive", "Cat")
	tb.wantAnnounced("The game goes on")
	tb.Wait(6 * time.Second)
	tb.kill("Cat", "Ann")
	tb.wantAnnounced("Victory: Black")
}

func TestEliminateCapturesEvenTheAce(t *testing.T) {
	t.Parallel()
	tb := game(t, quick, "Ann=white_queen", "Ben=black_rook", "Cat=ace")
	tb.host("eliminate", "Cat")
	tb.wantAnnounced("The referee eliminates Cat.")
	tb.wantAnnounced("Cat is captured. Role: Ace.")
	tb.wantMode("Cat", "spectator")
	tb.refuses(api.Command{Name: "eliminate", Player: "Cat"}, "Cat is captured")
	tb.refuses(api.Command{Name: "eliminate", Player: "Zed"}, "Nobody named")
}

func TestRefundNamesNoPower(t *testing.T) {
	t.Parallel()
	tb := game(t, quick, cast...)
	tb.Type("Dan", "/trigger chess.swap set 101")
	tb.Type("Dan", "/trigger chess.swap set 101")
	tb.wantHeard("Dan", "You have no use of Swap left", 1)

	for _, name := range []string{"Dan", "Cat"} { // one who has spent a power, and one who has none
		reply := tb.Do(api.Command{Name: "refund", Player: name})
		want(t, "reply", reply.Message, fmt.Sprintf("The referee gives %s their powers back.", name))
		tb.wantAnnounced(reply.Message)
	}
	tb.Wait(time.Second)
	there := tb.Player("Ben")
	tb.Type("Dan", "/trigger chess.swap set 102")
	want(t, "Dan's x", tb.Player("Dan").X, there.X)
	tb.wantHeard("Cat", "Swap", 0)
}

func TestSubstituteTakesOverSeatAndHearts(t *testing.T) {
	t.Parallel()
	tb := game(t, quick, cast...)
	tb.kill("Ann", "Cat")
	spot := tb.Player("Ann")
	tb.Join("Eve")
	tb.refuses(api.Command{Name: "substitute", Player: "Ann", With: "Ben"}, "already has a seat")
	tb.host("substitute", "Ann", "Eve")
	tb.Wait(time.Second)

	tb.wantAnnounced("Eve takes the seat of Ann.")
	tb.wantTold("Eve", "Your role: Queen. Your camp: White.")
	tb.wantMode("Eve", "survival")
	tb.wantMode("Ann", "spectator")
	eve := tb.Player("Eve")
	want(t, "Eve's hearts", tb.attribute("Eve", "max_health"), 22)
	want(t, "Eve's apples", eve.Count(apples), 12)
	want(t, "Eve is near Ann's spot", math.Hypot(eve.X-spot.X, eve.Z-spot.Z) < 16, true)
	tb.Type("Ann", "/trigger chess.duel set 102")
	tb.wantTold("Ann", "You are a spectator.")
}

func TestSpectateKeepsAPlayerOutUntilUndone(t *testing.T) {
	t.Parallel()
	tb := open(t, newest, quick)
	tb.Join("Ann", "Eve")
	tb.host("spectate", "Eve")
	tb.wantAnnounced("Eve will spectate.")
	tb.play(cast...)
	tb.wantMode("Eve", "spectator")
	tb.wantHeard("Eve", "Your role", 0)

	tb.host("rematch")
	tb.Do(api.Command{Name: "spectate", Player: "Eve", Undo: true})
	tb.wantAnnounced("Eve will take part")
	tb.refuses(api.Command{Name: "rolegive"}, "Roles in the composition: 4. Players connected: 5.")
}

func TestRematchIsACleanSlate(t *testing.T) {
	t.Parallel()
	tb := game(t, quick, cast...)
	tb.Type("Ben", "/trigger chess.protect")
	tb.kill("Ann", "Cat")
	tb.Must(tb.Server.Give("Ann", "minecraft:diamond", 5))
	tb.Do(api.Command{Name: "timer", Seconds: 1500})
	tb.host("pause")
	tb.host("rematch")
	tb.wantAnnounced("The referee calls a rematch.")
	want(t, "frozen", tb.Server.Stats().Frozen, false)
	for _, name := range tb.Server.Online() {
		tb.wantMode(name, "adventure")
		want(t, name+" is in the sky", tb.Player(name).Y > 150, true)
	}

	tb.play(cast...)
	for _, name := range tb.Server.Online() {
		p := tb.Player(name)
		tb.wantMode(name, "survival")
		want(t, name+"'s health", p.Health, 20)
		want(t, name+"'s hearts", tb.attribute(name, "max_health"), 20)
		want(t, name+"'s apples", p.Count(apples), 12)
		want(t, name+"'s diamonds", p.Count("minecraft:diamond"), 0)
	}
	wantIn(t, "HUD", tb.Server.ActionBar("Ann"), "Episode 1", "0:0")
	tb.Type("Ben", "/trigger chess.protect")
	tb.wantHeard("Ben", "You use Protect", 2)
}
