package panel

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"chessuhc/director"
	"chessuhc/internal/api"
)

var (
	stackSizes = append(span(1, 16), 20, 24, 32, 48, 64)
	weights    = append(span(1, 10), 12, 15, 20, 25, 30, 40, 50, 75, 100)
)

const (
	newWeight = 10
	// justSaved stands in for the stamp when an entry is shown again after a save.
	// It opens the entry's page and changes nothing.
	justSaved = "saved"
)

// tableStamp identifies a loot table as it is now. Entries have no id, so a
// button's index only means something while the table is unchanged.
func tableStamp(s api.Structure) string {
	sum := sha256.Sum256(fmt.Append(nil, s.Loot))
	return hex.EncodeToString(sum[:8])
}

func (in Input) addHeldItem() Outcome {
	s, ok := in.chosenStructure()
	switch {
	case !ok:
		return in.structures().stale()
	case in.arg(2) != tableStamp(s):
		return in.structurePage(s).stale()
	case in.Hand.Item == "" || in.Hand.Item == "minecraft:air":
		// No menu: the admin must be free to pick something up.
		return Outcome{}.saying(say("empty_hand"))
	}
	most := min(max(in.Hand.Count, 1), slices.Max(stackSizes))
	s.Loot = append(s.Loot, api.LootEntry{Item: in.Hand.Item, Min: 1, Max: most, Weight: newWeight})
	return save(s, goEntry, s.ID, justSaved, strconv.Itoa(len(s.Loot)-1))
}

// entry shows a loot entry, offers the values of one setting, sets it, or deletes the entry.
func (in Input) entry() Outcome {
	s, ok := in.chosenStructure()
	if !ok {
		return in.structures().stale()
	}
	i, err := strconv.Atoi(in.arg(3))
	exists := err == nil && i >= 0 && i < len(s.Loot)
	switch {
	case in.arg(2) == justSaved && exists:
		return in.entryPage(s, i)
	case in.arg(2) == justSaved:
		return in.structurePage(s)
	case in.arg(2) != tableStamp(s) || !exists:
		return in.structurePage(s).stale()
	case in.arg(4) != "delete":
		return in.changeEntry(s, i)
	case in.arg(5) != yes:
		question := say("ask.delete", director.With("Entry", entryLabel(s.Loot[i])))
		return in.confirm(say("delete"), question, in.Args[:4]...)
	}
	s.Loot = slices.Delete(s.Loot, i, i+1)
	return save(s, goStructure, s.ID)
}

func (in Input) changeEntry(s api.Structure, i int) Outcome {
	e, setting := &s.Loot[i], in.arg(4)
	n, err := strconv.Atoi(in.arg(5))
	choices := stackSizes
	switch setting {
	case "min":
		e.Min, e.Max = n, max(n, e.Max)
	case "max":
		e.Min, e.Max = min(n, e.Min), n
	case "weight":
		e.Weight, choices = n, weights
	default:
		return in.entryPage(s, i)
	}
	if err != nil {
		return in.pickNumber(itemName(*e), setting, choices, in.Args[:4]...)
	}
	return save(s, goEntry, s.ID, justSaved, strconv.Itoa(i))
}

func (in Input) entryPage(s api.Structure, i int) Outcome {
	e := s.Loot[i]
	p := in.newPage(director.Plain(itemName(e)), 2)
	p.line(chance(s, e))
	button := func(label director.Text, setting string) {
		p.button(label, goEntry, s.ID, tableStamp(s), strconv.Itoa(i), setting)
	}
	button(say("setting.min", number("Value", e.Min)), "min")
	button(say("setting.max", number("Value", e.Max)), "max")
	button(say("setting.weight", number("Value", e.Weight)), "weight")
	button(say("delete"), "delete")
	return p.showWithBack(goStructure, s.ID)
}

func itemName(e api.LootEntry) string {
	short := func(id string) string { return strings.TrimPrefix(id, "minecraft:") }
	var enchantments []string
	for _, id := range slices.Sorted(maps.Keys(e.Enchantments)) {
		enchantments = append(enchantments, fmt.Sprintf("%s %d", short(id), e.Enchantments[id]))
	}
	if len(enchantments) == 0 {
		return short(e.Item)
	}
	return short(e.Item) + " (" + strings.Join(enchantments, ", ") + ")"
}

func entryLabel(e api.LootEntry) director.Text {
	if e.Min == e.Max {
		return director.Plain(fmt.Sprintf("%s ×%d", itemName(e), e.Min))
	}
	return director.Plain(fmt.Sprintf("%s ×%d-%d", itemName(e), e.Min, e.Max))
}

// chance says what an entry's weight comes to.
func chance(s api.Structure, e api.LootEntry) director.Text {
	total := 0
	for _, other := range s.Loot {
		total += other.Weight
	}
	return say("chance", number("Weight", e.Weight), number("Total", total))
}
