package game

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"
)

func TestKingCountsHisAllies(t *testing.T) {
	t.Parallel()
	g := play(t, oldest, "Ada=white_king", "Ben=white_pawn", "Cleo=white_pawn", "Dan=white_rook", "Eve=white_queen", "Finn=black_pawn")
	g.walk("Finn", "a1", 0)
	g.has("Ada", form{strength: -20, speed: -20})
	for i, want := range []form{{strength: -20}, {}, {speed: 20}, {speed: 30}} {
		g.walk([]string{"Ben", "Cleo", "Dan", "Eve"}[i], "a1", 0)
		g.has("Ada", want)
	}
}

func TestPairs(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		piece, square string
		alone, paired form
	}{
		{"bishop", "f6", form{strength: 10}, form{strength: -10}},
		{"knight", "a1", form{speed: 10}, form{speed: 20}},
		{"pawn", "a1", form{}, form{strength: 3, speed: 3}},
	} {
		t.Run(c.piece, func(t *testing.T) {
			t.Parallel()
			g := play(t, newest, "Ada=white_"+c.piece, "Ben=white_"+c.piece, "Cleo=black_"+c.piece)
			g.walk("Cleo", c.square, 0)
			g.has("Ada", c.alone)
			g.walk("Ben", c.square, 0)
			g.has("Ada", c.paired)
			g.slay("Cleo", "Ben")
			g.has("Ada", c.alone)
		})
	}
}

// resistance compares what 100 sword blows take from a player and from a Pawn, in percent.
func (g table) resistance(attacker, name, pawn string) float64 {
	g.T.Helper()
	lost := map[string]float64{}
	for range 100 {
		for _, victim := range []string{name, pawn} {
			before := g.Player(victim).Health
			_, err := g.Server.Attack(attacker, victim)
			g.Must(err)
			lost[victim] += before - g.Player(victim).Health
			g.Server.Console("effect give " + victim + " instant_health 1 4")
		}
		g.Wait(beat)
	}
	return 100 * (1 - lost[name]/lost[pawn])
}

func (g table) resists(name string, want float64) {
	g.T.Helper()
	got := g.resistance("Cleo", name, "Dan")
	if g.T.Logf("%s loses %.2f%% less", name, got); !(math.Abs(got-want) <= 1) {
		g.T.Errorf("want %v%%, within a point", want)
	}
}

func TestRookResists(t *testing.T) {
	onBothVersions(t, func(t *testing.T, version string) {
		g := play(t, version, "Ada=white_rook", "Ben=white_rook", "Cleo=black_queen", "Dan=white_pawn")
		g.resists("Ada", 15)
		g.walk("Ben", "a8", 0)
		g.resists("Ada", 30)
	})
}

func TestResistanceAboveTheFourthLevel(t *testing.T) {
	t.Parallel()
	for _, percent := range []float64{85, 97} {
		t.Run(fmt.Sprint(percent), func(t *testing.T) {
			t.Parallel()
			g := open(t, newest, quick)
			g.save("cards/house.yaml", fmt.Appendf(nil, "unit_cards: [{id: rook, values: {resistance: %v}}]", percent))
			g.begin("Ada=white_rook", "Cleo=black_queen", "Dan=white_pawn")
			g.isIn("Ada", "survival")
			g.resists("Ada", percent)
		})
	}
}

func TestStrengthScalesABlow(t *testing.T) {
	t.Parallel()
	g := play(t, newest, "Ada=white_queen", "Ben=white_pawn", "Cleo=black_pawn")
	g.Server.Console("clear @a")
	g.Must(g.Server.Hold("Ada", "iron_sword"))
	g.Must(g.Server.Hold("Ben", "iron_sword"))
	g.Wait(beat)
	if ratio := g.strike("Ada", "Cleo") / g.strike("Ben", "Cleo"); !(math.Abs(ratio-1.3) < 0.001) {
		t.Errorf("the Queen hits %.3f times as hard as a Pawn, want 1.3", ratio)
	}
}

func TestGainedHeartsComeFilled(t *testing.T) {
	onBothVersions(t, func(t *testing.T, version string) {
		g := play(t, version, "Ada=white_queen", "Ben=black_pawn", "Cleo=black_pawn", "Dan=white_pawn", "Eve=black_knight", "Finn=knight_of_spades")
		g.slay("Ada", "Dan") // an ally
		g.hasHearts("Ada", 10, 10)
		g.slay("Ada", "Ben")
		g.slay("Finn", "Eve")
		g.skip(6 * time.Second)
		g.hasHearts("Ada", 11, 11)
		g.hasHearts("Finn", 11, 11)

		// A golden apple's Regeneration must not swallow the heart.
		g.Server.Console("damage Ada 12 minecraft:generic_kill")
		g.Must(g.Server.Eat("Ada"))
		g.slay("Ada", "Cleo")
		g.skip(16 * time.Second)
		g.hasHearts("Ada", 11-6+2+1, 12)
	})
}

func TestAnAppleDoesNotSwallowAHeartOnItsWay(t *testing.T) {
	t.Parallel()
	g := play(t, newest, "Ada=white_queen", "Ben=black_pawn", "Cleo=black_pawn")
	g.Server.Console("damage Ada 12 minecraft:generic_kill")
	g.Server.Console("damage Ben 100000 minecraft:player_attack by Ada")
	g.Turn()
	g.skip(2 * time.Second) // to take an apple in hand and eat it
	g.Must(g.Server.Eat("Ada"))
	g.skip(16 * time.Second)
	g.hasHearts("Ada", 10-6+1+2, 11)
}

func TestPromotion(t *testing.T) {
	t.Parallel()
	g := play(t, newest, "Ada=white_pawn", "Ben=black_bishop", "Cleo=black_pawn", "Dan=queen_of_hearts", "Eve=ace")
	g.slay("Ada", "Ben")
	g.hears("Ada", "Your new role: Bishop. Your camp is still White.")
	g.has("Ada", form{strength: 10})
	g.carries("Ada", slices.Insert(slices.Clone(kit), 9, "1 enchanted_book power 4"))
	g.Type("Ada", g.aim("swap", "Eve"))
	equal(g, "Ada's square", g.square("Ada"), "e2")

	g.slay("Cleo", "Dan")
	g.hasHearts("Cleo", 12, 12)
	g.has("Cleo", form{strength: -100, resistance: 60})
	g.answers("Cleo", "/trigger chess.player", "no list of teammates")
	g.neverHears("Eve", "new role")
}

func TestAceHasASecondLife(t *testing.T) {
	onBothVersions(t, func(t *testing.T, version string) {
		g := play(t, version, "Ada=white_queen", "Ben=ace", "Cleo=black_pawn")
		g.Must(g.Server.Eat("Ben"))
		g.Must(g.Server.Give("Ben", "diamond", 3))
		items, grave := belongings(g.Player("Ben")), g.spot("Ben")
		g.has("Ben", form{})
		g.slay("Ada", "Ben")
		g.isIn("Ben", "survival")
		g.isOnSafeGround("Ben")
		if distance(g.spot("Ben"), grave) < 1 {
			t.Error("Ben came back where he fell")
		}
		g.carries("Ben", items)
		equal(g, "levels", g.Player("Ben").Levels, 10000)
		equal(g, "items on the ground", len(g.Server.Drops()), 0)
		g.hasHearts("Ben", 10, 10)
		g.has("Ben", form{strength: 30})
		g.hasHearts("Ada", 10, 10)
		g.neverHears("Cleo", "captured", "undone")

		g.Wait(3 * time.Second)
		grave = g.spot("Ben")
		g.slay("Ada", "Ben")
		g.hears("Cleo", "Ben is captured. Role: Ace. Camp: Players.")
		equal(g, "diamonds on the ground", g.dropped("diamond", grave, 4), 3)
	})
}

func TestQueenOfHeartsLosesHerProtection(t *testing.T) {
	onBothVersions(t, func(t *testing.T, version string) {
		g := play(t, version, "Ada=queen_of_hearts", "Ben=queen_of_hearts", "Cleo=black_pawn")
		veiled := form{strength: -100, resistance: 60}
		g.walk("Cleo", "b3", 8)
		if g.shoot("Cleo", "Ben") <= 0 {
			t.Fatal("the arrow missed")
		}
		g.strike("Cleo", "Ada")
		g.skip(58 * time.Second)
		g.has("Ada", veiled)
		g.skip(2 * time.Second)
		g.has("Ada", form{})
		g.has("Ben", veiled) // an arrow is no sword

		g.timer(80*time.Minute - time.Second)
		g.has("Ben", veiled)
		g.Wait(time.Second)
		g.has("Ben", form{})
	})
}

func TestJokerAvengesAnAlly(t *testing.T) {
	t.Parallel()
	g := play(t, newest, "Ada=joker", "Ben=jack_of_clubs", "Cleo=king_of_diamonds", "Dan=black_pawn")
	g.walk("Ben", "a1", 51)
	g.slay("Dan", "Ben")
	g.has("Ada", form{})
	g.walk("Cleo", "a1", 49)
	g.slay("Dan", "Cleo")
	g.skip(5*time.Minute - 3*time.Second)
	g.has("Ada", form{speed: 20})
	g.skip(3 * time.Second)
	g.has("Ada", form{})
}

func TestMilkAndRejoiningChangeNothing(t *testing.T) {
	onBothVersions(t, func(t *testing.T, version string) {
		g := play(t, version, "Ada=queen_of_hearts", "Ben=black_knight")
		g.Type("Ben", g.aim("charge", "Ada"))
		for _, trick := range []func(){
			func() { g.Must(g.Server.DrinkMilk("Ada")) },
			func() {
				g.Must(g.Server.Leave("Ada"))
				g.Wait(beat)
				g.Must(g.Server.Join("Ada"))
			},
		} {
			trick()
			g.Wait(2 * beat)
			g.has("Ada", form{strength: -100, resistance: 60})
			g.hasHearts("Ada", 12, 12)
			g.carries("Ada", kit)
			equal(g, "blindness", g.Player("Ada").Effects["blindness"].Level, 1)
			equal(g, "Ada's square", g.square("Ada"), "a1")
		}
	})
}

func TestAceWhoQuitsAsHeDiesComesBack(t *testing.T) {
	t.Parallel()
	g := play(t, newest, "Ada=white_queen", "Ben=ace")
	g.Must(g.Server.Move("Ben", 0, -200, 0))
	g.Server.Console("damage Ben 100000 minecraft:out_of_world")
	g.Must(g.Server.Leave("Ben"))
	g.Wait(2 * beat)
	g.Join("Ben")
	g.Wait(5 * time.Second)
	g.isIn("Ben", "survival")
	g.isOnSafeGround("Ben")
	g.carries("Ben", kit)
	g.has("Ben", form{strength: 30})
}

func TestAFallAfterABlowIsCredited(t *testing.T) {
	t.Parallel()
	g := play(t, newest, "Ada=white_pawn", "Ben=black_queen", "Cleo=black_pawn")
	g.Wait(3 * time.Second) // until the landing no longer cushions
	g.strike("Ada", "Ben")
	g.Must(g.Server.Move("Ben", 0, 130, 0))
	g.Wait(5 * time.Second)
	g.hears("Cleo", "Ben hit the ground too hard", "Ben is captured")
	g.has("Ada", form{strength: 30})
}
