package world

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 0)) }

func TestTenThousandRollsMatchTheWeights(t *testing.T) {
	s := Settings{DrawsMin: 2, DrawsMax: 4, Loot: []Entry{
		{Item: "arrow", Min: 3, Max: 5, Weight: 70}, {Item: "apple", Min: 1, Max: 1, Weight: 29}, {Item: "diamond", Min: 1, Max: 1, Weight: 1},
	}}
	const rolls = 10000
	items, arrows, draws, slots := map[string]int{}, map[int]int{}, map[int]int{}, map[int]int{}
	total, chance := 0, seeded()
	for range rolls {
		stacks := s.Roll(chance)
		draws[len(stacks)]++
		for _, stack := range stacks {
			total++
			items[stack.Item]++
			slots[stack.Slot]++
			if stack.Item == "minecraft:arrow" {
				arrows[stack.Count]++
			}
		}
	}
	near := func(what string, got, trials int, odds float64) {
		t.Helper()
		if want := float64(trials) * odds; math.Abs(float64(got)-want) > 4*math.Sqrt(want*(1-odds)) {
			t.Errorf("%s came up %d times, want about %.0f", what, got, want)
		}
	}
	for _, entry := range s.Loot {
		near(entry.Item, items[entry.Argument()], total, float64(entry.Weight)/100)
	}
	for i := range 3 {
		near("a number of draws", draws[2+i], rolls, 1.0/3)
		near("a number of arrows", arrows[3+i], items["minecraft:arrow"], 1.0/3)
	}
	for slot := range Slots {
		near("a slot", slots[slot], total, 1.0/Slots)
	}
}

func TestADrawIsSplitByStackSize(t *testing.T) {
	for item, want := range map[string][]int{
		"arrow": {20}, "ender_pearl": {16, 4}, "bucket": {16, 4}, "horse_spawn_egg": {20},
		"water_bucket": slices.Repeat([]int{1}, 20), "minecraft:diamond_sword": slices.Repeat([]int{1}, 20),
	} {
		var got []int
		for _, stack := range (Settings{DrawsMin: 1, DrawsMax: 1, Loot: []Entry{{Item: item, Min: 20, Max: 20, Weight: 1}}}).Roll(seeded()) {
			got = append(got, stack.Count)
		}
		if !slices.Equal(got, want) {
			t.Errorf("20 of %s gave stacks of %v, want %v", item, got, want)
		}
	}
}

func TestTooMuchLootFillsEachSlotOnce(t *testing.T) {
	slots := map[int]bool{}
	stacks := Settings{DrawsMin: 5, DrawsMax: 5, Loot: []Entry{{Item: "bow", Min: 64, Max: 64, Weight: 1}}}.Roll(seeded())
	for _, stack := range stacks {
		slots[stack.Slot] = true
	}
	if len(stacks) != Slots || len(slots) != Slots {
		t.Errorf("%d stacks in %d slots", len(stacks), len(slots))
	}
}

func TestBadEntriesAreNamedAndNeverRolled(t *testing.T) {
	for want, entry := range map[string]Entry{
		"not an item id":        {Item: "stone 1\nop Mara", Min: 1, Max: 1, Weight: 1},
		"not loot":              {Item: "air", Min: 1, Max: 1, Weight: 1},
		"from 3 to 2":           {Item: "bow", Min: 3, Max: 2, Weight: 1},
		"weight of bow is 0":    {Item: "bow", Min: 1, Max: 1},
		"not an enchantment id": {Item: "bow", Min: 1, Max: 1, Weight: 1, Enchantments: map[string]int{`a"b`: 1}},
		"level of power is 0":   {Item: "bow", Min: 1, Max: 1, Weight: 1, Enchantments: map[string]int{"power": 0}},
		"does not fit":          {Item: strings.Repeat("a", 800), Min: 1, Max: 1, Weight: 1},
	} {
		s := Settings{DrawsMin: 1, DrawsMax: 1, Loot: []Entry{entry}}
		if problems := s.Problems(); len(problems) != 1 || !strings.Contains(problems[0].Error(), want) || len(s.Roll(seeded())) > 0 {
			t.Errorf("got %v, want %q and no loot", problems, want)
		}
	}
}

func TestABookStoresItsEnchantments(t *testing.T) {
	got := Entry{Item: "enchanted_book", Enchantments: map[string]int{"power": 4, "mod:bite": 1}}.Argument()
	if want := `minecraft:enchanted_book[minecraft:stored_enchantments={"mod:bite":1,"minecraft:power":4}]`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
