package game

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"chessuhc/director"
	"chessuhc/internal/sim/practice"
	"chessuhc/internal/sim/rig"
	"chessuhc/internal/sim/rig/rigtest"
)

// armour is the durability that a player's armour has lost, and how many pieces are unbreakable.
func armour(g *rigtest.Table, name string) (wear, unbreakable int) {
	for _, item := range g.Player(name).Inventory {
		if item.Slot >= 36 {
			wear += item.Damage
		}
		if item.Slot >= 36 && item.Unbreakable {
			unbreakable++
		}
	}
	return wear, unbreakable
}

func TestAnImmunePlayersArmourDoesNotWear(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := rigtest.Open(t, version, "game: {landing_immunity: 15s}\n").Begin("Ada=white_rook", "Ben=black_pawn", "Cleo=joker")
		batter := func(when string, wears bool) {
			t.Helper()
			g.Server.Console("damage Ada 1 minecraft:generic") // the blow that hardens it
			before, _ := armour(g, "Ada")
			for range 3 {
				g.Strike("Ben", "Ada")
				g.Server.Console("damage Ada 4 minecraft:lava")
				g.Server.Console("effect give Ada instant_health 1 4")
				g.Wait(rigtest.Beat)
			}
			after, unbreakable := armour(g, "Ada")
			rigtest.Equal(t, "wear "+when, after > before, wears)
			rigtest.Equal(t, "unbreakable "+when, unbreakable > 0, !wears)
		}
		batter("on landing", false)
		g.Skip(10 * time.Second)
		g.Want.Kit("Ada")
		batter("after it", true)
		g.Host("pause")
		batter("in a pause", false)
		g.Host("resume")
		g.Skip(6 * time.Second)
		g.Type("Ada", "/trigger chess.protect")
		batter("under Protect", false)

		// A piece that is handed on is an ordinary one again.
		g.Must(g.Server.Toss("Ada", "diamond_chestplate"))
		g.Must(g.Server.Lose("Ben", "diamond_chestplate"))
		g.Wait(3 * time.Second)
		drop := g.Server.Drops()[0]
		g.Must(g.Server.Move("Ben", drop.X, drop.Y, drop.Z))
		g.Must(g.Server.PickUp("Ben"))
		g.Must(g.Server.MoveItem("Ben", "diamond_chestplate", "armor.chest"))
		g.Wait(rigtest.Beat)
		_, unbreakable := armour(g, "Ben")
		rigtest.Equal(t, "Ben's unbreakable pieces", unbreakable, 0)

		g.Walk("Cleo", "a1", 5)
		batter("in the Joker's aura", true)
	})
}

// The game plays a sound to everyone near whenever a worn piece changes, and only a Rook has Protect.
func TestBecomingImmuneMakesNoSound(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := play(t, version, "Ada=white_rook", "Ben=black_pawn")
		g.Walk("Ada", "d4", 0)
		g.Walk("Ben", "d4", 10)
		heard := len(g.Server.Sounds("Ben"))
		g.Type("Ada", "/trigger chess.protect")
		g.Wait(3 * time.Second)
		g.Want.Form("Ada", rigtest.Form{Strength: -100, Resistance: 100})
		rigtest.Equal(t, "what Ben has heard", len(g.Server.Sounds("Ben")), heard)

		// The first blow covers the sound, and is the last that wears anything.
		g.Strike("Ben", "Ada")
		first, _ := armour(g, "Ada")
		g.Strike("Ben", "Ada")
		wear, unbreakable := armour(g, "Ada")
		rigtest.Equal(t, "wear after the first blow, and unbreakable pieces", []int{wear - first, unbreakable}, []int{0, 4})
	})
}

func TestNobodyComesToHarmInAPauseOrTheLobby(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := rigtest.Open(t, version, rigtest.Quick)
		seats := []string{"Ada=white_pawn", "Ben=black_pawn", "Cleo=black_pawn", "Dan=black_pawn"}
		endanger := func() {
			at := g.See.Spot("Ada")
			g.Server.Console("execute at Ada run fill ~ ~ ~ ~ ~1 ~ water")
			rigtest.Equal(t, "the block at Ada's head", g.See.Block(at, 1), "water")
			g.Must(g.Server.Ignite("Ben", 300))
			g.Must(g.Server.SetFood("Cleo", 0))
			g.Must(g.Server.Mount("Dan"))
		}
		comeThrough := func(horse director.Spot) {
			t.Helper()
			g.Wait(rigtest.Beat)
			g.Must(g.Server.Steer("Dan", 1, 0))
			g.Skip(time.Minute)
			for _, name := range g.Server.Online() {
				g.Want.Hearts(name, 10, 10)
			}
			rigtest.Equal(t, "Ada is out of air", g.Player("Ada").Air <= 0, false)
			rigtest.Equal(t, "Dan rides", g.Player("Dan").Riding, false)
			if d := rigtest.Distance(g.See.Spot("Dan"), horse); d > 20 {
				t.Errorf("Dan has gone %.0f blocks", d)
			}
			g.Must(g.Server.Steer("Dan", 0, 0))
		}
		g.Seat(seats...)
		endanger()
		comeThrough(g.See.Spot("Dan"))

		g.Begin(seats...)
		g.Skip(5 * time.Second)
		endanger()
		g.Host("pause")
		comeThrough(g.See.Spot("Dan"))
		g.Host("resume")
		g.Skip(6 * time.Second)
		for _, name := range g.Server.Online() {
			rigtest.Equal(t, name+"'s effects after the pause", g.Player(name).Effects, nil)
		}
		if g.Skip(20 * time.Second); g.Player("Ada").Health == 20 {
			t.Error("Ada cannot drown in play either")
		}
	})
}

func TestOnlySwordsAndHandsLoseTheirCooldown(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := play(t, version, "Ada=white_pawn", "Ben=black_pawn")
		rates := map[string]float64{"stone_axe": 0.8, "diamond_axe": 1, "mace": 0.6, "trident": 1.1}
		if version != rigtest.Oldest {
			rates["iron_spear"] = 1.05
		}
		rate := func(item string) float64 {
			g.Must(g.Server.Hold("Ada", item))
			g.Server.Advance(2) // with no turn: a poll would be too late
			return g.See.Attribute("Ada", "attack_speed")
		}
		for item, want := range rates {
			if got := rate(item); got < want-0.01 || got > want+0.01 {
				t.Errorf("%s: got %v attacks a second, want %v", item, got, want)
			}
			rigtest.Equal(t, "a sword after it is ready every tick", rate("diamond_sword") >= 40, true)
		}
		g.Must(g.Server.Lose("Ada", "diamond_sword"))
		g.Server.Advance(2)
		rigtest.Equal(t, "a bare hand is ready every tick", g.See.Attribute("Ada", "attack_speed") >= 40, true)
	})
}

func TestAlwaysDay(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := rigtest.Open(t, version, "game: {always_day: true}\n").Begin("Ada=white_pawn", "Ben=black_pawn")
		morning := g.Server.World().DayTime
		g.Skip(20 * time.Second)
		rigtest.Equal(t, "the time of day", g.Server.World().DayTime, morning)
		g.Server.Console("time set 18000")
		g.Wait(rigtest.Beat)
		rigtest.Equal(t, "it is day after an op's night", g.Server.World().DayTime < 12000, true)

		g.Files.Save("config.yaml", rigtest.Bare)
		g.Skip(20 * time.Second)
		rigtest.Equal(t, "the day goes on without the setting", g.Server.World().DayTime > morning+200, true)
	})
}

func TestADeathSoonAfterAHitIsThatPlayersCapture(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := play(t, version, "Ada=white_queen", "Ben=black_pawn", "Cleo=black_pawn", "Dan=black_pawn")
		burn := func(victim string, after time.Duration) {
			g.Strike("Ada", victim)
			g.Skip(after)
			g.Server.Console("damage " + victim + " 1000 minecraft:on_fire")
			g.Wait(2 * rigtest.Beat)
			g.Want.Heard("Dan", victim+" burned to death", victim+" is captured")
			rigtest.Equal(t, "Ada's health after "+victim, g.See.Attribute("Ada", "max_health"), 22)
		}
		burn("Ben", 7*time.Second)
		burn("Cleo", 16*time.Second)
	})
}

const trample = `
unit_cards: [{id: pawn, countermeasures: [trample]}]
countermeasure_cards:
  - id: trample
    trigger_conditions: [{type: unit_attacks, weapon: sword}]
    counter_effects: [{target: defending_unit, action: damage, value: 1.5}]
`

func TestThornsAndACardsDamageAreNotHits(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := rigtest.Open(t, version, rigtest.Quick)
		g.Files.Save("cards/trample.yaml", trample)
		g.Begin("Ada=white_pawn", "Ben=black_king", "Cleo=queen_of_hearts")
		blow := g.Strike("Ada", "Ben")
		g.Wait(5 * time.Second)
		g.Want.Hearts("Ben", 10-blow/2-1.5, 10)

		// Ada holds a sword, and her armour pricks Cleo, whose protection a sword would end.
		g.Server.Console("damage Cleo 1 minecraft:thorns by Ada")
		pricked := g.Player("Cleo").Health
		g.Skip(62 * time.Second)
		g.Want.Hearts("Cleo", pricked/2, 12)
		g.Want.Form("Cleo", rigtest.Form{Strength: -100, Resistance: 60})
	})
}

func TestADeathThatIsUndoneDoesNotShowInTheTabList(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := play(t, version, "Ada=white_queen", "Ben=ace", "Cleo=ace", "Dan=ace", "Eve=white_pawn")
		changes := len(g.Server.ModeChanges())
		g.Kill("Ada", "Ben")
		g.Must(g.StopDaemon())
		g.KillUnseen("Ada", "Cleo")
		g.Server.Advance(20 * 20)
		if sight, _ := g.Server.Sees("Eve", "Cleo"); g.See.Spot("Cleo").Y < 500 {
			t.Errorf("Cleo waits for the daemon in plain view: %+v", sight)
		}
		g.Must(g.StartDaemon())
		g.Wait(2 * time.Second)
		g.Host("pause")
		paused := len(g.Server.ModeChanges())
		g.Kill("Ada", "Dan")
		rigtest.Equal(t, "changes of mode but for the pause", slices.Concat(g.Server.ModeChanges()[changes:paused-5], g.Server.ModeChanges()[paused:]), nil)
		g.Host("resume")
		g.Skip(8 * time.Second)
		for _, name := range []string{"Ben", "Cleo", "Dan"} {
			g.Want.SafeGround(name)
			g.Want.Kit(name)
			g.Want.Hearts(name, 10, 10)
			g.Want.Form(name, rigtest.Form{Strength: 30})
		}
		g.Want.Answer("Ben", "/trigger chess", "Those nearby see you fall")
	})
}

func TestLootScattersAsInARealDeath(t *testing.T) {
	t.Parallel()
	g := rigtest.Game(t, "Ada=white_pawn", "Ben=black_pawn", "Cleo=black_pawn")
	g.Want.Heard("Ada", "/tm")
	g.Server.RCON("kill Ben")
	drops := g.Server.Drops()
	if len(drops) < 10 || slices.ContainsFunc(drops, func(d practice.Drop) bool { return !d.Moving || d.PickupDelay != 40 }) {
		t.Errorf("the drops are %+v, want each thrown, and out of reach for 40 ticks", drops)
	}
}

func TestForestFloorIsSafeGround(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		server := rigtest.Server(t, version)
		server.Terrain = practice.Forest
		g := rigtest.New(t, rig.Options{Config: rigtest.Quick + "world: {pregenerate: false}\n", Server: server})
		g.Deal(rigtest.Crowd(20, "white_knight", "black_pawn")...)
		inPlants := 0
		for _, name := range g.Server.Online() {
			g.Want.SafeGround(name)
			if g.See.Block(g.See.Spot(name), 0) != "air" {
				inPlants++
			}
		}
		rigtest.Equal(t, "some have landed among plants", inPlants > 0, true)
		rigtest.Equal(t, "structures", len(sitesOf(g)), 4)
		g.Wait(2 * time.Second)
		g.Want.Answer("P001", g.Aim("charge", "P002"), "You use Charge")
		g.Want.SafeGround("P001")
	})
}

// Even a `clear` that finds nothing makes a click in an open inventory snap back.
func TestNobodyIsClearedWithoutNeed(t *testing.T) {
	rigtest.OnBothVersions(t, func(t *testing.T, version string) {
		g := rigtest.Open(t, version, "game: {landing_immunity: 1s, enchantment_caps: {power: 3}}\n").Begin("Ada=white_rook", "Ben=black_knight")
		before := g.Server.Stats().Clears
		g.Type("Ada", "/trigger chess.protect")
		g.Type("Ben", g.Aim("charge", "Ada"))
		g.Leave("Ben")
		g.Join("Ben")
		g.Host("pause")
		g.Host("resume")
		g.RestartDaemon()
		g.Wait(10 * time.Second)
		rigtest.Equal(t, "clears", g.Server.Stats().Clears, before)
		g.Must(g.Server.Give("Ben", "totem_of_undying", 1))
		g.Wait(5 * time.Second)
		rigtest.Equal(t, "clears, and Ben's totems", fmt.Sprint(g.Server.Stats().Clears-before, g.See.Count("Ben", "totem_of_undying")), "1 0")
	})
}
