package director

import (
	"strconv"
	"strings"

	"chessuhc/director/cards"
)

// message returns the text of a tell about target, in the languages that players can choose.
// A blank that names nobody, such as the killer in a fall, becomes a question mark.
func (v *view) message(p *play, e *cards.Effect, target *Seat) cards.Words {
	fill := func(blank string) string {
		switch blank {
		case cards.BlankTarget:
			return target.Name
		case cards.BlankCounter:
			return strconv.Itoa(target.count(e.Name))
		}
		var names []string
		for _, seat := range v.targets(p, &cards.Target{Kind: cards.TargetKind(blank)}) {
			names = append(names, seat.Name)
		}
		if names == nil {
			return unnamed
		}
		return strings.Join(names, ", ")
	}
	words := cards.Words{}
	for _, l := range languages {
		if e.Text[l.code] != "" {
			words[l.code] = e.Message(l.code, fill)
		}
	}
	return words
}

// unnamed stands for a player who is not known.
const unnamed = "?"
