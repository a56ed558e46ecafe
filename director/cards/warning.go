package cards

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"chessuhc/internal/files/yamlfile"
)

// warn notes something in a host's file that loads, but can do nothing.
func (c *compiler) warn(at yamlfile.Value, format string, args ...any) {
	const most = 100
	line := yamlfile.Problem{File: at.File(), Line: at.Line(), Path: at.Path, Message: fmt.Sprintf(format, args...)}.Error()
	if !isBuiltin(at) && len(c.set.warnings) < most && !slices.Contains(c.set.warnings, line) {
		c.set.warnings = append(c.set.warnings, line)
	}
}

// checkUse finds the warnings of cards that have compiled.
func (c *compiler) checkUse() {
	c.warnOfKeywords()
	read := mentioned(c.counters, tested)
	for _, m := range c.counters[:min(len(c.counters), mostChecked)] {
		if m.use == added && !slices.Contains(read, m.name) {
			c.warn(m.at, `nothing reads the counter %q, so it does nothing%s`, m.name, cmp.Or(yamlfile.Hint(m.name, read), `; test it with "counter" or "most"`))
		}
	}
	for _, at := range c.promotions {
		if unit := c.set.Unit(c.unitID(at)); !unit.Inheritable {
			c.warn(at, `promote never gives %q, so this does nothing; give that card "inheritable: true"`, unit.ID)
		}
	}
	c.warnOfUnheld()
}

func (c *compiler) warnOfKeywords() {
	read := slices.Concat(mentioned(c.mentions, tested, bondTested), actingKeywords)
	for _, m := range c.mentions[:min(len(c.mentions), mostChecked)] {
		if m.use != added && m.use != bonded || slices.Contains(read, m.name) {
			continue
		}
		const idle = "nothing reads the keyword %q, so it does nothing; %s"
		switch shown := c.set.Keyword(m.name) != nil; {
		case shown && potions[m.name] != "":
			c.warn(m.at, "the keyword %q is shown to its bearer, but gives no effect; %s", m.name, keywordMeant(m.name))
		case shown:
		case m.use == bonded:
			c.warn(m.at, idle, m.name, `test it with "bound"`)
		default:
			c.warn(m.at, idle, m.name, keywordMeant(m.name))
		}
	}
}

// keywordMeant says what to write in place of a keyword that nothing reads.
func keywordMeant(keyword string) string {
	const stem = 6 // enough for "invisible" to find invisibility
	known := slices.Sorted(maps.Keys(potions))
	potion := cmp.Or(yamlfile.Closest(keyword, known), startingWith(keyword[:min(len(keyword), stem)], known))
	switch {
	case potionKeywords[potion] != "":
		return fmt.Sprintf("did you mean %q?", potionKeywords[potion])
	case potion != "":
		return fmt.Sprintf("did you mean {action: potion, value: %s}?", potion)
	case instantPotions[keyword] != "":
		return fmt.Sprintf("did you mean the action %s?", instantPotions[keyword])
	}
	return `test it with "keyword", or list it under "keywords" to show it to its bearer`
}

func startingWith(stem string, words []string) string {
	if i := slices.IndexFunc(words, func(w string) bool { return len(stem) > 2 && strings.HasPrefix(w, stem) }); i >= 0 {
		return words[i]
	}
	return ""
}

// warnOfUnheld finds the powers and the camps that no player can come to have.
func (c *compiler) warnOfUnheld() {
	powers, camps := c.set.names(Grant), c.set.names(Convert)
	for _, role := range c.set.roles {
		camps = append(camps, role.Nation.ID)
	}
	held := map[string]bool{}
	for _, unit := range c.set.Units {
		for _, order := range unit.Orders {
			held[order.ID] = true
		}
		for _, counter := range unit.Countermeasures {
			held[counter.ID] = true
		}
	}
	unheld := func(s *section, key string) {
		for _, id := range s.ids {
			if !held[id] && !slices.Contains(powers, id) {
				c.warn(s.byID[id].Key("id"), "no role holds %q and no card grants it, so it does nothing; list it under the %q of a unit card", id, key)
			}
		}
	}
	unheld(&c.orders, "orders")
	unheld(&c.countermeasures, "countermeasures")
	for _, id := range c.nations.ids {
		if !slices.Contains(camps, id) {
			c.warn(c.nations.byID[id].Key("id"), `no role is in the camp %q and no card converts to it; make it the "nation" of a unit card`, id)
		}
	}
}
