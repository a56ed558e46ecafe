package world

import (
	"math/rand/v2"
	"slices"
	"strings"

	"chessuhc/internal/minecraft/mc"
)

// Slots is the size of a barrel, a chest, or each half of a double chest.
const Slots = 27

// Stack is the content of one slot.
type Stack struct {
	Slot  int
	Item  string // as a command spells it
	Count int
	// Doubtful says that the item's stack size is unknown, so the server may
	// refuse Count and accept only 16 or 1.
	Doubtful bool
}

// Roll draws the loot of one container, scattered over its slots. A draw that
// is more than one stack takes more slots, while there are any.
func (s Settings) Roll(chance *rand.Rand) []Stack {
	var stacks, spill []Stack
	for range between(chance, s.DrawsMin, s.DrawsMax) {
		entry, ok := s.draw(chance)
		if !ok {
			break
		}
		parts := split(entry, between(chance, entry.Min, entry.Max))
		stacks, spill = append(stacks, parts[0]), append(spill, parts[1:]...)
	}
	stacks = append(stacks, spill...)
	stacks = stacks[:min(len(stacks), Slots)]
	for i, slot := range chance.Perm(Slots)[:len(stacks)] {
		stacks[i].Slot = slot
	}
	return stacks
}

// draw picks an entry by weight. It passes over any that Check refuses, so
// that no malformed id reaches a command.
func (s Settings) draw(chance *rand.Rand) (picked Entry, ok bool) {
	total := 0
	for _, entry := range s.Loot {
		if entry.Check() != nil {
			continue
		}
		total += entry.Weight
		if chance.IntN(total) < entry.Weight {
			picked, ok = entry, true
		}
	}
	return picked, ok
}

func between(chance *rand.Rand, low, high int) int { return low + chance.IntN(max(high-low, 0)+1) }

func split(entry Entry, amount int) []Stack {
	size, known := stackSize(entry.Item)
	var parts []Stack
	for ; amount > 0; amount -= size {
		count := min(amount, size)
		parts = append(parts, Stack{Item: entry.Argument(), Count: count, Doubtful: !known && count > 1})
	}
	return parts
}

// stackSizes goes by an id's last words: "sword" covers diamond_sword. The first match wins.
var stackSizes = []struct {
	size    int
	endings []string
}{
	{16, strings.Fields(`ender_pearl snowball blue_egg brown_egg sign banner honey_bottle armor_stand written_book`)},
	{1, strings.Fields(`sword pickaxe axe shovel hoe spear helmet chestplate leggings boots armor bow crossbow
		trident mace shield elytra shears flint_and_steel fishing_rod on_a_stick brush spyglass saddle harness
		bucket potion stew soup cake enchanted_book writable_book knowledge_book totem_of_undying goat_horn
		boat raft minecart bed shulker_box bundle banner_pattern`)},
	{64, strings.Fields(`apple arrow ingot nugget diamond emerald lapis_lazuli redstone coal flint string feather
		leather paper book bookshelf stick bone gunpowder beef porkchop chicken mutton bread carrot potato
		experience_bottle wind_charge fire_charge cobweb obsidian tnt cobblestone stone planks log wool sand
		gravel ladder torch lantern anvil block`)},
}

// stackSize returns how many of an item fit in a slot, and whether that is known.
func stackSize(item string) (size int, known bool) {
	name, vanilla := strings.CutPrefix(mc.Qualify(item), "minecraft:")
	switch {
	case !vanilla:
		return 64, false
	case name == "bucket" || name == "egg": // unlike water_bucket and turtle_egg
		return 16, true
	case strings.HasPrefix(name, "music_disc_"):
		return 1, true
	case name == "debug_stick":
		return 1, true
	}
	for _, group := range stackSizes {
		if slices.ContainsFunc(group.endings, func(end string) bool { return strings.HasSuffix("_"+name, "_"+end) }) {
			return group.size, true
		}
	}
	return 64, false
}
