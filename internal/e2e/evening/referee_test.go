package evening

import (
	"fmt"
	"math"
	"regexp"
	"strings"
	"testing"
	"time"

	"chessuhc/internal/api"
	"chessuhc/internal/sim/rig/rigtest"
)

// hudClock is the time on Ann's HUD.
func hudClock(g *rigtest.Table) string {
	g.T.Helper()
	clock := regexp.MustCompile(`\d+:\d\d`).FindString(g.Server.ActionBar("Ann"))
	if clock == "" {
		g.T.Fatalf("the HUD has no clock: %q", g.Server.ActionBar("Ann"))
	}
	return clock
}

func TestPauseStopsClockPlayersAndDamage(t *testing.T) {
	t.Parallel()
	for _, version := range []string{"1.21.1", "26.3"} {
		rigtest.Run(t, version, func(t *testing.T) {
			g := rigtest.Open(t, version, rigtest.Quick)
			g.Begin(cast...)
			g.Host("pause")
			g.Want.Announced("Game paused")
			clock := hudClock(g)
			g.Wait(5 * time.Second)

			rigtest.Equal(t, "clock", hudClock(g), clock)
			g.Want.HUD("Ann", "PAUSED")
			rigtest.Equal(t, "mobs frozen", g.Server.Stats().Frozen, true)
			rigtest.Equal(t, "speed", g.See.Attribute("Ann", "movement_speed"), 0)
			rigtest.Equal(t, "jump", g.See.Attribute("Ann", "jump_strength"), 0)
			g.Want.Mode("Ann", "adventure")
			rigtest.Equal(t, "a sword hurts", g.Strike("Ann", "Cat") > 0, false)
			g.Server.Console("damage Cat 10 minecraft:lava")
			rigtest.Equal(t, "health after lava", g.Player("Cat").Health, 20)
			g.Type("Ben", "/trigger chess.protect")
			g.Want.Heard("Ben", "The game is paused.")
			g.Want.Refusal(api.Command{Name: "pause"}, "already paused")

			g.Host("resume")
			g.Want.Announced("Game resumed")
			g.Wait(2 * time.Second)
			rigtest.Equal(t, "mobs frozen", g.Server.Stats().Frozen, false)
			rigtest.Equal(t, "the clock stands still", hudClock(g) == clock, false)
			rigtest.Equal(t, "speed", g.See.Attribute("Ann", "movement_speed"), 0.1)
			g.Want.Mode("Ann", "survival")
			rigtest.Equal(t, "a sword hurts", g.Strike("Ann", "Cat") > 0, true)
		})
	}
}

func TestResumeUndoesStepsAndShotsOfThePause(t *testing.T) {
	t.Parallel()
	g := rigtest.Game(t, cast...)
	g.Must(g.Server.Move("Ann", 0.5, 64, 0.5))
	g.Must(g.Server.Move("Cat", 10.5, 64, 0.5))
	g.Wait(time.Second)
	g.Host("pause")
	g.Must(g.Server.Shoot("Ann", "Cat"))
	g.Must(g.Server.Move("Ann", 30, 64, 30))
	g.Wait(time.Second)
	const arrows = "execute if entity @e[type=minecraft:arrow]"
	rigtest.Contains(t, "arrows in the pause", g.Server.RCON(arrows), "Test passed")

	g.Do(api.Command{Name: "resume"})
	rigtest.Contains(t, "arrows after it", g.Server.RCON(arrows), "Test failed")
	g.Wait(2 * time.Second)
	ann := g.Player("Ann")
	rigtest.Equal(t, "Ann's spot", [2]float64{ann.X, ann.Z}, [2]float64{0.5, 0.5})
	rigtest.Equal(t, "Cat's health", g.Player("Cat").Health, 20)
}

func TestReviveTakesBackTheQueensHeart(t *testing.T) {
	t.Parallel()
	g := rigtest.Game(t, cast...)
	g.Want.Refusal(api.Command{Name: "revive", Player: "Cat"}, "not captured")
	g.Kill("Ann", "Cat")
	rigtest.Equal(t, "Ann's health", g.See.Attribute("Ann", "max_health"), 22)
	g.Want.Mode("Cat", "spectator")

	g.Host("revive", "cat")
	g.Want.Announced("The referee revives Cat.")
	rigtest.Equal(t, "Ann's health", g.See.Attribute("Ann", "max_health"), 20)
	g.Want.Mode("Cat", "survival")
	rigtest.Equal(t, "Cat's apples", g.See.Count("Cat", "golden_apple"), 12)
}

func TestReviveTakesBackAPromotion(t *testing.T) {
	t.Parallel()
	g := rigtest.Game(t, cast...)
	g.Kill("Cat", "Ann")
	g.Want.HUD("Cat", "Queen")
	g.Host("revive", "Ann")
	g.Wait(time.Second)
	g.Want.HUD("Cat", "Pawn")
	rigtest.Equal(t, "Cat's strength", g.See.Attribute("Cat", "attack_damage"), g.See.Attribute("Ben", "attack_damage"))
}

func TestReviveTakesBackAVictory(t *testing.T) {
	t.Parallel()
	g := rigtest.Game(t, "Ann=white_rook", "Cat=black_rook")
	g.Kill("Ann", "Cat")
	g.Want.Announced("Victory: White")
	g.Host("revive", "Cat")
	g.Want.Announced("The game goes on")
	g.Wait(6 * time.Second)
	g.Kill("Cat", "Ann")
	g.Want.Announced("Victory: Black")
}

func TestEliminateCapturesEvenTheAce(t *testing.T) {
	t.Parallel()
	g := rigtest.Game(t, "Ann=white_queen", "Ben=black_rook", "Cat=ace")
	g.Host("eliminate", "Cat")
	g.Want.Announced("The referee eliminates Cat.")
	g.Want.Announced("Cat is captured. Role: Ace.")
	g.Want.Mode("Cat", "spectator")
	g.Want.Refusal(api.Command{Name: "eliminate", Player: "Cat"}, "Cat is captured")
	g.Want.Refusal(api.Command{Name: "eliminate", Player: "Zed"}, "Nobody named")
}

func TestRefundNamesNoPower(t *testing.T) {
	t.Parallel()
	g := rigtest.Game(t, cast...)
	g.Type("Dan", "/trigger chess.swap set 101")
	g.Type("Dan", "/trigger chess.swap set 101")
	g.Want.HeardTimes("Dan", "You have no use of Swap left", 1)

	for _, name := range []string{"Dan", "Cat"} { // one who has spent a power, and one who has none
		reply := g.Do(api.Command{Name: "refund", Player: name})
		rigtest.Equal(t, "reply", reply.Message, fmt.Sprintf("The referee gives %s their powers back.", name))
		g.Want.Announced(reply.Message)
	}
	g.Wait(time.Second)
	there := g.Player("Ben")
	g.Type("Dan", "/trigger chess.swap set 102")
	rigtest.Equal(t, "Dan's x", g.Player("Dan").X, there.X)
	g.Want.NeverHeard("Cat", "Swap")
}

func TestSubstituteTakesOverSeatAndHearts(t *testing.T) {
	t.Parallel()
	g := rigtest.Game(t, cast...)
	g.Kill("Ann", "Cat")
	spot := g.Player("Ann")
	g.Join("Eve")
	g.Want.Refusal(api.Command{Name: "substitute", Player: "Ann", With: "Ben"}, "already has a seat")
	g.Host("substitute", "Ann", "Eve")
	g.Wait(time.Second)

	g.Want.Announced("Eve takes the seat of Ann.")
	g.Want.Heard("Eve", "Your role: Queen. Your camp: White.")
	g.Want.Mode("Eve", "survival")
	g.Want.Mode("Ann", "spectator")
	eve := g.Player("Eve")
	rigtest.Equal(t, "Eve's hearts", g.See.Attribute("Eve", "max_health"), 22)
	rigtest.Equal(t, "Eve's apples", g.See.Count("Eve", "golden_apple"), 12)
	rigtest.Equal(t, "Eve is near Ann's spot", math.Hypot(eve.X-spot.X, eve.Z-spot.Z) < 16, true)
	g.Type("Ann", "/trigger chess.duel set 102")
	g.Want.Heard("Ann", "You are a spectator.")
}

func TestSpectateKeepsAPlayerOutUntilUndone(t *testing.T) {
	t.Parallel()
	g := rigtest.Open(t, rigtest.Newest, rigtest.Quick)
	g.Join("Ann", "Eve")
	g.Host("spectate", "Eve")
	g.Want.Announced("Eve will spectate.")
	g.Begin(cast...)
	g.Want.Mode("Eve", "spectator")
	g.Want.NeverHeard("Eve", "Your role")

	g.Host("rematch")
	g.Do(api.Command{Name: "spectate", Player: "Eve", Undo: true})
	g.Want.Announced("Eve will take part")
	g.Want.Refusal(api.Command{Name: "rolegive"}, "Roles in the composition: 4. Players connected: 5.")
}

func TestRematchIsACleanSlate(t *testing.T) {
	t.Parallel()
	g := rigtest.Game(t, cast...)
	g.Type("Ben", "/trigger chess.protect")
	g.Kill("Ann", "Cat")
	g.Must(g.Server.Give("Ann", "minecraft:diamond", 5))
	g.Do(api.Command{Name: "timer", Seconds: 1500})
	g.Host("pause")
	g.Host("rematch")
	g.Want.Announced("The referee calls a rematch.")
	rigtest.Equal(t, "frozen", g.Server.Stats().Frozen, false)
	for _, name := range g.Server.Online() {
		g.Want.Mode(name, "adventure")
		rigtest.Equal(t, name+" is in the sky", g.Player(name).Y > 150, true)
	}

	g.Begin(cast...)
	for _, name := range g.Server.Online() {
		p := g.Player(name)
		g.Want.Mode(name, "survival")
		rigtest.Equal(t, name+"'s health", p.Health, 20)
		rigtest.Equal(t, name+"'s hearts", g.See.Attribute(name, "max_health"), 20)
		rigtest.Equal(t, name+"'s apples", g.See.Count(name, "golden_apple"), 12)
		rigtest.Equal(t, name+"'s diamonds", p.Count("minecraft:diamond"), 0)
	}
	g.Want.HUD("Ann", "Episode 1", "0:0")
	g.Type("Ben", "/trigger chess.protect")
	g.Want.HeardTimes("Ben", "You use Protect", 2)
}

func TestHealAndAnnounce(t *testing.T) {
	t.Parallel()
	g := rigtest.Game(t, "Ann=white_pawn", "Ben=black_pawn", "Cat=black_pawn")
	for _, name := range g.Server.Online() {
		g.Server.Console("damage " + name + " 17 minecraft:generic_kill")
	}
	g.Host("heal", "ann")
	g.Wait(rigtest.Beat)
	g.Want.Hearts("Ann", 10, 10)
	g.Want.Hearts("Ben", 1.5, 10)
	g.Host("pause")
	g.Host("heal")
	g.Wait(rigtest.Beat)
	g.Want.Hearts("Ben", 10, 10)
	g.Want.Announced("The referee heals Ann.", "The referee heals everyone.")
	g.Want.Refusal(api.Command{Name: "heal", Player: "Zed"}, "Zed")

	g.Do(api.Command{Name: "announce", Text: "it's \"$(x)\"\n\\ @a {{.Text}}\x1b[2J"})
	g.Want.Announced(`The referee says: it's "$(x)" \ @a {{.Text}} [2J`)
	g.Want.Refusal(api.Command{Name: "announce", Text: " "}, "needs a text")
	g.Want.Refusal(api.Command{Name: "announce", Text: strings.Repeat("é", 257)}, "256 characters")
}
