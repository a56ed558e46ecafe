package practice

import (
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

func (p *parser) readComponent(key string) nbt.Tag {
	start := p.Pos
	return p.checkComponent(key, p.s.version.nbt.Read(&p.Reader), func(why string) {
		p.FailAtf(start, "Malformed '%s' component: '%s'", key, why)
	})
}

// checkComponent returns a component's value in the shape in which the game saves it.
func (p *parser) checkComponent(key string, value nbt.Tag, malformed func(why string)) nbt.Tag {
	c, isCompound := value.(nbt.Compound)
	switch key {
	case enchantmentsKey, storedKey, unbreakableKey:
		if !isCompound {
			malformed("Not a map")
		}
		if key == unbreakableKey {
			return c
		}
		if c["levels"] != nil && !p.s.version.nbt.Modern {
			c = c.Child("levels")
		}
		return p.s.wrapLevels(p.enchantmentLevels(c, 1, malformed))
	case customDataKey:
		return p.customData(value, malformed)
	case "minecraft:potion_contents":
		if name, isName := value.(nbt.String); isName {
			c = nbt.Compound{"potion": name}
		}
		if c["potion"] != nil {
			c["potion"] = nbt.String(syntax.Qualify(c.Text("potion")))
		}
		return c.Clone()
	case "minecraft:custom_name", "minecraft:item_name":
		p.checkTexts([]nbt.Tag{value}, malformed)
	case "minecraft:lore":
		if _, isList := value.(*nbt.List); !isList {
			malformed("Not a list")
		}
		p.checkTexts(oneOrList(value), malformed)
	}
	return value
}

func (p *parser) checkTexts(texts []nbt.Tag, malformed func(why string)) {
	for _, t := range texts {
		if _, isString := t.(nbt.String); !isString && !p.s.version.nbt.Modern {
			malformed("Not a string")
		}
		if _, err := p.s.storedComponent(t); err != nil {
			malformed(err.Error())
		}
	}
}

// customData takes a compound, or a string that spells one.
func (p *parser) customData(value nbt.Tag, malformed func(why string)) nbt.Compound {
	if spelled, isString := value.(nbt.String); isString {
		value, _ = p.s.version.nbt.Parse(string(spelled)) // what does not parse is no compound
	}
	c, isCompound := value.(nbt.Compound)
	if !isCompound {
		malformed("Not a compound tag")
	}
	return c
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

func (s *Server) parseItem(item string) (st stack, err error) {
	defer syntax.Catch(&err)
	p := parser{Reader: syntax.Reader{Text: " " + item}, s: s}
	return p.itemStack(), nil
}
