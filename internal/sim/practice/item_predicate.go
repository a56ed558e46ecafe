package practice

import (
	"chessuhc/internal/sim/practice/nbt"
	"chessuhc/internal/sim/practice/syntax"
)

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
	return allOf(all)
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
		return func(st *stack) bool { return nbt.Equal(st.component(key), wanted) }
	case !p.AcceptSpaced('~'):
		return func(st *stack) bool { return st.component(key) != nil }
	case key == customDataKey:
		return hasData(p.customData(p.s.version.nbt.Read(&p.Reader), func(why string) { p.Failf("Malformed '%s' predicate: '%s'", key, why) }))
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
	return allOf(all)
}

func hasData(pattern nbt.Compound) itemTest {
	return func(st *stack) bool { return len(pattern) == 0 || nbt.Matches(pattern, st.Components[customDataKey]) }
}

// itemPredicate reads the form that an item predicate has in a file.
func (p *parser) itemPredicate(c nbt.Compound) itemTest {
	p.only(c, "items predicates")
	var all []itemTest
	if c["items"] != nil {
		ids := p.idsOf("item", c["items"], p.s.ids.Items)
		all = append(all, func(st *stack) bool { return ids[st.ID] })
	}
	for key, value := range c.Child("predicates") {
		if syntax.Qualify(key) != customDataKey {
			p.unmodelled("the item predicate " + key)
		}
		all = append(all, hasData(p.customData(value, p.badStructure)))
	}
	return allOf(all)
}
