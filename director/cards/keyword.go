package cards

import (
	"maps"
	"slices"

	"chessuhc/internal/files/yamlfile"
)

// mention is a place where a card names a keyword.
type mention struct {
	keyword string
	use     keywordUse
	at      yamlfile.Value
}

type keywordUse int

const (
	added keywordUse = iota
	removed
	tested
	named // in the keywords section
)

func (c *compiler) mention(at yamlfile.Value, use keywordUse) string {
	keyword := readID(at)
	if keyword == Dueling && (use == added || use == removed) {
		at.Errorf("only a duel sets or clears %q; use the action duel or end_duel", Dueling)
	}
	c.mentions = append(c.mentions, mention{keyword, use, at})
	return keyword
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
	set := map[string]bool{Blind: true, Glowing: true, Silenced: true, Dueling: true}
	read := maps.Clone(set)
	for _, m := range c.mentions {
		if m.use == added {
			set[m.keyword] = true
		} else {
			read[m.keyword] = true
		}
	}
	setList, readList := slices.Sorted(maps.Keys(set)), slices.Sorted(maps.Keys(read))
	const mostChecked = 2000 // the search for a near word is quadratic
	for _, m := range c.mentions[:min(len(c.mentions), mostChecked)] {
		switch {
		case m.at.Flooded():
			return
		case isBuiltin(m.at): // a host may well take away what sets it
		case !set[m.keyword]:
			m.at.Errorf("no card sets the keyword %q%s", m.keyword, yamlfile.Hint(m.keyword, setList))
		case !read[m.keyword]:
			if near := yamlfile.Closest(m.keyword, readList); near != "" {
				m.at.Errorf(`nothing tests the keyword %q; did you mean %q? If not, list it under "keywords"`, m.keyword, near)
			}
		}
	}
}
