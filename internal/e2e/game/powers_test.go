package game

import (
	"strings"
	"testing"
	"time"
)

// use uses a power, on a player if there is a target. The label is that of its button.
type use func(g table, player, verb, label, target string)

func byTyping(g table, player, verb, _, target string) {
	g.T.Helper()
	if target == "" {
		g.Type(player, "/trigger chess."+verb)
	} else {
		g.Type(player, g.aim(verb, target))
	}
}

func byButton(g table, player, _, label, target string) {
	g.T.Helper()
	g.Type(player, "/trigger chess")
	g.Click(player, label)
	if target != "" {
		g.Click(player, target)
	}
}

// everyWay tries a power by typing, by clickable chat and by dialog.
func everyWay(t *testing.T, seats string, test func(g table, use use)) {
	t.Parallel()
	for name, way := range map[string]struct {
		version string
		use     use
	}{"typed": {newest, byTyping}, "chat": {oldest, byButton}, "dialog": {newest, byButton}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(play(t, way.version, strings.Fields(seats)...), way.use)
		})
	}
}

func TestSwap(t *testing.T) {
	everyWay(t, "Ada=white_bishop Ben=black_pawn Cleo=black_pawn", func(g table, use use) {
		ada, ben, cleo := g.spot("Ada"), g.spot("Ben"), g.spot("Cleo")
		use(g, "Ada", "swap", "Swap", "Cleo")
		g.isAt("Ada", cleo)
		g.isAt("Ben", ben)
		g.isAt("Cleo", ada)
	})
}

func TestSwapNeedsTheGround(t *testing.T) {
	onBothVersions(t, func(t *testing.T, version string) {
		g := play(t, version, "Ada=white_bishop", "Ben=black_pawn")
		g.Must(g.Server.Move("Ada", -350, 250, -350))
		g.answers("Ada", g.aim("swap", "Ben"), "needs you on the ground")
		g.Server.Console("tp Ada -350 64 -350")
		g.Server.Console("setblock -350 64 -350 lava")
		g.answers("Ada", g.aim("swap", "Ben"), "needs you on the ground")
		equal(g, "Ben's square", g.square("Ben"), "b3")
	})
}

func TestWhoeverIsMovedTakesNoFallDamage(t *testing.T) {
	t.Parallel()
	g := play(t, newest, "Ada=white_bishop", "Ben=black_pawn")
	g.Wait(3 * time.Second)
	g.Must(g.Server.Move("Ben", 0, 100, 0))
	g.Type("Ada", g.aim("swap", "Ben"))
	if g.spot("Ada").Y < 70 {
		t.Fatal("Ada has nowhere to fall from")
	}
	g.Wait(6 * time.Second)
	g.hasHearts("Ada", 10, 10)
	g.Must(g.Server.Move("Ada", 0, 74, 0))
	if g.Wait(2 * time.Second); g.Player("Ada").Health == 20 {
		t.Error("a later fall did not hurt")
	}
}

func TestCharge(t *testing.T) {
	everyWay(t, "Ada=white_knight Ben=black_pawn", func(g table, use use) {
		use(g, "Ada", "charge", "Charge", "Ben")
		if d := distance(g.spot("Ada"), g.spot("Ben")); d > 5 {
			g.T.Errorf("Ada landed %.1f blocks from Ben", d)
		}
		g.isOnSafeGround("Ada")
		equal(g, "Ada's blindness", g.Player("Ada").Effects["blindness"].Level, 0)
		g.skip(9 * time.Second)
		equal(g, "Ben's blindness after 9 s", g.Player("Ben").Effects["blindness"].Level, 1)
		g.skip(time.Second)
		equal(g, "Ben's blindness after 10 s", g.Player("Ben").Effects["blindness"].Level, 0)
	})
}

func TestProtect(t *testing.T) {
	everyWay(t, "Ada=white_rook Ben=black_pawn", func(g table, use use) {
		g.walk("Ben", "a1", 8)
		use(g, "Ada", "protect", "Protect", "")
		g.has("Ada", form{strength: -100, resistance: 100})
		g.isIn("Ada", "adventure")
		equal(g, "Ben's blow", g.strike("Ben", "Ada"), 0)
		equal(g, "Ben's arrow", g.shoot("Ben", "Ada"), 0)
		equal(g, "Ada's blow, with Sharpness III", g.strike("Ada", "Ben"), 0)
		equal(g, "Ada's arrow", g.shoot("Ada", "Ben"), 0)
	})
}

func TestProtectLastsFiveMinutes(t *testing.T) {
	t.Parallel()
	g := play(t, newest, "Ada=white_rook", "Ben=black_pawn")
	g.walk("Ben", "a1", 8)
	g.Type("Ada", "/trigger chess.protect")
	g.timer(30 * time.Minute) // leaves running durations alone
	g.skip(5*time.Minute - time.Second)
	g.isIn("Ada", "adventure")
	g.skip(time.Second)
	g.isIn("Ada", "survival")
	g.Wait(beat)
	if g.strike("Ada", "Ben") <= 0 || g.shoot("Ada", "Ben") <= 0 || g.strike("Ben", "Ada") <= 0 {
		t.Error("the protection has not ended")
	}
}

func TestServir(t *testing.T) {
	everyWay(t, "Ada=jack_of_clubs Ben=black_queen Cleo=white_pawn", func(g table, use use) {
		g.walk("Cleo", "a1", 1)
		use(g, "Ada", "servir", "Serve", "Ben")
		g.hears("Ada", "The role of Ben: Queen.")
		g.hears("Ben", "The role of Ada: Jack of Clubs.")
		g.neverHears("Ada", "Black")
		g.neverHears("Cleo", "The role of")
		g.walk("Ben", "a1", 21)
		g.has("Ada", form{resistance: 20})
		g.walk("Ben", "a1", 19)
		g.has("Ada", form{strength: -15, resistance: 20})
	})
}

func TestSpeed(t *testing.T) {
	everyWay(t, "Ada=knight_of_spades Ben=black_pawn", func(g table, use use) {
		g.has("Ada", form{speed: 20})
		use(g, "Ada", "speed", "Speed", "")
		g.has("Ada", form{})
		use(g, "Ada", "speed", "Speed", "")
		g.has("Ada", form{speed: 20})
	})
}

func TestCheck(t *testing.T) {
	everyWay(t, "Ada=king_of_diamonds Ben=black_king Cleo=black_pawn Dan=white_pawn", func(g table, use use) {
		g.has("Ada", form{strength: 15})
		use(g, "Ada", "check", "Check", "Dan")
		g.neverHears("Ada", "Alive in the camp")
		use(g, "Ada", "check", "Check", "Ben")
		g.hears("Ada", "Alive in the camp of Ben: Ben, Cleo.")
		g.neverHears("Ben", "Check", "Alive in the camp")
		g.timer(20 * time.Minute)
		g.answers("Ada", g.aim("check", "Ben"), "no use of Check left in this game")
	})
}

func TestReveal(t *testing.T) {
	everyWay(t, "Ada=queen_of_hearts Ben=black_pawn", func(g table, use use) {
		g.walk("Ben", "a1", 8)
		g.hasHearts("Ada", 12, 12)
		g.has("Ada", form{strength: -100, resistance: 60})
		equal(g, "her blow and arrow", g.strike("Ada", "Ben")+g.shoot("Ada", "Ben"), 0)
		use(g, "Ada", "reveal", "Reveal", "")
		g.has("Ada", form{})
		if g.Wait(beat); g.strike("Ada", "Ben") <= 0 || g.shoot("Ada", "Ben") <= 0 {
			g.T.Error("she is still harmless")
		}
	})
}

func TestAura(t *testing.T) {
	everyWay(t, "Ada=joker Ben=black_queen Cleo=queen_of_hearts", func(g table, use use) {
		g.stand("Ben", "a1", 11)
		g.walk("Cleo", "a1", 9)
		g.has("Ben", form{strength: 30})
		g.has("Cleo", form{})
		g.hasHearts("Cleo", 12, 12)
		g.walk("Ben", "a1", 9)
		g.has("Ben", form{})
		use(g, "Ada", "joker", "Aura", "")
		g.has("Ben", form{strength: 30})
		g.has("Cleo", form{strength: -100, resistance: 60})
	})
}

func TestFacade(t *testing.T) {
	everyWay(t, "Ada=game_master Ben=jack_of_clubs Cleo=white_pawn", func(g table, use use) {
		// A role has no seat to type, so either way ends in a click.
		use(g, "Ada", "master", "Façade", "")
		g.Click("Ada", "Knight")
		g.has("Ada", form{})
		g.Wait(beat)
		g.holds("the HUD", g.Server.ActionBar("Ada"), "Knight | Solo")
		use(g, "Ada", "charge", "Charge", "Cleo")
		equal(g, "Ada's square", g.square("Ada"), "c5")
		g.answers("Ben", g.aim("servir", "Ada"), "The role of Ada: Knight.")
		g.slay("Cleo", "Ada")
		g.hears("Ben", "Ada is captured. Role: Knight. Camp: Solo.")
		g.has("Cleo", form{speed: 10})
	})
}

func TestAuraBreaksARooksProtection(t *testing.T) {
	t.Parallel()
	g := play(t, newest, "Ada=joker", "Ben=black_rook")
	g.Type("Ben", "/trigger chess.protect")
	g.walk("Ben", "a1", 9)
	g.isIn("Ben", "survival")
	if g.Wait(beat); g.strike("Ada", "Ben") <= 0 || g.strike("Ben", "Ada") <= 0 {
		t.Error("the protection holds inside the aura")
	}
	g.walk("Ben", "a1", 11)
	equal(g, "a blow outside the aura", g.strike("Ada", "Ben"), 0)
}

func TestChargeWithNoSafeGroundNear(t *testing.T) {
	t.Parallel()
	g := play(t, newest, "Ada=white_knight", "Ben=black_pawn")
	g.Must(g.Server.Move("Ben", 100.5, 64, 100.5))
	g.Wait(beat)
	g.Server.Console("fill 90 63 90 110 63 110 lava")
	g.Server.Console("fill 100 63 100 100 83 100 cobblestone")
	g.Must(g.Server.Move("Ben", 100.5, 84, 100.5))
	g.Type("Ada", g.aim("charge", "Ben"))
	g.isAt("Ada", g.spot("Ben"))
}
