package director

import "slices"

// agenda owns State.Delayed: the acts whose time has yet to come, oldest first.
type agenda struct{ acts *[]act }

func (g *agenda) add(a act) { *g.acts = append(*g.acts, a) }

func (g *agenda) size() int { return len(*g.acts) }

// cancel removes the acts that gone picks, and returns them.
func (g *agenda) cancel(gone func(act) bool) []act { return extract(g.acts, gone) }

// until returns the time from now to the next act, or never.
func (g *agenda) until(now Ticks) Ticks {
	return soonest(*g.acts, func(a act) Ticks { return a.Due - now })
}

// takeDue removes and returns the first act that is due by now.
func (g *agenda) takeDue(now Ticks) (act, bool) {
	i := slices.IndexFunc(*g.acts, func(a act) bool { return a.Due <= now })
	if i < 0 {
		return act{}, false
	}
	a := (*g.acts)[i]
	*g.acts = slices.Delete(*g.acts, i, i+1)
	return a, true
}

// extract removes from list the items that gone picks, and returns them.
func extract[T any](list *[]T, gone func(T) bool) (removed []T) {
	*list = slices.DeleteFunc(*list, func(item T) bool {
		if !gone(item) {
			return false
		}
		removed = append(removed, item)
		return true
	})
	return removed
}
