package practice

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"chessuhc/internal/sim/practice/catalog"
	"chessuhc/internal/sim/practice/nbt"
	"chessuhc/internal/sim/practice/syntax"
)

// stack is some items in one slot. The zero stack is an empty slot. Components are never changed in place.
type stack struct {
	ID         string       `json:",omitempty"`
	Count      int          `json:",omitempty"`
	Components nbt.Compound `json:",omitempty"`
}

const (
	enchantmentsKey = "minecraft:enchantments"
	customDataKey   = "minecraft:custom_data"
	storedKey       = "minecraft:stored_enchantments"
)

func (st stack) label() phrase { return bracketed(titled(cmp.Or(st.ID, "air"))) }

// like reports whether two stacks differ only in their count.
func (st stack) like(other stack) bool {
	return st.ID == other.ID && maps.EqualFunc(st.Components, other.Components, nbt.Equal)
}

func (st stack) tag() nbt.Compound {
	c := nbt.Compound{"id": nbt.String(st.ID), "count": nbt.Int(st.Count)}
	if len(st.Components) > 0 {
		c["components"] = st.Components.Clone()
	}
	return c
}

// stackOf reads an item's NBT. As in the game, one that makes no sense is nothing.
func (s *Server) stackOf(c nbt.Compound) stack {
	st := stack{syntax.Qualify(c.Text("id")), max(1, c.Int("count")), c.Child("components").Clone()}
	if c.Text("id") == "" || st.ID == "minecraft:air" {
		return stack{}
	}
	return st
}

// levels returns the enchantments in a component, in either era's shape.
func (st stack) levels(key string) nbt.Compound {
	c := st.Components.Child(key)
	if c["levels"] != nil {
		return c.Child("levels")
	}
	return c
}

func (st stack) enchantment(id string) int { return st.levels(enchantmentsKey).Int(id) }

// wrapLevels gives enchantments the shape in which this version saves them.
func (s *Server) wrapLevels(levels nbt.Compound) nbt.Compound {
	if s.version.nbt.Modern {
		return levels
	}
	return nbt.Compound{"levels": levels}
}

// component returns nil if the item has none. Of the components that items have by nature, only durability is known.
func (st stack) component(key string) nbt.Tag {
	durability := catalog.GearOf(st.ID).Durability
	switch {
	case st.Components[key] != nil || durability == 0:
		return st.Components[key]
	case key == maxDamageKey:
		return nbt.Int(durability)
	case key == damageKey:
		return nbt.Int(0)
	}
	return nil
}

// with returns the stack with a component set, or removed if value is nil.
func (st stack) with(key string, value nbt.Tag) stack {
	components := nbt.Compound{}
	maps.Copy(components, st.Components)
	if components[key] = value; value == nil {
		delete(components, key)
	}
	st.Components = components
	return st
}

func (st *stack) take(count int) {
	if st.Count -= count; st.Count <= 0 {
		*st = stack{}
	}
}

// A player's slots: the 36 of the inventory, then these.
const (
	hotbarSize = 9

	slotFeet     = 36
	slotOffhand  = 40
	slotCursor   = 41
	slotCrafting = 42
	slotEnder    = 46
	slotCount    = slotEnder + 27

	slotMainhand = -1
	slotContents = -2
)

var slotNames = func() map[string]int {
	names := map[string]int{
		"armor.feet": slotFeet, "armor.legs": slotFeet + 1, "armor.chest": slotFeet + 2, "armor.head": slotFeet + 3,
		"weapon": slotMainhand, "weapon.mainhand": slotMainhand, "weapon.offhand": slotOffhand,
		"player.cursor": slotCursor, "contents": slotContents,
	}
	number := func(prefix string, first, count int) {
		for i := range count {
			names[fmt.Sprint(prefix, i)] = first + i
		}
	}
	number("container.", 0, 36)
	number("hotbar.", 0, hotbarSize)
	number("enderchest.", slotEnder, 27)
	number("inventory.", 9, 27)
	number("player.crafting.", slotCrafting, 4)
	return names
}()

// slots reads one slot or, if several are allowed, a range such as container.*.
func (p *parser) slots(several bool) (slots []int) {
	p.space()
	name := p.Token()
	if slot, known := slotNames[name]; known {
		return []int{slot}
	}
	if prefix, isRange := strings.CutSuffix(name, ".*"); isRange && several && prefix != "player" {
		for _, each := range slices.Sorted(maps.Keys(slotNames)) {
			if strings.HasPrefix(each, prefix+".") {
				slots = append(slots, slotNames[each])
			}
		}
	}
	if group, _, _ := strings.Cut(name, "."); slots == nil && (isOneOf(group, "horse villager") || name == "armor.body") {
		p.unmodelled("the slot " + name)
	}
	if slots == nil {
		p.FailAtf(p.last, "Unknown slot '%s'", name)
	}
	return slots
}

func (p *player) hand() stack { return p.Slots[p.Selected] }

// slot returns nil if the entity has no such slot.
func (e *entity) slot(slot int) *stack {
	switch {
	case e.Kind&(kindItem|kindDisplay) != 0 && (slot == slotContents || slot == 0):
		return &e.Stack
	case e.player == nil || slot == slotContents:
		return nil
	case slot == slotMainhand:
		slot = e.player.Selected
	}
	return &e.player.Slots[slot]
}

// find returns the first inventory slot that holds an item, or -1.
func (p *player) find(id string) int {
	return slices.IndexFunc(p.Slots[:slotFeet], func(st stack) bool { return st.ID == id })
}

// receive tops up stacks, then fills empty slots, and drops the rest at the player's feet.
func (s *Server) receive(p *player, st stack) {
	size := catalog.StackSize(st.ID)
	for _, fresh := range []bool{false, true} {
		for i := range slotFeet {
			slot := &p.Slots[i]
			if st.Count > 0 && (fresh && slot.Count == 0 || slot.like(st)) {
				moved := min(st.Count, size-slot.Count)
				*slot = stack{st.ID, slot.Count + moved, st.Components}
				st.Count -= moved
			}
		}
	}
	for ; st.Count > 0; st.Count -= size {
		s.drop(p.Dim, p.Pos, stack{st.ID, min(st.Count, size), st.Components})
	}
}
