package director

import (
	"maps"
	"slices"

	"chessuhc/director/cards"
)

const maxLandmarks = 256

// landmark is a kind of structure, and where everyone knows it to stand.
type landmark struct {
	Name    cards.Words `json:"name"`
	Squares []string    `json:"squares"`
}

func (l landmark) args() []Arg {
	squares := make([]Text, len(l.Squares))
	for i, q := range l.Squares {
		squares[i] = Plain(q)
	}
	return []Arg{With("Name", local(l.Name)), withList(squares), withCount(len(squares))}
}

// landmarks owns State.Landmarks.
type landmarks struct {
	*table
	list *[]landmark
}

func (ls *landmarks) set(ev Landmarks) {
	if len(ls.state.Seats) == 0 {
		return
	}
	var list []landmark
	for _, site := range ev.List[:min(len(ev.List), maxLandmarks)] {
		i := slices.IndexFunc(list, func(l landmark) bool { return maps.Equal(l.Name, site.Name) })
		if i < 0 {
			i, list = len(list), append(list, landmark{Name: maps.Clone(site.Name)})
		}
		if q := site.Square.String(); !slices.Contains(list[i].Squares, q) {
			list[i].Squares = append(list[i].Squares, q)
		}
	}
	*ls.list = list
	if ev.Quiet {
		return
	}
	for _, l := range list {
		ls.out.announce(ToneInfo, msg("landmark", l.args()...))
	}
}
