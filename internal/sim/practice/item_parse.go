package practice

import (
	"slices"

	"chessuhc/internal/sim/practice/nbt"
	"chessuhc/internal/sim/practice/syntax"
)

func (p *parser) readItemID() string {
	start := p.Pos
	id := p.ID()
	if !p.s.ids.Items[id] {
		p.FailAtf(start, "Unknown item '%s'", id)
	}
	return id
}

// itemStack reads an item with its components, as one of it.
func (p *parser) itemStack() stack {
	p.space()
	st := stack{ID: p.readItemID(), Count: 1}
	if p.Accept('[') {
		st.Components = nbt.Compound{}
		for p.SkipSpace(); p.More() && p.Peek() != ']'; {
			start := p.Pos
			key := p.readComponentID()
			if st.Components[key] != nil {
				p.FailAtf(start, "Item component '%s' was repeated, but only one value can be specified", key)
			}
			p.Expect('=')
			if st.Components[key] = p.readComponent(key); !p.AcceptSpaced(',') {
				break
			}
		}
		p.Expect(']')
	}
	if st.ID == "minecraft:air" {
		return stack{}
	}
	return st
}

func (p *parser) readComponentID() string {
	start := p.Pos
	key := p.ID()
	if !p.s.ids.Components[key] {
		p.FailAtf(start, "Unknown item component '%s'", key)
	}
	return key
}

// readComponent returns a component's value in the shape in which the game saves it.
func (p *parser) readComponent(key string) nbt.Tag {
	start := p.Pos
	value := p.s.version.nbt.Read(&p.Reader)
	malformed := func(why string) { p.FailAtf(start, "Malformed '%s' component: '%s'", key, why) }
	switch c, isCompound := value.(nbt.Compound); key {
	case enchantmentsKey, storedKey:
		if !isCompound {
			malformed("Not a map")
		}
		if c["levels"] != nil && !p.s.version.nbt.Modern {
			c = c.Child("levels")
		}
		return p.s.wrapLevels(p.enchantmentLevels(c, 1, malformed))
	case "minecraft:potion_contents":
		if name, isName := value.(nbt.String); isName {
			c = nbt.Compound{"potion": name}
		}
		if c["potion"] != nil {
			c["potion"] = nbt.String(syntax.Qualify(c.Text("potion")))
		}
		return c.Clone()
	case "minecraft:custom_name", "minecraft:item_name":
		if _, err := p.s.storedComponent(value); err != nil {
			malformed(err.Error())
		}
	}
	return value
}

func (p *parser) enchantmentLevels(c nbt.Compound, lowest int, malformed func(why string)) nbt.Compound {
	levels := nbt.Compound{}
	for _, name := range c.Keys() {
		id := syntax.Qualify(name)
		if !p.s.ids.Enchantments[id] {
			malformed("Failed to get element " + id)
		}
		if n, ok := nbt.Number(c[name]); !ok || int(n) < lowest || n > 255 {
			malformed("Level outside of range for " + id)
		}
		levels[id] = nbt.Int(c.Int(name))
	}
	return levels
}

// itemTest never sees an empty stack.
type itemTest func(*stack) bool

// itemTest reads an item predicate: *, an id or a #tag, then conditions.
func (p *parser) itemTest() itemTest {
	p.space()
	var all []itemTest
	switch {
	case p.Accept('*'):
	case p.Accept('#'):
		members := p.tagged("item", p.ID())
		all = append(all, func(st *stack) bool { return members[st.ID] })
	default:
		id := p.readItemID()
		all = append(all, func(st *stack) bool { return st.ID == id })
	}
	if p.Accept('[') {
		for p.SkipSpace(); p.Peek() != ']'; {
			if all = append(all, p.readAlternatives()); !p.AcceptSpaced(',') {
				break
			}
		}
		p.Expect(']')
	}
	return func(st *stack) bool {
		for _, holds := range all {
			if !holds(st) {
				return false
			}
		}
		return true
	}
}

func (p *parser) readAlternatives() itemTest {
	negated, first := p.AcceptSpaced('!'), p.readItemCondition()
	if !p.AcceptSpaced('|') {
		return func(st *stack) bool { return first(st) != negated }
	}
	rest := p.readAlternatives()
	return func(st *stack) bool { return first(st) != negated || rest(st) }
}

func (p *parser) readItemCondition() itemTest {
	start := p.Pos
	if p.ID() == "minecraft:count" && (p.AcceptSpaced('=') || p.AcceptSpaced('~')) {
		wanted := spanOf(p.s.version.nbt.Read(&p.Reader))
		return func(st *stack) bool { return wanted.has(float64(st.Count)) }
	}
	p.Pos = start
	switch key := p.readComponentID(); {
	case p.AcceptSpaced('='):
		wanted := p.readComponent(key)
		return func(st *stack) bool { return st.Components != nil && nbt.Equal(st.Components[key], wanted) }
	case !p.AcceptSpaced('~'):
		return func(st *stack) bool { return st.Components[key] != nil }
	case key == enchantmentsKey || key == storedKey:
		return p.readEnchantmentTest(key)
	default:
		p.unmodelled("the item predicate " + key)
		return nil
	}
}

func (p *parser) readEnchantmentTest(key string) itemTest {
	list, ok := p.s.version.nbt.Read(&p.Reader).(*nbt.List)
	if !ok {
		p.Failf("Malformed '%s' predicate: 'Not a list'", key)
	}
	var all []itemTest
	for _, item := range list.Items {
		c, _ := item.(nbt.Compound)
		ids, levels := map[string]bool(p.s.ids.Enchantments), spanOf(c["levels"])
		if c["enchantments"] != nil {
			ids = p.idsOf("enchantment", c["enchantments"], ids)
		}
		all = append(all, func(st *stack) bool {
			for id := range st.levels(key) {
				if ids[id] && levels.has(float64(st.levels(key).Int(id))) {
					return true
				}
			}
			return false
		})
	}
	return func(st *stack) bool {
		return !slices.ContainsFunc(all, func(holds itemTest) bool { return !holds(st) })
	}
}

// itemModifier reads an inline loot function.
func (p *parser) itemModifier() func(stack) stack {
	if p.space(); p.Peek() != '{' {
		p.unmodelled("an item modifier that is not one inline function")
	}
	s, c := p.s, p.s.version.nbt.ReadCompound(&p.Reader)
	if kind := p.kindOf(c, "function"); kind != "set_enchantments" || len(c) != 2 || c["enchantments"] == nil {
		p.unmodelled("the item modifier " + s.version.nbt.Compact(c))
	}
	wanted := p.enchantmentLevels(c.Child("enchantments"), 0, func(why string) { p.Failf("Failed to parse structure: %s", why) })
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
		st.Components = st.Components.Clone()
		if st.Components[key] = s.wrapLevels(levels); len(levels) == 0 {
			delete(st.Components, key)
		}
		return st
	}
}

func (s *Server) parseItem(item string) (st stack, err error) {
	defer syntax.Catch(&err)
	p := parser{Reader: syntax.Reader{Text: " " + item}, s: s}
	return p.itemStack(), nil
}
