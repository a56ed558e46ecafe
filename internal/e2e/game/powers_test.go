package game

import (
	"strings"
	"testing"
	"time"

	"chessuhc/internal/sim/rig/rigtest"
)

// use uses a power, on a player if there is a target. The label is that of its button.
type use func(g *rigtest.Table, player, verb, label, target string)

func byTyping(g *rigtest.Table, player, verb, _, target string) {
	g.T.Helper()
	if target == "" {
		g.Type(player, "/trigger chess."+verb)
	} else {
		g.Type(player, g.Aim(verb, target))
	}
}

func byButton(g *rigtest.Table, player, _, label, target string) {
	g.T.Helper()
	g.Type(player, "/trigger chess")
	g.Click(player, label)
	if target != "" {
		g.Click(player, target)
	}
}

// everyWay tries a power by typing, by clickable chat and by dialog.
func everyWay(t *testing.T, seats string, test func(g *rigtest.Table, use use)) {
	t.Parallel()
	for name, way := range map[string]struct {
		version string
		use     use
	}{"typed": {rigtest.Newest, byTyping}, "chat": {rigtest.Oldest, byButton}, "dialog": {rigtest.Newest, byButton}} {
		rigtest.Run(t, name, func(t *testing.T) {
			test(play(t, way.version, strings.Fields(seats)...), way.use)
		})
	}
}

func TestSwap(t *testing.T) {
	everyWay(t, "Ada=white_bishop Ben=black_pawn Cleo=black_pawn", func(g *rigtest.Table, use use) {
		ada, ben, cleo := g.See.Spot("Ada"), g.See.Spot("Ben"), g.See.Spot("Cleo")
		use(g, "Ada", "swap", "Swap", "Cleo")
		g.Want.At("Ada", cleo)
		g.Want.At("Ben", ben)
		g.Want.At("Cleo", ada)
	})
}

func TestSwapNeedsTheGround(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := play(t, version, "Ada=white_bishop", "Ben=black_pawn")
		g.Must(g.Server.Move("Ada", -350, 250, -350))
		g.Want.Answer("Ada", g.Aim("swap", "Ben"), "needs you on the ground")
		g.Server.Console("tp Ada -350 64 -350")
		g.Server.Console("setblock -350 64 -350 lava")
		g.Want.Answer("Ada", g.Aim("swap", "Ben"), "needs you on the ground")
		rigtest.Equal(t, "Ben's square", g.See.Square("Ben"), "b3")
	})
}

func TestWhoeverIsMovedTakesNoFallDamage(t *testing.T) {
	t.Parallel()
	g := rigtest.Game(t, "Ada=white_bishop", "Ben=black_pawn")
	g.Wait(3 * time.Second)
	g.Must(g.Server.Move("Ben", 0, 100, 0))
	g.Type("Ada", g.Aim("swap", "Ben"))
	if g.See.Spot("Ada").Y < 70 {
		t.Fatal("Ada has nowhere to fall from")
	}
	g.Wait(6 * time.Second)
	g.Want.Hearts("Ada", 10, 10)
	g.Must(g.Server.Move("Ada", 0, 74, 0))
	if g.Wait(2 * time.Second); g.Player("Ada").Health == 20 {
		t.Error("a later fall did not hurt")
	}
}

func TestCharge(t *testing.T) {
	everyWay(t, "Ada=white_knight Ben=black_pawn", func(g *rigtest.Table, use use) {
		use(g, "Ada", "charge", "Charge", "Ben")
		if d := rigtest.Distance(g.See.Spot("Ada"), g.See.Spot("Ben")); d > 5 {
			g.T.Errorf("Ada landed %.1f blocks from Ben", d)
		}
		g.Want.SafeGround("Ada")
		rigtest.Equal(g.T, "Ada's blindness", g.Player("Ada").Effects["blindness"].Level, 0)
		g.Skip(9 * time.Second)
		rigtest.Equal(g.T, "Ben's blindness after 9 s", g.Player("Ben").Effects["blindness"].Level, 1)
		g.Skip(time.Second)
		rigtest.Equal(g.T, "Ben's blindness after 10 s", g.Player("Ben").Effects["blindness"].Level, 0)
	})
}

func TestProtect(t *testing.T) {
	everyWay(t, "Ada=white_rook Ben=black_pawn", func(g *rigtest.Table, use use) {
		g.Walk("Ben", "a1", 8)
		use(g, "Ada", "protect", "Protect", "")
		g.Want.Form("Ada", rigtest.Form{Strength: -100, Resistance: 100})
		g.Want.Mode("Ada", "adventure")
		rigtest.Equal(g.T, "Ben's blow", g.Strike("Ben", "Ada"), 0)
		rigtest.Equal(g.T, "Ben's arrow", g.Shoot("Ben", "Ada"), 0)
		rigtest.Equal(g.T, "Ada's blow, with Sharpness III", g.Strike("Ada", "Ben"), 0)
		rigtest.Equal(g.T, "Ada's arrow", g.Shoot("Ada", "Ben"), 0)
	})
}

func TestProtectLastsFiveMinutes(t *testing.T) {
	t.Parallel()
	g := rigtest.Game(t, "Ada=white_rook", "Ben=black_pawn")
	g.Walk("Ben", "a1", 8)
	g.Type("Ada", "/trigger chess.protect")
	g.Timer(30 * time.Minute) // leaves running durations alone
	g.Skip(5*time.Minute - time.Second)
	g.Want.Mode("Ada", "adventure")
	g.Skip(time.Second)
	g.Want.Mode("Ada", "survival")
	g.Wait(rigtest.Beat)
	if g.Strike("Ada", "Ben") <= 0 || g.Shoot("Ada", "Ben") <= 0 || g.Strike("Ben", "Ada") <= 0 {
		t.Error("the protection has not ended")
	}
}

func TestServir(t *testing.T) {
	everyWay(t, "Ada=jack_of_clubs Ben=black_queen Cleo=white_pawn", func(g *rigtest.Table, use use) {
		g.Walk("Cleo", "a1", 1)
		use(g, "Ada", "servir", "Serve", "Ben")
		g.Want.Heard("Ada", "The role of Ben: Queen.")
		g.Want.Heard("Ben", "The role of Ada: Jack of Clubs.")
		g.Want.NeverHeard("Ada", "Black")
		g.Want.NeverHeard("Cleo", "The role of")
		g.Walk("Ben", "a1", 21)
		g.Want.Form("Ada", rigtest.Form{Resistance: 20})
		g.Walk("Ben", "a1", 19)
		g.Want.Form("Ada", rigtest.Form{Strength: -15, Resistance: 20})
	})
}

func TestSpeed(t *testing.T) {
	everyWay(t, "Ada=knight_of_spades Ben=black_pawn", func(g *rigtest.Table, use use) {
		g.Want.Form("Ada", rigtest.Form{Speed: 20})
		use(g, "Ada", "speed", "Speed", "")
		g.Want.Form("Ada", rigtest.Form{})
		use(g, "Ada", "speed", "Speed", "")
		g.Want.Form("Ada", rigtest.Form{Speed: 20})
	})
}

func TestCheck(t *testing.T) {
	everyWay(t, "Ada=king_of_diamonds Ben=black_king Cleo=black_pawn Dan=white_pawn", func(g *rigtest.Table, use use) {
		g.Want.Form("Ada", rigtest.Form{Strength: 15})
		use(g, "Ada", "check", "Check", "Dan")
		g.Want.NeverHeard("Ada", "Alive in the camp")
		use(g, "Ada", "check", "Check", "Ben")
		g.Want.Heard("Ada", "Alive in the camp of Ben: Ben, Cleo.")
		g.Want.NeverHeard("Ben", "Check", "Alive in the camp")
		g.Timer(20 * time.Minute)
		g.Want.Answer("Ada", g.Aim("check", "Ben"), "no use of Check left in this game")
	})
}

func TestReveal(t *testing.T) {
	everyWay(t, "Ada=queen_of_hearts Ben=black_pawn", func(g *rigtest.Table, use use) {
		g.Walk("Ben", "a1", 8)
		g.Want.Hearts("Ada", 12, 12)
		g.Want.Form("Ada", rigtest.Form{Strength: -100, Resistance: 60})
		rigtest.Equal(g.T, "her blow and arrow", g.Strike("Ada", "Ben")+g.Shoot("Ada", "Ben"), 0)
		use(g, "Ada", "reveal", "Reveal", "")
		g.Want.Form("Ada", rigtest.Form{})
		if g.Wait(rigtest.Beat); g.Strike("Ada", "Ben") <= 0 || g.Shoot("Ada", "Ben") <= 0 {
			g.T.Error("she is still harmless")
		}
	})
}

func TestAura(t *testing.T) {
	everyWay(t, "Ada=joker Ben=black_queen Cleo=queen_of_hearts", func(g *rigtest.Table, use use) {
		g.Stand("Ben", "a1", 11)
		g.Walk("Cleo", "a1", 9)
		g.Want.Form("Ben", rigtest.Form{Strength: 30})
		g.Want.Form("Cleo", rigtest.Form{})
		g.Want.Hearts("Cleo", 12, 12)
		g.Walk("Ben", "a1", 9)
		g.Want.Form("Ben", rigtest.Form{})
		use(g, "Ada", "joker", "Aura", "")
		g.Want.Form("Ben", rigtest.Form{Strength: 30})
		g.Want.Form("Cleo", rigtest.Form{Strength: -100, Resistance: 60})
	})
}

func TestFacade(t *testing.T) {
	everyWay(t, "Ada=game_master Ben=jack_of_clubs Cleo=white_pawn", func(g *rigtest.Table, use use) {
		// A role has no seat to type, so either way ends in a click.
		use(g, "Ada", "master", "Façade", "")
		g.Click("Ada", "Knight")
		g.Want.Form("Ada", rigtest.Form{})
		g.Wait(rigtest.Beat)
		g.Want.HUD("Ada", "Knight | Solo")
		use(g, "Ada", "charge", "Charge", "Cleo")
		rigtest.Equal(g.T, "Ada's square", g.See.Square("Ada"), "c5")
		g.Want.Answer("Ben", g.Aim("servir", "Ada"), "The role of Ada: Knight.")
		g.Kill("Cleo", "Ada")
		g.Want.Heard("Ben", "Ada is captured. Role: Knight. Camp: Solo.")
		g.Want.Form("Cleo", rigtest.Form{Speed: 10})
	})
}

func TestAuraBreaksARooksProtection(t *testing.T) {
	t.Parallel()
	g := rigtest.Game(t, "Ada=joker", "Ben=black_rook")
	g.Type("Ben", "/trigger chess.protect")
	g.Walk("Ben", "a1", 9)
	g.Want.Mode("Ben", "survival")
	if g.Wait(rigtest.Beat); g.Strike("Ada", "Ben") <= 0 || g.Strike("Ben", "Ada") <= 0 {
		t.Error("the protection holds inside the aura")
	}
	g.Walk("Ben", "a1", 11)
	rigtest.Equal(t, "a blow outside the aura", g.Strike("Ada", "Ben"), 0)
}

func TestChargeWithNoSafeGroundNear(t *testing.T) {
	t.Parallel()
	g := rigtest.Game(t, "Ada=white_knight", "Ben=black_pawn")
	g.Must(g.Server.Move("Ben", 100.5, 64, 100.5))
	g.Wait(rigtest.Beat)
	g.Server.Console("fill 90 63 90 110 63 110 lava")
	g.Server.Console("fill 100 63 100 100 83 100 cobblestone")
	g.Must(g.Server.Move("Ben", 100.5, 84, 100.5))
	g.Type("Ada", g.Aim("charge", "Ben"))
	g.Want.At("Ada", g.See.Spot("Ben"))
}
