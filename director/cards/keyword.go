package cards

import (
	"slices"

	"chessuhc/internal/files/yamlfile"
)

// mention is a place where a card names a keyword or a counter.
type mention struct {
	name string
	use  keywordUse
	at   yamlfile.Value
}

type keywordUse int

const (
	added keywordUse = iota
	removed
	tested
	bonded // by bind
	bondTested
	named // in the keywords section
)

func (c *compiler) mention(at yamlfile.Value, use keywordUse) string {
	keyword := readID(at)
	if keyword == Dueling && (use == added || use == removed || use == bonded) {
		at.Errorf("only a duel sets or clears %q; use the action duel or end_duel", Dueling)
	}
	c.mentions = append(c.mentions, mention{keyword, use, at})
	return keyword
}

// mentioned returns the names that have one of some uses, sorted.
func mentioned(mentions []mention, uses ...keywordUse) (names []string) {
	for _, m := range mentions {
		if slices.Contains(uses, m.use) {
			names = append(names, m.name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (c *compiler) compileKeywords() {
	for _, id := range c.keywords.ids {
		var spec keywordSpec
		c.keywords.byID[id].Decode(&spec)
		c.mention(c.keywords.byID[id].Key("id"), named)
		c.set.Keywords = append(c.set.Keywords, &Keyword{ID: id, Name: spec.Name.name(id, nil)})
	}
}

// checkKeywords finds slips in keywords, which need no declaration: one that
// no card sets, or one that nothing reads and that looks like another.
func (c *compiler) checkKeywords() {
	set := slices.Concat(mentioned(c.mentions, added, bonded), actingKeywords)
	read := slices.Concat(mentioned(c.mentions, removed, tested, bondTested, named), actingKeywords)
	slices.Sort(set)
	slices.Sort(read)
	set, read = slices.Compact(set), slices.Compact(read)
	bonds := mentioned(c.mentions, bonded)
	for _, m := range c.mentions[:min(len(c.mentions), mostChecked)] {
		switch {
		case m.at.Flooded():
			return
		case isBuiltin(m.at): // a host may well take away what sets it
		case m.use == bondTested && !slices.Contains(bonds, m.name):
			m.at.Errorf("no bind has the value %q%s", m.name, yamlfile.Hint(m.name, bonds))
		case !slices.Contains(set, m.name):
			m.at.Errorf("no card sets the keyword %q%s", m.name, yamlfile.Hint(m.name, set))
		case !slices.Contains(read, m.name):
			if near := yamlfile.Closest(m.name, read); near != "" {
				m.at.Errorf(`nothing tests the keyword %q; did you mean %q? If not, list it under "keywords"`, m.name, near)
			}
		}
	}
}

// mostChecked bounds the mentions that are looked at, since the search for a near word is quadratic.
const mostChecked = 2000

var actingKeywords = []string{Blind, Glowing, Silenced, Dueling}
