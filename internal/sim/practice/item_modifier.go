package practice

import (
	"strings"

	"chessuhc/internal/sim/practice/nbt"
	"chessuhc/internal/sim/practice/syntax"
)

// itemModifier never sees an empty stack.
type itemModifier func(stack) stack

// itemModifier reads a loot function or a list of them, inline or by id.
func (p *parser) itemModifier() itemModifier {
	return inlineOrByID(p, "item_modifier", p.s.packs.modifiers, p.lootFunction)
}

func (p *parser) lootFunction(t nbt.Tag) itemModifier {
	if list, ok := t.(*nbt.List); ok {
		var steps []itemModifier
		for _, item := range list.Items {
			steps = append(steps, p.lootFunction(item))
		}
		return func(st stack) stack {
			for _, modify := range steps {
				st = modify(st)
			}
			return st
		}
	}
	c, _ := t.(nbt.Compound)
	switch kind := p.kindOf(c, "function"); {
	case len(c) != 2:
	case kind == "set_enchantments" && c["enchantments"] != nil:
		return p.setEnchantments(c.Child("enchantments"))
	case kind == "set_components" && c["components"] != nil:
		return p.setComponents(c.Child("components"))
	case kind == "set_custom_data" && c["tag"] != nil:
		extra := p.customData(c["tag"], p.badStructure)
		return func(st stack) stack {
			data := st.Components.Child(customDataKey).Clone()
			if data.Merge(extra); len(data) == 0 {
				return st
			}
			return st.with(customDataKey, data)
		}
	}
	p.unmodelled("the item modifier " + p.s.version.nbt.Compact(c))
	return nil
}

// setComponents removes those whose key starts with "!".
func (p *parser) setComponents(c nbt.Compound) itemModifier {
	changes := map[string]nbt.Tag{}
	for name, value := range c {
		name, removed := strings.CutPrefix(name, "!")
		key := syntax.Qualify(name)
		if changes[key] = nil; !p.s.ids.Components[key] {
			p.badStructure("No component with type: '" + key + "'")
		}
		if !removed {
			changes[key] = p.checkComponent(key, value, p.badStructure)
		} else if key == damageKey || key == maxDamageKey {
			p.unmodelled("removing " + key)
		}
	}
	return func(st stack) stack {
		for key, value := range changes {
			st = st.with(key, value)
		}
		return st
	}
}

func (p *parser) setEnchantments(c nbt.Compound) itemModifier {
	s, wanted := p.s, p.enchantmentLevels(c, 0, p.badStructure)
	return func(st stack) stack {
		key := enchantmentsKey
		if st.ID == "minecraft:book" || st.ID == "minecraft:enchanted_book" {
			st.ID, key = "minecraft:enchanted_book", storedKey
		}
		levels := st.levels(key).Clone()
		for id, level := range wanted {
			if levels[id] = level; level == nbt.Int(0) {
				delete(levels, id)
			}
		}
		if len(levels) == 0 {
			return st.with(key, nil)
		}
		return st.with(key, s.wrapLevels(levels))
	}
}
