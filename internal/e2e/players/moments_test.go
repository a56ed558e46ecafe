package players

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"chessuhc/internal/sim/rig/rigtest"
)

var cue = regexp.MustCompile(`(?m)^\[sound\] (?:minecraft:)?(\S+)|^\[title\] (\d)$`)

// cues lists the sounds, and the numbers of a countdown, in what a player was sent.
func cues(sent string) string {
	var list []string
	for _, found := range cue.FindAllStringSubmatch(sent, -1) {
		list = append(list, found[1]+found[2])
	}
	return strings.Join(list, " ")
}

func TestEachMomentHasItsSound(t *testing.T) {
	const (
		tick, warning = " block.note_block.hat ", "block.note_block.pling"
		three         = "3" + tick + "2" + tick + "1" + tick
	)
	everywhere(t, "game: {landing_immunity: 1s, pvp_delay: 10s, reveal_every: 40s, episode: 1m}\n", func(t *testing.T, g *rigtest.Table) {
		hears := func(name, moment, want string, do func()) {
			t.Helper()
			rigtest.Equal(t, "what "+name+" hears at "+moment, cues(during(g, name, do)), want)
		}
		g.Seat("Ada=white_queen", "Ben=black_pawn", "Cleo=black_pawn", "Dan=white_rook")
		hears("Ada", "the deal", three+"item.book.page_turn", func() { g.Host("rolegive") })
		hears("Ada", "the start of PvP", "5"+tick+"4"+tick+three+warning, func() { g.Wait(11 * time.Second) })
		g.Host("pause")
		hears("Ada", "the end of a pause", three+"block.note_block.bell", func() { g.Host("resume") })
		hears("Dan", "a power", "entity.evoker.cast_spell", func() { use(g, "Dan", "") })
		hears("Dan", "a refusal", "entity.villager.no", func() { use(g, "Dan", "") })
		hears("Ada", "a reveal", "block.enchantment_table.use", func() { g.Skip(30 * time.Second) })
		hears("Ada", "an episode", "block.bell.use", func() { g.Skip(20 * time.Second) })
		hears("Dan", "a capture", "entity.lightning_bolt.thunder", func() { g.Kill("Ada", "Ben") })
		hears("Dan", "a victory", "entity.lightning_bolt.thunder ui.toast.challenge_complete", func() {
			hears("Ben", "a defeat", "entity.lightning_bolt.thunder block.beacon.deactivate", func() { g.Kill("Ada", "Cleo") })
		})
		g.Want.Announced("Victory: White", "Captures: Ada made 2 (Ben, Cleo).")
	})
}

func TestAWarningComesBeforeAProtectionEnds(t *testing.T) {
	everywhere(t, "game: {pvp_delay: 40s}\n", func(t *testing.T, g *rigtest.Table) {
		g.Begin("Ada=queen_of_hearts", "Ben=black_pawn")
		g.Skip(15 * time.Second)
		g.Want.Announced("falls, mobs and lava will start to hurt.")
		rigtest.Equal(t, "damage just after that warning", g.Wound("Ben", 2), 0)

		g.Skip(25 * time.Second)
		g.Strike("Ben", "Ada")
		warned := during(g, "Ada", func() { g.Skip(50 * time.Second) })
		rigtest.Contains(t, "what Ada is sent", warned, "Protection ends in ", "block.note_block.pling")
		rigtest.Equal(t, "her resistance then", g.Player("Ada").Effects["resistance"].Level, 3)
		g.Skip(15 * time.Second)
		rigtest.Equal(t, "her resistance later", g.Player("Ada").Effects["resistance"].Level, 0)
		g.Want.NeverHeard("Ben", "Protection")
	})
}

func TestTheFleePromptIsAButtonThatStatesItsCost(t *testing.T) {
	everywhere(t, rigtest.Quick, func(_ *testing.T, g *rigtest.Table) {
		g.Begin("Ada=white_queen", "Ben=black_pawn")
		ground := g.See.Spot("Ben")
		g.Type("Ada", g.Aim("duel", "Ben"))
		g.Want.Heard("Ben", "at the cost of one permanent heart")
		g.Click("Ben", "Flee")
		g.Wait(time.Second)
		g.Want.At("Ben", ground)
		g.Want.Hearts("Ben", 9, 9)
	})
}
