package director_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	. "chessuhc/director" //nolint:revive // the tests read like the package itself
	"chessuhc/director/cards"
)

// runaway deals n players a role that has a countermeasure with no limit of uses.
func runaway(t *testing.T, n int, trigger, effects string) (*Rules, State) {
	base := rulesOf(t, "", cards.File{Name: "loop.yaml", Data: []byte(`
unit_cards: [{id: bomb, template: piece, countermeasures: [boom]}]
countermeasure_cards: [{id: boom, trigger_conditions: [` + trigger + `], counter_effects: [` + effects + `]}]`)})
	return dealt(t, base, slices.Repeat([]string{"white_bomb", "black_bomb"}, n/2), inARow)
}

const ownDeath = "{type: unit_destroyed, filter: self, timing: before_combat}"

func storedSize(s State) int {
	data, _ := json.Marshal(s)
	return len(data)
}

func TestAChainOfDeathsIsCutAndCostsNobodyTheirLife(t *testing.T) {
	for name, c := range map[string]struct {
		players int
		delay   string
		poll    Ticks
	}{
		"delayed": {10, "1s", 13}, "at once": {10, "0s", 13}, "over an outage": {10, "1s", minute},
		"between two": {2, "1s", 13}, "in a crowd": {300, "1s", minute},
	} {
		t.Run(name, func(t *testing.T) {
			r, s := runaway(t, c.players, ownDeath, "{action: resurrect}, {action: destroy, target: enemy, delay: "+c.delay+"}")
			warnings := 0
			for range 2 {
				var ev Event = Died{Victim: uuid(0), Kept: true}
				for end := s.Clock + 20*Second; s.Clock < end; ev = (Advance{Ticks: c.poll}) {
					var intents []Intent
					if s, intents = Step(r, s, ev); len(intents) > 600+100*c.players || storedSize(s) > 400_000 {
						t.Fatalf("%d intents, and %d bytes to store", len(intents), storedSize(s))
					}
					for _, in := range intents {
						if tell, _ := in.(Tell); tell.To.Host {
							warnings++
						}
					}
					if s.Phase != Playing {
						t.Fatal("the game is over")
					}
				}
				if captured := slices.ContainsFunc(s.Seats, func(s Seat) bool { return !s.Alive }); captured || len(s.Delayed) > 0 || warnings != 1 {
					t.Fatalf("captured: %v; %d acts to come; %d warnings", captured, len(s.Delayed), warnings)
				}
			}
		})
	}
}

func TestWhatEachHitStoresIsBounded(t *testing.T) {
	r, s := runaway(t, 2, "unit_attacked", strings.Repeat("{action: heal, value: 1, delay: 9h}, ", 4)+"{action: buff_speed, value: 1, duration: 9h}")
	warnings := 0
	for range 600 {
		next, intents := Step(r, s, Hit{Attacker: uuid(1), Victim: uuid(0)})
		if s = after(r, next, Advance{Ticks: 1}); says(intents, "game.host.too_much") {
			warnings++
		}
	}
	if len(s.Delayed) != 2000 || len(s.Seats[0].Marks) != 512 || warnings != 1 {
		t.Errorf("%d acts, %d marks, %d warnings", len(s.Delayed), len(s.Seats[0].Marks), warnings)
	}
	if kept := after(r, s, Died{Victim: uuid(0)}).Seats[0].Capture.Delayed; len(kept) != 512 {
		t.Errorf("the capture keeps %d acts", len(kept))
	}
}

func TestASwollenStoredGamePlaysOnAndStops(t *testing.T) {
	r, s := runaway(t, 10, ownDeath, "{action: resurrect}, {action: destroy, target: enemy, delay: 1s}")
	s = after(r, s, Died{Victim: uuid(0), Kept: true}, Advance{Ticks: Second})
	s.Delayed = slices.Repeat(s.Delayed, 4000)
	if len(s.Delayed) != 100_000 {
		t.Fatalf("%d acts", len(s.Delayed))
	}
	next, intents := Step(r, s, Advance{Ticks: minute})
	if next.Clock != s.Clock+minute || storedSize(next) > 10_000 || next.Revision == s.Revision || !says(intents, "game.host.too_much") {
		t.Errorf("the clock is at %d, with %d bytes to store", next.Clock, storedSize(next))
	}
	if stopped := after(r, s, Stop{}); stopped.Phase != Idle || len(stopped.Delayed) > 0 {
		t.Errorf("after stop the game is %v", stopped.Phase)
	}
}

// The bounds must leave room for a card that touches everyone, held by everyone.
func TestAGenerousCardIsNotCut(t *testing.T) {
	r, s := runaway(t, 30, "turn_start", "{action: heal, value: 1, target: any}")
	_, intents := Step(r, s, Advance{Ticks: r.Episode})
	if heals := len(slices.DeleteFunc(intents, func(in Intent) bool { _, ok := in.(Heal); return !ok })); heals != 30*29 {
		t.Errorf("%d heals", heals)
	}
}

func TestWhatTheOtherActionsStoreIsBounded(t *testing.T) {
	r, s := runaway(t, 4, "unit_attacked", `{action: add_counter, counter: n, value: 1, duration: 9h}, {action: tell, counter: n, value: Hit $counter},
  {action: tell, to: everyone, counter: n, value: "$counter `+strings.Repeat("$self", 38)+`"}, {action: potion, value: luck, duration: 9h}, {action: point, value: enemy},
  {action: grant, value: swap, duration: 9h}, {action: revoke, value: swap}, {action: bind, value: pact, to: any}, {action: heal, value: 1, target: {bound: pact}}`)
	s = after(r, s, Joined{Player: uuid(0), Name: strings.Repeat("W", 16)})
	for range 600 {
		s = after(r, s, Hit{Attacker: uuid(1), Victim: uuid(0)}, Advance{Ticks: 1})
	}
	const counters, others = 512, 4 + 3 // a potion, an arrow, a grant and a revoke; three bonds
	if seat := s.Seats[0]; len(seat.Marks) != counters+others || len(seat.Learned) > 16 || len(s.Public) > 16 {
		t.Errorf("%d marks, %d and %d entries in the journal", len(seat.Marks), len(seat.Learned), len(s.Public))
	}
	if said := []rune(s.Public[0].Text["en"]); len(said) != 400 {
		t.Errorf("a message of %d characters", len(said))
	}
}

func TestAnHourOfConversionsAndBondsInOneStepIsBounded(t *testing.T) {
	r, s := runaway(t, 30, "{type: clock, every: 5s}", "{action: convert, value: self, target: {filter: enemy, random: 1}}, {action: bind, value: pact, target: all, to: all}")
	next, intents := Step(r, s, Advance{Ticks: 60 * minute})
	if len(intents) > 4000 || storedSize(next) > 100_000 {
		t.Errorf("%d intents, and %d bytes to store", len(intents), storedSize(next))
	}
}
